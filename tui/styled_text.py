"""Small helpers that build and lay out styled text, shared by widgets and tabs."""

import time
from collections.abc import Sequence

from rich.text import Text

from skillscan_tui.engine.model.finding import Place, Severity
from skillscan_tui.engine.model.ledger import CANCELLED, Status
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.text.escaping import one_line

VERDICT_LABELS = {
    Recommendation.DO_NOT_INSTALL: ("BLOCK", "critical"),
    Recommendation.CAUTION: ("CAUTION", "medium"),
    Recommendation.SAFE: ("SAFE", "safe"),
}
_STATUS_LABELS = {
    Status.COMPLETED: ("✓", "completed", "safe"),
    Status.PARTIAL: ("!", "partial", "medium"),
    Status.FAILED: ("✗", "failed", "critical"),
    Status.SKIPPED: ("–", "skipped", "muted"),
    Status.NOT_APPLICABLE: ("–", "n/a", "muted"),
}
DOT = Text(" · ", "muted")
_MIN_PLACE_WIDTH = 10
_SPINNER = "◐◓◑◒"


def untrusted(text: str, style: str = "") -> Text:
    """Text from a skill or a model, on one line and with invisible characters escaped."""
    return Text(one_line(text), style)


def severity_style(severity: Severity) -> str:
    return severity.name.lower()


def status_label(status: Status, reason: str) -> tuple[str, str, str]:
    """The sign, the word and the style for how a piece of analysis ended."""
    return ("!", "cancelled", "medium") if reason == CANCELLED else _STATUS_LABELS[status]


def location(place: Place) -> Text:
    return untrusted(wording.file_and_line(place), "muted")


def score_change(row: Row) -> Text:
    """The change in score from the last edit, such as ▲12. Empty if there is none."""
    # A score that comes from a member has its change shown on that member.
    is_own = row.verdict.score == row.own_verdict.score
    change = row.verdict.score - row.delta.previous_score if row.delta and is_own else 0
    if change == 0:
        return Text()
    return Text(f"▲{change}", "critical") if change > 0 else Text(f"▼{-change}", "safe")


def compact_number(number: int) -> str:
    """A number in few characters, such as 9,500, 41k or 1.2M."""
    if number >= 1_000_000:
        return f"{number / 1_000_000:.1f}M"
    return f"{number / 1000:.0f}k" if number >= 10_000 else f"{number:,}"


def format_duration(seconds: float) -> str:
    if seconds < 0.001:
        return "<1ms"
    return f"{seconds * 1000:.0f}ms" if seconds < 1 else f"{seconds:.1f}s"


def spinner() -> Text:
    return Text(_SPINNER[int(time.monotonic() * 6) % len(_SPINNER)], "accent")


def progress_bar(done: int, total: int, width: int) -> Text:
    filled = min(width, -(-done * width // total)) if total else 0
    return Text.assemble(("━" * filled, "accent"), ("─" * (width - filled), "border"))


def dot_joined(*parts: Text | None) -> Text:
    """Join the parts that are not empty with dots."""
    return Text.assemble(*[piece for part in parts if part for piece in (DOT, part)][1:])


def left_and_right(left: Text, right: Text, width: int) -> Text:
    """One line with `right` aligned to the right. `left` is cut short if both do not fit."""
    left = left.copy()
    left.truncate(max(1, width - right.cell_len - bool(right)), overflow="ellipsis", pad=True)
    return Text.assemble(left, " " if right else "", right)


def truncate_left(text: Text, width: int) -> Text:
    """Cut text to `width` from the left, since the end of a path matters most."""
    if text.cell_len <= width:
        return text
    kept = text[-max(1, width - 1) :]
    while kept.cell_len >= width > 1:
        kept = kept[1:]
    return Text.assemble(("…", "muted"), kept, style=text.style)


def truncate_middle(text: Text, width: int) -> Text:
    """Cut the middle out of a value, since paths and commands differ at both ends."""
    if text.cell_len <= width:
        return text
    head = text.copy()
    head.truncate(width // 2, overflow="crop")
    return Text.assemble(head, truncate_left(text, width - head.cell_len), style=text.style)


def described_at(text: Text, place: Text, width: int) -> Text:
    """One line with `place` at the right. To fit, the place loses its folder, then its file."""
    room = width - text.cell_len - 2
    if place.cell_len > room:
        place = place[place.plain.rfind("/") + 1 :]
    if place.cell_len > room and room < _MIN_PLACE_WIDTH:
        place = place[max(0, place.plain.rfind(":")) :]
        return left_and_right(text, place if place.cell_len <= room else Text(), width)
    return left_and_right(text, truncate_left(place, room), width)


def unit_label(row: Row, selected: str = "") -> Text:
    """A unit's name among others. Many are called hooks.json, so those go by their folder's."""
    ref = row.ref
    if not ref.kind.is_config or (ref.parent and ref.parent == selected):
        return untrusted(row.name, "name")
    if row.plugin:
        return untrusted(row.plugin[1].name, "name")
    is_bare = not ("/" in row.name or ref.personal or ref.relative in (row.name, "."))
    return untrusted(ref.path.parent.name if is_bare else row.name, "name")


def origin_of(place: Place, units: Sequence[Row], selected: str) -> Text:
    """Where something is: its line in the selected unit or its config, or else in which member."""
    ref = units[0].ref
    is_near = ref.id == selected or (ref.kind.is_config and ref.parent == selected)
    more = f" +{len(units) - 1:,}" if units[1:] else ""
    return Text.assemble(location(place) if is_near else unit_label(units[0]), (more, "muted"))
