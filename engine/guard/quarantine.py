"""Moves units out of the agents' reach, and back.

Each held unit has a folder, with a record and a numbered subfolder for each path that was moved.
The record is saved before anything moves, so a command that was killed can be run again.
"""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from pathlib import Path

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard.folder_names import folder_name
from skillscan_tui.engine.guard.lookup import find_links, is_path
from skillscan_tui.engine.intake.discovery.install_places import display_path, find_install_places
from skillscan_tui.engine.intake.discovery.unit_names import read_name
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.storage.disk_errors import describe_error
from skillscan_tui.engine.storage.folders import data_folder
from skillscan_tui.engine.storage.moving import is_identical, move, temporary_path
from skillscan_tui.engine.storage.writing import write_atomically
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.triage.approvals import timestamp
from skillscan_tui.engine.triage.stored_decision import sanitize

VERSION = 1
_RECORD = "record.json"
_MAX_NAME_LENGTH = 200


class HoldState(StrEnum):
    # The first and the last are seen only while a command runs, or after it was interrupted.
    MOVING = "moving"
    HELD = "held"
    RESTORING = "restoring"


@dataclass(frozen=True, slots=True)
class HeldUnit:
    folder: Path
    name: str
    reason: str
    held_at: str
    # Where it was: the unit and its copies, and then the links to them.
    paths: tuple[Path, ...]
    state: HoldState = HoldState.MOVING

    @property
    def id(self) -> str:
        """What `restore` takes: its name, with a number if another held unit has that."""
        return self.folder.name

    @property
    def moves(self) -> list[tuple[Path, Path]]:
        """Each path, and where it is kept."""
        return [(path, self.folder / str(n) / path.name) for n, path in enumerate(self.paths)]

    def describe(self) -> str:
        more = f" and {len(self.paths) - 1:,} more" if self.paths[1:] else ""
        state = (
            "" if self.state is HoldState.HELD else "Interrupted: quarantine or restore it again."
        )
        parts = (self.held_at[:10], display_path(self.paths[0]) + more, state, self.reason)
        return "  ".join(filter(None, parts))


def quarantine_folder() -> Path:
    return data_folder() / "quarantine"


def list_held() -> tuple[list[HeldUnit], list[str]]:
    """The held units, oldest first, and a message for each record that cannot be read."""
    units, errors = [], []
    for path in sorted(quarantine_folder().glob(f"*/{_RECORD}")):
        try:
            units.append(_read_record(path))
        except ScanError as error:
            errors.append(f"{error}. Its files are still in that folder")
    return sorted(units, key=lambda unit: unit.held_at), errors


def find_held(path_or_name: str, units: Sequence[HeldUnit]) -> list[HeldUnit]:
    """The one with this id, or else those with this name or that were at this path."""
    if is_path(path_or_name):
        given = Path(os.path.abspath(path_or_name))
        path = Path(os.path.realpath(given.parent), given.name)
        return [unit for unit in units if path in unit.paths]
    name = path_or_name.lower()
    by_name = [u for u in units if name in (u.name.lower(), *(p.name.lower() for p in u.paths))]
    return [unit for unit in units if unit.id == name] or by_name


def paths_to_hold(refs: Sequence[SkillRef]) -> list[Path]:
    """The units and the links to them. Raises ScanError if one must not be moved."""
    places = find_install_places(in_projects=False)
    vital = [Path.home(), data_folder(), *(p.path for p in places if p.key == "skills")]
    for ref in refs:
        if ref.temporary:
            raise ScanError(f"{ref.source} is a download or an archive, so it is not installed")
        if ref.path.is_relative_to(os.path.realpath(quarantine_folder())):
            raise ScanError(f"{ref.source} is in quarantine already")
        for folder in vital:
            if Path(os.path.realpath(folder)).is_relative_to(ref.path):
                raise ScanError(f"{ref.source} is not moved, as it holds {display_path(folder)}")
    units = [ref.path for ref in refs]
    return list(dict.fromkeys([*units, *(link for unit in units for link in find_links(unit))]))


def quarantine(refs: Sequence[SkillRef], reason: str = "") -> HeldUnit:
    """Move a unit, or several copies of one, into quarantine with the links to it."""
    return hold(read_name(refs[0]), paths_to_hold(refs), reason)


