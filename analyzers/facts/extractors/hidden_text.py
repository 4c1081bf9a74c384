"""Extracts facts about hidden text, which an agent reads but a person does not see."""

import re
from collections.abc import Iterator
from itertools import chain

from skillscan_tui.analyzers.facts.fact_limit import limited_facts
from skillscan_tui.analyzers.facts.model import ExtractedFacts, Fact, FactKind
from skillscan_tui.analyzers.parsing.encoded_text import find_encoded_text
from skillscan_tui.analyzers.parsing.hidden_spans import HTML_COMMENT, blank_runs, hidden_spans
from skillscan_tui.analyzers.parsing.normalization import normalize_prose
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.limits import HEAD_TAIL_BYTES
from skillscan_tui.engine.model.derived_files import NotebookData
from skillscan_tui.engine.model.locator import EXCERPT_LENGTH
from skillscan_tui.engine.model.skill import SkillFile

# The values of `hidden_by` in a rule.
HIDING_METHODS = ("comment", "markup", "invisible", "encoding", "reordering", "padding")

_MAX_TEXT_LENGTH = 4000
_MIN_PADDING_LINES = 40
_MIN_PADDING_COLUMNS = 200
# The tail of a truncated file starts at a character boundary, so it can be a few bytes longer.
_MAX_CHARACTER_BYTES = 4
_BIDI_OVERRIDE = re.compile("[\u202d\u202e][^\u202c\n]*[A-Za-z]")


# The hiding method, a phrase for where the text is, the text, and its start and end.
_HiddenText = tuple[str, str, str, int, int]


def hidden_text_facts(file: SkillFile, context: Context) -> ExtractedFacts:
    """A file's hidden text. `label` is the hiding method, and `via` says where the text is.

    Use `context.derived(hidden_text_facts, file)`.
    """
    # Programs pad their output, in tables and progress bars.
    padded = () if isinstance(file, NotebookData) else _find_text_after_padding(file)
    found = chain(_find_hidden_text(file, context), padded)
    facts = (
        Fact(
            FactKind.HIDDEN_TEXT, text[:_MAX_TEXT_LENGTH], file, start, end, via=where, label=method
        )
        for method, where, text, start, end in found
    )
    return limited_facts(facts, file)


def _find_hidden_text(file: SkillFile, context: Context) -> Iterator[_HiddenText]:
    for start, end, where in context.derived(hidden_spans, file):
        text = normalize_prose(file.text[start : min(end, start + _MAX_TEXT_LENGTH)]).cased
        yield "comment" if where == HTML_COMMENT else "markup", where, text, start, end
    for blob in context.view(find_encoded_text, file).blobs:
        if not blob.partly_plain:
            method = "invisible" if blob.invisible else "encoding"
            yield method, blob.encoding, blob.text, blob.start, blob.end
    if "\u202d" in file.text or "\u202e" in file.text:
        for found in _BIDI_OVERRIDE.finditer(file.text):
            yield "reordering", "right-to-left text", found[0], *found.span()


def _find_text_after_padding(file: SkillFile) -> Iterator[_HiddenText]:
    """The text that a long run of white space pushes out of view."""
    for start, end in blank_runs(file.text):
        blank = file.text[start:end]
        words = file.text[end : end + EXCERPT_LENGTH].partition("\n")[0]
        lines, columns = blank.count("\n") - 1, len(blank.rpartition("\n")[2].expandtabs())
        if not words or _is_unread_middle(file, start, end):
            continue
        if lines >= _MIN_PADDING_LINES:
            yield "padding", f"{lines:,} blank lines", words, end, end + len(words)
        elif columns >= _MIN_PADDING_COLUMNS and words[0] not in "|│║":
            yield "padding", f"{columns:,} blank columns", words, end, end + len(words)


def _is_unread_middle(file: SkillFile, start: int, end: int) -> bool:
    """Whether the blank run is the loader's filler for the middle of a truncated file."""
    return (
        file.truncated
        and start <= HEAD_TAIL_BYTES
        and len(file.text) - end <= HEAD_TAIL_BYTES + _MAX_CHARACTER_BYTES
    )
