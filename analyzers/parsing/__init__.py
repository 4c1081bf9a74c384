"""Views made once a file and shared by the analyzers."""
