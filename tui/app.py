"""The Textual app: its themes, its keymap, and its start and end."""

import asyncio
import os
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import BindingType
from textual.command import Provider

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.text.escaping import escape_invisible
from skillscan_tui.themes.choice import chosen_theme, remember_theme
from skillscan_tui.themes.loader import DEFAULT, Theme, load_themes
from skillscan_tui.tui.actions.handlers import action_handlers
from skillscan_tui.tui.keys import Keymap, bindings
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.paint import Painter, textual_theme
from skillscan_tui.tui.screens.palette import ActionProvider
from skillscan_tui.tui.screens.workbench import WorkbenchScreen
from skillscan_tui.tui.signals import exit_on_signals, on_signals


class Workbench(App[str], inherit_bindings=False):
    """It exits with the text of an error, if one ended it."""

    TITLE = "skillscan"
    CSS_PATH = "workbench.tcss"
    BINDINGS: ClassVar[list[BindingType]] = bindings("quit")
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {ActionProvider}
    # The palette opens through an action of ours, so that its keys can be remapped.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, workspace: Workspace, watch: bool = False) -> None:
        super().__init__()
        self.HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (100, "wide")]
        self._settings = settings = workspace.scanner.settings
        self.keys = Keymap(settings.keymap)
        self.themes: Mapping[str, Theme]
        self.themes, self._problems = load_themes()
        for theme in self.themes.values():
            self.register_theme(textual_theme(theme))
        name = chosen_theme(settings.theme)
        if name not in self.themes:
            self._problems.append(
                f"There is no theme {name!r}; there are {', '.join(self.themes)}."
            )
            name = DEFAULT
        self._apply_theme(name)
        self.workbench = WorkbenchScreen(workspace, watch)
        self.workbench.handlers = action_handlers(self.workbench)

    def get_default_screen(self) -> WorkbenchScreen:
        return self.workbench

    def on_load(self) -> None:
        # Textual makes tasks eager from Python 3.12 on. One order of events is easier to trust.
        asyncio.get_running_loop().set_task_factory(None)

    def on_mount(self) -> None:
        self.set_keymap(self.keys.remapped)
        for problem in self._problems:
            self.workbench.complain(problem)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            if self.return_code is not None:
                return
            # Textual lets a field keep its keys from the default bindings, but not from remapped.
            field = self.focused
            if field and field.check_consume_key(event.key, event.character):
                field.post_message(event)
                return
        await super().on_event(event)

    def action_do(self, id: str) -> None:
        """Quitting is the one action that works on every screen."""
        self.exit()

    def choose_theme(self, name: str) -> None:
        self._apply_theme(name)
        self.workbench.sync()
        try:
            remember_theme(name, self._settings.theme)
        except OSError as error:
            self.workbench.complain(f"The theme could not be remembered: {error}")

    def _apply_theme(self, name: str) -> None:
        self.painter = Painter(self.themes[name], color=not self.no_color)
        self.theme = name

    def _fatal_error(self) -> None:
        """Textual's own crash report prints local variables, and a key could be among them."""
        self.panic(Text(escape_invisible(traceback.format_exc(), keep="\n")))


def run_workbench(scanner: Scanner, targets: Sequence[str], watch: bool) -> int:
    """Returns the exit code. The scanner must have been given the user's triage as its triage."""
    # Textual draws on standard error, which the user may have sent elsewhere.
    errors = os.dup(2)
    os.dup2(1, 2)
    try:
        return asyncio.run(_run(scanner, targets, watch))
    finally:
        os.dup2(errors, 2)


async def _run(scanner: Scanner, targets: Sequence[str], watch: bool) -> int:
    loop = asyncio.get_running_loop()
    async with scanner:
        app = Workbench(Workspace(scanner, targets), watch)
        on_signals(lambda code: loop.call_soon_threadsafe(partial(app.exit, return_code=code)))
        try:
            error = await app.run_async()
        finally:
            exit_on_signals()
    if error:
        raise ScanError(error)
    return app.return_code or 0
