"""Lowers tree-sitter syntax trees of Python, JavaScript and TypeScript to the IR in ir.py."""
