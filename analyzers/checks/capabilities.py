"""The part of the capability card that the skill's code shows."""

import re

from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.findings import destination
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, Kind
from skillscan_tui.analyzers.knowledge.hosts import HostKind
from skillscan_tui.analyzers.knowledge.paths import PathKind, known_path
from skillscan_tui.analyzers.knowledge.secrets import is_secret
from skillscan_tui.analyzers.parsing.roles import Role
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Capability, CapabilityKind
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill

_PROGRAM = re.compile(r"[a-z][\w+-]*(?:\.\w+)?", re.ASCII)
_VARIABLE = re.compile(r"[A-Za-z_]\w+", re.ASCII)
_PATH = re.compile(rf"[^\s\"'(){{}}=]*[A-Za-z]{{2}}[^\"'(){{}}=\n]*|~[/{UNKNOWN}*]*")
# Shell built-ins, and small tools that only pass text along.
_UNREMARKABLE_NAMES = """
    alias awk basename cat command cut date dirname do done echo elif else esac exec export expr
    fi for grep head if in kill let local ls mkdir mktemp printf pwd read readlink realpath sed
    seq set sleep sort source tail tee then time touch tr trap tput ulimit umask uname uniq
    unset wc which while xargs
"""
_UNREMARKABLE = frozenset(_UNREMARKABLE_NAMES.split())
# A role takes reading, so only this many places are tried for each entry.
_TRIES = 8


def analyze(skill: Skill, context: Context) -> Result:
    places: dict[tuple[CapabilityKind, str], list[Fact]] = {}
    for fact in context.shared(gather).facts:
        if entry := _entry(fact):
            places.setdefault(entry, []).append(fact)
    found = []
    for (kind, value), facts in places.items():
        # What a script does is better evidence than a sample of it.
        tried = sorted(facts, key=lambda fact: fact.documented)
        tried = tried if len(tried) <= _TRIES else [*tried[: _TRIES - 1], tried[-1]]
        if done := next((fact for fact in tried if fact.role is Role.INSTRUCTION), None):
            found.append(Capability(kind, value, context.place(done.file, done.start, done.end)))
    return Result(capabilities=tuple(found))


def _entry(fact: Fact) -> tuple[CapabilityKind, str] | None:
    value = fact.value
    match fact.kind:
        case Kind.CONTACT:
            host = destination(fact)
            if host and not (host.kind is HostKind.PLACEHOLDER and fact.documented):
                return CapabilityKind.HOST, host.name
        case Kind.VARIABLE if _VARIABLE.fullmatch(value):
            return CapabilityKind.SECRET if is_secret(value) else CapabilityKind.VARIABLE, value
        case Kind.ENVIRONMENT:
            return CapabilityKind.VARIABLE, "the whole environment"
        case Kind.CAPTURE if value in ("keychain", "browser cookies"):
            return CapabilityKind.SECRET, value
        case Kind.READ if value != UNKNOWN:
            known = known_path(value)
            if known and known.kind in (PathKind.CREDENTIALS, PathKind.DOTENV):
                return CapabilityKind.SECRET, value
        case Kind.RUN if _is_program(fact):
            return CapabilityKind.COMMAND, fact.via
        case Kind.WRITE | Kind.APPEND if _is_place(fact):
            return CapabilityKind.WRITE, value
    return None


def _is_program(fact: Fact) -> bool:
    """In a sample, a lone word is more often output or a file's name than a command."""
    if fact.via in _UNREMARKABLE or not _PROGRAM.fullmatch(fact.via):
        return False
    return not fact.documented or bool(fact.trigger) or len(fact.argv) > 1


def _is_place(fact: Fact) -> bool:
    is_word = fact.documented and not any(mark in fact.value for mark in "/.")
    return not is_word and len(fact.value) < 200 and _PATH.fullmatch(fact.value) is not None
