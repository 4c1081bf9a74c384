"""Finds the packages that a skill declares as dependencies or installs by command."""
