"""Notices more severe items that arrive above a list's cursor, where they are easy to miss."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic

from skillscan_tui.tui.model.finding_list import Heading
from skillscan_tui.tui.widgets.line_list import LineList, T


class Arrivals(Generic[T]):
    """An arrival is forgotten when it leaves the list, or when the cursor reaches or passes it."""

    def __init__(self, lines: LineList[T], severity: Callable[[T], int]) -> None:
        self._lines = lines
        self._severity = severity
        self._items: dict[Hashable, T] = {}
        self._indexes: dict[Hashable, int] = {}

    def show(self, items: Sequence[T | Heading], announce: bool, reset: bool = False) -> None:
        """Show the items. With `announce`, the change comes from a scan, and not from the user."""
        lines, current = self._lines, self._lines.current
        is_watched = announce and not reset and lines.anchored and current is not None
        floor = self._severity(current) if current else 0
        before = self._more_severe_above(floor) if is_watched else {}
        known = self.unseen() if announce and not reset else []
        lines.show(items, reset)
        keys = {item.key for item in known}
        above = self._more_severe_above(0 if keys else floor) if is_watched else {}
        self._indexes = {
            key: index
            for key, (index, item) in above.items()
            if key in keys or (key not in before and self._severity(item) > floor)
        }
        self._items = {key: above[key][1] for key in self._indexes}

    def unseen(self) -> list[T]:
        cursor = self._lines.cursor
        self._items = {k: item for k, item in self._items.items() if self._indexes[k] < cursor}
        return list(self._items.values())

    def _more_severe_above(self, floor: int) -> dict[Hashable, tuple[int, T]]:
        return {
            item.key: (index, item)
            for index, item in enumerate(self._lines.items[: self._lines.cursor])
            if not isinstance(item, Heading) and self._severity(item) > floor
        }
