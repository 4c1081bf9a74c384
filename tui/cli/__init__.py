"""The command line. Only the workbench command imports Textual."""
