"""Quick pickling for the records that pass from workers to the scanner, and into the cache."""

from dataclasses import fields
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T", bound=type[Any])


def pickled_as_arguments(record: T) -> T:
    """Pickle a dataclass as a call of its constructor. The default is several times slower."""
    values = attrgetter(*(field.name for field in fields(record)))
    setattr(record, "__reduce__", lambda self: (record, values(self)))  # noqa: B010
    return record
