"""Loads and compiles the lexicon: word lists, and regexes for acts and objects in each language.

The data is in analyzers/rules/lexicon/, and docs/writing-rules.md describes its tables.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import re2

from skillscan_tui.analyzers.disk_cache import disk_cached
from skillscan_tui.analyzers.facts.model import MatchStrength
from skillscan_tui.analyzers.facts.prefilter.index import PrefilterIndex, build_index
from skillscan_tui.analyzers.facts.prefilter.prefilter import Prefilter
from skillscan_tui.analyzers.knowledge.data_files import load_packaged_toml
from skillscan_tui.analyzers.knowledge.paths import path_patterns
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.normalization import fold_character
from skillscan_tui.analyzers.plugins import files_hash
from skillscan_tui.engine.text.hashing import short_hash

_LEXICON_FOLDER = Path(__file__).parents[1] / "rules" / "lexicon"

# Escapes are matched too, so that the braces of `\p{han}` or `\{` are not taken for a reference.
_LIST_REFERENCE = re.compile(r"\\[pPx]\{[^}]*\}|\\.|\{([a-z_]\w*)\}")
_ACCENTED = re.compile("[\xc0-\u024f]")
_LETTERS_BY_LANGUAGE = {"zh": "[一-鿿]", "ja": "[ぁ-ヿ]", "ko": "[가-힣]", "other": "[а-я]"}


class PatternError(Exception):
    """A pattern is not valid RE2, or refers to a word list that cannot be expanded."""


class LexiconPattern(NamedTuple):
    """One regex of the lexicon, which may refer to word lists as `{name}`."""

    source: str
    # The name of the act or object that it finds.
    label: str
    strength: MatchStrength = MatchStrength.STRICT
    # True if it is matched in lines of code, and not in sentences.
    is_code: bool = False
    is_object: bool = False
    # Text that this pattern matches and no other with its label does. The tests check that.
    example: str = ""


# For each table of a lexicon file, the field values of its patterns.
_FIELDS_BY_TABLE: Mapping[str, Mapping[str, Any]] = {
    "acts": {},
    "loose_acts": {"strength": MatchStrength.LOOSE},
    "commands": {"is_code": True},
    "objects": {"is_object": True},
    "loose_objects": {"is_object": True, "strength": MatchStrength.LOOSE},
}


class Lexicon:
    """A set of patterns and word lists. Each pattern is compiled on first use.

    A user's lexicon has the built-in one as its `base`. Where both have a word list of one name,
    each keeps its own, so that a new built-in list cannot break a user's file.
    """

    def __init__(
        self,
        patterns: Sequence[LexiconPattern],
        lists: Mapping[str, Sequence[str]],
        base: "Lexicon | None" = None,
    ) -> None:
        self.patterns = patterns
        self._lists = lists
        self._base = base
        self._options = re2.Options()
        self._options.log_errors = False
        self._options.never_nl = self._options.never_capture = True
        # Text is matched in lower case. Users' patterns ignore case, so capitals work in them too.
        self._options.case_sensitive = base is None
        self._compiled: dict[str, Any] = {}
        self._language_support: dict[tuple[str, str], bool] = {}

    @cached_property
    def prefilter(self) -> Prefilter:
        if self._base:
            return Prefilter(self._build_index())
        key = short_hash(
            files_hash([_LEXICON_FOLDER, Path(__file__).parent / "prefilter"]), str(path_patterns())
        )
        return Prefilter(
            PrefilterIndex(*disk_cached("index", key, lambda: tuple(self._build_index())))
        )

    def regex(self, pattern: str) -> Any:
        """The compiled RE2 pattern, which matches UTF-8 bytes. Raises `PatternError`."""
        if pattern not in self._compiled:
            source = f"(?m){_strip_accents(self._expand(pattern))}".encode()
            try:
                self._compiled[pattern] = re2.compile(source, self._options)
            except re2.error as error:
                cause = error.args[0].decode(errors="replace").replace("(?m)", "")
                raise PatternError(cause) from None
        return self._compiled[pattern]

    def search(self, pattern: str, text: str) -> Span | None:
        """The span of the first match in `text`, which must be in lower case."""
        data = text.encode(errors="replace")
        found = self.regex(pattern).search(data)
        return to_character_span(found.span(), data, text) if found else None

    def covers_language(self, label: str, language: str) -> bool:
        """Whether any pattern for the label has letters of the language's script."""
        if (label, language) not in self._language_support:
            sources = (self._expand(p.source) for p in self.patterns if p.label == label)
            script = _LETTERS_BY_LANGUAGE.get(language, "[a-z]")
            self._language_support[label, language] = any(re.search(script, s) for s in sources)
        return self._language_support[label, language]

    def _build_index(self) -> PrefilterIndex:
        # Imported here, because most runs find the index on disk.
        from skillscan_tui.analyzers.facts.prefilter.conjunctions import flatten
        from skillscan_tui.analyzers.facts.prefilter.literals import LiteralExtractor

        lists = {name: [*map(_strip_accents, words)] for name, words in self._lists.items()}
        extractors = {is_code: LiteralExtractor(lists, is_code) for is_code in (False, True)}
        sources = (self._expand(p.source) if self._base else p.source for p in self.patterns)
        requirements = (
            extractors[pattern.is_code].required_atoms(_strip_accents(source))
            for source, pattern in zip(sources, self.patterns, strict=True)
        )
        return build_index([*map(flatten, requirements)])

    def _expand(self, pattern: str, expanding: tuple[str, ...] = ()) -> str:
        """Replaces each `{name}` with that word list's alternatives, recursively."""

        def replace_reference(reference: re.Match[str]) -> str:
            name = reference[1]
            if not name:
                return reference[0]
            if name not in self._lists and self._base:
                return self._base._expand(reference[0])
            if name not in self._lists:
                raise PatternError(f"there is no word list {{{name}}}")
            if name in expanding:
                raise PatternError(f"the word list {{{name}}} holds itself")
            return f"(?:{self._expand('|'.join(self._lists[name]), (*expanding, name))})"

        return _LIST_REFERENCE.sub(replace_reference, pattern) if "{" in pattern else pattern


