"""The decision store that is backed by a baseline file, and `write_baseline`, which fills one."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePath, PurePosixPath

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import BASELINE, Approval, Decision, Rejection, Ruling
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.policy import POLICY
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.text.escaping import escape_invisible
from skillscan_tui.engine.triage.baseline.document import SkillSection
from skillscan_tui.engine.triage.baseline.file import BaselineFile
from skillscan_tui.engine.triage.baseline.review import Review
from skillscan_tui.engine.triage.migration import apply_edits, plan_migration
from skillscan_tui.engine.triage.plugin_members import as_stored
from skillscan_tui.engine.triage.stored_decision import DecisionEdit, StoredDecision

_CAPABILITIES_ANALYZER = "capabilities"
# Each unit's new review. None removes it.
ReviewEdits = Sequence[tuple[Row, Review | None]]


class Baseline:
    """A team's decisions and glob rules. Skills are keyed by their path from the scan target."""

    origin = BASELINE

    def __init__(self, path: Path, writable: bool) -> None:
        if not writable and not os.path.exists(path):
            raise ScanError(f"{path}: no such baseline; `skillscan-tui baseline` makes one")
        self._file = BaselineFile(path)
        self._writable = writable
        self._stat_signature = self._file.stat_signature()
        self._file.read()
        self._reported_generation = self._file.generation
        self._read_error = ""
        # The section keys of the skills that were seen with each digest.
        self._keys_by_digest: defaultdict[str, set[str]] = defaultdict(set)
        # Maps a moved skill's key to the key that the file still lists it under.
        self._moved_from: dict[str, str] = {}
        self._rejected_digests: dict[str, Review] = {}
        self._index_digests()

    @property
    def warnings(self) -> Iterator[str]:
        path, document = self._file.path, self._file.document
        if self._read_error:
            yield f"{self._read_error} (its last good version still applies)"
        if document.has_skillspector_fingerprints:
            yield (
                f"{path}: SkillSpector's `fingerprints` cannot carry over and suppress nothing;"
                " its `rules` apply. Accept those findings again with `skillscan-tui baseline`."
            )
        for rule in document.rules:
            if rule.expired:
                yield f"{path}:{rule.line}: this rule expired on {rule.expires}"

    def refresh(self) -> bool:
        """Reload the file. Returns whether someone else has changed it since the last call."""
        before = (self._reported_generation, self._read_error)
        if (signature := self._file.stat_signature()) != self._stat_signature:
            self._stat_signature, self._read_error = signature, ""
            try:
                self._file.read()
            except ScanError as error:
                self._read_error = str(error)
            self._index_digests()
        self._reported_generation = self._file.generation
        return (self._reported_generation, self._read_error) != before

    def track_skill(self, row: Row) -> None:
        """Record the skill's digest, and find its section by that digest if it has moved."""
        sections = self._file.document.sections
        if row.info is None or not sections:
            return
        key, digest = _section_key(row.ref), row.info.digest
        if key in sections:
            self._keys_by_digest[digest].add(key)
            return
        same_content = sorted(self._keys_by_digest.get(digest, set()) & sections.keys())
        if old_key := next((path for path in same_content if _is_vacated(path, row.ref)), None):
            self._moved_from[key] = old_key
        elif key in self._moved_from and self._writable:
            # The skill was edited after its move, so a later run could not find it by digest.
            # Save its decisions under the new path.
            with suppress(ScanError):
                self._save([row], ())

    def entries(self, row: Row) -> Mapping[str, StoredDecision]:
        return self._section_for(self._file.document.sections, _section_key(row.ref)).entries

    def review(self, row: Row) -> Review | None:
        self.track_skill(row)
        return self._section_for(self._file.document.sections, _section_key(row.ref)).review

    def approval(self, row: Row) -> Approval | None:
        if (review := self.review(row)) and review.is_approved:
            return review.approval(row, frozenset(self.entries(row)))
        return None

    @property
    def has_reviews(self) -> bool:
        return any(section.review for section in self._file.document.sections.values())

    def rejection(self, row: Row, by_path: bool = True) -> Rejection | None:
        """The rejection of the unit's path, of its files anywhere, or of a folder above."""
        review, digest = self.review(row) if by_path else None, row.info and row.info.digest
        if review is None or (review.is_approved and review.digest != digest):
            review = self._rejected_digests.get(digest or "")
        if review and not review.is_approved:
            return review.rejection()
        # A rejected plugin's skills stay rejected when it loses its manifest.
        for folder in PurePosixPath(_section_key(row.ref)).parents[:-1] if by_path else ():
            above = self._file.document.sections.get(str(folder), SkillSection()).review
            if above and not above.is_approved:
                return replace(above.rejection(), inherited=True)
        return None

    def approving(self, rows: Iterable[Row], reason: str) -> ReviewEdits:
        """The edits that approve these units. One that is approved as it is keeps its review."""
        edits = []
        for row in rows:
            if (cell := row.cells.get(_CAPABILITIES_ANALYZER)) and not cell.chosen:
                raise ScanError("an approval records capabilities, so it needs their analyzer")
            new, old = Review.approving(row, reason), self.review(row)
            if old and new.approves_the_same_as(old):
                new = replace(old, capabilities=old.capabilities | new.capabilities)
            if new != old:
                edits.append((row, new))
        return edits

    def rejecting(self, rows: Iterable[Row], reason: str) -> ReviewEdits:
        return [(row, Review.rejecting(row, reason)) for row in rows]

    def is_skill_unchanged(self, row: Row, fingerprint: str) -> bool:
        section = self._section_for(self._file.document.sections, _section_key(row.ref))
        return row.info is not None and section.digest == row.info.digest

    def wrong_target_warning(self, rows: Iterable[Row]) -> str:
        """A warning if the baseline lists skills but none of these. Otherwise empty."""
        sections, keys = self._file.document.sections, {_section_key(row.ref) for row in rows}
        if not sections or not keys or any(k in sections or k in self._moved_from for k in keys):
            return ""
        return (
            f"{self._file.path}: none of its skills, such as {min(sections)!r}, is among those"
            " scanned. A baseline's paths are relative to the target that it was made for."
        )

    def glob_decisions(self, row: Row, findings: Sequence[Finding]) -> dict[str, Decision]:
        """The glob rules' decisions, by fingerprint. The first rule to cover a finding wins."""
        refs = (row.ref, as_stored(row).ref)
        return {
            finding.fingerprint: Decision(Ruling.ACCEPTED, rule.reason, "baseline rule")
            for rule in reversed(self._file.document.rules)
            if any(rule.applies_to(_section_key(ref), ref.path.name) for ref in refs)
            for finding in findings
            if rule.covers(finding)
        }

    def write(self, edits: Sequence[DecisionEdit], reviews: ReviewEdits = ()) -> None:
        if not self._writable:
            raise ScanError("a scan only reads its baseline; decide in the workbench")
        rows = {edit.row.id: edit.row for edit in edits} | {row.id: row for row, _ in reviews}
        self._save(rows.values(), edits, reviews)

    def _save(
        self, rows: Iterable[Row], edits: Sequence[DecisionEdit], reviews: ReviewEdits = ()
    ) -> None:
        """Write the edits, and bring the key and digest of each row's section up to date."""
        digests = {_section_key(row.ref): row.info.digest if row.info else "" for row in rows}
        new_reviews = {_section_key(row.ref): review for row, review in reviews}

        def change(sections: dict[str, SkillSection]) -> None:
            entries = {}
            for key, digest in digests.items():
                section = self._section_for(sections, key)
                entries[key] = {
                    fingerprint: entry if section.digest == digest else entry.distrust_digest()
                    for fingerprint, entry in section.entries.items()
                }
            for edit in edits:
                key = _section_key(edit.row.ref)
                entries[key].pop(edit.fingerprint, None)
                if edit.entry:
                    entries[key][edit.fingerprint] = edit.entry.distrust_digest()
                if edit.old_fingerprint:
                    self._file.document.copy_comments(key, edit.old_fingerprint, edit.fingerprint)
            for key, digest in digests.items():
                review = new_reviews.get(key, self._section_for(sections, key).review)
                sections[key] = SkillSection(digest, entries[key], review)
                # A moved skill keeps an empty section, or its old one would apply again.
                if not (entries[key] or review) and key not in self._moved_from:
                    del sections[key]

        self._file.update(change)
        self._index_digests()

    def _section_for(self, sections: Mapping[str, SkillSection], key: str) -> SkillSection:
        return sections.get(key) or sections.get(self._moved_from.get(key, "")) or SkillSection()

    def _index_digests(self) -> None:
        self._rejected_digests = {}
        for key, section in self._file.document.sections.items():
            self._keys_by_digest[section.digest].add(key)
            if section.review and section.review.digest and not section.review.is_approved:
                self._rejected_digests[section.review.digest] = section.review


