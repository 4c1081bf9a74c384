"""Text utilities: decoding, masking secrets, escaping, hashing, diffs and TOML."""
