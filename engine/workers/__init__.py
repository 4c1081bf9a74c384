"""Worker processes, which load skills and run the static analyzers."""
