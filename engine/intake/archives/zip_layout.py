"""Finds the bytes of a zip that its central directory does not account for.

A tool that reads a zip as a stream unpacks members hidden there, which the directory never lists.
"""

import re
import struct
import zipfile
from collections.abc import Iterator

_LOCAL_HEADER_BYTES = 30
_END_RECORD_BYTES = 22
_DESCRIPTOR_FLAG = 8
_DESCRIPTOR_BYTES = 24
# The most that encryption or an empty deflate stream adds to a member's size.
_OVERHEAD_BYTES = 128
_PADDING = b"\0\r\n"
_LOCAL_HEADER = re.compile(rb"PK\x03\x04[\x00-\x3f][\x00-\x13]..[\x00-\x63]\x00", re.S)


def find_unaccounted_ranges(data: bytes, archive: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    """Yields the start and end of each range that belongs to no member and is not mere padding."""
    for start, end in _ranges_between_members(data, archive):
        if start == 0 and not data.startswith(b"PK"):
            # An image or script that precedes the zip is scanned anyway, so this range matters only
            # if it holds a member's header.
            if _LOCAL_HEADER.search(data, 0, end):
                yield start, end
        elif end - start > len(b"PK00") and data[start:end].strip(_PADDING):
            yield start, end


def _ranges_between_members(data: bytes, archive: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    """Yields the range before each member, before the directory, and after the end record."""
    position = 0
    for info in sorted(archive.infolist(), key=lambda info: info.header_offset):
        yield position, info.header_offset
        position = max(position, _member_end(info, data))
    yield position, archive.start_dir
    yield data.rfind(b"PK\5\6") + _END_RECORD_BYTES + len(archive.comment), len(data)


def _member_end(info: zipfile.ZipInfo, data: bytes) -> int:
    """Returns the offset just past a member's header, data and data descriptor."""
    # The header ends with the lengths of the name and the extra field that follow it.
    start = info.header_offset + _LOCAL_HEADER_BYTES
    lengths: tuple[int, ...] = struct.unpack_from("<HH", data, start - 4)
    # A member could hide data by claiming a far larger compressed size than its content needs.
    compressed_size = min(
        info.compress_size, info.file_size + info.file_size // 4 + _OVERHEAD_BYTES
    )
    descriptor = _DESCRIPTOR_BYTES if info.flag_bits & _DESCRIPTOR_FLAG else 0
    return start + sum(lengths) + compressed_size + descriptor
