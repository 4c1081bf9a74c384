"""The Textual app. It loads the themes and the keymap, and opens the workbench screen."""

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
from skillscan_tui.engine.storage.disk_errors import describe_error
from skillscan_tui.engine.text.escaping import escape_invisible
from skillscan_tui.themes.choice import chosen_theme, remember_theme
from skillscan_tui.themes.loader import DEFAULT_THEME, Theme, load_themes
from skillscan_tui.tui.actions.handlers import action_handlers
from skillscan_tui.tui.keys import Keymap, bindings
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.paint import Painter, textual_theme
from skillscan_tui.tui.screens.palette import ActionProvider
from skillscan_tui.tui.screens.workbench import WorkbenchScreen
from skillscan_tui.tui.signals import exit_on_signals, on_exit_signal


class WorkbenchApp(App[str], inherit_bindings=False):
    """The app. If an error ends it, its return value is the error's message."""

    TITLE = "skillscan"
    CSS_PATH = "workbench.tcss"
    BINDINGS: ClassVar[list[BindingType]] = bindings("quit")
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {ActionProvider}
    # Our own `palette` action opens it instead, so that the key can be remapped.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, workspace: Workspace, watch: bool = False) -> None:
        super().__init__()
        self.HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (110, "wide")]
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
            name = DEFAULT_THEME
        self._apply_theme(name)
        self.workbench = WorkbenchScreen(workspace, watch)
        self.workbench.handlers = action_handlers(self.workbench)

    def get_default_screen(self) -> WorkbenchScreen:
        return self.workbench

    def on_load(self) -> None:
        # Textual starts tasks eagerly from Python 3.12 on. Turn that off, so that events come in
        # the same order on every version.
        asyncio.get_running_loop().set_task_factory(None)

    def on_mount(self) -> None:
        self.set_keymap(self.keys.remapped)
        for problem in self._problems:
            self.workbench.show_warning(problem)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            if self.return_code is not None:
                return
            # Give typed characters to a focused input. Textual does so for default bindings, but
            # lets remapped ones take the key.
            field = self.focused
            if field and field.check_consume_key(event.key, event.character):
                field.post_message(event)
                return
        await super().on_event(event)

    def action_do(self, id: str) -> None:
        """Handle `quit`. The app binds only that action, which works on every screen."""
        self.exit()

    def choose_theme(self, name: str) -> None:
        """Switch to a theme, and remember it for the next start."""
        self._apply_theme(name)
        self.workbench.sync()
        try:
            remember_theme(name, self._settings.theme)
        except OSError as error:
            self.workbench.show_warning(
                f"The theme could not be remembered: {describe_error(error)}"
            )

    def _apply_theme(self, name: str) -> None:
        self.painter = Painter(self.themes[name], color=not self.no_color)
        self.theme = name

    def _fatal_error(self) -> None:
        """Print a plain traceback. Textual's own shows local variables, which may hold API keys."""
        self.panic(Text(escape_invisible(traceback.format_exc(), keep="\n")))


def run_workbench(scanner: Scanner, targets: Sequence[str], watch: bool) -> int:
    """Run the workbench until the user quits, and return the exit code.

    `scanner.triage` must be the user's TriageService, or no decision can be saved.
    """
    # Textual draws on standard error, which the user may have sent elsewhere.
    errors = os.dup(2)
    os.dup2(1, 2)
    try:
        return asyncio.run(_run(scanner, targets, watch))
    finally:
        os.dup2(errors, 2)


async def _run(scanner: Scanner, targets: Sequence[str], watch: bool) -> int:
    loop = asyncio.get_running_loop()
    async with Workspace(scanner, targets) as workspace:
        app = WorkbenchApp(workspace, watch)
        on_exit_signal(lambda code: loop.call_soon_threadsafe(partial(app.exit, return_code=code)))
        try:
            error = await app.run_async()
        finally:
            exit_on_signals()
    if error:
        raise ScanError(error)
    return app.return_code or 0
