"""What is slow to derive from the package's own files, kept as their bytecode is.

It lies beside the bytecode, or in the cache folder if that is read-only.
"""

import marshal
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

from skillscan_tui.engine.storage.folders import cache_folder
from skillscan_tui.engine.storage.writing import write_atomically

_FORMAT = 1
_BYTECODE = cache_from_source(__file__).removesuffix("pyc")


def disk_cached(name: str, key: str, build: Callable[[], Any]) -> Any:
    """`build()`, which gives plain data. It is made again if `key` changes or it is damaged."""
    for path in _paths(name):
        with suppress(OSError, EOFError, ValueError, TypeError):
            version, stored_key, value = marshal.loads(path.read_bytes())
            if (version, stored_key) == (_FORMAT, key):
                return value
    value = build()
    for path in _paths(name):
        with suppress(OSError, ValueError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, [marshal.dumps((_FORMAT, key, value))])
            break
    return value


def _paths(name: str) -> Iterator[Path]:
    yield Path(_BYTECODE + name)
    yield cache_folder() / "derived" / name
