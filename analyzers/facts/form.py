"""The small form that Python, JavaScript and TypeScript are lowered into. All is an expression."""

from collections.abc import Sequence
from dataclasses import dataclass

from skillscan_tui.analyzers.facts.values import NOTHING, Value


class Form:
    """Forms are never compared or printed, and making those methods would slow each start."""

    __slots__ = ()


@dataclass(slots=True, eq=False, repr=False)
class Constant(Form):
    value: Value


OPAQUE = Constant(NOTHING)


@dataclass(slots=True, eq=False, repr=False)
class Name(Form):
    name: str
    start: int = 0
    end: int = 0


@dataclass(slots=True, eq=False, repr=False)
class Member(Form):
    """`owner.key` or `owner[key]`."""

    owner: Form
    key: "Form | str"
    start: int
    end: int


@dataclass(slots=True, eq=False, repr=False)
class Call(Form):
    callee: Form
    arguments: Sequence[Form]
    keywords: Sequence[tuple[str, Form]]
    start: int
    end: int


@dataclass(slots=True, eq=False, repr=False)
class Operation(Form):
    """An operator of `folding.operate`, applied to all its operands."""

    operator: str
    operands: Sequence[Form]


@dataclass(slots=True, eq=False, repr=False)
class Spread(Form):
    value: Form


@dataclass(slots=True, eq=False, repr=False)
class Items(Form):
    items: Sequence[Form]


@dataclass(slots=True, eq=False, repr=False)
class Fields(Form):
    """A key of None spreads its value. As a target, it takes the named members apart."""

    pairs: Sequence[tuple[Form | None, Form]]


@dataclass(slots=True, eq=False, repr=False)
class Assign(Form):
    target: Form
    value: Form
    start: int
    end: int
    # Makes a variable of the running function, even where an outer one has that name.
    declares: bool = True


@dataclass(slots=True, eq=False, repr=False)
class Block(Form):
    body: Sequence[Form]
    # It may not run, so what it assigns does not replace what was there.
    optional: bool = False


@dataclass(slots=True, eq=False, repr=False)
class Loop(Form):
    """Its value is the list of its body's values."""

    target: Form
    over: Form
    body: Form
    size: int


@dataclass(slots=True, eq=False, repr=False)
class Function(Form):
    # Each target with its default.
    parameters: Sequence[tuple[Form, Form]]
    body: Form
    size: int
    # Reading the member calls it.
    is_getter: bool = False


@dataclass(slots=True, eq=False, repr=False)
class Class(Form):
    bases: Sequence[Form]
    body: Sequence[Form]


@dataclass(slots=True, eq=False, repr=False)
class Return(Form):
    value: Form


@dataclass(slots=True, eq=False, repr=False)
class Import(Form):
    module: str
    # Bring all its names into scope.
    everything: bool = False
