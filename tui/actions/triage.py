"""Triage actions: accept, confirm or reopen findings, mark, and undo."""

from collections.abc import Hashable
from itertools import chain

from rich.text import Text

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.wording import file_and_line
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.engine.triage.service import UndoResult
from skillscan_tui.tui.actions.approval import ApprovalActions
from skillscan_tui.tui.actions.base import ActionGroup
from skillscan_tui.tui.actions.fixing import FixActions
from skillscan_tui.tui.model.finding_list import FindingEntry
from skillscan_tui.tui.model.unit_state import awaits_decision
from skillscan_tui.tui.screens.dialogs import ListDialog, TextDialog
from skillscan_tui.tui.screens.workbench import WorkbenchScreen
from skillscan_tui.tui.styled_text import severity_style, unit_label, untrusted
from skillscan_tui.tui.widgets.details import EVIDENCE, OVERVIEW

_RowFindings = list[tuple[Row, Finding]]
_RULING_VERBS = {
    Ruling.ACCEPTED: "Accepted",
    Ruling.FALSE_ALARM: "False alarm:",
    Ruling.CONFIRMED: "Confirmed",
}
_RULING_QUESTIONS = {
    Ruling.ACCEPTED: "accept",
    Ruling.FALSE_ALARM: "mark as false alarms",
    Ruling.CONFIRMED: "confirm",
}


