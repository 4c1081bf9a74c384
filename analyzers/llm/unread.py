"""Finds what keeps a review from being trusted, though it raises no finding.

That is text which the LLM is not shown, and text which a person is not shown.
"""

import posixpath
import re
from collections.abc import Iterator

from skillscan_tui.analyzers.facts.third_party import ThirdPartyFiles
from skillscan_tui.analyzers.llm.prompting import masked_text, may_hold_users_keys
from skillscan_tui.analyzers.parsing.hidden_spans import IMAGE_TEXT, hidden_spans
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.snapshot.external_files import find_external_files
from skillscan_tui.engine.model.ledger import EXCLUDED
from skillscan_tui.engine.model.skill import ContentType, Skill, SkillFile, Syntax

_COMPILED = (ContentType.EXECUTABLE, ContentType.BYTECODE)
# Five words, or ten letters of a script that has no spaces. Less is a marker, a name or a key.
_SENTENCE = re.compile(r"(?:\b[^\W\d_]{1,30}[,:;]?\s+){4}[^\W\d_]|[\u3040-\u9fff]{10}")
_STARS = re.compile(r"\*[* ]{8,}\*")


def outside_files(skill: Skill, context: Context) -> list[str]:
    """The files outside the skill that it runs or names, even if another unit holds them."""
    return [entry.file for entry in find_external_files(skill.ref, skill.files, frozenset())]


def unread_or_hidden(skill: Skill, context: Context) -> str:
    """A clause on the first such text, or "" if there is none."""
    if path := next(_unread_files(skill, context), ""):
        return f"the LLM did not read {path}"
    third_party = context.shared(ThirdPartyFiles)
    for file in (file for file in skill.texts if file not in third_party):
        for start, end, where in _hidden_or_masked(file, context):
            if _SENTENCE.search(file.text, start, end):
                line = file.text.count("\n", 0, start) + 1
                return f"{file.path}:{line} has words in {where}"
    return ""


def _unread_files(skill: Skill, context: Context) -> Iterator[str]:
    yield from (file.path for file in skill.files if file.content in _COMPILED)
    yield from context.shared(outside_files)
    text = "\n".join(file.text for file in skill.texts if file.name != ".gitignore")
    for entry in skill.ledger:
        # A picture or a stray file matters only if the skill leads the agent to it.
        is_named = entry.file and _is_named(entry.file, text)
        if is_named or entry.status.is_gap or entry.reason == EXCLUDED:
            yield entry.file or "all of the skill"


def _is_named(path: str, text: str) -> bool:
    """Whether the text has the file's name, or its folder's with no file's name after it."""
    folder, name = posixpath.split(path)
    names = [name, f"{posixpath.basename(folder)}/"] if folder else [name]
    present = (re.escape(each) for each in names if each in text)
    return any(re.search(rf"(?<![\w-]){each}(?![\w-])", text) for each in present)


def _hidden_or_masked(file: SkillFile, context: Context) -> Iterator[tuple[int, int, str]]:
    # In a web page a comment is a note on the code, and alt text is what a picture should have.
    if file.syntax is not Syntax.HTML and not file.name.endswith(".svg"):
        yield from (
            span for span in context.derived(hidden_spans, file) if span.where != IMAGE_TEXT
        )
    if may_hold_users_keys(file):
        for stars in _STARS.finditer(context.derived(masked_text, file)):
            yield *stars.span(), "a value that is masked as a secret"
