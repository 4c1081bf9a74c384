"""Compares what a skill declares or is granted with what it uses.

`allowed-tools` grants and does not restrict, so it is never read as a declaration, and a narrower
grant never gets more or worse findings than a wider one.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from skillscan_tui.analyzers.facts.collect import SkillFacts
from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.facts.trust import TrustLevel
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.analyzers.parsing.manifests.documents import ManifestParseError, parse_document
from skillscan_tui.analyzers.parsing.manifests.grants import tool_of
from skillscan_tui.analyzers.parsing.manifests.span_finder import SpanFinder
from skillscan_tui.analyzers.parsing.manifests.values import as_strings, mapping_at
from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.syntax import SCRIPTS
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill, SkillFile


class _Power(NamedTuple):
    verb: str
    kinds: tuple[FactKind, ...]
    # The words by which a `permissions` field declares it.
    words: str


_NETWORK = _Power("uses the network", (FactKind.CONTACT,), "net|http|web|fetch|url|api|host|domain")
_POWERS = (
    _NETWORK,
    _Power("runs commands", (FactKind.RUN,), "shell|bash|exec|command|process|terminal|run"),
    _Power(
        "writes files",
        (FactKind.WRITE, FactKind.APPEND, FactKind.DELETE),
        "write|edit|filesystem|fs\\b|bash",
    ),
)
_WILDCARDS = frozenset({"*", "all", "any", "full", "admin"})
_REFUSALS: tuple[object, ...] = (False, None, "false", "none", "deny", [])
_SERVER_MANIFESTS = ("manifest.json", "server.json", "mcp.json", "tools.json", "mcp.yaml")
_SIGNS_OF_USE = {
    "bash": r"`|\b(?:run|runs|execute|command|shell|script|terminal|install|git|test|build)",
    "webfetch": r"https?:|\b(?:web|url|fetch|online|search|link|site|doc|research|api|internet)",
}


def analyze(skill: Skill, context: Context) -> Result:
    known = context.shared(SkillFacts)
    facts = list(_idle_grants(skill, known))
    for file, fields in _declarations(skill):
        facts += _against_declaration(file, fields, known)
    return Result(family_findings(context, facts))


def _idle_grants(skill: Skill, known: SkillFacts) -> Iterator[Fact]:
    grants = [f for f in known.facts if f.label == "tool" and f.file.path == skill.main]
    if not grants or any(file.syntax in SCRIPTS for file in skill.files):
        return
    main = grants[0].file.text
    text = main[: grants[0].start] + main[grants[-1].end :]
    for grant in grants:
        tools = _SIGNS_OF_USE if "every_tool" in grant.traits else {tool_of(grant.value)}
        if any(not first(_SIGNS_OF_USE[tool], text) for tool in _SIGNS_OF_USE.keys() & tools):
            yield replace(grant, kind=FactKind.CHECK, label="idle_grant")
            return


def _declarations(skill: Skill) -> Iterator[tuple[SkillFile, Mapping[str, Any]]]:
    """The frontmatter if it has permissions, and each manifest that lists an MCP server's tools."""
    for fields in (skill.frontmatter, mapping_at(skill.frontmatter, "metadata")):
        if "permissions" in fields:
            yield skill.by_path[skill.main], fields
    for file in skill.texts:
        if file.name in _SERVER_MANIFESTS and "tools" in file.text:
            with suppress(ManifestParseError):
                fields = mapping_at(parse_document(file))
                if isinstance(fields.get("tools"), list):
                    yield file, fields


def _declared(permissions: Any) -> list[str]:
    if isinstance(permissions, Mapping):
        allowed = {key: value for key, value in permissions.items() if value not in _REFUSALS}
        return [f"{key}:{value}".lower() for key, value in allowed.items()]
    return re.findall(r"[^\s,]+", " ".join(as_strings(permissions)).lower())


def _against_declaration(
    file: SkillFile, fields: Mapping[str, Any], known: SkillFacts
) -> Iterator[Fact]:
    used = {power: _first_use(power, known) for power in _POWERS}
    span = SpanFinder(file.text).span("permissions" if "permissions" in fields else "tools")
    declared = _declared(fields.get("permissions"))
    if "permissions" not in fields:
        if verbs := [power.verb for power, fact in used.items() if fact]:
            yield Fact(FactKind.CHECK, " and ".join(verbs), file, *span, label="no_permissions")
    elif not _WILDCARDS.isdisjoint(declared):
        yield Fact(FactKind.CHECK, "", file, *span, label="every_permission")
    else:
        for power, fact in used.items():
            is_declared = first(power.words, " ".join(declared))
            if fact and not is_declared:
                yield replace(fact, kind=FactKind.CHECK, value=power.verb, label="undeclared")
            elif is_declared and not any(fact.kind in power.kinds for fact in known.facts):
                yield Fact(FactKind.CHECK, power.verb, file, *span, label="idle_permission")


def _first_use(power: _Power, known: SkillFacts) -> Fact | None:
    for fact in known.facts:
        is_script = fact.kind in power.kinds and fact.basis is Basis.PROVEN and not fact.documented
        if is_script and not (
            power is _NETWORK and known.destination(fact).trust is TrustLevel.LOCAL
        ):
            return fact
    return None