@lru_cache(maxsize=4096)
def match_words(word_list: str, text: str) -> Span | None:
    """The span of the first match of a built-in word list in lower-case `text`."""
    return built_in_lexicon().search(f"{{{word_list}}}", text)


def to_character_span(span: Span, data: bytes, text: str) -> Span:
    """Converts a byte span of `data`, which is `text` in UTF-8, to a span of `text`."""
    if len(data) == len(text):
        return span
    start, end = (len(data[:edge].decode(errors="ignore")) for edge in span)
    return start, end


@cache
def lexicon_files() -> dict[str, dict[str, Any]]:
    """The parsed lexicon files, by stem: "en", "zh", "code" and so on."""
    return {path.stem: load_packaged_toml(path) for path in sorted(_LEXICON_FOLDER.glob("*.toml"))}


@cache
def built_in_lexicon() -> Lexicon:
    """The built-in lexicon, with all languages in one. Word lists of one name are joined."""
    lists = defaultdict(list, {name: [*words] for name, words in path_patterns().items()})
    patterns: list[LexiconPattern] = []
    for tables in lexicon_files().values():
        for name, words in tables.get("words", {}).items():
            lists[name] += words
        for table in ("verbs", "confirms"):
            for name, by_example in tables.get(table, {}).items():
                lists[f"{table}_{name}"] += by_example.values()
        patterns += _read_patterns(tables)
    return Lexicon(patterns, dict(lists))


def _read_patterns(tables: Mapping[str, Any]) -> Iterator[LexiconPattern]:
    for name, fields in _FIELDS_BY_TABLE.items():
        for label, by_example in tables.get(name, {}).items():
            for example, source in by_example.items():
                yield LexiconPattern(source, label, example=example, **fields)


def _strip_accents(pattern: str) -> str:
    """Removes accents from a pattern, as normalization does from the text that it must match."""
    if pattern.isascii():
        return pattern
    return _ACCENTED.sub(lambda letter: fold_character(letter[0]), pattern)
