"""Reads a stream whole or, if it is huge, keeps its two ends."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import IO

from skillscan_tui.engine.intake.decoding import decode, encoding_of
from skillscan_tui.engine.intake.limits import END_BYTES, FILE_BYTES, MIB

# A multiple of every encoding's unit, so that the tail starts on a character.
_ALIGN = 4


@dataclass(frozen=True, slots=True)
class Blob:
    # The whole content, unless `truncated`.
    head: bytes
    size: int
    digest: str
    truncated: bool = False
    tail: bytes = b""
    # Line ends between head and tail, or None if they were not counted.
    middle_lines: int | None = 0

    def text(self) -> str:
        """Blank lines stand in for the middle, so that the tail keeps its line numbers."""
        if not self.tail:
            return decode(self.head)
        encoding = encoding_of(self.head)
        middle = "\n" * (1 if self.middle_lines is None else self.middle_lines)
        return decode(self.head, encoding) + middle + decode(self.tail, encoding)


def whole(data: bytes) -> Blob:
    return Blob(data, len(data), blake2b(data, digest_size=16).hexdigest())


def read(stream: IO[bytes], size: int, reach: int, can_jump: bool) -> Blob:
    """`size` is what the source claims. A huge one is read through only if it is within `reach`.

    Beyond that its tail is had only if seeking is cheap, which `can_jump` says.
    """
    if size <= FILE_BYTES:
        data = stream.read(size + 1)
        if len(data) > size:
            data += stream.read(FILE_BYTES + 1 - len(data))
        if len(data) <= FILE_BYTES:
            return whole(data)
        size = len(data)
        stream.seek(0)
    head = stream.read(END_BYTES)
    hasher = blake2b(b"%d " % size + head, digest_size=16)
    tail_start = (size - END_BYTES) // _ALIGN * _ALIGN
    lines, tail = None, b""
    if size <= reach:
        counter = _LineCounter(head)
        for offset in range(END_BYTES, tail_start, MIB):
            hasher.update(chunk := stream.read(min(MIB, tail_start - offset)))
            counter.add(chunk)
        tail = stream.read(END_BYTES + _ALIGN)
        lines = counter.before(tail)
    elif can_jump:
        stream.seek(tail_start)
        tail = stream.read(END_BYTES + _ALIGN)
    hasher.update(tail)
    return Blob(head, size, hasher.hexdigest(), True, tail, lines)


class _LineCounter:
    """Counts the line ends after a head. One split between two pieces counts once."""

    def __init__(self, head: bytes) -> None:
        self._encoding = encoding_of(head).replace("utf-8", "latin-1")
        self._last = self._decode(head)[-1:]
        self._lines = 0

    def add(self, chunk: bytes) -> None:
        text = self._decode(chunk)
        self._lines += text.count("\n") - self._is_split(text)
        if "\r" in text:
            self._lines += text.count("\r") - text.count("\r\n")
        self._last = text[-1:]

    def before(self, tail: bytes) -> int:
        return max(0, self._lines - self._is_split(self._decode(tail[:_ALIGN])))

    def _is_split(self, following: str) -> bool:
        return self._last + following[:1] == "\r\n"

    def _decode(self, data: bytes) -> str:
        return data.decode(self._encoding, "replace")
