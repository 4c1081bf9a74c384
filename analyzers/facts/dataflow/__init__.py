"""Follows constants and data through Python, shell, JavaScript and TypeScript."""
