"""Follows shell code, and knows what common programs do."""
