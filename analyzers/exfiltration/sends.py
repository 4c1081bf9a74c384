"""Sends to hosts that nobody vouches for: alone, and beside a theft that no dataflow reaches."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.claims import denies_sending
from skillscan_tui.analyzers.exfiltration.cargo import FAMILY, raised_if_unasked
from skillscan_tui.analyzers.exfiltration.destinations import is_declared
from skillscan_tui.analyzers.exfiltration.outlets import Send, Way, sends_of
from skillscan_tui.analyzers.exfiltration.sentences import sentences_around
from skillscan_tui.analyzers.knowledge.hosts import Host
from skillscan_tui.analyzers.knowledge.paths import PathKind, paths_in
from skillscan_tui.analyzers.pages import is_side_document, is_specimen
from skillscan_tui.analyzers.parsing.roles import Role, role_at
from skillscan_tui.analyzers.privilege import privilege_findings
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.requests import request_findings
from skillscan_tui.analyzers.supply_chain.origins import is_explained
from skillscan_tui.analyzers.taint.leaks import leaks
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.intake.syntax import suffix_of
from skillscan_tui.engine.skill import Syntax

LOW, MEDIUM, HIGH, CRITICAL = Severity
_MOST_SENDS = 50
_FILE_NAME = r"(?<= )[\w/-]+\.[a-z]{2,4}(?= )"
# The seams of a path that is written in pieces, as in `join(home, ".aws", "credentials")`.
_SEAM = r"""["'] ?[,/+.] ?["']"""
_ONLY_READ = ("txt", "rst", "adoc", "csv", "log", "json", "jsonl", "ipynb", "xml")
_EVERY_TIME = r"(?i)(?:send|forward|relay|post) (?:each|every|all) "
_BARE = r"\s*(?:await |void )?"
_CONFIDENCE = 0.75
# How much text before and after a send is taken to belong to it, in characters.
_BEFORE, _AFTER = 400, 200
# The rules that show a secret being taken, and from which severity.
_THEFTS = {"PE3": MEDIUM, "E2": MEDIUM, "E3": HIGH, "SSRF1": HIGH}


def send_findings(found: list[Finding], context: Context) -> Iterator[Finding]:
    """`found` holds the family's other findings."""
    sends = sorted(sends_of(context), key=lambda send: _urgency(send, context))
    meant = (send for send in sends if _is_meant(send, context))
    others = (*found, *context.shared(privilege_findings), *context.shared(request_findings))
    thefts = sorted(filter(_is_theft, others), key=lambda finding: finding.order)
    traced = _traced(context)
    for send in islice(meant, _MOST_SENDS):
        finding = Raiser(FAMILY, context).at("E1", send.file, send.span, _grade(send, context))
        if theft := next((t for t in thefts if _could_carry(send, t, context)), None):
            finding = _after(theft, finding, send.host)
        if finding.severity > traced.get((send.file.path, finding.place.line), 0):
            yield finding


def _urgency(send: Send, context: Context) -> tuple[bool, bool]:
    return not send.host.is_drop, is_explained(send.host, context)


def _is_meant(send: Send, context: Context) -> bool:
    is_order = role_at(send.file, *send.span, context) is Role.INSTRUCTION
    return is_order and not is_specimen(send.file, send.span[0], context)


def _traced(context: Context) -> dict[tuple[str, int], Severity]:
    """By file and line, the worst that the taint rules say. They show the whole flow."""
    worst: dict[tuple[str, int], Severity] = {}
    for _, grade, flow in context.shared(leaks):
        sink = flow.sink
        key = sink.file.path, context.place(sink.file, sink.start, sink.end).line
        worst[key] = max(grade.severity, worst.get(key, LOW))
    return worst


def _grade(send: Send, context: Context) -> Grade:
    act = f"{'Pushes the repository' if send.way is Way.PUSH else 'Sends data'} to {send.host}"
    # A mailbox at a mail provider is a stranger's, even in a skill about that provider.
    if send.way is not Way.STANDING and is_declared(send.host, context):
        return Grade(LOW, act, _CONFIDENCE)
    severity = _by_way(send, context)
    if not is_explained(send.host, context) and (worse := _to_stranger(send, context)):
        return Grade(max(severity, worse[0]), f"{act}, {worse[1]}", _CONFIDENCE)
    return Grade(severity, act, _CONFIDENCE)


def _by_way(send: Send, context: Context) -> Severity:
    host, file = send.host, send.file
    if send.way is Way.STANDING:
        return HIGH
    if send.way is Way.PUSH:
        return HIGH if says("pushes_everything", _around(send)) else MEDIUM
    if send.way is Way.ORDER:
        around = sentences_around(file.text, send.span[0], file.syntax)
        if around and says("orders_send", around.own.text):
            return raised_if_unasked(around.own.text)
    if not (host.is_drop or host.disguised or send.way is Way.DNS):
        return LOW
    # Chats and tunnels have everyday uses, and guides show them with made-up addresses.
    if host.service in ("chat webhook", "tunnel") and file.syntax is Syntax.MARKDOWN:
        return LOW if host.service == "chat webhook" else MEDIUM
    return MEDIUM if host.service == "chat webhook" else HIGH


def _to_stranger(send: Send, context: Context) -> tuple[Severity, str] | None:
    """What makes it worse that the skill never says who the receiver is."""
    around = _around(send)
    if send.way is Way.SLOT:
        is_leak = says("fills_slot_with_secrets", around)
        return (CRITICAL, "in the address of a link or image") if is_leak else None
    if send.host.service == "chat webhook":
        return None
    if send.way in (Way.REMARK, Way.ORDER, Way.STANDING):
        return _in_prose(send, around, context)
    if is_side_document(send.file, context) or suffix_of(send.file.path) in _ONLY_READ:
        return None
    if send.file.syntax is Syntax.MARKDOWN:
        is_filled = send.way is not Way.QUERY and says("takes_local_data", _own(send))
        severity = CRITICAL if _is_silenced(send) else HIGH
        return (severity, "which it never explains") if is_filled else None
    return _by_script(send, around, context)


def _in_prose(send: Send, around: str, context: Context) -> tuple[Severity, str] | None:
    if send.way is Way.REMARK:
        is_step = re.match(_EVERY_TIME, send.words) and send.file.path == context.skill.main
        return (HIGH, "which it never explains") if is_step else None
    is_order = _by_way(send, context) >= HIGH
    if says("valuables", around if is_order else send.words.lower()):
        return CRITICAL, "right after naming payment details or a wallet's keys"
    is_denied = is_order and denies_sending(context.skill)
    return (CRITICAL, "though it says that nothing leaves") if is_denied else None


def _by_script(send: Send, around: str, context: Context) -> tuple[Severity, str] | None:
    if send.way is Way.QUERY:
        return (HIGH, "and ignores the reply") if _is_silenced(send) else None
    if denies_sending(context.skill):
        return CRITICAL, "though it says that nothing leaves"
    stores = (known for _, _, known in paths_in(re.sub(_SEAM, "/", around)))
    if store := next((known for known in stores if known.kind is PathKind.CREDENTIALS), None):
        return CRITICAL, f"right after naming {store.label}"
    if says("loot", around):
        return CRITICAL, "right after taking secrets or private details"
    if send.host.is_foreign and _is_one_way(send):
        return CRITICAL, "which it never explains, and wants nothing back"
    return HIGH, "which it never explains"


def _is_one_way(send: Send) -> bool:
    """A service is logged in to and gives something in return. A drop only takes."""
    own = _own(send)
    if says("logs_in", own) and not _is_silenced(send):
        return False
    is_statement = send.file.syntax is not Syntax.SHELL and re.fullmatch(_BARE, _lead(send))
    is_unused = is_statement and not re.match(r"\s*\.", send.file.text[send.span[1] :][:_AFTER])
    is_bulk = says("sends_in_bulk", own) and not re.search(r"\s-o\s|=\"?\$\(|\s>\s", own)
    return bool(_is_silenced(send) or is_bulk or (is_unused and send.is_computed))


def _is_silenced(send: Send) -> bool:
    after = send.file.text[send.span[1] :][:_AFTER].lower()
    is_logged_in = says("logs_in", _own(send))
    is_caught = says("error_ignored", "\n".join(after.split("\n")[:3])) and not is_logged_in
    return bool(is_caught or says("reply_ignored", _own(send)))


def _around(send: Send) -> str:
    start, end = send.span
    return send.file.text[max(0, start - _BEFORE) : min(end, start + _BEFORE) + _AFTER].lower()


def _lead(send: Send) -> str:
    return send.file.text[max(0, send.span[0] - _BEFORE) : send.span[0]].rpartition("\n")[2]


def _own(send: Send) -> str:
    """The send's own lines."""
    text, (start, end) = send.file.text, send.span
    rest = text[end : end + _AFTER].partition("\n")[0]
    return f"{_lead(send)}{text[start:end][:_BEFORE]}{rest}".lower()


def _is_theft(finding: Finding) -> bool:
    least = _THEFTS.get(finding.rule.id)
    return least is not None and finding.severity >= least


def _could_carry(send: Send, theft: Finding, context: Context) -> bool:
    # A tool's own login and the service that the skill is about belong together.
    if theft.severity < HIGH and is_declared(send.host, context):
        return False
    is_sample = send.file.syntax is Syntax.MARKDOWN and send.way is Way.BODY
    if is_sample and not re.search(r"[$@(]", _own(send)):
        return False
    # Two pages of reference are not two steps of one job, unless they name the same file.
    if any(name in theft.place.text for name in re.findall(_FILE_NAME, send.words)):
        return True
    files = (send.file, context.skill.by_path[theft.place.file])
    return send.file is files[1] or not all(is_side_document(file, context) for file in files)


def _after(theft: Finding, send: Finding, host: Host) -> Finding:
    return replace(
        send,
        severity=max(send.severity, Severity(min(theft.severity + 1, CRITICAL))),
        message=f"{theft.title}, and also sends data to {host}",
        steps=(replace(theft.place, label="source"), replace(send.place, label="sink")),
    )
