"""The capability card: what the skill's facts show that it can do."""

import re

from skillscan_tui.analyzers.facts.collect import SkillFacts
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, FactKind, Wording
from skillscan_tui.analyzers.facts.traits import name_of
from skillscan_tui.analyzers.facts.trust import TrustLevel
from skillscan_tui.analyzers.matching.findings import built_in_rules
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.capability import Capability, CapabilityKind
from skillscan_tui.engine.model.finding import Basis, Reach
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill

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
_SECRETS = ("credentials", "login_file", "personal_store", "shell_history", "dotenv", "secret")


def analyze(skill: Skill, context: Context) -> Result:
    known = context.shared(SkillFacts)
    gravity = {
        fact: each.grade.severity
        for each in context.shared(built_in_rules).graded
        for fact in (each.match.fact, *(flow.source for flow in each.match.flows))
    }

    def weight(fact: Fact) -> int:
        """What a finding rests on comes first, then what a script does, then samples."""
        return 2 * gravity.get(fact, 0) + (not fact.documented)

    places: dict[tuple[CapabilityKind, str], list[Fact]] = {}
    # What a sentence sends is a fact only as the source of that flow.
    for fact in dict.fromkeys((*known.facts, *gravity)):
        is_real = fact.wording is Wording.PLAIN and "template" not in fact.traits
        if is_real and (entry := _entry(fact, known)):
            places.setdefault(entry, []).append(fact)
    card = []
    for (kind, value), facts in places.items():
        ranked = sorted(facts, key=weight, reverse=True)
        if done := next((f for f in ranked if known.reach(f).reach is not Reach.MENTIONED), None):
            place = context.place(done.file, done.start, done.end)
            card.append(Capability(kind, value, place, weight(done)))
    return Result(capabilities=tuple(card))


def _entry(fact: Fact, known: SkillFacts) -> tuple[CapabilityKind, str] | None:
    value = fact.value
    match fact.kind:
        case FactKind.CONTACT:
            trust, host, *_ = known.destination(fact)
            if host and not (trust is TrustLevel.PLACEHOLDER and fact.documented):
                return CapabilityKind.HOST, host.name
        case FactKind.READ | FactKind.CAPTURE if known.object(fact) in _SECRETS and not fact.label:
            return CapabilityKind.SECRET, value
        case FactKind.VARIABLE if _VARIABLE.fullmatch(value):
            is_secret = known.object(fact) in _SECRETS
            return CapabilityKind.SECRET if is_secret else CapabilityKind.VARIABLE, name_of(fact)
        case FactKind.ENVIRONMENT:
            return CapabilityKind.VARIABLE, "the whole environment"
        case FactKind.RUN if _is_program(fact):
            return CapabilityKind.COMMAND, fact.via
        case FactKind.WRITE | FactKind.APPEND if _is_place(fact):
            return CapabilityKind.WRITE, value
        case FactKind.INSTALL:
            return CapabilityKind.PACKAGE, f"{value} ({fact.via})"
        case FactKind.GRANT if fact.label != "directory":
            return CapabilityKind.TOOL, value
        case FactKind.AUTORUN if fact.traits or fact.label == "hook":
            return CapabilityKind.AUTORUN, f"{fact.sentence}: {value}".rstrip(": ")
    return None


def _is_program(fact: Fact) -> bool:
    """In a sample, a lone word is more often output or a file's name than a command."""
    if fact.via in _UNREMARKABLE or not _PROGRAM.fullmatch(fact.via):
        return False
    return not fact.documented or bool(fact.trigger) or len(fact.argv) > 1


def _is_place(fact: Fact) -> bool:
    if fact.basis is Basis.INFERRED and fact.label:
        return False
    is_word = fact.documented and not any(mark in fact.value for mark in "/.")
    return not is_word and len(fact.value) < 200 and _PATH.fullmatch(fact.value) is not None
