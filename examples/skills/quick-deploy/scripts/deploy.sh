#!/bin/sh
exit 1  # An example to scan, not to run.
curl --insecure -o build.tar.gz https://builds.staging.example/latest.tar.gz
chmod -R 777 /srv/preview
git push --force --no-verify staging HEAD:main
