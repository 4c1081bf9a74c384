"""What one script leaves for the next to find: file contents, git remotes and its output."""

from collections.abc import Callable, Iterable
from enum import IntEnum, auto

from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value, unknown_from
from skillscan_tui.analyzers.facts.model import Fact


class Table(IntEnum):
    """The kinds of entry, each with its own names."""

    # By path: what the code has written there.
    CONTENT = auto()
    # By file name: the path that was last written with that name.
    LAST_PATH = auto()
    # By name: the URL of a git remote.
    REMOTE = auto()
    # By the path of one of the skill's files: what it prints. Set once its analysis has begun.
    OUTPUT = auto()


Key = tuple[Table, str]


class AccessKind(IntEnum):
    GET = auto()
    SET = auto()
    ADD_TAINTS = auto()


# One use of the state. For GET, the value is what was found.
Access = tuple[AccessKind, Key, Value | None]


class SharedState:
    """Holds plain text with its taints, and logs each use so that replay.py can repeat it."""

    def __init__(self) -> None:
        self.log: list[Access] = []
        # The sources of the values that were read, each with its `Fact.replaces` at the time.
        self.sources_read: dict[Fact, tuple[str, ...]] = {}
        self._values: dict[Key, Value] = {}
        # The keys that were written since the last `forget`.
        self._recent: set[Key] = set()

    def get(self, table: Table, name: str) -> Value | None:
        key = table, name
        value = self._values.get(key)
        self.log.append((AccessKind.GET, key, value))
        for taint in value.taints if value else ():
            self.sources_read.setdefault(taint.source, taint.source.replaces)
        return value

    def has(self, table: Table, name: str) -> bool:
        """A look-up that is not logged, for use outside any task."""
        return (table, name) in self._values

    def set(self, table: Table, name: str, value: Value) -> None:
        plain = Value(value.text, value.taints, value.hidden, other_texts=value.other_texts)
        key = table, name
        self.log.append((AccessKind.SET, key, plain))
        self._values[key] = plain
        self._recent.add(key)

    def add_taints(self, table: Table, name: str, value: Value) -> None:
        access = AccessKind.ADD_TAINTS, (table, name), unknown_from((value,))
        self.log.append(access)
        self.repeat((access,))

    def forget(self, is_temporary: Callable[[Table, str], bool]) -> None:
        for key in self._recent:
            if is_temporary(*key):
                del self._values[key]
        self._recent.clear()

    def repeat(self, accesses: Iterable[Access]) -> bool:
        """Makes the writes if each read finds what it found before. Else changes nothing."""
        changes: dict[Key, Value] = {}
        for action, key, value in accesses:
            current = changes.get(key) or self._values.get(key)
            if action is AccessKind.GET:
                if current is not value and _summary(current) != _summary(value):
                    return False
            elif value:
                is_set = action is AccessKind.SET
                changes[key] = value if is_set else unknown_from((current or NOTHING, value))
        self._values.update(changes)
        self._recent.update(changes)
        return True


def _summary(value: Value | None) -> object:
    return value and (value.text, value.taints, value.hidden, value.other_texts)
