"""Inflates a compressed stream a piece at a time. Bytes that follow it are an error."""

import bz2
import gzip
import io
import lzma
from collections.abc import Iterator

from skillscan_tui.engine.intake.limits import MIB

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
