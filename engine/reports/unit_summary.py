"""A unit's row in the summary table, which the HTML, Markdown and CSV reports share.

Nothing here is escaped for a format.
"""

from collections.abc import Sequence
from typing import NamedTuple

from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import InstallState
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.unit_decision import UnitDecision, unit_decision
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.engine.text.phrases import pluralize

COLUMNS = ("Skill", "Purpose", "Verdict and why", "Key capabilities", "Decision and reason", "Date")
_MAX_NAME_LENGTH = 80
_MAX_PURPOSE_LENGTH = 140
_MAX_KINDS = 3
_MAX_VALUES_LENGTH = 48


class KeyCapability(NamedTuple):
    """The weightiest capabilities of one kind."""

    heading: str
    values: list[str]
    # Such as " and 3 more", or empty.
    more: str


class UnitSummary(NamedTuple):
    name: str
    # The start of its description.
    purpose: str
    verdict: str
    why: str
    # Sentences that must be read with the verdict.
    caveats: list[str]
    capabilities: list[KeyCapability]
    # Says that there are further kinds, or why there are none. Otherwise empty.
    capabilities_note: str
    decision: UnitDecision


def summarize_unit(row: Row) -> UnitSummary:
    kinds = [
        _key_capability(kind.heading, [entry.value for entry in entries])
        for kind, entries in wording.capabilities_by_kind(row).items()
        if entries
    ]
    return UnitSummary(
        name=shorten(row.name, _MAX_NAME_LENGTH),
        purpose=shorten(description(row), _MAX_PURPOSE_LENGTH),
        verdict=wording.recommendation_label(row),
        why=row.verdict.reason,
        caveats=_caveats(row),
        capabilities=kinds[:_MAX_KINDS],
        capabilities_note=_capabilities_note(row, len(kinds)),
        decision=unit_decision(row),
    )


def table_order(rows: Sequence[Row]) -> list[Row]:
    """The rows by verdict, worst first. Within a verdict, units that are not in use go last."""
    return sorted(rows, key=lambda row: (-verdict_rank(row), row.ref.state != InstallState.ACTIVE))


def verdict_rank(row: Row) -> int:
    """0 for SAFE, and more for a worse verdict."""
    return list(Recommendation).index(row.verdict.recommendation)


def description(row: Row) -> str:
    return one_line(row.info.description) if row.info else ""


def shorten(text: str, length: int) -> str:
    """`text` cut to `length` characters, at a space if one is near the end.

    `textwrap.shorten` would drop all of a long word, and so all of a Japanese sentence.
    """
    if len(text) <= length:
        return text
    space = text.rfind(" ", length * 3 // 4, length)
    return text[: space if space > 0 else length - 1] + "…"


def _key_capability(heading: str, values: list[str]) -> KeyCapability:
    """The first two values if they are short, or else the first."""
    count = 2 if len("".join(values[:2])) <= _MAX_VALUES_LENGTH else 1
    shown = [shorten(value, _MAX_VALUES_LENGTH) for value in values[:count]]
    more = len(values) - len(shown)
    return KeyCapability(heading, shown, f" and {more:,} more" if more else "")


def _caveats(row: Row) -> list[str]:
    sentences = wording.notices(row)
    # The reason names a unit's gaps, unless it is the reason of one of its members.
    if not row.complete and "Not fully analysed" not in row.verdict.reason:
        sentences.insert(0, "Not fully analysed.")
    return sentences


def _capabilities_note(row: Row, kinds: int) -> str:
    if kinds > _MAX_KINDS:
        return f"And {pluralize(kinds - _MAX_KINDS, 'more kind')}"
    if kinds:
        return ""
    if row.info is None:
        return "Not known"
    if not row.complete or not all(cell.chosen for cell in row.cells.values()):
        return "None in what was analysed"
    return "See its parts" if row.members else "None found"
