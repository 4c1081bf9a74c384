"""Works out what installing a unit would do, and whether the user must agree to it first."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path

from skillscan_tui.engine.guard.problems import describe_gains
from skillscan_tui.engine.guard.scanned_files import (
    OUTSIDE,
    digests,
    files_on_disk,
    relative_path,
)
from skillscan_tui.engine.model.capability import Capability, unique_capabilities
from skillscan_tui.engine.model.decision import USER, Decision, Rejection
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.policy import POLICY
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill, SkillFile
from skillscan_tui.engine.model.verdict import Recommendation, Verdict
from skillscan_tui.engine.reports.wording import llm_scope_lines, truncate_list
from skillscan_tui.engine.text.masking import mask_secrets
from skillscan_tui.engine.triage.approvals import ApprovedFile
from skillscan_tui.engine.triage.changes import FileChange, compare_files
from skillscan_tui.engine.triage.skill_location import without_git_ref


@dataclass(frozen=True)
class ScannedUnit:
    """A skill or a plugin on disk, with its members."""

    folder: Path
    # Its own row comes first.
    rows: Sequence[Row]
    # What was read, by path from `folder`.
    files: Mapping[str, SkillFile]

    @classmethod
    def of(
        cls, folder: Path, units: Sequence[tuple[Row, Skill]], is_source: bool = False
    ) -> "ScannedUnit":
        """What the unit fetches when it runs has a row, but is not among its files."""
        inside = (skill for row, skill in units if row.ref.path.is_relative_to(folder))
        return cls(folder, [row for row, _ in units], files_on_disk(folder, inside, is_source))

    def decisions_for(self, row: Row, folder: Path) -> Iterator[tuple[Finding, Decision]]:
        """Its decisions that also hold for `row`, a unit of the copy that is in `folder`."""
        path = relative_path(folder, row.ref.folder)
        for own in (r for r in self.rows if relative_path(self.folder, r.ref.folder) == path):
            severities = {finding.fingerprint: finding.severity for finding in own.findings}
            for finding in row.findings:
                decision = own.decisions.get(finding.fingerprint)
                is_graver = finding.severity > severities.get(finding.fingerprint, finding.severity)
                if decision and not (decision.lapsed or is_graver or decision.origin == POLICY):
                    yield finding, decision


@dataclass(frozen=True)
class InstallPlan:
    new: ScannedUnit
    destination: Path
    # What is there now. It has no rows if that is not a unit that could be read.
    old: ScannedUnit | None
    rejection: Rejection | None
    # Whether `old` is just what an earlier install wrote.
    is_old_untouched: bool
    is_part_of_plugin: bool
    namesakes: Sequence[Row]
    # When `old` was read, by the clock that file times use.
    read_ns: int

    @property
    def name(self) -> str:
        return self.new.rows[0].name

    @property
    def source(self) -> str:
        """A real path, or a URL without its credentials."""
        return mask_secrets(self.new.rows[0].id)

    @cached_property
    def files(self) -> Mapping[str, SkillFile]:
        return {path: file for path, file in self.new.files.items() if not path.startswith(OUTSIDE)}

    @cached_property
    def rows(self) -> list[Row]:
        """The new rows, with the decisions that were made on the installed copy too.

        Nothing is dismissed in them, since the guard and `status` will count every finding.
        """

        def with_decisions(row: Row) -> Row:
            found = self.old.decisions_for(row, self.new.folder) if self.old else ()
            return replace(row, decisions={**{f.fingerprint: d for f, d in found}, **row.decisions})

        return [
            with_decisions(row.without_dismissals("it is being installed")) for row in self.new.rows
        ]

    @cached_property
    def verdict(self) -> Verdict:
        worst = max(self.rows, key=lambda row: row.own_verdict.score)
        verdict = worst.own_verdict
        if worst is self.rows[0] or verdict.recommendation is Recommendation.SAFE:
            return verdict
        return replace(verdict, reason=f"{worst.name}: {verdict.reason}")

    @property
    def is_blocked(self) -> bool:
        """Whether a plain yes is not enough."""
        return bool(self.rejection) or self.verdict.is_blocked

    @property
    def forbidden_by(self) -> str:
        """The "policy" or the "baseline", if that rules it out. No consent overrides those."""
        if any(finding.is_breach for _, finding in self.findings):
            return POLICY
        origins = (row.rejection.origin for row in self.rows if row.rejection)
        return next((origin for origin in origins if origin != USER), "")

    @property
    def needs_consent(self) -> bool:
        return self.verdict.recommendation is not Recommendation.SAFE or bool(self.warnings)

    @property
    def is_unchanged(self) -> bool:
        """Whether these very files are installed already."""
        if self.old is None or digests(self.old.files) != digests(self.files):
            return False
        # The installed copy may also have something that could not be read.
        return sum(len(r.gaps) for r in self.old.rows) <= sum(len(r.gaps) for r in self.new.rows)

    @property
    def is_up_to_date(self) -> bool:
        """Whether there is nothing to do."""
        return self.is_unchanged and self.is_old_untouched and not self.is_blocked

    @cached_property
    def keeps_old(self) -> bool:
        """Whether what is replaced goes into quarantine, since it may not be available again."""
        if self.old is None or self.is_unchanged:
            return False
        paths = (path for path in self.destination.rglob("*") if not path.is_dir())
        on_disk = {relative_path(self.destination, path) for path in paths}
        is_plain = not self.destination.is_symlink() and on_disk == digests(self.old.files).keys()
        return not (is_plain and self.is_old_untouched and self._has_same_source)

    @cached_property
    def changes(self) -> list[FileChange]:
        if self.old is None:
            return []
        old = {
            path: ApprovedFile.from_file(self.old.files[path]) for path in digests(self.old.files)
        }
        main = info.main if (info := self.rows[0].info) else ""
        return list(compare_files(old, self.files, main))

    @cached_property
    def warnings(self) -> list[str]:
        """Sentences on what the user must agree to, apart from the verdict."""
        warnings = []
        if self.rejection:
            warnings.append(self.rejection.describe())
            if not self.forbidden_by:
                warnings.append("Installing it withdraws that.")
        if not all(cell.chosen for row in self.rows for cell in row.cells.values()):
            warnings.append("Some analyzers were left out of its scan.")
        if outside := sorted(self.new.files.keys() - self.files.keys()):
            warnings.append(f"It needs {outside[0]}, which is outside it and is not installed.")
        replaces = self.old is not None and not self.is_unchanged
        if replaces and not self._has_same_source:
            warnings.append("It replaces something of that name that did not come from here.")
        elif replaces and not self.is_old_untouched:
            warnings.append("The installed copy has been edited.")
        if gained := self._gained_capabilities():
            warnings.append(f"It now {describe_gains(gained)}.")
        return warnings

    @cached_property
    def findings(self) -> list[tuple[str, Finding]]:
        """The open findings, gravest first, each with its file's path in the unit."""
        found = (
            (relative_path(self.new.folder, row.ref.folder / finding.place.file), finding)
            for row in self.rows
            for finding in row.open_findings
        )
        return sorted(found, key=lambda each: -each[1].severity)

    @property
    def notes(self) -> list[str]:
        """Sentences on what is good to know, but needs no consent."""
        notes = list(dict.fromkeys(notice for row in self.rows for notice in row.notices))
        notes += (f"{line}." for line in llm_scope_lines(self.rows))
        if self.is_part_of_plugin:
            notes.append("Only this skill is installed, without the rest of its plugin.")
        if others := ", ".join(row.ref.relative for row in self.namesakes):
            notes.append(f"Not installed, as the name is taken: {others} (see --skill).")
        analysed = {
            relative_path(self.new.folder, row.ref.folder / file.path)
            for row in self.rows
            for file in (row.info.components if row.info else ())
        }
        if data := self.files.keys() - analysed:
            # In a scan with gaps, a limit may be what left them out.
            is_complete = all(row.complete for row in self.rows)
            remark = "as nothing was seen to load them" if is_complete else "but installed"
            notes.append(f"Not analysed, {remark}: {_listed(data)}.")
        if left_out := self._paths_on_disk() - self.files.keys():
            notes.append(f"Not scanned, and so not installed: {_listed(left_out)}.")
        return notes

    def _paths_on_disk(self) -> set[str]:
        """A lone SKILL.md may lie in any folder, so that is not listed."""
        folder = self.new.folder
        paths = () if self.rows[0].ref.kind.is_file else folder.rglob("*")
        return {relative_path(folder, p) for p in paths if p.is_symlink() or not p.is_dir()}

    @property
    def _has_same_source(self) -> bool:
        """Another branch or tag is the same source."""
        approval = self.old.rows[0].approval if self.old and self.old.rows else None
        return bool(approval and without_git_ref(approval.source) == without_git_ref(self.source))

    def _gained_capabilities(self) -> Sequence[Capability]:
        """Against what was approved, since the installed copy may have changed by itself."""
        if not (self.old and self.old.rows):
            return ()
        known: set[tuple[str, str]] = set()
        for row in self.old.rows:
            current = {(each.kind, each.value) for each in row.capabilities}
            known |= row.approval.capabilities if row.approval else current
        new = (each for row in self.rows for each in row.capabilities)
        return unique_capabilities(each for each in new if (each.kind, each.value) not in known)


def _listed(paths: Iterable[str]) -> str:
    """The first few paths. Several in one folder are given as their number."""
    items = []
    for top, group in groupby(sorted(paths), lambda path: path.partition("/")[0]):
        first, *others = group
        items.append(f"{len(others) + 1:,} files in {top}" if others else first)
    return ", ".join(truncate_list(items, verbose=False))
