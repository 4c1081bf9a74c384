"""The fact extractors, one for each source: code, config, prose, hidden text, the classifier."""
