"""TODO."""

from collections.abc import Iterator, Mapping
from typing import Any


def mapping_at(value: Any, *keys: str) -> Mapping[str, Any]:
    """The mapping under these keys, or an empty one if the data has another shape."""
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value if isinstance(value, Mapping) else {}


def as_list(value: Any) -> list[Any]:
    """A list as it is, and anything else as a list of one."""
    if isinstance(value, list | tuple):
        return list(value)
    return [] if value is None else [value]


def as_strings(value: Any) -> Iterator[str]:
    """The scalars of a list, or the one scalar, as text."""
    for item in as_list(value):
        if isinstance(item, str | int | float):
            yield str(item).lower() if isinstance(item, bool) else str(item)
