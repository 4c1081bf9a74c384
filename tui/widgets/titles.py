"""The titles of the first three panes."""

from collections.abc import Sequence

from rich.text import Text

from skillscan_tui.engine.model.row import CellState, Row
from skillscan_tui.tui.model.finding_list import ListOptions
from skillscan_tui.tui.styled_text import dot_joined, untrusted

_MAX_NAME = 40


def skills_title(listed: int, total: int) -> Text:
    share = Text(f"{listed:,} of {total:,}", "muted") if listed != total else None
    return dot_joined(Text("Skills", "bold"), share)


def findings_title(
    rows: Sequence[Row], all_skills: bool, options: ListOptions, marked: int
) -> Text:
    tally = [f"{sum(len(row.open_findings) for row in rows):,} open"] if rows else []
    if decided := sum(len(row.findings) - len(row.open_findings) for row in rows):
        tally.append(f"{decided:,} decided{'' if options.decided else ' (hidden)'}")
    if marked:
        tally.append(f"{marked:,} marked")
    return dot_joined(
        Text("Findings", "bold"),
        Text("all skills") if all_skills else untrusted(rows[0].name[:_MAX_NAME]) if rows else None,
        Text(", ".join(tally), "muted"),
        untrusted(f"/{options.query.text}", "medium") if options.query else None,
        Text(f"by {options.sort}", "muted") if options.sort != ListOptions.sort else None,
    )


def analyzers_title(row: Row | None, selected: str) -> Text:
    cells = row.cells.values() if row else ()
    done = sum(cell.state is CellState.DONE for cell in cells)
    gaps = sum(cell.state is CellState.DONE and cell.is_incomplete for cell in cells)
    progress = f" {done - gaps}/{len(cells)}" if cells else ""
    return dot_joined(
        Text.assemble(("Analyzers", "bold"), (progress, "muted")),
        Text(f"{gaps} incomplete", "medium") if gaps else None,
        untrusted(selected, "muted"),
    )
