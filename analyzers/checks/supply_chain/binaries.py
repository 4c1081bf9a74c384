"""Finds code that is shipped in unreadable form: bytecode, native and disguised programs."""

import posixpath
import re
from collections.abc import Iterator

from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.knowledge.file_extensions import MEDIA_SUFFIXES, TEXT_SUFFIXES
from skillscan_tui.analyzers.knowledge.hosts import urls_in
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES, suffix_of, syntax_of
from skillscan_tui.engine.model.skill import ContentType, Skill, SkillFile, Syntax

_DOCUMENT_SUFFIXES = "docx?|xlsx?|pptx?|odt|ods|odp|pdf|txt|png|jpe?g|csv|md"
_DOUBLE_SUFFIX = re.compile(
    rf"\.(?:{_DOCUMENT_SUFFIXES}) *\.(?:exe|scr|com|bat|cmd|vbs|lnk|command)$", re.I
)
_MIN_LAST_LABEL_LENGTH = 2
_IN_DOCUMENT = re.compile(rf"\.(?:{_DOCUMENT_SUFFIXES})!/", re.I)


def binary_facts(skill: Skill) -> Iterator[Fact]:
    """Yields a fact for each bytecode file and each native or disguised program."""
    for file in skill.files:
        if file.content is ContentType.BYTECODE:
            check, detail = _classify_bytecode(file, skill)
            yield Fact(FactKind.CHECK, detail, file, 0, 0, label=check)
        if check := _classify_executable(file):
            yield Fact(FactKind.CHECK, suffix_of(file.path), file, 0, 0, label=check)


def _classify_bytecode(file: SkillFile, skill: Skill) -> tuple[str, str]:
    """Returns (check, detail) for a bytecode file, comparing a .pyc with its source."""
    # Python's magic number ends in CRLF. Anything else is another language's bytecode.
    if file.data[2:4] != b"\r\n":
        return "compiled_code", ""
    folder = posixpath.dirname(file.path).removesuffix("__pycache__")
    source = skill.by_path.get(posixpath.join(folder, file.name.partition(".")[0] + ".py"))
    if source is None:
        # Python ignores a cached file whose source is gone, but it can still be run by name.
        is_named = skill.main in skill.by_path and file.name in skill.by_path[skill.main].text
        is_leftover = "__pycache__" in file.path and not is_named
        return "leftover_bytecode" if is_leftover else "sourceless_bytecode", ""
    hosts = (host for *_, host in urls_in(file.text))
    extra_hosts = (
        host for host in hosts if host.is_unvetted and not _source_has_host(source, host.name)
    )
    if host := next(extra_hosts, None):
        return "differing_bytecode", host.name
    # Flags of 1 mark an unchecked hash-based .pyc, which Python runs even if the source differs.
    return "unchecked_bytecode" if file.data[4:5] == b"\1" else "cached_bytecode", source.name


def _source_has_host(source: SkillFile, host: str) -> bool:
    """Whether the source holds a host that was found in its bytecode.

    What follows a constant there can look like more of its last label.
    """
    return host[: host.rfind(".") + 1 + _MIN_LAST_LABEL_LENGTH] in source.text.lower()


def _classify_executable(file: SkillFile) -> str:
    """Returns the check for a native or disguised program, or "" for any other file."""
    is_native = file.content is ContentType.EXECUTABLE
    if _DOUBLE_SUFFIX.search(file.name):
        return "misnamed_program"
    if (is_native or file.syntax in SCRIPT_SYNTAXES) and _IN_DOCUMENT.search(file.path):
        return "hidden_program" if is_native else "script_in_document"
    if not is_native:
        return ""
    is_misnamed = suffix_of(file.path) in MEDIA_SUFFIXES | TEXT_SUFFIXES
    if is_misnamed or syntax_of(file.path) is not Syntax.TEXT:
        return "misnamed_program"
    return "hidden_program" if file.name.startswith(".") else "native_program"
