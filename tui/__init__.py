"""The user interface: the Textual workbench, and in `cli/` the command line."""
