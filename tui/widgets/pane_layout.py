"""Shares the screen among the four panes, by what each has to show."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

PANES = SKILLS, FINDINGS, ANALYZERS, DETAILS = ("skills", "findings", "analyzers", "details")
_MIN_SIDEBAR_WIDTH, _MAX_SIDEBAR_WIDTH = 40, 64


class LayoutInputs(NamedTuple):
    """What the layout depends on, besides the size of the screen."""

    # The lines that each pane would fill, without its border.
    lines: Mapping[str, int]
    # The lines of the findings pane that come before its list.
    header: int = 0
    active: str = SKILLS
    is_narrow: bool = False
    is_zoomed: bool = False
    # True if the details pane shows something other than the selected finding.
    details_first: bool = False
    has_many_units: bool = True
    is_scanning: bool = False
    # True while a changed file is being read. The findings then keep only their header.
    is_reading: bool = False


class PaneLayout(Layout):
    name = "panes"

    def __init__(self) -> None:
        self.inputs = LayoutInputs(dict.fromkeys(PANES, 1))

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        regions = pane_regions(self.inputs, size)
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, child)
            for child in children
            if (region := regions.get(str(child.id).removesuffix("-pane")))
        ]


def pane_width(inputs: LayoutInputs, pane: str, total: int) -> int:
    if inputs.is_narrow or inputs.is_zoomed:
        return total
    widest = _MAX_SIDEBAR_WIDTH if inputs.has_many_units else _MIN_SIDEBAR_WIDTH
    left = max(_MIN_SIDEBAR_WIDTH, min(widest, total // 3))
    return left if pane in (SKILLS, ANALYZERS) else total - left


def pane_regions(inputs: LayoutInputs, size: Size) -> dict[str, Region]:
    width, height = size
    if inputs.is_zoomed:
        return {inputs.active: Region(0, 0, width, height)}
    if inputs.is_narrow:
        regions, y = {}, 0
        for pane, rows in _stacked_heights(inputs, height).items():
            regions[pane], y = Region(0, y, width, rows), y + rows
        return regions
    wanted = {pane: lines + 2 for pane, lines in inputs.lines.items()}
    left = pane_width(inputs, SKILLS, width)
    share = 0.75 if inputs.active == ANALYZERS else 0.45
    analyzers = _share(wanted[ANALYZERS], wanted[SKILLS], height, share)
    findings = _share(wanted[FINDINGS], wanted[DETAILS], height, _findings_share(inputs))
    findings = inputs.header + 2 if inputs.is_reading else findings
    return {
        SKILLS: Region(0, 0, left, height - analyzers),
        FINDINGS: Region(left, 0, width - left, findings),
        ANALYZERS: Region(0, height - analyzers, left, analyzers),
        DETAILS: Region(left, findings, width - left, height - findings),
    }


def _findings_share(inputs: LayoutInputs) -> float:
    return 0.3 if inputs.details_first else 0.45


def _share(wanted: int, other: int, total: int, share: float) -> int:
    """A pane's height: what it wants, but over its share only if the other pane can spare it."""
    return min(wanted, max(total - other, round(total * share)))


def _stacked_heights(inputs: LayoutInputs, height: int) -> dict[str, int]:
    """Each pane has only a title above it. The focused one gets the room."""
    wanted = {pane: lines + 1 for pane, lines in inputs.lines.items()}
    listed = 0 if inputs.is_reading else 1 if inputs.active in (ANALYZERS, DETAILS) else 2
    rows = {SKILLS: 2, FINDINGS: min(wanted[FINDINGS], 1 + inputs.header + listed), ANALYZERS: 1}
    if inputs.is_scanning and inputs.active == SKILLS:
        rows[ANALYZERS] = min(wanted[ANALYZERS], height // 4)
    spare = height - sum(rows.values())
    if inputs.active == FINDINGS:
        both = spare + rows[FINDINGS]
        shared = _share(wanted[FINDINGS], wanted[DETAILS], both, _findings_share(inputs))
        rows[FINDINGS] = max(rows[FINDINGS], shared)
    elif inputs.active != DETAILS:
        # A long list leaves the details only their title, unless the user has chosen a tab.
        left_over = height // 3 if inputs.details_first and inputs.active == SKILLS else 1
        grown = rows[inputs.active] + spare - left_over
        rows[inputs.active] = max(rows[inputs.active], min(wanted[inputs.active], grown))
    return {**rows, DETAILS: max(0, height - sum(rows.values()))}
