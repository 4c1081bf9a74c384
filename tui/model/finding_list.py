"""The model of the findings pane: filters, sorts and groups findings, for one skill or all."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.model.filter_query import FilterQuery, searchable_text

_SORT_KEYS: dict[str, Callable[["FindingEntry"], Any]] = {
    "severity": lambda entry: -entry.finding.severity,
    "file": lambda entry: (entry.skill, entry.finding.place.file),
    "rule": attrgetter("finding.rule.id"),
}
_GROUP_KEYS: dict[str, Callable[["FindingEntry"], str]] = {
    "": lambda entry: "",
    "rule": attrgetter("finding.rule.id"),
    "file": attrgetter("finding.place.file"),
}
SORTS, GROUPINGS = tuple(_SORT_KEYS), tuple(_GROUP_KEYS)
# The group of fixed findings. It sorts after every real group.
_FIXED = "\U0010ffff"


class Heading(NamedTuple):
    """A line that heads a group of `size` items. The cursor skips it."""

    text: str
    size: int


class FindingEntry(NamedTuple):
    """One finding in the list."""

    # (skill id, fingerprint)
    key: tuple[str, str]
    finding: Finding
    # True for a finding that the last edit removed.
    fixed: bool = False

    @property
    def skill(self) -> str:
        return self.key[0]


@dataclass(frozen=True)
class ListOptions:
    """How the user wants the list filtered, sorted and grouped."""

    query: FilterQuery = field(default_factory=FilterQuery)
    sort: str = SORTS[0]
    group: str = GROUPINGS[0]
    # Whether to list accepted findings and false alarms too.
    decided: bool = False


# A skill's entries by (group, first sort key).
_Buckets = dict[tuple[str, Any], list[FindingEntry]]


class _SkillEntries:
    """The cached entries of one skill."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self.options: ListOptions | None = None
        self.buckets: _Buckets = {}
        fixed = row.delta.fixed if row.delta else ()
        self._entries = [FindingEntry((row.id, f.fingerprint), f) for f in row.findings]
        self._entries += [FindingEntry((row.id, f"was {f.fingerprint}"), f, True) for f in fixed]
        self._searchable: dict[tuple[str, str], str] = {}

    def arrange(self, options: ListOptions) -> None:
        """Filter the entries, and sort them into buckets."""
        row, query, entries = self.row, options.query, self._entries
        if row.decisions and not (options.decided or query.includes_decided):
            hidden = {finding.fingerprint for finding in row.suppressed_by_decision}
            entries = [e for e in entries if e.fixed or e.finding.fingerprint not in hidden]
        for test in query.finding_predicates:
            entries = [e for e in entries if test(row, e.finding)]
        if query.words and not self._searchable:
            self._searchable = {e.key: searchable_text(row, e.finding) for e in self._entries}
        for word, wanted in query.words:
            entries = [e for e in entries if (word in self._searchable[e.key]) == wanted]
        if options.sort == "file":
            entries = sorted(entries, key=lambda entry: entry.finding.place.line)
        group, rank = _GROUP_KEYS[options.group], _SORT_KEYS[options.sort]
        self.options, self.buckets = options, defaultdict(list)
        for entry in entries:
            self.buckets[_FIXED if entry.fixed else group(entry), rank(entry)].append(entry)


class FindingListModel:
    """Builds the list. It caches each skill's entries, so one change does not sort them all."""

    def __init__(self, rows: Mapping[str, Row]) -> None:
        self._rows = rows
        self.options = ListOptions()
        self._by_skill: dict[str, _SkillEntries] = {}

    def has_entries(self, row: Row) -> bool:
        """Whether any finding of the skill passes the filter."""
        return bool(self._buckets(row))

    def items(self, rows: Iterable[Row]) -> list[FindingEntry | Heading]:
        """The lines for these skills: the worst group first, and fixed findings last."""
        merged: _Buckets = defaultdict(list)
        for row in rows:
            for bucket, entries in self._buckets(row).items():
                merged[bucket] += entries
        groups: dict[str, list[FindingEntry]] = defaultdict(list)
        for bucket in sorted(merged):
            groups[bucket[0]] += merged[bucket]
        fixed = groups.pop(_FIXED, [])
        items: list[FindingEntry | Heading] = []
        for name in sorted(groups, key=lambda name: -groups[name][0].finding.severity):
            entries = groups[name]
            title = f" {entries[0].finding.rule.title}" if self.options.group == "rule" else ""
            items += [Heading(name + title, len(entries)), *entries] if name else entries
        return items + fixed

    def _admits(self, row: Row) -> bool:
        query = self.options.query
        parent = self._rows.get(row.ref.parent) if query.asks_for_plugins else None
        return query.admits(row) or (parent is not None and self._admits(parent))

    def _buckets(self, row: Row) -> _Buckets:
        if not self._admits(row):
            return {}
        cached = self._by_skill.get(row.id)
        if cached is None or (
            cached.row is not row and _listed_state(cached.row) != _listed_state(row)
        ):
            cached = self._by_skill[row.id] = _SkillEntries(row)
        cached.row = row
        if cached.options is not self.options:
            cached.arrange(self.options)
        return cached.buckets


def _listed_state(row: Row) -> tuple[object, ...]:
    """The parts of a row that its entries depend on."""
    return row.findings, row.decisions, row.dismissed, row.delta, row.approval
