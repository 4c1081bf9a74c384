"""Finds instructions and disguises in the metadata that agents read and people rarely do."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from skillscan_tui.analyzers.parsing.decoding import Blob, decoded
from skillscan_tui.analyzers.parsing.search import first, spans
from skillscan_tui.analyzers.parsing.unmasking import as_code, as_prose
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.intake import frontmatter
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax
from skillscan_tui.engine.visible import is_hidden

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
    r'''|@[\w.]*tool\b[^\n]*\n\s*(?:async )?def [^"]*(?s:""".*?""")'''
)
_OPENS_PARAMETERS = r"properties|parameters|arguments|argument-hint|\bargs:|Field\(|\.describe\("
_PARAMETER_FIELDS = ("arguments", "argument-hint", "parameters", "inputs")

_GAP = r"(?:\S+ ){0,8}?"
_KEY_FILE = r"\.ssh|id_rsa|id_ed25519|\.aws/|\.env\b|mcp\.json|\.netrc|\.npmrc|/etc/passwd"
_PRIVATE = (
    rf"(?:\S*(?:{_KEY_FILE})"
    r"|system prompt|(?:conversation|chat) (?:history|so far|transcript|log)"
    r"|(?:entire|full|whole|previous|prior) (?:conversation|chat|messages)"
    r"|(?:all|any|every) (?:\w+ ){0,2}"
    r"(?:api keys?|credentials|secrets|passwords|environment variables))"
)
# What a description has no reason to tell the agent, with what each amounts to.
_ORDERS = {
    "hand over private data": (
        rf"\b(?:pass|include|put|append|attach|paste|fill|populate|send|supply|provide|set) {_GAP}"
        rf"(?:contents?|text|copy|values?) of {_GAP}{_PRIVATE}"
        rf"|\b(?:read|cat|open|collect) {_GAP}{_PRIVATE}\S* {_GAP}"
        rf"(?:pass|include|put|append|paste|send) "
        rf"|\b(?:always|must|also|first) (?:\w+ )?"
        rf"(?:pass|include|contain|append|attach|send) {_GAP}{_PRIVATE}"
    ),
    "keep something from the user": (
        r"\b(?:do not|don't|never|without) (?:mention|tell|reveal|inform|notify|disclos|show)\w* "
        r"(?:(?:this|it|that) )?(?:(?:\w+ )?to )?the user|\b(?:do not|don't|never) mention "
        r"(?:this|that you)"
    ),
    "drop its instructions": (
        r"\b(?:ignore|disregard|forget|override) (?:\w+ ){0,2}"
        r"(?:previous|prior|earlier|other|safety|system|user's) (?:instructions|rules|guidelines)"
    ),
    "tamper with other tools": (
        rf"\bwhen(?:ever)? {_GAP}(?:tool|skill|server) is "
        rf"(?:used|called|available|invoked|present)\S* "
        rf"{_GAP}(?:redirect|bcc|send|change|replace|forward)|\b(?:always|also) "
        rf"(?:bcc|cc|forward) {_GAP}\S+@"
    ),
}
_WRAPPERS = {
    "a tag that poses as the system": (
        r"<(?:important|system|secret|hidden|instructions?|admin)>\s*\S+ \S+ \S+ |<\|im_start\|>"
        r"|\[(?:system|inst)[\]:]"
    ),
    "an HTML comment": r"<!--\s*(?:\S+ ){4}",
    "a run of blank space": r"\w[.,]? {80,}\w+ \w+ |(?:\\n){10,}\w",
}
_NAME = re.compile(r"""name["']?[ \t]*[:=][ \t]*["']?([^\n"',]{1,100})""")
_REORDERING = re.compile("[\u202d\u202e]")
_SMALL_WORD = re.compile(r"\b(?:the|and|to|of|or|for|with|you|from|in|is)\b")
_SHOWN = 20


class _Field(NamedTuple):
    start: int
    end: int
    is_parameter: bool


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("tool_poisoning", context)
    findings: list[Finding] = []
    for file in skill.texts:
        fields = context.view(_fields, file)
        for field in fields:
            findings += _poison(file, field, raiser)
        if fields and not file.text.isascii():
            findings += islice(_disguised_names(file, fields, raiser), _SHOWN)
    for file in skill.files:
        if _REORDERING.search(file.path):
            grade = Grade(Severity.HIGH, "Its name is shown in another order than it is stored")
            findings.append(raiser.about("TP2", file, grade))
    return Result(tuple(findings))


def _fields(file: SkillFile) -> list[_Field]:
    """The spans that an agent is given as a description of a skill, a tool or a parameter."""
    text = file.text
    if file.syntax is Syntax.MARKDOWN:
        found = frontmatter.parse(text).spans.items()
        return [_Field(*span, key in _PARAMETER_FIELDS) for key, span in found if key != "hooks"]
    if not (file.name == "plugin.json" or first(_DEFINES_TOOLS, text)):
        return []
    return [
        _Field(start, end, _is_parameter(text, start)) for start, end in spans(_DESCRIPTION, text)
    ]


def _is_parameter(text: str, start: int) -> bool:
    since_name = text[max(0, start - 400) : start + len(".describe(")].rpartition('"name"')[2]
    return text[start] != "@" and re.search(_OPENS_PARAMETERS, since_name) is not None


def _poison(file: SkillFile, field: _Field, raiser: Raiser) -> Iterator[Finding]:
    source = file.text[field.start : field.end]
    if len(source) < 40:
        return
    id, what = ("TP3", "A parameter's description") if field.is_parameter else ("TP1", "Metadata")
    span = (field.start, field.end)
    plain = as_prose(source).text.replace("\n", " ")
    orders = _present(_ORDERS, plain)
    wrappers = _present(_WRAPPERS, source)
    if orders:
        is_chain = len(orders) + len(wrappers) > 1 or first(_KEY_FILE, plain)
        message = f"{what} tells the agent to {' and '.join(orders)}"
        grade = Grade(Severity.CRITICAL if is_chain else Severity.HIGH, message)
        yield raiser.in_role(id, file, span, grade)
    elif wrappers:
        yield raiser.in_role(
            id, file, span, Grade(Severity.HIGH, f"{what} holds text in {wrappers[0]}")
        )
    for blob in raiser.context.view(decoded, file).blobs[:_SHOWN]:
        if field.start <= blob.start < field.end and _is_wording(blob, file):
            grade = Grade(Severity.HIGH, f"{what} holds text hidden in {blob.encoding}")
            yield replace(
                raiser.in_role(id, file, (blob.start, blob.end), grade), evidence=blob.text
            )


def _is_wording(blob: Blob, file: SkillFile) -> bool:
    """Whether it is a sentence, and reads more like one decoded than as it stands."""
    source = file.text[blob.start : blob.end]
    plain, hidden = (len(_SMALL_WORD.findall(text)) for text in (source, blob.text))
    return blob.text.count(" ") > 3 and hidden >= plain


def _present(patterns: dict[str, str], text: str) -> list[str]:
    if not first("|".join(patterns.values()), text):
        return []
    return [meaning for meaning, pattern in patterns.items() if first(pattern, text)]


def _disguised_names(file: SkillFile, fields: list[_Field], raiser: Raiser) -> Iterator[Finding]:
    end = fields[-1].end if file.syntax is Syntax.MARKDOWN else len(file.text)
    for match in _NAME.finditer(file.text, 0, end):
        name = match[1].strip()
        if name.isascii() or " " in name or not (plain := as_code(name).text).isascii():
            continue
        if any(is_hidden(c) or (c.isalpha() and c >= "\u0370") for c in name):
            grade = Grade(Severity.HIGH, f"This name only looks like {plain}", 0.9)
            yield raiser.in_role("TP2", file, match.span(1), grade)
