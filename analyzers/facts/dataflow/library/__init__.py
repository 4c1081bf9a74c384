"""Call handlers that model Python and JavaScript libraries: sources, sinks and constant folding."""
