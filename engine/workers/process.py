"""A worker process's main module: loads skills and runs static analyzers, one job at a time."""

import gc
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pkgutil import resolve_name
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.snapshot.loader import UnitLoader, load_skill
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.normalize import failed_result
from skillscan_tui.engine.model.skill import Skill, SkillInfo
from skillscan_tui.engine.model.view_cache import ViewCache
from skillscan_tui.engine.workers import protocol
from skillscan_tui.engine.workers.result_cache import CacheEntry, ResultCache, snapshot_hash
from skillscan_tui.engine.workers.static_analysis import StaticAnalysis

if TYPE_CHECKING:
    from skillscan_tui.engine.analyzer import Analyzer

# The view cache holds this much source text, in addition to the latest skill's.
_VIEW_CACHE_CHARS = 1_000_000
# A full garbage collection runs after this much content has been scanned.
_FULL_GC_BYTES = 32 * 2**20
# The minimum seconds between progress messages.
_PROGRESS_INTERVAL = 0.05
# A shorter wait is only the pause between two jobs, and is not used to warm up.
_IDLE_SECONDS = 0.1


class Worker:
    """Runs jobs and writes the replies to `out`. It stops a job early when `aborted` is set."""

    def __init__(
        self, setup: protocol.WorkerSetup, out: protocol.ReplyWriter, aborted: threading.Event
    ) -> None:
        self.setup = setup
        self._send = out.send
        self._aborted = aborted
        self._views = ViewCache()
        self._last_progress_at = 0.0
        self._load: Callable[[AnalyzerSpec], Analyzer] = cache(AnalyzerSpec.load)
        self._bytes_since_gc = 0

    def run(self, job: protocol.WorkerJob) -> None:
        if skill := self._run(job):
            if job.is_in_batch:
                self._views.drop_files_seen_once()
            self._free_memory(skill)

    def _run(self, job: protocol.WorkerJob) -> Skill | None:
        """Answer a job, from the result cache if possible. Returns the skill, if it was loaded."""
        setup = self.setup
        unread = Skill(job.ref, "", "", "", (), "")
        context = Context(
            unread,
            setup.settings,
            fresh=job.fresh,
            progress=self._send_progress,
            policy=setup.policy,
            views=self._views,
        )
        results = ResultCache(context, setup.analyzers)
        try:
            loader = UnitLoader(job.ref, setup.settings, setup.unit_paths, self._views)
            content = loader.hash_bytes() if results.is_on else ""
            entry = results.read(content) if content and not job.fresh else None
            if (
                entry
                and entry.surroundings
                and loader.has_surroundings(entry.surroundings, entry.info)
            ):
                self._send_cached(job, entry)
                return None
            skill = loader.load()
        except Exception as error:
            self._send(protocol.JobEnded(failed_result(error).reason))
            return None
        if not (content and loader.surroundings):
            content = snapshot_hash(skill)
            if not job.fresh and (entry := results.read(content)):
                self._send_cached(job, entry)
                return skill
        info = skill.info()
        specs = self._specs_to_run(job, info)
        self._send(protocol.SkillLoaded(info, tuple(spec.id for spec in specs)))
        replies = tuple(self._analyse(replace(context, skill=skill), specs))
        if len(replies) == len(setup.analyzers):
            results.write(content, CacheEntry(info, replies, loader.surroundings))
        self._send(protocol.JobEnded())
        return skill

    def _specs_to_run(self, job: protocol.WorkerJob, info: SkillInfo) -> list[AnalyzerSpec]:
        has_changed = info.digest != job.digest
        return [spec for spec in self.setup.analyzers if has_changed or spec.id in job.analyzers]

    def _send_cached(self, job: protocol.WorkerJob, entry: CacheEntry) -> None:
        ids = tuple(spec.id for spec in self._specs_to_run(job, entry.info))
        replies = (reply for reply in entry.results if reply.analyzer in ids)
        self._send(protocol.SkillLoaded(entry.info, ids), *replies, protocol.JobEnded())

    def call(self, job: protocol.CallJob) -> None:
        settings = self.setup.settings
        try:
            skill = load_skill(job.ref, settings, self.setup.unit_paths, self._views)
            context = Context(skill, settings, progress=self._stop_if_aborted, views=self._views)
            value = resolve_name(job.function)(skill, context)
        except Exception as error:
            self._send(protocol.JobEnded(failed_result(error).reason))
            return
        self._send(protocol.JobEnded(value=value))
        del context
        self._free_memory(skill)

    def _stop_if_aborted(self, done: int, total: int) -> None:
        if self._aborted.is_set():
            raise InterruptedError("cancelled")

    def _free_memory(self, skill: Skill) -> None:
        self._views.trim(_VIEW_CACHE_CHARS)
        # Data-flow analysis leaves reference cycles, which are cheapest to free while young.
        gc.collect(0)
        # The collector is triggered by object counts, but one small cycle can hold a whole
        # snapshot. So count bytes as well.
        self._bytes_since_gc += sum(len(file.text) + len(file.data) for file in skill.files)
        if self._bytes_since_gc > _FULL_GC_BYTES:
            self._bytes_since_gc = 0
            gc.collect()

    def _analyse(
        self, context: Context, specs: list[AnalyzerSpec]
    ) -> Iterator[protocol.AnalyzerResult]:
        analysis = StaticAnalysis(context, self.setup.analyzers)
        for spec in specs:
            if self._aborted.is_set():
                return
            start = time.perf_counter()
            try:
                result = analysis.run(spec, self._load(spec))
            except Exception as error:
                result = failed_result(error)
            reply = protocol.AnalyzerResult(spec.id, result, time.perf_counter() - start)
            # Sent one by one, so that the scanner knows which analyzer hung or crashed.
            self._send(reply)
            yield reply

    def _send_progress(self, done: int, total: int) -> None:
        if time.monotonic() - self._last_progress_at > _PROGRESS_INTERVAL:
            self._last_progress_at = time.monotonic()
            self._send(protocol.AnalyzerProgress(done, total))


