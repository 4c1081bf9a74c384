"""What a person touches: the workbench and the command line."""
