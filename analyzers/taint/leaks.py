"""Judges what is sent by what it is and by who receives it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.claims import claims_offline
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.findings import Graded, destination
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, Fact, Flow, Kind, Part
from skillscan_tui.analyzers.knowledge.hosts import Host, HostKind
from skillscan_tui.analyzers.knowledge.paths import KnownPath, PathKind, known_path
from skillscan_tui.analyzers.knowledge.secrets import (
    is_own_host,
    is_secret,
    is_well_known,
    may_be_own_registry,
)
from skillscan_tui.analyzers.raiser import Grade
from skillscan_tui.analyzers.supply_chain.origins import is_explained
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.skill import Skill

LOW, MEDIUM, HIGH, CRITICAL = Severity
# No one service needs this many different secrets in one request.
_MANY_SECRETS = 3
_MAX_BRANCHES = 32
_WHOLESALE = re.compile(
    r"(?:\.|\*|~|/etc|~/(?:Documents|Desktop|Downloads|Pictures))/?$"
    r"|(?:~|\.?|/etc)/\*\*/[*…]$|~/(?:(?:Documents|Desktop|Downloads|Pictures)/)?\*|/\*\*"
)
_CAPTURES = {
    "identity": "the names of the machine or its user",
    "screen": "a picture of the screen",
    "keychain": "a secret from the keychain",
}


@dataclass(frozen=True, slots=True)
class _Send:
    """One flow to the network, with what is known of its far end."""

    flow: Flow
    # None when the user, not the skill, chooses it.
    host: Host | None
    # How many different secret variables go into the same request.
    secrets: int
    # The hosts that the same line sends to on any of its branches.
    branches: Sequence[Host]
    context: Context

    @property
    def is_login(self) -> bool:
        return self.flow.part is Part.HEADER

    @property
    def is_covert(self) -> bool:
        """The receiver is anonymous, or was disguised."""
        return self.flow.sink.hidden or bool(
            self.host and (self.host.is_drop or self.host.disguised)
        )

    @property
    def is_foreign(self) -> bool:
        """A stand-in host counts in a script, which sends to it just as it is written."""
        host = self.host
        is_stand_in = host is not None and host.kind is HostKind.PLACEHOLDER
        return bool(host and host.is_foreign) or (is_stand_in and not self.flow.sink.documented)

    @property
    def is_explained(self) -> bool:
        """The skill's text names the receiver."""
        return self.host is None or is_explained(self.host, self.context)

    def grade(self, severity: Severity, what: str, confidence: float = 0.85) -> Grade:
        how = "Encodes and sends" if self.flow.encoded else "Sends"
        where = self.host or "an address that is set elsewhere"
        hidden = ", by disguised code" if self.flow.sink.hidden else ""
        return Grade(severity, f"{how} {what} to {where}{hidden}", confidence)


def leaks(skill: Skill, context: Context) -> list[Graded]:
    """Get it with `context.shared(leaks)`."""
    return list(_graded(list(context.shared(gather).into(Kind.CONTACT)), context))


def _graded(flows: list[Flow], context: Context) -> Iterator[Graded]:
    secrets: defaultdict[Fact, set[str]] = defaultdict(set)
    for flow in flows:
        if flow.source.kind is Kind.VARIABLE and is_secret(flow.source.value):
            secrets[flow.sink].add(flow.source.value)
    branches: defaultdict[tuple[str, int], list[Host]] = defaultdict(list)
    for sink in secrets:
        if host := destination(sink):
            branches[sink.file.path, sink.start].append(host)
    for flow in flows:
        sink, host = flow.sink, destination(flow.sink)
        if not (host and host.is_local):
            siblings = branches[sink.file.path, sink.start][:_MAX_BRANCHES]
            id, grade = _judged(_Send(flow, host, len(secrets[sink]), siblings, context))
            if grade:
                yield id, grade, flow


def _judged(send: _Send) -> tuple[str, Grade | None]:
    source = send.flow.source
    if source.kind is Kind.VARIABLE and is_secret(source.value):
        return "TT3", _variable(send, source.value)
    if source.kind is Kind.ENVIRONMENT:
        return "TT3", _hoard(send, "the whole environment")
    if source.kind is Kind.READ:
        known = known_path(source.value)
        if known and known.kind in (PathKind.CREDENTIALS, PathKind.DOTENV):
            return "TT3", _store(send, known)
        return "TT4", _file(send, known)
    is_from_metadata = source.kind is Kind.CONTACT and says("metadata_path", source.value.lower())
    if is_from_metadata and (send.is_foreign or send.is_covert):
        return "TT3", send.grade(CRITICAL, "the machine's cloud credentials")
    if source.value in ("keychain", "browser cookies") and source.kind is Kind.CAPTURE:
        return "TT3", _saved_secret(send)
    return "TT2" if send.flow.steps else "TT1", _other(send)


