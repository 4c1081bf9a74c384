"""Capabilities: the things that a skill can do, such as contact a host or read a secret."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from skillscan_tui.engine.model.finding import Place


class CapabilityKind(StrEnum):
    """In the order of the card: the weightiest first."""

    AUTORUN = "autorun"
    SECRET = "secrets"
    HOST = "hosts"
    WRITE = "writes"
    TOOL = "tools"
    PACKAGE = "packages"
    COMMAND = "commands"
    VARIABLE = "variables"

    @property
    def heading(self) -> str:
        return _WORDING[self][0]

    @property
    def verb(self) -> str:
        """As in "now contacts x.example"."""
        return _WORDING[self][1]


_WORDING = {
    CapabilityKind.HOST: ("Hosts contacted", "contacts"),
    CapabilityKind.SECRET: ("Secrets read", "reads the secret"),
    CapabilityKind.VARIABLE: ("Variables read", "reads the variable"),
    CapabilityKind.COMMAND: ("Commands run", "runs"),
    CapabilityKind.WRITE: ("Places written", "writes to"),
    CapabilityKind.PACKAGE: ("Packages installed", "installs"),
    CapabilityKind.TOOL: ("Tools granted", "is granted"),
    CapabilityKind.AUTORUN: ("Runs by itself", "runs by itself:"),
}


@dataclass(frozen=True, slots=True)
class Capability:
    """One entry of the capability card: something the skill can do, and a line that shows it."""

    kind: CapabilityKind
    value: str
    place: Place
    # Within a kind, higher weights are listed first.
    weight: int = 0


_KIND_RANK = {kind: rank for rank, kind in enumerate(CapabilityKind)}


def unique_capabilities(capabilities: Iterable[Capability]) -> tuple[Capability, ...]:
    """Each capability once, at its first weightiest place, sorted by kind, weight and value."""
    first: dict[tuple[str, str], Capability] = {}
    for capability in sorted(capabilities, key=lambda c: (_KIND_RANK[c.kind], -c.weight, c.value)):
        first.setdefault((capability.kind, capability.value), capability)
    return tuple(first.values())
