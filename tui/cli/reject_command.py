"""The `reject` command: rejects a unit, or takes a rejection back."""

import asyncio
from contextlib import closing

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine import about
from skillscan_tui.engine.config.loader import load_settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard.installed_scan import scan_units, without_network
from skillscan_tui.engine.guard.lookup import find_units, installed_units
from skillscan_tui.engine.model.decision import USER
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.triage.service import TriageService
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli.interrupts import run_until_signal
from skillscan_tui.tui.cli.streams import print_lines


def run(path_or_name: str, reason: str, withdraw: bool, pool: WorkerPool) -> None:
    settings = without_network(load_settings())
    refs = find_units(path_or_name, installed_units())
    if refs[0].kind is UnitKind.MARKETPLACE:
        raise ScanError(f"{path_or_name} is a marketplace; name one of its plugins")
    with closing(TriageService.open(settings, personal=True)) as triage:
        # A rejection covers copies of the files too, so they must be read.
        scan = scan_units(refs, all_analyzers(settings), settings, triage, pool)
        rows = asyncio.run(run_until_signal(scan))
        if not rows:
            raise ScanError(f"{path_or_name} is left out by the `exclude` setting")
        if not withdraw:
            triage.reject(rows, reason)
            print_lines(f"Rejected {row.name} at {row.ref.source}." for row in rows)
            print_lines([f"Its files stay in place. `{about.NAME} quarantine` moves them away."])
        elif any(map(triage.rejection, rows)):
            triage.withdraw_rejections(rows)
            print_lines([f"Withdrew the rejection of {rows[0].name}."])
        else:
            cause = "it is not rejected"
            if rejection := rows[0].rejection:
                is_own = rejection.origin == USER
                cause = (
                    "its plugin is what you rejected"
                    if is_own
                    else f"the {rejection.origin} rejects it"
                )
            raise ScanError(f"nothing to withdraw for {rows[0].name}: {cause}")
