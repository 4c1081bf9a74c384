"""`@record`: a frozen dataclass with slots that is quick to define and to pickle."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """Like `@dataclass(frozen=True, slots=True)`, for a class with at least one field.

    A dataclass compiles each of its methods at import, which adds up to a tenth of our start-up.
    Its pickles, which go through pipes and into the cache, are also slow to write and to read.
    """
    made: Any = dataclass(frozen=True, slots=True, eq=False, repr=False)(cls)
    compared = attrgetter("__class__", *(f.name for f in fields(made) if f.compare))
    class_and_values = attrgetter("__class__", *(f.name for f in fields(made)))

    def equals(self: object, other: object) -> Any:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    def reduce(self: object, protocol: int) -> object:
        if type(self) is not made:
            # A caller's subclass may have more fields, or another constructor.
            return object.__reduce_ex__(self, protocol)
        values = class_and_values(self)
        return values[0], values[1:]

    made.__eq__ = equals
    made.__hash__ = lambda self: hash(compared(self))
    made.__repr__ = _describe
    if "__reduce_ex__" not in vars(made):
        made.__reduce_ex__ = reduce
    return made  # type: ignore[no-any-return]


def _describe(self: Any) -> str:
    shown = (f"{f.name}={getattr(self, f.name)!r}" for f in fields(self) if f.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
