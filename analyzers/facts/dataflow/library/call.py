"""`LibraryCall`, which call handlers receive, and helpers for building tables of handlers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from skillscan_tui.analyzers.facts.dataflow.interfaces import Evaluator, Runtime
from skillscan_tui.analyzers.facts.dataflow.recorder import FactRecorder
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Frame, Value, unknown_from


@dataclass(slots=True)
class LibraryCall:
    """A call to a function or method that the skill does not define."""

    evaluator: Evaluator
    frame: Frame
    site: Site
    # The callee's dotted library name, or its bare name if it is not in a library table.
    via: str
    receiver: Value
    arguments: list[Value]
    keywords: dict[str, Value]

    @property
    def runtime(self) -> Runtime:
        return self.evaluator.runtime

    @property
    def recorder(self) -> FactRecorder:
        return self.evaluator.runtime.recorder

    @property
    def method(self) -> str:
        """The last part of the callee's name."""
        return self.via.rpartition(".")[2]

    def find_argument(self, index: int | None, *names: str) -> Value | None:
        """Finds an argument by position, by keyword, or in a JavaScript options object."""
        if index is not None and index < len(self.arguments):
            return self.arguments[index]
        for name in names if self.keywords else ():
            if name in self.keywords:
                return self.keywords[name]
        for argument in reversed(self.arguments):
            if options := argument.fields:
                for name in names:
                    if name in options:
                        return options[name]
        return None

    def argument(self, index: int | None, *names: str) -> Value:
        """Like `find_argument`, but returns NOTHING for a missing argument."""
        return self.find_argument(index, *names) or NOTHING

    def unknown_result(self) -> Value:
        """An unknown value with the taints of the receiver and all the arguments."""
        return unknown_from((self.receiver, *self.arguments, *self.keywords.values()))


# Models a call: records its facts and flows, and returns its result.
CallHandler = Callable[[LibraryCall], Value]


def handler_table(*rows: tuple[str, CallHandler]) -> Mapping[str, CallHandler]:
    """Maps names to handlers. Each row's names are written as for `expand_names`."""
    return {name: handler for names, handler in rows for name in expand_names(names)}


def expand_names(names: str) -> Iterable[str]:
    """Splits names at spaces, and expands braces: "os.{remove,unlink}" is two names."""
    for name in names.split():
        prefix, _, endings = name.partition("{")
        yield from (prefix + ending for ending in endings.rstrip("}").split(","))
