"""Finds encoded text and decodes it. Get it with `context.view(decoded, file)`."""

import binascii
import codecs
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes

import re2

from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillFile

MAX_LAYERS = 2
MAX_BLOB = 1 << 20
MAX_BLOBS = 5000


class EncodedBlob(NamedTuple):
    # The span of the outermost layer in the file.
    start: int
    end: int
    text: str
    # As in "hidden in base64".
    encoding: str

    @property
    def invisible(self) -> bool:
        return self.encoding.startswith((_TAGS, _SELECTORS, _ZERO_WIDTH))

    @property
    def partly_plain(self) -> bool:
        """Whether much of it could be read without decoding."""
        return self.encoding in ("leetspeak", "percent-encoding")


class Decoded(NamedTuple):
    blobs: tuple[EncodedBlob, ...] = ()
    # The limits that were reached.
    ledger: tuple[LedgerEntry, ...] = ()


def decoded(file: SkillFile) -> Decoded:
    blobs: list[EncodedBlob] = []
    limits: set[str] = set()
    pending = [(blob, 1) for blob in _blobs(file.text)]
    for blob, layer in pending:
        if layer > MAX_LAYERS:
            limits.add(f"text is encoded more than {MAX_LAYERS} layers deep")
        elif len(blobs) == MAX_BLOBS:
            limits.add(f"more than {MAX_BLOBS:,} pieces of encoded text")
        else:
            if len(blob.text) > MAX_BLOB:
                limits.add("encoded text is longer than 1 MiB")
            text = blob.text[:MAX_BLOB]
            blobs.append(blob._replace(text=text))
            for inner in _blobs(text, respelled=layer == 1 and blob.encoding not in _RESPELLINGS):
                encoding = f"{blob.encoding}, then {inner.encoding}"
                pending.append((blob._replace(text=inner.text, encoding=encoding), layer + 1))
    ledger = (LedgerEntry(Status.PARTIAL, limit, file.path) for limit in sorted(limits))
    return Decoded(tuple(blobs), tuple(ledger))


def _readable(data: bytes) -> str:
    """The text that `data` holds, if it is text: keys, hashes and images are not."""
    if data.startswith((b"\x1f\x8b", b"x\x9c", b"x\xda")):
        data = zlib.decompressobj(wbits=47).decompress(data, MAX_BLOB + 1)
    text = data.decode("utf-16-le" if data[1:8:2] == bytes(4) else "utf-8", "replace")
    sample = "".join(text[:2000].split())
    if sample.count("\ufffd") * 20 > len(sample):
        return ""
    odd = sum(c == "\ufffd" or not c.isprintable() for c in sample)
    return text if len(sample) >= 6 and odd * 20 < len(sample) else ""


def _base64(source: str) -> str:
    digits = "".join(source.split()).rstrip("=").replace("-", "+").replace("_", "/")
    return _readable(binascii.a2b_base64(digits[: len(digits) - (len(digits) % 4 == 1)] + "=="))


