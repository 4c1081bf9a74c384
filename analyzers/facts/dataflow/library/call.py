"""A call to something that the skill did not define."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from skillscan_tui.analyzers.facts.dataflow.interfaces import Evaluator, Runtime
from skillscan_tui.analyzers.facts.dataflow.recorder import Recorder
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Frame, Value, mix


@dataclass(slots=True)
class LibraryCall:
    evaluator: Evaluator
    frame: Frame
    site: Site
    # The full library name, or just the name of a method on something unknown.
    via: str
    receiver: Value
    arguments: list[Value]
    keywords: dict[str, Value]

    @property
    def runtime(self) -> Runtime:
        return self.evaluator.runtime

    @property
    def recorder(self) -> Recorder:
        return self.evaluator.runtime.recorder

    @property
    def method(self) -> str:
        return self.via.rpartition(".")[2]

    def find_argument(self, index: int | None, *names: str) -> Value | None:
        """An argument by position or keyword, or a member of a JavaScript options object."""
        if index is not None and index < len(self.arguments):
            return self.arguments[index]
        for options in (self.keywords, *(argument.fields for argument in self.arguments[::-1])):
            for name in names:
                if options and name in options:
                    return options[name]
        return None

    def argument(self, index: int | None, *names: str) -> Value:
        return self.find_argument(index, *names) or NOTHING

    def unknown_result(self) -> Value:
        return mix((self.receiver, *self.arguments, *self.keywords.values()))


CallHandler = Callable[[LibraryCall], Value]


def handler_table(*rows: tuple[str, CallHandler]) -> Mapping[str, CallHandler]:
    return {name: handler for names, handler in rows for name in expand_names(names)}


def expand_names(names: str) -> Iterable[str]:
    """Names apart by spaces, where "os.{remove,unlink}" stands for two."""
    for name in names.split():
        prefix, _, endings = name.partition("{")
        yield from (prefix + ending for ending in endings.rstrip("}").split(","))
