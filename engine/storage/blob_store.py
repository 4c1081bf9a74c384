"""A cache folder with a size bound, safe for several processes at once."""

import os
from contextlib import suppress
from pathlib import Path

from skillscan_tui.engine.storage.writing import write_atomically

# Keys are hashes, so each shard fills evenly and can be trimmed without looking at the others.
_SHARDS = 256


class BlobStore:
    """Bytes by hexadecimal key. A cache may always miss, so disk errors are swallowed."""

    def __init__(self, folder: Path, max_bytes: int) -> None:
        self._folder = folder
        self._shard_bytes = max_bytes // _SHARDS

    def read(self, key: str) -> bytes | None:
        path = self._folder / key[:2] / key
        try:
            data = path.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)
        return data

    def write(self, key: str, data: bytes) -> None:
        shard = self._folder / key[:2]
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            shard.mkdir(exist_ok=True)
            write_atomically(shard / key, [data])
            self._trim(shard)

    def _trim(self, shard: Path) -> None:
        """Remove the entries used longest ago."""
        with os.scandir(shard) as entries:
            files = [(entry.stat(), entry.path) for entry in entries]
        room = self._shard_bytes
        for stat, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
            room -= stat.st_size
            if room < 0:
                os.unlink(path)
