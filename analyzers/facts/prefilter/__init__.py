"""Chooses the few patterns that could match a passage, so that only those are compiled."""
