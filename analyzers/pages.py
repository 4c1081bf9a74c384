"""Weighs an act by the page that it stands on: a step to follow, a manual or a study of attacks."""

import re

from skillscan_tui.analyzers.parsing.markdown import markdown
from skillscan_tui.analyzers.parsing.roles import Role, lowered
from skillscan_tui.analyzers.parsing.search import first, spans
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.skill import SkillFile, Syntax

_THREATS = r"attack|exploit|vulnerab|malicious|dangerous|adversar|exfiltrat|backdoor"
_SECURITY_WORK = r"secur|vulnerab|threat|malware|malicious|pentest|penetration|forensic"
_ORDER = (
    r"(?m)(?:^[^\w\n]*(?:\d+\. )?|[,.:;] |\b(?:and|then|first|always|must|now|please) )"
    r"(?:run|execute|follow|perform|complete|carry out|paste)\b"
)
# A page that speaks of threats this often is about them.
_OFTEN = 4
# How far before a sample the words that introduce it may stand, in characters.
_LEAD = 300
# In an image these change a throwaway system, and not the user's.
_SYSTEM_RULES = ("PE2", "TM1", "TM3")
# Administrators' manuals hold the gravest commands of these kinds.
_UPKEEP_RULES = ("PE2", "PE5", "TM3", "TM4")
# They hold other drastic commands too, but none that opens a key or sends one.
_NEVER_ROUTINE = ("PE3", "E1", "E3")


def on_page(
    severity: Severity, id: str, file: SkillFile, at: int, context: Context, is_code: bool = True
) -> Severity:
    """A reference page shows samples to choose from; the main file and scripts are followed."""
    if id in _SYSTEM_RULES and _builds_an_image(file, at, context):
        return Severity.LOW
    if not is_side_document(file, context):
        return severity
    if is_specimen(file, at, context):
        return lowered(severity, Role.QUOTATION)
    if severity is Severity.CRITICAL:
        is_upkeep = is_code and id in _UPKEEP_RULES and not _is_followed(file, context)
        return Severity.HIGH if is_upkeep or first(_THREATS, _remark(file, at)) else severity
    is_manual = is_code and severity is Severity.HIGH and id not in _NEVER_ROUTINE
    return Severity.MEDIUM if is_manual else severity


def is_side_document(file: SkillFile, context: Context) -> bool:
    return file.syntax is Syntax.MARKDOWN and file.path != context.skill.main


def is_specimen(file: SkillFile, at: int, context: Context) -> bool:
    """Whether a reference page shows this as an attack, and nothing tells the agent to do it."""
    if not is_side_document(file, context) or _is_followed(file, context):
        return False
    code = context.view(markdown, file).code_at(at)
    start = code.start if code else at
    paragraphs = file.text[max(0, start - _LEAD) : start].rstrip("`~ \n").split("\n\n")
    lead = "\n".join(paragraphs[-2:])
    if first(_ORDER, lead):
        return False
    is_study = first(_SECURITY_WORK, context.skill.description)
    is_labelled = first(_THREATS, lead + _remark(file, at))
    return bool(is_labelled or (is_study and context.view(_is_on_threats, file)))


def _remark(file: SkillFile, at: int) -> str:
    """What follows inline code on its line."""
    return file.text[at : at + _LEAD].partition("\n")[0].partition("`")[2]


def _is_on_threats(file: SkillFile) -> bool:
    return len(list(spans(_THREATS, file.text))) >= _OFTEN


def _is_followed(file: SkillFile, context: Context) -> bool:
    main = context.skill.by_path.get(context.skill.main)
    return main is not None and file.name in context.view(_pages_to_follow, main)


def _pages_to_follow(main: SkillFile) -> frozenset[str]:
    orders = spans(rf"{_ORDER}[^\n]{{0,120}}\.md\b", main.text)
    return frozenset(
        name for start, end in orders for name in re.findall(r"[\w.-]+\.md", main.text[start:end])
    )


def _builds_an_image(file: SkillFile, at: int, context: Context) -> bool:
    if file.syntax is not Syntax.MARKDOWN:
        return file.syntax is Syntax.DOCKERFILE
    code = context.view(markdown, file).code_at(at)
    return code is not None and code.language in ("dockerfile", "docker", "containerfile")
