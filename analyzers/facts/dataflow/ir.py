"""The small form that Python, JavaScript and TypeScript are lowered into. All is an expression."""

from collections.abc import Sequence
from dataclasses import dataclass


class IRNode:
    """Forms are never compared or printed, and making those methods would slow each start."""

    __slots__ = ()


@dataclass(slots=True, eq=False, repr=False)
class Constant(IRNode):
    """A literal. A value of None stands for an expression about which nothing is known."""

    value: str | int | None
    # True if the text was escaped or split in a way that hides it.
    hidden: bool = False


OPAQUE = Constant(None)


@dataclass(slots=True, eq=False, repr=False)
class Name(IRNode):
    name: str
    start: int = 0
    end: int = 0


@dataclass(slots=True, eq=False, repr=False)
class Member(IRNode):
    """`owner.key` or `owner[key]`."""

    owner: IRNode
    key: "IRNode | str"
    start: int
    end: int


@dataclass(slots=True, eq=False, repr=False)
class Call(IRNode):
    callee: IRNode
    arguments: Sequence[IRNode]
    keywords: Sequence[tuple[str, IRNode]]
    start: int
    end: int


@dataclass(slots=True, eq=False, repr=False)
class Operation(IRNode):
    """An operator of `folding.operate`, applied to all its operands."""

    operator: str
    operands: Sequence[IRNode]


@dataclass(slots=True, eq=False, repr=False)
class Spread(IRNode):
    value: IRNode


@dataclass(slots=True, eq=False, repr=False)
class Items(IRNode):
    items: Sequence[IRNode]


@dataclass(slots=True, eq=False, repr=False)
class Fields(IRNode):
    """A key of None spreads its value. As a target, it takes the named members apart."""

    pairs: Sequence[tuple[IRNode | None, IRNode]]


@dataclass(slots=True, eq=False, repr=False)
class Assign(IRNode):
    target: IRNode
    value: IRNode
    start: int
    end: int
    # Makes a variable of the running function, even where an outer one has that name.
    declares: bool = True


@dataclass(slots=True, eq=False, repr=False)
class Block(IRNode):
    body: Sequence[IRNode]
    # It may not run, so what it assigns does not replace what was there.
    optional: bool = False


@dataclass(slots=True, eq=False, repr=False)
class Loop(IRNode):
    """Its value is the list of its body's values."""

    target: IRNode
    over: IRNode
    body: IRNode
    size: int


@dataclass(slots=True, eq=False, repr=False)
class Function(IRNode):
    # Each target with its default.
    parameters: Sequence[tuple[IRNode, IRNode]]
    body: IRNode
    size: int
    # Reading the member calls it.
    is_getter: bool = False


@dataclass(slots=True, eq=False, repr=False)
class Class(IRNode):
    bases: Sequence[IRNode]
    body: Sequence[IRNode]


@dataclass(slots=True, eq=False, repr=False)
class Return(IRNode):
    value: IRNode


@dataclass(slots=True, eq=False, repr=False)
class Import(IRNode):
    module: str
    start: int
    end: int
    # Bring all its names into frame.
    everything: bool = False
