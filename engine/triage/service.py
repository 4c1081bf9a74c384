"""TriageService: looks up, records and undoes decisions, approvals and rejections."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import Approval, Decision, Rejection, Ruling
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.storage.folders import data_folder
from skillscan_tui.engine.triage.approvals import ApprovedFile
from skillscan_tui.engine.triage.migration import apply_edits, plan_migration
from skillscan_tui.engine.triage.plugin_members import as_stored
from skillscan_tui.engine.triage.stored_decision import (
    DecisionEdit,
    DecisionStore,
    StoredDecision,
    find_predecessors,
    group_by_rule_and_file,
    match_decisions,
    rule_and_file,
    sanitize,
    sibling_fingerprints,
)
from skillscan_tui.engine.triage.unit_decisions import Revert, UnitDecisions

if TYPE_CHECKING:
    from skillscan_tui.engine.triage.baseline.store import Baseline
    from skillscan_tui.engine.triage.user_store import UserStore

_RowFinding = tuple[Row, Finding]

STORE_NAME = "triage.sqlite3"
_STEP_DESCRIPTIONS = {
    Ruling.ACCEPTED: "accepting {}",
    Ruling.FALSE_ALARM: "marking {} as a false alarm",
    Ruling.CONFIRMED: "confirming {}",
    None: "reopening {}",
}


def store_path() -> Path:
    return data_folder() / STORE_NAME


@record
class UndoResult:
    """The step that was undone, and the skills and findings that it affected."""

    # Completes "Undid ...", as in "accepting P1 in SKILL.md".
    description: str
    skills: frozenset[str]
    fingerprints: frozenset[str]
    # True if nothing was undone, because another workbench has changed the same decisions since.
    superseded: bool


@record
class _UndoStep:
    description: str
    rows: Sequence[Row]
    fingerprints: frozenset[str]
    revert: Revert


class TriageService:
    """The entry point for decisions and approvals.

    Decisions go to the baseline if there is one, and otherwise to the user store. Approvals and
    rejections go to the user store, and with `shares_reviews` to the baseline too. A method saves
    its change before it returns, or raises ScanError and changes nothing.
    """

    def __init__(
        self, store: "UserStore | None", baseline: "Baseline | None", shares_reviews: bool = False
    ) -> None:
        self._user_store = store
        self._baseline = baseline
        self._decision_store: DecisionStore | None = baseline or store
        self._undo_steps: list[_UndoStep] = []
        self._has_unreported_changes = False
        self.shares_reviews = shares_reviews and baseline is not None
        self._units = UnitDecisions(store, baseline, shares_reviews)

    @classmethod
    def open(cls, settings: Settings, personal: bool, shares_reviews: bool = False) -> Self:
        """Open the stores. Without `personal`, only the baseline is opened, and read-only."""
        store = baseline = None
        # Imported late, so that a scan without a baseline loads no pydantic or SQLite.
        if settings.baseline:
            from skillscan_tui.engine.triage.baseline.store import Baseline

            baseline = Baseline(settings.baseline, writable=personal)
        if personal:
            from skillscan_tui.engine.triage.user_store import UserStore

            store = UserStore(store_path())
        return cls(store, baseline, shares_reviews or not personal)

    def close(self) -> None:
        if self._user_store:
            self._user_store.close()

    @property
    def warnings(self) -> tuple[str, ...]:
        warnings = list(self._baseline.warnings) if self._baseline else []
        if self._user_store and self._user_store.error:
            advice = "It is left as it is, and nothing is saved."
            warnings.append(f"{self._user_store.error}. {advice}")
        return tuple(warnings)

    def wrong_target_warning(self, rows: Iterable[Row]) -> str:
        """A warning if the baseline seems to be for another target. Otherwise empty."""
        return self._baseline.wrong_target_warning(rows) if self._baseline else ""

    @property
    def has_reviews(self) -> bool:
        return bool(self._baseline and self._baseline.has_reviews)

    @property
    def is_read_only(self) -> bool:
        """Whether the user's store cannot be written."""
        return bool(self._user_store and self._user_store.error)

    def require_store(self) -> "UserStore":
        """The user's store. Raises ScanError if there is none, or it is unusable."""
        return self._units.require_store()

    def refresh(self) -> bool:
        """Reload the stores. If this returns True, they changed, and every row needs retriage."""
        self._reload_stores()
        changed, self._has_unreported_changes = self._has_unreported_changes, False
        return changed

    def decisions(self, row: Row) -> Mapping[str, Decision]:
        """The decisions on the row's findings, by fingerprint. Entries override glob rules."""
        if self._decision_store is None:
            return {}
        if row.ref.plugin_folder and not row.plugin:
            return {}
        member, row = row, as_stored(row)
        for store in self._user_store, self._baseline:
            if store:
                store.track_skill(row)
        findings, migrations = row.findings, plan_migration(self._decision_store, row)
        entries = apply_edits(self._decision_store.entries(row), migrations)
        if migrations and self._baseline is None and row.static_done:
            # Save them before an edit makes them unmatchable. A full disk must not stop a scan.
            with suppress(ScanError):
                self._decision_store.write(migrations)
        decisions = match_decisions(findings, entries, self._decision_store.origin)
        if self._baseline and findings:
            for fingerprint, decision in self._baseline.glob_decisions(member, findings).items():
                if fingerprint not in decisions or decisions[fingerprint].lapsed:
                    decisions[fingerprint] = decision
        return decisions

    def approval(self, row: Row) -> Approval | None:
        return self._units.approval(row)

    def rejection(self, row: Row) -> Rejection | None:
        """The rejection of the unit itself, whatever became of its plugin."""
        return self._units.rejection(row)

    def approved_files(self, row: Row) -> Mapping[str, ApprovedFile] | None:
        """The approved snapshot's files, by path. None if only a baseline has that approval."""
        return self._units.approved_files(row)

    def decide(
        self, items: Sequence[_RowFinding], ruling: Ruling | None, reason: str = ""
    ) -> set[str]:
        """Record a ruling on the findings, as one undo step. A ruling of None reopens them.

        Returns the ids of the skills to retriage.
        """
        original, items = items, _as_stored(items)
        self._save_migrations(items)
        edits = [
            edit
            for row, findings in _group_by_row(items)
            for edit in self._ruling_edits(row, findings, ruling, reason)
        ]
        if ruling is None and not edits and any(row.suppresses(f) for row, f in items):
            cause = (
                "the policy allows the unit"
                if items[0][0].allowance
                else "a rule in the baseline covers it"
            )
            raise ScanError(f"{cause}: edit that, or confirm the finding")
        return self._apply(_STEP_DESCRIPTIONS[ruling], original, edits)

    def annotate(self, items: Sequence[_RowFinding], reason: str) -> set[str]:
        """Set the reason of those findings that have a decision. Returns the ids to retriage."""
        original, items = items, _as_stored(items)
        self._save_migrations(items)
        edits = [
            DecisionEdit(row, finding.fingerprint, replace(entry, reason=sanitize(reason)))
            for row, finding in items
            if (entry := self._require_decision_store().entries(row).get(finding.fingerprint))
        ]
        return self._apply("the reason for {}", original, edits)

    def approve(
        self, units: Sequence[tuple[Row, Skill]], source: str = "", reason: str = ""
    ) -> None:
        """Approve each row's snapshot, as one undo step. A plugin comes with its members.

        That withdraws their rejections. `source` is where they were installed from.
        """
        revert = self._units.approve(units, source, reason)
        self._add_unit_step("approving", [row for row, _ in units], revert)

    def reject(self, rows: Sequence[Row], reason: str) -> None:
        """Reject the units, as one undo step. A plugin's rejection covers its members."""
        self._add_unit_step("rejecting", rows, self._units.reject(rows, reason))

    def withdraw_rejections(self, rows: Sequence[Row]) -> None:
        revert = self._units.withdraw_rejections(rows)
        self._add_unit_step("withdrawing the rejection of", rows, revert)

    def _add_unit_step(self, verb: str, rows: Sequence[Row], revert: Revert) -> None:
        subject = sanitize(rows[0].name) if len(rows) == 1 else f"{len(rows):,} units"
        self._undo_steps.append(_UndoStep(f"{verb} {subject}", rows, frozenset(), revert))

    @property
    def undo_depth(self) -> int:
        """How many steps can be undone."""
        return len(self._undo_steps)

    def undo(self) -> UndoResult | None:
        """Undo the last step taken through this service. Returns None if there is none."""
        if not self._undo_steps:
            return None
        self._reload_stores()
        reverted = self._undo_steps[-1].revert()
        step = self._undo_steps.pop()
        ids = (
            self._user_store.current_id(row) if self._user_store else row.id for row in step.rows
        )
        return UndoResult(step.description, frozenset(ids), step.fingerprints, not reverted)

    def _reload_stores(self) -> None:
        for store in self._user_store, self._baseline:
            if store and store.refresh():
                self._has_unreported_changes = True

    def _require_decision_store(self) -> DecisionStore:
        if self._decision_store is None:
            raise ScanError("a scan keeps no decisions; decide in the workbench")
        return self._decision_store

    def _save_migrations(self, items: Sequence[_RowFinding]) -> None:
        """Save legacy entries under their current fingerprints. This changes no decision."""
        store = self._require_decision_store()
        if edits := [
            edit for row, _ in _group_by_row(items) for edit in plan_migration(store, row)
        ]:
            store.write(edits)

    def _ruling_edits(
        self, row: Row, chosen: Iterable[Finding], ruling: Ruling | None, reason: str
    ) -> Iterator[DecisionEdit]:
        entries, findings = self._require_decision_store().entries(row), row.findings
        predecessors = find_predecessors(findings, entries)
        groups = group_by_rule_and_file(findings)
        for finding in chosen:
            fingerprint = finding.fingerprint
            stored = entries.get(fingerprint)
            if fingerprint in predecessors:
                yield DecisionEdit(row, predecessors[fingerprint], None)
            if ruling:
                siblings = sibling_fingerprints(groups.get(rule_and_file(finding), ()))
                new_reason = reason or (stored.reason if stored and stored.ruling is ruling else "")
                entry = StoredDecision.from_finding(finding, ruling, new_reason, siblings)
                yield DecisionEdit(row, fingerprint, entry, predecessors.get(fingerprint, ""))
            elif stored:
                yield DecisionEdit(row, fingerprint, None)

    def _apply(
        self, description: str, items: Sequence[_RowFinding], edits: Sequence[DecisionEdit]
    ) -> set[str]:
        """Save the edits as one undo step. `description` has a `{}` for the findings' name."""
        if not edits:
            return set()
        store = self._require_decision_store()
        before = [store.entries(edit.row).get(edit.fingerprint) for edit in edits]
        store.write(edits)
        rows = {edit.row.id: edit.row for edit in edits}
        rows |= {row.id: row for row, _ in items if row.plugin}
        rule, file = rule_and_file(items[0][1])
        subject = f"{rule} in {file}" if len(items) == 1 else f"{len(items):,} findings"
        fingerprints = frozenset(finding.fingerprint for _, finding in items)
        revert = partial(_revert_edits, store, edits, before)
        self._undo_steps.append(
            _UndoStep(description.format(subject), [*rows.values()], fingerprints, revert)
        )
        return set(rows)


def _as_stored(items: Sequence[_RowFinding]) -> list[_RowFinding]:
    rows = {row.id: row for row, _ in items}
    if waiting := next((r for r in rows.values() if r.ref.plugin_folder and not r.plugin), None):
        raise ScanError(f"the plugin of {waiting.name} has not been read, so nothing was saved")
    stored = {id: as_stored(row) for id, row in rows.items()}
    return [(stored[row.id], finding) for row, finding in items]


def _group_by_row(items: Iterable[_RowFinding]) -> Iterable[tuple[Row, list[Finding]]]:
    # Several members may stand under one plugin's id, so rows are told apart as objects.
    groups: dict[int, tuple[Row, list[Finding]]] = {}
    for row, finding in items:
        groups.setdefault(id(row), (row, []))[1].append(finding)
    return groups.values()


def _revert_edits(
    store: DecisionStore, edits: Sequence[DecisionEdit], before: Sequence[StoredDecision | None]
) -> bool:
    """Restore the entries in `before`, except those that another workbench has changed since."""
    reverts = [
        replace(edit, entry=entry)
        for edit, entry in zip(edits, before, strict=True)
        if store.entries(edit.row).get(edit.fingerprint) == edit.entry
    ]
    store.write(reverts)
    return bool(reverts)
