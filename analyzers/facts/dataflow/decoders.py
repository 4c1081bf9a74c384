"""Constant-folds base64, hex and other encodings, and backslash escapes in string literals."""

import base64
import codecs
import re
import sys
import zlib
from collections.abc import Callable, Mapping
from urllib.parse import unquote_to_bytes

from skillscan_tui.analyzers.facts.model import UNKNOWN
from skillscan_tui.analyzers.parsing.encoded_text import MAX_BLOB_LENGTH

_ESCAPE = re.compile(
    r"\\(?:x([0-9a-fA-F]{2})|u\{?([0-9a-fA-F]{4})\}?|U([0-9a-fA-F]{8})|([0-7]{1,3})|(.))", re.S
)
_ESCAPED_LETTER = re.compile(r"\\(?:x|u00)[67][0-9a-fA-F]|\\1[4-6][0-7]")
_SIMPLE_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", **{c: c for c in "\\'\"`$"}}
_ANY_ZLIB_HEADER = zlib.MAX_WBITS | 32

_DECODERS: Mapping[str, Callable[[bytes], bytes]] = {
    "base64": lambda data: base64.b64decode(data + b"==", altchars=b"-_"),
    "base32": base64.b32decode,
    "base85": base64.b85decode,
    "ascii85": base64.a85decode,
    "hex": lambda data: bytes.fromhex(data.decode()),
    "rot13": lambda data: codecs.decode(data.decode(), "rot13").encode(),
    "percent": unquote_to_bytes,
    "zlib": lambda data: zlib.decompressobj(_ANY_ZLIB_HEADER).decompress(data, MAX_BLOB_LENGTH),
}


def scheme_of_codec(name: str) -> str:
    """The `decode` scheme that a codec name refers to, or "" for others, such as "utf-8"."""
    name = re.sub(r"[-_]|codec|url", "", name.lower())
    return name if name in _DECODERS else ""


def decode(text: str, scheme: str) -> str:
    """The decoded text, with one character for each byte. UNKNOWN if it cannot be decoded."""
    if UNKNOWN in text or scheme not in _DECODERS:
        return UNKNOWN
    try:
        return _DECODERS[scheme](text.encode("latin-1")).decode("latin-1")
    except (ValueError, zlib.error):
        return UNKNOWN


def character(code: int | None) -> str:
    """The character with this code point, or UNKNOWN if there is none."""
    valid = code is not None and 0 <= code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF
    return chr(code or 0) if valid else UNKNOWN


def hides_letters(text: str) -> bool:
    """Whether the text writes several plain letters as escapes, which only obfuscation needs."""
    return len(_ESCAPED_LETTER.findall(text)) > 2


def unescape(text: str) -> str:
    """Resolves the backslash escapes of Python, JavaScript and `printf`."""
    return _ESCAPE.sub(_resolve_escape, text)


def _resolve_escape(escape: re.Match[str]) -> str:
    if escape[5] is not None:
        return _SIMPLE_ESCAPES.get(escape[5], escape[0])
    if escape[4]:
        return character(int(escape[4], 8))
    return character(int(escape[1] or escape[2] or escape[3], 16))
