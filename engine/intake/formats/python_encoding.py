"""Decodes a file as Python would, following its `# coding:` declaration (PEP 263).

An encoding such as UTF-7 can turn what looks like a comment into code.
"""

import codecs
import re
import warnings

_DECLARATION = (
    rb"(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)"
)
# A codec that changes this line is not compatible with ASCII.
_ASCII_PROBE = b"# coding: x\n"
# These codecs take quadratic time to decode.
_SLOW_CODECS = ("idna", "punycode")


class CodingDeclarationError(Exception):
    """The declared encoding is one that cannot be decoded safely or reliably."""


def decode_as_python(data: bytes, text: str) -> str:
    """Decodes `data` in its declared encoding. Returns "" if that adds no code to `text`."""
    declaration = re.match(_DECLARATION, data)
    try:
        codec = codecs.lookup(declaration[1].decode()).name if declaration else "utf-8"
    except LookupError:
        # Python refuses to run it.
        return ""
    if codec == "utf-8":
        return ""
    if codec in _SLOW_CODECS or _decode_or_empty(_ASCII_PROBE, codec) != _ASCII_PROBE.decode():
        raise CodingDeclarationError(f"it tells Python to read it as {codec}")
    decoded = _decode_or_empty(data, codec)
    return "" if _comparable_code(decoded) == _comparable_code(text) else decoded


def _decode_or_empty(data: bytes, codec: str) -> str:
    # The escape codecs warn of each unknown escape.
    with warnings.catch_warnings(action="ignore"):
        try:
            return data.decode(codec, "replace")
        except (LookupError, ValueError):
            return ""


def _comparable_code(text: str) -> bytes:
    """Reduces text to what is compared: its ASCII characters, without empty lines."""
    return re.sub(rb"[\r\n]+", b"\n", text.encode("ascii", "ignore"))
