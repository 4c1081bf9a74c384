"""Everything that runs git: cloning a target, and `--changed-since`."""
