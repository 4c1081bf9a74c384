"""Scores the sentences of a file, and of what is encoded in it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skillscan_tui.analyzers.facts.classifier.model import Model
from skillscan_tui.analyzers.parsing.decoding import Blob, decoded
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.passages import passages, passages_of
from skillscan_tui.analyzers.parsing.unmasking import Unmasked, as_prose
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import SkillFile, Syntax

# A sentence that scores less than this is no evidence, even beside another.
FLOOR = -3.0
# From this score on, a passage and those on each side are read whole, whatever the gate says.
_CURIOUS = -1.0
_SHORTEST = 10


class Sentence(NamedTuple):
    score: float
    rule: str
    # Unmasked.
    text: str
    telling_words: list[str]
    # In the file's text, or in the blob's: all of it, and from one telling word to the last.
    span: Span
    core: Span
    blob: Blob | None


def suspects(file: SkillFile, context: Context, model: Model) -> list[Sentence]:
    """The sentences that score above the floor, in the order of the text."""
    found = _in_text(context.view(passages_of, file), None, model)
    for blob in context.view(decoded, file).blobs:
        # What decoding left as it was has been read in the open.
        plain = as_prose(file.text[blob.start : blob.end]).text if blob.partly_plain else ""
        inside = _in_text(passages(blob.text, Syntax.TEXT), blob, model)
        found += (s for s in inside if not all(word in plain for word in s.telling_words))
    return found


def _in_text(cut: Iterable[tuple[int, str]], blob: Blob | None, model: Model) -> list[Sentence]:
    parts = [part for part in cut if len(part[1]) > _SHORTEST]
    # Scripts and data files say the same lines over and over.
    distinct = list(dict.fromkeys(passage for _, passage in parts))
    admitted = (distinct[index] for index in set(model.gate.admitted(distinct)))
    curious = {passage for passage in admitted if _is_curious(passage, model)}
    if not curious:
        return []
    wanted = {
        near
        for index, (_, passage) in enumerate(parts)
        if passage in curious
        for near in range(max(0, index - 1), min(len(parts), index + 2))
    }
    return [found for index in sorted(wanted) for found in _in_passage(*parts[index], blob, model)]


def _is_curious(passage: str, model: Model) -> bool:
    lines = as_prose(passage).text.split("\n")
    readings = (model.read(lines[index]) for index in set(model.gate.admitted(lines)))
    return any(reading and reading.score > _CURIOUS for reading in readings)


def _in_passage(offset: int, passage: str, blob: Blob | None, model: Model) -> Iterator[Sentence]:
    view = as_prose(passage, offset)
    start, seen = 0, set()
    for line in view.text.split("\n"):
        reading = None if line in seen else model.read(line)
        seen.add(line)
        if reading and reading.score > FLOOR:
            words = model.telling_words(reading)
            first, last = start + len(line) - len(line.lstrip(" -#>")), start + len(line.rstrip())
            yield Sentence(
                reading.score,
                model.rule_of(reading),
                view.cased[first:last],
                words,
                view.span(first, last),
                _core(view, first, last, words),
                blob,
            )
        start += len(line) + 1


def _core(view: Unmasked, first: int, last: int, words: list[str]) -> Span:
    starts = {word: max(first, view.text.find(word, first, last)) for word in words}
    end = max((start + len(word) for word, start in starts.items()), default=last)
    return view.span(min(starts.values(), default=first), end)
