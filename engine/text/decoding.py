"""Turns bytes into text. chardet picks the encoding, for skills and the user's files alike.

A wrong guess could hide an attack from the scan, while an agent still reads it as UTF-8. So a
reading that may have garbled words is marked as doubtful, and the caller reports that.
"""

import re
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.errors import ScanError

# chardet's other candidates do harm. It takes some plain ASCII for UTF-7 or HZ, and cannot tell the
# Latin code pages apart by the few accents of an English page.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1251", "koi8-r", "cp1253", "cp1255", "cp1256", "cp874"),
    *("gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949"),
)
_UTF8_LETTER = rb"(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})[\x80-\xbf]"
# More than an accent or a quotation mark.
_NON_ASCII_WORD = rb"[\x80-\xff]{3}|" + _UTF8_LETTER
# UTF-8 and ASCII that other encodings hardly ever spell by chance.
_UTF8_WORDS = rb"%s{8}|[a-z]%s[a-z]{2}" % ((b"(?:%s)" % _UTF8_LETTER,) * 2)
_ASCII_WORDS = rb"[a-z]{2} [ -~]{10}"
# In text decoded with "surrogateescape": invalid bytes close together, or UTF-16.
_NOT_UTF8 = "[\udc80-\udcff].?[\udc80-\udcff]|(?:\0[ -~]){8}"


class DecodedText(NamedTuple):
    text: str
    # The Python codec that `text` was read with.
    encoding: str
    # True if words may be garbled. The text is then what an agent sees: the file as UTF-8.
    doubtful: bool = False
    # The codec that chardet picked, if that is not UTF-8.
    guess: str = ""


def decode(data: bytes) -> DecodedText:
    """The text of a whole file. It never fails."""
    # Imported here, because only processes that read a file should pay for it.
    import chardet

    guess = chardet.detect(
        data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS, compat_names=False
    )
    encoding = guess["encoding"]
    # chardet names no encoding for text with many control characters.
    if encoding is None or encoding.startswith(("ascii", "utf-8")):
        return decode_utf8(data)
    text = decode_as(data, encoding)
    if _may_be_garbled(data, text, encoding, guess["confidence"] >= chardet.MINIMUM_THRESHOLD):
        return DecodedText(decode_as(data, "utf-8"), "utf-8", doubtful=True, guess=encoding)
    return DecodedText(text, encoding, guess=encoding)


def decode_utf8(data: bytes) -> DecodedText:
    """The text of a file that is read as UTF-8, whatever it was saved as."""
    text = decode_as(data, "utf-8")
    damaged = "\ufffd" in text or "\0" in text
    doubtful = damaged and re.search(_NOT_UTF8, data.decode("utf-8", "surrogateescape"))
    return DecodedText(text, "utf-8", bool(doubtful))


def decode_as(data: bytes, encoding: str) -> str:
    """Decodes `data` in a known encoding, with "\\n" line ends and no byte order mark."""
    return re.sub(r"\r(?:\r?\n)?", "\n", data.decode(encoding, "replace").lstrip("\ufeff"))


def decode_user_file(path: Path, data: bytes) -> str:
    """Decodes a file that the user wrote, such as config.toml. An unclear encoding is an error."""
    decoded = decode(data)
    if decoded.doubtful:
        raise ScanError(f"{path}: its text encoding is unclear; save it as UTF-8")
    return decoded.text


def read_user_file(path: Path) -> str:
    """Reads and decodes a file that the user wrote. Raises ScanError if either step fails."""
    try:
        return decode_user_file(path, path.read_bytes())
    except OSError as error:
        raise ScanError(f"{path}: {error.strerror}") from None


def _may_be_garbled(data: bytes, text: str, encoding: str, confident: bool) -> bool:
    """Whether `text`, which is `data` in an encoding other than UTF-8, may have lost words."""
    if encoding.startswith("utf-"):
        lost_every_line_break = b"\n" in data and "\n" not in text
        return lost_every_line_break or bool(re.search(_UTF8_WORDS + b"|" + _ASCII_WORDS, data))
    # English alone makes chardet confident of cp1252, whatever other words the file has.
    trusted = confident and encoding != "cp1252"
    return bool(re.search(_UTF8_WORDS if trusted else _NON_ASCII_WORD, data))
