"""The `Scanner`: finds the units in the targets, has them analysed, and emits the events."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from skillscan_tui.engine.config.settings import LlmScope, Settings
from skillscan_tui.engine.errors import NoSkillsError, ScanError
from skillscan_tui.engine.events import Event, Notice, ScanFinished
from skillscan_tui.engine.intake.targets.target_set import TargetSet
from skillscan_tui.engine.intake.urls import redact_url
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.policy import Policy
from skillscan_tui.engine.model.remote import RemoteReference
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill, SkillRef, UnitKind
from skillscan_tui.engine.scheduler.pipeline import Pipeline
from skillscan_tui.engine.scheduler.table import TriageSource
from skillscan_tui.engine.workers.pool import WorkerPool

if TYPE_CHECKING:
    from skillscan_tui.engine.llm.gateway import Gateway

Target = str | os.PathLike[str]


class Scanner:
    """A scan that stays open: it holds one `Row` per skill, streams events, and can rescan.

    Use it with `async with`, and call `open` to start. Leaving the block kills the worker processes
    and removes temporary files. Call its methods only from the event loop's thread. For a one-off
    scan, `scan` is simpler.
    """

    def __init__(
        self,
        analyzers: Sequence[AnalyzerSpec],
        settings: Settings | None = None,
        *,
        pool: WorkerPool | None = None,
        triage: TriageSource | None = None,
        policy: Policy | None = None,
    ) -> None:
        """Set up a scanner, or raise ScanError if the settings cannot work. Nothing runs yet.

        `pool` supplies the worker processes, and the scanner closes it. `triage` supplies the
        user's decisions and approvals; by default they come from `settings.baseline`, if set.
        `policy` is used in place of the file that `settings.policy` names.
        """
        self.settings = settings = settings or Settings()
        if triage is None and settings.baseline:
            from skillscan_tui.engine.triage.service import TriageService

            triage = TriageService.open(settings, personal=False)
        self.triage = triage
        if policy is None and settings.policy:
            from skillscan_tui.engine.policy.file import load_policy

            policy = load_policy(settings)
        # Wall-clock time, to compare with file timestamps. No skill is read before it.
        self.started_ns = time.time_ns()
        self.analyzers = tuple(analyzers)
        self._listeners: list[Callable[[Event], None]] = []
        pool = pool or WorkerPool()
        self._pipeline = Pipeline(analyzers, settings, self.emit, pool, triage, policy)
        self._table = self._pipeline.table
        self._targets = TargetSet((), settings, self.emit)
        self._target_names: list[str] = []
        self._discovery_lock = asyncio.Lock()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            await self._pipeline.close()
        finally:
            self._targets.close()

    @property
    def rows(self) -> Mapping[str, Row]:
        """The current row of each skill, by skill id, in order of discovery."""
        return self._table.rows

    @property
    def busy(self) -> bool:
        """Whether any analyzer is queued or running for any skill."""
        return self._table.busy

    @property
    def single(self) -> bool:
        """Whether the target was one skill rather than a collection.

        With `transitive` it is always a collection, whatever there is to fetch.
        """
        if self.settings.transitive or len(self._target_names) != 1 or len(self.rows) != 1:
            return False
        ref = next(iter(self.rows.values())).ref
        return ref.relative == "." and ref.kind is not UnitKind.PLUGIN

    @property
    def roots(self) -> list[Path]:
        """The local folders and files to watch for changes."""
        return self._targets.roots

    @property
    def unit_paths(self) -> frozenset[str]:
        """The real path of every unit found, including those that --changed-since skips."""
        return self._targets.peers

    @property
    def left_out(self) -> tuple[LedgerEntry, ...]:
        """Ledger entries for what has no row: excluded skills and unsearchable archives."""
        return self._targets.left_out

    @property
    def policy(self) -> Policy | None:
        return self._table.policy

    @property
    def gateway(self) -> "Gateway | None":
        """The LLM gateway, or None while the LLM is off."""
        return self._pipeline.llm.gateway

    def subscribe(self, listener: Callable[[Event], None]) -> None:
        """Call `listener` on the event loop with each event. It should return quickly."""
        self._listeners.append(listener)

    def emit(self, event: Event) -> None:
        """Send an event to every listener."""
        for listener in self._listeners:
            listener(event)

    async def events(self) -> AsyncIterator[Event]:
        """Yield each event from now on, ending with `ScanFinished`.

        If no work is queued or running, it yields nothing. Earlier events are not replayed.
        """
        queue: asyncio.Queue[Event] = asyncio.Queue()
        self._listeners.append(queue.put_nowait)
        try:
            while self.busy or not queue.empty():
                yield (event := await queue.get())
                if isinstance(event, ScanFinished):
                    return
        finally:
            self._listeners.remove(queue.put_nowait)

    async def open(
        self,
        targets: Target | Iterable[Target] = (),
        *,
        wanted: Callable[[SkillRef], bool] | None = None,
    ) -> None:
        """Find the skills in the targets and start scanning them, without waiting for results.

        A target is a path or a URL. With no target, the skills installed for the user's agents are
        scanned. `wanted` narrows the scan to some units and those that bring them. Raises ScanError
        if a target cannot be read or contains no skill.
        """
        given = [targets] if isinstance(targets, str | os.PathLike) else targets
        self._target_names = [os.fspath(target) for target in given]
        self._targets.close()
        self._targets = TargetSet(self._target_names, self.settings, self.emit, wanted)
        await self._targets.fetch()
        for warning in self.policy.warnings if self.policy else ():
            self.emit(Notice(warning))
        await self.refresh()
        empty = self._targets.empty_targets
        if not empty and (self.rows or self.settings.changed_since):
            return
        if not empty and any(entry.status is Status.SKIPPED for entry in self.left_out):
            raise NoSkillsError("--exclude leaves no skill to scan")
        where = f"in {', '.join(map(redact_url, empty))}" if empty else "for your agents"
        error = ScanError if self.rows else NoSkillsError
        raise error(
            f"no skills found {where}: a skill is a folder with a SKILL.md. "
            "There is no plugin, hook, MCP config or instruction file either"
        )

    async def refresh(self) -> None:
        """Search the targets again: scan new skills, and remove the rows of vanished ones."""
        # Without the lock, an older listing could finish last and overwrite a newer one.
        async with self._discovery_lock:
            # A team's decision on a plugin covers its skills, so it must be scanned with them.
            with_parents = bool(self.policy or (self.triage and self.triage.has_reviews))
            found = await asyncio.to_thread(self._targets.discover, with_parents)
        if path := self.settings.policy:
            from skillscan_tui.engine.policy.file import refuse_policy_inside

            named = self.roots if self._target_names else ()
            refuse_policy_inside(path, (*named, *(ref.path for ref in found)))
        if len(self._target_names) > 1:
            found = [replace(ref, sole_target=False) for ref in found]
        self._pipeline.set_units(found, self._targets.peers)

    async def wait(self) -> None:
        """Wait until all work has ended. Re-raises an exception from a background task."""
        await self._table.wait()

    def focus(self, id: str) -> None:
        """Move this skill to the front of the static and LLM queues, until another is focused."""
        self._pipeline.focus(id)

    def rescan(self, id: str, *, fresh: bool = False, llm_delay: float = 0) -> None:
        """Queue a skill to be read again and its whole row brought up to date.

        Static work in progress on the skill is restarted. `fresh` bypasses the result cache. LLM
        passes that lack a current, complete result run `llm_delay` seconds after the static
        analyzers finish. If the unit stands for a fetch that failed, that is tried again.
        """
        self._pipeline.rescan(id, fresh, llm_delay)

    def rerun(self, id: str, analyzer: str) -> None:
        """Queue one analyzer to run again on a skill, bypassing every cache.

        If the files have changed, the other static analyzers run too, and LLM results are marked
        stale. Raises ScanError if the settings leave the analyzer out.
        """
        self._pipeline.rerun(id, analyzer)

    def update_analyzers(
        self, analyzers: Sequence[AnalyzerSpec], policy: Policy | None = None
    ) -> None:
        """Take new versions of the static analyzers, or more of them, or an edited policy.

        If anything differs, every skill is analysed again, so that no row keeps an old result.
        """
        if policy and policy != self.policy:
            self._table.set_policy(policy)
        elif tuple(analyzers) == self.analyzers:
            return
        self._pipeline.set_analyzers(analyzers)
        self.analyzers = tuple(analyzers)

    def references(self, id: str) -> list[RemoteReference]:
        """The remote content that a skill would run, obey or install, once for each mention.

        Raises ScanError if the settings leave out the analyzer that lists it.
        """
        return self._pipeline.references(id)

    def fetch(self, id: str, references: Iterable[RemoteReference]) -> None:
        """Fetch some of a skill's `references`, and all that they name in turn, as child units."""
        self._pipeline.fetch(id, references)

    def retriage(self, id: str) -> None:
        """Reload a skill's decisions and approval from `triage`, after they have changed."""
        self._pipeline.retriage(id)

    def cancel(self) -> None:
        """Stop all work at once. Skills with unfinished analyzers are marked incomplete."""
        self._pipeline.cancel()

    async def snapshot(self, id: str) -> Skill | None:
        """Return the skill's files as they were when its row was scanned.

        Returns None if they have changed on disk since, and are not among the few snapshots that
        are cached.
        """
        return await self._pipeline.snapshots.get(self.rows[id], keep=True)

    async def is_outdated(self, id: str) -> bool:
        """Whether the skill's files on disk differ from those that its row describes."""
        row = self.rows[id]
        on_disk = await self._pipeline.snapshots.digest_on_disk(row)
        return on_disk != (row.info.digest if row.info else None)

    def set_llm(self, on: bool) -> None:
        """Turn the LLM on, for the scope that the settings give, or off.

        Raises ScanError if the settings forbid the LLM, or its configuration cannot work.
        """
        if on:
            self.send_to_llm(self.settings.llm.scope)
        else:
            self._pipeline.llm.turn_off()

    def send_to_llm(self, units: LlmScope | Collection[str]) -> None:
        """Add a named scope, or units by id, to what the LLM reads. That turns it on."""
        self._pipeline.send_to_llm(units)


async def scan(
    targets: Target | Iterable[Target],
    analyzers: Sequence[AnalyzerSpec],
    settings: Settings | None = None,
) -> list[Row]:
    """Scan the targets (paths or URLs) to completion, and return one `Row` per skill.

    Raises ScanError for bad settings, or a target that cannot be read or contains no skill.
    """
    async with Scanner(analyzers, settings) as scanner:
        await scanner.open(targets)
        await scanner.wait()
        return list(scanner.rows.values())
