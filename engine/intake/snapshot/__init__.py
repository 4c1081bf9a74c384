"""Reads a skill's files into an immutable snapshot. Start at `loader.load_skill`."""
