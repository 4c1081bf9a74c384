"""A call to something that the skill did not define."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from skillscan_tui.analyzers.facts.dataflow.recorder import Recorder
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value, mix

if TYPE_CHECKING:
    from skillscan_tui.analyzers.facts.dataflow.evaluator import Evaluator
    from skillscan_tui.analyzers.facts.dataflow.runner import Runner
    from skillscan_tui.analyzers.facts.dataflow.scopes import Scope


@dataclass(slots=True)
class Invocation:
    evaluator: "Evaluator"
    scope: "Scope"
    site: Site
    # The full library name, or just the name of a method on something unknown.
    via: str
    receiver: Value
    arguments: list[Value]
    keywords: dict[str, Value]

    @property
    def runner(self) -> "Runner":
        return self.evaluator.runner

    @property
    def recorder(self) -> Recorder:
        return self.evaluator.runner.recorder

    @property
    def method(self) -> str:
        return self.via.rpartition(".")[2]

    def find(self, index: int | None, *names: str) -> Value | None:
        """An argument by position or keyword, or a member of a JavaScript options object."""
        if index is not None and index < len(self.arguments):
            return self.arguments[index]
        for options in (self.keywords, *(argument.fields for argument in self.arguments[::-1])):
            for name in names:
                if options and name in options:
                    return options[name]
        return None

    def argument(self, index: int | None, *names: str) -> Value:
        return self.find(index, *names) or NOTHING

    def mixed(self) -> Value:
        return mix((self.receiver, *self.arguments, *self.keywords.values()))


Handler = Callable[[Invocation], Value]


def table(*rows: tuple[str, Handler]) -> Mapping[str, Handler]:
    return {name: handler for names, handler in rows for name in spelled(names)}


def spelled(names: str) -> Iterable[str]:
    """Names apart by spaces, where "os.{remove,unlink}" stands for two."""
    for name in names.split():
        prefix, _, endings = name.partition("{")
        yield from (prefix + ending for ending in endings.rstrip("}").split(","))
