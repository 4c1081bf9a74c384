"""Cuts files into batches that fit a model, at places that an edit elsewhere does not move."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import itemgetter
from typing import TypeVar
from zlib import crc32

from skillscan_tui.engine.llm.tokens import estimate
from skillscan_tui.engine.model.skill import Syntax

T = TypeVar("T")
_Row = re.Match[str]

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
_USUAL_LINE_TOKENS = 60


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
    usual = min(space // 3, OVERLAP_LINES * _USUAL_LINE_TOKENS)
    # A very long line counts as several rows, each short enough to fit in the overlap.
    width = max(1, usual // 4)
    rows = re.compile(rf"[^\n]{{0,{width}}}\n|[^\n]{{1,{width}}}")
    # The overlap gets one of a few fixed shares, so that an edit rarely moves a cut. Past half,
    # a batch would repeat more than it has room to add.
    most = space // 2
    needed = _heaviest_overlap(rows.finditer(text), most)
    spare = next((share for share in (usual, space * 3 // 8) if share >= needed), most)
    runs = stable_groups(rows.finditer(text), space - spare, lambda r: _weight(r[0]), itemgetter(0))
    for run in _overlapping(runs, spare):
        start, end = run[0].start(), run[-1].end()
        # It claims all the room, so that it shares a batch with nothing that could change.
        yield Piece(path, text[start:end], start, room)


def _heaviest_overlap(rows: Iterable[_Row], most: int) -> int:
    """The weight of the heaviest lines in a row. One that could never be repeated is left out."""
    window = deque([0] * OVERLAP_LINES)
    heaviest = total = line = 0
    for row in rows:
        line += _weight(row[0])
        if row[0].endswith("\n"):
            window.append(line if line <= most else 0)
            total += window[-1] - window.popleft()
            heaviest, line = max(heaviest, total), 0
            if heaviest > most:
                break
    return heaviest


def _overlapping(runs: Iterable[list[_Row]], room: int) -> Iterator[list[_Row]]:
    """Each run after the end of the one before. One that is repeated whole is not sent alone."""
    last: list[_Row] = []
    for run in runs:
        overlap = _tail(last, room)
        if len(overlap) < len(last):
            yield last
        last = overlap + run
    yield last


def _tail(rows: list[_Row], room: int) -> list[_Row]:
    lines = 0
    for count, row in enumerate(reversed(rows)):
        room -= _weight(row[0])
        lines += row[0].endswith("\n")
        if room < 0 or lines > OVERLAP_LINES:
            return rows[len(rows) - count :]
    return rows


def _weight(text: str) -> int:
    return estimate(text) + _ROW_TOKENS * max(1, text.count("\n"))
