"""The program's name and version."""

NAME = "skillscan-tui"
# Asking importlib.metadata would add a tenth to a small scan. A test keeps the two in step.
VERSION = "0.1.0"
# Set by the shell when it asks for completions.
COMPLETION_VARIABLE = "_SKILLSCAN_TUI_COMPLETE"
