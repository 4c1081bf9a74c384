"""Turns bytes into text. chardet picks the encoding, for skills and the user's files alike."""

import re
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.errors import ScanError

# One or two such bytes in a row are an accent or a quotation mark. More can be a word.
_NON_ASCII_WORD = re.compile(rb"[\x80-\xff]{3}")


class DecodedText(NamedTuple):
    """A file's text, and the encoding that it was read in."""

    text: str
    # A Python codec name.
    encoding: str
    # True if the encoding is a weak guess, and a wrong guess would garble whole words.
    doubtful: bool = False


def decode(data: bytes) -> DecodedText:
    """Detects the encoding of a whole file and decodes it. It never fails."""
    # Imported here, because only processes that read a file should pay for it.
    import chardet

    era = chardet.EncodingEra
    guess = chardet.detect(
        data,
        # The other eras have UTF-7, HZ and EBCDIC, which plain ASCII can be mistaken for.
        encoding_era=era.MODERN_WEB | era.LEGACY_ISO | era.LEGACY_MAC,
        max_bytes=len(data) or 1,
        prefer_superset=False,
        compat_names=False,
    )
    # ASCII is UTF-8. chardet names no encoding for text with many control characters.
    encoding = (guess["encoding"] or "utf-8").replace("ascii", "utf-8")
    text = decode_as(data, encoding)
    weak = guess["confidence"] < chardet.MINIMUM_THRESHOLD
    lossy = not guess["encoding"] and "\ufffd" in text
    return DecodedText(text, encoding, (weak or lossy) and bool(_NON_ASCII_WORD.search(data)))


def decode_as(data: bytes, encoding: str) -> str:
    """Decodes `data` in a known encoding, with "\\n" line ends and no byte order mark."""
    return re.sub(r"\r\r?\n|\r", "\n", data.decode(encoding, "replace").lstrip("\ufeff"))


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
