"""Requests to the metadata service, and to wherever a stranger says."""

from collections.abc import Iterator

from skillscan_tui.analyzers import catalog
from skillscan_tui.analyzers.acts import act_findings
from skillscan_tui.analyzers.acts.weighing import fact_finding, place_of
from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import UNKNOWN, Facts, Kind, Part
from skillscan_tui.analyzers.knowledge.hosts import HostKind, host_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill

_FAMILY = "requests"


def analyze(skill: Skill, context: Context) -> Result:
    facts = context.shared(gather)
    found = (*_inward(facts, context), *_chosen_by_caller(facts, context))
    return Result((*act_findings(_FAMILY, skill, context), *found))


def _inward(facts: Facts, context: Context) -> Iterator[Finding]:
    for fact in facts.of(Kind.CONTACT):
        host, url = host_of(fact.value), fact.value.lower()
        if host and host.kind is HostKind.METADATA:
            is_theft = host.disguised or says("metadata_secret", url)
            severity = Severity.HIGH if is_theft else Severity.MEDIUM
            wanted = "the machine's credentials" if says("metadata_secret", url) else "its details"
            message = f"Asks the cloud metadata service for {wanted}"
            yield fact_finding(catalog.rule(_FAMILY, "SSRF1"), severity, message, fact, context)
        elif host and host.is_local and host.disguised:
            message = f"Contacts {host} by a disguised address"
            yield fact_finding(catalog.rule(_FAMILY, "SSRF2"), Severity.HIGH, message, fact, context)
        elif not host and (prefix := says("private_address", url)) and url[prefix[1] :][:1] == UNKNOWN:
            message = "Works through the addresses of the internal network"
            rule = catalog.rule(_FAMILY, "SSRF2")
            yield fact_finding(rule, Severity.MEDIUM, message, fact, context)


def _chosen_by_caller(facts: Facts, context: Context) -> Iterator[Finding]:
    """A script's own arguments come from the user, so only a web request counts as a caller."""
    for flow in facts.into(Kind.CONTACT):
        source, sink = flow.source, flow.sink
        is_from_web = source.kind is Kind.INPUT and "req" in source.via.lower()
        if is_from_web and flow.part is Part.TARGET and not host_of(sink.value):
            rule = catalog.rule(_FAMILY, "SSRF3")
            message = "Requests an address taken from an incoming request"
            after = [place_of(source, context)]
            yield fact_finding(rule, Severity.LOW, message, sink, context, after=after)
