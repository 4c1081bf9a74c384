"""The titles of the first three panes."""

from collections.abc import Sequence

from rich.text import Text

from skillscan_tui.engine.model.cell import CellState
from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.model.finding_list import ListOptions
from skillscan_tui.tui.styled_text import dot_joined, severity_style, untrusted
from skillscan_tui.tui.widgets.analyzers import AnalyzerList
from skillscan_tui.tui.widgets.findings import FindingList
from skillscan_tui.tui.widgets.skills import SkillList

_MAX_NAME = 40


def skills_title(skills: SkillList, listed: int | None, total: int) -> Text:
    arrived = len(skills.arrivals.unseen())
    return dot_joined(
        Text("Skills", "bold"),
        Text(f" ↑ {arrived:,} worse above ", "high.badge") if arrived else None,
        Text(f"{listed:,} of {total:,}", "muted") if listed is not None else None,
        Text(f"{len(skills.marked):,} marked", "accent") if skills.marked else None,
    )


def findings_title(
    findings: FindingList, name: str, rows: Sequence[Row], options: ListOptions
) -> Text:
    tally = [f"{sum(len(row.open_findings) for row in rows):,} open"] if rows else []
    if dismissed := sum(len(row.dismissed) for row in rows):
        tally.append(f"{dismissed:,} dismissed")
    if decided := sum(len(row.suppressed_by_decision) for row in rows):
        tally.append(f"{decided:,} decided{'' if options.decided else ' (hidden)'}")
    if findings.marked:
        tally.append(f"{len(findings.marked):,} marked")
    return dot_joined(
        Text("Findings", "bold"),
        _arrival_badge(findings),
        Text("all skills") if findings.all_skills else untrusted(name[:_MAX_NAME]),
        Text(", ".join(tally), "muted"),
        untrusted(f"/{options.query.text}", "medium") if options.query else None,
        Text(f"by {options.sort}", "muted") if options.sort != ListOptions.sort else None,
    )


def _arrival_badge(findings: FindingList) -> Text | None:
    severities = [entry.finding.severity for entry in findings.arrivals.unseen()]
    if not severities:
        return None
    worst = max(severities)
    text = f" ↑ {severities.count(worst):,} new {worst.name} above "
    return Text(text, f"{severity_style(worst)}.badge")


def analyzers_title(analyzers: AnalyzerList, is_collapsed: bool) -> Text:
    """If only the title shows, it names the analyzer that a rerun would run."""
    name = Text("Analyzers", "bold")
    if analyzers.shows_scan:
        return dot_joined(name, Text("whole scan", "muted"))
    cells, target = [entry.cell for entry in analyzers.entries], analyzers.target
    done = sum(cell.state is CellState.DONE for cell in cells)
    gaps = sum(cell.state is CellState.DONE and cell.is_incomplete for cell in cells)
    progress = f" {done - gaps}/{len(cells)}" if cells else ""
    return dot_joined(
        Text.assemble(name, (progress, "muted")),
        Text(f"{gaps} incomplete", "medium") if gaps else None,
        untrusted(target.cell.spec.title, "muted") if target and is_collapsed else None,
    )
