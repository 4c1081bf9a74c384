"""Parsers whose results are computed once per file and shared by the analyzers."""
