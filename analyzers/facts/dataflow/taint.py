"""Taint: the record of which sources a value's data came from."""

import re
from dataclasses import dataclass

from skillscan_tui.analyzers.facts.model import Fact, FactKind, FlowStep

_MAX_TAINTS = 32


@dataclass(slots=True)
class Taint:
    """Marks a value as holding data from `source`. It becomes a `Flow` when it reaches a sink."""

    source: Fact
    # The assignments, calls and files that the data has passed through.
    steps: tuple[FlowStep, ...] = ()
    encoded: bool = False
    decoded: bool = False


Taints = tuple[Taint, ...]


def merge_taints(old: Taints, new: Taints) -> Taints:
    """Adds the taints whose source is not in `old`. Over the limit, drops the least sensitive."""
    merged = old
    for taint in new:
        source = taint.source
        for known in old:
            if known.source is source:
                break
        else:
            merged += (taint,)
    if len(merged) > _MAX_TAINTS:
        return tuple(sorted(merged, key=_eviction_rank)[:_MAX_TAINTS])
    return merged


def _eviction_rank(taint: Taint) -> int:
    """Lowest for likely secrets, so that padding with harmless sources cannot push one out."""
    source = taint.source
    if source.kind is FactKind.VARIABLE:
        return 1 if re.search("KEY|TOKEN|SECRET|PASS", source.value) else 3
    if source.kind is FactKind.READ:
        return 0 if source.value.startswith(("~", "/etc", ".")) else 2
    return 3 if source.kind is FactKind.INPUT else 1
