"""The `quarantine` and `restore` commands."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress

from skillscan_tui.engine import about
from skillscan_tui.engine.errors import NoSkillsError, ScanError
from skillscan_tui.engine.guard import quarantine
from skillscan_tui.engine.guard.lookup import find_units, installed_units, is_path
from skillscan_tui.engine.guard.quarantine import HeldUnit, HoldState
from skillscan_tui.engine.guard.shared_files import entry_line, find_servers, is_shared_file
from skillscan_tui.engine.intake.discovery.install_places import display_path
from skillscan_tui.engine.intake.discovery.unit_names import read_name
from skillscan_tui.engine.model.skill import SkillRef, UnitKind
from skillscan_tui.engine.reports.json_writer import dump_json
from skillscan_tui.tui.cli import gate, streams
from skillscan_tui.tui.cli.streams import print_lines, print_message
from skillscan_tui.tui.editor import editor_command, run_editor

_JSON_VERSION = 1


def run_quarantine(path_or_name: str, reason: str) -> int:
    held = quarantine.find_held(path_or_name, quarantine.list_held()[0])
    interrupted = [unit for unit in held if unit.state is not HoldState.HELD]
    for unit in interrupted:
        print_lines(_describe_hold(quarantine.finish_holding(unit)))
    installed = installed_units()
    try:
        refs = find_units(path_or_name, installed)
    except NoSkillsError:
        if servers := [] if is_path(path_or_name) else list(find_servers(path_or_name, installed)):
            return max(_edit(ref, line) for ref, line in servers)
        if not held:
            raise
        if not interrupted:
            print_lines([f"{held[-1].name} is in quarantine already."])
        return gate.PASSED
    if is_shared_file(refs[0]):
        return _edit(refs[0], _worst_line(refs[0]))
    unit = quarantine.quarantine(refs, reason)
    print_lines([*_describe_hold(unit), *_remarks(refs, unit, installed)])
    return gate.PASSED


def run_restore(name: str) -> int:
    units, errors = quarantine.list_held()
    found = quarantine.find_held(name, units)
    if len(found) != 1:
        for error in errors:
            print_message(error)
        ids = ", ".join(unit.id for unit in found or units)
        if found:
            raise ScanError(f"several held units match {name}; name one of {ids}")
        raise ScanError(f"{name} is not in quarantine" + (f", which holds {ids}" if ids else ""))
    quarantine.restore(unit := found[0])
    print_lines([f"Restored {unit.name}:", *(f"  {display_path(path)}" for path in unit.paths)])
    return gate.PASSED


def print_held(as_json: bool) -> int:
    units, errors = quarantine.list_held()
    if as_json:
        document = {"version": _JSON_VERSION, "held": list(map(_to_json, units))}
        streams.write_stdout([dump_json(document, indent=2), "\n"], utf8=True)
    elif units:
        width = max(len(unit.id) for unit in units)
        print_lines(f"{unit.id:<{width}}  {unit.describe()}" for unit in units)
        print_lines([f"Their files are in {display_path(quarantine.quarantine_folder())}."])
    elif not errors:
        print_lines(["Nothing is in quarantine."])
    for error in errors:
        print_message(error)
    return gate.COULD_NOT_SCAN if errors else gate.PASSED


def _to_json(unit: HeldUnit) -> dict[str, object]:
    fields = {name: getattr(unit, name) for name in ("id", "name", "reason", "held_at", "state")}
    return fields | {"paths": list(map(str, unit.paths)), "folder": str(unit.folder)}


def _describe_hold(unit: HeldUnit) -> Iterator[str]:
    yield f"Quarantined {unit.name}. Moved:"
    for path, kept in unit.moves:
        yield f"  {display_path(path)}" + (" (a link)" if kept.is_symlink() else "")
    yield f"`{about.NAME} restore {unit.id}` puts it back."


def _remarks(refs: Sequence[SkillRef], unit: HeldUnit, before: Sequence[SkillRef]) -> Iterator[str]:
    if any(ref.origin and (ref.parent or ref.kind is UnitKind.PLUGIN) for ref in refs):
        yield "The agent may download the plugin again, unless you also uninstall it there."
    for ref in before:
        if ref.kind is refs[0].kind and ref.path.exists() and read_name(ref) == unit.name:
            yield f"Another {unit.name} is still installed: {ref.source}"


def _edit(ref: SkillRef, line: int) -> int:
    """Open the editor at an entry of a shared file. With no terminal, only say where it is."""
    where = f"{ref.source}:{line}"
    if not streams.can_ask():
        print_message(f"nothing was moved, as the file holds other settings too. Edit {where}")
        return gate.FAILED
    print_lines([f"The file holds other settings too, so it is not moved. Opening {where}."])
    if problem := asyncio.run(run_editor(editor_command(ref.path, line))):
        raise ScanError(problem)
    return gate.PASSED


def _worst_line(ref: SkillRef) -> int:
    # A move needs no scan, and should not pay for these imports.
    from skillscan_tui.analyzers.registry import all_analyzers
    from skillscan_tui.engine.config.loader import load_settings
    from skillscan_tui.engine.guard.installed_scan import scan_units, without_network
    from skillscan_tui.engine.triage.service import TriageService

    with suppress(ScanError):
        settings = without_network(load_settings())
        with closing(TriageService.open(settings, personal=True)) as triage:
            rows = asyncio.run(scan_units([ref], all_analyzers(settings), settings, triage))
        return entry_line(rows[0]) if rows else 1
    return 1
