"""Keeps the groups of replay.py in the view cache, from one scan of a skill to the next."""

from collections.abc import Iterable, Iterator

from skillscan_tui.analyzers.facts.dataflow.replay import Group
from skillscan_tui.analyzers.facts.dataflow.script_finder import ScriptFinder
from skillscan_tui.engine.context import Context


class SavedGroups:
    """A group is a view of its first file. It is valid while all that it could see is unchanged."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._layout = context.shared(ScriptFinder).layout

    def load(self) -> Iterator[Group]:
        for file in self._context.skill.texts:
            # Each is taken out, so that one that this scan proves wrong is not found again.
            group, version = self._context.views.views_of(file).pop(Group, (None, None))
            if group and version == self._version_of(group):
                yield group

    def save(self, groups: Iterable[Group]) -> None:
        for group in groups:
            file = self._context.skill.by_path[min(group.paths)]
            self._context.views.views_of(file)[Group] = group, self._version_of(group)

    def _version_of(self, group: Group) -> object:
        files = map(self._context.skill.by_path.get, group.paths)
        return self._layout, [file and file.digest for file in files]
