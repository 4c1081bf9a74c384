"""Reads a file's bytes: all of them or, if the file is over the limit, its head and tail."""

import codecs
from hashlib import blake2b
from typing import IO

from skillscan_tui.engine.intake.formats.syntax import ALWAYS_UTF8, syntax_of
from skillscan_tui.engine.intake.limits import HEAD_TAIL_BYTES, MAX_FILE_BYTES, MIB
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.text.decoding import DecodedText, decode, decode_as, decode_utf8

# A multiple of every encoding's code unit, so that the tail of a UTF-16 file can be decoded.
_TAIL_ALIGNMENT = 4


@record
class FileBytes:
    """The bytes that were read from a file, with its full size and its digest."""

    # The whole content, unless `truncated`.
    head: bytes
    size: int
    digest: str
    truncated: bool = False
    tail: bytes = b""
    # The number of line ends between head and tail, or None if they were not counted.
    middle_lines: int | None = 0

    def decode(self, path: str) -> DecodedText:
        """Decodes the file. Blank lines replace a skipped middle, to preserve line numbers."""
        head = _decode_file(path, self.head)
        if not self.tail:
            return head
        # Decoded after the head, whose byte order mark also applies to the tail.
        tail = decode_as(self.head + self.tail, head.encoding)[len(head.text) :]
        middle = "\n" * (1 if self.middle_lines is None else self.middle_lines)
        return head._replace(text=head.text + middle + tail)


def from_bytes(data: bytes) -> FileBytes:
    return FileBytes(data, len(data), blake2b(data, digest_size=16).hexdigest())


def from_large_stream(stream: IO[bytes], size: int) -> FileBytes:
    """Reads all of an oversized file. Its digest is the one that `from_stream` gives it."""
    hasher = blake2b(b"%d " % size, digest_size=16)
    hasher.update(data := stream.read(size + 1))
    return FileBytes(data, len(data), hasher.hexdigest())


def from_stream(path: str, stream: IO[bytes], size: int, budget: int, can_seek: bool) -> FileBytes:
    """Reads a file whose reported size is `size` bytes. The real size may be larger.

    The middle of an oversized file is hashed and its lines are counted only if the file is within
    `budget` bytes. Otherwise its tail is read only if `can_seek` says that seeking is cheap.
    """
    if size <= MAX_FILE_BYTES:
        data = stream.read(size + 1)
        if len(data) > size:
            data += stream.read(MAX_FILE_BYTES + 1 - len(data))
        if len(data) <= MAX_FILE_BYTES:
            return from_bytes(data)
        size = len(data)
        stream.seek(0)
    head = stream.read(HEAD_TAIL_BYTES)
    hasher = blake2b(b"%d " % size + head, digest_size=16)
    tail_start = (size - HEAD_TAIL_BYTES) // _TAIL_ALIGNMENT * _TAIL_ALIGNMENT
    lines, tail = None, b""
    if size <= budget:
        counter = _LineCounter(head, _decode_file(path, head).encoding)
        for offset in range(HEAD_TAIL_BYTES, tail_start, MIB):
            hasher.update(chunk := stream.read(min(MIB, tail_start - offset)))
            counter.add(chunk)
        tail = stream.read(HEAD_TAIL_BYTES + _TAIL_ALIGNMENT)
        lines = counter.lines_before(tail)
    elif can_seek:
        stream.seek(tail_start)
        tail = stream.read(HEAD_TAIL_BYTES + _TAIL_ALIGNMENT)
    hasher.update(tail)
    return FileBytes(head, size, hasher.hexdigest(), True, tail, lines)


def _decode_file(path: str, data: bytes) -> DecodedText:
    syntax = syntax_of(path, decode_as(data[:200], "utf-8"))
    return decode_utf8(data) if syntax in ALWAYS_UTF8 else decode(data)


class _LineCounter:
    """Counts the line ends after a file's head. A CRLF split between two chunks counts once."""

    def __init__(self, head: bytes, encoding: str) -> None:
        self._decode = codecs.getincrementaldecoder(encoding)("replace").decode
        self._last_character = self._decode(head)[-1:]
        self._lines = 0

    def add(self, chunk: bytes) -> None:
        text = self._decode(chunk)
        self._lines += text.count("\n") - self._splits_crlf(text)
        if "\r" in text:
            self._lines += text.count("\r") - text.count("\r\n")
        self._last_character = text[-1:]

    def lines_before(self, tail: bytes) -> int:
        return max(0, self._lines - self._splits_crlf(self._decode(tail[:_TAIL_ALIGNMENT])))

    def _splits_crlf(self, following: str) -> bool:
        return self._last_character + following[:1] == "\r\n"
