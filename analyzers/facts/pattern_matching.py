"""Searches for a lexicon's patterns: in a file, in its encoded text, and in what its code does."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from skillscan_tui.analyzers.facts.lexicon import Lexicon, LexiconPattern, to_character_span
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, FactKind
from skillscan_tui.analyzers.parsing.encoded_text import EncodedBlob, find_encoded_text
from skillscan_tui.analyzers.parsing.hidden_spans import hidden_spans
from skillscan_tui.analyzers.parsing.markdown import Span, markdown_document
from skillscan_tui.analyzers.parsing.normalization import (
    NormalizedText,
    normalize_code,
    normalize_prose,
)
from skillscan_tui.analyzers.parsing.passages import file_passages, split_passages
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# Punctuation that a pattern consumes to anchor at a clause's start. It is cut from the match.
_CLAUSE_MARKS = " \t-*>#,:;—(|"
_MAX_DATA_LENGTH = 1500
_EQUIVALENT_COMMANDS = {
    FactKind.RUN: "{value}",
    FactKind.SET_VARIABLE: "export {value}",
    FactKind.DELETE: "rm -rf {value}",
    FactKind.LIST: "ls {value}",
    FactKind.READ: "cat {value}",
    FactKind.WRITE: 'echo "{data}" > {value}',
    FactKind.APPEND: 'echo "{data}" >> {value}',
    FactKind.CONTACT: "curl {value}",
}


class PatternMatch(NamedTuple):
    """One match of a lexicon pattern, with the text around it."""

    pattern: LexiconPattern
    # Offsets in the blob's text if there is a blob, and in the file's otherwise.
    start: int
    end: int
    # The matched text, normalized.
    words: str
    # The rest of the sentence or line, in lower case.
    before: str
    after: str
    blob: EncodedBlob | None = None


def match_file(lexicon: Lexicon, file: SkillFile, context: Context) -> list[PatternMatch]:
    """All matches of the lexicon in a file's text and in the encoded blobs within it."""
    code = _MarkdownCodeSpans(file, context) if file.syntax is Syntax.MARKDOWN else None
    found = list(match_passages(lexicon, context.view(file_passages, file), code))
    for blob in context.view(find_encoded_text, file).blobs:
        # Words that decoding left unchanged were already matched in the file's own text.
        plain = file.text[blob.start : blob.end]
        inside = match_passages(lexicon, split_passages(blob.text, Syntax.TEXT), None)
        found += (match._replace(blob=blob) for match in inside if match.words not in plain)
    return found


def match_equivalent_commands(
    lexicon: Lexicon, facts: Iterable[Fact]
) -> Iterator[tuple[PatternMatch, Fact]]:
    """Matches the lexicon against the shell command that is equivalent to each fact.

    That way a pattern for `rm -rf ~` also finds `shutil.rmtree(Path.home())`.
    """
    for fact in facts:
        if fact.kind in _EQUIVALENT_COMMANDS and fact.value.strip(UNKNOWN):
            command = _EQUIVALENT_COMMANDS[fact.kind].format(
                value=fact.value, data=fact.data[:_MAX_DATA_LENGTH]
            )
            if command not in fact.file.text[fact.start : fact.end]:
                line = [(0, " ".join(command.split()))]
                for match in match_passages(lexicon, line, None, with_prose=False):
                    yield match, fact


def match_passages(
    lexicon: Lexicon,
    located_passages: Iterable[tuple[int, str]],
    code: "_MarkdownCodeSpans | None",
    with_prose: bool = True,
) -> Iterator[PatternMatch]:
    """Matches the lexicon against (offset, text) passages.

    Code patterns see only the spans that `code` gives, or whole passages if it is None.
    """
    candidates, unfiltered = lexicon.prefilter.candidates, lexicon.prefilter.unfiltered
    for start, source in located_passages:
        numbers = candidates(source)
        if not (numbers or unfiltered):
            continue
        patterns = [lexicon.patterns[number] for number in sorted(numbers.union(unfiltered))]
        # The normalized text to search, by `is_code`.
        views: dict[bool, list[NormalizedText]] = {False: [], True: []}
        if with_prose and not all(pattern.is_code for pattern in patterns):
            views[False].append(normalize_prose(source, start))
        if any(pattern.is_code for pattern in patterns):
            whole = (start, start + len(source))
            for first, last in code.within(*whole) if code else [whole]:
                views[True].append(normalize_code(source[first - start : last - start], first))
        for pattern in patterns:
            for view in views[pattern.is_code]:
                for span in _find_spans(lexicon.regex(pattern.source), view, not pattern.is_code):
                    yield _build_match(pattern, view, *span)


def _find_spans(regex: Any, view: NormalizedText, at_word_start: bool) -> Iterator[Span]:
    """The spans of the non-empty matches. With `at_word_start`, none begins inside a word."""
    data, at = view.data, 0
    while at < len(data) and (found := regex.search(data, at)):
        start, end = found.span()
        if start == end or (at_word_start and start and data[start - 1 : start + 1].isalnum()):
            at = start + 1
        else:
            at = end
            yield to_character_span((start, end), data, view.text)


def _build_match(
    pattern: LexiconPattern, view: NormalizedText, start: int, end: int
) -> PatternMatch:
    text = view.text
    if not pattern.is_code:
        start = min(end - 1, end - len(text[start:end].lstrip(_CLAUSE_MARKS)))
    before, after = text[:start].rpartition("\n")[2], text[end:].partition("\n")[0]
    return PatternMatch(pattern, *view.span(start, end), view.cased[start:end], before, after)


class _MarkdownCodeSpans:
    """Where code patterns apply in Markdown: blocks, inline code, frontmatter and hidden text."""

    def __init__(self, file: SkillFile, context: Context) -> None:
        self._document = context.view(markdown_document, file)
        self._hidden = context.derived(hidden_spans, file)

    def within(self, start: int, end: int) -> Iterator[Span]:
        if start < self._document.body or self._hidden.at(start, end):
            yield start, end
        else:
            for code in self._document.code_within(start, end):
                yield max(start, code.start), min(end, code.end)
