"""Finds an entry in a settings file. Such a file holds much else, so it is edited and not moved."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.agents.fields import KeyPath, find_settings
from skillscan_tui.engine.intake.formats.documents import read_document
from skillscan_tui.engine.intake.formats.json_tree import JsonSyntaxError, parse_json
from skillscan_tui.engine.intake.formats.syntax import syntax_of
from skillscan_tui.engine.intake.formats.values import mapping_at
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillRef, Syntax, UnitKind
from skillscan_tui.engine.text.decoding import read_user_file


def is_shared_file(ref: SkillRef) -> bool:
    """Whether a unit is a list of settings, servers or hooks. A hook that is one script is not."""
    if ref.kind is UnitKind.HOOKS:
        return syntax_of(ref.path.name) in (Syntax.JSON, Syntax.TOML, Syntax.YAML)
    return ref.kind.is_config


def find_servers(name: str, installed: Iterable[SkillRef]) -> Iterator[tuple[SkillRef, int]]:
    """Each file that declares a server of this name, with the line of that entry."""
    for ref in filter(is_shared_file, installed):
        for setting in find_settings(read_document(ref.id), ["mcp_servers", "lsp_servers"]):
            if name in mapping_at(setting.value):
                with suppress(ScanError):
                    yield ref, _line_of(read_user_file(ref.path), (*setting.path, name))


def entry_line(row: Row, finding: Finding | None = None) -> int:
    """The line of a finding, by default the gravest, or of the entry that runs its script."""
    finding = finding or next(iter(row.open_findings), None)
    if row.info is None or finding is None:
        return 1
    places = (p for p in (finding.place, *finding.steps) if p.file == row.info.main)
    if place := next(places, None):
        return place.line
    with suppress(ScanError):
        text = read_user_file(row.ref.path)
        return _line_at(text, text.find(finding.place.file.rpartition("/")[2]))
    return 1


def _line_of(text: str, keys: KeyPath) -> int:
    with suppress(JsonSyntaxError):
        for root in parse_json(text):
            if node := root.get(*map(str, keys)):
                return _line_at(text, (node.key_span or (0,))[0])
    # TOML and YAML parsers give no positions, so the text is searched for one key after another.
    position = 0
    for key in keys:
        pattern = rf"""(?m)(?:^[ \t]*\[?|\.)["']?{re.escape(str(key))}["']?\s*[\].:=]"""
        found = re.compile(pattern).search(text, position)
        position = found.start() if found else position
    return _line_at(text, position)


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, max(0, position)) + 1
