"""Finds hard-coded credentials in a skill's files."""

from functools import cache
from typing import Any

import re2

from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill, SkillFile
from skillscan_tui.engine.text import masking

# Kinds of secret that are recognised by their context, not by a vendor's token format.
_GENERIC_KINDS = (masking.ASSIGNED_SECRET, masking.URL_PASSWORD, masking.WEB_TOKEN)


def analyze(skill: Skill, context: Context) -> Result:
    facts = [fact for file in skill.files for fact in context.view(_secret_facts, file)]
    return Result(family_findings(context, facts))


@cache
def _prefilter() -> Any:
    return re2.compile(masking.prefilter_pattern().encode())


def _secret_facts(file: SkillFile) -> list[Fact]:
    # Few files pass, and this is several times quicker than the search.
    if not _prefilter().search(file.text.encode("utf-8", "replace")):
        return []
    return [
        Fact(
            FactKind.CHECK,
            kind,
            file,
            start,
            end,
            label="generic" if kind in _GENERIC_KINDS else "vendor",
        )
        for kind, start, end in masking.find_secrets(file.text)
    ]
