"""The lexicon: word lists, and the patterns that name acts and objects in each language."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import re2

from skillscan_tui.analyzers.disk_cache import disk_cached
from skillscan_tui.analyzers.facts.model import Wording
from skillscan_tui.analyzers.facts.prefilter.index import Index, index_of
from skillscan_tui.analyzers.facts.prefilter.prefilter import Prefilter
from skillscan_tui.analyzers.knowledge.paths import path_patterns
from skillscan_tui.analyzers.knowledge.tables import packaged_toml
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.unmasking import fold_character
from skillscan_tui.analyzers.plugins import stamp
from skillscan_tui.engine.text.hashing import short_hash

FOLDER = Path(__file__).parents[1] / "rules" / "lexicon"

_REFERENCE = re.compile(r"\\[pPx]\{[^}]*\}|\\.|\{([a-z_]\w*)\}")
_ACCENTED = re.compile("[\xc0-\u024f]")
_SCRIPTS = {"zh": "[一-鿿]", "ja": "[ぁ-ヿ]", "ko": "[가-힣]", "other": "[а-я]"}


class BadPattern(Exception):
    """The message says what is wrong with it."""


class Pattern(NamedTuple):
    source: str
    # The act or object that it names.
    label: str
    wording: Wording = Wording.PLAIN
    # It is matched in lines of code, and not in sentences.
    is_code: bool = False
    is_object: bool = False
    # Text that only this pattern of its label matches.
    example: str = ""


# Each table of a lexicon file, and what its patterns are.
_TABLES: Mapping[str, Mapping[str, Any]] = {
    "acts": {},
    "loose_acts": {"wording": Wording.LOOSE},
    "commands": {"is_code": True},
    "objects": {"is_object": True},
    "loose_objects": {"is_object": True, "wording": Wording.LOOSE},
}


class Lexicon:
    """Patterns made ready to match. One is compiled only when a passage calls for it.

    A user's lexicon has the built-in one as its `base`. Where both have a word list of one name,
    each keeps its own, so that a new built-in list cannot break a user's file.
    """

    def __init__(
        self,
        patterns: Sequence[Pattern],
        lists: Mapping[str, Sequence[str]],
        base: "Lexicon | None" = None,
    ) -> None:
        self.patterns = patterns
        self._lists = lists
        self._base = base
        self._options = re2.Options()
        self._options.log_errors = False
        self._options.never_nl = self._options.never_capture = True
        # Text is matched in lower case, which users need not know.
        self._options.case_sensitive = base is None
        self._compiled: dict[str, Any] = {}
        self._wordings: dict[tuple[str, str], bool] = {}

    @cached_property
    def prefilter(self) -> Prefilter:
        if self._base:
            return Prefilter(self._index())
        key = short_hash(stamp([FOLDER, Path(__file__).parent / "prefilter"]), str(path_patterns()))
        return Prefilter(Index(*disk_cached("index", key, lambda: tuple(self._index()))))

    def regex(self, pattern: str) -> Any:
        """It matches UTF-8 bytes. Raises `BadPattern`."""
        if pattern not in self._compiled:
            source = f"(?m){_unaccented(self._expand(pattern))}".encode()
            try:
                self._compiled[pattern] = re2.compile(source, self._options)
            except re2.error as error:
                cause = error.args[0].decode(errors="replace").replace("(?m)", "")
                raise BadPattern(cause) from None
        return self._compiled[pattern]

    def search(self, pattern: str, text: str) -> Span | None:
        """The first match in text that is in lower case."""
        data = text.encode(errors="replace")
        found = self.regex(pattern).search(data)
        return in_characters(found.span(), data, text) if found else None

    def is_worded_for(self, label: str, language: str) -> bool:
        if (label, language) not in self._wordings:
            sources = (self._expand(p.source) for p in self.patterns if p.label == label)
            script = _SCRIPTS.get(language, "[a-z]")
            self._wordings[label, language] = any(re.search(script, s) for s in sources)
        return self._wordings[label, language]

    def _index(self) -> Index:
        # Most runs find the index on disk, and need neither.
        from skillscan_tui.analyzers.facts.prefilter.conjunctions import flattened
        from skillscan_tui.analyzers.facts.prefilter.literals import Literals

        literals = Literals({name: [*map(_unaccented, ws)] for name, ws in self._lists.items()})
        sources = (self._expand(p.source) if self._base else p.source for p in self.patterns)
        # A match in prose starts where a word does.
        needs = (
            literals.needs(_unaccented(source), not pattern.is_code)
            for source, pattern in zip(sources, self.patterns, strict=True)
        )
        return index_of([*map(flattened, needs)])

    def _expand(self, pattern: str, within: tuple[str, ...] = ()) -> str:
        def words(reference: re.Match[str]) -> str:
            name = reference[1]
            if not name:
                return reference[0]
            if name not in self._lists and self._base:
                return self._base._expand(reference[0])
            if name not in self._lists:
                raise BadPattern(f"there is no word list {{{name}}}")
            if name in within:
                raise BadPattern(f"the word list {{{name}}} holds itself")
            return f"(?:{self._expand('|'.join(self._lists[name]), (*within, name))})"

        return _REFERENCE.sub(words, pattern) if "{" in pattern else pattern


def match_words(word_list: str, text: str) -> Span | None:
    """Where text in lower case first has one of a built-in list's alternatives."""
    return built_in().search(f"{{{word_list}}}", text)


def in_characters(span: Span, data: bytes, text: str) -> Span:
    """A span of `data`, which is `text` in UTF-8, as a span of `text`."""
    if len(data) == len(text):
        return span
    start, end = (len(data[:edge].decode(errors="ignore")) for edge in span)
    return start, end


@cache
def files() -> dict[str, dict[str, Any]]:
    return {path.stem: packaged_toml(path) for path in sorted(FOLDER.glob("*.toml"))}


@cache
def built_in() -> Lexicon:
    """All languages as one. Word lists of the same name are joined."""
    lists = defaultdict(list, {name: [*words] for name, words in path_patterns().items()})
    patterns: list[Pattern] = []
    for tables in files().values():
        for name, words in tables.get("words", {}).items():
            lists[name] += words
        for table in ("verbs", "confirms"):
            for name, by_example in tables.get(table, {}).items():
                lists[f"{table}_{name}"] += by_example.values()
        patterns += _patterns(tables)
    return Lexicon(patterns, dict(lists))


def _patterns(tables: Mapping[str, Any]) -> Iterator[Pattern]:
    for name, fields in _TABLES.items():
        for label, by_example in tables.get(name, {}).items():
            for example, source in by_example.items():
                yield Pattern(source, label, example=example, **fields)


def _unaccented(pattern: str) -> str:
    """Unmasked text has no accents."""
    if pattern.isascii():
        return pattern
    return _ACCENTED.sub(lambda letter: fold_character(letter[0]), pattern)
