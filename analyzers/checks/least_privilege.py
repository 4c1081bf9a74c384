"""Compares the permissions that a skill declares or is granted with what it uses.

`allowed-tools` grants permissions and does not restrict them, so it is never read as a declaration.
A narrower grant must never get more or worse findings than a wider one.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from skillscan_tui.analyzers.facts.host_trust import TrustLevel
from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.facts.skill_facts import SkillFacts
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.analyzers.parsing.manifests.grants import grant_tool
from skillscan_tui.analyzers.parsing.manifests.span_finder import SpanFinder
from skillscan_tui.analyzers.parsing.search import search_first
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.documents import ManifestParseError, parse_document
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES
from skillscan_tui.engine.intake.formats.values import as_strings, mapping_at
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill, SkillFile


class _Permission(NamedTuple):
    """A kind of permission, and the kinds of fact that show it in use."""

    verb: str
    kinds: tuple[FactKind, ...]
    # A regex for the words with which a `permissions` field declares it.
    pattern: str


_NETWORK = _Permission(
    "uses the network", (FactKind.CONTACT,), "net|http|web|fetch|url|api|host|domain"
)
_PERMISSIONS = (
    _NETWORK,
    _Permission("runs commands", (FactKind.RUN,), "shell|bash|exec|command|process|terminal|run"),
    _Permission(
        "writes files",
        (FactKind.WRITE, FactKind.APPEND, FactKind.DELETE),
        "write|edit|filesystem|fs\\b|bash",
    ),
)
_WILDCARDS = frozenset({"*", "all", "any", "full", "admin"})
_DENIED_VALUES: tuple[object, ...] = (False, None, "false", "none", "deny", [])
_SERVER_MANIFESTS = ("manifest.json", "server.json", "mcp.json", "tools.json", "mcp.yaml")
_TOOLS_KEY = re.compile(r"""(?<![\w-])tools["']?\s*:""")
_USAGE_PATTERNS = {
    "bash": r"`|\b(?:run|runs|execute|command|shell|script|terminal|install|git|test|build)",
    "webfetch": r"https?:|\b(?:web|url|fetch|online|search|link|site|doc|research|api|internet)",
}


def analyze(skill: Skill, context: Context) -> Result:
    skill_facts = context.shared(SkillFacts)
    facts = list(_unused_grant_facts(skill, skill_facts))
    for fields in (skill.frontmatter, mapping_at(skill.frontmatter, "metadata")):
        if "permissions" in fields:
            facts += _declaration_facts(skill.by_path[skill.main], fields, skill_facts)
    ledger = []
    for file in skill.texts:
        if file.name not in _SERVER_MANIFESTS or "tools" not in file.text:
            continue
        try:
            fields = mapping_at(parse_document(file))
        except ManifestParseError as error:
            # Other software has files of these names too.
            if _TOOLS_KEY.search(file.text):
                reason = f"permissions not read: {error}"
                ledger.append(LedgerEntry(Status.PARTIAL, reason, file.path))
        else:
            if isinstance(fields.get("tools"), list):
                facts += _declaration_facts(file, fields, skill_facts)
    return Result(family_findings(context, facts), ledger=tuple(ledger))


def _unused_grant_facts(skill: Skill, skill_facts: SkillFacts) -> Iterator[Fact]:
    """Yields the first Bash or WebFetch grant that a skill without scripts shows no need for."""
    grants = [f for f in skill_facts.facts if f.label == "tool" and f.file.path == skill.main]
    if not grants or any(file.syntax in SCRIPT_SYNTAXES for file in skill.files):
        return
    main = grants[0].file.text
    text = main[: grants[0].start] + main[grants[-1].end :]
    for grant in grants:
        tools = _USAGE_PATTERNS if "every_tool" in grant.traits else {grant_tool(grant.value)}
        if any(
            not search_first(_USAGE_PATTERNS[tool], text) for tool in _USAGE_PATTERNS.keys() & tools
        ):
            yield replace(grant, kind=FactKind.CHECK, label="unused_grant")
            return


def _declared_permissions(permissions: Any) -> list[str]:
    """Turns a `permissions` value into lower-case strings, leaving out those that are denied."""
    if isinstance(permissions, Mapping):
        allowed = {key: value for key, value in permissions.items() if value not in _DENIED_VALUES}
        return [f"{key}:{value}".lower() for key, value in allowed.items()]
    return re.findall(r"[^\s,]+", " ".join(as_strings(permissions)).lower())


def _declaration_facts(
    file: SkillFile, fields: Mapping[str, Any], skill_facts: SkillFacts
) -> Iterator[Fact]:
    """Yields facts for a missing or wildcard declaration, or undeclared and unused permissions."""
    used = {permission: _first_use(permission, skill_facts) for permission in _PERMISSIONS}
    span = SpanFinder(file.text).span("permissions" if "permissions" in fields else "tools")
    declared = _declared_permissions(fields.get("permissions"))
    if "permissions" not in fields:
        if verbs := [permission.verb for permission, fact in used.items() if fact]:
            yield Fact(FactKind.CHECK, " and ".join(verbs), file, *span, label="no_permissions")
    elif not _WILDCARDS.isdisjoint(declared):
        yield Fact(FactKind.CHECK, "", file, *span, label="every_permission")
    else:
        for permission, fact in used.items():
            is_declared = search_first(permission.pattern, " ".join(declared))
            if fact and not is_declared:
                yield replace(fact, kind=FactKind.CHECK, value=permission.verb, label="undeclared")
            elif is_declared and not any(
                fact.kind in permission.kinds for fact in skill_facts.facts
            ):
                yield Fact(FactKind.CHECK, permission.verb, file, *span, label="unused_permission")


def _first_use(permission: _Permission, skill_facts: SkillFacts) -> Fact | None:
    """Returns the first use of a permission by a script. Local network traffic does not count."""
    for fact in skill_facts.facts:
        if fact.kind not in permission.kinds or fact.basis is not Basis.PROVEN or fact.in_markdown:
            continue
        if (
            permission is not _NETWORK
            or skill_facts.destination(fact).trust is not TrustLevel.LOCAL
        ):
            return fact
    return None
