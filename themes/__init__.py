"""The workbench's colour themes: the built-in TOML files, their loader and the saved choice."""
