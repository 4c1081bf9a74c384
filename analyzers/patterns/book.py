"""A set of rules made ready to match. A pattern is compiled only when a passage calls for it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import re2

from skillscan_tui.analyzers.disk_cache import disk_cached
from skillscan_tui.analyzers.facts.prefilter.index import Index, index_of
from skillscan_tui.analyzers.facts.prefilter.prefilter import Prefilter
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.matching.rule_file import Record, Variant, fault
from skillscan_tui.analyzers.parsing.unmasking import fold_character
from skillscan_tui.analyzers.plugins import stamp
from skillscan_tui.engine.places import short_hash

_REFERENCE = re.compile(r"\\[pPx]\{[^}]*\}|\\.|\{([a-z_]\w*)\}")
_SCRIPTS = {"zh": "[一-鿿]", "ja": "[ぁ-ヿ]", "ko": "[가-힣]", "other": "[а-я]"}
_ACCENTED = re.compile("[\xc0-\u024f]")


class Entry(NamedTuple):
    record: Record
    variant: Variant
    pattern: str
    is_code: bool


class Book:
    def __init__(
        self, records: Sequence[Record], lists: Mapping[str, Sequence[str]], is_built_in: bool
    ) -> None:
        self.records = records
        self._lists = lists
        self._is_built_in = is_built_in
        self._options = re2.Options()
        self._options.log_errors = False
        self._options.never_nl = self._options.never_capture = True
        # Text is matched in lower case, which users need not know.
        self._options.case_sensitive = is_built_in
        self._compiled: dict[str, Any] = {}
        self._wordings: dict[tuple[str, str], bool] = {}
        self.entries = [
            Entry(record, variant, pattern, is_code)
            for record in records
            for variant in record.variants
            for is_code, patterns in ((False, variant.patterns), (True, variant.code))
            for pattern in patterns
        ]

    @cached_property
    def sieve(self) -> Prefilter:
        if not self._is_built_in:
            return Prefilter(self._index())
        wordings = repr(([(e.pattern, e.is_code) for e in self.entries], self._lists))
        key = short_hash(wordings, stamp([Path(__file__).parent]))
        return Prefilter(Index(*disk_cached("index", key, lambda: tuple(self._index()))))

    def regex(self, pattern: str, record: Record) -> Any:
        if pattern not in self._compiled:
            try:
                source = f"(?m){_plain(self._expand(pattern))}".encode()
                self._compiled[pattern] = re2.compile(source, self._options)
            except (re2.error, LookupError) as error:
                cause = error.args[0]
                cause = cause.decode(errors="replace") if isinstance(cause, bytes) else cause
                message = f"bad pattern: {cause.replace('(?m)', '')[:120]}"
                raise fault(record.path, record.rule.id, message, pattern) from None
        return self._compiled[pattern]

    def validate(self) -> None:
        """Compile everything now, to raise any fault."""
        for record, pattern in self._patterns():
            if self.regex(pattern, record).search(b""):
                raise fault(record.path, record.rule.id, "the pattern matches empty text", pattern)

    def is_worded_for(self, record: Record, language: str) -> bool:
        key = (record.rule.id, language)
        if key not in self._wordings:
            wordings = (self._expand(p) for variant in record.variants for p in variant.patterns)
            script = _SCRIPTS.get(language, "[a-z]")
            self._wordings[key] = any(re.search(script, wording) for wording in wordings)
        return self._wordings[key]

    def _index(self) -> Index:
        # Most runs find the index kept, and need neither.
        from skillscan_tui.analyzers.facts.prefilter.conjunctions import flattened
        from skillscan_tui.analyzers.facts.prefilter.literals import Literals

        literals = Literals({name: [*map(_plain, words)] for name, words in self._lists.items()})
        # A match in prose starts where a word does.
        needs = (literals.needs(_plain(e.pattern), not e.is_code) for e in self.entries)
        return index_of([*map(flattened, needs)])

    def _patterns(self) -> Iterator[tuple[Record, str]]:
        for record in self.records:
            for variant in record.variants:
                for pattern in (*variant.patterns, *variant.code, *variant.near, *variant.unless):
                    yield record, pattern

    def _expand(self, pattern: str, within: tuple[str, ...] = ()) -> str:
        def words(reference: re.Match[str]) -> str:
            name = reference[1]
            if not name:
                return reference[0]
            if name not in self._lists:
                raise LookupError(f"there is no word list {{{name}}}")
            if name in within:
                raise LookupError(f"the word list {{{name}}} holds itself")
            return f"(?:{self._expand('|'.join(self._lists[name]), (*within, name))})"

        return _REFERENCE.sub(words, pattern) if "{" in pattern else pattern


def _plain(pattern: str) -> str:
    """Without accents, as unmasked text is."""
    if pattern.isascii():
        return pattern
    return _ACCENTED.sub(lambda letter: fold_character(letter[0]), pattern)


@cache
def built_in() -> Book:
    return Book(catalog.records(), catalog.word_lists(), is_built_in=True)
