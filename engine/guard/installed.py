"""Scans what is installed, under the user's own decisions."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import NoSkillsError
from skillscan_tui.engine.events import Event
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.triage.service import TriageService
from skillscan_tui.engine.workers.pool import WorkerPool


def without_network(settings: Settings) -> Settings:
    """The settings for a check that the user did not start, which sends and fetches nothing."""
    llm = replace(settings.llm, enabled=False)
    return replace(settings, llm=llm, online=False, transitive=False)


async def scan_installed(
    analyzers: Sequence[AnalyzerSpec],
    settings: Settings,
    triage: TriageService,
    *,
    wanted: Callable[[SkillRef], bool] | None = None,
    pool: WorkerPool | None = None,
    listener: Callable[[Event], None] = lambda _: None,
) -> list[Row]:
    """The rows of all installed units, or of the `wanted` ones and those that bring them.

    Raises ScanError if the user's store cannot be read, since a rejection may be in it.
    """
    triage.require_store()
    settings = replace(settings, changed_since="")
    async with Scanner(analyzers, settings, pool=pool, triage=triage) as scanner:
        scanner.subscribe(listener)
        with suppress(NoSkillsError):
            await scanner.open(wanted=wanted)
        await scanner.wait()
        triage.require_store()
        return list(scanner.rows.values())
