"""A team's decisions, by each skill's path from the scanned target."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePath

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import Decision, Ruling
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.text.escaping import escape_invisible
from skillscan_tui.engine.triage.baseline.document import Section
from skillscan_tui.engine.triage.baseline.file import BaselineFile
from skillscan_tui.engine.triage.migration import applied, carry_over
from skillscan_tui.engine.triage.stored_decision import DecisionEdit, StoredDecision


class Baseline:
    origin = "baseline"

    def __init__(self, path: Path, writable: bool) -> None:
        if not writable and not os.path.exists(path):
            raise ScanError(f"{path}: no such baseline; `skillscan-tui baseline` makes one")
        self._file = BaselineFile(path)
        self._writable = writable
        self._stamp = self._file.stamp()
        self._file.read()
        self._announced = self._file.generation
        self._problem = ""
        # The paths of the skills last seen with each content.
        self._by_digest: defaultdict[str, set[str]] = defaultdict(set)
        # For a skill that has moved, the path that the file still has it under.
        self._former: dict[str, str] = {}
        self._index()

    @property
    def warnings(self) -> Iterator[str]:
        path, document = self._file.path, self._file.document
        if self._problem:
            yield f"{self._problem} (its last good version still applies)"
        if document.has_foreign_fingerprints:
            yield (
                f"{path}: SkillSpector's `fingerprints` cannot carry over and suppress nothing;"
                " its `rules` apply. Accept those findings again with `skillscan-tui baseline`."
            )
        for rule in document.rules:
            if rule.expired:
                yield f"{path}:{rule.line}: this rule expired on {rule.expires}"

    def refresh(self) -> bool:
        """Take up what others wrote, and say whether there was any."""
        before = (self._announced, self._problem)
        if (stamp := self._file.stamp()) != self._stamp:
            self._stamp, self._problem = stamp, ""
            try:
                self._file.read()
            except ScanError as error:
                self._problem = str(error)
            self._index()
        self._announced = self._file.generation
        return (self._announced, self._problem) != before

    def follow(self, row: Row) -> None:
        """Keep track of the skill's content, and find its section if it has moved."""
        sections = self._file.document.sections
        if row.info is None or not sections:
            return
        key, digest = _key(row.ref), row.info.digest
        if key in sections:
            self._by_digest[digest].add(key)
            return
        alike = sorted(self._by_digest.get(digest, set()) & sections.keys())
        if former := next((path for path in alike if _has_left(path, row.ref)), None):
            self._former[key] = former
        elif key in self._former and self._writable:
            # Edited since the move: a later run could no longer tell by its content.
            with suppress(ScanError):
                self._save([row], ())

    def entries(self, row: Row) -> Mapping[str, StoredDecision]:
        return self._section(self._file.document.sections, _key(row.ref)).entries

    def is_unchanged(self, row: Row, fingerprint: str) -> bool:
        section = self._section(self._file.document.sections, _key(row.ref))
        return row.info is not None and section.digest == row.info.digest

    def misfit(self, rows: Iterable[Row]) -> str:
        """A warning if it has decisions, and none is for any of these skills."""
        sections, keys = self._file.document.sections, {_key(row.ref) for row in rows}
        if not sections or not keys or any(k in sections or k in self._former for k in keys):
            return ""
        return (
            f"{self._file.path}: none of its skills, such as {min(sections)!r}, is among those"
            " scanned. Its paths start at the target that it was made for."
        )

    def covered(self, row: Row, findings: Sequence[Finding]) -> dict[str, Decision]:
        """What the glob rules say about these findings. The first rule that covers one counts."""
        key, folder = _key(row.ref), row.ref.path.name
        return {
            finding.fingerprint: Decision(Ruling.ACCEPTED, rule.reason, "baseline rule")
            for rule in reversed(self._file.document.rules)
            if rule.applies_to(key, folder)
            for finding in findings
            if rule.covers(finding)
        }

    def write(self, edits: Sequence[DecisionEdit]) -> None:
        if not self._writable:
            raise ScanError("a scan only reads its baseline; decide in the workbench")
        self._save({edit.row.id: edit.row for edit in edits}.values(), edits)

    def _save(self, rows: Iterable[Row], edits: Sequence[DecisionEdit]) -> None:
        digests = {_key(row.ref): row.info.digest for row in rows if row.info}

        def change(sections: dict[str, Section]) -> None:
            entries = {}
            for key, digest in digests.items():
                section = self._section(sections, key)
                entries[key] = {
                    fingerprint: entry if section.digest == digest else entry.without_digest()
                    for fingerprint, entry in section.entries.items()
                }
            for edit in edits:
                key = _key(edit.row.ref)
                entries[key].pop(edit.fingerprint, None)
                if edit.entry:
                    entries[key][edit.fingerprint] = edit.entry.without_digest()
                if edit.formerly:
                    self._file.document.copy_comment(key, edit.formerly, edit.fingerprint)
            for key, digest in digests.items():
                sections[key] = Section(digest, entries[key])
                # An empty section is kept only to stop the former one from applying again.
                if not entries[key] and key not in self._former:
                    del sections[key]

        self._file.update(change)
        self._index()

    def _section(self, sections: Mapping[str, Section], key: str) -> Section:
        return sections.get(key) or sections.get(self._former.get(key, "")) or Section()

    def _index(self) -> None:
        for key, section in self._file.document.sections.items():
            self._by_digest[section.digest].add(key)


def write_baseline(
    path: Path, rows: Iterable[Row], reason: str = "", *, decided_only: bool = False
) -> int:
    """Add every finding that the file does not cover yet, and say how many that was.

    Open findings are accepted for `reason`, unless `decided_only`. Those decided elsewhere keep
    their ruling and reason. Entries that carry over are rewritten, and are not counted.
    """
    baseline = Baseline(path, writable=True)
    carried: list[DecisionEdit] = []
    edits = []
    for row in rows:
        baseline.follow(row)
        updates = carry_over(baseline, row)
        carried += updates
        entries = applied(baseline.entries(row), updates)
        covered = baseline.covered(row, row.findings)
        for finding in row.findings:
            held = entries.get(finding.fingerprint)
            if finding.fingerprint in covered or (held and held.severity >= finding.severity):
                continue
            decision = row.decisions.get(finding.fingerprint)
            if decision is None or decision.lapsed:
                if decided_only:
                    continue
                decision = Decision(Ruling.ACCEPTED)
            entry = StoredDecision.of(finding, decision.ruling, decision.reason or reason)
            edits.append(DecisionEdit(row, finding.fingerprint, entry))
    baseline.write([*carried, *edits])
    return len(edits)


def _key(ref: SkillRef) -> str:
    """With several targets, the working folder stands in for the one target."""
    if ref.sole_target:
        return escape_invisible(ref.relative)
    if ref.temporary:
        return escape_invisible(ref.source)
    path = Path(os.path.abspath(os.path.expanduser(ref.source)))
    with suppress(ValueError):
        path = path.relative_to(Path.cwd())
    return escape_invisible(path.as_posix())


def _has_left(key: str, ref: SkillRef) -> bool:
    """Whether nothing is at `key` any more, under the target that holds `ref`."""
    if ref.temporary:
        return False
    target = Path()
    if ref.sole_target:
        source = Path(os.path.expanduser(ref.source))
        target = [source, *source.parents][: len(PurePath(ref.relative).parts) + 1][-1]
    return not os.path.exists(target / key)