def hold(name: str, paths: Sequence[Path], reason: str) -> HeldUnit:
    """Move exactly these paths. If one cannot be moved, the others are put back."""
    for path in paths:
        if not os.path.lexists(path):
            raise ScanError(f"{display_path(path)} is no longer there")
        # To move a folder, the system must write in it too.
        is_folder = path.is_dir() and not path.is_symlink()
        for folder in [path.parent, path] if is_folder else [path.parent]:
            if not os.access(folder, os.W_OK | os.X_OK):
                cause = f"{display_path(folder)} is read-only"
                raise ScanError(f"cannot move {display_path(path)}: {cause}")
    try:
        unit = _create(sanitize(name)[:_MAX_NAME_LENGTH], sanitize(reason), paths)
    except OSError as error:
        raise ScanError(f"cannot write {quarantine_folder()}: {describe_error(error)}") from None
    try:
        return finish_holding(unit)
    except ScanError:
        with suppress(ScanError):
            restore(unit)
        raise


def finish_holding(unit: HeldUnit) -> HeldUnit:
    """Move what is still in place, as it is after an interruption."""
    unit = unit if unit.state is HoldState.MOVING else _save(unit, HoldState.MOVING)
    for path, kept in unit.moves:
        # Something new may have taken a place that was cleared before the interruption.
        if not _are_different(path, kept):
            _move(unit, path, kept)
    return _save(unit, HoldState.HELD)


def restore(unit: HeldUnit) -> None:
    """Put everything back. Raises ScanError, and moves nothing, if a place has been taken."""
    if taken := [path for path, kept in unit.moves if _are_different(path, kept)]:
        raise ScanError(
            f"{unit.id} is not restored: {display_path(taken[0])} is in the way. "
            "Move or quarantine that first"
        )
    if not any(map(os.path.lexists, unit.moves[0])):
        raise ScanError(f"{unit.id} is not restored: its files are gone from {unit.folder}")
    _save(unit, HoldState.RESTORING)
    # The links go first, so that the unit comes back in one step.
    for path, kept in reversed(unit.moves):
        _move(unit, kept, path)
    # If the user has put anything else there, the folder stays.
    with suppress(OSError):
        for folder in filter(Path.is_dir, unit.folder.iterdir()):
            with suppress(OSError):
                folder.rmdir()
        (unit.folder / _RECORD).unlink()
        unit.folder.rmdir()


def _are_different(path: Path, kept: Path) -> bool:
    """Whether both exist, and one is not a mere copy of the other."""
    return os.path.lexists(path) and os.path.lexists(kept) and not is_identical(path, kept)


def _move(unit: HeldUnit, source: Path, destination: Path) -> None:
    try:
        move(source, destination, short_hash(str(unit.folder)))
    except OSError as error:
        raise ScanError(f"cannot move {display_path(source)}: {describe_error(error)}") from None


def _create(name: str, reason: str, paths: Sequence[Path]) -> HeldUnit:
    """The folder appears with its record in it, under the first name that is free."""
    data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    quarantine_folder().mkdir(mode=0o700, exist_ok=True)
    stem = folder_name(name)
    ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    with temporary_path(quarantine_folder(), "new") as new:
        new.mkdir()
        unit = _save(HeldUnit(new, name, reason, timestamp(), tuple(paths)), HoldState.MOVING)
        folder = next(f for id in ids if not os.path.lexists(f := quarantine_folder() / id))
        return replace(unit, folder=new.rename(folder))


def _save(unit: HeldUnit, state: HoldState) -> HeldUnit:
    record = {
        "version": VERSION,
        "name": unit.name,
        "reason": unit.reason,
        "held_at": unit.held_at,
        "paths": list(map(str, unit.paths)),
        "state": state,
    }
    try:
        write_atomically(unit.folder / _RECORD, [json.dumps(record, indent=2).encode()], sync=True)
    except OSError as error:
        raise ScanError(f"cannot write in {unit.folder}: {describe_error(error)}") from None
    return replace(unit, state=state)


def _read_record(path: Path) -> HeldUnit:
    try:
        record = json.loads(path.read_bytes())
        if record["version"] > VERSION:
            raise ScanError(f"{path} is from a newer release: upgrade skillscan-tui")
        name, reason, held_at = (str(record[key]) for key in ("name", "reason", "held_at"))
        paths = tuple(map(Path, record["paths"]))
        if not paths or not all(each.is_absolute() for each in paths):
            raise ValueError("it names no place")
        return HeldUnit(path.parent, name, reason, held_at, paths, HoldState(record["state"]))
    except OSError as error:
        raise ScanError(f"{path}: {describe_error(error)}") from None
    except (ValueError, LookupError, TypeError) as error:
        raise ScanError(f"{path} is damaged ({error})") from None
