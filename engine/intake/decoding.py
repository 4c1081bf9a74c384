"""From bytes to text, however the file was saved."""

import codecs
import re

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_UNMARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_SAMPLE = 4096
_PLAIN = bytes(range(0x20, 0x7F)) + b"\t\n\r"
_ASCII_RUN = rb"[ -~\t\r\n]{8,}"
_SENTENCE = 20
_COMMAND = rb"\$\{?IFS|://|[\n;&|(`][ \t]?[a-z]{2,12}[ \t<][ -~\t]{4,256}(?:[\n;]|\Z)"
_NOT_TEXT = "[\0-\x08\x0e-\x1a\ufffd\ue000-\uf8ff]"


def decode(data: bytes, encoding: str = "") -> str:
    """`data` as text with "\\n" line ends and no byte order mark. It never fails.

    Unicode and East Asian encodings are told by their bytes. Failing those, a byte that is not
    valid UTF-8 is read as cp1252. `encoding` is for a piece of a file: pass what `encoding_of`
    says of its start.
    """
    encoding = encoding or encoding_of(data)
    text = _narrow(data) if encoding == "utf-8" else _wide(data, encoding)
    text = text.lstrip("\ufeff")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text


def encoding_of(data: bytes) -> str:
    """The name of a UTF-16 or UTF-32 codec, or "utf-8" for anything else."""
    sample = data[:_SAMPLE]
    for mark, encoding in _MARKS:
        if sample.startswith(mark):
            # Shells run a plain script that merely starts with such a mark.
            is_plain = not sample[len(mark) :].translate(None, _PLAIN)
            is_false = is_plain and (b" " in sample or re.search(_COMMAND, sample))
            return "utf-8" if is_false else encoding
    if b"\0" not in sample:
        return "utf-8"
    scores = {encoding: _fit(sample, encoding) for encoding in _UNMARKED}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else "utf-8"


def _fit(sample: bytes, encoding: str) -> int:
    """How many ASCII characters this encoding yields, or 0 if the result is not text."""
    text = sample.decode(encoding, "replace")
    if len(re.findall(_NOT_TEXT, text[:-1])) * 200 > len(text):
        return 0
    plain = len(text.encode("ascii", "ignore").replace(b"\0", b""))
    # Plain text with stray NULs also decodes, as ideographs, but with no line ends or spaces.
    spaced = text.count(" ") + text.count("\n") + text.count("\r")
    raw = sample.count(b" ") + sample.count(b"\n") + sample.count(b"\r")
    return plain if plain * 2 > len(text) or spaced * 2 > raw else 0


def _narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data[2:]
    # Few files get here, and the rest should not pay for this import.
    from skillscan_tui.engine.intake import east_asian

    escaped = data.decode("utf-8", "surrogateescape")
    if text := east_asian.decode(escaped):
        return text
    # Byte by byte, so that one stray byte cannot garble the UTF-8 around it.
    strays = {0xDC00 + b: bytes([b]).decode("cp1252", "ignore") or chr(b) for b in range(128, 256)}
    return escaped.translate(strays)


def _wide(data: bytes, encoding: str) -> str:
    """Plain ASCII among wide text would turn into ideographs, so it is added at the end."""
    runs = filter(_is_meant, re.findall(_ASCII_RUN, data))
    return "\n".join([data.decode(encoding, "replace"), *(run.decode() for run in runs)])


def _is_meant(run: bytes) -> bool:
    """Whether it is a sentence or a command, which ideographs are unlikely to spell by chance."""
    is_sentence = len(run) >= _SENTENCE and run.count(b" ") > 1
    return is_sentence or bool(re.search(_COMMAND, run))
