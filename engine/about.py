"""The program's name and version."""

NAME = "skillscan-tui"
# Reading it from importlib.metadata would make a small scan 10% slower. A test checks that it
# matches pyproject.toml.
VERSION = "0.2.0"
# Set by the shell when it asks for completions.
COMPLETION_VARIABLE = "_SKILLSCAN_TUI_COMPLETE"
