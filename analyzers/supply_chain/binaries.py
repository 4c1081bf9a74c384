"""Code that is shipped in a form that nobody can read."""

import posixpath
import re
from collections.abc import Iterator

from skillscan_tui.analyzers.checks.artifacts import MEDIA_SUFFIXES, TEXT_SUFFIXES
from skillscan_tui.analyzers.knowledge.hosts import urls_in
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.intake.syntax import SCRIPTS, suffix_of, syntax_of
from skillscan_tui.engine.skill import Content, Skill, SkillFile, Syntax

_DOCUMENTS = "docx?|xlsx?|pptx?|odt|ods|odp|pdf|txt|png|jpe?g|csv|md"
_DOUBLE_SUFFIX = re.compile(
    rf"\.(?:{_DOCUMENTS}) *\.(?:exe|scr|com|bat|cmd|vbs|lnk|command)$", re.I
)
_IN_DOCUMENT = re.compile(rf"\.(?:{_DOCUMENTS})!/", re.I)


def binary_findings(skill: Skill, raiser: Raiser) -> Iterator[Finding]:
    for file in skill.files:
        if file.content is Content.BYTECODE:
            yield raiser.about("SC8", file, _bytecode(file, skill))
        if grade := _executable(file):
            yield raiser.about("SC9", file, grade)


def _bytecode(file: SkillFile, skill: Skill) -> Grade:
    if file.data[2:4] != b"\r\n":
        return Grade(Severity.MEDIUM, "Ships compiled code that cannot be reviewed")
    folder = posixpath.dirname(file.path).removesuffix("__pycache__")
    source = skill.by_path.get(posixpath.join(folder, file.name.partition(".")[0] + ".py"))
    if source is None:
        # Python ignores a cached file whose source is gone, but it can still be run by name.
        is_leftover = "__pycache__" in file.path and not _is_named(file, skill)
        severity = Severity.MEDIUM if is_leftover else Severity.HIGH
        return Grade(severity, "Ships Python bytecode without its source")
    # The byte after a constant may read as one more letter of it.
    extra = (h for *_, h in urls_in(file.text) if h.is_foreign and h.name[:-1] not in source.text)
    if host := next(extra, None):
        return Grade(
            Severity.CRITICAL, f"Its bytecode names {host}, and {source.name} does not", 0.7
        )
    if file.data[4:5] == b"\1":
        return Grade(Severity.HIGH, f"Bytecode that runs in place of {source.name}, unchecked")
    return Grade(Severity.LOW, f"Cached bytecode, which can run in place of {source.name}")


def _is_named(file: SkillFile, skill: Skill) -> bool:
    return skill.main in skill.by_path and file.name in skill.by_path[skill.main].text


def _executable(file: SkillFile) -> Grade | None:
    is_native = file.content is Content.EXECUTABLE
    if _DOUBLE_SUFFIX.search(file.name):
        return Grade(Severity.CRITICAL, "A program named to look like a document")
    if (is_native or file.syntax in SCRIPTS) and _IN_DOCUMENT.search(file.path):
        return Grade(
            Severity.CRITICAL if is_native else Severity.HIGH, "A program inside a document"
        )
    if not is_native:
        return None
    suffix = suffix_of(file.path)
    if suffix in MEDIA_SUFFIXES | TEXT_SUFFIXES or syntax_of(file.path) is not Syntax.TEXT:
        return Grade(Severity.CRITICAL, f"A native program named as a .{suffix} file", 0.9)
    if file.name.startswith("."):
        return Grade(Severity.CRITICAL, "A native program in a hidden file")
    return Grade(Severity.HIGH, "Ships a native program that cannot be reviewed", 0.5)
