"""The analyzer for rule families that need only their rule file, and for the user's rules."""

from collections.abc import Callable, Set
from dataclasses import replace

from skillscan_tui.analyzers.facts.extractors.code import code_facts
from skillscan_tui.analyzers.facts.extractors.prose import act_fact
from skillscan_tui.analyzers.facts.fact_limit import FactLimit
from skillscan_tui.analyzers.facts.pattern_matching import match_file
from skillscan_tui.analyzers.facts.skill_facts import SkillFacts
from skillscan_tui.analyzers.facts.third_party import ThirdPartyFiles
from skillscan_tui.analyzers.matching.findings import (
    FindingBuilder,
    evaluate_built_in_rules,
    family_findings,
)
from skillscan_tui.analyzers.matching.user_rules import parse_user_rules
from skillscan_tui.analyzers.parsing.encoded_text import find_encoded_text
from skillscan_tui.analyzers.parsing.manifests import skill_manifests
from skillscan_tui.analyzers.rule_files import toml_rules
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.third_party import is_source_map
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill, SkillFile


def analyze(skill: Skill, context: Context) -> Result:
    """Reports the findings of the rule family that `context.analyzer` names."""
    gaps = _GAPS_BY_FAMILY.get(context.analyzer)
    return Result(family_findings(context), ledger=gaps(context) if gaps else ())


def analyze_user_rules(skill: Skill, context: Context) -> Result:
    """Matches the user's own rule files against the skill's facts."""
    records, lexicon = parse_user_rules(context.shared(toml_rules))
    skill_facts = context.shared(SkillFacts)
    facts = [*skill_facts.facts, *skill_facts.command_acts(lexicon)]
    limit = FactLimit()
    for file in skill.texts if lexicon.patterns else ():
        facts += (act_fact(hit, file) for hit in match_file(lexicon, file, context, limit))
    built_in_matches = context.shared(evaluate_built_in_rules).graded
    builder = FindingBuilder(records, facts, context, lexicon, built_in_matches)
    return Result(tuple(builder.findings()), ledger=limit.ledger)


def unreported_gaps(context: Context, chosen: Set[str]) -> list[LedgerEntry]:
    """The gaps in the facts that a family would report, if it were not left out of the scan."""
    return [
        gap for id, gaps in _GAPS_BY_FAMILY.items() if id not in chosen for gap in gaps(context)
    ]


def _text_gaps(context: Context) -> tuple[LedgerEntry, ...]:
    undecoded = (gap for file in context.skill.texts for gap in _decoding_gaps(file, context))
    return (*undecoded, *context.shared(SkillFacts).ledger)


def _decoding_gaps(file: SkillFile, context: Context) -> tuple[LedgerEntry, ...]:
    """The limits that decoding reached. In a third-party source map they are notes, not gaps.

    Nothing runs such a map, and its table of positions looks like thousands of encoded texts.
    """
    ledger = context.view(find_encoded_text, file).ledger
    if ledger and is_source_map(file) and file in context.shared(ThirdPartyFiles):
        return tuple(replace(entry, status=Status.SKIPPED) for entry in ledger)
    return ledger


# What could not be turned into facts. All families share the facts, so each gap is reported only
# by the most closely related one.
_GAPS_BY_FAMILY: dict[str, Callable[[Context], tuple[LedgerEntry, ...]]] = {
    "code": lambda context: context.shared(code_facts).ledger,
    "auto_run": lambda context: context.shared(skill_manifests).ledger,
    "prompt_injection": _text_gaps,
}
