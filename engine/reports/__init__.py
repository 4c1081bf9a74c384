"""Rows as terminal text, JSON, Markdown and SARIF."""
