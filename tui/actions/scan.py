"""Actions that control the scan: rerun, rescan, fetch, cancel and watch."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.text import Text

from skillscan_tui.analyzers.registry import check_user_rules, with_current_rules
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.urls import redact_url
from skillscan_tui.engine.model.remote import RemoteReference
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.reports.unit_counts import describe_units
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.tui.actions.base import ActionGroup
from skillscan_tui.tui.screens.dialogs import ListDialog
from skillscan_tui.tui.styled_text import untrusted


class ScanActions(ActionGroup):
    def rerun(self) -> None:
        rows, analyzer = self.targets, self.panes.analyzers.target
        if (
            analyzer
            and analyzer.cell.spec.stage.uses_llm
            and all(r.outside_llm_scope for r in rows)
        ):
            raise ScanError(f"That is outside the LLM's scope. {self.keys['llm']} adds it.")
        if analyzer:
            with self._current_rules():
                for row in rows:
                    self.scanner.rerun(row.id, analyzer.key)
            self.screen.show_status(f"Rerunning {analyzer.cell.spec.title} on {self.targets_name}.")

    async def rescan(self) -> None:
        if not self.panes.selection.rows:
            await self.rescan_all()
            return
        rows, name = self.targets, self.targets_name
        with self._current_rules():
            if any(row.ref.kind is UnitKind.PLUGIN for row in rows):
                # It may have gained or lost members.
                await self.scanner.refresh()
            for id in (row.id for row in rows if row.id in self.scanner.rows):
                self.scanner.rescan(id, fresh=True)
        self.screen.show_status(f"Rescanning {name}.")

    async def rescan_all(self) -> None:
        if self.workspace.opened:
            with self._current_rules():
                # Search first, or a plugin would take a new skill's files for its own.
                await self.scanner.refresh()
                for id in list(self.scanner.rows):
                    self.scanner.rescan(id)
            found = describe_units([row.ref for row in self.scanner.rows.values()])
            self.screen.show_status(f"Found {found}.")

    @contextmanager
    def _current_rules(self) -> Iterator[None]:
        """Apply edits to the rules and the policy before a rescan, and raise any error after it.

        The rescan goes ahead with broken rules, so that no row keeps a verdict from the old ones.
        A broken policy leaves its last good version in force.
        """
        from skillscan_tui.engine.policy.file import load_policy

        scanner, policy = self.scanner, None
        with suppress(ScanError):
            policy = load_policy(scanner.settings)
        scanner.update_analyzers(with_current_rules(scanner.analyzers, scanner.settings), policy)
        yield
        check_user_rules(scanner.settings)

    async def transitive(self) -> None:
        on_finding = self.panes.active != "skills"
        row, entry = (not on_finding and self.panes.row) or self.row, self.panes.entry
        if not row.static_done:
            raise ScanError(f"Wait until {row.name} has been read.")
        references = self.scanner.references(row.id)
        if not references:
            raise ScanError(f"{row.name} fetches nothing to run, obey or install.")
        finding = entry.finding if entry and on_finding else None
        behind = [each for each in references if finding and each.is_behind(finding)]
        chosen = list(dict.fromkeys(behind or references))

        def fetch(_: bool) -> None:
            if row.id not in self.scanner.rows:
                raise ScanError(f"{row.name} is gone.")
            self.scanner.fetch(row.id, chosen)
            self.screen.show_status(f"What {row.name} fetches is listed under it.")

        subject = "this finding" if behind else "the whole unit"
        body = Text(
            f"Each host sees your IP address, and gets no credentials. What the content names is "
            f"fetched too, up to {self.scanner.settings.transitive_depth} deep. Nothing is run."
        )
        title = f"Fetch and scan {pluralize(len(chosen), 'source')} for {subject}?"
        await self.ask(ListDialog(title, body, "fetch", map(self._fetch_line, chosen)), fetch)

    def _fetch_line(self, reference: RemoteReference) -> Text:
        """What a reference is for, and the URL that would be contacted or why none would."""
        from skillscan_tui.engine.intake.transitive.plan import plan_fetch, source_of

        line = Text.assemble(
            (f"{reference.use} ", "muted"), untrusted(source_of(reference), "bold")
        )
        try:
            url = redact_url(plan_fetch(reference, self.scanner.settings).url)
        except ScanError as error:
            return Text.assemble(line, "\n  ", untrusted(f"not fetched: {error}", "medium"))
        if url == source_of(reference):
            return line
        return Text.assemble(line, "\n  ", untrusted(f"as {url}", "muted"))

    def cancel(self) -> None:
        if not self.workspace.opened:
            self.screen.app.exit("cancelled", return_code=2)
        elif self.scanner.busy:
            self.scanner.cancel()
            self.screen.show_status(f"Cancelled. {self.keys['rescan_all']} resumes the scan.")
        else:
            self.screen.show_status("Nothing is running.")

    def watch(self) -> None:
        if self.workspace.watching:
            self.screen.workers.cancel_group(self.screen, "watch")
            self.workspace.watching = False
            self.screen.show_status("No longer watching.")
        elif self.workspace.opened:
            self._start_watching()

    def _start_watching(self) -> None:
        # Imported late: watchfiles is not needed for the first frame.
        from skillscan_tui.engine.watch import watch

        if not self.scanner.roots:
            self.screen.show_warning("There is no local folder to watch.")
            return
        self.workspace.watching = True
        self.screen.run_worker(watch(self.scanner), group="watch")
        self.screen.show_status("Watching: a skill is rescanned when you save it.")
