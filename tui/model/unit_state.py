"""The state of a unit and of its findings: analysed or not, new or known, open or decided."""

from skillscan_tui.engine.model.analyzer_spec import Stage
from skillscan_tui.engine.model.cell import CellState
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import MAX_SAFE_SCORE


def has_verdict(row: Row) -> bool:
    """Whether every static analyzer has a result. Surveys and LLM passes may add findings."""
    return all(cell.result for cell in row.cells.values() if cell.spec.stage is Stage.STATIC)


def awaits_members(row: Row) -> bool:
    """Whether it looks SAFE while some of its members have not been read."""
    return bool(row.members and row.members.unread) and row.verdict.score <= MAX_SAFE_SCORE


def is_analysing(row: Row) -> bool:
    """Whether a static analyzer or an LLM pass is queued or running.

    Surveys do not count, because they wait until all skills have been read.
    """
    return any(
        cell.state is not CellState.DONE and cell.spec.stage is not Stage.SURVEY
        for cell in row.cells.values()
    )


def is_new_member(row: Row) -> bool:
    """Whether its plugin has gained the unit since that was approved."""
    return bool(row.approval and row.approval.predates_unit)


def is_new(row: Row, finding: Finding) -> bool:
    """Whether the finding appeared with the last edit, or since the skill was approved."""
    if row.delta and finding.fingerprint in row.delta.new:
        return True
    approved = row.approval.fingerprints if row.approval and row.changed_since_approval else None
    return approved is not None and finding.fingerprint not in approved


def awaits_decision(row: Row, finding: Finding) -> bool:
    return row.is_undecided(finding) and not row.is_dismissed(finding)


def decision_state(row: Row, finding: Finding) -> str:
    """The finding's ruling, "changed" if that has lapsed, or else "open" or "dismissed"."""
    decision = row.decisions.get(finding.fingerprint)
    if decision is None:
        return "dismissed" if row.is_dismissed(finding) else "open"
    return "changed" if decision.lapsed else decision.ruling.value