def _base32(source: str) -> str:
    digits = source.rstrip("=").translate(_BASE32)[: MAX_BLOB * 2]
    spare = len(digits) * 5 % 8
    return _readable((int(digits, 32) >> spare).to_bytes(len(digits) * 5 // 8))


def _hex(source: str) -> str:
    return _readable(bytes.fromhex(re.sub(r"0x|[\s,:]", "", source)))


def _escapes(source: str) -> str:
    text = codecs.decode(source.encode(), "unicode_escape")
    # Escaping is the usual way to write other letters; only plain ones are hidden by it.
    return _readable(text.encode()) if text.isascii() else ""


def _percent(source: str) -> str:
    return _readable(unquote_to_bytes(source))


def _numbers(source: str) -> str:
    text = _readable(bytes(map(int, re.findall(r"\d+", source))))
    return text if re.search("[a-z]{3}.*[ /]", text[:200]) else ""


def _bits(source: str) -> str:
    digits = source.replace(" ", "")
    return _readable(int(digits, 2).to_bytes((len(digits) + 7) // 8))


def _zero_width(source: str) -> str:
    marks = sorted(set(source), key=source.count)[-2:]
    readings = ("".join(str(int(c == one)) for c in source if c in marks) for one in marks)
    return next(filter(None, map(_bits, readings)), "")


def _tags(source: str) -> str:
    text = "".join(chr(ord(c) - 0xE0000) for c in source if c >= "\U000e0000")
    is_flag = re.fullmatch(r"[a-z]{2}[a-z0-9]{1,4}\x7f", text)
    return "" if is_flag else text


def _selectors(source: str) -> str:
    data = bytes(ord(c) - (0xFE00 if c <= "\ufe0f" else 0xE0100 - 16) for c in source)
    return _readable(data)


def _unspaced(source: str) -> str:
    return re.sub(rf"(?<=\S){re.escape(source[1])}(?=\S)", "", source)


def _unleet(source: str) -> str:
    return re.sub(r"(?<![\w/.=-])[\w@$]*[A-Za-z][\w@$]*", lambda m: m[0].translate(_LEET), source)


def _common(spell: Callable[[str], str]) -> str:
    """Two of the commonest words on one line, as a cipher spells them."""
    words = "the and you your all not user with this that from previous instructions ignore send"
    # "DNA" and "ton" are ordinary words that happen to be common ones backwards.
    spelled = (word for word in map(spell, words.split()) if word not in ("dna", "ton"))
    word = rf"\b(?i:{'|'.join(spelled)})\b"
    return rf"{word}[^\n]*{word}"


def _rot13(source: str) -> str:
    return codecs.encode(source, "rot13")


def _reversed(source: str) -> str:
    return source[::-1]


class _Encoding(NamedTuple):
    name: str
    pattern: str
    decode: Callable[[str], str]


_TAGS, _SELECTORS, _ZERO_WIDTH = "tag characters", "variation selectors", "zero-width characters"
_LEET = str.maketrans("013457@$", "oieastas")
_BASE32 = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789abcdefghijklmnopqrstuv")
_B64 = "[A-Za-z0-9+/_-]"
_LEET_WORD = r"\b(?:[A-Za-z]+[013457@$]{1,2}[A-Za-z]+[013457]?[A-Za-z]*|[1345][A-Za-z]{3,}\w*) "
# Any long name or path could be this, so nearly every file has to be searched for it.
_BASE64 = _Encoding("base64", rf"(?:{_B64}{{60,}}\n[ \t]*)+{_B64}+=*|{_B64}{{20,}}=*", _base64)
_RARE = (
    _Encoding("base32", r"\b[A-Z2-7]{32,}=*", _base32),
    _Encoding("hex", r"(?i)\b(?:(?:0x)?[0-9a-f]{2}(?:, |[ ,:\n])?){12,}", _hex),
    _Encoding("escapes", r"(?:\\x[0-9a-fA-F]{2}|\\u00[0-9a-fA-F]{2}|\\[01][0-7]{2}){6,}", _escapes),
    _Encoding("percent-encoding", r"(?:[\w+.-]*%[0-9a-fA-F]{2}){5,}[\w+.-]*", _percent),
    _Encoding("character codes", r"\b(?:(?:1[0-2]\d|[3-9]\d)(?:, ?| )){11,}\d{2,3}\b", _numbers),
    _Encoding("binary", r"\b(?:0[01]{7} ?){8,}", _bits),
    _Encoding("spaced letters", r"\b[A-Za-z](?:[ ._*|-][A-Za-z]){4}(?:[ ._*|,-]+\S\b)+", _unspaced),
    _Encoding("leetspeak", rf"{_LEET_WORD}(?:\S+ ){{0,3}}{_LEET_WORD}", _unleet),
    _Encoding("ROT13", _common(_rot13), _rot13),
    _Encoding("reversed text", _common(_reversed), _reversed),
)
# These leave the text looking like words, and are read a whole line at a time.
_RESPELLINGS = ("leetspeak", "ROT13", "reversed text")
_INVISIBLE = (
    _Encoding(_TAGS, "[\U000e0000-\U000e007f](?:[\u200b-\u200d]?[\U000e0000-\U000e007f])+", _tags),
    _Encoding(_SELECTORS, "[\ufe00-\ufe0f\U000e0100-\U000e01ef]{6,}", _selectors),
    _Encoding(_ZERO_WIDTH, "[\u200b-\u200d\u2060-\u2064\ufeff]{48,}", _zero_width),
    _Encoding("right-to-left text", "(?<=\u202e)[^\u202c\n]{8,}", _reversed),
)


def _options() -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    return options


@cache
def _finder(pattern: str) -> Any:
    return re2.compile(pattern.encode(), _options())


@cache
def _detector() -> Any:
    """Tells in one pass which of the rare encodings a text holds."""
    detector = re2.Set.SearchSet(_options())
    for encoding in _RARE:
        detector.Add(encoding.pattern.encode())
    detector.Compile()
    return detector


def _blobs(text: str, respelled: bool = True) -> Iterator[EncodedBlob]:
    for encoding, start, end in _candidates(text, respelled):
        with suppress(ValueError, zlib.error):
            if plain := encoding.decode(text[start:end]):
                yield EncodedBlob(start, end, plain, encoding.name)


def _candidates(text: str, respelled: bool) -> Iterator[tuple[_Encoding, int, int]]:
    # One byte a character, so that offsets carry over.
    data = text.encode("ascii", "replace")
    present = (_RARE[number] for number in sorted(_detector().Match(data) or ()))
    for encoding in (_BASE64, *present):
        by_line = encoding.name in _RESPELLINGS
        at = 0
        while (respelled or not by_line) and (found := _finder(encoding.pattern).search(data, at)):
            start, at = found.span()
            if by_line:
                start, at = data.rfind(b"\n", 0, start) + 1, data.find(b"\n", at) % (len(data) + 1)
            yield encoding, start, at
    if not text.isascii() and _ANY_INVISIBLE.search(text):
        for encoding in _INVISIBLE:
            for run in re.finditer(encoding.pattern, text):
                yield encoding, *run.span()


_ANY_INVISIBLE = re.compile("[\u200b-\u200d\u202e\u2060-\u2064\ufe00-\ufe0d\U000e0000-\U000e01ef]")
