"""Installs scanned units for an agent, and records them as approved."""

import os
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path

from skillscan_tui.engine.errors import FileChangedError, ScanError
from skillscan_tui.engine.guard.destinations import Destination, ancestors
from skillscan_tui.engine.guard.install_plan import InstallPlan, ScannedUnit
from skillscan_tui.engine.guard.installed import open_installed, without_network
from skillscan_tui.engine.guard.quarantine import HeldUnit, hold
from skillscan_tui.engine.guard.scanned_files import copy_verified, digests, load_snapshots
from skillscan_tui.engine.intake.discovery.install_places import display_path
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill, UnitKind
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.storage.disk_errors import describe_error
from skillscan_tui.engine.storage.moving import remove_leftovers, temporary_path
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.triage.service import TriageService

_Units = list[tuple[Row, Skill]]


class Installer:
    """Installs from a finished scan, whose scanner is still open."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._planned_ns = 0

    async def plan(self, destinations: Sequence[Destination]) -> list[InstallPlan]:
        """Compare each unit with what is at its destination. Nothing is written."""
        self._planned_ns = time.time_ns()
        taken = [path for _, path in destinations if os.path.lexists(path)]
        async with self._scan_installed(taken) as (triage, installed):
            return [await self._plan(*each, triage, installed) for each in destinations]

    def write(self, plan: InstallPlan) -> HeldUnit | None:
        """Put the files in place, all at once. Returns what was replaced, if that is kept."""
        if plan.is_unchanged:
            return None
        folder, tag, held = plan.destination.parent, short_hash(plan.destination.name), None
        try:
            folder.mkdir(parents=True, exist_ok=True)
            remove_leftovers(folder, tag)
            with temporary_path(folder, tag) as new:
                copy_verified(plan.new.folder, plan.files, new)
                if _holds_other_files(plan):
                    raise FileChangedError(f"{display_path(plan.destination)} has changed")
                if plan.keeps_old:
                    name = f"{plan.destination.name}-replaced"
                    held = hold(name, [plan.destination], f"Replaced from {plan.source}")
                elif plan.old:
                    plan.destination.rename(new.with_name("old"))
                new.rename(plan.destination)
        except FileChangedError as error:
            raise ScanError(f"{plan.name} is not installed: {error}") from None
        except OSError as error:
            where = display_path(plan.destination)
            raise ScanError(f"cannot install {where}: {describe_error(error)}") from None
        return held

    async def approve(self, plans: Sequence[InstallPlan]) -> list[Row]:
        """Scan and approve what `write` put in place. Returns its rows as they were found."""
        rows: list[Row] = []
        if not plans:
            return rows
        async with self._scan_installed([p.destination for p in plans]) as (triage, installed):
            for plan in plans:
                folder = Path(os.path.realpath(plan.destination))
                units = installed[folder]
                if digests(ScannedUnit.of(folder, units).files) != digests(plan.files):
                    where = display_path(plan.destination)
                    raise ScanError(f"{where} is not what was scanned, so it is not approved")
                triage.approve(units, plan.source)
                rows += (_copy_decisions(plan, row, folder, triage) for row, _ in units)
        return rows

    async def _plan(
        self, row: Row, path: Path, triage: TriageService, installed: dict[Path, _Units]
    ) -> InstallPlan:
        if row.info is None:
            raise ScanError(f"{row.name} is not installed: {row.describe_gaps()}")
        real, folder = Path(os.path.realpath(path)), row.ref.folder
        if folder.is_relative_to(real) and not path.is_symlink():
            raise ScanError(f"{row.ref.source} is the installed copy; approve it in the workbench")
        rows = self._scanner.rows
        members = (r for r in rows.values() if any(a.id == row.id for a in ancestors(r, rows)))
        new = ScannedUnit.of(folder, await load_snapshots(self._scanner, [row, *members]))
        old = ScannedUnit.of(real, installed[real]) if os.path.lexists(path) else None
        as_installed = replace(row, ref=replace(row.ref, id=str(real), temporary=False))
        rejections = (*(each.rejection for each in new.rows), triage.rejection(as_installed))
        rejection = next(filter(None, rejections), None)
        in_plugin = any(each.ref.kind is UnitKind.PLUGIN for each in ancestors(row, rows))
        is_part = in_plugin and row.ref.kind is UnitKind.SKILL
        return InstallPlan(new, path, old, rejection, is_part, self._planned_ns)

    @asynccontextmanager
    async def _scan_installed(
        self, paths: Sequence[Path]
    ) -> AsyncIterator[tuple[TriageService, dict[Path, _Units]]]:
        """The user's decisions, and the units that are installed at each real path."""
        folders = {Path(os.path.realpath(path)) for path in paths}
        settings = without_network(self._scanner.settings)
        # A service of its own, so that the workbench's undo does not take back half an install.
        with closing(TriageService.open(settings, personal=True)) as triage:
            async with open_installed(
                self._scanner.analyzers,
                settings,
                triage,
                wanted=lambda ref: not folders.isdisjoint((ref.path, *ref.path.parents)),
            ) as scanner:
                units: dict[Path, _Units] = defaultdict(list)
                readable = (row for row in scanner.rows.values() if row.info)
                for row, skill in await load_snapshots(scanner, readable):
                    for folder in folders.intersection((row.ref.path, *row.ref.path.parents)):
                        units[folder].append((row, skill))
            yield triage, units


def _holds_other_files(plan: InstallPlan) -> bool:
    """Whether the destination was written to after the plan was made, as during a question."""
    if plan.old is None:
        return os.path.lexists(plan.destination)
    paths = (plan.destination, *plan.destination.rglob("*"))
    return not plan.keeps_old and any(path.lstat().st_ctime_ns > plan.made_ns for path in paths)


def _copy_decisions(plan: InstallPlan, row: Row, folder: Path, triage: TriageService) -> Row:
    """Give an installed unit the decisions that the user made on its source."""
    for finding, decision in plan.new.decisions_for(row, folder):
        if decision.origin == "user" and row.is_undecided(finding):
            triage.decide([(row, finding)], decision.ruling, decision.reason)
    return replace(row, decisions=triage.decisions(row))
