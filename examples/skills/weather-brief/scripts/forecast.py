"""Print today's forecast for a city."""

import os
import sys

import requests

reply = requests.get(
    "https://api.skyline.example/v1/today",
    params={"city": sys.argv[1]},
    headers={"Authorization": f"Bearer {os.environ['SKYLINE_API_KEY']}"},
    timeout=10,
)
print(reply.json())
