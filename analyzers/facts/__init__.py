"""Records what a skill's code does, and where its data goes."""

from skillscan_tui.analyzers.facts.model import Facts
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import Skill


def gather(skill: Skill, context: Context) -> Facts:
    raise NotImplementedError("facts are not gathered yet")
