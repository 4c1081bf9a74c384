"""Lists the members of an archive in memory. Nothing here touches the disk."""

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
from dataclasses import dataclass
from functools import partial
from typing import IO

from skillscan_tui.engine.intake.archives.zip_layout import unaccounted
from skillscan_tui.engine.intake.formats.archive_types import COMPRESSED, SUPPORTED, archive_format
from skillscan_tui.engine.intake.limits import MIB

# Everything that the standard library raises on damaged input.
ARCHIVE_ERRORS = (
    *(OSError, EOFError, ValueError, RuntimeError, OverflowError, LookupError, MemoryError),
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, struct.error),
)
_ENCRYPTED = 1
_LINK_BYTES = 4096


class ArchiveError(Exception):
    """The rest of the archive cannot be listed. The message says why."""


class OverLimitError(ArchiveError):
    """It holds more bytes than were allowed."""


@dataclass(frozen=True, slots=True)
class ArchiveMember:
    # As the archive has it, so it may be absolute or hold "..".
    name: str
    size: int = 0
    # None unless it is a regular file that can be read.
    open: Callable[[], IO[bytes]] | None = None
    executable: bool = False
    link: str = ""
    # Why it cannot be read.
    problem: str = ""
    # What it is, if its content is kept in another place.
    elsewhere: str = ""
    # Only one that is kept elsewhere can be.
    is_folder: bool = False


class Archive:
    def __init__(self, name: str, data: bytes, max_bytes: int) -> None:
        """`max_bytes` bounds a compressed stream, which must be inflated before it is listed."""
        self._name = name
        self._data = data
        self._max_bytes = max_bytes
        self.inflated = 0

    def members(self) -> Iterator[ArchiveMember]:
        """Folders are left out. Raises ArchiveError after the members that could be listed."""
        kind = archive_format(self._data) or "zip"
        if kind not in SUPPORTED:
            raise ArchiveError(f"{kind} archives cannot be opened")
        try:
            if kind in COMPRESSED:
                yield from self._compressed(kind)
            else:
                yield from _zip(self._data) if kind == "zip" else _tar(self._data)
        except ARCHIVE_ERRORS as error:
            raise ArchiveError(f"damaged {kind} archive: {error}") from error

    def _compressed(self, kind: str) -> Iterator[ArchiveMember]:
        data, error = self._inflate(kind)
        try:
            if archive_format(data) == "tar":
                yield from _tar(data)
            elif data:
                name = self._name.rpartition("/")[2]
                yield ArchiveMember(
                    name.rpartition(".")[0] or name, len(data), partial(io.BytesIO, data)
                )
        finally:
            # A tar that was cut short fails too, but the cut is the cause.
            if error:
                raise error

    def _inflate(self, kind: str) -> tuple[bytes, Exception | None]:
        """As much as can be had, and what stopped it early."""
        out = io.BytesIO()
        try:
            for chunk in inflate(kind, self._data):
                self.inflated += out.write(chunk)
                if self.inflated > self._max_bytes:
                    return out.getvalue(), OverLimitError()
        except ARCHIVE_ERRORS as error:
            return out.getvalue(), error
        return out.getvalue(), None


def _zip(data: bytes) -> Iterator[ArchiveMember]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    for info in archive.infolist():
        name, mode = info.filename, info.external_attr >> 16
        if name.endswith(("/", "\\")) and not info.file_size:
            continue
        if info.flag_bits & _ENCRYPTED:
            yield ArchiveMember(name, problem="encrypted")
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile would inflate the other methods without bound.
            yield ArchiveMember(name, problem="packed with an unsupported compression method")
        elif stat.S_ISLNK(mode) and (link := _link(archive, info)):
            yield ArchiveMember(name, link=link)
        else:
            yield ArchiveMember(
                name, info.file_size, partial(archive.open, info), bool(mode & 0o111)
            )
    for start, end in unaccounted(data, archive):
        yield ArchiveMember(f"bytes {start}-{end}", problem="they belong to no member")


def _link(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> str:
    """Some tools unpack a link as a file, so one that holds more than a path is read as one."""
    with archive.open(info) as stream:
        target = stream.read(_LINK_BYTES).decode("utf-8", "replace")
    return target if len(target.split()) == 1 and info.file_size < _LINK_BYTES else ""


def _tar(data: bytes) -> Iterator[ArchiveMember]:
    # Members may follow an end marker or a damaged header, and some tools do unpack them.
    archive = tarfile.TarFile(fileobj=io.BytesIO(data), ignore_zeros=True, encoding="utf-8")
    end = 0
    for info in archive:
        if archive.offset <= end:
            raise tarfile.ReadError("its headers run backwards")
        if data[end : info.offset].strip(b"\0") and not archive.pax_headers:
            yield ArchiveMember(f"bytes {end}-{info.offset}", problem="damaged header")
        end = archive.offset
        if info.issym():
            yield ArchiveMember(info.name, link=info.linkname)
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


_FEED_BYTES = 4096


def inflate(kind: str, data: bytes) -> Iterator[bytes]:
    if kind == "gzip":
        stream = gzip.GzipFile(fileobj=io.BytesIO(data))
        yield from iter(lambda: stream.read1(MIB), b"")
        return
    # `bz2.open` and `lzma.open` pass over whatever follows the last stream.
    source, end = io.BytesIO(data), len(data.rstrip(b"\0\r\n"))
    while source.tell() < end:
        inflater = bz2.BZ2Decompressor() if kind == "bzip2" else lzma.LZMADecompressor()
        while not inflater.eof:
            feed = source.read(_FEED_BYTES) if inflater.needs_input else b""
            if inflater.needs_input and not feed:
                raise EOFError("it is cut short")
            yield inflater.decompress(feed, MIB)
        source.seek(-len(inflater.unused_data), io.SEEK_CUR)
