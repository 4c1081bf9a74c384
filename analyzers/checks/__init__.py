"""The analyzers. None imports another."""
