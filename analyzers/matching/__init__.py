"""Loads rules, matches them against a skill's facts, and grades each match into a finding."""
