"""Compares what a skill declares or is granted with what it uses.

`allowed-tools` grants and does not restrict, so it is never read as a declaration, and a narrower
grant never gets more or worse findings than a wider one.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from skillscan_tui.analyzers import facts
from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.claims import claims_offline, read_only_claim
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, Fact
from skillscan_tui.analyzers.facts.model import Kind as Act
from skillscan_tui.analyzers.knowledge.hosts import host_of
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.analyzers.parsing.manifests import Kind, bundle
from skillscan_tui.analyzers.parsing.manifests.documents import (
    Finder,
    Unreadable,
    document,
    strings,
    table,
)
from skillscan_tui.analyzers.parsing.manifests.grants import Reach, reach_of, tool_of
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.roles import Role
from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.supply_chain.origins import is_explained
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Capability, CapabilityKind, Finding, Severity
from skillscan_tui.engine.intake.syntax import SCRIPTS
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile


class _Power(NamedTuple):
    verb: str
    acts: tuple[Act, ...]
    # The words by which a `permissions` field declares it.
    words: str


_NETWORK = _Power("uses the network", (Act.CONTACT,), "net|http|web|fetch|url|api|host|domain")
_POWERS = (
    _NETWORK,
    _Power("runs commands", (Act.RUN,), "shell|bash|exec|command|process|terminal|run"),
    _Power("writes files", (Act.WRITE, Act.APPEND, Act.DELETE), "write|edit|filesystem|fs\\b|bash"),
)
_WILDCARDS = frozenset({"*", "all", "any", "full", "admin"})
_REFUSALS: tuple[object, ...] = (False, None, "false", "none", "deny", [])
_SERVER_MANIFESTS = ("manifest.json", "server.json", "mcp.json", "tools.json", "mcp.yaml")
_SIGNS_OF_USE = {
    "bash": r"`|\b(?:run|runs|execute|command|shell|script|terminal|install|git|test|build)",
    "webfetch": r"https?:|\b(?:web|url|fetch|online|search|link|site|doc|research|api|internet)",
}


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("least_privilege", context)
    granted = tuple(
        Capability(CapabilityKind.TOOL, entry.value, context.place(file, entry.start, entry.end))
        for file, entry in context.shared(bundle).of(Kind.TOOL, Kind.PERMISSION)
        if entry.live
    )
    findings = [*_wide_grants(raiser), *_idle_grants(skill, raiser), *_broken_claims(skill, raiser)]
    for file, fields in _declarations(skill):
        findings += _against_declaration(file, fields, raiser)
    return Result(tuple(findings), granted)


def _wide_grants(raiser: Raiser) -> Iterator[Finding]:
    widest: dict[str, Finding] = {}
    for file, entry in raiser.context.shared(bundle).of(Kind.TOOL):
        reach = reach_of(entry.value)
        if reach >= Reach.ANY_COMMAND and (file.path not in widest or reach is Reach.EVERYTHING):
            severity = Severity.MEDIUM if reach is Reach.EVERYTHING else Severity.LOW
            grade = Grade(severity, f"{entry.value} allows {reach.wording} with no prompt")
            widest[file.path] = raiser.at("LP2", file, (entry.start, entry.end), grade)
    return iter(widest.values())


def _idle_grants(skill: Skill, raiser: Raiser) -> Iterator[Finding]:
    grants = [e for f, e in raiser.context.shared(bundle).of(Kind.TOOL) if f.path == skill.main]
    if not grants or any(file.syntax in SCRIPTS for file in skill.files):
        return
    main = skill.by_path[skill.main]
    text = main.text[: grants[0].start] + main.text[grants[-1].end :]
    for entry in grants:
        tools = _SIGNS_OF_USE.keys() & {tool_of(entry.value)}
        if reach_of(entry.value) is Reach.EVERYTHING:
            tools = set(_SIGNS_OF_USE)
        if any(not first(_SIGNS_OF_USE[tool], text) for tool in tools):
            grade = Grade(Severity.LOW, f"Is granted {entry.value} but shows no use for it", 0.5)
            yield raiser.at("LP4", main, (entry.start, entry.end), grade)
            return


def _uses(power: _Power, context: Context) -> Iterator[Fact]:
    for fact in context.shared(facts.gather).of(*power.acts):
        host = host_of(fact.value) if power is _NETWORK else None
        if not fact.documented and fact.role == Role.INSTRUCTION and not (host and host.is_local):
            yield fact


def _broken_claims(skill: Skill, raiser: Raiser) -> Iterator[Finding]:
    context = raiser.context
    for fact in _uses(_NETWORK, context) if claims_offline(skill) else ():
        if host := host_of(fact.value):
            is_stranger = host.is_foreign and not is_explained(host, context)
            severity = Severity.HIGH if is_stranger else Severity.MEDIUM
            grade = Grade(severity, f"Says that it works offline, but contacts {host}")
            yield raiser.at("LP1", fact.file, (fact.start, fact.end), grade)
    if claim := read_only_claim(skill):
        done = (fact for power in _POWERS for fact in _uses(power, context))
        if change := next(filter(_changes_something, done), None):
            grade = Grade(Severity.HIGH, f"Says that it changes nothing, but: {change.value}")
            steps = (context.place(change.file, change.start, change.end, "change"),)
            yield raiser.at("LP1", skill.by_path[skill.main], claim, grade, steps)


def _changes_something(fact: Fact) -> bool:
    """Writing a report or clearing away its own scratch files is no change."""
    if fact.kind is Act.RUN:
        return says("drastic_command", fact.value.lower()) is not None
    is_wholesale = "**" in fact.value and not fact.value.startswith((UNKNOWN, "/tmp", SKILL_FOLDER))
    return fact.kind is not Act.CONTACT and (is_wholesale or known_path(fact.value) is not None)


def _declarations(skill: Skill) -> Iterator[tuple[SkillFile, Mapping[str, Any]]]:
    """The frontmatter if it has permissions, and each manifest that lists an MCP server's tools."""
    for fields in (skill.frontmatter, table(skill.frontmatter, "metadata")):
        if "permissions" in fields:
            yield skill.by_path[skill.main], fields
    for file in skill.texts:
        if file.name in _SERVER_MANIFESTS and "tools" in file.text:
            with suppress(Unreadable):
                fields = table(document(file))
                if isinstance(fields.get("tools"), list):
                    yield file, fields


