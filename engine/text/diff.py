"""Unified diffs whose time and size are bounded, whatever the files."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rapidfuzz.distance import Indel, Postfix, Prefix

_CONTEXT = 3
_WIDTH = 2000
_LEAD = 60
# Lining up costs the product of the two lengths. Past it, one block replaces the other.
_MAX_PAIRS = 20_000**2

# A run of old lines, and the run of new lines that takes its place.
_Block = tuple[range, range]


def unified_diff(old: str, new: str, limit: int) -> tuple[list[str], int]:
    """At most `limit` lines, without file headers, and how many more there are."""
    a, b = _lines(old), _lines(new)
    lines = (line for hunk in _hunks(_blocks(a, b)) for line in _render(hunk, a, b))
    return list(islice(lines, limit)), sum(1 for _ in lines)


def _lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


def _blocks(a: Sequence[str], b: Sequence[str]) -> list[_Block]:
    # The matcher compares hashes, and no change may hide behind a collision.
    numbers: dict[str, int] = {}
    x, y = ([numbers.setdefault(line, len(numbers)) for line in side] for side in (a, b))
    head = Prefix.similarity(x, y)
    tail = Postfix.similarity(x[head:], y[head:])
    if (len(x) - head - tail) * (len(y) - head - tail) > _MAX_PAIRS:
        return [(range(head, len(x) - tail), range(head, len(y) - tail))]
    blocks, i, j = [], 0, 0
    for same in Indel.editops(x, y).as_matching_blocks():
        if (i, j) != (same.a, same.b):
            blocks.append((range(i, same.a), range(j, same.b)))
        i, j = same.a + same.size, same.b + same.size
    return blocks


def _hunks(blocks: Sequence[_Block]) -> list[list[_Block]]:
    hunks: list[list[_Block]] = []
    for block in blocks:
        if not hunks or block[0].start - hunks[-1][-1][0].stop > 2 * _CONTEXT:
            hunks.append([])
        hunks[-1].append(block)
    return hunks


def _render(hunk: Sequence[_Block], a: Sequence[str], b: Sequence[str]) -> Iterator[str]:
    before = min(_CONTEXT, hunk[0][0].start)
    after = min(_CONTEXT, len(a) - hunk[-1][0].stop)
    old, new = (range(hunk[0][n].start - before, hunk[-1][n].stop + after) for n in (0, 1))
    yield f"@@ -{old.start + bool(old)},{len(old)} +{new.start + bool(new)},{len(new)} @@"
    done = old.start
    for removed, added in hunk:
        yield from (" " + _clipped(line) for line in a[done : removed.start])
        gone, come = a[removed.start : removed.stop], b[added.start : added.stop]
        yield from _changed("-", gone, come)
        yield from _changed("+", come, gone)
        done = removed.stop
    yield from (" " + _clipped(line) for line in a[done : old.stop])


def _changed(sign: str, lines: Sequence[str], others: Sequence[str]) -> Iterator[str]:
    for index, line in enumerate(lines):
        yield sign + _clipped(line, others[index] if index < len(others) else "")


def _clipped(line: str, other: str = "") -> str:
    """A huge line is shown from where it starts to differ from `other`."""
    if len(line) <= _WIDTH:
        return line
    start = max(0, Prefix.similarity(line, other) - _LEAD)
    rest = len(line) - start - _WIDTH
    shown = "…" * bool(start) + line[start : start + _WIDTH]
    return f"{shown}… ({rest:,} more characters)" if rest > 0 else shown