class TriageActions(ActionGroup):
    def __init__(self, screen: WorkbenchScreen) -> None:
        super().__init__(screen)
        # The findings last decided, and the cursor's position afterwards. Until the cursor moves,
        # `reason` applies to them.
        self._last_decided: tuple[list[FindingEntry], Hashable] = ([], None)
        self._fixes = FixActions(screen)

    async def accept(self) -> None:
        await self._decide_selection(Ruling.ACCEPTED)

    async def false_alarm(self) -> None:
        await self._decide_selection(Ruling.FALSE_ALARM)

    async def confirm(self) -> None:
        await self._decide_selection(Ruling.CONFIRMED)

    async def accept_rule(self) -> None:
        """Accept the listed findings of the selected one's rule. In all findings: its skill's."""
        owner, finding = self._findings_of([self._current()])[0]
        rows = [owner] if self.panes.findings.all_skills else list(self.panes.selection.rows)
        same = [entry for entry in self._open_in(rows) if entry.finding.rule.id == finding.rule.id]
        if all(e.skill == owner.id and e.finding.severity <= finding.severity for e in same):
            self._decide(same, Ruling.ACCEPTED)
        else:
            scope = untrusted(f"These are the listed findings of {finding.rule.id}.")
            await self._ask_to_decide(same, Ruling.ACCEPTED, scope)

    def reopen(self) -> None:
        selected = self._findings_of(self._selection())
        items = [(row, f) for row, f in selected if f.fingerprint in row.decisions]
        if not items and any(row.is_dismissed(finding) for row, finding in selected):
            raise ScanError(f"The LLM review dismissed that. {self.keys['confirm']} reinstates it.")
        if not items:
            raise ScanError(
                f"That finding is open. {self.keys['show_decided']} shows decided ones."
            )
        ids = self.workspace.triage.decide(items, None)
        self.panes.findings.marked.clear()
        self.screen.retriage(ids)
        self.screen.show_status(f"Reopened {_describe(items)}.")

    def mark(self) -> None:
        skills = self.panes.skills
        if self.panes.active == "skills" and skills.current:
            if skills.current.key in skills.marked:
                del skills.marked[skills.current.key]
            else:
                skills.marked[skills.current.key] = None
            skills.move("down")
            skills.refresh()
            return
        entry, findings = self._current(), self.panes.findings
        if findings.marked.pop(entry.key, None) is None:
            findings.marked[entry.key] = entry
        findings.move("down")
        findings.refresh()

    async def reason(self) -> None:
        """Ask for a reason for the last decision or, if the cursor has moved, for the selection.

        An open finding is accepted with that reason.
        """
        last, cursor = self._last_decided
        recent = last and cursor == self._cursor_key() and not self.panes.findings.marked
        chosen = last if recent else self._selection()
        items = self._findings_of(chosen)
        accepting = any(row.is_undecided(finding) for row, finding in items)
        existing = items[0][0].decisions.get(items[0][1].fingerprint)

        def save(reason: str) -> None:
            entries = [self._after_rename(entry) for entry in chosen]
            if accepting:
                self._decide(entries, Ruling.ACCEPTED, reason)
            else:
                self.screen.retriage(
                    self.workspace.triage.annotate(self._findings_of(entries), reason)
                )
                self.screen.show_status(f"Saved the reason for {_describe(items)}.")

        title, verb = ("Accept, with a reason", "accept") if accepting else ("Reason", "save")
        body = (
            untrusted(f"{_describe(items)}: {items[0][1].title}")
            if len(items) == 1
            else Text(_describe(items))
        )
        await self.ask(TextDialog(title, body, verb, existing.reason if existing else ""), save)

    async def undo(self) -> None:
        if self.workspace.file_undo.is_next:
            await self.workspace.file_undo.undo()
            return
        undone = self.workspace.triage.undo()
        if undone is None:
            self.screen.show_status("Nothing to undo.")
            return
        self._last_decided = ([], None)
        self.screen.retriage(undone.skills)
        self.screen.retriage_rejections()
        self._select_undone(undone)
        if undone.superseded:
            raise ScanError(f"Not undone: {undone.description} was changed elsewhere.")
        self.screen.show_status(f"Undid {undone.description}.")

    def _select_undone(self, undone: UndoResult) -> None:
        # A member's decisions are stored with its plugin, so both are named. Show the member.
        with_findings = [
            id for id in undone.skills if self._has_any_finding(id, undone.fingerprints)
        ]
        id = min(with_findings or undone.skills)
        if all(row.id != id for row in self.panes.selection.rows):
            self.panes.skills.reveal(id)
        self.panes.sync()
        keys = (item.key for item in self.panes.findings.items if isinstance(item, FindingEntry))
        wanted = {(id, fingerprint) for fingerprint in undone.fingerprints}
        self.panes.findings.select(next((key for key in keys if key in wanted), None))

    def _has_any_finding(self, id: str, fingerprints: frozenset[str]) -> bool:
        row = self.scanner.rows.get(id)
        return bool(row and any(finding.fingerprint in fingerprints for finding in row.findings))

    async def approve(self) -> None:
        await ApprovalActions(self.screen).start()

    async def fix(self) -> None:
        await self._fixes.start()

    async def _decide_selection(self, ruling: Ruling) -> None:
        """Decide the selection or, after a confirmation, the open findings of the marked skills."""
        if not (self.panes.skills.marked and self.panes.active == "skills"):
            self._decide(self._selection(), ruling)
            return
        scope = Text("These are the open findings of the marked skills.")
        await self._ask_to_decide(self._open_in(self.targets), ruling, scope)

    def _open_in(self, rows: list[Row]) -> list[FindingEntry]:
        """The undecided findings of these units that pass the filter."""
        by_id = {row.id: row for row in rows}
        entries = self.panes.findings_of(rows)
        decidable = (e for e in entries if not (e.fixed or e.finding.is_breach))
        return [e for e in decidable if awaits_decision(by_id[e.skill], e.finding)]

    async def _ask_to_decide(self, entries: list[FindingEntry], ruling: Ruling, body: Text) -> None:
        lines = [
            Text.assemble(
                (f"{finding.severity.name:<9}", f"{severity_style(finding.severity)}.strong"),
                unit_label(row),
                " ",
                untrusted(finding.title),
            )
            for row, finding in self._findings_of(entries)
        ]

        def decide(_: bool) -> None:
            self._decide(entries, ruling)
            self.panes.skills.marked.clear()

        verb = _RULING_QUESTIONS[ruling]
        title = f"{verb.capitalize()}: {pluralize(len(lines), 'finding')}?"
        await self.ask(ListDialog(title, body, verb, lines), decide)

    def _decide(self, entries: list[FindingEntry], ruling: Ruling, reason: str = "") -> None:
        """Save a ruling on these entries, and move the cursor to the next open finding."""
        items = self._findings_of(entries)
        following = self._next_open({entry.key for entry in entries})
        ids = self.workspace.triage.decide(items, ruling, reason)
        self.panes.skills.anchored = True
        self.panes.findings.marked.clear()
        if following:
            self.panes.findings.select(following.key)
        self.screen.retriage(ids)
        self._last_decided = (entries, self._cursor_key())
        keys = self.keys
        extra = (
            f"{keys['undo']} undoes."
            if reason
            else f"{keys['reason']} adds a reason, {keys['undo']} undoes."
        )
        reinstates = ruling is Ruling.CONFIRMED and all(row.is_dismissed(f) for row, f in items)
        verb = "Reinstated" if reinstates else _RULING_VERBS[ruling]
        self.screen.show_status(f"{verb} {_describe(items)}. {extra}")

    def _next_open(self, leaving: set[tuple[str, str]]) -> FindingEntry | None:
        """The nearest open finding below the cursor, or else above it, that is not in `leaving`."""
        items, cursor = self.panes.findings.items, self.panes.findings.cursor
        for index in chain(range(cursor, len(items)), range(cursor - 1, -1, -1)):
            item = items[index]
            if isinstance(item, FindingEntry) and not item.fixed and item.key not in leaving:
                row = self.scanner.rows.get(item.skill)
                if row and awaits_decision(row, item.finding):
                    return item
        return None

    def _after_rename(self, entry: FindingEntry) -> FindingEntry:
        """The entry under its skill's new id, if the skill was renamed while a dialog was open."""
        if entry.skill in self.scanner.rows or not self.panes.was_moved(entry.skill):
            return entry
        return entry._replace(key=(self.panes.selection.key, entry.key[1]))

    def _cursor_key(self) -> Hashable:
        return self.panes.entry.key if self.panes.entry else self.panes.selection.key

    def _check_in_view(self) -> None:
        """A finding is decided only while the user is looking at it."""
        panes = self.panes
        in_details = panes.active == "details"
        is_elsewhere = in_details and panes.details.tab not in (EVIDENCE, OVERVIEW)
        is_evidence = in_details and panes.details.tab == EVIDENCE
        is_covered = panes.is_zoomed and panes.active != "findings" and not is_evidence
        if is_elsewhere or is_covered or (panes.details.file and panes.active != "findings"):
            raise ScanError(f"That key acts on a finding. Press {self.keys['findings']} first.")

    def _current(self) -> FindingEntry:
        self._check_in_view()
        if self.panes.entry is None or self.panes.entry.fixed:
            raise ScanError("No open finding is selected.")
        return self.panes.entry

    def _selection(self) -> list[FindingEntry]:
        """The marked findings, or else the one under the cursor."""
        self._check_in_view()
        return list(self.panes.findings.marked.values()) or [self._current()]

    def _findings_of(self, entries: list[FindingEntry]) -> _RowFindings:
        """The row and finding of each entry, without those that an edit has removed since."""
        rows = self.scanner.rows
        ids = {entry.skill for entry in entries} & rows.keys()
        present = {(id, f.fingerprint) for id in ids for f in rows[id].findings}
        items = [(rows[e.skill], e.finding) for e in entries if e.key in present]
        if decidable := [(row, finding) for row, finding in items if not finding.is_breach]:
            return decidable
        if items:
            raise ScanError("That breaks the policy, so only the policy can allow it.")
        raise ScanError("There is no open finding left for that.")


def _describe(items: _RowFindings) -> str:
    """Name the findings in a message, as "P1 in notes at SKILL.md:3" or "4 findings"."""
    row, finding = items[0]
    one = f"{finding.rule.id} in {row.name} at {file_and_line(finding.place)}"
    return one if len(items) == 1 else pluralize(len(items), "finding")
