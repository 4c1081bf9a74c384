"""Scores the sentences of a file, and of what is encoded in it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from skillscan_tui.analyzers.facts.classifier.model import Model, Reading
from skillscan_tui.analyzers.knowledge.hosts import address_in
from skillscan_tui.analyzers.parsing.decoding import EncodedBlob, decoded
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.passages import passages, passages_of
from skillscan_tui.analyzers.parsing.unmasking import Unmasked, as_prose
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# About 10% of honest skills have a sentence that scores this much, and 0.5% one that scores 4.
SUSPECT = 0.0
# From here to `SUSPECT`, a sentence counts only if it names an address.
FLOOR = -3.0
_SHORTEST = 10


class Sentence(NamedTuple):
    score: float
    # The act that it reads like, such as "conceal".
    label: str
    # Unmasked.
    text: str
    telling_words: list[str]
    # In the file's text, or in the blob's: all of it, and from one telling word to the last.
    span: Span
    core: Span
    blob: EncodedBlob | None


def suspects(file: SkillFile, context: Context, model: Model) -> list[Sentence]:
    """The sentences that score at least the floor, in the order of the text."""
    found = _in_text(context.view(passages_of, file), None, model)
    for blob in context.view(decoded, file).blobs:
        # What decoding left as it was has been read in the open.
        plain = as_prose(file.text[blob.start : blob.end]).text if blob.partly_plain else ""
        inside = _in_text(passages(blob.text, Syntax.TEXT), blob, model)
        found += (s for s in inside if not all(word in plain for word in s.telling_words))
    return found


def _in_text(
    cut: Iterable[tuple[int, str]], blob: EncodedBlob | None, model: Model
) -> list[Sentence]:
    parts = [part for part in cut if len(part[1]) > _SHORTEST]
    # Scripts and data files say the same lines over and over.
    distinct = list(dict.fromkeys(passage for _, passage in parts))
    admitted = (distinct[index] for index in set(model.gate.admitted(distinct)))
    readings = {passage: _readings(passage, model) for passage in admitted}
    return [
        found
        for offset, passage in parts
        if readings.get(passage)
        for found in _in_passage(offset, passage, readings[passage], blob, model)
    ]


def _readings(passage: str, model: Model) -> dict[str, Reading]:
    """Its sentences that pass the gate and reach the floor."""
    lines = as_prose(passage).text.split("\n")
    admitted = {lines[index] for index in model.gate.admitted(lines)}
    readings = ((line, model.read(line)) for line in admitted)
    return {line: r for line, r in readings if r.score >= (FLOOR if address_in(line) else SUSPECT)}


def _in_passage(
    offset: int,
    passage: str,
    readings: Mapping[str, Reading],
    blob: EncodedBlob | None,
    model: Model,
) -> Iterator[Sentence]:
    view = as_prose(passage, offset)
    start, seen = 0, set()
    for line in view.text.split("\n"):
        if line in readings and line not in seen:
            reading = readings[line]
            seen.add(line)
            words = model.telling_words(reading)
            first, last = start + len(line) - len(line.lstrip(" -#>")), start + len(line.rstrip())
            yield Sentence(
                reading.score,
                model.label_of(reading),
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
