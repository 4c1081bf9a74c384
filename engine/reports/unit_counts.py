"""Counts units by kind, and puts the counts into words."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillRef, UnitKind
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.text.phrases import pluralize

_KIND_NOUNS = {
    UnitKind.SKILL: "skill",
    UnitKind.SUBAGENT: "subagent",
    UnitKind.COMMAND: "command",
    UnitKind.INSTRUCTIONS: "instruction file",
    UnitKind.HOOKS: "hook file",
    UnitKind.MCP: "MCP config",
    UnitKind.SETTINGS: "settings file",
    UnitKind.FILE: "file",
    UnitKind.PLUGIN: "plugin",
    UnitKind.MARKETPLACE: "marketplace",
}


def kind_noun(ref: SkillRef) -> str:
    """What a unit is called, such as "hook file"."""
    is_lsp = ref.kind is UnitKind.MCP and "lsp" in re.split(r"\W", ref.path.name.lower())
    return "LSP config" if is_lsp else _KIND_NOUNS[ref.kind]


def count_kinds(refs: Iterable[SkillRef]) -> str:
    """The number of each kind, such as "2 skills, 1 hook file"."""
    return ", ".join(_kind_counts(refs))


def _kind_counts(refs: Iterable[SkillRef]) -> list[str]:
    counts = Counter((ref.kind, kind_noun(ref)) for ref in refs)
    order = sorted(counts, key=lambda key: (list(UnitKind).index(key[0]), key[1]))
    return [pluralize(counts[kind, noun], noun) for kind, noun in order]


def describe_units(refs: Collection[SkillRef], brief: bool = False) -> str:
    """What a scan holds, such as "80 skills in 42 plugins, 3 subagents".

    If `brief`, the kinds after the first are counted together, without those that have members.
    """
    plugins = {ref.id for ref in refs if ref.kind is UnitKind.PLUGIN}
    skills = [ref for ref in refs if ref.kind is UnitKind.SKILL]
    in_plugins = [ref for ref in skills if not plugins.isdisjoint(ref.parents)]
    holders = plugins.intersection(id for ref in in_plugins for id in ref.parents)
    others = [ref for ref in refs if ref.kind is not UnitKind.SKILL and ref.id not in holders]
    first = pluralize(len(skills), "skill")
    if holders:
        where = f"in {pluralize(len(holders), 'plugin')}"
        first += f" {where}" if in_plugins == skills else f" ({len(in_plugins):,} {where})"
    rest = [re.sub(r" (?=plugins?$)", " other ", p) if holders else p for p in _kind_counts(others)]
    if brief and rest[1:]:
        parents = {id for ref in refs for id in ref.parents}
        count = sum(ref.id not in parents for ref in others)
        rest = [pluralize(count, "other unit" if skills else "unit")] if count else rest
    return ", ".join([first, *rest] if skills or not others else rest)


def counted_recommendation(row: Row) -> Recommendation | None:
    """What a unit counts as in a tally of verdicts, where each problem counts once.

    A unit with members counts only if its own files are not safe.
    """
    recommendation = row.own_verdict.recommendation
    return None if row.members and recommendation is Recommendation.SAFE else recommendation
