"""Says what is wrong with an installed unit, by its scan and the user's own decisions."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from skillscan_tui.engine.model.capability import Capability
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.text.phrases import pluralize

_MAX_NAMED_CAPABILITIES = 2


class ProblemKind(StrEnum):
    """Listed gravest first."""

    BLOCKED = "blocked"
    REJECTED = "rejected"
    INCOMPLETE = "incomplete"
    CHANGED = "changed"


class Problem(NamedTuple):
    kind: ProblemKind
    # One sentence. It quotes the skill, and is not escaped.
    reason: str


def find_problems(row: Row) -> Iterator[Problem]:
    """The unit's problems, gravest first. Those of its members are theirs alone."""
    if row.own_verdict.is_blocked:
        yield Problem(ProblemKind.BLOCKED, row.own_verdict.reason)
    if row.rejection:
        yield Problem(ProblemKind.REJECTED, row.rejection.describe())
    if not row.complete:
        yield Problem(ProblemKind.INCOMPLETE, f"Not fully analysed: {row.describe_gaps()}.")
    if row.changed_since_approval:
        yield Problem(ProblemKind.CHANGED, _describe_change(row))


def describe_gains(capabilities: Sequence[Capability]) -> str:
    """Words such as "contacts a.example, runs curl and 3 more"."""
    named = [f"{c.kind.verb} {c.value}" for c in capabilities[:_MAX_NAMED_CAPABILITIES]]
    more = len(capabilities) - len(named)
    return ", ".join(named) + (f" and {more:,} more" if more else "")


def _describe_change(row: Row) -> str:
    assert row.approval
    date = row.approval.approved_at[:10]
    if row.approval.predates_unit:
        start = f"Added to its plugin since you approved that on {date}"
    else:
        start = f"Changed since you approved it on {date}"
    if row.new_capabilities:
        return f"{start}: it now {describe_gains(row.new_capabilities)}."
    if row.lost_skills:
        return f"{start}: it has lost {pluralize(len(row.lost_skills), 'skill')}."
    return f"{start}, with no new capability."
