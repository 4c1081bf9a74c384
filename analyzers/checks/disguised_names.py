"""The `tool_poisoning` analyzer: adds a check for disguised skill, tool and file names.

A name is disguised by homoglyphs, invisible characters or a bidirectional override.
"""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.analyzers.parsing.descriptions import find_descriptions
from skillscan_tui.analyzers.parsing.normalization import normalize_code
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax
from skillscan_tui.engine.text.escaping import is_invisible

_NAME_FIELD = re.compile(r"""name["']?[ \t]*[:=][ \t]*["']?([^\n"',]{1,100})""")
_BIDI_OVERRIDE = re.compile("[\u202d\u202e]")


def analyze(skill: Skill, context: Context) -> Result:
    facts = [fact for file in skill.texts for fact in _look_alike_name_facts(file, context)]
    reordered = (file for file in skill.files if _BIDI_OVERRIDE.search(file.path))
    facts += (Fact(FactKind.CHECK, "", file, 0, 0, label="reordered_name") for file in reordered)
    return Result(family_findings(context, facts))


def _look_alike_name_facts(file: SkillFile, context: Context) -> Iterator[Fact]:
    """Yields a fact for each `name` field that reads as an ASCII name but is not one."""
    if file.text.isascii() or not (fields := context.view(find_descriptions, file)):
        return
    end = fields[-1].end if file.syntax is Syntax.MARKDOWN else len(file.text)
    for match in _NAME_FIELD.finditer(file.text, 0, end):
        name = match[1].strip()
        if name.isascii() or " " in name or not (plain := normalize_code(name).text).isascii():
            continue
        if any(is_invisible(c) or (c.isalpha() and c >= "\u0370") for c in name):
            yield Fact(FactKind.CHECK, plain, file, *match.span(1), label="look_alike_name")
