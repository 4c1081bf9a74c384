"""Finds hard-coded credentials in a skill's files."""

from functools import cache
from typing import Any

import re2

from skillscan_tui.analyzers.facts.fact_limit import FactLimit, limited_facts
from skillscan_tui.analyzers.facts.model import ExtractedFacts, Fact, FactKind
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill, SkillFile
from skillscan_tui.engine.text import masking

# Kinds of secret that are recognised by their context, not by a vendor's token format.
_GENERIC_KINDS = (masking.ASSIGNED_SECRET, masking.URL_PASSWORD, masking.WEB_TOKEN)


def analyze(skill: Skill, context: Context) -> Result:
    limit = FactLimit()
    found = (limit.extract(_secret_facts, file, context) for file in skill.files)
    facts = [fact for each in found for fact in each.facts]
    return Result(family_findings(context, facts), ledger=limit.ledger)


@cache
def _prefilter() -> Any:
    return re2.compile(masking.prefilter_pattern().encode())


def _secret_facts(file: SkillFile, context: Context) -> ExtractedFacts:
    # Few files pass, and this is several times quicker than the search.
    if not _prefilter().search(file.text.encode("utf-8", "replace")):
        return ExtractedFacts()
    facts = (
        Fact(
            FactKind.CHECK,
            kind,
            file,
            start,
            end,
            label="generic" if kind in _GENERIC_KINDS else "vendor",
        )
        for kind, start, end in masking.find_secrets(file.text)
    )
    return limited_facts(facts, file)
