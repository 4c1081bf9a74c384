"""Renders scan results as reports: terminal text, JSON, Markdown, SARIF, HTML and CSV."""
