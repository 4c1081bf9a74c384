"""The main screen. It lays out the panes and bars, and sends each key to its action."""

import time
from collections.abc import Callable, Iterable, Mapping
from inspect import isawaitable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.tui.keys import ACTIONS, bindings
from skillscan_tui.tui.model.filter_query import SYNTAX_HINT
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.widgets.filter_error import FilterError
from skillscan_tui.tui.widgets.key_bar import KeyBar
from skillscan_tui.tui.widgets.key_hints import key_hints
from skillscan_tui.tui.widgets.line_list import LineList
from skillscan_tui.tui.widgets.llm_bar import LlmBar
from skillscan_tui.tui.widgets.pane_grid import PaneGrid
from skillscan_tui.tui.widgets.pane_layout import PANES
from skillscan_tui.tui.widgets.text_input import TextInput
from skillscan_tui.tui.widgets.top_bar import TopBar

# The only actions that work while the filter box has the focus. Other keys are typed into it.
_WHILE_FILTERING = {"open", "back", "down", "up", "next_pane", "previous_pane", "quit", "palette"}


class WorkbenchScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = bindings(*ACTIONS)
    AUTO_FOCUS = "#skills"

    def __init__(self, workspace: Workspace, watch: bool) -> None:
        super().__init__()
        self.workspace = workspace
        self.panes = PaneGrid(workspace)
        self.filter = TextInput(
            placeholder=SYNTAX_HINT, id="filter", compact=True, select_on_focus=False
        )
        self._filter_error = FilterError()
        self._top = TopBar(workspace, self.panes.skill_model)
        self._llm = LlmBar(workspace.scanner)
        self._keys = KeyBar(always=[("help", "help"), ("quit", "quit")])
        self._watch_at_start = watch
        self._waiting_for_scan = False
        # What each action id does. The app fills it in, since actions need the screen.
        self.handlers: Mapping[str, Callable[[], object]] = {}

    def compose(self) -> ComposeResult:
        yield from (self._top, self.panes, self._llm, self._filter_error, self.filter, self._keys)

    def on_mount(self) -> None:
        self.sync()
        self.run_worker(self._open())
        self.set_interval(0.15, self._animate_progress)
        self.set_interval(1, self._reload_decisions)

    async def action_do(self, id: str) -> None:
        """Perform the action with this id. Every key binding comes here."""
        self._keys.show_status("")
        if self.filtering:
            await self.filter.wait_for_input()
            self._apply_filter()
        await self.run_handler(self.handlers[id])

    async def run_handler(self, action: Callable[[], object]) -> None:
        """Run an action's handler, show any ScanError that it raises, and repaint."""
        try:
            if isawaitable(outcome := action()):
                await outcome
        except ScanError as error:
            self._show_error(str(error))
        # During a scan, leave other skills' changes to the next frame, so that keys stay fast.
        self.sync(
            take_changes=not self.workspace.scanner.busy
            or self.workspace.has_changes(self.panes.selection.key)
        )

    def action_tab(self, tab: str) -> None:
        """Handle a click on a tab's title."""
        self.panes.details.chosen_tab = tab
        self.sync()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "do" and self.filtering and parameters[0] not in _WHILE_FILTERING)

    @property
    def filtering(self) -> bool:
        return self.focused is self.filter

    def focus_pane(self, pane: str) -> None:
        self.remove_class("filtering")
        self.panes.activate(pane)
        self.set_focus(self.panes.get_widget_by_id(pane), scroll_visible=False)

    def show_status(self, message: str) -> None:
        """Show a message in the key bar for a few seconds."""
        self._keys.show_status(message)

    def show_warning(self, message: str) -> None:
        """Show a message as a toast."""
        self.notify(one_line(message), severity="warning", timeout=10, markup=False)

    def retriage(self, ids: Iterable[str]) -> None:
        """Apply the current decisions to these skills, and repaint."""
        for id in ids:
            if id in self.workspace.scanner.rows:
                self.workspace.scanner.retriage(id)
        self.sync()

    def retriage_rejections(self) -> None:
        """Apply a change to the rejections. One covers every copy of a unit, so all are checked."""
        triage, rows = self.workspace.triage, self.workspace.scanner.rows.values()
        self.retriage([row.id for row in rows if triage.rejection(row) != row.own_rejection])

    def sync(self, take_changes: bool = True) -> None:
        """Repaint the panes and bars. With `take_changes`, first read the changed rows."""
        start = time.perf_counter()
        if take_changes and (changed := self.workspace.take_changes()):
            self.panes.update_rows(changed)
        else:
            self.panes.sync()
        self._keys.show_hints(key_hints(self.panes, self.workspace))
        self._filter_error.show(self.panes.options.query.error)
        for bar in self._top, self._llm:
            bar.update()
        if take_changes:
            self.workspace.delay_next_repaint(
                time.perf_counter() - start, len(self.panes.skill_model.analysing)
            )
        if self.workspace.scanner.busy and not self._waiting_for_scan:
            self._waiting_for_scan = True
            self.run_worker(self._wait_for_scan())

    def on_input_changed(self) -> None:
        # Filter after the typed character is drawn, and only once for a burst of typing.
        self.call_after_refresh(self._apply_filter)

    def on_descendant_focus(self, _: events.DescendantFocus) -> None:
        if self.focused and self.focused.id in PANES:
            self.focus_pane(str(self.focused.id))
            self.sync()

    async def on_line_list_clicked(self, event: LineList.Clicked) -> None:
        self.sync()
        if event.double:
            await self.action_do("open")

    def _show_error(self, message: str) -> None:
        """Show an error in the key bar, where it covers nothing, or as a toast if too long."""
        self.app.clear_notifications()
        if len(message) < self.size.width:
            self._keys.show_status(message, "medium")
        else:
            self.show_warning(message)

    def _apply_filter(self) -> None:
        if self.filter.value.strip() != self.panes.options.query.text:
            self.panes.set_filter(self.filter.value)
            self.sync()

    async def _open(self) -> None:
        """Start the scan."""
        try:
            await self.workspace.open(lambda: self.call_later(self.sync), self.show_warning)
        except ScanError as error:
            self.app.exit(str(error), return_code=2)
            return
        for warning in self.workspace.triage.warnings:
            self.show_warning(warning)
        if self.workspace.scanner.single:
            self.focus_pane("findings")
        if self._watch_at_start:
            await self.run_handler(self.handlers["watch"])
        self.sync()

    async def _wait_for_scan(self) -> None:
        """Wait for the scan to end. An exception inside the engine is raised only by this wait."""
        await self.workspace.scanner.wait()
        self._waiting_for_scan = False

    def _animate_progress(self) -> None:
        if self.workspace.scanner.busy or not self.workspace.opened:
            self._top.update()
            self.panes.animate_progress()
        if self.workspace.scanner.gateway:
            self._llm.update()

    def _reload_decisions(self) -> None:
        """Apply decisions that another workbench or an editor has saved."""
        triage = self.workspace.triage
        known = triage.warnings
        if triage.refresh():
            self.retriage(list(self.workspace.scanner.rows))
            for warning in triage.warnings:
                if warning not in known:
                    self.show_warning(warning)
