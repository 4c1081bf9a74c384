"""Chooses and formats the text that the LLM review is shown: what surrounds some findings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from skillscan_tui.analyzers.llm import prompting
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.locator import EXCERPT_LENGTH
from skillscan_tui.engine.model.skill import SkillFile

# The characters shown on each side of a flow's step, or of the main file's mention of a file.
_SIDE_RADIUS = 400
_MAX_MENTIONS = 3
_MAX_STEPS = 6
# A span is widened to whole lines if that adds no more than this on a side.
_MAX_LINE_REST = 120


class FileSpan(NamedTuple):
    """A range of offsets in a file's text."""

    path: str
    start: int
    end: int


def shown_steps(finding: Finding) -> tuple[Place, ...]:
    """A flow's first steps, and its last."""
    steps = finding.steps
    return steps if len(steps) <= _MAX_STEPS else (*steps[: _MAX_STEPS - 1], steps[-1])


def spans_around(finding: Finding, radius: int, context: Context) -> Iterator[FileSpan]:
    """`radius` characters on each side of a finding, and a little of each place that leads to it.

    Those places are its flow's steps, the start of its file, and where the main file names that.
    """
    skill, side = context.skill, min(radius, _SIDE_RADIUS)
    places = [(finding.place, radius), *((step, side) for step in shown_steps(finding))]
    for place, distance in places:
        if (file := skill.by_path.get(place.file)) and file.text:
            yield _span(file, _offset_of(file, place.line, place.column, context), distance)
            if place is finding.place:
                yield _span(file, 0, side)
    if (main := skill.by_path.get(skill.main)) and finding.place.file != skill.main:
        name = finding.place.file.rpartition("/")[2]
        for mention in islice(re.finditer(re.escape(name), main.text), _MAX_MENTIONS):
            yield _span(main, mention.start(), side)


def format_spans(spans: Iterable[FileSpan], context: Context) -> str:
    """Each file once, fenced and masked, with its line numbers, and "…" for what is left out."""
    by_path = defaultdict(list)
    for span in spans:
        by_path[span.path].append(span)
    return "\n".join(
        _format_file(context.skill.by_path[path], own, context) for path, own in by_path.items()
    )


def flagged_words(finding: Finding, context: Context) -> str:
    """The finding's evidence, masked as strictly as its file."""
    place, file = finding.place, context.skill.by_path.get(finding.place.file)
    if not (file and prompting.may_hold_users_keys(file)):
        return finding.evidence
    start = _offset_of(file, place.line, place.column, context)
    end = min(start + EXCERPT_LENGTH, _offset_of(file, place.end_line, place.end_column, context))
    return context.derived(prompting.masked_text, file)[start:end]


def _offset_of(file: SkillFile, line: int, column: int, context: Context) -> int:
    starts = context.view(_line_starts, file)
    return starts[min(line, len(starts)) - 1] + column - 1


def _line_starts(file: SkillFile) -> list[int]:
    return [0, *(newline.end() for newline in re.finditer("\n", file.text))]


def _span(file: SkillFile, offset: int, radius: int) -> FileSpan:
    text = file.text
    start, end = max(0, min(offset, len(text)) - radius), min(len(text), offset + radius)
    line_start, line_end = text.rfind("\n", 0, start) + 1, text.find("\n", end) + 1 or len(text)
    return FileSpan(
        file.path,
        line_start if start - line_start <= _MAX_LINE_REST else start,
        line_end if line_end - end <= _MAX_LINE_REST else end,
    )


def _format_file(file: SkillFile, spans: Iterable[FileSpan], context: Context) -> str:
    text, merged = context.derived(prompting.masked_text, file), list[FileSpan]()
    for span in sorted(spans):
        if merged and span.start <= merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(merged[-1].end, span.end))
        else:
            merged.append(span)
    parts = []
    for _, start, end in merged:
        first_line = text.count("\n", 0, start) + 1
        if start:
            parts.append("…")
        parts.append(prompting.number_lines(text[start:end], first_line))
    if merged[-1].end < len(text):
        parts.append("…")
    return prompting.fence(f"file {prompting.quote_path(file.path)}", "\n".join(parts))
