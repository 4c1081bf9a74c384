"""Python reads a file in the encoding that a comment names, and that can turn text into code."""

import codecs
import re
import warnings

_DECLARATION = (
    rb"(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)"
)
_PROBE = b"# coding: x\n"
# These take quadratic time.
_SLOW = ("idna", "punycode")


class CodingError(Exception):
    """What Python would read cannot be worked out."""


def as_python_reads(data: bytes, text: str) -> str:
    """`data` in the encoding that it declares, or "" if that holds the same code as `text`."""
    declaration = re.match(_DECLARATION, data)
    try:
        codec = codecs.lookup(declaration[1].decode()).name if declaration else "utf-8"
    except LookupError:
        # Python refuses to run it.
        return ""
    if codec == "utf-8":
        return ""
    if codec in _SLOW or _decoded(_PROBE, codec) != _PROBE.decode():
        raise CodingError(f"it tells Python to read it as {codec}")
    decoded = _decoded(data, codec)
    return "" if _code(decoded) == _code(text) else decoded


def _decoded(data: bytes, codec: str) -> str:
    # The escape codecs warn of each unknown escape.
    with warnings.catch_warnings(action="ignore"):
        try:
            return data.decode(codec, "replace")
        except (LookupError, ValueError):
            return ""


def _code(text: str) -> bytes:
    return re.sub(rb"[\r\n]+", b"\n", text.encode("ascii", "ignore"))
