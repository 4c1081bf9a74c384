"""How the program names itself."""

NAME = "skillscan-tui"
# Asking importlib.metadata would add a tenth to a small scan. A test keeps the two in step.
VERSION = "0.1.0"
