"""Remembers answers. One holds until any file that it rests on is changed, added or removed."""

import json
import os
import time
import zlib

from skillscan_tui.tui.hook.answers import Answer

# Queries share this many files, so the cache cannot grow without end.
_SLOTS = 1024
# A file's time is this coarse. An edit within the same tick would go unnoticed.
_TICK_NS = 20 * 10**6
_COARSE_TICK_NS = 2 * 10**9


def read_answers(folder: str, query: str) -> list[Answer] | None:
    """The answers to a query, or None if they must be worked out again."""
    try:
        with open(entry_path(folder, query), "rb") as file:
            entry = json.load(file)
        if entry["query"] != query or not entry["made"] <= time.time() < entry["expires"]:
            return None
        if any(_signature(path) != signature for path, signature in entry["files"].items()):
            return None
        return [(kind, reason) for kind, reason in entry["answers"]]
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def make_entry(
    query: str, answers: list[Answer], paths: set[str], started_ns: int, seconds: float
) -> bytes | None:
    """An entry that lasts at most `seconds`. None if a file may have changed during the check."""
    files = {path: _signature(path) for path in paths}
    for changed_ns in (signature[-1] for signature in files.values() if signature):
        if changed_ns > started_ns - (_TICK_NS if changed_ns % 10**9 else _COARSE_TICK_NS):
            return None
    now = time.time()
    entry = {"query": query, "made": now, "expires": now + seconds, "answers": answers}
    return json.dumps({**entry, "files": files}).encode()


def entry_path(folder: str, query: str) -> str:
    return os.path.join(folder, f"{zlib.crc32(query.encode()) % _SLOTS}.json")


def _signature(path: str) -> list[int] | None:
    """It ends in the time of the last change, which no program can set back."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return [status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]
