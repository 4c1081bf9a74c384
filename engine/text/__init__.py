"""Text utilities: decoding, masking secrets, escaping, hashing, diffs, TOML and phrases."""