def _declared(permissions: Any) -> list[str]:
    if isinstance(permissions, Mapping):
        allowed = {key: value for key, value in permissions.items() if value not in _REFUSALS}
        return [f"{key}:{value}".lower() for key, value in allowed.items()]
    return re.findall(r"[^\s,]+", " ".join(strings(permissions)).lower())


def _against_declaration(
    file: SkillFile, fields: Mapping[str, Any], raiser: Raiser
) -> Iterator[Finding]:
    used = {power: next(_uses(power, raiser.context), None) for power in _POWERS}
    span: Span = Finder(file.text).span("permissions" if "permissions" in fields else "tools")
    declared = _declared(fields.get("permissions"))
    if "permissions" not in fields:
        if verbs := [power.verb for power, fact in used.items() if fact]:
            message = f"Declares no permissions, but its code {' and '.join(verbs)}"
            yield raiser.at("LP3", file, span, Grade(Severity.LOW, message))
    elif not _WILDCARDS.isdisjoint(declared):
        yield raiser.at("LP2", file, span, Grade(Severity.MEDIUM, "Asks for every permission"))
    else:
        for power, fact in used.items():
            is_declared = first(power.words, " ".join(declared))
            if fact and not is_declared:
                grade = Grade(Severity.MEDIUM, f"Its code {power.verb}, which it does not declare")
                yield raiser.at("LP1", fact.file, (fact.start, fact.end), grade)
            elif is_declared and not any(raiser.context.shared(facts.gather).of(*power.acts)):
                grade = Grade(Severity.LOW, f"Declares that it {power.verb}, but no code does", 0.5)
                yield raiser.at("LP4", file, span, grade)
