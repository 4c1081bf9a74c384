"""One gateway for every model call."""
