"""Keeps -o from replacing what the scan reads."""

import os
import re
from collections.abc import Set
from pathlib import Path

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.layout import is_skill_file
from skillscan_tui.engine.intake.paths import lineage
from skillscan_tui.engine.reports import tool
from skillscan_tui.tui.cli.request import Request

# How each format starts: JSON and SARIF, Markdown, then the terminal's for one skill or several.
_REPORT = (
    rf'(?s)\{{.{{0,200}}"name": ?"{tool.NAME}"|## \S+ {tool.NAME}: '
    r"|(?:SAFE|CAUTION|DO NOT INSTALL) +\d+/100 |[\d,]+ skills?(?: ·|\n)"
)
_START_BYTES = 512


def refuse_to_overwrite(path: Path, request: Request, units: Set[str]) -> None:
    """`units` holds the real path of each unit. In one, only a report may be replaced."""
    real, settings = os.path.realpath(path), request.settings
    named = (*request.targets, *settings.rules, settings.baseline)
    inputs = {os.path.realpath(str(file)) for file in named if file}
    is_input = os.path.isfile(real) and (real in inputs or real in units)
    in_unit = not units.isdisjoint(lineage(real))
    if is_input or (in_unit and (is_skill_file(path.name) or _holds_other_content(real))):
        raise ScanError(f"cannot write {path}: the scan reads it, and it is not an earlier report")


def _holds_other_content(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        start = file.read(_START_BYTES).decode("utf-8", "replace")
    return bool(start) and not re.match(_REPORT, start)
