"""What an analyzer is given besides the skill."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.locator import Locator
from skillscan_tui.engine.model.skill import Skill, SkillFile

if TYPE_CHECKING:
    from skillscan_tui.engine.llm.gateway import Gateway

T = TypeVar("T")


class ViewCache:
    """Views of files, kept from one scan to the next so that unchanged files are parsed once."""

    def __init__(self) -> None:
        self._files: dict[tuple[str, str], tuple[int, dict[object, Any]]] = {}
        self._size = 0

    @staticmethod
    def weight(files: Iterable[SkillFile]) -> int:
        """Characters of source text, and a little for being a file at all."""
        return sum(len(file.text) + 1000 for file in files)

    def of(self, file: SkillFile) -> dict[object, Any]:
        key = (file.path, file.digest)
        entry = self._files.pop(key, None)
        if entry is None:
            entry = (self.weight([file]), {})
            self._size += entry[0]
        self._files[key] = entry
        return entry[1]

    def trim(self, characters: int) -> None:
        """Forget the files used longest ago, down to this much source text."""
        while self._size > characters:
            self._size -= self._files.pop(next(iter(self._files)))[0]


@dataclass(frozen=True)
class Context:
    skill: Skill
    settings: Settings = field(default_factory=Settings)
    # The id of the running analyzer.
    analyzer: str = ""
    # The user asked for a rerun, so no cached answer will do.
    fresh: bool = False
    # Report (done, total) for the analyzer's progress bar.
    progress: Callable[[int, int], None] = lambda done, total: None
    # For LLM passes: the way to the model, and what the earlier stages found.
    gateway: "Gateway | None" = None
    findings: tuple[Finding, ...] = ()
    views: ViewCache = field(default_factory=ViewCache)
    memo: dict[object, Any] = field(default_factory=dict)

    def view(self, make: Callable[[SkillFile], T], file: SkillFile) -> T:
        """`make(file)`, computed once for this path and content."""
        views = self.views.of(file)
        if make not in views:
            views[make] = make(file)
        return views[make]  # type: ignore[no-any-return]

    def derived(self, make: "Callable[[SkillFile, Context], T]", file: SkillFile) -> T:
        """Like `view`, for a view built on other views. It must not look at other files."""
        views = self.views.of(file)
        if make not in views:
            views[make] = make(file, self)
        return views[make]  # type: ignore[no-any-return]

    def shared(self, make: "Callable[[Skill, Context], T]") -> T:
        """`make(skill, context)`, computed once for all analyzers of this snapshot."""
        if make not in self.memo:
            self.memo[make] = make(self.skill, self)
        return self.memo[make]  # type: ignore[no-any-return]

    def place(self, file: SkillFile, start: int, end: int, label: str = "") -> Place:
        """The place of `file.text[start:end]`."""
        return self.view(Locator, file).place(start, end, label)
