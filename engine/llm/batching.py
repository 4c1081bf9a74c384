"""Cuts files into batches that fit a model, at places that an edit elsewhere does not move."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar
from zlib import crc32

from skillscan_tui.engine.llm.tokens import estimate
from skillscan_tui.engine.skill import Syntax

T = TypeVar("T")

# Models read a larger batch less closely, and every edit resends a whole one.
BATCH_TOKENS = 16_000
OVERLAP_LINES = 50
CODE = frozenset(Syntax) - {
    *(Syntax.MARKDOWN, Syntax.TEXT, Syntax.HTML, Syntax.XML),
    *(Syntax.JSON, Syntax.YAML, Syntax.TOML),
}
# A line's number, and the fence around a piece.
_ROW_TOKENS = 3
_FENCE_TOKENS = 50


@dataclass(frozen=True, slots=True)
class Piece:
    """A file, or a run of its lines."""

    path: str
    text: str
    # Where `text` starts in the file.
    offset: int
    tokens: int


def stable_groups(
    items: Iterable[T], room: int, weight: Callable[[T], int], name: Callable[[T], str]
) -> Iterator[list[T]]:
    """Runs of items that each weigh at most `room`.

    Filling each run to the brim would let one longer item shift every later cut. So a run ends
    after whichever item of its second half has the name with the highest hash.
    """
    run: list[tuple[T, int]] = []
    total = 0
    for item in items:
        cost = weight(item)
        while run and total + cost > room:
            cut = _cut(run, room, name)
            yield [kept for kept, _ in run[:cut]]
            total -= sum(spent for _, spent in run[:cut])
            del run[:cut]
        run.append((item, cost))
        total += cost
    if run:
        yield [kept for kept, _ in run]


def _cut(run: list[tuple[T, int]], room: int, name: Callable[[T], str]) -> int:
    best, total = (-1, len(run)), 0
    for count, (item, cost) in enumerate(run, 1):
        total += cost
        if 2 * total >= room:
            best = max(best, (crc32(name(item).encode("utf-8", "replace")), count))
    return best[1]


def batches(files: Iterable[tuple[str, str]], room: int) -> Iterator[list[Piece]]:
    """Batches of at most `room` tokens for these (path, text) pairs. Both ends are lazy."""
    pieces = (piece for path, text in files for piece in _pieces(path, text, room))
    return stable_groups(pieces, room, lambda piece: piece.tokens, lambda piece: piece.path)


def _pieces(path: str, text: str, room: int) -> Iterator[Piece]:
    fence = _FENCE_TOKENS + estimate(path)
    if (whole := fence + _weight(text)) <= room:
        yield Piece(path, text, 0, whole)
        return
    space = max(room - fence, room // 4)
    # A fixed share is kept for the overlap, so that its size cannot move a cut.
    spare = min(space // 3, OVERLAP_LINES * 60)
    overlap: list[re.Match[str]] = []
    # A very long line counts as several, each short enough to fit in the overlap.
    rows = re.finditer(rf"[^\n]{{0,{max(1, spare // 4)}}}\n|[^\n]{{1,{max(1, spare // 4)}}}", text)
    for run in stable_groups(rows, space - spare, lambda row: _weight(row[0]), lambda row: row[0]):
        run = overlap + run
        start, end = run[0].start(), run[-1].end()
        # It claims all the room, so that it shares a batch with nothing that could change.
        yield Piece(path, text[start:end], start, room)
        overlap = _tail(run[-OVERLAP_LINES:], spare)


def _tail(rows: list[re.Match[str]], room: int) -> list[re.Match[str]]:
    for count, row in enumerate(reversed(rows)):
        room -= _weight(row[0])
        if room < 0:
            return rows[len(rows) - count :]
    return rows


def _weight(text: str) -> int:
    return estimate(text) + _ROW_TOKENS * max(1, text.count("\n"))
