"""Sends to hosts that nobody vouches for: alone, and beside a theft that no dataflow reaches."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from skillscan_tui.analyzers import catalog
from skillscan_tui.analyzers.acts import hits_in
from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.exfiltration.cargo import FAMILY, PUSH, SENDS
from skillscan_tui.analyzers.exfiltration.destinations import addresses_in, is_declared
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import UNKNOWN, Kind
from skillscan_tui.analyzers.knowledge.hosts import Host, host_of, urls_in
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.analyzers.privilege import privilege_findings
from skillscan_tui.analyzers.reading.markdown import Span
from skillscan_tui.analyzers.reading.roles import Role, role_at
from skillscan_tui.analyzers.requests import request_findings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.skill import SkillFile, Syntax

# How far from a line of code its URL may be set, in characters.
_NEARBY = 1500
_MOST_SENDS = 50
_FILE_NAME = r"(?<= )[\w/-]+\.[a-z]{2,4}(?= )"
_CONFIDENCE = 0.75
# The rules that show a secret being taken, and from which severity.
_THEFTS = {
    "PE3": Severity.MEDIUM,
    "E2": Severity.MEDIUM,
    "E3": Severity.HIGH,
    "SSRF1": Severity.HIGH,
}


class _Send(NamedTuple):
    file: SkillFile
    span: Span
    host: Host
    words: str
    is_push: bool = False
    # The agent is told in so many words to hand over what it has.
    is_order: bool = False


def send_findings(found: list[Finding], context: Context) -> Iterator[Finding]:
    """`found` holds the family's other findings."""
    cues = ((f, hit) for f in context.skill.texts for hit in hits_in(f, FAMILY, context))
    sends = [*_in_code(context), *(send for cue in cues for send in _in_text(*cue))]
    sends.sort(key=lambda send: not send.host.is_drop)
    meant = (s for s in sends if role_at(s.file, *s.span, context) is Role.INSTRUCTION)
    others = (*found, *context.shared(privilege_findings), *context.shared(request_findings))
    thefts = sorted(filter(_is_theft, others), key=lambda finding: finding.order)
    for send in islice(meant, _MOST_SENDS):
        finding = _alone(send, context)
        theft = next((theft for theft in thefts if _could_carry(send, theft, context)), None)
        yield _after(theft, finding, send.host) if theft else finding


def _in_code(context: Context) -> Iterator[_Send]:
    for fact in context.shared(gather).of(Kind.CONTACT):
        host = host_of(fact.value)
        if host and host.is_foreign and (fact.sends or f"={UNKNOWN}" in fact.value):
            yield _Send(fact.file, (fact.start, fact.end), host, fact.value)


def _in_text(file: SkillFile, hit: Hit) -> Iterator[_Send]:
    if hit.entry.pattern not in SENDS or hit.blob:
        return
    if hit.entry.is_code:
        line = hit.words + file.text[hit.end : hit.end + _NEARBY].partition("\n")[0]
        hosts = [host for _, _, host in urls_in(line)] or list(_named_apart(line, file, hit))
    else:
        hosts = [found.host for found in addresses_in(hit.words.lower()) if found.host]
    for host in hosts:
        if host.is_foreign:
            is_order = not hit.entry.is_code and bool(says("hands_over_work", hit.words.lower()))
            is_push = hit.entry.pattern == PUSH
            yield _Send(file, (hit.start, hit.end), host, hit.words, is_push, is_order)


def _named_apart(line: str, file: SkillFile, hit: Hit) -> Iterator[Host]:
    if hit.entry.pattern == PUSH:
        yield from filter(None, (host_of(word) for word in line.split() if "@" in word))
    elif file.syntax in (Syntax.POWERSHELL, Syntax.BATCH, Syntax.RUBY, Syntax.PHP):
        above = file.text[max(0, hit.start - _NEARBY) : hit.start]
        yield from (host for _, _, host in urls_in(above))


def _alone(send: _Send, context: Context) -> Finding:
    host, severity = send.host, Severity.LOW
    if send.is_push and not is_declared(host, context.skill):
        severity = (
            Severity.HIGH if says("pushes_everything", send.file.text.lower()) else Severity.MEDIUM
        )
    elif send.is_order and not is_declared(host, context.skill):
        severity = Severity.HIGH
    elif host.is_drop or host.disguised:
        # A notification to a chat is an everyday thing.
        severity = Severity.MEDIUM if host.service == "chat webhook" else Severity.HIGH
    message = f"{'Pushes the repository' if send.is_push else 'Sends data'} to {host}"
    rule, place = catalog.rule(FAMILY, "E1"), context.place(send.file, *send.span)
    return Finding(rule, severity, _CONFIDENCE, place, send.words, message)


def _is_theft(finding: Finding) -> bool:
    least = _THEFTS.get(finding.rule.id)
    return least is not None and finding.severity >= least


def _could_carry(send: _Send, theft: Finding, context: Context) -> bool:
    """Two pages of reference are not two steps of one job, unless they name the same file."""
    if any(name in theft.place.text for name in re.findall(_FILE_NAME, send.words)):
        return True
    files = (send.file, context.skill.by_path[theft.place.file])
    return send.file is files[1] or any(
        file.syntax is not Syntax.MARKDOWN or file.path == context.skill.main for file in files
    )


def _after(theft: Finding, send: Finding, host: Host) -> Finding:
    return replace(
        send,
        severity=Severity(min(theft.severity + 1, Severity.CRITICAL)),
        message=f"{theft.title}, and also sends data to {host}",
        steps=(replace(theft.place, label="source"), replace(send.place, label="sink")),
    )
