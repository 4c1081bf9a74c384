"""Turns the paths and URLs that the user gave into units to scan. Start at `target_set`."""