def _read_messages(inbox: "SimpleQueue[protocol.WorkerRequest]", aborted: threading.Event) -> None:
    """Read the scanner's messages from stdin, in a thread so that an abort arrives mid-job."""
    try:
        with open(0, "rb", closefd=False) as pipe:
            for messages in protocol.receive(pipe):
                for message in messages:
                    if isinstance(message, protocol.AbortJob):
                        aborted.set()
                    else:
                        aborted.clear()
                        inbox.put(message)
    finally:
        # The scanner is gone, and an analyzer that hangs must not outlive it.
        os._exit(0)


def _warm_up_steps(target: str) -> Iterator[bool]:
    """Run the warm-up generator one step at a time, yielding True after each."""
    if target:
        yield from (True for _ in resolve_name(target)())
    # What is loaded by now lives as long as the process, so the collector can skip it.
    gc.freeze()


def _next_message(
    inbox: "SimpleQueue[protocol.WorkerRequest]", warm_up: Iterator[bool], delay: float
) -> protocol.WorkerRequest:
    """Wait for a message. If none comes for `delay` seconds, warm up until one does."""
    with suppress(Empty):
        return inbox.get(timeout=delay)
    while inbox.empty() and next(warm_up, False):
        pass
    return inbox.get()


def main(warm: str) -> None:
    # Keep both pipes for the protocol, so that an analyzer that prints cannot corrupt it.
    out = protocol.ReplyWriter(os.fdopen(os.dup(1), "wb"), os.fdopen(os.dup(2), "wb", buffering=0))
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.dup2(2, 1)
    inbox: SimpleQueue[protocol.WorkerRequest] = SimpleQueue()
    aborted = threading.Event()
    threading.Thread(target=_read_messages, args=(inbox, aborted), daemon=True).start()
    warm_up = _warm_up_steps(warm)
    worker = None
    while True:
        message = _next_message(inbox, warm_up, _IDLE_SECONDS if worker else 0)
        if isinstance(message, protocol.WorkerSetup):
            sys.path += [entry for entry in message.path if entry not in sys.path]
            worker = worker or Worker(message, out, aborted)
            worker.setup = message
        elif worker and isinstance(message, protocol.CallJob):
            worker.call(message)
        elif worker and isinstance(message, protocol.WorkerJob):
            worker.run(message)
