"""The spans that an agent is given as the description of a skill, a tool or a parameter."""

import re
from typing import NamedTuple

from skillscan_tui.analyzers.parsing.search import first, spans
from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.model.skill import SkillFile, Syntax

_DEFINES_TOOLS = (
    r"""input_?schema|\bmcp\b|@tool\b"""
    r"""|\.tool\(|["']?\b(?:tools|parameters)["']?\s*:|default_prompt"""
)
_STRING = r'''(?s:""".*?""")|"(?:[^"\\]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`'''
_DESCRIPTION = (
    rf"""(?:(?:description|default_prompt)["']?\s*[:=]|\.describe\(|\.tool\(\s*\S+,)[\s(]*"""
    rf"""(?:{_STRING})"""
    r"""|(?:description|default_prompt): +"""
    r"""(?:[|>][-+]?(?:\n +[^\n:]*(?:: [^\n]{40}[^\n]*)?)+|[^\n]+)"""
    r'''|@[\w.]*tool\b[^\n]*\n\s*(?:async )?def (?:[^"]|"[^"\n]*"[^"])*(?s:""".*?""")'''
)
_OPENS_PARAMETERS = r"properties|parameters|arguments|argument-hint|\bargs:|Field\(|\.describe\("
_PARAMETER_FIELDS = ("arguments", "argument-hint", "parameters", "inputs")


class Description(NamedTuple):
    start: int
    end: int
    is_parameter: bool


def descriptions(file: SkillFile) -> list[Description]:
    """Get it with `context.view(descriptions, file)`."""
    text = file.text
    if file.syntax is Syntax.MARKDOWN:
        fields = frontmatter.parse(text).spans.items()
        return [Description(*at, key in _PARAMETER_FIELDS) for key, at in fields if key != "hooks"]
    if not (file.name == "plugin.json" or first(_DEFINES_TOOLS, text)):
        return []
    return [Description(*at, _is_parameter(text, at[0])) for at in spans(_DESCRIPTION, text)]


def _is_parameter(text: str, start: int) -> bool:
    since_name = text[max(0, start - 400) : start + len(".describe(")].rpartition('"name"')[2]
    return text[start] != "@" and re.search(_OPENS_PARAMETERS, since_name) is not None
