"""What the scanner and its worker processes say to each other, as pickles on a pipe."""

import pickle
import struct
from collections.abc import Iterator
from io import BufferedReader
from typing import IO, Any, NamedTuple

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import SkillInfo, SkillRef

_LENGTH = struct.Struct("<Q")


class WorkerSetup(NamedTuple):
    analyzers: tuple[AnalyzerSpec, ...]
    settings: Settings
    peers: frozenset[str]
    # The parent's import path, where a caller's own analyzers may live.
    path: tuple[str, ...]


class Job(NamedTuple):
    ref: SkillRef
    # The analyzers to run if the skill still has this digest. If it has not, all of them run.
    analyzers: tuple[str, ...]
    digest: str
    fresh: bool


class AbortJob(NamedTuple):
    """Drop the current job at the next chance."""


class SkillLoaded(NamedTuple):
    info: SkillInfo
    # What will run, in order.
    analyzers: tuple[str, ...]


class AnalyzerProgress(NamedTuple):
    done: int
    total: int


class AnalyzerResult(NamedTuple):
    analyzer: str
    result: Result
    seconds: float


class JobEnded(NamedTuple):
    # Why the skill could not be loaded, if so.
    error: str = ""


Reply = SkillLoaded | AnalyzerProgress | AnalyzerResult | JobEnded


def send(pipe: IO[bytes], *messages: object) -> None:
    body = pickle.dumps(messages, pickle.HIGHEST_PROTOCOL)
    pipe.write(_LENGTH.pack(len(body)) + body)
    pipe.flush()


def receive(pipe: BufferedReader) -> Iterator[list[Any]]:
    """Yield all the messages that have arrived, each time some have, until the pipe closes."""
    buffer = bytearray()
    while chunk := pipe.read1(1 << 20):
        buffer += chunk
        messages: list[Any] = []
        while len(buffer) >= _LENGTH.size:
            end = _LENGTH.size + _LENGTH.unpack_from(buffer)[0]
            if len(buffer) < end:
                break
            messages += pickle.loads(buffer[_LENGTH.size : end])
            del buffer[:end]
        if messages:
            yield messages
