"""Turns facts and flows into findings."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, Flow, Step
from skillscan_tui.analyzers.knowledge.hosts import Host, host_of
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.finding import Finding, Place

Graded = tuple[str, Grade, Flow]

_STAND_IN = "zzgapzz"


def destination(contact: Fact) -> Host | None:
    """The host, if the code fixes its domain. The labels before that may be data."""
    host = host_of(contact.value.replace(UNKNOWN, _STAND_IN))
    if host is None or _STAND_IN not in host.name:
        return host
    if _STAND_IN in host.domain:
        return host_of(contact.value.removesuffix(UNKNOWN))
    return replace(host, name=host.name.rpartition(_STAND_IN)[2].partition(".")[2])


def of_flows(raiser: Raiser, graded: Iterable[Graded]) -> list[Finding]:
    """One finding at each sink, for the worst flow into it."""
    worst: dict[tuple[str, int], Graded] = {}
    ends: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
    for id, grade, flow in graded:
        key = (flow.sink.file.path, flow.sink.start)
        ends[key] |= {flow.source.value, flow.sink.value}
        if key not in worst or _weight(grade) > _weight(worst[key][1]):
            worst[key] = (id, grade, flow)
    return [
        replace(
            raiser.of_fact(id, grade, flow.sink, _steps(raiser, flow)), particulars=(*ends[key],)
        )
        for key, (id, grade, flow) in worst.items()
    ]


def _weight(grade: Grade) -> tuple[int, float]:
    return grade.severity, grade.confidence


def _steps(raiser: Raiser, flow: Flow) -> tuple[Place, ...]:
    def place(at: Fact | Step, label: str = "") -> Place:
        return raiser.context.place(at.file, at.start, at.end, label)

    source, sink = place(flow.source, "source"), place(flow.sink, "sink")
    between = {(step.file, step.line): step for step in map(place, flow.steps)}
    for end in (source, sink):
        between.pop((end.file, end.line), None)
    return (source, *between.values(), sink)
