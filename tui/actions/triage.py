"""Deciding on findings, and approving snapshots."""

from collections.abc import Hashable
from itertools import chain

from rich.text import Text

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.wording import count, file_and_line
from skillscan_tui.tui.actions.base import Actions
from skillscan_tui.tui.model.finding_list import ListEntry
from skillscan_tui.tui.model.skill_list import has_verdict
from skillscan_tui.tui.screens.dialogs import Prompt
from skillscan_tui.tui.screens.workbench import WorkbenchScreen
from skillscan_tui.tui.styled_text import untrusted
from skillscan_tui.tui.widgets.details import CHANGES

Items = list[tuple[Row, Finding]]
_DONE = {
    Ruling.ACCEPTED: "Accepted",
    Ruling.FALSE_ALARM: "False alarm:",
    Ruling.CONFIRMED: "Confirmed",
}


class TriageActions(Actions):
    def __init__(self, screen: WorkbenchScreen) -> None:
        super().__init__(screen)
        # The last decision, and where it left the cursor. A reason goes to it until that moves.
        self._last: tuple[list[ListEntry], Hashable] = ([], None)

    def accept(self) -> None:
        self._decide(self._selection(), Ruling.ACCEPTED)

    def false_alarm(self) -> None:
        self._decide(self._selection(), Ruling.FALSE_ALARM)

    def confirm(self) -> None:
        self._decide(self._selection(), Ruling.CONFIRMED)

    def accept_rule(self) -> None:
        row, finding = self._items([self._current()])[0]
        same = (f for f in row.findings if f.rule.id == finding.rule.id and row.is_undecided(f))
        self._decide([ListEntry((row.id, f.fingerprint), f) for f in same], Ruling.ACCEPTED)

    def reopen(self) -> None:
        items = [
            item
            for item in self._items(self._selection())
            if item[1].fingerprint in item[0].decisions
        ]
        if not items:
            raise ScanError(
                f"That finding is open. {self.keys['show_decided']} shows decided ones."
            )
        ids = self.workspace.triage.decide(items, None)
        self.board.findings.marked.clear()
        self.screen.retriage(ids)
        self.screen.say(f"Reopened {_name(items)}.")

    def mark(self) -> None:
        entry, findings = self._current(), self.board.findings
        if findings.marked.pop(entry.key, None) is None:
            findings.marked[entry.key] = entry
        findings.move("down")
        findings.refresh()

    async def reason(self) -> None:
        last, cursor = self._last
        recent = last and cursor == self._cursor() and not self.board.findings.marked
        chosen = last if recent else self._selection()
        items = self._items(chosen)
        accepting = any(row.is_undecided(finding) for row, finding in items)
        existing = items[0][0].decisions.get(items[0][1].fingerprint)

        def save(reason: str) -> None:
            entries = [self._where_now(entry) for entry in chosen]
            if accepting:
                self._decide(entries, Ruling.ACCEPTED, reason)
            else:
                self.screen.retriage(self.workspace.triage.annotate(self._items(entries), reason))
                self.screen.say(f"Saved the reason for {_name(items)}.")

        title, verb = ("Accept, with a reason", "accept") if accepting else ("Reason", "save")
        body = (
            untrusted(f"{_name(items)}: {items[0][1].title}")
            if len(items) == 1
            else Text(_name(items))
        )
        await self.ask(Prompt(title, body, verb, existing.reason if existing else ""), save)

    def undo(self) -> None:
        undone = self.workspace.triage.undo()
        if undone is None:
            self.screen.say("Nothing to undo.")
            return
        self._last = ([], None)
        self.screen.retriage(undone.skills)
        for id in sorted(undone.skills)[:1]:
            self.board.skills.select(id)
            self.board.sync()
            entries = (
                e for e in self.board.findings.items if isinstance(e, ListEntry) and e.skill == id
            )
            self.board.findings.select(
                next((e.key for e in entries if e.key[1] in undone.fingerprints), None)
            )
        if undone.overtaken:
            raise ScanError(f"Not undone: {undone.what} was changed elsewhere.")
        self.screen.say(f"Undid {undone.what}.")

    async def approve(self) -> None:
        # The row that was last drawn: a newer one holds edits that nobody has seen.
        row = self.board.details.row or self.row
        if not has_verdict(row) or row.info is None:
            raise ScanError(f"{row.name} has not been scanned yet.")
        if row.approval and not row.changed_since_approval:
            self.screen.say(f"{row.name} is already approved as it is.")
            return
        skill = await self.snapshot(row)
        if row.approval and not self.board.details.has_shown_changes(skill):
            self._show_changes()
            return
        self.workspace.triage.approve(row, skill)
        self.screen.retriage([row.id])
        # If the files have moved on meanwhile, the skill shows as changed at once.
        self.scanner.rescan(row.id)
        self.screen.say(f"Approved {row.name}. Later changes will be marked.")

    def _show_changes(self) -> None:
        details = self.board.details
        if details.tab == CHANGES and self.board.active == "details":
            details.move("page_down")
        details.tab = CHANGES
        self.screen.go_to("details")
        self.screen.say(
            f"{self.keys['approve']} pages through the changes, and then approves them."
        )

    def _decide(self, entries: list[ListEntry], ruling: Ruling, reason: str = "") -> None:
        items = self._items(entries)
        following = self._next_open({entry.key for entry in entries})
        ids = self.workspace.triage.decide(items, ruling, reason)
        self.board.skills.anchored = True
        self.board.findings.marked.clear()
        if following:
            self.board.findings.select(following.key)
        self.screen.retriage(ids)
        self._last = (entries, self._cursor())
        keys = self.keys
        extra = (
            f"{keys['undo']} undoes."
            if reason
            else f"{keys['reason']} adds a reason, {keys['undo']} undoes."
        )
        self.screen.say(f"{_DONE[ruling]} {_name(items)}. {extra}")

    def _next_open(self, leaving: set[tuple[str, str]]) -> ListEntry | None:
        items, cursor = self.board.findings.items, self.board.findings.cursor
        for index in chain(range(cursor, len(items)), range(cursor - 1, -1, -1)):
            item = items[index]
            if isinstance(item, ListEntry) and not item.fixed and item.key not in leaving:
                row = self.scanner.rows.get(item.skill)
                if row and row.is_undecided(item.finding):
                    return item
        return None

    def _where_now(self, entry: ListEntry) -> ListEntry:
        """Its skill may have been renamed while a dialog was open, and the cursor followed it."""
        if entry.skill in self.scanner.rows or not self.board.followed(entry.skill):
            return entry
        return entry._replace(key=(self.row.id, entry.key[1]))

    def _cursor(self) -> Hashable:
        return self.board.entry.key if self.board.entry else self.board.row and self.board.row.id

    def _current(self) -> ListEntry:
        if self.board.entry is None or self.board.entry.fixed:
            raise ScanError("No open finding is selected.")
        return self.board.entry

    def _selection(self) -> list[ListEntry]:
        return list(self.board.findings.marked.values()) or [self._current()]

    def _items(self, entries: list[ListEntry]) -> Items:
        """The entries that their rows still have: an edit may have taken some away."""
        rows = self.scanner.rows
        ids = {entry.skill for entry in entries} & rows.keys()
        present = {(id, f.fingerprint) for id in ids for f in rows[id].findings}
        if items := [(rows[e.skill], e.finding) for e in entries if e.key in present]:
            return items
        raise ScanError("There is no open finding left for that.")


def _name(items: Items) -> str:
    finding = items[0][1]
    one = f"{finding.rule.id} at {file_and_line(finding.place)}"
    return one if len(items) == 1 else count(len(items), "finding")
