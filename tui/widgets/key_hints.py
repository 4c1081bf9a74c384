"""Chooses the hints for the key bar by pane and selection, most useful first."""

from skillscan_tui.engine.model.capability import Capability
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.lint import LintProblem
from skillscan_tui.engine.model.policy import POLICY
from skillscan_tui.engine.model.result import references_in
from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.model.unit_state import has_verdict
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.widgets.details import CHANGES, LINT
from skillscan_tui.tui.widgets.key_bar import Hint
from skillscan_tui.tui.widgets.pane_grid import PaneGrid

_FIX, _UNDO, _EDIT = ("fix", "fix"), ("undo", "undo"), ("edit", "edit")
_DECIDE = [("accept", "accept"), ("false_alarm", "false alarm"), ("confirm", "confirm")]
_DISMISSED = [("confirm", "reinstate"), ("false_alarm", "false alarm")]
_REVISE = [("reopen", "reopen"), ("reason", "reason")]
_COMMON = [
    ("rerun", "rerun"),
    ("filter", "filter"),
    ("watch", "watch"),
    ("next_tab", "tab"),
    ("approve", "approve"),
    ("all_skills", "all findings"),
    ("export", "export"),
    ("palette", "palette"),
]


def key_hints(panes: PaneGrid, workspace: Workspace) -> list[Hint]:
    if not panes.selection.rows:
        return [("rescan", "look again"), ("watch", "watch")] if workspace.opened else []
    clear = [("back", "clear filter")] if panes.options.query else []
    first = [*clear, *_for_pane(panes)]
    return first + [hint for hint in _COMMON if all(hint[0] != id for id, _ in first)]


def _for_pane(panes: PaneGrid) -> list[Hint]:
    if panes.active == "analyzers":
        return [("rerun", "rerun"), ("rescan", "rescan skill"), ("open", "its findings")]
    if panes.active == "skills":
        return _for_skills(panes)
    if panes.details.tab == CHANGES:
        return _for_changes(panes)
    if panes.details.tab == LINT or (panes.active == "details" and panes.details.has_cursor):
        return _for_target(panes)
    row, entry = panes.entry_row, panes.entry
    if row is None or entry is None or entry.fixed:
        return [_UNDO, _EDIT] if row and row.decisions else [_EDIT]
    hints = [_FIX] if panes.details.fix else []
    hints += _for_decision(row, entry.finding)
    if any(each.is_behind(entry.finding) for each in references_in(row.static_results)):
        hints.append(("transitive", "fetch"))
    return [*hints, _UNDO, _EDIT, ("read_file", "read")]


def _for_decision(row: Row, finding: Finding) -> list[Hint]:
    if finding.is_breach:
        return []
    if row.is_dismissed(finding):
        return _DISMISSED
    return _DECIDE if row.is_undecided(finding) else _REVISE


def _for_skills(panes: PaneGrid) -> list[Hint]:
    if panes.skills.marked:
        unmark = [] if panes.options.query else [("back", "unmark")]
        return [("approve", "approve marked"), ("rescan", "rescan"), *_DECIDE, *unmark]
    line = panes.skills.current
    is_open = line.is_open if line else None
    fold = [] if is_open is None else [("fold", "fold") if is_open else ("unfold", "unfold")]
    is_changed = any(row.changed_since_approval for row in panes.selection.rows)
    review = is_changed and panes.details.tab != CHANGES
    approve = ("approve", "review" if review else "approve")
    protect = _for_protection(panes.selection.row)
    return [("open", "findings"), *fold, approve, *protect, ("filter", "filter"), ("mark", "mark")]


def _for_protection(row: Row | None) -> list[Hint]:
    if row is None or not has_verdict(row):
        return []
    is_bad = row.rejection or row.verdict.is_blocked
    is_own = row.own_rejection and row.own_rejection.origin != POLICY
    reject = ("reject", "withdraw" if is_own else "reject")
    if row.ref.temporary:
        return [reject] if is_bad else [("install", "install")]
    return [reject, ("quarantine", "quarantine")] if is_bad else []


def _for_changes(panes: PaneGrid) -> list[Hint]:
    approve = [("approve", "approve")]
    if panes.details.file:
        files = [("next_file", "next file"), ("previous_file", "previous")]
        return [*files, ("page_down", "read on"), ("back", "summary"), *approve]
    if panes.details.files:
        return [("next_file", "first file"), ("open", "open"), *approve]
    return approve


def _for_target(panes: PaneGrid) -> list[Hint]:
    target = panes.details.target()
    subject = target.subject if target else None
    opens = "its line, or who else has it" if isinstance(subject, Capability) else "go to line"
    hints = [_FIX] if isinstance(subject, LintProblem) and subject.fix else []
    hints += ("open", opens) if panes.active == "details" else ("details", "to the list"), _EDIT
    if panes.details.tab == LINT:
        hints.append(_UNDO)
    return [*hints, ("next_tab", "tab")]
