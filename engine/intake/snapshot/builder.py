"""Builds a `Skill` from its collected files, with its name, description and digest."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.intake.formats.archive_types import is_packaged_skill
from skillscan_tui.engine.intake.formats.language import skill_language
from skillscan_tui.engine.intake.snapshot.collector import FileCollector
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.skill import Skill, SkillFile, SkillRef, Syntax, UnitKind
from skillscan_tui.engine.text.hashing import short_hash

_MAX_DESCRIPTION_LENGTH = 1024


def build_snapshot(ref: SkillRef, main_path: str, collector: FileCollector) -> Skill:
    """Builds the `Skill` from the collected files, working out its name, description and digest."""
    main = collector.files.get(main_path) or SkillFile("", "", 0)
    if ref.kind.is_file and ref.kind is not UnitKind.FILE:
        main = collector.files[main_path] = replace(main, loaded_as=ref.kind)
    files = tuple(sorted(collector.files.values(), key=lambda f: (f is not main, f.path)))
    is_manifest = ref.kind in (UnitKind.PLUGIN, UnitKind.MARKETPLACE)
    is_markdown = main.syntax is Syntax.MARKDOWN and not is_manifest
    parsed = frontmatter.parse(main.text if is_markdown else "")
    if parsed.gap:
        collector.record(Status.PARTIAL, f"not fully parsed: {parsed.gap}", main_path)
    metadata = _parse_manifest(main) if is_manifest else parsed.fields
    name = _string_field(metadata, "name") or name_from_path(ref)
    if is_packaged_skill(ref):
        # A package often sits beside the folder that it was built from. Using its file name keeps
        # the two from being reported as a name clash.
        name = ref.path.name
    description = _string_field(metadata, "description")
    # An agent picks other pages by their first lines. An instruction file's may be private notes.
    if is_markdown and not description and ref.kind is not UnitKind.INSTRUCTIONS:
        description = _first_paragraph(main.text, parsed.body_start)
    ledger = tuple(sorted(set(collector.ledger), key=lambda e: (e.file, e.status, e.reason)))
    # Skipped entries depend on the user's choices and not on the skill, so the digest omits them.
    not_skipped = (entry for entry in ledger if entry.status is not Status.SKIPPED)
    digest = short_hash(
        *(f"{file.digest} {file.path}" for file in files),
        *(ascii((entry.status.value, entry.file, entry.reason)) for entry in not_skipped),
    )
    language = skill_language(main, files)
    return Skill(ref, name, description, main_path, files, digest, language, parsed.fields, ledger)


def name_from_path(ref: SkillRef) -> str:
    """The name of a unit that does not name itself."""
    if ref.kind is UnitKind.PLUGIN:
        # An agent keeps a plugin in a folder for its version.
        is_version = re.fullmatch(r"v?\d+\.\d+[\w.+-]*|[0-9a-f]{7,40}|local|unknown", ref.path.name)
        return ref.path.parent.name if is_version else ref.path.name
    if ref.kind in (UnitKind.FILE, UnitKind.COMMAND, UnitKind.SUBAGENT):
        return ref.path.stem
    if ref.kind is UnitKind.SKILL:
        return ref.path.name
    # Many agents have a settings.json, so the agent's folder is part of the name.
    parts = Path(ref.source).parts[-3:] if ref.relative != "." else ()
    start = next((index for index, part in enumerate(parts) if re.match(r"\.\w", part)), -1)
    return "/".join(parts[start:]) or ref.path.name


def _parse_manifest(file: SkillFile) -> Mapping[str, Any]:
    import json

    try:
        manifest = json.loads(file.text)
    except (ValueError, RecursionError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def _string_field(fields: Mapping[str, Any], key: str) -> str:
    value = fields.get(key)
    return value.strip() if isinstance(value, str) else ""


def _first_paragraph(text: str, body_start: int) -> str:
    line = re.compile(r"^[^\s#]", re.M).search(text, body_start)
    rest = text[line.start() : line.start() + _MAX_DESCRIPTION_LENGTH] if line else ""
    return " ".join(rest.partition("\n\n")[0].split())
