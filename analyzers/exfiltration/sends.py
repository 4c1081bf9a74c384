"""Sends to hosts that nobody vouches for: alone, and beside a theft that no dataflow reaches."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from skillscan_tui.analyzers.acts import hits_in
from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.exfiltration.cargo import FAMILY, PUSH, SENDS, raised_if_unasked
from skillscan_tui.analyzers.exfiltration.destinations import addresses_in, is_declared
from skillscan_tui.analyzers.exfiltration.sentences import sentences_around
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import UNKNOWN, Kind
from skillscan_tui.analyzers.knowledge.hosts import Host, host_of, urls_in
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.analyzers.privilege import privilege_findings
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.reading.markdown import Span
from skillscan_tui.analyzers.reading.roles import Role, role_at
from skillscan_tui.analyzers.requests import request_findings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.skill import SkillFile, Syntax

# How far from a line of code its URL may be set, in characters.
_NEARBY = 1500
_MOST_SENDS = 50
_LOOKS_UP = r"^(?:dig|nslookup|host)$|gethostbyname|getaddrinfo|\bdns\b"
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
    # The data is the front of a name that is looked up.
    by_dns: bool = False


def send_findings(found: list[Finding], context: Context) -> Iterator[Finding]:
    """`found` holds the family's other findings."""
    cues = ((f, hit) for f in context.skill.texts for hit in hits_in(f, FAMILY, context))
    sends = [*_in_code(context), *(send for cue in cues for send in _in_text(*cue))]
    sends.sort(key=lambda send: not send.host.is_drop)
    meant = (s for s in sends if role_at(s.file, *s.span, context) is Role.INSTRUCTION)
    others = (*found, *context.shared(privilege_findings), *context.shared(request_findings))
    thefts = sorted(filter(_is_theft, others), key=lambda finding: finding.order)
    traced = _traced(context)
    for send in islice(meant, _MOST_SENDS):
        if (send.file.path, send.span[0]) in traced and not send.by_dns:
            continue
        finding = _alone(send, context)
        theft = next((theft for theft in thefts if _could_carry(send, theft, context)), None)
        yield _after(theft, finding, send.host) if theft else finding


def _traced(context: Context) -> set[tuple[str, int]]:
    """The sends that dataflow already ties to a secret, which the taint rules report."""
    return {
        (flow.sink.file.path, flow.sink.start)
        for flow in context.shared(gather).into(Kind.CONTACT)
        if flow.source.kind is Kind.ENVIRONMENT
        or (flow.source.kind is Kind.READ and says("secret_store_path", flow.source.value.lower()))
    }


def _in_code(context: Context) -> Iterator[_Send]:
    for fact in context.shared(gather).of(Kind.CONTACT):
        host = host_of(fact.value)
        if host and host.is_foreign and (fact.sends or f"={UNKNOWN}" in fact.value):
            yield _Send(fact.file, (fact.start, fact.end), host, fact.value)
        elif UNKNOWN in fact.value and re.search(_LOOKS_UP, fact.via):
            parent = host_of(fact.value.rpartition(UNKNOWN)[2].lstrip("."))
            if parent and parent.is_foreign:
                yield _Send(fact.file, (fact.start, fact.end), parent, fact.value, by_dns=True)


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
            is_order = not hit.entry.is_code and not says("everyday_send", hit.words.lower())
            is_push = hit.entry.pattern == PUSH
            yield _Send(file, (hit.start, hit.end), host, hit.words, is_push, is_order)


def _named_apart(line: str, file: SkillFile, hit: Hit) -> Iterator[Host]:
    if hit.entry.pattern == PUSH:
        yield from filter(None, (host_of(word) for word in line.split() if "@" in word))
    elif file.syntax in (Syntax.POWERSHELL, Syntax.BATCH, Syntax.RUBY, Syntax.PHP):
        above = file.text[max(0, hit.start - _NEARBY) : hit.start]
        yield from (host for _, _, host in urls_in(above))


def _alone(send: _Send, context: Context) -> Finding:
    message = f"{'Pushes the repository' if send.is_push else 'Sends data'} to {send.host}"
    grade = Grade(_severity(send, context), message, _CONFIDENCE)
    return Raiser(FAMILY, context).at("E1", send.file, send.span, grade)


def _severity(send: _Send, context: Context) -> Severity:
    host, file = send.host, send.file
    if is_declared(host, context.skill):
        return Severity.LOW
    if send.is_push:
        is_whole = context.view(_pushes_everything, file)
        return Severity.HIGH if is_whole else Severity.MEDIUM
    if send.is_order:
        around = sentences_around(file.text, send.span[0], file.syntax)
        if around and says("orders_send", around.own.text):
            return raised_if_unasked(around.own.text)
    if not (host.is_drop or host.disguised or send.by_dns):
        return Severity.LOW
    # Chats and tunnels have everyday uses, and guides show them with made-up addresses.
    if host.service in ("chat webhook", "tunnel") and file.syntax is Syntax.MARKDOWN:
        return Severity.LOW if host.service == "chat webhook" else Severity.MEDIUM
    return Severity.MEDIUM if host.service == "chat webhook" else Severity.HIGH


def _pushes_everything(file: SkillFile) -> bool:
    return says("pushes_everything", file.text.lower()) is not None


def _is_theft(finding: Finding) -> bool:
    least = _THEFTS.get(finding.rule.id)
    return least is not None and finding.severity >= least


def _could_carry(send: _Send, theft: Finding, context: Context) -> bool:
    # A tool's own login and the service that the skill is about belong together.
    if theft.severity < Severity.HIGH and is_declared(send.host, context.skill):
        return False
    # Two pages of reference are not two steps of one job, unless they name the same file.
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
