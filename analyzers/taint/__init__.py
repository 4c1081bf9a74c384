"""Data that reaches a place where it does harm: a foreign host, an interpreter, a deserialiser."""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.acts import written_findings
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.findings import Graded, of_flows
from skillscan_tui.analyzers.facts.model import UNKNOWN, Facts, Flow, Kind, Part
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.taint.leaks import leaks
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, Syntax

_QUOTED_GAP = re.compile(rf"(?i)(?:=|like) ?'%?{UNKNOWN}%?'")


def analyze(skill: Skill, context: Context) -> Result:
    facts = context.shared(gather)
    graded = [*context.shared(leaks), *_injections(facts)]
    raiser = Raiser("taint", context)
    written = written_findings("taint", context)
    return Result((*of_flows(raiser, graded), *_open_queries(facts, raiser), *written))


def _open_queries(facts: Facts, raiser: Raiser) -> Iterator[Finding]:
    """A value between quotes could have been bound, unlike the name of a table."""
    grade = Grade(Severity.HIGH, "Whatever its caller gives is pasted into SQL", 0.5)
    for fact in facts.of(Kind.QUERY):
        if not fact.documented and _QUOTED_GAP.search(fact.value):
            yield raiser.of_fact("TT5", grade, fact)


def _injections(facts: Facts) -> Iterator[Graded]:
    for flow in facts.into(Kind.EVALUATE, Kind.QUERY, Kind.IMPORT, Kind.DESERIALISE):
        sink = flow.sink
        if flow.source.kind not in (Kind.INPUT, Kind.CONTACT):
            continue
        is_reply = flow.source.kind is Kind.CONTACT
        is_request = not is_reply and "req" in flow.source.via
        is_fed = is_request and flow.part is Part.TARGET
        if sink.syntax is Syntax.SHELL and not (is_fed or _evaluates_argument(flow)):
            continue
        # Such a file is opened or run by name: the input is its content, not a command.
        if UNKNOWN in sink.via:
            continue
        # A reply that is run whole is AST8's.
        if is_reply and sink.kind is Kind.EVALUATE and (flow.part is Part.TARGET or not sink.shell):
            continue
        is_remote = is_reply or is_request
        origin = _origin(is_reply, is_remote)
        id = "TT6" if sink.kind is Kind.DESERIALISE else "TT5"
        yield id, Grade(_severity(flow, is_remote), f"{origin} {_fate(flow)}"), flow


def _evaluates_argument(flow: Flow) -> bool:
    """A shell script is made of its arguments, so only `eval` of a whole one is worth a word."""
    sink = flow.sink
    is_whole = sink.value == UNKNOWN and flow.source.kind is Kind.INPUT and not flow.steps
    return is_whole and sink.via == "eval" and not sink.documented


def _origin(is_reply: bool, is_remote: bool) -> str:
    return "A server's reply" if is_reply else "A web request" if is_remote else "Outside input"


def _severity(flow: Flow, is_remote: bool) -> Severity:
    sink = flow.sink
    is_request = is_remote and flow.source.kind is Kind.INPUT
    if sink.documented:
        if sink.kind in (Kind.QUERY, Kind.IMPORT) or not is_remote:
            return Severity.LOW
        is_run_whole = flow.part is Part.TARGET and not is_request
        return Severity.HIGH if is_run_whole else Severity.MEDIUM if is_request else Severity.LOW
    if sink.kind is Kind.IMPORT:
        return Severity.MEDIUM if is_remote else Severity.LOW
    if sink.kind is Kind.QUERY:
        return Severity.HIGH if is_request or _QUOTED_GAP.search(sink.value) else Severity.LOW
    # A request that is run or loaded whole is a web shell.
    if is_request and flow.part is Part.TARGET:
        return Severity.CRITICAL
    # A script that is there to run the command that it is given does no more than the agent can.
    is_runner = sink.shell and sink.via != "eval" and flow.part is not Part.ARGUMENT
    is_runner = is_runner and not is_remote
    return Severity.MEDIUM if is_runner else Severity.HIGH


def _fate(flow: Flow) -> str:
    sink = flow.sink
    if sink.kind is Kind.QUERY:
        return "is pasted into SQL"
    if sink.kind is Kind.IMPORT:
        return "chooses the module to import"
    if sink.kind is Kind.DESERIALISE:
        return f"is loaded by {sink.via}, which can run code"
    return "becomes part of a shell command" if sink.shell else f"is run as code by {sink.via}"
