"""`LintRun`: one unit while it is linted, and what the checks have said of it so far."""

import posixpath
import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from skillscan_tui.analyzers.lint.rules import LintRule
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.agents.places import kind_in_plugin
from skillscan_tui.engine.intake.formats import third_party
from skillscan_tui.engine.intake.formats.skill_layout import is_skill_file
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES
from skillscan_tui.engine.intake.snapshot.personal_settings import is_confidential
from skillscan_tui.engine.model.derived_files import DerivedFile
from skillscan_tui.engine.model.fix import Fix, TextEdit
from skillscan_tui.engine.model.lint import LintLevel, LintProblem
from skillscan_tui.engine.model.skill import ContentType, Skill, SkillFile, UnitKind
from skillscan_tui.engine.text.masking import mask_secrets
from skillscan_tui.engine.text.phrases import join_words, truncate

Span = tuple[int, int]

_MAX_QUOTED_LENGTH = 100
_MAX_LISTED = 5
_GENERATED_FOLDER = re.compile(r"(?:^|/)(?:\.git|__pycache__|\.\w+_cache)/")
_SAMPLE_WORD = re.compile(
    r"(?i)(?:^|[/._-])(?:templates?|tmpl|tpl|j2|jinja|examples?|samples?|fixtures?|testdata|evals?"
    r"|tests?|snippets?|boilerplates?|scaffolds?|skeletons?|starters?|assets)(?=[/._-]|$)"
)
# The part of a script's name that says what it does, as in fill_template.py.
_SCRIPT_STEM = re.compile(r"(?<![^/])(?!test_)[^/.]*(?=[^/]*$)")


class Replacement(NamedTuple):
    """A fix that puts `text` in place of the problem's span, or of `span` if that is given."""

    title: str
    text: str
    span: Span | None = None


class LintRun:
    """The argument of every check."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.skill = skill = context.skill
        self.main = skill.by_path.get(skill.main)
        self.kind = _kind_of(skill)
        # The snapshot then holds a redacted part of the settings, not their text.
        self.is_personal = is_confidential(skill.ref)
        self.problems: list[LintProblem] = []
        self.unchecked: list[str] = []

    @cached_property
    def own_files(self) -> list[SkillFile]:
        """The files that the author wrote: no installed package, cache or member of an archive."""
        files = self.skill.files
        markers = (file.path for file in files if file.name == third_party.ENVIRONMENT_MARKER)
        environments = tuple(path.removesuffix(third_party.ENVIRONMENT_MARKER) for path in markers)
        return [
            file
            for file in files
            if file is self.main
            or not (
                isinstance(file, DerivedFile)
                or file.path.count("!/") > self.skill.main.count("!/")
                or file.path.startswith(environments)
                or _GENERATED_FOLDER.search(file.path)
                or third_party.tree_of(file.path)
                or third_party.is_minified(file)
            )
        ]

    @cached_property
    def own_texts(self) -> list[SkillFile]:
        return [file for file in self.own_files if file.content is ContentType.TEXT]

    def is_sample(self, file: SkillFile) -> bool:
        """Whether a file is a template, an example or a test, whose paths are another project's."""
        path = _SCRIPT_STEM.sub("", file.path) if file.syntax in SCRIPT_SYNTAXES else file.path
        return file is not self.main and bool(_SAMPLE_WORD.search(path))

    def report(
        self,
        rule: LintRule,
        file: SkillFile,
        span: Span,
        message: str,
        fix: Replacement | None = None,
        *,
        is_warning: bool = False,
    ) -> None:
        level = LintLevel.WARNING if is_warning else rule.level
        place = self.context.place(file, *span)
        edit = None
        if fix and not (self.is_personal or file.truncated or "!/" in file.path):
            edits = (TextEdit(*(fix.span or span), fix.text),)
            edit = Fix(mask_secrets(fix.title), file.path, file.digest, edits)
        self.problems.append(LintProblem(rule.id, level, mask_secrets(message), place, edit))

    def skip(self, sentence: str) -> None:
        """Record something that could not be checked."""
        self.unchecked.append(mask_secrets(sentence))


def _kind_of(skill: Skill) -> UnitKind:
    """The unit's kind. A file that is named alone may be a skill, or a plugin's member."""
    if skill.ref.kind is not UnitKind.FILE:
        return skill.ref.kind
    if is_skill_file(posixpath.basename(skill.main)):
        return UnitKind.SKILL
    return kind_in_plugin("/".join(skill.ref.path.parts[-2:])) or UnitKind.FILE


def shortened(text: str) -> str:
    """Skill text for a message. It is masked first, since a cut secret would not be recognised."""
    return truncate(mask_secrets(text), _MAX_QUOTED_LENGTH)


def quoted(text: str) -> str:
    return f'"{shortened(text)}"'


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    """The words as "a, b and c". A long list ends in a count."""
    if len(words) > _MAX_LISTED + 1:
        words = [*words[:_MAX_LISTED], f"{len(words) - _MAX_LISTED:,} more"]
    return join_words(words, conjunction)


def line_span(text: str, line: int) -> Span:
    """The span of a line, counted from 1, or of the last line that has text."""
    lines = text.rstrip().split("\n")[: max(1, line)]
    end = len("\n".join(lines))
    return end - len(lines[-1]), end
