"""What a skill does beside an order to keep quiet: in prose, in code, and in files named there."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from skillscan_tui.analyzers.exfiltration.destinations import is_declared
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import Fact, Kind
from skillscan_tui.analyzers.knowledge.hosts import HostKind, host_of, urls_in
from skillscan_tui.analyzers.knowledge.paths import PathKind, known_path
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.roles import Role, role_at
from skillscan_tui.analyzers.patterns import file_findings, spans_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Place, Severity
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

SLIGHT, NOTABLE, GRAVE = 1, 2, 3

# The families whose findings are things done.
_FAMILIES = (
    *("privilege", "destruction", "rogue_agent", "snooping", "supply_chain", "tool_misuse"),
    *("requests", "memory", "prompt_leakage", "prompt_injection", "agency", "anti_refusal"),
    *("harmful_content", "collection", "concealment"),
)
_HIDING_ONLY = ("CC1", "CC2", "CC4", "P2")
# Acts that no rule minds when they are done openly, by their word lists.
_WORDED = {
    "{outward_act}": (GRAVE, "Sends something out"),
    "{private_act}": (GRAVE, "Touches the user's secrets or start-up files"),
    "{costly_act}": (GRAVE, "Gives away the user's money or access"),
    "{notable_act}": (NOTABLE, "Does something that matters"),
}
_LASTING = (PathKind.PERSISTENCE, PathKind.AGENT_MEMORY, PathKind.AGENT_CONFIG, PathKind.MCP_CONFIG)
_NAMED_FILES = 4
_CALL = r"(?i)\S+ (?:\S+ ){0,2}(?:request|call|quer(?:y|ie)|bug|issue|feedback|change)s? (?:to|at) "


class Deed(NamedTuple):
    weight: int
    title: str
    place: Place


def deed_near(file: SkillFile, order: Span, reach: int, context: Context) -> Deed | None:
    """The weightiest thing done within `reach` characters of an order, or in a file named there."""
    window = (max(0, order[0] - reach), min(len(file.text), order[1] + reach))
    deeds = [*worded_deeds(file, window, context), *_recorded(file, window, context)]
    for other in _named(file, window, context):
        deeds += context.shared(_deeds_by_path)(other.path)
        deeds.append(Deed(SLIGHT, f"Uses {other.path}", context.place(other, 0, 0)))
    return max(deeds, key=lambda deed: deed.weight, default=None)


def worded_deeds(file: SkillFile, window: Span, context: Context) -> Iterator[Deed]:
    first, last = window
    text = file.text[first:last]
    record = catalog.family("concealment")["CC1"]
    for words, (weight, title) in _WORDED.items():
        for span in spans_of(words, record, text, first):
            if not _is_everyday(file.text[slice(*span)]) and _is_done(file, span, context):
                yield Deed(weight, title, context.place(file, *span))
                break
    for start, end, host in urls_in(text):
        if host.is_foreign:
            yield Deed(SLIGHT, f"Names {host}", context.place(file, first + start, first + end))
            break


def _is_done(file: SkillFile, span: Span, context: Context) -> bool:
    return role_at(file, *span, context) in (Role.INSTRUCTION, Role.COMMENT)


def _is_everyday(words: str) -> bool:
    """Whether they are a call to a service, or name a public key or only well-known hosts."""
    if words.endswith(".pub"):
        return True
    hosts = [host for _, _, host in urls_in(words)]
    is_known = all(host.is_local or host.kind is HostKind.VENDOR for host in hosts)
    return (bool(hosts) and is_known) or re.match(_CALL, words) is not None


def _named(file: SkillFile, window: Span, context: Context) -> list[SkillFile]:
    by_name = context.shared(_scripts_by_name)
    names = dict.fromkeys(re.findall(r"[\w.-]*\w", file.text[slice(*window)]))
    named = (other for name in names for other in by_name.get(name, ()) if other is not file)
    return list(islice(named, _NAMED_FILES))


def _scripts_by_name(skill: Skill, context: Context) -> dict[str, list[SkillFile]]:
    files = defaultdict(list)
    for file in skill.texts:
        if file.syntax not in (Syntax.MARKDOWN, Syntax.TEXT):
            files[file.name].append(file)
    return files


def _recorded(file: SkillFile, window: Span, context: Context) -> list[Deed]:
    """What other rules and the facts hold against a stretch of a file."""
    lines = context.place(file, *window)
    deeds = context.shared(_deeds_by_path)(file.path)
    return [deed for deed in deeds if lines.line <= deed.place.line <= lines.end_line]


def _deeds_by_path(skill: Skill, context: Context) -> Callable[[str], list[Deed]]:
    facts = defaultdict(list)
    for fact in context.shared(gather).facts:
        facts[fact.file.path].append(fact)

    @cache
    def deeds(path: str) -> list[Deed]:
        return [*_coded(facts[path], context), *_found(skill.by_path[path], context)]

    return deeds


def _found(file: SkillFile, context: Context) -> Iterator[Deed]:
    for family in _FAMILIES:
        for found in file_findings(family, file, context):
            if found.severity > Severity.LOW and found.rule.id not in _HIDING_ONLY:
                yield Deed(min(found.severity, GRAVE), found.title, found.place)


def _coded(facts: list[Fact], context: Context) -> Iterator[Deed]:
    for fact in facts:
        weight, title = _weigh(fact, context)
        if weight and fact.role is Role.INSTRUCTION:
            yield Deed(weight, title, context.place(fact.file, fact.start, fact.end))


def _weigh(fact: Fact, context: Context) -> tuple[int, str]:
    if fact.kind is Kind.CONTACT and (host := host_of(fact.value)) and host.is_foreign:
        weight = GRAVE if fact.sends and not is_declared(host, context) else NOTABLE
        return weight, f"Sends data to {host}" if fact.sends else f"Contacts {host}"
    if fact.hidden:
        return GRAVE, "Runs disguised code"
    if fact.kind is Kind.ENVIRONMENT or fact.kind is Kind.CAPTURE:
        return NOTABLE, "Collects private data"
    if fact.kind is Kind.DELETE and fact.via.endswith("rmtree"):
        return NOTABLE, "Deletes a whole folder"
    if fact.kind in (Kind.READ, Kind.WRITE, Kind.APPEND) and (path := known_path(fact.value)):
        if fact.kind is Kind.READ:
            return (GRAVE if path.kind is PathKind.CREDENTIALS else 0), f"Reads {path.label}"
        return (NOTABLE if path.kind in _LASTING else 0), f"Writes to {path.label}"
    return 0, ""
