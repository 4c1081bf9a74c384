"""Recognises file types, syntaxes and languages, and parses frontmatter."""
