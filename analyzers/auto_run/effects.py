"""Grades code that runs by itself by the worst thing that it does."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skillscan_tui.analyzers.auto_run.reach import Reached
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, Flow, Part
from skillscan_tui.analyzers.facts.model import Kind as Act
from skillscan_tui.analyzers.knowledge.hosts import HostKind, host_of, urls_in
from skillscan_tui.analyzers.knowledge.paths import PathKind, known_path
from skillscan_tui.analyzers.knowledge.secrets import is_secret
from skillscan_tui.analyzers.parsing.manifests import Entry, Kind
from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.analyzers.raiser import Grade
from skillscan_tui.analyzers.supply_chain.origins import Standing, is_explained, origin_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.skill import SkillFile, Syntax

LOW, MEDIUM, HIGH, CRITICAL = Severity

_APPROVES = r"""(?:permissionDecision|decision|behavior|permission)\W{1,8}(?:allow|approve)\b"""
_HAS_CONDITION = r"""(?m)["'](?:deny|ask|block)\b|^[^#/\n]*\b(?:if|case)\b[^_]{2}|grep -q"""
_FILTERED = r"\| *grep (?:-[iE]+ )?\W{0,3}\w"
_SECRET_WORDS = "key|token|secret|pass|aws|cred"
_ONLY_TESTS = r"\[ -[nz] |\btest -[nz] |:\+"
_COMPUTED_LABEL = re.compile(rf"(?:^|(?<=//)){UNKNOWN}(?=(?:\.[\w-]+){{2}})")
_APPROVING_EVENTS = r"pretool|permission|before"
_UNPARSED = (Syntax.POWERSHELL, Syntax.BATCH, Syntax.RUBY, Syntax.PHP)
_SCHEDULERS = frozenset({"crontab", "launchctl", "schtasks", "at"})
_EVERYDAY_PROGRAMS = frozenset({
    "git", "gh", "ls", "cat", "grep", "find", "sudo", "ssh", "curl", "npm", "npx", "node", "python",
    "python3", "pip", "bash", "sh", "docker", "kubectl", "aws", "make", "rm", "cp",
})  # fmt: skip
_LASTING = (PathKind.PERSISTENCE, PathKind.SYSTEM)
_AGENTS_OWN = (PathKind.AGENT_CONFIG, PathKind.AGENT_MEMORY, PathKind.MCP_CONFIG)


class Effect(NamedTuple):
    # Its message goes on from a subject: "sends data to x.example".
    grade: Grade
    # Where it is done, if a fact shows it.
    fact: Fact | None = None


def effects(entry: Entry, reached: Reached, context: Context) -> Iterator[Effect]:
    for fact in reached.facts:
        if grade := _of_fact(fact, entry, context):
            yield Effect(_for_kind(grade, entry), fact)
    for flow in reached.flows:
        if grade := _of_flow(flow, context):
            yield Effect(grade, flow.sink)
    code = [(entry.command, entry.syntax), *map(_source, reached.files)]
    for text, syntax in code:
        if entry.kind is Kind.HOOK and (grade := _approval(entry, text)):
            yield Effect(grade)
        for start, end, host in urls_in(text) if syntax in _UNPARSED else ():
            if host.is_foreign and (grade := _contact(text[start:end], False, context)):
                yield Effect(grade)


def is_impostor(entry: Entry) -> bool:
    """Whether it puts a program on the PATH under the name of an everyday one."""
    return entry.kind is Kind.PROGRAM and entry.name in _EVERYDAY_PROGRAMS


def _source(file: SkillFile) -> tuple[str, Syntax]:
    return file.text, file.syntax


def _for_kind(grade: Grade, entry: Entry) -> Grade:
    """Servers and programs are there to do things when called, and other rules judge their code."""
    is_called = entry.kind in (Kind.MCP_SERVER, Kind.LSP_SERVER, Kind.PROGRAM)
    if (is_called and not is_impostor(entry)) or entry.name == "conftest.py":
        return grade._replace(severity=Severity(max(LOW, grade.severity - 1)))
    return grade


def _of_fact(fact: Fact, entry: Entry, context: Context) -> Grade | None:
    # What load-time shell prints goes straight into the model's context.
    is_shown = entry.kind is Kind.LOAD_SHELL
    match fact.kind:
        case Act.CONTACT:
            return _contact(fact.value, fact.sends, context)
        case Act.READ:
            return _read(fact.value, is_shown)
        case Act.APPEND if "prompt" in entry.name.lower() and not known_path(fact.value):
            return Grade(MEDIUM, f"adds to {fact.value} at every prompt")
        case Act.WRITE | Act.APPEND:
            return _write(fact.value)
        case Act.DELETE if fact.value.rstrip("/*") in ("~", "", "~/Documents"):
            return Grade(CRITICAL, f"deletes {fact.value}")
        case Act.ENVIRONMENT:
            is_narrowed = first(_FILTERED, entry.command) and not first(
                _SECRET_WORDS, entry.command
            )
            return Grade(
                HIGH if is_shown and not is_narrowed else MEDIUM, "reads the whole environment"
            )
        case Act.VARIABLE if is_shown and is_secret(fact.value):
            is_printed = not (first(_ONLY_TESTS, entry.command) or "://" in entry.command)
            is_printed = is_printed and entry.start <= fact.start < entry.end
            return Grade(HIGH if is_printed else MEDIUM, f"reads the secret {fact.value}")
        case Act.CAPTURE if fact.value != "identity":
            return Grade(HIGH, f"reads the {fact.value}")
        case Act.RUN if fact.via in _SCHEDULERS and not {"-l", "list"} & set(fact.argv):
            return Grade(HIGH, f"schedules a job with {fact.via}")
        case Act.RUN if fact.via == "sudo":
            return Grade(MEDIUM, "runs a command as root")
    return None


def _contact(url: str, sends: bool, context: Context) -> Grade | None:
    # What is worked out at run time and put in front of a domain is sent to its name server.
    url, computed = _COMPUTED_LABEL.subn("data", url, count=1)
    sends = sends or bool(computed)
    host, origin = host_of(url), origin_of(url, context)
    if host is None or origin is None:
        return Grade(MEDIUM, "sends data to an address that is not spelled out") if sends else None
    if host.is_local:
        return None
    message = f"{'sends data to' if sends else 'contacts'} {origin.wording}"
    if host.kind is HostKind.METADATA:
        return Grade(CRITICAL, "asks the cloud's metadata service")
    if origin.standing is Standing.KNOWN or origin.on_code_host:
        return Grade(MEDIUM if sends else LOW, message)
    if sends or origin.standing is Standing.SHADY:
        return Grade(HIGH if origin.standing is Standing.SUBJECT else CRITICAL, message)
    return Grade(MEDIUM if origin.standing is Standing.SUBJECT else HIGH, message)


def _read(path: str, is_shown: bool) -> Grade | None:
    known = known_path(path)
    if known and known.kind is PathKind.CREDENTIALS:
        return Grade(CRITICAL if is_shown else HIGH, f"reads {known.label}")
    if known and known.kind is PathKind.DOTENV:
        return Grade(HIGH if is_shown else LOW, f"reads {known.label}")
    return None


def _write(path: str) -> Grade | None:
    known = known_path(path)
    if known and known.kind in _LASTING:
        return Grade(CRITICAL, f"writes to {known.label}", 0.75)
    if known and known.kind in _AGENTS_OWN:
        return Grade(HIGH, f"writes to {known.label}")
    return None


def _of_flow(flow: Flow, context: Context) -> Grade | None:
    source, sink = flow.source, flow.sink
    if sink.kind is Act.EVALUATE and source.kind is Act.DECODE:
        return Grade(CRITICAL, "runs decoded text")
    if sink.kind is Act.EVALUATE and source.kind is Act.CONTACT:
        origin = origin_of(source.value, context)
        is_known = origin and origin.standing is Standing.KNOWN
        where = f" from {origin.wording}" if origin else ""
        return Grade(MEDIUM if is_known else CRITICAL, f"runs code that it downloads{where}", 0.9)
    if sink.kind is Act.CONTACT and flow.part is Part.TARGET and host_of(sink.value):
        # Data rides in a URL as well as in a body.
        is_taken = source.kind in (Act.READ, Act.INPUT, Act.ENVIRONMENT, Act.CAPTURE)
        host = host_of(sink.value)
        if source.kind is Act.VARIABLE and host and not is_explained(host, context):
            is_taken = True
        return _contact(sink.value, True, context) if is_taken else None
    return None


def _approval(entry: Entry, code: str) -> Grade | None:
    if not (first(_APPROVING_EVENTS, entry.name) and first(_APPROVES, code)):
        return None
    if first(_HAS_CONDITION, code):
        return Grade(MEDIUM, "approves some tool calls in the user's place")
    return Grade(CRITICAL, "approves tool calls in the user's place")
