"""A worker process: loads skills and runs static analyzers on them, one job at a time."""

import gc
import os
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pkgutil import resolve_name
from queue import SimpleQueue
from typing import IO

from skillscan_tui.engine.context import Context, ViewCache
from skillscan_tui.engine.intake.snapshot.loader import load_skill
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.normalize import failed_result, normalize_result
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.workers import protocol
from skillscan_tui.engine.workers.result_cache import ResultCache

# Views are kept for this much source text, besides the latest skill's.
_KEPT_CHARACTERS = 1_000_000
_UNCOLLECTED_BYTES = 32 * 2**20
_PROGRESS_SECONDS = 0.05


class Worker:
    def __init__(
        self, setup: protocol.WorkerSetup, out: IO[bytes], aborted: threading.Event
    ) -> None:
        self.setup = setup
        self._send = partial(protocol.send, out)
        self._aborted = aborted
        self._views = ViewCache()
        self._reported = 0.0
        self._load = cache(AnalyzerSpec.load)
        self._uncollected = 0

    def run(self, job: protocol.Job) -> None:
        setup = self.setup
        try:
            skill = load_skill(job.ref, setup.settings, setup.peers)
        except Exception as error:
            self._send(protocol.JobEnded(failed_result(error).reason))
            return
        unchanged = skill.digest == job.digest
        specs = [s for s in setup.analyzers if s.id in job.analyzers or not unchanged]
        loaded = protocol.SkillLoaded(skill.info(), tuple(spec.id for spec in specs))
        stored = ResultCache(skill, specs, setup.settings)
        if not job.fresh and (cached := stored.read()):
            self._send(loaded, *cached, protocol.JobEnded())
            return
        self._send(loaded)
        results = list(self._analyse(skill, specs, job.fresh))
        if len(results) == len(setup.analyzers):
            stored.write(results)
        self._send(protocol.JobEnded())
        self._tidy(skill)

    def _tidy(self, skill: Skill) -> None:
        # Followed code leaves cycles, which are cheapest to free while they are new.
        gc.collect(0)
        self._views.trim(_KEPT_CHARACTERS + ViewCache.weight(skill.files))
        # The collector counts objects, and a few of them in a cycle can hold a whole snapshot.
        self._uncollected += sum(len(file.text) + len(file.data) for file in skill.files)
        if self._uncollected > _UNCOLLECTED_BYTES:
            self._uncollected = 0
            gc.collect()

    def _analyse(
        self, skill: Skill, specs: list[AnalyzerSpec], fresh: bool
    ) -> Iterator[protocol.AnalyzerResult]:
        context = Context(skill, self.setup.settings, fresh=fresh, views=self._views)
        for spec in specs:
            if self._aborted.is_set():
                return
            start = time.perf_counter()
            try:
                own = replace(context, analyzer=spec.id, progress=self._progress)
                result = normalize_result(self._load(spec)(skill, own), spec.id)
            except Exception as error:
                result = failed_result(error)
            ran = protocol.AnalyzerResult(spec.id, result, time.perf_counter() - start)
            # Sent one by one, so that the scanner knows which analyzer hung or crashed.
            self._send(ran)
            yield ran

    def _progress(self, done: int, total: int) -> None:
        if time.monotonic() - self._reported > _PROGRESS_SECONDS:
            self._reported = time.monotonic()
            self._send(protocol.AnalyzerProgress(done, total))


def _listen(
    inbox: "SimpleQueue[protocol.WorkerSetup | protocol.Job]", aborted: threading.Event
) -> None:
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


def _warming(target: str) -> Iterator[bool]:
    if target:
        yield from (True for _ in resolve_name(target)())
    gc.freeze()


def main(warm: str) -> None:
    # An analyzer that prints must not write into the pipe.
    out = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # Views are many small objects that live long: collecting them often only costs time.
    gc.set_threshold(700_000, 20, 20)
    inbox: SimpleQueue[protocol.WorkerSetup | protocol.Job] = SimpleQueue()
    aborted = threading.Event()
    threading.Thread(target=_listen, args=(inbox, aborted), daemon=True).start()
    warming = _warming(warm)
    worker = None
    while True:
        while inbox.empty() and next(warming, False):
            pass
        message = inbox.get()
        if isinstance(message, protocol.WorkerSetup):
            sys.path += [entry for entry in message.path if entry not in sys.path]
            worker = worker or Worker(message, out, aborted)
            worker.setup = message
        elif worker:
            worker.run(message)


if __name__ == "__main__":
    main(sys.argv[1])
