"""The static analyzers and cross-skill surveys. No check imports another."""
