"""The main screen: lays out the board and its bars, and routes keys to actions."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from inspect import isawaitable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.tui.keys import ACTIONS, bindings
from skillscan_tui.tui.model.filter_query import SYNTAX, Query
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.widgets.key_bar import KeyBar
from skillscan_tui.tui.widgets.key_hints import hints
from skillscan_tui.tui.widgets.line_list import LineList
from skillscan_tui.tui.widgets.llm_bar import LlmBar
from skillscan_tui.tui.widgets.pane_grid import PANES, PaneGrid
from skillscan_tui.tui.widgets.text_input import TextInput
from skillscan_tui.tui.widgets.top_bar import TopBar

# While the filter has the keyboard, every other key is text.
_WHILE_FILTERING = {"open", "back", "down", "up", "next_pane", "previous_pane", "quit", "palette"}


class WorkbenchScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = bindings(*ACTIONS)
    AUTO_FOCUS = "#skills"

    def __init__(self, workspace: Workspace, watch: bool) -> None:
        super().__init__()
        self.workspace = workspace
        self.board = PaneGrid(workspace)
        self.filter = TextInput(
            placeholder=SYNTAX, id="filter", compact=True, select_on_focus=False
        )
        self._top = TopBar(workspace, self.board.ranking)
        self._llm = LlmBar(workspace.scanner)
        self._keys = KeyBar(always=[("help", "help"), ("quit", "quit")])
        self._watch_at_start = watch
        self._waiting = False
        # What each action id does. The app fills it in, since actions need the screen.
        self.handlers: Mapping[str, Callable[[], object]] = {}

    def compose(self) -> ComposeResult:
        yield from (self._top, self.board, self._llm, self.filter, self._keys)

    def on_mount(self) -> None:
        self.sync()
        self.run_worker(self._open())
        self.set_interval(0.15, self._tick)
        self.set_interval(1, self._look_for_decisions)

    async def action_do(self, id: str) -> None:
        self._keys.say("")
        if self.filtering:
            await self.filter.caught_up()
            self._apply_filter()
        await self.attempt(self.handlers[id])

    async def attempt(self, action: Callable[[], object]) -> None:
        try:
            if isawaitable(outcome := action()):
                await outcome
        except ScanError as error:
            self._refuse(str(error))
        # In a long scan, news of other skills waits for its own frame and slows no key.
        self.sync(
            catch_up=not self.workspace.scanner.busy or self.workspace.has_news(self.board.row)
        )

    def action_tab(self, tab: str) -> None:
        self.board.details.tab = tab
        self.sync()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "do" and self.filtering and parameters[0] not in _WHILE_FILTERING)

    @property
    def filtering(self) -> bool:
        return self.focused is self.filter

    def go_to(self, pane: str) -> None:
        self.remove_class("filtering")
        self.board.activate(pane)
        self.set_focus(self.board.get_widget_by_id(pane), scroll_visible=False)

    def say(self, message: str) -> None:
        """Briefly, in the key bar."""
        self._keys.say(message)

    def complain(self, message: str) -> None:
        self.notify(one_line(message), severity="warning", timeout=10, markup=False)

    def retriage(self, ids: Iterable[str]) -> None:
        for id in ids:
            if id in self.workspace.scanner.rows:
                self.workspace.scanner.retriage(id)
        self.sync()

    def sync(self, catch_up: bool = True) -> None:
        """Show the rows as they are now."""
        start = time.perf_counter()
        if catch_up and (changed := self.workspace.take_changes()):
            self.board.absorb(changed)
        else:
            self.board.sync()
        self._keys.hints = hints(self.board, self.workspace)
        for bar in self._top, self._llm, self._keys:
            bar.update()
        if catch_up:
            self.workspace.rest(time.perf_counter() - start, len(self.board.ranking.working))
        if self.workspace.scanner.busy and not self._waiting:
            self._waiting = True
            self.run_worker(self._see_scan_end())

    def on_input_changed(self) -> None:
        # The typed character shows first, and a burst of them filters once.
        self.call_after_refresh(self._apply_filter)

    def on_descendant_focus(self, _: events.DescendantFocus) -> None:
        if self.focused and self.focused.id in PANES:
            self.go_to(str(self.focused.id))
            self.sync()

    async def on_line_list_clicked(self, event: LineList.Clicked) -> None:
        self.sync()
        if event.double:
            await self.action_do("open")

    def _refuse(self, message: str) -> None:
        """In the key bar if it fits, where it covers nothing."""
        self.app.clear_notifications()
        if len(message) < self.size.width:
            self._keys.say(message, "medium")
        else:
            self.complain(message)

    def _apply_filter(self) -> None:
        if self.filter.value.strip() != self.board.options.query.text:
            self.board.relist(replace(self.board.options, query=Query(self.filter.value)))
            self.sync()

    async def _open(self) -> None:
        try:
            await self.workspace.open(lambda: self.call_later(self.sync), self.complain)
        except ScanError as error:
            self.app.exit(str(error), return_code=2)
            return
        for warning in self.workspace.triage.warnings:
            self.complain(warning)
        if self.workspace.scanner.single:
            self.go_to("findings")
        if self._watch_at_start:
            await self.attempt(self.handlers["watch"])
        self.sync()

    async def _see_scan_end(self) -> None:
        """Waiting is how a fault inside the engine comes to light."""
        await self.workspace.scanner.wait()
        self._waiting = False

    def _tick(self) -> None:
        if self.workspace.scanner.busy or not self.workspace.opened:
            self._top.update()
            self.board.animate_progress()
        if self.workspace.scanner.gateway:
            self._llm.update()

    def _look_for_decisions(self) -> None:
        """Another workbench, or an editor, may have changed them."""
        triage = self.workspace.triage
        known = triage.warnings
        if triage.refresh():
            self.retriage(list(self.workspace.scanner.rows))
            for warning in triage.warnings:
                if warning not in known:
                    self.complain(warning)
