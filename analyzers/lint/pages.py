"""Chooses the Markdown files whose references are checked, and tells examples from references."""

import re

from skillscan_tui.analyzers.lint.run import LintRun
from skillscan_tui.engine.model.skill import SkillFile, Syntax, UnitKind

# A word that stands for a name which the reader supplies.
_PLACEHOLDER = re.compile(
    r"(?i)[<>{}$*\[\]|^]|\.\.\.|…|%s|(?:^|/)path/to/|(?:^|[/_-])(?:foo|bar|baz|x{2,}|yyyy|nnn+|your|my"
    r"|some|name|filename)(?=[/_.-]|$)|(?:^|/)(?:file|path|url|link|script|[xyn])\d?(?:\.\w+)?$"
)
# By custom, such files are for people: README.md, NOTICE, skill-card.md, and so on.
_FOR_PEOPLE = re.compile(
    r"(?i:readme|contributing|licen[cs]e|notice|security|benchmarks?\.|skill.?card|trademark|legal)"
)
_COMMENT = re.compile(r"<!--.{0,5000}?-->", re.S)
_HISTORY = re.compile(r"(?i)change-?log|history|release.?notes")


def own_pages(run: LintRun) -> list[SkillFile]:
    """The unit's pages. Those that a project's file only leads to are the project's own."""
    is_whole = run.kind in (UnitKind.SKILL, UnitKind.PLUGIN) or run.skill.ref.plugin_folder
    pages = [
        file
        for file in run.own_texts
        if file.syntax is Syntax.MARKDOWN
        and (file is run.main or is_whole)
        and not run.is_sample(file)
        and (file is run.main or not _HISTORY.search(file.name))
    ]
    # A repeated problem is reported only for the first page, so the main one goes first.
    return sorted(pages, key=lambda file: (file is not run.main, is_for_people(file)))


def without_comments(text: str) -> str:
    """A page with its comments blanked, so that offsets stay the same."""
    return _COMMENT.sub(lambda comment: " " * len(comment[0]), text)


def is_placeholder(path: str) -> bool:
    return bool(_PLACEHOLDER.search(path))


def is_for_people(file: SkillFile) -> bool:
    """Whether a file is about the skill, and not for the agent that uses it."""
    return bool(_FOR_PEOPLE.match(file.name)) and ("/" not in file.path or file.name[:2].isupper())
