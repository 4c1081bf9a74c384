"""Lists a skill's capabilities: the hosts, secrets, commands, paths and packages that it uses."""

from collections.abc import Iterator
from itertools import filterfalse

from skillscan_tui.analyzers.facts.skill_facts import SkillFacts
from skillscan_tui.analyzers.facts.third_party import ThirdPartyFiles
from skillscan_tui.analyzers.matching.capability_facts import CapabilityFacts
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.capability import Capability, CapabilityKind
from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill


def analyze(skill: Skill, context: Context) -> Result:
    is_mentioned, card = context.shared(SkillFacts).is_mentioned, context.shared(CapabilityFacts)
    capabilities = list(_third_party_trees(skill, context))
    for (kind, value), facts in card.by_entry.items():
        ranked = sorted(facts, key=card.weight, reverse=True)
        if best := next(filterfalse(is_mentioned, ranked), None):
            place = context.place(best.file, best.start, best.end)
            capabilities.append(Capability(kind, value, place, card.weight(best)))
    return Result(capabilities=tuple(capabilities))


def _third_party_trees(skill: Skill, context: Context) -> Iterator[Capability]:
    """One entry for each third-party tree, in place of the ordinary things that its code does."""
    origin = context.shared(ThirdPartyFiles).origin
    first_files = {origin(file).tree: file for file in reversed(skill.files)}
    for tree, file in first_files.items():
        if tree:
            place = Place(file.path, text=file.name, mark=(0, len(file.name)))
            yield Capability(CapabilityKind.PACKAGE, f"{tree} (third-party code)", place, 1)
