"""TriageService: looks up, records and undoes decisions, approvals and rejections."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import Approval, Decision, Rejection, Ruling
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.storage.folders import data_folder
from skillscan_tui.engine.triage.approvals import (
    ApprovedFile,
    PackedApproval,
    pack_approval,
    timestamp,
    unpack_summary,
)
from skillscan_tui.engine.triage.migration import apply_edits, plan_migration
from skillscan_tui.engine.triage.plugin_members import as_stored, member_approval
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

if TYPE_CHECKING:
    from skillscan_tui.engine.triage.baseline.store import Baseline
    from skillscan_tui.engine.triage.rejections import RejectionEdits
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


@dataclass(frozen=True, slots=True)
class UndoResult:
    """The step that was undone, and the skills and findings that it affected."""

    # Completes "Undid ...", as in "accepting P1 in SKILL.md".
    description: str
    skills: frozenset[str]
    fingerprints: frozenset[str]
    # True if nothing was undone, because another workbench has changed the same decisions since.
    superseded: bool


@dataclass(frozen=True, slots=True)
class _UndoStep:
    description: str
    rows: Sequence[Row]
    fingerprints: frozenset[str]
    # Undoes the step. Returns whether there was anything left to undo.
    revert: Callable[[], bool]


class TriageService:
    """The entry point for decisions and approvals.

    Decisions go to the baseline if there is one, and otherwise to the user store. Approvals and
    rejections always go to the user store. A method saves its change before it returns, or raises
    ScanError and changes nothing.
    """

    def __init__(self, store: "UserStore | None", baseline: "Baseline | None") -> None:
        self._user_store = store
        self._baseline = baseline
        self._decision_store: DecisionStore | None = baseline or store
        self._undo_steps: list[_UndoStep] = []
        self._has_unreported_changes = False
        # By a plugin's id and approved digest: the digest of each approved file.
        self._approved_digests: dict[tuple[str, str], dict[str, str]] = {}

    @classmethod
    def open(cls, settings: Settings, personal: bool) -> Self:
        """Open the stores. Without `personal`, only the baseline is opened, and read-only."""
        store = baseline = None
        # Imported late, so that a scan without a baseline loads no pydantic or SQLite.
        if settings.baseline:
            from skillscan_tui.engine.triage.baseline.store import Baseline

            baseline = Baseline(settings.baseline, writable=personal)
        if personal:
            from skillscan_tui.engine.triage.user_store import UserStore

            store = UserStore(store_path())
        return cls(store, baseline)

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
    def is_read_only(self) -> bool:
        """Whether the user's store cannot be written."""
        return bool(self._user_store and self._user_store.error)

    def require_store(self) -> "UserStore":
        """The user's store. Raises ScanError if there is none, or it is unusable."""
        if self._user_store is None:
            raise ScanError("a scan keeps no approvals or rejections; use the workbench")
        if self._user_store.error:
            raise ScanError(self._user_store.error)
        return self._user_store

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
        """The unit's approval or its plugin's: one that it still matches, or else its own."""
        own = self._stored_approval(row)
        if row.plugin is None or row.info is None or (own and own.digest == row.info.digest):
            return own
        plugin = as_stored(row)
        if (whole := self._stored_approval(plugin)) is None:
            return own
        key = plugin.id, whole.digest
        if key not in self._approved_digests:
            with suppress(ScanError):
                files = self.approved_files(replace(plugin, plugin=None))
                self._approved_digests[key] = {path: file.digest for path, file in files.items()}
        shared = member_approval(row, whole, self._approved_digests.get(key, {}))
        return shared if shared.digest or own is None else own

    def rejection(self, row: Row) -> Rejection | None:
        """The rejection of the unit itself, whatever became of its plugin."""
        return self._user_store.rejections.find(row) if self._user_store else None

    def approved_files(self, row: Row) -> Mapping[str, ApprovedFile]:
        """The approved snapshot's files, by path. Empty if the skill was never approved."""
        if self._user_store and self._stored_approval(row):
            return self._user_store.approved_files(row)
        if row.plugin is None or row.info is None:
            return {}
        files = self.approved_files(replace(as_stored(row), plugin=None))
        return {file.path: files[file.path] for file in row.info.components if file.path in files}

    def _stored_approval(self, row: Row) -> Approval | None:
        if self._user_store is None:
            return None
        self._user_store.track_skill(row)
        if row.static_done:
            with suppress(ScanError):
                self._user_store.update_approval(row)
        return self._user_store.approval(row)

    def decide(
        self, items: Sequence[_RowFinding], ruling: Ruling | None, reason: str = ""
    ) -> set[str]:
        """Record a ruling on the findings, as one undo step. A ruling of None reopens them.

        Returns the ids of the skills to retriage.
        """
        shown, items = items, _as_stored(items)
        self._save_migrations(items)
        edits = [
            edit
            for row, findings in _group_by_row(items)
            for edit in self._ruling_edits(row, findings, ruling, reason)
        ]
        if ruling is None and not edits and any(row.suppresses(f) for row, f in items):
            raise ScanError(
                "a rule in the baseline covers it: edit the rule, or confirm the finding"
            )
        return self._apply(_STEP_DESCRIPTIONS[ruling], shown, edits)

    def annotate(self, items: Sequence[_RowFinding], reason: str) -> set[str]:
        """Set the reason of those findings that have a decision. Returns the ids to retriage."""
        shown, items = items, _as_stored(items)
        self._save_migrations(items)
        edits = [
            DecisionEdit(row, finding.fingerprint, replace(entry, reason=sanitize(reason)))
            for row, finding in items
            if (entry := self._require_decision_store().entries(row).get(finding.fingerprint))
        ]
        return self._apply("the reason for {}", shown, edits)

    def approve(self, units: Sequence[tuple[Row, Skill]], source: str = "") -> None:
        """Approve each row's snapshot, as one undo step. A plugin comes with its members.

        That withdraws their rejections. `source` is where they were installed from.
        """
        store = self.require_store()
        for row, skill in units:
            if row.info is None or row.info.digest != skill.digest:
                raise ScanError(f"{row.name} has changed since it was shown; rescan, then approve")
            if not row.static_done:
                raise ScanError(f"{row.name} is still being scanned; approve it when that is done")
        rows = [row for row, _ in units]
        made = [(row, pack_approval(row, skill, source)) for row, skill in units]
        self._save_units("approving", rows, made, _withdrawals(store, rows))

    def reject(self, rows: Sequence[Row], reason: str) -> None:
        """Reject the units, as one undo step. A plugin's rejection covers its members."""
        from skillscan_tui.engine.triage.rejections import edit_to_reject

        rejection = Rejection(sanitize(reason), timestamp())
        edits = {k: v for row in rows for k, v in edit_to_reject(row, rejection).items()}
        self._save_units("rejecting", rows, [], edits)

    def withdraw_rejections(self, rows: Sequence[Row]) -> None:
        edits = _withdrawals(self.require_store(), rows)
        self._save_units("withdrawing the rejection of", rows, [], edits)

    def _save_units(
        self,
        verb: str,
        rows: Sequence[Row],
        approvals: Sequence[tuple[Row, PackedApproval]],
        rejections: "RejectionEdits",
    ) -> None:
        """Save approvals and rejections as one undo step."""
        store = self.require_store()
        old_approvals = [store.packed_approval(row) for row, _ in approvals]
        old_rejections = {place: store.rejections.by_place.get(place) for place in rejections}
        store.set_approvals(approvals, rejections)
        summaries = [(row, packed.summary) for row, packed in approvals]

        def revert() -> bool:
            """Restore what was there, except where another workbench has changed it since."""
            approvals = [
                (row, old)
                for (row, summary), old in zip(summaries, old_approvals, strict=True)
                if _is_current_approval(store, row, summary)
            ]
            now = store.rejections.by_place
            edits = {k: old for k, old in old_rejections.items() if now.get(k) == rejections[k]}
            store.set_approvals(approvals, edits)
            return bool(approvals or edits)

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
        subject = f"{rule} in {file}" if len(items) == 1 else f"{len(items)} findings"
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


def _is_current_approval(store: "UserStore", row: Row, summary: str) -> bool:
    now, ours = store.approval(row), unpack_summary(summary)
    return bool(now and (now.digest, now.approved_at) == (ours.digest, ours.approved_at))


def _withdrawals(store: "UserStore", rows: Iterable[Row]) -> "RejectionEdits":
    edits: RejectionEdits = {}
    for row in rows:
        for place, stored in store.rejections.edits_to_withdraw(row).items():
            # A removal wins, if two of the rows are copies of each other.
            edits[place] = edits.get(place, stored) and stored
    return edits
