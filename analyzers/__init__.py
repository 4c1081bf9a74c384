"""The analyzers, and the parsing, facts and rules that they are built on."""
