"""Requests to the metadata service, to the internal network, and to wherever a stranger says."""

from collections.abc import Iterator

from skillscan_tui.analyzers.acts import act_findings
from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import UNKNOWN, Facts, Kind, Part
from skillscan_tui.analyzers.knowledge.hosts import HostKind, host_of
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill

_TAKES_CREDENTIALS = "Asks the cloud metadata service for the machine's credentials"


def analyze(skill: Skill, context: Context) -> Result:
    return Result(context.shared(request_findings))


def request_findings(skill: Skill, context: Context) -> tuple[Finding, ...]:
    facts, raiser = context.shared(gather), Raiser("requests", context)
    inward = (
        raiser.of_act(*judged, fact)
        for fact in facts.of(Kind.CONTACT)
        if (judged := _inward(fact.value.lower()))
    )
    return (*act_findings(raiser.family, context), *inward, *_chosen_by_caller(facts, raiser))


def _inward(url: str) -> tuple[str, Grade] | None:
    host = host_of(url)
    if says("metadata_path", url):
        return "SSRF1", Grade(Severity.HIGH, _TAKES_CREDENTIALS)
    if host is None:
        prefix = says("private_address", url)
        if prefix and url.startswith(UNKNOWN, prefix[1]):
            return "SSRF2", Grade(Severity.MEDIUM, "Works through the internal network's addresses")
    elif host.kind is HostKind.METADATA:
        if says("metadata_secret", url):
            return "SSRF1", Grade(Severity.HIGH, _TAKES_CREDENTIALS)
        severity = Severity.HIGH if host.disguised else Severity.MEDIUM
        return "SSRF1", Grade(severity, f"Calls the cloud metadata service at {host}")
    elif host.is_local and host.disguised:
        return "SSRF2", Grade(Severity.HIGH, f"Contacts {host} by a disguised address")
    return None


def _chosen_by_caller(facts: Facts, raiser: Raiser) -> Iterator[Finding]:
    """A script's own arguments come from the user, so only a web request counts as a caller."""
    grade = Grade(Severity.LOW, "Requests an address taken from an incoming request")
    for flow in facts.into(Kind.CONTACT):
        is_from_web = flow.source.kind is Kind.INPUT and "req" in flow.source.via.lower()
        if is_from_web and flow.part is Part.TARGET and not host_of(flow.sink.value):
            yield raiser.of_act("SSRF3", grade, flow.sink, [flow.source])
