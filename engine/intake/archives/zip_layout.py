"""Finds the bytes of a zip that its directory does not account for.

Tools that read a zip from its start unpack members there that the directory never names.
"""

import re
import struct
import zipfile
from collections.abc import Iterator

_HEADER_BYTES = 30
_END_BYTES = 22
_HAS_DESCRIPTOR = 8
_DESCRIPTOR_BYTES = 24
# What encryption or an empty deflate stream may add.
_OVERHEAD_BYTES = 128
_PADDING = b"\0\r\n"
_LOCAL_HEADER = re.compile(rb"PK\x03\x04[\x00-\x3f][\x00-\x13]..[\x00-\x63]\x00", re.S)


def unaccounted(data: bytes, archive: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    """The start and end of each such stretch."""
    for start, end in _between(data, archive):
        if start == 0 and not data.startswith(b"PK"):
            # The image or script that the zip lies behind is scanned as what it is.
            if _LOCAL_HEADER.search(data, 0, end):
                yield start, end
        elif end - start > len(b"PK00") and data[start:end].strip(_PADDING):
            yield start, end


def _between(data: bytes, archive: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    position = 0
    for info in sorted(archive.infolist(), key=lambda info: info.header_offset):
        yield position, info.header_offset
        position = max(position, _end_of(info, data))
    yield position, archive.start_dir
    yield data.rfind(b"PK\5\6") + _END_BYTES + len(archive.comment), len(data)


def _end_of(info: zipfile.ZipInfo, data: bytes) -> int:
    # The header ends with the lengths of the name and the extra field that follow it.
    start = info.header_offset + _HEADER_BYTES
    lengths: tuple[int, ...] = struct.unpack_from("<HH", data, start - 4)
    # A member may claim far more room than its content can need.
    packed = min(info.compress_size, info.file_size + info.file_size // 4 + _OVERHEAD_BYTES)
    descriptor = _DESCRIPTOR_BYTES if info.flag_bits & _HAS_DESCRIPTOR else 0
    return start + sum(lengths) + packed + descriptor
