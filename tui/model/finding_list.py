"""The findings list: filtered, sorted and grouped, for one skill or for all."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.model.filter_query import Query, searchable

_SORT_KEYS: dict[str, Callable[["ListEntry"], Any]] = {
    "severity": lambda entry: -entry.finding.severity,
    "file": lambda entry: (entry.skill, entry.finding.place.file),
    "rule": attrgetter("finding.rule.id"),
}
_GROUP_KEYS: dict[str, Callable[["ListEntry"], str]] = {
    "": lambda entry: "",
    "rule": attrgetter("finding.rule.id"),
    "file": attrgetter("finding.place.file"),
}
SORTS, GROUPS = tuple(_SORT_KEYS), tuple(_GROUP_KEYS)
# Sorts after every real group.
_FIXED = "\U0010ffff"


class Heading(NamedTuple):
    text: str
    size: int


class ListEntry(NamedTuple):
    # (skill id, fingerprint)
    key: tuple[str, str]
    finding: Finding
    # Gone since the last edit.
    fixed: bool = False

    @property
    def skill(self) -> str:
        return self.key[0]


@dataclass(frozen=True)
class Options:
    query: Query = field(default_factory=Query)
    sort: str = SORTS[0]
    group: str = GROUPS[0]
    decided: bool = False


# A skill's entries by (group, first sort key).
Buckets = dict[tuple[str, Any], list[ListEntry]]


class _Share:
    """One skill's part of the list."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self.options: Options | None = None
        self.buckets: Buckets = {}
        fixed = row.delta.fixed if row.delta else ()
        self._entries = [ListEntry((row.id, f.fingerprint), f) for f in row.findings]
        self._entries += [ListEntry((row.id, f"was {f.fingerprint}"), f, True) for f in fixed]
        self._searchable: dict[tuple[str, str], str] = {}

    def arrange(self, options: Options) -> None:
        row, query, entries = self.row, options.query, self._entries
        if row.decisions and not (options.decided or query.wants_decided):
            entries = [e for e in entries if e.fixed or not row.suppresses(e.finding)]
        for test, wanted in query.tests:
            entries = [e for e in entries if test(row, e.finding) == wanted]
        if query.words and not self._searchable:
            self._searchable = {e.key: searchable(row, e.finding) for e in self._entries}
        for word, wanted in query.words:
            entries = [e for e in entries if (word in self._searchable[e.key]) == wanted]
        if options.sort == "file":
            entries = sorted(entries, key=lambda entry: entry.finding.place.line)
        group, rank = _GROUP_KEYS[options.group], _SORT_KEYS[options.sort]
        self.options, self.buckets = options, defaultdict(list)
        for entry in entries:
            self.buckets[_FIXED if entry.fixed else group(entry), rank(entry)].append(entry)


class Listing:
    """Keeps each skill's share of the list, so that one change does not sort 50,000 findings."""

    def __init__(self) -> None:
        self.options = Options()
        self._shares: dict[str, _Share] = {}

    def has_any(self, row: Row) -> bool:
        return bool(self._buckets(row))

    def items(self, rows: Iterable[Row]) -> list[ListEntry | Heading]:
        merged: Buckets = defaultdict(list)
        for row in rows:
            for bucket, entries in self._buckets(row).items():
                merged[bucket] += entries
        groups: dict[str, list[ListEntry]] = defaultdict(list)
        for bucket in sorted(merged):
            groups[bucket[0]] += merged[bucket]
        fixed = groups.pop(_FIXED, [])
        items: list[ListEntry | Heading] = []
        for name in sorted(groups, key=lambda name: -groups[name][0].finding.severity):
            entries = groups[name]
            title = f" {entries[0].finding.rule.title}" if self.options.group == "rule" else ""
            items += [Heading(name + title, len(entries)), *entries] if name else entries
        return items + fixed

    def _buckets(self, row: Row) -> Buckets:
        share = self._shares.get(row.id)
        if share is None or (share.row is not row and _state(share.row) != _state(row)):
            share = self._shares[row.id] = _Share(row)
        share.row = row
        if share.options is not self.options:
            share.arrange(self.options)
        return share.buckets


def _state(row: Row) -> tuple[object, ...]:
    return row.findings, row.decisions, row.delta, row.approval
