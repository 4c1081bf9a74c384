"""Installs scanned units for an agent, and records them as approved."""

import asyncio
import os
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.errors import FileChangedError, ScanError
from skillscan_tui.engine.guard.destinations import Destination, ancestors
from skillscan_tui.engine.guard.install_plan import InstallPlan, ScannedUnit
from skillscan_tui.engine.guard.installed_scan import open_installed, without_network
from skillscan_tui.engine.guard.quarantine import HeldUnit, hold
from skillscan_tui.engine.guard.scanned_files import copy_verified, digests, load_snapshots
from skillscan_tui.engine.intake.discovery.install_places import display_path
from skillscan_tui.engine.model.decision import USER
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill, UnitKind
from skillscan_tui.engine.policy.units import apply_unit_clauses
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.storage.disk_errors import describe_error
from skillscan_tui.engine.storage.folders import data_folder
from skillscan_tui.engine.storage.moving import move, remove_leftovers, temporary_path
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.triage.changes import FileChangeKind, changed_files
from skillscan_tui.engine.triage.service import TriageService

_Units = list[tuple[Row, Skill]]


class InstallResult(NamedTuple):
    plan: InstallPlan
    # Why it is not installed, or not approved. Empty if it is both.
    error: str = ""
    # What it replaced, if that is kept.
    held: HeldUnit | None = None
    # Whether it is blocked where it now is.
    is_blocked: bool = False


class Installer:
    """Installs from a finished scan, whose scanner is still open."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner

    async def plan(self, destinations: Sequence[Destination]) -> list[InstallPlan]:
        """Compare each unit with what is at its destination. Nothing is written."""
        now = time.time_ns()
        taken = [each.path for each in destinations if os.path.lexists(each.path)]
        async with self._scan_installed(taken) as (triage, installed):
            return [await self._plan(each, triage, installed, now) for each in destinations]

    async def install(self, plans: Sequence[InstallPlan]) -> list[InstallResult]:
        """Put each unit in place, then scan it there and approve it. One failure stops no other."""
        results = [await asyncio.to_thread(_write, plan) for plan in plans]
        if not (written := [each.plan.destination for each in results if not each.error]):
            return results
        async with self._scan_installed(written) as (triage, installed):
            return [each if each.error else _approve(each, triage, installed) for each in results]

    async def _plan(
        self,
        destination: Destination,
        triage: TriageService,
        installed: dict[Path, _Units],
        now: int,
    ) -> InstallPlan:
        row, path, namesakes = destination
        if row.info is None:
            raise ScanError(f"{row.name} is not installed: {row.describe_gaps()}")
        real, folder = Path(os.path.realpath(path)), row.ref.folder
        if folder.is_relative_to(real) and not path.is_symlink():
            raise ScanError(f"{row.ref.source} is the installed copy; approve it in the workbench")
        rows = self._scanner.rows
        members = (
            other
            for other in rows.values()
            if other.ref.plugin_folder == row.ref.path
            or any(each.id == row.id for each in ancestors(other, rows))
        )
        new = ScannedUnit.of(
            folder, await load_snapshots(self._scanner, [row, *members]), is_source=True
        )
        if row.info.main not in new.files:
            raise ScanError(f"{row.name} is not installed: its {row.info.main} was not read")
        as_installed = replace(row, ref=replace(row.ref, id=str(real), parent=""))
        rejections = (*(each.rejection for each in new.rows), triage.rejection(as_installed))
        in_plugin = any(each.ref.kind is UnitKind.PLUGIN for each in ancestors(row, rows))
        old = installed[real]
        return InstallPlan(
            new=new,
            destination=path,
            old=ScannedUnit.of(real, old) if os.path.lexists(path) else None,
            rejection=next(filter(None, rejections), None),
            is_old_untouched=bool(old) and all(_is_untouched(*unit, triage) for unit in old),
            is_part_of_plugin=in_plugin and row.ref.kind is UnitKind.SKILL,
            namesakes=namesakes,
            read_ns=now,
        )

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
                readable = [row for row in scanner.rows.values() if row.info]
                readable.sort(key=lambda row: len(row.ref.path.parts))
                for row, skill in await load_snapshots(scanner, readable):
                    for folder in folders.intersection((row.ref.path, *row.ref.path.parents)):
                        units[folder].append((row, skill))
            yield triage, units


def _is_untouched(row: Row, skill: Skill, triage: TriageService) -> bool:
    """Whether a unit is as `install` wrote it, apart from what Python compiles when it runs."""
    changes = changed_files(triage, row, skill)
    is_only_run = all(
        c.change is FileChangeKind.ADDED and "__pycache__/" in c.path for c in changes
    )
    return bool(
        row.approval and row.approval.is_from_source and is_only_run and not row.lost_skills
    )


def _write(plan: InstallPlan) -> InstallResult:
    """The copy is made and checked out of the agent's reach, and then moved into place."""
    if plan.is_unchanged:
        return InstallResult(plan)
    destination, tag, held = plan.destination, short_hash(str(plan.destination)), None
    try:
        remove_leftovers(data_folder(), tag)
        with temporary_path(data_folder(), tag) as new:
            copy_verified(plan.new.folder, plan.files, new)
            if _has_changed_since_plan(plan):
                raise FileChangedError(f"{display_path(destination)} has changed")
            if plan.keeps_old:
                held = hold(
                    f"{destination.name}-replaced", [destination], f"Replaced from {plan.source}"
                )
            elif plan.old:
                move(destination, new.with_name("old"), f"old{tag}")
            try:
                move(new, destination, f"new{tag}")
            except OSError:
                move(new.with_name("old"), destination, f"old{tag}")
                raise
    except (ScanError, OSError) as error:
        return InstallResult(plan, f"{plan.name} is not installed: {describe_error(error)}", held)
    return InstallResult(plan, held=held)


def _has_changed_since_plan(plan: InstallPlan) -> bool:
    """Whether the destination has since got something that would not be kept."""
    if plan.old is None:
        return os.path.lexists(plan.destination)
    paths = (plan.destination, *plan.destination.rglob("*"))
    return not plan.keeps_old and any(path.lstat().st_ctime_ns > plan.read_ns for path in paths)


def _approve(
    result: InstallResult, triage: TriageService, installed: dict[Path, _Units]
) -> InstallResult:
    """It also gets the decisions that the user made on its source."""
    plan = result.plan
    folder = Path(os.path.realpath(plan.destination))
    units = installed[folder]
    if digests(ScannedUnit.of(folder, units).files) != digests(plan.files):
        where = display_path(plan.destination)
        return result._replace(error=f"{where} is not what was scanned, so it is not approved")
    triage.approve(units, plan.source)
    if plan.rejection:
        triage.withdraw_rejections(plan.rows)
    is_blocked = False
    for row, _ in units:
        for finding, decision in plan.new.decisions_for(row, folder):
            if decision.origin == USER and row.is_undecided(finding):
                triage.decide([(row, finding)], decision.ruling, decision.reason)
        row = replace(row, decisions=triage.decisions(row), approval=triage.approval(row))
        row = apply_unit_clauses(row.policy, row) if row.policy else row
        is_blocked |= row.own_verdict.is_blocked
    return result._replace(is_blocked=is_blocked)
