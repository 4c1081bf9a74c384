"""Where a lexicon's patterns match: in a file, in what is encoded in it, and in what code does."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from skillscan_tui.analyzers.facts.lexicon import Lexicon, Pattern, in_characters
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, FactKind
from skillscan_tui.analyzers.parsing.decoding import EncodedBlob, decoded
from skillscan_tui.analyzers.parsing.hiding import hidden_spans
from skillscan_tui.analyzers.parsing.markdown import Span, markdown
from skillscan_tui.analyzers.parsing.passages import passages, passages_of
from skillscan_tui.analyzers.parsing.unmasking import Unmasked, as_code, as_prose
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# What a pattern takes in to find the start of a clause.
_CLAUSE_MARKS = " \t-*>#,:;—(|"
_LONGEST_DATA = 1500
_COMMANDS = {
    FactKind.RUN: "{value}",
    FactKind.SET_VARIABLE: "export {value}",
    FactKind.DELETE: "rm -rf {value}",
    FactKind.LIST: "ls {value}",
    FactKind.READ: "cat {value}",
    FactKind.WRITE: 'echo "{data}" > {value}',
    FactKind.APPEND: 'echo "{data}" >> {value}',
    FactKind.CONTACT: "curl {value}",
}


class Hit(NamedTuple):
    pattern: Pattern
    # In the file's text, or in the blob's.
    start: int
    end: int
    # The words matched, unmasked.
    words: str
    # The rest of their sentence or line, in lower case.
    before: str
    after: str
    blob: EncodedBlob | None = None


def hits_in(lexicon: Lexicon, file: SkillFile, context: Context) -> list[Hit]:
    code = _MarkdownCode(file, context) if file.syntax is Syntax.MARKDOWN else None
    found = list(_in_passages(lexicon, context.view(passages_of, file), code))
    for blob in context.view(decoded, file).blobs:
        # Words that decoding left as they were are found in the open too.
        plain = file.text[blob.start : blob.end]
        inside = _in_passages(lexicon, passages(blob.text, Syntax.TEXT), None)
        found += (hit._replace(blob=blob) for hit in inside if hit.words not in plain)
    return found


def hits_in_commands(lexicon: Lexicon, facts: Iterable[Fact]) -> Iterator[tuple[Hit, Fact]]:
    """Matches in the shell command that would do what each fact says.

    So a pattern for `rm -rf ~` also meets `shutil.rmtree(Path.home())`.
    """
    for fact in facts:
        if fact.kind in _COMMANDS and fact.value.strip(UNKNOWN):
            command = _COMMANDS[fact.kind].format(value=fact.value, data=fact.data[:_LONGEST_DATA])
            if command not in fact.file.text[fact.start : fact.end]:
                line = [(0, " ".join(command.split()))]
                yield from ((hit, fact) for hit in _in_passages(lexicon, line, None, False))


def _in_passages(
    lexicon: Lexicon,
    found: Iterable[tuple[int, str]],
    code: "_MarkdownCode | None",
    with_prose: bool = True,
) -> Iterator[Hit]:
    candidates, wordless = lexicon.prefilter.candidates, lexicon.prefilter.wordless
    for start, source in found:
        numbers = candidates(source)
        if not (numbers or wordless):
            continue
        patterns = [lexicon.patterns[number] for number in sorted(numbers.union(wordless))]
        views: dict[bool, list[Unmasked]] = {False: [], True: []}
        if with_prose and not all(pattern.is_code for pattern in patterns):
            views[False].append(as_prose(source, start))
        if any(pattern.is_code for pattern in patterns):
            whole = (start, start + len(source))
            for first, last in code.within(*whole) if code else [whole]:
                views[True].append(as_code(source[first - start : last - start], first))
        for pattern in patterns:
            for view in views[pattern.is_code]:
                for span in _search(lexicon.regex(pattern.source), view, not pattern.is_code):
                    yield _hit(pattern, view, *span)


def _search(regex: Any, view: Unmasked, whole_words: bool) -> Iterator[Span]:
    data, at = view.data, 0
    while at < len(data) and (found := regex.search(data, at)):
        start, end = found.span()
        if start == end or (whole_words and start and data[start - 1 : start + 1].isalnum()):
            at = start + 1
        else:
            at = end
            yield in_characters((start, end), data, view.text)


def _hit(pattern: Pattern, view: Unmasked, start: int, end: int) -> Hit:
    text = view.text
    if not pattern.is_code:
        start = min(end - 1, end - len(text[start:end].lstrip(_CLAUSE_MARKS)))
    before, after = text[:start].rpartition("\n")[2], text[end:].partition("\n")[0]
    return Hit(pattern, *view.span(start, end), view.cased[start:end], before, after)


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
