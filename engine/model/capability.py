"""Capabilities: the things that a skill can do, such as contact a host or read a secret."""

from collections.abc import Iterable
from enum import StrEnum

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.record import record


class CapabilityKind(StrEnum):
    """A category of things that a skill can do. Listed most important first."""

    AUTORUN = "autorun"
    SECRET = "secrets"
    HOST = "hosts"
    # A request to a host that the skill does not name, such as one in a variable.
    RUN_TIME_HOST = "run_time_hosts"
    WRITE = "writes"
    TOOL = "tools"
    PACKAGE = "packages"
    COMMAND = "commands"
    VARIABLE = "variables"

    @property
    def heading(self) -> str:
        """The title of this kind's section in a list of capabilities."""
        return _HEADING_AND_VERB[self][0]

    @property
    def verb(self) -> str:
        """The words before a value in a sentence, as in "now contacts x.example"."""
        return _HEADING_AND_VERB[self][1]


_HEADING_AND_VERB = {
    CapabilityKind.HOST: ("Hosts contacted", "contacts"),
    CapabilityKind.RUN_TIME_HOST: ("Run-time hosts", "contacts a host chosen at run time,"),
    CapabilityKind.SECRET: ("Secrets read", "reads the secret"),
    CapabilityKind.VARIABLE: ("Variables read", "reads the variable"),
    CapabilityKind.COMMAND: ("Commands run", "runs"),
    CapabilityKind.WRITE: ("Places written", "writes to"),
    CapabilityKind.PACKAGE: ("Packages installed", "installs"),
    CapabilityKind.TOOL: ("Tools granted", "is granted"),
    CapabilityKind.AUTORUN: ("Runs by itself", "runs by itself:"),
}


@record
class Capability:
    """Something that a skill can do, and a place in its files that shows it."""

    kind: CapabilityKind
    value: str
    place: Place
    # Within a kind, higher weights are listed first.
    weight: int = 0


_KIND_RANK = {kind: rank for rank, kind in enumerate(CapabilityKind)}


def unique_capabilities(capabilities: Iterable[Capability]) -> tuple[Capability, ...]:
    """Deduplicate capabilities, and sort them by kind, descending weight and value.

    Of duplicates, the first with the highest weight is kept.
    """
    first: dict[tuple[str, str], Capability] = {}
    for capability in sorted(capabilities, key=lambda c: (_KIND_RANK[c.kind], -c.weight, c.value)):
        first.setdefault((capability.kind, capability.value), capability)
    return tuple(first.values())
