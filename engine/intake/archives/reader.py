"""Lists and reads the members of a zip, a tar or a compressed file, entirely in memory."""

import bz2
import gzip
import io
import lzma
import stat
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO

from skillscan_tui.engine.intake.archives.zip_layout import find_unaccounted_ranges
from skillscan_tui.engine.intake.formats.archive_types import (
    COMPRESSION_FORMATS,
    SUPPORTED_FORMATS,
    archive_format,
)
from skillscan_tui.engine.intake.limits import MIB
from skillscan_tui.engine.model.record import record

# Everything that the standard library raises on damaged input.
ARCHIVE_ERRORS = (
    *(OSError, EOFError, ValueError, RuntimeError, OverflowError, LookupError, MemoryError),
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, struct.error),
)
_ZIP_ENCRYPTED_FLAG = 1
_MAX_LINK_BYTES = 4096
_INPUT_CHUNK_BYTES = 4096


class ArchiveError(Exception):
    """The rest of the archive cannot be listed. The message says why."""


class ArchiveTooLargeError(ArchiveError):
    """The archive decompresses to more bytes than are allowed."""


@record
class ArchiveMember:
    """A file, link or unreadable entry in an archive or a cloned commit."""

    # Exactly as stored, so it may be absolute or contain "..".
    name: str
    size: int = 0
    # None unless it is a regular file that can be read.
    open: Callable[[], IO[bytes]] | None = None
    executable: bool = False
    link_target: str = ""
    # Why it cannot be read, if it cannot.
    error: str = ""
    # Set if the content is stored outside the repository, as in "a submodule".
    not_fetched: str = ""
    # True only for a submodule. Ordinary folders are not listed.
    is_folder: bool = False


class ArchiveReader:
    """Lists the members of one archive. The format is detected from its bytes."""

    def __init__(self, name: str, data: bytes, max_bytes: int) -> None:
        """`max_bytes` limits a compressed stream, which must be decompressed before listing."""
        self._name = name
        self._data = data
        self._max_bytes = max_bytes
        self.decompressed_bytes = 0

    def members(self) -> Iterator[ArchiveMember]:
        """Yields every member except folders.

        If the archive cannot be listed to its end, ArchiveError is raised after the members that
        could be.
        """
        kind = archive_format(self._data) or "zip"
        if kind not in SUPPORTED_FORMATS:
            raise ArchiveError(f"{kind} archives cannot be opened")
        try:
            if kind in COMPRESSION_FORMATS:
                yield from self._list_compressed(kind)
            else:
                yield from _list_zip(self._data) if kind == "zip" else _list_tar(self._data)
        except ARCHIVE_ERRORS as error:
            raise ArchiveError(f"damaged {kind} archive: {error}") from error

    def _list_compressed(self, kind: str) -> Iterator[ArchiveMember]:
        """Yields the members of a compressed tar, or the single file in a compressed stream."""
        data, error = self._decompress(kind)
        try:
            if archive_format(data) == "tar":
                yield from _list_tar(data)
            elif data:
                name = self._name.rpartition("/")[2]
                yield ArchiveMember(
                    name.rpartition(".")[0] or name, len(data), partial(io.BytesIO, data)
                )
        finally:
            # A truncated tar raises an error of its own, but the decompression error is the cause.
            if error:
                raise error

    def _decompress(self, kind: str) -> tuple[bytes, Exception | None]:
        """Returns as much as could be decompressed, and the error that stopped it early, if any."""
        out = io.BytesIO()
        try:
            for chunk in _decompress_chunks(kind, self._data):
                self.decompressed_bytes += out.write(chunk)
                if self.decompressed_bytes > self._max_bytes:
                    return out.getvalue(), ArchiveTooLargeError()
        except ARCHIVE_ERRORS as error:
            return out.getvalue(), error
        return out.getvalue(), None


def _decompress_chunks(kind: str, data: bytes) -> Iterator[bytes]:
    """Decompresses gzip, bzip2 or xz data in chunks of at most 1 MiB."""
    if kind == "gzip":
        stream = gzip.GzipFile(fileobj=io.BytesIO(data))
        yield from iter(lambda: stream.read1(MIB), b"")
        return
    # `bz2.open` and `lzma.open` are not used, because they ignore data after the last stream.
    source, end = io.BytesIO(data), len(data.rstrip(b"\0\r\n"))
    while source.tell() < end:
        decompressor = bz2.BZ2Decompressor() if kind == "bzip2" else lzma.LZMADecompressor()
        while not decompressor.eof:
            chunk = source.read(_INPUT_CHUNK_BYTES) if decompressor.needs_input else b""
            if decompressor.needs_input and not chunk:
                raise EOFError("it is cut short")
            yield decompressor.decompress(chunk, MIB)
        source.seek(-len(decompressor.unused_data), io.SEEK_CUR)


def _list_zip(data: bytes) -> Iterator[ArchiveMember]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    for info in archive.infolist():
        name, mode = info.filename, info.external_attr >> 16
        if name.endswith(("/", "\\")) and not info.file_size:
            continue
        if info.flag_bits & _ZIP_ENCRYPTED_FLAG:
            yield ArchiveMember(name, error="encrypted")
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile decompresses the other methods without a size limit.
            yield ArchiveMember(name, error="packed with an unsupported compression method")
        elif stat.S_ISLNK(mode) and (link_target := _read_zip_link(archive, info)):
            yield ArchiveMember(name, link_target=link_target)
        else:
            yield ArchiveMember(
                name, info.file_size, partial(archive.open, info), bool(mode & 0o111)
            )
    for start, end in find_unaccounted_ranges(data, archive):
        yield ArchiveMember(f"bytes {start}-{end}", error="they belong to no member")


def _read_zip_link(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> str:
    """Returns the target of a zip symlink, or "" if the member should be read as a regular file.

    Some tools unpack a symlink as a file, so one that holds more than a path has to be scanned.
    """
    with archive.open(info) as stream:
        target = stream.read(_MAX_LINK_BYTES).decode("utf-8", "replace")
    return target if len(target.split()) == 1 and info.file_size < _MAX_LINK_BYTES else ""


def _list_tar(data: bytes) -> Iterator[ArchiveMember]:
    # Members may follow an end marker or a damaged header, and some tools do unpack them.
    archive = tarfile.TarFile(fileobj=io.BytesIO(data), ignore_zeros=True, encoding="utf-8")
    end = 0
    for info in archive:
        if archive.offset <= end:
            raise tarfile.ReadError("its headers run backwards")
        if data[end : info.offset].strip(b"\0") and not archive.pax_headers:
            yield ArchiveMember(f"bytes {end}-{info.offset}", error="damaged header")
        end = archive.offset
        if info.issym():
            yield ArchiveMember(info.name, link_target=info.linkname)
        elif info.isdev():
            yield ArchiveMember(info.name)
        elif not info.isdir():
            opener = partial(_open_in_tar, archive, info)
            yield ArchiveMember(info.name, info.size, opener, bool(info.mode & 0o111))
    if data[end:].strip(b"\0"):
        raise tarfile.ReadError("bytes that belong to no member follow the last one")


def _open_in_tar(archive: tarfile.TarFile, info: tarfile.TarInfo) -> IO[bytes]:
    stream = archive.extractfile(info)
    if stream is None:
        raise tarfile.ReadError("it is not a file")
    return stream
