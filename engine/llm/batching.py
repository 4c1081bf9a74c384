"""Splits files into batches that fit a model's context window.

Batch boundaries depend on content, so that an edit changes few batches and the others are still
found in the reply cache.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import TypeVar
from zlib import crc32

from skillscan_tui.engine.llm.tokens import estimate_tokens
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.skill import Syntax

T = TypeVar("T")
# A line, or a part of a very long line.
_Segment = re.Match[str]

# Models read a larger batch less closely, and every edit resends a whole one.
BATCH_TOKENS = 16_000
OVERLAP_LINES = 50
CODE_SYNTAXES = frozenset(Syntax) - {
    *(Syntax.MARKDOWN, Syntax.TEXT, Syntax.HTML, Syntax.XML),
    *(Syntax.JSON, Syntax.YAML, Syntax.TOML),
}
# The prompt's overhead for each line's number, and for the BEGIN and END lines around a chunk.
_LINE_NUMBER_TOKENS = 3
_FENCE_TOKENS = 50
_TYPICAL_LINE_TOKENS = 60


@record
class FileChunk:
    """A whole file, or a range of its lines, as it goes into a batch."""

    path: str
    text: str
    # Where `text` starts in the file.
    offset: int
    tokens: int
    # True if more of the file follows in another batch.
    continues: bool = False


def stable_groups(
    items: Iterable[T], max_tokens: int, weight: Callable[[T], int], name: Callable[[T], str]
) -> Iterator[list[T]]:
    """Split items into consecutive groups whose weights add up to at most `max_tokens`.

    Filling each group completely would let one longer item shift every later boundary. So a group
    ends after the item in its second half whose name has the highest hash.
    """
    group: list[tuple[T, int]] = []
    total = 0
    for item in items:
        cost = weight(item)
        while group and total + cost > max_tokens:
            cut = _choose_cut(group, max_tokens, name)
            yield [member for member, _ in group[:cut]]
            total -= sum(member_cost for _, member_cost in group[:cut])
            del group[:cut]
        group.append((item, cost))
        total += cost
    if group:
        yield [member for member, _ in group]


def _choose_cut(group: list[tuple[T, int]], max_tokens: int, name: Callable[[T], str]) -> int:
    """The number of items to take from the start of a full group."""
    best, total = (-1, len(group)), 0
    for count, (item, cost) in enumerate(group, 1):
        total += cost
        if 2 * total >= max_tokens:
            best = max(best, (crc32(name(item).encode("utf-8", "replace")), count))
    return best[1]


def split_into_batches(
    files: Iterable[tuple[str, str]], max_tokens: int
) -> Iterator[list[FileChunk]]:
    """Lazily pack (path, text) pairs into batches of at most `max_tokens` tokens."""
    chunks = (chunk for path, text in files for chunk in _split_file(path, text, max_tokens))
    return stable_groups(chunks, max_tokens, lambda chunk: chunk.tokens, lambda chunk: chunk.path)


def _split_file(path: str, text: str, max_tokens: int) -> Iterator[FileChunk]:
    """The file as one chunk if it fits, otherwise as overlapping chunks."""
    fence = _FENCE_TOKENS + estimate_tokens(path)
    if (whole_file := fence + _prompt_tokens(text)) <= max_tokens:
        yield FileChunk(path, text, 0, whole_file)
        return
    text_tokens = max(max_tokens - fence, max_tokens // 4)
    typical_overlap = min(text_tokens // 3, OVERLAP_LINES * _TYPICAL_LINE_TOKENS)
    # A very long line is split into segments, each short enough to fit in the overlap.
    width = max(1, typical_overlap // 4)
    segment_pattern = re.compile(rf"[^\n]{{0,{width}}}\n|[^\n]{{1,{width}}}")
    # The overlap has one of a few fixed sizes, so that an edit rarely moves a boundary. It is at
    # most half a batch, or a batch would repeat more text than it adds.
    max_overlap = text_tokens // 2
    needed = _largest_overlap_tokens(segment_pattern.finditer(text), max_overlap)
    sizes = (typical_overlap, text_tokens * 3 // 8)
    overlap_tokens = next((size for size in sizes if size >= needed), max_overlap)
    groups = stable_groups(
        segment_pattern.finditer(text),
        text_tokens - overlap_tokens,
        weight=lambda segment: _prompt_tokens(segment[0]),
        name=itemgetter(0),
    )
    for group in _add_overlap(groups, overlap_tokens):
        start, end = group[0].start(), group[-1].end()
        # Counting it as a full batch keeps other files, which could change, out of its batch.
        yield FileChunk(path, text[start:end], start, max_tokens, end < len(text))


def _largest_overlap_tokens(segments: Iterable[_Segment], max_overlap: int) -> int:
    """The most tokens in any `OVERLAP_LINES` consecutive lines.

    A line longer than `max_overlap` could never be repeated, so it is not counted. The search stops
    once the result exceeds `max_overlap`.
    """
    window = deque([0] * OVERLAP_LINES)
    largest = total = line_tokens = 0
    for segment in segments:
        line_tokens += _prompt_tokens(segment[0])
        if segment[0].endswith("\n"):
            window.append(line_tokens if line_tokens <= max_overlap else 0)
            total += window[-1] - window.popleft()
            largest, line_tokens = max(largest, total), 0
            if largest > max_overlap:
                break
    return largest


def _add_overlap(groups: Iterable[list[_Segment]], max_tokens: int) -> Iterator[list[_Segment]]:
    """Prefix each group with the end of the previous one.

    A group that the next one repeats entirely is not yielded separately.
    """
    previous: list[_Segment] = []
    for group in groups:
        overlap = _overlap_from(previous, max_tokens)
        if len(overlap) < len(previous):
            yield previous
        previous = overlap + group
    yield previous


def _overlap_from(segments: list[_Segment], max_tokens: int) -> list[_Segment]:
    """The last segments that fit in both `max_tokens` and `OVERLAP_LINES`."""
    lines = 0
    for count, segment in enumerate(reversed(segments)):
        max_tokens -= _prompt_tokens(segment[0])
        lines += segment[0].endswith("\n")
        if max_tokens < 0 or lines > OVERLAP_LINES:
            return segments[len(segments) - count :]
    return segments


def _prompt_tokens(text: str) -> int:
    """The estimated tokens that text takes in a prompt, including its line numbers."""
    return estimate_tokens(text) + _LINE_NUMBER_TOKENS * max(1, text.count("\n"))