def write_baseline(
    path: Path,
    rows: Iterable[Row],
    reason: str = "",
    *,
    decided_only: bool = False,
    reviews: ReviewEdits = (),
) -> int:
    """Add every finding that the file does not cover yet. Returns how many were added.

    Open findings are accepted for `reason`, unless `decided_only`. Findings that already have
    a decision keep its ruling and reason. Legacy entries are migrated, and are not counted.
    A breach of the policy is never added, nor is what the policy has accepted.
    """
    baseline = Baseline(path, writable=True)
    migrations: list[DecisionEdit] = []
    edits = []
    for unit in rows:
        row = as_stored(unit)
        baseline.track_skill(row)
        row_migrations = plan_migration(baseline, row)
        migrations += row_migrations
        entries = apply_edits(baseline.entries(row), row_migrations)
        covered = baseline.glob_decisions(unit, row.findings)
        for finding in row.findings:
            stored = entries.get(finding.fingerprint)
            if finding.fingerprint in covered or (stored and stored.severity >= finding.severity):
                continue
            decision = row.decisions.get(finding.fingerprint)
            if finding.is_breach or (decision and decision.origin == POLICY):
                continue
            if decision is None or decision.lapsed:
                if decided_only:
                    continue
                decision = Decision(Ruling.ACCEPTED)
            entry = StoredDecision.from_finding(finding, decision.ruling, decision.reason or reason)
            edits.append(DecisionEdit(row, finding.fingerprint, entry))
    # Members of a plugin may share a finding. Its most severe form is written last, and stays.
    edits.sort(key=lambda edit: edit.entry.severity if edit.entry else 0)
    for row, _ in reviews:
        # A unit that has moved keeps the findings of its old section.
        baseline.track_skill(row)
    baseline.write([*migrations, *edits], reviews)
    return len({(edit.row.id, edit.fingerprint) for edit in edits})


def _section_key(ref: SkillRef) -> str:
    """The skill's `path` in a baseline: from the target, or from the working folder if several."""
    if ref.sole_target:
        return escape_invisible(ref.relative)
    if ref.temporary:
        return escape_invisible(ref.source)
    path = Path(os.path.abspath(os.path.expanduser(ref.source)))
    with suppress(ValueError):
        path = path.relative_to(Path.cwd())
    return escape_invisible(path.as_posix())


def _is_vacated(key: str, ref: SkillRef) -> bool:
    """Whether nothing exists at the path `key`, under the scan target that holds `ref`."""
    if ref.temporary:
        return False
    target = Path()
    if ref.sole_target:
        target = Path(os.path.expanduser(ref.source))
        for _ in PurePath(ref.relative).parts:
            target = target.parent
    return not os.path.exists(target / key)
