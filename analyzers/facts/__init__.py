"""Extracts facts, what a skill does, from its code, config and prose. Start at `SkillFacts`.

Facts carry no severity: the rules in `matching/` decide which of them become findings.
"""
