"""The packages that a skill declares or installs."""
