"""Supplies the command palette with every action and theme."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.keys import ACTIONS, GROUPS

_NAME_WIDTH = 36


class ActionProvider(Provider):
    async def discover(self) -> Hits:
        for name, note, run in self._commands():
            yield DiscoveryHit(_entry(name, note), run, text=name)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for name, note, run in self._commands():
            if score := matcher.match(f"{name} {note}"):
                yield Hit(score, _entry(name, note), run, text=name)

    def _commands(self) -> Iterator[tuple[str, str, Callable[[], object]]]:
        app = app_context(self.screen)
        for action in sorted(ACTIONS.values(), key=lambda action: action in GROUPS["Move"]):
            run = partial(self.screen.run_action, f"do({action.id!r})")
            yield action.help, f"{' '.join(app.keys.all(action.id)):<13} {action.id}", run
        for name in app.themes:
            yield f"Theme: {one_line(name)}", "", partial(app.choose_theme, name)


def _entry(name: str, note: str) -> Content:
    return Content.assemble(f"{name:<{_NAME_WIDTH}} ", (note, "$foreground-muted"))
