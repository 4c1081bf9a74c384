"""Scans what is installed, under the user's own decisions."""

from collections.abc import AsyncIterator, Callable, Sequence, Set
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path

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


@asynccontextmanager
async def open_installed(
    analyzers: Sequence[AnalyzerSpec],
    settings: Settings,
    triage: TriageService,
    *,
    targets: Sequence[Path] = (),
    wanted: Callable[[SkillRef], bool] | None = None,
    pool: WorkerPool | None = None,
    listener: Callable[[Event], None] = lambda _: None,
) -> AsyncIterator[Scanner]:
    """A finished scan of all installed units, or of the `wanted` ones and those that bring them.

    `targets` are searched in place of the agents' folders. Raises ScanError if the user's store
    cannot be read, since a rejection may be in it.
    """
    triage.require_store()
    settings = replace(settings, changed_since="")
    async with Scanner(analyzers, settings, pool=pool, triage=triage) as scanner:
        scanner.subscribe(listener)
        with suppress(NoSkillsError):
            await scanner.open(targets, wanted=wanted)
        await scanner.wait()
        triage.require_store()
        yield scanner


async def scan_installed(
    analyzers: Sequence[AnalyzerSpec],
    settings: Settings,
    triage: TriageService,
    ids: Set[str] = frozenset(),
    pool: WorkerPool | None = None,
) -> list[Row]:
    """The rows of all installed units or, with `ids`, of those and the units that bring them."""
    wanted = (lambda ref: ref.id in ids) if ids else None
    async with open_installed(analyzers, settings, triage, wanted=wanted, pool=pool) as scanner:
        return list(scanner.rows.values())


async def scan_units(
    refs: Sequence[SkillRef],
    analyzers: Sequence[AnalyzerSpec],
    settings: Settings,
    triage: TriageService,
    pool: WorkerPool | None = None,
) -> list[Row]:
    """The rows of installed units, or of one unit that is not installed."""
    ids = {ref.id for ref in refs}
    targets = [ref.path for ref in refs if not ref.group]
    async with open_installed(
        analyzers, settings, triage, targets=targets, wanted=lambda ref: ref.id in ids, pool=pool
    ) as scanner:
        return [row for row in scanner.rows.values() if row.id in ids]
