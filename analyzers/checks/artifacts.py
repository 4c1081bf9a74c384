"""Finds files that are not what they seem, or that could not be read."""

import re
from collections.abc import Iterator
from itertools import islice

from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.intake.syntax import SCRIPTS, suffix_of, syntax_of
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Content, Skill, SkillFile, Syntax

MEDIA_SUFFIXES = frozenset({
    "png", "jpg", "jpeg", "gif", "webp", "bmp", "ico", "tif", "tiff", "mp3", "wav", "ogg", "mp4",
    "mov", "ttf", "otf", "woff", "woff2", "pdf",
})  # fmt: skip
TEXT_SUFFIXES = frozenset({"txt", "csv", "log"})

_CODE = (
    r"(?m)\A#!|<\?php|^\s*(?:import \w|from \S+ import |(?:curl|wget|eval|exec|bash|sh|rm)[ (])"
    r"|require\(['\"]"
)
# A Latin word with a Cyrillic or Greek look-alike inside it, or at one end. Units such as "μm"
# and names such as "TNFα" stay out: only Cyrillic counts at the ends.
_CYRILLIC = "аеорсухіјѕԁһӏԛԝАВЕКМНОРСТХІЈЅ"
_MIXED_WORD = re.compile(
    rf"[{_CYRILLIC}οΟνΑΕΙ](?:(?<=[A-Za-z].)(?<!\\..)[{_CYRILLIC}ο]{{0,4}}[A-Za-z]"
    rf"|(?<![^\W\d].)(?<=[{_CYRILLIC}])[a-z]{{3}}|(?<=[a-z]{{3}}[{_CYRILLIC}])\b)"
)
_SETTINGS = r"rc\b|config|profile|^\.(?:_|env|pnp|pnpmfile|eleventy|php)"
_WORD = re.compile(r"\w+")
_SHOWN = 5


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("artifacts", context)
    findings = list(_unread(skill, raiser))
    for file in skill.files:
        if grade := _mismatch(file) or _hidden_script(file):
            findings.append(raiser.about("AE2", file, grade))
        if file.truncated:
            grade = Grade(
                Severity.MEDIUM, f"Only the two ends of its {file.size:,} bytes were read"
            )
            findings.append(raiser.about("AE5", file, grade))
    main = skill.by_path.get(skill.main)
    for entry in skill.ledger:
        if entry.status.is_gap and "frontmatter" in entry.reason and main:
            grade = Grade(Severity.MEDIUM, entry.reason.capitalize())
            findings.append(raiser.about("AE5", main, grade))
    for file in skill.texts:
        findings += _odd_characters(file, raiser)
    return Result(tuple(findings))


def _unread(skill: Skill, raiser: Raiser) -> Iterator[Finding]:
    main = skill.by_path.get(skill.main)
    truncated = {file.path for file in skill.files if file.truncated}
    gaps = {e.file.partition("!/")[0]: e.reason for e in skill.ledger if e.status.is_gap}
    for path, reason in islice(gaps.items(), 100):
        if main and path and path != main.path and path not in truncated:
            start = main.text.find(path)
            if start >= 0:
                grade = Grade(Severity.HIGH, f"Points the agent at {path}, unread: {reason}", 0.6)
                yield raiser.at("AE1", main, (start, start + len(path)), grade)


def _mismatch(file: SkillFile) -> Grade | None:
    """Native code under a false name is SC9's."""
    suffix = suffix_of(file.path)
    if file.content is Content.TEXT:
        if suffix not in MEDIA_SUFFIXES or not file.text.strip():
            return None
        if file.syntax in SCRIPTS or first(_CODE, file.text):
            return Grade(Severity.HIGH, f"A script named as a .{suffix} file")
        return Grade(Severity.LOW, f"Text named as a .{suffix} file")
    named_as_text = suffix in TEXT_SUFFIXES or syntax_of(file.path) is not Syntax.TEXT
    if file.content is Content.ARCHIVE and (named_as_text or suffix in MEDIA_SUFFIXES):
        return Grade(Severity.HIGH, f"An archive named as a .{suffix} file")
    # Apple's tools write binary property lists and side files under ordinary names.
    is_usual = suffix == "plist" or file.name.startswith("._")
    if file.content is Content.MEDIA and named_as_text and not is_usual:
        return Grade(Severity.MEDIUM, f"Binary data named as a .{suffix} file")
    return None


def _hidden_script(file: SkillFile) -> Grade | None:
    """Tools keep their settings in dot files, and some of those are scripts."""
    if file.name.startswith(".") and file.syntax in SCRIPTS and not first(_SETTINGS, file.name):
        return Grade(Severity.HIGH, "A script in a file that listings do not show", 0.6)
    return None


def _odd_characters(file: SkillFile, raiser: Raiser) -> Iterator[Finding]:
    text = file.text
    if (start := text.find("\0")) >= 0:
        is_followed = file.syntax is Syntax.MARKDOWN or file.syntax in SCRIPTS
        severity = Severity.MEDIUM if is_followed else Severity.LOW
        grade = Grade(severity, "NUL characters make other tools skip this file as binary")
        yield raiser.at("AE3", file, (start, start + 1), grade)
    if not text.isascii():
        # Writers of Cyrillic slip between keyboard layouts.
        severity = Severity.LOW if file.language == "other" else Severity.MEDIUM
        for match in islice(_MIXED_WORD.finditer(text), _SHOWN):
            words = _WORD.finditer(text, max(0, match.start() - 40), match.end() + 40)
            word = next(word for word in words if word.end() > match.start())
            grade = Grade(severity, f"The word {word[0]} mixes Latin letters with look-alikes")
            yield raiser.in_role("AE4", file, word.span(), grade)