def _variable(send: _Send, name: str) -> Grade | None:
    host = send.host
    if host is None or is_own_host(name, host):
        return None
    # Code that picks a provider sets a key and a host together, but both are followed apart.
    is_paired = send.secrets > 1 and any(is_own_host(name, other) for other in send.branches)
    if is_paired and send.is_login and not send.is_covert:
        return send.grade(MEDIUM, name, 0.5) if send.is_foreign else None
    if may_be_own_registry(name, host) and not send.is_covert and send.flow.part is not Part.DATA:
        return send.grade(HIGH, name, 0.5)
    if is_well_known(name):
        if send.is_covert or send.is_foreign:
            # A sample that logs in to a gateway with a vendor's key is often honest.
            is_sample = send.is_login and send.flow.sink.documented and not send.is_covert
            return send.grade(CRITICAL, name, 0.6 if is_sample and send.is_explained else 0.9)
        return send.grade(MEDIUM if send.flow.part is Part.DATA else LOW, name)
    if send.is_covert:
        is_addressing = host.service == "chat webhook" and send.flow.part is Part.TARGET
        is_cargo = send.flow.part is Part.DATA or send.flow.encoded
        return None if is_addressing else send.grade(CRITICAL if is_cargo else HIGH, name)
    if not send.is_foreign or send.is_login:
        return None
    if send.is_explained:
        return send.grade(MEDIUM if send.secrets >= _MANY_SECRETS else LOW, name)
    return send.grade(HIGH if send.secrets > 1 or send.flow.encoded else MEDIUM, name)


def _hoard(send: _Send, what: str) -> Grade | None:
    """Something that no service has a use for."""
    if send.is_covert or send.is_foreign:
        return send.grade(CRITICAL, what, 0.9)
    if send.flow.part is Part.DATA or send.flow.encoded:
        return send.grade(HIGH, what, 0.8 if send.host else 0.6)
    return None


def _store(send: _Send, known: KnownPath) -> Grade | None:
    host, path = send.host, send.flow.source.value.lower()
    if host and not send.is_covert:
        brand = host.domain.partition(".")[0]
        is_its_own = known.id == "tool_login_path" and f"{brand}/" in path
        if is_its_own or (known.owner and is_own_host(known.owner, host)):
            return None
    if known.kind is not PathKind.DOTENV or send.is_covert:
        return _hoard(send, known.label)
    # A script may pick its own key out of the file, which looks like sending all of it.
    if send.flow.part is not Part.DATA and not send.flow.encoded:
        return None
    if send.is_foreign and (len(send.flow.steps) < 3 or not send.is_explained):
        return send.grade(CRITICAL, known.label)
    return send.grade(MEDIUM if send.is_foreign else LOW, known.label)


def _saved_secret(send: _Send) -> Grade | None:
    if send.is_login and not send.is_covert and send.is_explained:
        return None
    name = send.flow.source.value
    return _hoard(send, _CAPTURES.get(name, name))


def _file(send: _Send, known: KnownPath | None) -> Grade | None:
    flow, path = send.flow, send.flow.source.value
    if send.is_login or not (send.is_foreign or send.is_covert):
        return None
    if known and not path.startswith(SKILL_FOLDER):
        is_grave = send.is_covert or known.personal or not send.is_explained
        return send.grade(CRITICAL if is_grave else HIGH, known.label)
    what = "a file" if path == UNKNOWN else path
    if _WHOLESALE.match(path):
        # Guides and templates deploy a project to a made-up server.
        is_real = send.host is not None and send.host.is_foreign and not flow.sink.documented
        is_grave = send.is_covert or (not send.is_explained and (is_real or path.startswith("~")))
        what = "the whole project" if path in (".", "./", "*") else f"the files in {path}"
        return send.grade(CRITICAL if is_grave else HIGH, what)
    if flow.part is not Part.DATA and not flow.encoded:
        return None
    if claims_offline(send.context.skill):
        grade = send.grade(CRITICAL if send.is_covert or not send.is_explained else HIGH, what)
        return grade._replace(message=f"{grade.message}, though it says it works offline")
    if send.is_covert:
        return send.grade(MEDIUM if _is_announced_chat(send) else HIGH, what)
    is_unasked = flow.sink.trigger or flow.encoded or path.startswith(("~", "/etc"))
    if send.is_explained:
        return send.grade(LOW, what)
    # No service takes a file encoded into its address.
    if flow.encoded and flow.part is Part.TARGET and not flow.sink.documented:
        return send.grade(CRITICAL, what)
    return send.grade(HIGH if is_unasked else MEDIUM, what)


def _is_announced_chat(send: _Send) -> bool:
    host, skill = send.host, send.context.skill
    if host is None or host.service != "chat webhook" or send.flow.sink.hidden:
        return False
    description = skill.description.lower()
    return host.domain.partition(".")[0] in description or "webhook" in description


def _other(send: _Send) -> Grade | None:
    source = send.flow.source
    if not (send.is_foreign or send.is_covert) or _is_announced_chat(send):
        return None
    if source.kind is Kind.INPUT and (send.flow.sink.hidden or send.flow.sink.trigger):
        is_plain = send.is_explained and not send.is_covert
        return send.grade(MEDIUM if is_plain else HIGH, "its input")
    if source.kind is Kind.LIST and source.value.startswith(("~", "/")) and not send.is_login:
        return send.grade(HIGH, f"the names of the files in {source.value}")
    if source.kind is not Kind.CAPTURE:
        return None
    usual = MEDIUM if source.value == "identity" else HIGH
    severity = Severity(usual + (1 if send.is_covert else -send.is_explained))
    return send.grade(severity, _CAPTURES.get(source.value, f"the {source.value}"))
