"""What a skill does, from its code, config and prose. Start at `collect.SkillFacts`."""
