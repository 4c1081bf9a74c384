"""The one door to decisions and approvals, wherever they are kept."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Self

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import Approval, Decision, Ruling
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.storage.folders import data_folder
from skillscan_tui.engine.triage.approvals import KeptFile, Packed, pack
from skillscan_tui.engine.triage.migration import applied, carry_over
from skillscan_tui.engine.triage.stored_decision import (
    DecisionEdit,
    DecisionStore,
    StoredDecision,
    by_kind,
    kind,
    plain,
    predecessors,
    siblings,
    standing,
)

if TYPE_CHECKING:
    from skillscan_tui.engine.triage.baseline.store import Baseline
    from skillscan_tui.engine.triage.user_store import UserStore

Item = tuple[Row, Finding]

STORE_NAME = "triage.sqlite3"
_WORDS = {
    Ruling.ACCEPTED: "accepting {}",
    Ruling.FALSE_ALARM: "marking {} as a false alarm",
    Ruling.CONFIRMED: "confirming {}",
    None: "reopening {}",
}


@dataclass(frozen=True, slots=True)
class UndoResult:
    # Follows "Undid", as in "accepting P1 in SKILL.md".
    what: str
    skills: frozenset[str]
    fingerprints: frozenset[str]
    # Another workbench has decided otherwise since, so nothing changed.
    overtaken: bool


@dataclass(frozen=True, slots=True)
class _Step:
    what: str
    rows: Sequence[Row]
    fingerprints: frozenset[str]
    # Says whether anything was still there to take back.
    revert: Callable[[], bool]


class TriageService:
    """Every change is saved before its method returns, or raises ScanError and changes nothing."""

    def __init__(self, store: "UserStore | None", baseline: "Baseline | None") -> None:
        self._store = store
        self._baseline = baseline
        self._book: DecisionStore | None = baseline or store
        self._steps: list[_Step] = []
        self._unannounced = False

    @classmethod
    def open(cls, settings: Settings, personal: bool) -> Self:
        """Unless `personal`, only the named baseline applies, and nothing is written."""
        store = baseline = None
        # A plain scan should pay for neither YAML nor SQLite.
        if settings.baseline:
            from skillscan_tui.engine.triage.baseline.store import Baseline

            baseline = Baseline(settings.baseline, writable=personal)
        if personal:
            from skillscan_tui.engine.triage.user_store import UserStore

            store = UserStore(data_folder() / STORE_NAME)
        return cls(store, baseline)

    def close(self) -> None:
        if self._store:
            self._store.close()

    @property
    def warnings(self) -> tuple[str, ...]:
        warnings = list(self._baseline.warnings) if self._baseline else []
        if self._store and self._store.problem:
            advice = "It is left as it is, and nothing is saved. Move it away to start afresh."
            warnings.append(f"{self._store.problem}. {advice}")
        return tuple(warnings)

    def misfit(self, rows: Iterable[Row]) -> str:
        """A warning if the baseline seems to be for another target."""
        return self._baseline.misfit(rows) if self._baseline else ""

    @property
    def is_read_only(self) -> bool:
        """Whether the user's store is damaged or too new to be written."""
        return bool(self._store and self._store.problem)

    def refresh(self) -> bool:
        """Whether another workbench or an editor changed anything. If so, retriage every row."""
        self._take_up()
        changed, self._unannounced = self._unannounced, False
        return changed

    def decisions(self, row: Row) -> Mapping[str, Decision]:
        if self._book is None:
            return {}
        for keeper in self._store, self._baseline:
            if keeper:
                keeper.follow(row)
        findings, carried = row.findings, carry_over(self._book, row)
        entries = applied(self._book.entries(row), carried)
        if carried and self._baseline is None and row.static_done:
            # Saved now, they outlast the next edit. A full disk must not stop a scan.
            with suppress(ScanError):
                self._book.write(carried)
        decisions = standing(findings, entries, self._book.origin)
        if self._baseline and findings:
            for fingerprint, decision in self._baseline.covered(row, findings).items():
                if fingerprint not in decisions or decisions[fingerprint].lapsed:
                    decisions[fingerprint] = decision
        return decisions

    def approval(self, row: Row) -> Approval | None:
        if self._store is None:
            return None
        self._store.follow(row)
        if row.static_done:
            with suppress(ScanError):
                self._store.update_approval(row)
        return self._store.approval(row)

    def approved_files(self, row: Row) -> Mapping[str, KeptFile]:
        """By path. Empty if the skill was never approved."""
        return self._store.files(row) if self._store and self.approval(row) else {}

    def decide(self, items: Sequence[Item], ruling: Ruling | None, reason: str = "") -> set[str]:
        """One step to undo. None reopens. Returns the ids of the skills to retriage."""
        self._save_carried(items)
        edits = [
            edit
            for row, findings in _by_row(items)
            for edit in self._rulings(row, findings, ruling, reason)
        ]
        if ruling is None and not edits and any(row.suppresses(f) for row, f in items):
            raise ScanError("a rule in the baseline covers it: edit that, or confirm the finding")
        return self._apply(_WORDS[ruling], items, edits)

    def annotate(self, items: Sequence[Item], reason: str) -> set[str]:
        """Give decided findings a reason. Open ones are passed over."""
        self._save_carried(items)
        edits = [
            DecisionEdit(row, finding.fingerprint, replace(entry, reason=plain(reason)))
            for row, finding in items
            if (entry := self._writable().entries(row).get(finding.fingerprint))
        ]
        return self._apply("the reason for {}", items, edits)

    def approve(self, row: Row, skill: Skill) -> None:
        """Approve `skill`, which must be the snapshot that the row describes."""
        if self._store is None:
            raise ScanError("a scan keeps no approvals; approve in the workbench")
        if row.info is None or row.info.digest != skill.digest:
            raise ScanError("the files have changed since they were shown; rescan, then approve")
        if not row.static_done:
            raise ScanError("the skill is still being scanned; approve it when that is done")
        earlier, packed = self._store.packed(row), pack(row, skill)
        self._store.approve(row, packed)
        revert = partial(_withdraw, self._store, row, packed.summary, earlier)
        self._steps.append(_Step(f"approving {plain(row.name)}", [row], frozenset(), revert))

    def undo(self) -> UndoResult | None:
        """Take back this triage's last step. None if there is none."""
        if not self._steps:
            return None
        self._take_up()
        reverted = self._steps[-1].revert()
        step = self._steps.pop()
        ids = (self._store.current_id(row) if self._store else row.id for row in step.rows)
        return UndoResult(step.what, frozenset(ids), step.fingerprints, not reverted)

    def _take_up(self) -> None:
        for keeper in self._store, self._baseline:
            if keeper and keeper.refresh():
                self._unannounced = True

    def _writable(self) -> DecisionStore:
        if self._book is None:
            raise ScanError("a scan keeps no decisions; decide in the workbench")
        return self._book

    def _save_carried(self, items: Sequence[Item]) -> None:
        """Store carried-over entries under today's fingerprints. No decision changes."""
        book = self._writable()
        if edits := [edit for row, _ in _by_row(items) for edit in carry_over(book, row)]:
            book.write(edits)

    def _rulings(
        self, row: Row, chosen: Iterable[Finding], ruling: Ruling | None, reason: str
    ) -> Iterator[DecisionEdit]:
        entries, findings = self._writable().entries(row), row.findings
        earlier, alike = predecessors(findings, entries), by_kind(findings)
        for finding in chosen:
            fingerprint = finding.fingerprint
            held = entries.get(fingerprint)
            if fingerprint in earlier:
                yield DecisionEdit(row, earlier[fingerprint], None)
            if ruling:
                others = siblings(alike.get(kind(finding), ()))
                why = reason or (held.reason if held and held.ruling is ruling else "")
                yield DecisionEdit(
                    row, fingerprint, StoredDecision.of(finding, ruling, why, others)
                )
            elif held:
                yield DecisionEdit(row, fingerprint, None)

    def _apply(self, words: str, items: Sequence[Item], edits: Sequence[DecisionEdit]) -> set[str]:
        if not edits:
            return set()
        book = self._writable()
        before = [book.entries(edit.row).get(edit.fingerprint) for edit in edits]
        book.write(edits)
        rows = {edit.row.id: edit.row for edit in edits}
        named = " in ".join(kind(items[0][1])) if len(items) == 1 else f"{len(items)} findings"
        fingerprints = frozenset(finding.fingerprint for _, finding in items)
        revert = partial(_revert, book, edits, before)
        self._steps.append(_Step(words.format(named), [*rows.values()], fingerprints, revert))
        return set(rows)


def _by_row(items: Iterable[Item]) -> Iterable[tuple[Row, list[Finding]]]:
    groups: dict[str, tuple[Row, list[Finding]]] = {}
    for row, finding in items:
        groups.setdefault(row.id, (row, []))[1].append(finding)
    return groups.values()


def _revert(
    book: DecisionStore, edits: Sequence[DecisionEdit], before: Sequence[StoredDecision | None]
) -> bool:
    # What another workbench decided since is not this triage's to undo.
    reverts = [
        replace(edit, entry=entry)
        for edit, entry in zip(edits, before, strict=True)
        if book.entries(edit.row).get(edit.fingerprint) == edit.entry
    ]
    book.write(reverts)
    return bool(reverts)


def _withdraw(store: "UserStore", row: Row, summary: str, earlier: Packed | None) -> bool:
    now = store.packed(row)
    if now is None or now.summary != summary:
        return False
    store.approve(row, earlier)
    return True
