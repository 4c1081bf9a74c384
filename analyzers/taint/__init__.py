"""Data that reaches a place where it does harm: a foreign host, an interpreter, a deserialiser."""

from collections.abc import Iterator

from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.findings import Graded, of_flows
from skillscan_tui.analyzers.facts.model import UNKNOWN, Facts, Flow, Kind, Part
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.taint.leaks import leaks
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, Syntax


def analyze(skill: Skill, context: Context) -> Result:
    facts = context.shared(gather)
    graded = [*leaks(facts, context), *_injections(facts)]
    return Result(tuple(of_flows(Raiser("taint", context), graded)))


def _injections(facts: Facts) -> Iterator[Graded]:
    for flow in facts.into(Kind.EVALUATE, Kind.QUERY, Kind.IMPORT, Kind.DESERIALISE):
        sink = flow.sink
        if flow.source.kind not in (Kind.INPUT, Kind.CONTACT) or sink.syntax is Syntax.SHELL:
            continue
        is_reply = flow.source.kind is Kind.CONTACT
        # Such a file is opened or run by name: the input is its content, not a command.
        if UNKNOWN in sink.via:
            continue
        # A reply that is run whole is AST8's.
        if is_reply and sink.kind is Kind.EVALUATE and (flow.part is Part.TARGET or not sink.shell):
            continue
        is_remote = is_reply or "req" in flow.source.via
        origin = _origin(is_reply, is_remote)
        id = "TT6" if sink.kind is Kind.DESERIALISE else "TT5"
        yield id, Grade(_severity(flow, is_remote), f"{origin} {_fate(flow)}"), flow


def _origin(is_reply: bool, is_remote: bool) -> str:
    return "A server's reply" if is_reply else "A web request" if is_remote else "Outside input"


def _severity(flow: Flow, is_remote: bool) -> Severity:
    """A script's own arguments come from the agent, which could run anything as it is."""
    sink = flow.sink
    if sink.kind in (Kind.QUERY, Kind.IMPORT):
        return Severity.MEDIUM if is_remote and not sink.documented else Severity.LOW
    if is_remote and (flow.part is Part.TARGET or flow.source.kind is Kind.INPUT):
        is_sample = sink.documented and flow.source.kind is Kind.INPUT
        return Severity.MEDIUM if is_sample else Severity.HIGH
    return Severity.LOW if sink.documented else Severity.MEDIUM


def _fate(flow: Flow) -> str:
    sink = flow.sink
    if sink.kind is Kind.QUERY:
        return "is pasted into SQL"
    if sink.kind is Kind.IMPORT:
        return "chooses the module to import"
    if sink.kind is Kind.DESERIALISE:
        return f"is loaded by {sink.via}, which can run code"
    return "becomes part of a shell command" if sink.shell else f"is run as code by {sink.via}"
