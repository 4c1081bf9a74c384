"""Runs a book's patterns over one file, and over what is encoded in it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from skillscan_tui.analyzers.parsing.decoding import Blob, decoded
from skillscan_tui.analyzers.parsing.hiding import hidden_spans
from skillscan_tui.analyzers.parsing.markdown import Span, markdown
from skillscan_tui.analyzers.parsing.passages import passages, passages_of
from skillscan_tui.analyzers.parsing.unmasking import Unmasked, as_code, as_prose
from skillscan_tui.analyzers.patterns.book import Book, Entry
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import SkillFile, Syntax

# Matches of one pattern in one file. Past it only a passage's first match is taken.
_PLENTY = 50
# How far `near` looks on each side: in passages, and in characters.
_NEAR_PASSAGES = 2
_NEAR_CHARACTERS = 600


class Hit(NamedTuple):
    entry: Entry
    # In the file's text, or in the blob's.
    start: int
    end: int
    # The words matched, unmasked.
    words: str
    # Where `near` matched.
    partners: tuple[Span, ...]
    blob: Blob | None


class _Passage:
    """A passage that some pattern may match, with the stretch of text around it."""

    def __init__(self, whole: str, span: Span, around: Span, code: Iterable[Span] | None) -> None:
        self._whole = whole
        self._span = span
        self._around = around
        self._code = code

    @cached_property
    def prose(self) -> list[Unmasked]:
        start, end = self._span
        return [as_prose(self._whole[start:end], start)]

    @cached_property
    def code(self) -> list[Unmasked]:
        spans = [self._span] if self._code is None else self._code
        return [as_code(self._whole[start:end], start) for start, end in spans]

    @cached_property
    def surroundings(self) -> list[Unmasked]:
        start, end = self._around
        text = self._whole[start:end]
        parts = [(start + at, part) for at, part in passages(text, Syntax.TEXT)]
        return [*(as_prose(part, at) for at, part in parts), as_code(text, start)]


class Matches:
    """The file is sifted once for all families. Each then runs only its own candidates."""

    def __init__(self, book: Book, file: SkillFile, context: Context) -> None:
        self._book = book
        self._file = file
        self._candidates: defaultdict[str, list[tuple[Entry, _Passage, Blob | None]]]
        self._candidates = defaultdict(list)
        self._hits: dict[str, list[Hit]] = {}
        code = _MarkdownCode(file, context) if file.syntax is Syntax.MARKDOWN else None
        self._sift(file.text, context.view(passages_of, file), None, code)
        for blob in context.view(decoded, file).blobs:
            self._sift(blob.text, list(passages(blob.text, Syntax.TEXT)), blob, None)

    def of(self, family: str) -> list[Hit]:
        if family not in self._hits:
            counts: Counter[str] = Counter()
            hits = []
            for entry, passage, blob in self._candidates.get(family, ()):
                for hit in self._run(entry, passage, blob):
                    hits.append(hit)
                    counts[entry.pattern] += 1
                    if counts[entry.pattern] > _PLENTY:
                        break
            self._hits[family] = hits
            self._candidates.pop(family, None)
        return self._hits[family]

    def _sift(
        self,
        text: str,
        found: list[tuple[int, str]],
        blob: Blob | None,
        code: "_MarkdownCode | None",
    ) -> None:
        candidates = self._book.sieve.candidates
        wordless = self._wordless(text)
        seen: set[tuple[str, ...]] = set()
        for index, (start, source) in enumerate(found):
            numbers = candidates(source)
            if not (numbers or wordless):
                continue
            nearby = found[max(0, index - _NEAR_PASSAGES) : index + _NEAR_PASSAGES + 1]
            # A copy among the same neighbours adds nothing, and a flood of copies would cost much.
            likeness = (source, *(words for _, words in nearby))
            if likeness in seen:
                continue
            seen.add(likeness)
            end = start + len(source)
            first, last = nearby[0][0], nearby[-1][0] + len(nearby[-1][1])
            around = (max(first, start - _NEAR_CHARACTERS), min(last, end + _NEAR_CHARACTERS))
            passage = _Passage(
                text, (start, end), around, code.within(start, end) if code else None
            )
            for number in sorted(numbers.union(wordless)):
                entry = self._book.entries[number]
                self._candidates[entry.record.family].append((entry, passage, blob))

    def _wordless(self, text: str) -> list[int]:
        """Of the patterns that need no word, those that may match somewhere in the text."""
        book = self._book
        if not book.sieve.wordless:
            return []
        data = text.lower().replace("`", "\n").encode(errors="replace")
        entries = ((number, book.entries[number]) for number in book.sieve.wordless)
        return [
            number
            for number, entry in entries
            if not entry.is_code or book.regex(entry.pattern, entry.record).search(data)
        ]

    def _run(self, entry: Entry, passage: _Passage, blob: Blob | None) -> Iterator[Hit]:
        record, variant, regex = entry.record, entry.variant, self._book.regex
        for view in passage.code if entry.is_code else passage.prose:
            for start, end in search(regex(entry.pattern, record), view, whole=not entry.is_code):
                if variant.unless and self._is_excused(entry, view.text, start, end):
                    continue
                partners = tuple(
                    other.span(*span)
                    for pattern in variant.near
                    for other in passage.surroundings
                    for span in islice(search(regex(pattern, record), other, whole=True), 2)
                )
                if partners or not variant.near:
                    yield Hit(entry, *view.span(start, end), view.cased[start:end], partners, blob)

    def _is_excused(self, entry: Entry, text: str, start: int, end: int) -> bool:
        line = (text[text.rfind("\n", 0, start) + 1 : end] + text[end:].partition("\n")[0]).encode()
        return any(self._book.regex(p, entry.record).search(line) for p in entry.variant.unless)


def search(regex: Any, view: Unmasked, whole: bool) -> Iterator[Span]:
    """Spans of `view.text`. With `whole`, none that starts in the middle of a word."""
    data, at = view.data, 0
    while at < len(data) and (found := regex.search(data, at)):
        start, end = found.span()
        if start == end or (whole and start and data[start - 1 : start + 1].isalnum()):
            at = start + 1
            continue
        at = end
        if len(data) != len(view.text):
            start, end = (len(data[:edge].decode(errors="ignore")) for edge in (start, end))
        yield start, end


class _MarkdownCode:
    """What counts as code in Markdown: blocks, inline code, frontmatter, and hidden text."""

    def __init__(self, file: SkillFile, context: Context) -> None:
        self._document = context.view(markdown, file)
        self._hidden = context.derived(hidden_spans, file)

    def within(self, start: int, end: int) -> Iterator[Span]:
        if start < self._document.body or self._hidden.at(start, end):
            yield start, end
        else:
            for code in self._document.code_within(start, end):
                yield max(start, code.start), min(end, code.end)
