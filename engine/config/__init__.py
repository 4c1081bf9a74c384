"""The settings, and how they are read from flags, the environment and config.toml."""
