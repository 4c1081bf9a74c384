"""The messages between the scanner and its workers, sent as length-prefixed pickles on pipes.

A worker writes each reply at once, so that none is lost if it hangs or crashes. Waking the scanner
for each would cost more than most analyzers do. So the scanner pauses between its reads, and the
worker ends the pause, when it must, with a byte on a second pipe: its standard error.
"""

import os
import pickle
import struct
from collections.abc import Iterator
from io import BufferedReader
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import SkillInfo, SkillRef

if TYPE_CHECKING:
    from skillscan_tui.engine.model.policy import Policy

_HEADER = struct.Struct("<Q")
# A pipe holds at least this much. A write beyond that may block until the scanner reads.
_PIPE_BYTES = 4096 if os.name == "nt" else 16384


class WorkerSetup(NamedTuple):
    """Scanner to worker: the configuration for the jobs that follow."""

    analyzers: tuple[AnalyzerSpec, ...]
    settings: Settings
    # The real paths of all units in the scan.
    unit_paths: frozenset[str]
    # The parent's import path, where a caller's own analyzers may live.
    path: tuple[str, ...]
    policy: "Policy | None" = None


class WorkerJob(NamedTuple):
    """Scanner to worker: load a skill and analyse it."""

    ref: SkillRef
    # The analyzers to run if the skill still has `digest`. If it has changed, all of them run.
    analyzers: tuple[str, ...]
    digest: str
    # Bypass the result cache.
    fresh: bool
    # True if other skills are waiting, so that this one is unlikely to be scanned again soon.
    is_in_batch: bool = False


class CallJob(NamedTuple):
    """Scanner to worker: load a skill, and call a function of (skill, context) that is no analyzer.

    An abort ends the call when it next reports its progress.
    """

    ref: SkillRef
    # As "package.module:name".
    function: str


class AbortJob(NamedTuple):
    """Scanner to worker: stop the current job before its next analyzer."""


class SkillLoaded(NamedTuple):
    """Worker to scanner: the skill was loaded, and analysis is starting."""

    info: SkillInfo
    # The analyzers that will run, in order.
    analyzers: tuple[str, ...]


class AnalyzerProgress(NamedTuple):
    """Worker to scanner: the progress of the running analyzer."""

    done: int
    total: int


class AnalyzerResult(NamedTuple):
    """Worker to scanner: one analyzer has finished. The result cache stores these too."""

    analyzer: str
    result: Result
    seconds: float


class JobEnded(NamedTuple):
    """Worker to scanner: the last reply of every job, even an aborted one."""

    # Why the skill could not be loaded, or a call failed. Empty otherwise.
    error: str = ""
    # What a `CallJob` returned.
    value: Any = None


WorkerReply = SkillLoaded | AnalyzerProgress | AnalyzerResult | JobEnded
WorkerRequest = WorkerSetup | WorkerJob | CallJob


class ReplyWriter:
    """The worker's end of both pipes. `wakeup` must be unbuffered."""

    def __init__(self, replies: IO[bytes], wakeup: IO[bytes]) -> None:
        self._replies = replies
        self._wakeup = wakeup
        self._unread_bytes = 0

    def send(self, *replies: WorkerReply) -> None:
        data = _encode(replies)
        self._unread_bytes += len(data)
        if self._unread_bytes > _PIPE_BYTES:
            self._wake()
        self._replies.write(data)
        self._replies.flush()
        if isinstance(replies[-1], JobEnded):
            self._wake()

    def _wake(self) -> None:
        self._unread_bytes = 0
        self._wakeup.write(b".")


def send(pipe: IO[bytes], *messages: object) -> None:
    pipe.write(_encode(messages))
    pipe.flush()


def _encode(messages: tuple[object, ...]) -> bytes:
    body = pickle.dumps(messages, pickle.HIGHEST_PROTOCOL)
    return _HEADER.pack(len(body)) + body


def receive(pipe: BufferedReader) -> Iterator[list[Any]]:
    """Yield lists of messages as they arrive, until the pipe closes."""
    buffer = bytearray()
    while chunk := pipe.read1(1 << 20):
        buffer += chunk
        messages: list[Any] = []
        while len(buffer) >= _HEADER.size:
            end = _HEADER.size + _HEADER.unpack_from(buffer)[0]
            if len(buffer) < end:
                break
            messages += pickle.loads(buffer[_HEADER.size : end])
            del buffer[:end]
        if messages:
            yield messages
