"""The built-in rules, in one TOML file per analyzer, and the lexicon that they use."""
