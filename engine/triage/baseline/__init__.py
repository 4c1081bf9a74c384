"""Baselines: a team's decisions, in a YAML file that is kept in its repository."""
