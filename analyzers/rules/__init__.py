"""The rule records, one TOML file a family."""
