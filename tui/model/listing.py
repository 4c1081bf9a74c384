"""The findings list: filtered, sorted and grouped, for one skill or for all."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from skillscan_tui.engine.finding import Finding
from skillscan_tui.engine.row import Row
from skillscan_tui.tui.model.query import Query

SORTS = ("severity", "file", "rule")
GROUPS = ("", "rule", "file")
# Sorts after every real group.
_FIXED = "\U0010ffff"


class Heading(NamedTuple):
    text: str
    size: int


class Entry(NamedTuple):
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
Buckets = dict[tuple[str, str], list[Entry]]


class Listing:
    """Keeps each skill's share of the list, so that one change does not sort 50,000 findings."""

    def __init__(self) -> None:
        self._options = Options()
        self._shares: dict[str, tuple[Row, Buckets]] = {}

    @property
    def options(self) -> Options:
        return self._options

    @options.setter
    def options(self, options: Options) -> None:
        self._options = options
        self._shares.clear()

    def has_any(self, row: Row) -> bool:
        return bool(self._share(row))

    def items(self, rows: Iterable[Row]) -> list[Entry | Heading]:
        merged: Buckets = defaultdict(list)
        for row in rows:
            for bucket, entries in self._share(row).items():
                merged[bucket] += entries
        groups: dict[str, list[Entry]] = defaultdict(list)
        for bucket in sorted(merged):
            groups[bucket[0]] += merged[bucket]
        fixed = groups.pop(_FIXED, [])
        items: list[Entry | Heading] = []
        for name in sorted(groups, key=lambda name: -groups[name][0].finding.severity):
            items += [Heading(name, len(groups[name])), *groups[name]] if name else groups[name]
        return items + fixed

    def _share(self, row: Row) -> Buckets:
        old, buckets = self._shares.get(row.id, (None, {}))
        if old is not row:
            if old is None or _state(old) != _state(row):
                buckets = self._sort(row)
            self._shares[row.id] = (row, buckets)
        return buckets

    def _sort(self, row: Row) -> Buckets:
        options, query = self._options, self._options.query
        findings = row.findings if options.decided or query.wants_decided else row.open_findings
        if options.sort == "file":
            findings = tuple(sorted(findings, key=lambda finding: finding.order[1:]))
        buckets: Buckets = defaultdict(list)
        for finding in findings:
            if query.matches(row, finding):
                entry = Entry((row.id, finding.fingerprint), finding)
                buckets[self._bucket(row, finding)].append(entry)
        for finding in row.delta.fixed if row.delta else ():
            if query.matches(row, finding):
                buckets[_FIXED, ""].append(Entry((row.id, finding.fingerprint), finding, True))
        return buckets

    def _bucket(self, row: Row, finding: Finding) -> tuple[str, str]:
        rule, file = finding.rule, finding.place.file
        group = {"": "", "rule": f"{rule.id} {rule.title}", "file": file}[self._options.group]
        if self._options.sort == "severity":
            return group, str(9 - finding.severity)
        return group, rule.id if self._options.sort == "rule" else f"{row.name}/{file}"


def _state(row: Row) -> tuple[object, ...]:
    return row.findings, row.decisions, row.delta, row.approval
