"""Finds suspicious files: misnamed, hidden or unreadable, or holding NUL bytes or homoglyphs."""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.facts.fact_limit import FactLimit
from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.knowledge.file_extensions import MEDIA_SUFFIXES, TEXT_SUFFIXES
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.analyzers.parsing.search import non_ascii_characters, search_first
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES, suffix_of, syntax_of
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import ContentType, Skill, SkillFile, Syntax

_LOOKS_LIKE_CODE = (
    r"(?m)\A#!|<\?php|^\s*(?:import \w|from \S+ import |(?:curl|wget|eval|exec|bash|sh|rm)[ (])"
    r"|require\(['\"]"
)
# A Latin word with a Cyrillic or Greek look-alike inside it, or at one end. Units such as "μm"
# and names such as "TNFα" stay out: only Cyrillic counts at the ends.
_CYRILLIC = "аеорсухіјѕԁһӏԛԝАВЕКМНОРСТХІЈЅ"
_HOMOGLYPH = re.compile(f"[{_CYRILLIC}οΟνΑΕΙ]")
_MIXED_WORD = re.compile(
    rf"{_HOMOGLYPH.pattern}(?:(?<=[A-Za-z].)(?<!\\..)[{_CYRILLIC}ο]{{0,4}}[A-Za-z]"
    rf"|(?<![^\W\d].)(?<=[{_CYRILLIC}])[a-z]{{3}}|(?<=[a-z]{{3}}[{_CYRILLIC}])\b)"
)
_TOOL_CONFIG_NAME = r"rc\b|config|profile|^\.(?:_|env|pnp|pnpmfile|eleventy|php)"
_WORD = re.compile(r"\w+")


def analyze(skill: Skill, context: Context) -> Result:
    facts = list(_unread_file_facts(skill))
    for file in skill.files:
        if label := _misnamed_label(file) or _hidden_script_label(file):
            facts.append(Fact(FactKind.CHECK, suffix_of(file.path), file, 0, 0, label=label))
        if file.truncated:
            facts.append(Fact(FactKind.CHECK, f"{file.size:,}", file, 0, 0, label="truncated"))
    limit = FactLimit()
    for file in skill.texts:
        facts += limit.keep(_suspicious_character_facts(file), file)
    return Result(family_findings(context, facts), ledger=limit.ledger)


def _unread_file_facts(skill: Skill) -> Iterator[Fact]:
    """Yields facts for unparsed frontmatter, and for unread files that the main file names."""
    main = skill.by_path.get(skill.main)
    if main is None:
        return
    truncated = {file.path for file in skill.files if file.truncated}
    gaps = [entry for entry in skill.ledger if entry.status.is_gap]
    for gap in gaps:
        if "frontmatter" in gap.reason:
            yield Fact(FactKind.CHECK, gap.reason, main, 0, 0, label="unread_frontmatter")
    for path, reason in {gap.file.partition("!/")[0]: gap.reason for gap in gaps}.items():
        if path not in ("", main.path, *truncated) and (start := main.text.find(path)) >= 0:
            label = "unread" if path in skill.by_path else "not_in_skill"
            yield Fact(
                FactKind.CHECK, path, main, start, start + len(path), via=reason, label=label
            )


def _misnamed_label(file: SkillFile) -> str:
    """Returns the check's label if a file's content does not fit its suffix, or else "".

    Misnamed native programs are left to rule SC9.
    """
    suffix = suffix_of(file.path)
    if file.content is ContentType.TEXT:
        if suffix not in MEDIA_SUFFIXES or not file.text.strip():
            return ""
        is_script = file.syntax in SCRIPT_SYNTAXES or search_first(_LOOKS_LIKE_CODE, file.text)
        return "misnamed_script" if is_script else "misnamed_text"
    named_as_text = suffix in TEXT_SUFFIXES or syntax_of(file.path) is not Syntax.TEXT
    if file.content is ContentType.ARCHIVE and (named_as_text or suffix in MEDIA_SUFFIXES):
        return "misnamed_archive"
    # Apple's tools write binary property lists and "._" sidecar files under ordinary names.
    is_apple_file = suffix == "plist" or file.name.startswith("._")
    is_misnamed = file.content is ContentType.MEDIA and named_as_text and not is_apple_file
    return "misnamed_binary" if is_misnamed else ""


def _hidden_script_label(file: SkillFile) -> str:
    """Returns the check's label for a script in a dot file, unless it is a tool's config, or ""."""
    is_hidden = file.name.startswith(".") and file.syntax in SCRIPT_SYNTAXES
    return "hidden_script" if is_hidden and not search_first(_TOOL_CONFIG_NAME, file.name) else ""


def _suspicious_character_facts(file: SkillFile) -> Iterator[Fact]:
    """Yields facts for the first NUL byte, and for words that mix Latin letters and homoglyphs."""
    text = file.text
    if (start := text.find("\0")) >= 0:
        is_instructions = file.syntax is Syntax.MARKDOWN or file.syntax in SCRIPT_SYNTAXES
        label = "nul_in_instructions" if is_instructions else "nul_in_data"
        yield Fact(FactKind.CHECK, "", file, start, start + 1, label=label)
    has_homoglyph = _HOMOGLYPH.search(non_ascii_characters(text))
    for match in _MIXED_WORD.finditer(text) if has_homoglyph else ():
        words = _WORD.finditer(text, max(0, match.start() - 40), match.end() + 40)
        word = next(word for word in words if word.end() > match.start())
        # People who write in Cyrillic mix keyboard layouts by accident.
        label = "mixed_keyboards" if file.language == "other" else "mixed_letters"
        yield Fact(FactKind.CHECK, word[0], file, *word.span(), label=label, sentence=word[0])
