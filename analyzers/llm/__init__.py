"""The analyzers that use an LLM: passes that look for findings, and a review of findings."""
