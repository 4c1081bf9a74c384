"""How a scan runs."""
