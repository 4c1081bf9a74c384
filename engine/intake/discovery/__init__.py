"""Finds the skills and plugins under a local folder, and those installed for agents."""
