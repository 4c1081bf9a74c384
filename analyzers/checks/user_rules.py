"""The user's own TOML rule files, run as one more analyzer."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.matching.rule_file import Record, fault, read_toml, records_of
from skillscan_tui.analyzers.patterns.book import Book
from skillscan_tui.analyzers.patterns.findings import findings_of
from skillscan_tui.analyzers.patterns.matching import Matches
from skillscan_tui.analyzers.plugins import USER_RULES, rule_files, stamp
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.skill import Skill


def analyze(skill: Skill, context: Context) -> Result:
    book = user_book(context.settings)
    findings: list[Finding] = []
    for file in skill.texts:
        findings += findings_of(Matches(book, file, context).of(USER_RULES), book, file, context)
    return Result(tuple(findings))


def user_book(settings: Settings) -> Book:
    """The user's rules, checked in full."""
    paths = rule_files(settings)
    return _read(paths, stamp(paths))


@lru_cache(maxsize=1)
def _read(paths: Sequence[Path], version: str) -> Book:
    """`version` is here to make an edited file be read again."""
    lists = dict(catalog.word_lists())
    own_lists: dict[str, Sequence[str]] = {}
    taken = {record.rule.id: "a built-in rule" for record in catalog.records()}
    records: list[Record] = []
    for path in paths:
        tables = read_toml(path)
        words = tables.pop("words", {})
        if not isinstance(words, dict):
            raise fault(path, "words", "word lists go under a [words] heading")
        own_lists |= catalog.words_of(words, path, lists | own_lists)
        for id, record in records_of(tables, USER_RULES, path).items():
            if id in taken:
                raise fault(path, id, f"this id is taken by {taken[id]}")
            if not record.variants:
                raise fault(path, id, "patterns or code is missing")
            taken[id] = f"a rule in {path}"
            records.append(record)
    book = Book(records, lists | own_lists, is_built_in=False)
    book.validate()
    return book
