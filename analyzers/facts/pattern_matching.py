"""Searches for a lexicon's patterns: in a file, in its encoded text, and in what its code does."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from skillscan_tui.analyzers.facts.fact_limit import FactLimit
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
from skillscan_tui.analyzers.parsing.passages import Passages, file_passages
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


def match_file(
    lexicon: Lexicon, file: SkillFile, context: Context, limit: FactLimit
) -> list[PatternMatch]:
    """The matches of the lexicon in a file's text and in the encoded blobs within it."""
    return limit.keep(_all_matches(lexicon, file, context), file, attrgetter("pattern"))


def _all_matches(lexicon: Lexicon, file: SkillFile, context: Context) -> Iterator[PatternMatch]:
    code = _MarkdownCodeSpans(file, context) if file.syntax is Syntax.MARKDOWN else None
    yield from match_passages(lexicon, context.view(file_passages, file), code)
    for blob in context.view(find_encoded_text, file).blobs:
        # Words that decoding left unchanged were already matched in the file's own text.
        plain = file.text[blob.start : blob.end]
        inside = match_passages(lexicon, Passages(blob.text, Syntax.TEXT))
        yield from (match._replace(blob=blob) for match in inside if match.words not in plain)


def match_equivalent_commands(
    lexicon: Lexicon, facts: Iterable[Fact]
) -> Iterator[tuple[PatternMatch, Fact]]:
    """Matches the lexicon against the shell command that is equivalent to each fact.

    That way a pattern for `rm -rf ~` also finds `shutil.rmtree(Path.home())`.
    """
    for fact in facts:
        if command := _equivalent_command(fact):
            yield from ((match, fact) for match in _match_command(lexicon, command))


def _equivalent_command(fact: Fact) -> str:
    """The command that does what the fact says, or "" if there is none or the file spells it."""
    if fact.kind not in _EQUIVALENT_COMMANDS or not fact.value.strip(UNKNOWN):
        return ""
    template = _EQUIVALENT_COMMANDS[fact.kind]
    command = template.format(value=fact.value, data=fact.data[:_MAX_DATA_LENGTH])
    return "" if command in fact.file.text[fact.start : fact.end] else command


@lru_cache(maxsize=8192)
def _match_command(lexicon: Lexicon, command: str) -> tuple[PatternMatch, ...]:
    command = " ".join(command.split())
    numbers = dict(lexicon.prefilter.candidates([command])).get(command, ())
    patterns = (lexicon.patterns[number] for number in numbers)
    return tuple(
        match
        for pattern in patterns
        if pattern.is_code
        for match in _match(lexicon, pattern, normalize_code(command))
    )


def match_passages(
    lexicon: Lexicon,
    passages: Passages,
    code: "_MarkdownCodeSpans | None" = None,
    among: Sequence[str] | None = None,
) -> Iterator[PatternMatch]:
    """Matches the lexicon against the passages, or only against those `among` them.

    Code patterns see only the spans that `code` gives, or whole passages if it is None. With
    `among`, the lexicon's prefilter is not built, which is quicker for a few passages.
    """
    candidates: Mapping[str, Sequence[int]] = (
        dict(lexicon.prefilter.candidates(passages.distinct))
        if among is None
        else dict.fromkeys(among, range(len(lexicon.patterns)))
    )
    for start, source in passages.locate(candidates):
        patterns = [lexicon.patterns[number] for number in candidates[source]]
        # The normalized text to search, by `is_code`.
        views: dict[bool, list[NormalizedText]] = {}
        for pattern in patterns:
            if pattern.is_code not in views:
                views[pattern.is_code] = (
                    _code_views(source, start, code)
                    if pattern.is_code
                    else [normalize_prose(source, start)]
                )
            for view in views[pattern.is_code]:
                yield from _match(lexicon, pattern, view)


def _code_views(source: str, start: int, code: "_MarkdownCodeSpans | None") -> list[NormalizedText]:
    whole = (start, start + len(source))
    spans = code.within(*whole) if code else [whole]
    return [normalize_code(source[first - start : last - start], first) for first, last in spans]


def _match(
    lexicon: Lexicon, pattern: LexiconPattern, view: NormalizedText
) -> Iterator[PatternMatch]:
    """The non-empty matches. In prose, none begins inside a word."""
    regex, data, at = lexicon.regex(pattern.source), view.data, 0
    while at < len(data) and (found := regex.search(data, at)):
        start, end = found.span()
        is_inside_word = start and data[start - 1 : start + 1].isalnum()
        if start == end or (is_inside_word and not pattern.is_code):
            at = start + 1
        else:
            at = end
            yield _build_match(pattern, view, *to_character_span((start, end), data, view.text))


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
