"""Renders scan results as reports: terminal text, JSON, Markdown and SARIF."""
