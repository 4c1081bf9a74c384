"""The context passed to every analyzer: settings, progress reporting and cached file views."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.locator import Locator
from skillscan_tui.engine.model.skill import Skill, SkillFile
from skillscan_tui.engine.model.view_cache import ViewCache as ViewCache

if TYPE_CHECKING:
    from skillscan_tui.engine.llm.gateway import Gateway
    from skillscan_tui.engine.model.policy import Policy

T = TypeVar("T")


@dataclass(frozen=True)
class Context:
    """The second argument of an analyzer: the scan's settings, and helpers to read the skill.

    Use `place` to turn text offsets into a finding's location, and `view`, `derived` and `shared`
    to share parsing work with other analyzers.
    """

    skill: Skill
    settings: Settings = field(default_factory=Settings)
    # The id of the running analyzer.
    analyzer: str = ""
    # True if the user asked for a rerun, so cached answers must not be used.
    fresh: bool = False
    # Call it with (done, total) to update the analyzer's progress bar.
    progress: Callable[[int, int], None] = lambda done, total: None
    # Set only for LLM passes: the gateway to the model, and the findings of earlier stages.
    gateway: "Gateway | None" = None
    findings: tuple[Finding, ...] = ()
    # The ids of the scan's LLM passes, and of those that have started now and may share a request.
    chosen_passes: frozenset[str] = frozenset()
    joint_passes: frozenset[str] = frozenset()
    # Set only for static analyzers.
    policy: "Policy | None" = None
    # The caches behind `view` and `derived`, and behind `shared`.
    views: ViewCache = field(default_factory=ViewCache)
    memo: dict[object, Any] = field(default_factory=dict)

    def for_analyzer(self, analyzer: str) -> "Context":
        """A copy for this analyzer. It is made for each cell, and `replace` is far slower."""
        copy = object.__new__(Context)
        copy.__dict__.update(self.__dict__, analyzer=analyzer)
        return copy

    def view(self, make: Callable[[SkillFile], T], file: SkillFile) -> T:
        """Return `make(file)`, computed once for this path and content, and then cached."""
        return self.views.view(make, file)

    def derived(self, make: "Callable[[SkillFile, Context], T]", file: SkillFile) -> T:
        """Return `make(file, context)`, cached like `view`, for a view built on other views.

        `make` must not read other files, because the cached value is tied to this file alone.
        """
        views = self.views.views_of(file)
        if make not in views:
            views[make] = make(file, self)
        return views[make]  # type: ignore[no-any-return]

    def shared(self, make: "Callable[[Skill, Context], T]") -> T:
        """Return `make(skill, context)`, computed once for all analyzers of this snapshot."""
        if make not in self.memo:
            self.memo[make] = make(self.skill, self)
        return self.memo[make]  # type: ignore[no-any-return]

    def place(self, file: SkillFile, start: int, end: int, label: str = "") -> Place:
        """Return the location and excerpt of `file.text[start:end]`, for use in a finding.

        `label` names the span's role in a data flow, such as "source" or "sink".
        """
        return self.view(Locator, file).place(start, end, label)
