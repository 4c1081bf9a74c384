"""The approve action. It shows an update first, and asks before a risky approval."""

from functools import partial

from rich.text import Text

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import USER
from skillscan_tui.engine.model.policy import POLICY
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill, UnitKind
from skillscan_tui.engine.model.verdict import MAX_SAFE_SCORE
from skillscan_tui.engine.reports.unit_counts import describe_units
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.tui.actions.base import ActionGroup
from skillscan_tui.tui.model.unit_state import has_verdict
from skillscan_tui.tui.screens.dialogs import ListDialog, TextDialog
from skillscan_tui.tui.styled_text import VERDICT_LABELS, unit_label, untrusted
from skillscan_tui.tui.widgets.details import CHANGES


class ApprovalActions(ActionGroup):
    async def start(self) -> None:
        # These are the rows that were last drawn. Newer ones may hold edits that no one has seen.
        rows, name = self.targets, self.targets_name
        if waiting := next((row for row in rows if not has_verdict(row)), None):
            raise ScanError(f"{waiting.name} has not been scanned yet.")
        if unread := next((row for row in rows if row.info is None), None):
            raise ScanError(f"{unread.name} has not been read. Press {self.keys['rescan']} first.")
        ids = {row.id for row in rows}
        for row in rows:
            if row.rejection and row.rejection.origin == POLICY:
                raise ScanError(f"The policy rejects {row.name}, at {row.rejection.clause}.")
            if row.rejection and row.rejection.inherited and ids.isdisjoint(row.ref.parents):
                raise ScanError(f"The plugin of {row.name} is rejected. Approve the plugin.")
        is_shared = self.workspace.triage.shares_reviews
        due = [row for row in rows if _needs_approval(row, is_shared)]
        if not due:
            self.screen.show_status(f"Already approved as it is: {name}.")
            return
        is_update = any(row.changed_since_approval for row in due)
        if is_update and self.panes.details.tab != CHANGES and not self.panes.skills.marked:
            self._show_changes()
            return
        await self.workspace.review.load(rows, lambda: None)

        async def approve(_: bool = True) -> None:
            if not is_shared:
                await self._save(due, name)
                return
            body = Text.assemble(untrusted(name, "bold"), "\nWhy? It is saved in the baseline.")
            await self.ask(TextDialog("Approve", body, "approve"), partial(self._save, due, name))

        is_doubtful = any(row.own_verdict.is_blocked or row.gaps or row.rejection for row in rows)
        if not (is_doubtful or is_update or self._covers_several):
            await approve()
            return
        body, lines = self._question(rows, due)
        title = "Approve the update?" if is_update else "Approve?"
        verb = "approve anyway" if is_doubtful else "approve"
        await self.ask(
            ListDialog(title, Text.assemble(untrusted(name, "bold"), "\n", body), verb, lines),
            approve,
        )

    @property
    def _covers_several(self) -> bool:
        """Whether the action goes beyond one skill or one plugin."""
        row = self.panes.selection.row
        return bool(self.panes.skills.marked) or row is None or row.ref.kind is UnitKind.MARKETPLACE

    def _show_changes(self) -> None:
        self.panes.details.chosen_tab, self.panes.details.file_index = CHANGES, None
        self.screen.focus_pane("details")
        keys = self.keys
        self.screen.show_status(f"{keys['next_file']} opens each file. {keys['approve']} approves.")

    def _question(self, rows: list[Row], due: list[Row]) -> tuple[Text, list[tuple[Text, Text]]]:
        """What the user should know first: in a few sentences, and as a list."""
        sentences, files = [], self.workspace.review.files(rows)
        unviewed = [file for file in files if not file.is_viewed]
        if blocked := sum(row.own_verdict.is_blocked for row in rows):
            subject = _subject(blocked, len(rows))
            warning = f"{subject} blocked. An approval does not change the verdict."
            sentences.append(Text(warning, "critical"))
        if rejected := sum(bool(row.own_rejection) for row in rows):
            warning = f"{_subject(rejected, len(rows))} rejected. An approval withdraws that."
            sentences.append(Text(warning, "critical"))
        if unfinished := sum(bool(row.gaps) for row in rows):
            warning = f"{_subject(unfinished, len(rows))} not fully analysed."
            sentences.append(Text(warning, "medium"))
        if unviewed:
            total = pluralize(len(files), "changed file")
            sentences.append(Text(f"You have not viewed {len(unviewed):,} of {total}.", "medium"))
        elif files:
            sentences.append(Text("You have viewed every changed file.", "safe"))
        if (first := [row.ref for row in due if row.approval is None]) and len(rows) > 1:
            sentences.append(Text(f"Approved for the first time: {describe_units(first)}."))
        marked = self.panes.skills.marked
        named = (r for r in rows if r.id in marked or _is_unsafe_or_rejected(r))
        lines = [
            *map(_verdict_line, sorted(named, key=lambda row: -row.own_verdict.score)),
            *(
                (Text(), Text.assemble(untrusted(file.label), (f"  {file.state}", "muted")))
                for file in unviewed
            ),
        ]
        return Text("\n").join(sentences), lines

    async def _save(self, due: list[Row], name: str, reason: str = "") -> None:
        units: list[tuple[Row, Skill]] = []
        for row in due:
            self.screen.show_status(f"Approving {len(units) + 1:,} of {len(due):,}…")
            if (skill := await self.workspace.snapshots.load(row)) is None:
                again = f"Press {self.keys['rescan']}, and review it."
                raise ScanError(f"Nothing was approved: {row.name} has changed again. {again}")
            units.append((row, skill))
        self.workspace.triage.approve(units, reason=reason)
        self.panes.skills.marked.clear()
        self.panes.skills.anchored = True
        ids = [row.id for row, _ in units if row.id in self.scanner.rows]
        self.screen.retriage(ids)
        self.screen.retriage_rejections()
        # If the files were edited in the meantime, the rescan marks the skill as changed.
        for id in ids:
            self.scanner.rescan(id)
        self.screen.show_status(f"Approved {name}. {self.keys['undo']} undoes.")


def _needs_approval(row: Row, is_shared: bool) -> bool:
    if is_shared and row.approval and row.approval.origin == USER:
        return True
    # The first release approved a plugin without its skills.
    is_plugin = row.ref.kind is UnitKind.PLUGIN
    return not row.is_approved or bool(is_plugin and row.approval and row.approval.skills is None)


def _is_unsafe_or_rejected(row: Row) -> bool:
    return bool(row.own_rejection) or row.own_verdict.score > MAX_SAFE_SCORE


def _subject(count: int, total: int) -> str:
    return "It is" if total == 1 else f"{count:,} of these {'is' if count == 1 else 'are'}"


def _verdict_line(row: Row) -> tuple[Text, Text]:
    verdict = row.own_verdict
    word, style = VERDICT_LABELS[verdict.recommendation]
    reasons = (
        "" if verdict.is_plainly_safe else verdict.reason,
        row.rejection.describe() if row.rejection else "",
    )
    reason = untrusted(" ".join(filter(None, reasons)))
    return Text(f"{word:<8}", f"{style}.strong"), Text.assemble(unit_label(row), " ", reason)
