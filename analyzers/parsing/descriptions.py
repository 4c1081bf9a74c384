"""Finds the descriptions of skills, tools and parameters, which an agent loads into its prompt."""

import re
from typing import NamedTuple

from skillscan_tui.analyzers.parsing.search import search_all, search_first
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
_PARAMETER_MARKERS = r"properties|parameters|arguments|argument-hint|\bargs:|Field\(|\.describe\("
_PARAMETER_FIELDS = ("arguments", "argument-hint", "parameters", "inputs")


class DescriptionSpan(NamedTuple):
    """The span of one description in `file.text`."""

    start: int
    end: int
    is_parameter: bool


def find_descriptions(file: SkillFile) -> list[DescriptionSpan]:
    """Finds Markdown frontmatter fields, and the description strings in tool definitions.

    Call it through `context.view`, which caches the result.
    """
    text = file.text
    if file.syntax is Syntax.MARKDOWN:
        fields = frontmatter.parse(text).spans.items()
        return [
            DescriptionSpan(*span, key in _PARAMETER_FIELDS)
            for key, span in fields
            if key != "hooks"
        ]
    if not (file.name == "plugin.json" or search_first(_DEFINES_TOOLS, text)):
        return []
    return [
        DescriptionSpan(*span, _is_parameter(text, span[0]))
        for span in search_all(_DESCRIPTION, text)
    ]


def _is_parameter(text: str, start: int) -> bool:
    """Whether the description at `start` belongs to a parameter rather than to a whole tool."""
    since_name = text[max(0, start - 400) : start + len(".describe(")].rpartition('"name"')[2]
    # A match that starts with "@" is the docstring of a decorated tool function.
    return text[start] != "@" and re.search(_PARAMETER_MARKERS, since_name) is not None
