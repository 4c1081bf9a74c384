"""Looks up and saves the approvals and rejections of whole units."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import USER, Approval, Rejection
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.triage.approvals import (
    ApprovedFile,
    PackedApproval,
    pack_approval,
    timestamp,
    unpack_summary,
)
from skillscan_tui.engine.triage.plugin_members import as_stored, member_approval
from skillscan_tui.engine.triage.stored_decision import sanitize

if TYPE_CHECKING:
    from skillscan_tui.engine.triage.baseline.store import Baseline, ReviewEdits
    from skillscan_tui.engine.triage.rejections import RejectionEdits
    from skillscan_tui.engine.triage.user_store import UserStore

# Undoes a step. Returns whether there was anything left to undo.
Revert = Callable[[], bool]


class UnitDecisions:
    """They are kept in the user's store and, if `is_shared`, in the baseline too.

    A baseline's paths hold only for the target that it was made for. So without `is_shared`, all
    that applies of it is the rejection of a unit's very files.
    """

    def __init__(
        self, store: "UserStore | None", baseline: "Baseline | None", is_shared: bool
    ) -> None:
        self._store, self._baseline = store, baseline
        self._shared = baseline if is_shared else None
        # By a plugin's id and approved digest: the digest of each approved file.
        self._approved_digests: dict[tuple[str, str], dict[str, str]] = {}

    def require_store(self) -> "UserStore":
        """The user's store. Raises ScanError if there is none, or it is unusable."""
        if self._store is None:
            raise ScanError("a scan keeps no approvals or rejections; use the workbench")
        if self._store.error:
            raise ScanError(self._store.error)
        return self._store

    def approval(self, row: Row) -> Approval | None:
        """The baseline's comes first, so that the workbench shows what CI sees."""
        own = self._own_approval(row)
        if (shared := self._shared.approval(row) if self._shared else None) is None:
            return own
        if own and own.digest == shared.digest:
            return replace(
                shared,
                fingerprints=own.fingerprints,
                source=own.source,
                is_from_source=own.is_from_source,
            )
        return shared

    def rejection(self, row: Row) -> Rejection | None:
        shared = self._baseline and self._baseline.rejection(row, by_path=bool(self._shared))
        return shared or (self._store.rejections.find(row) if self._store else None)

    def approved_files(self, row: Row) -> Mapping[str, ApprovedFile] | None:
        """The approved snapshot's files, by path. None if only a baseline has that approval."""
        if row.approval and row.approval.origin != USER and not row.approval.predates_unit:
            own = self._stored_approval(row)
            if own is None or own.digest != row.approval.digest:
                return None
        return self._stored_files(row)

    def approve(self, units: Sequence[tuple[Row, Skill]], source: str, reason: str) -> Revert:
        store = self.require_store()
        for row, skill in units:
            if row.info is None or row.info.digest != skill.digest:
                raise ScanError(f"{row.name} has changed since it was shown; rescan, then approve")
            if not row.static_done:
                raise ScanError(f"{row.name} is still being scanned; approve it when that is done")
        made = [(row, pack_approval(row, skill, source)) for row, skill in units]
        rows = [row for row, _ in units]
        reviews = self._shared.approving(rows, reason) if self._shared else ()
        return self._save(made, _withdrawals(store, rows), reviews)

    def reject(self, rows: Sequence[Row], reason: str) -> Revert:
        from skillscan_tui.engine.triage.rejections import edit_to_reject

        rejection = Rejection(sanitize(reason), timestamp())
        edits = {k: v for row in rows for k, v in edit_to_reject(row, rejection).items()}
        return self._save([], edits, self._shared.rejecting(rows, reason) if self._shared else ())

    def withdraw_rejections(self, rows: Sequence[Row]) -> Revert:
        reviews = []
        for row in rows:
            review = self._shared and self._shared.review(row)
            if review and not review.is_approved:
                reviews.append((row, None))
            elif (rejection := self.rejection(row)) and rejection.origin != USER:
                raise ScanError(f"the baseline rejects the files of {row.name}; withdraw it there")
        return self._save([], _withdrawals(self.require_store(), rows), reviews)

    def _own_approval(self, row: Row) -> Approval | None:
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
                files = self._stored_files(replace(plugin, plugin=None))
                self._approved_digests[key] = {path: file.digest for path, file in files.items()}
        shared = member_approval(row, whole, self._approved_digests.get(key, {}))
        return shared if shared.digest or own is None else own

    def _stored_approval(self, row: Row) -> Approval | None:
        if self._store is None:
            return None
        self._store.track_skill(row)
        if row.static_done:
            with suppress(ScanError):
                self._store.update_approval(row)
        return self._store.approval(row)

    def _stored_files(self, row: Row) -> Mapping[str, ApprovedFile]:
        if self._store and self._stored_approval(row):
            return self._store.approved_files(row)
        if row.plugin is None or row.info is None:
            return {}
        files = self._stored_files(replace(as_stored(row), plugin=None))
        return {file.path: files[file.path] for file in row.info.components if file.path in files}

    def _save(
        self,
        approvals: Sequence[tuple[Row, PackedApproval]],
        rejections: "RejectionEdits",
        reviews: "ReviewEdits",
    ) -> Revert:
        """Save to both places, or to neither."""
        store = self.require_store()
        revert_reviews = self._save_reviews(reviews)
        try:
            revert_own = _save_own(store, approvals, rejections)
        except ScanError:
            revert_reviews()
            raise
        return lambda: revert_reviews() | revert_own()

    def _save_reviews(self, reviews: "ReviewEdits") -> Revert:
        if (baseline := self._shared) is None or not reviews:
            return lambda: False
        before = [baseline.review(row) for row, _ in reviews]
        baseline.write((), reviews)

        def revert() -> bool:
            pairs = zip(reviews, before, strict=True)
            ours = [(row, old) for (row, new), old in pairs if baseline.review(row) == new]
            baseline.write((), ours)
            return bool(ours)

        return revert


def _save_own(
    store: "UserStore",
    approvals: Sequence[tuple[Row, PackedApproval]],
    rejections: "RejectionEdits",
) -> Revert:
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

    return revert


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
