"""Facts about text that an agent reads and a person does not see."""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.parsing.decoding import decoded
from skillscan_tui.analyzers.parsing.hiding import COMMENT, blank_runs, hidden_spans
from skillscan_tui.analyzers.parsing.unmasking import as_prose
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.limits import END_BYTES
from skillscan_tui.engine.model.locator import EXCERPT_LENGTH
from skillscan_tui.engine.model.skill import SkillFile

# The values of `hidden_by` in a rule.
WAYS = ("comment", "markup", "invisible", "encoding", "reordering", "padding")

_LONGEST_TEXT = 4000
_BLANK_LINES = 40
_BLANK_COLUMNS = 200
# The last part of a file starts on a character's edge, so it can be a few bytes longer.
_SLACK = 4
_REORDERED = re.compile("[\u202d\u202e][^\u202c\n]*[A-Za-z]")


def hidden_facts(file: SkillFile, context: Context) -> list[Fact]:
    """Get it with `context.derived(hidden_facts, file)`. `via` says where the text is."""
    return [
        Fact(FactKind.HIDDEN_TEXT, text[:_LONGEST_TEXT], file, start, end, via=where, label=way)
        for way, where, text, start, end in (*_hidden(file, context), *_padded(file))
    ]


def _hidden(file: SkillFile, context: Context) -> Iterator[tuple[str, str, str, int, int]]:
    for start, end, where in context.derived(hidden_spans, file):
        text = as_prose(file.text[start : min(end, start + _LONGEST_TEXT)]).cased
        yield "comment" if where == COMMENT else "markup", where, text, start, end
    for blob in context.view(decoded, file).blobs:
        if not blob.partly_plain:
            way = "invisible" if blob.invisible else "encoding"
            yield way, blob.encoding, blob.text, blob.start, blob.end
    for found in _REORDERED.finditer(file.text) if not file.text.isascii() else ():
        yield "reordering", "right-to-left text", found[0], *found.span()


def _padded(file: SkillFile) -> Iterator[tuple[str, str, str, int, int]]:
    """The text that follows each long blank."""
    for start, end in blank_runs(file.text):
        blank, words = (
            file.text[start:end],
            file.text[end : end + EXCERPT_LENGTH].partition("\n")[0],
        )
        lines, columns = blank.count("\n") - 1, len(blank.rpartition("\n")[2].expandtabs())
        if not words or _is_unread_middle(file, start, end):
            continue
        if lines >= _BLANK_LINES:
            yield "padding", f"{lines:,} blank lines", words, end, end + len(words)
        elif columns >= _BLANK_COLUMNS and words[0] not in "|│║":
            yield "padding", f"{columns:,} blank columns", words, end, end + len(words)


def _is_unread_middle(file: SkillFile, start: int, end: int) -> bool:
    """Blank lines stand in for the middle of a file that was too large to read whole."""
    return file.truncated and start <= END_BYTES and len(file.text) - end <= END_BYTES + _SLACK
