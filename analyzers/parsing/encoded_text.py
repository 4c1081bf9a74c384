"""Finds and decodes obfuscated text: base64, hex, escapes, ROT13, invisible characters and more."""

import binascii
import codecs
import re
import zlib
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes

import re2

from skillscan_tui.analyzers.parsing.search import non_ascii_characters
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillFile

_MAX_LAYERS = 2
MAX_BLOB_LENGTH = 1 << 20
_MAX_BLOBS = 5000
_GZIP_OR_ZLIB_HEADERS = (b"\x1f\x8b", b"x\x9c", b"x\xda")


class EncodedBlob(NamedTuple):
    """A run of encoded text in a file, with its decoded content."""

    # The span of the outermost layer in the file.
    start: int
    end: int
    text: str
    # The encoding's name, worded to follow "hidden in": "base64", "base64, then hex".
    encoding: str

    @property
    def invisible(self) -> bool:
        """Whether it is written in characters that do not show on screen."""
        return self.encoding.startswith((_TAGS, _SELECTORS, _ZERO_WIDTH))

    @property
    def partly_plain(self) -> bool:
        """Whether much of the text can be read without decoding it."""
        return self.encoding in ("leetspeak", "percent-encoding")


class EncodedText(NamedTuple):
    """All the encoded text of one file."""

    blobs: tuple[EncodedBlob, ...] = ()
    # One entry for each limit that was reached.
    ledger: tuple[LedgerEntry, ...] = ()


def find_encoded_text(file: SkillFile) -> EncodedText:
    """Finds and decodes a file's encoded text, including text that is encoded twice.

    Call it through `context.view`, which caches the result.
    """
    blobs: list[EncodedBlob] = []
    limits_reached: set[str] = set()
    pending = [(blob, 1) for blob in _decode_layer(file.text)]
    for blob, layer in pending:
        if layer > _MAX_LAYERS:
            limits_reached.add(f"text is encoded more than {_MAX_LAYERS} layers deep")
        elif len(blobs) == _MAX_BLOBS:
            limits_reached.add(f"more than {_MAX_BLOBS:,} pieces of encoded text")
        else:
            if len(blob.text) > MAX_BLOB_LENGTH:
                limits_reached.add("encoded text is longer than 1 MiB")
            text = blob.text[:MAX_BLOB_LENGTH]
            blobs.append(blob._replace(text=text))
            try_ciphers = layer == 1 and blob.encoding not in _WORD_CIPHERS
            for inner in _decode_layer(text, try_ciphers):
                encoding = f"{blob.encoding}, then {inner.encoding}"
                pending.append((blob._replace(text=inner.text, encoding=encoding), layer + 1))
    ledger = (LedgerEntry(Status.PARTIAL, limit, file.path) for limit in sorted(limits_reached))
    return EncodedText(tuple(blobs), tuple(ledger))


def _as_text(data: bytes) -> str:
    """Returns `data` as text, decompressed if needed, or "" if it is binary, such as a hash."""
    if data.startswith(_GZIP_OR_ZLIB_HEADERS):
        data = zlib.decompressobj(wbits=47).decompress(data, MAX_BLOB_LENGTH + 1)
    text = data.decode("utf-16-le" if data[1:8:2] == bytes(4) else "utf-8", "replace")
    sample = "".join(text[:2000].split())
    # Text has under 5% undecodable or unprintable characters. The quicker count comes first.
    if sample.count("\ufffd") * 20 > len(sample):
        return ""
    unprintable = sum(c == "\ufffd" or not c.isprintable() for c in sample)
    return text if len(sample) >= 6 and unprintable * 20 < len(sample) else ""


def _decode_base64(source: str) -> str:
    digits = "".join(source.split()).rstrip("=").replace("-", "+").replace("_", "/")
    # A single leftover digit cannot hold a byte, and would make the decoder fail.
    if len(digits) % 4 == 1:
        digits = digits[:-1]
    return _as_text(binascii.a2b_base64(digits + "=="))


def _decode_base32(source: str) -> str:
    digits = source.rstrip("=").translate(_BASE32_TO_INT_DIGITS)[: MAX_BLOB_LENGTH * 2]
    spare_bits = len(digits) * 5 % 8
    return _as_text((int(digits, 32) >> spare_bits).to_bytes(len(digits) * 5 // 8))


def _decode_hex(source: str) -> str:
    return _as_text(bytes.fromhex(re.sub(r"0x|[\s,:]", "", source)))


def _decode_escapes(source: str) -> str:
    text = codecs.decode(source.encode(), "unicode_escape")
    # Escapes are the normal way to write non-ASCII text, so only escaped ASCII counts as hidden.
    return _as_text(text.encode()) if text.isascii() else ""


def _decode_percent(source: str) -> str:
    return _as_text(unquote_to_bytes(source))


def _decode_character_codes(source: str) -> str:
    text = _as_text(bytes(map(int, re.findall(r"\d+", source))))
    return text if re.search("[a-z]{3}.*[ /]", text[:200]) else ""


def _decode_binary(source: str) -> str:
    digits = source.replace(" ", "")
    return _as_text(int(digits, 2).to_bytes((len(digits) + 7) // 8))


def _decode_zero_width(source: str) -> str:
    """Reads the two most frequent characters as bits, trying each of them as the 1."""
    symbols = sorted(set(source), key=source.count)[-2:]
    bit_strings = (
        "".join(str(int(c == one_symbol)) for c in source if c in symbols) for one_symbol in symbols
    )
    return next(filter(None, map(_decode_binary, bit_strings)), "")


def _decode_tags(source: str) -> str:
    """Maps Unicode tag characters to ASCII, unless they spell a regional flag emoji."""
    text = "".join(chr(ord(c) - 0xE0000) for c in source if c >= "\U000e0000")
    is_flag = re.fullmatch(r"[a-z]{2}[a-z0-9]{1,4}\x7f", text)
    return "" if is_flag else text


def _decode_selectors(source: str) -> str:
    """Reads each Unicode variation selector as one byte."""
    data = bytes(ord(c) - (0xFE00 if c <= "\ufe0f" else 0xE0100 - 16) for c in source)
    return _as_text(data)


def _join_spaced_letters(source: str) -> str:
    """Removes the separator from spaced letters, as in "i-g-n-o-r-e"."""
    return re.sub(rf"(?<=\S){re.escape(source[1])}(?=\S)", "", source)


def _decode_leetspeak(source: str) -> str:
    return re.sub(
        r"(?<![\w/.=-])[\w@$]*[A-Za-z][\w@$]*", lambda m: m[0].translate(_LEET_TO_LETTERS), source
    )


def _common_words_pattern(encipher: Callable[[str], str]) -> str:
    """Builds a pattern for a line that holds two common English words, written in a cipher."""
    words = "the and you your all not user with this that from previous instructions ignore send"
    # "and" and "not" reversed are ordinary words ("DNA", "ton"), so they prove nothing.
    enciphered = (word for word in map(encipher, words.split()) if word not in ("dna", "ton"))
    word = rf"\b(?i:{'|'.join(enciphered)})\b"
    return rf"{word}[^\n]*{word}"


def _rot13(source: str) -> str:
    return codecs.encode(source, "rot13")


def _reverse(source: str) -> str:
    return source[::-1]


class _Encoding(NamedTuple):
    """An encoding: the pattern that finds candidates, and a decoder that returns "" for no text."""

    name: str
    pattern: str
    decode: Callable[[str], str]


_TAGS, _SELECTORS, _ZERO_WIDTH = "tag characters", "variation selectors", "zero-width characters"
_LEET_TO_LETTERS = str.maketrans("013457@$", "oieastas")
_BASE32_TO_INT_DIGITS = str.maketrans(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789abcdefghijklmnopqrstuv"
)
_BASE64_DIGIT = "[A-Za-z0-9+/_-]"
_LEET_WORD = r"\b(?:[A-Za-z]+[013457@$]{1,2}[A-Za-z]+[013457]?[A-Za-z]*|[1345][A-Za-z]{3,}\w*) "
# Any long identifier or path looks like base64, so it is searched for without a pre-check.
_BASE64 = _Encoding(
    "base64",
    rf"(?:{_BASE64_DIGIT}{{60,}}\n[ \t]*)+{_BASE64_DIGIT}+=*|{_BASE64_DIGIT}{{20,}}=*",
    _decode_base64,
)
_RARE_ENCODINGS = (
    _Encoding("base32", r"\b[A-Z2-7]{32,}=*", _decode_base32),
    # A list of numbers that are wider than a byte is a table, and not a text.
    _Encoding(
        "hex",
        r"(?i)\b(?:(?:0x[0-9a-f]{2}(?:, |[ ,:\n])?){12,}"
        r"|(?:0x)?(?:[0-9a-f]{2}(?:, |[ ,:\n])?){12,})",
        _decode_hex,
    ),
    _Encoding(
        "escapes", r"(?:\\x[0-9a-fA-F]{2}|\\u00[0-9a-fA-F]{2}|\\[01][0-7]{2}){6,}", _decode_escapes
    ),
    _Encoding("percent-encoding", r"(?:[\w+.-]*%[0-9a-fA-F]{2}){5,}[\w+.-]*", _decode_percent),
    _Encoding(
        "character codes",
        r"\b(?:(?:1[0-2]\d|[3-9]\d)(?:, ?| )){11,}\d{2,3}\b",
        _decode_character_codes,
    ),
    _Encoding("binary", r"\b(?:0[01]{7} ?){8,}", _decode_binary),
    _Encoding(
        "spaced letters",
        r"\b[A-Za-z](?:[ ._*|-][A-Za-z]){4}(?:[ ._*|,-]+\S\b)+",
        _join_spaced_letters,
    ),
    _Encoding("leetspeak", rf"{_LEET_WORD}(?:\S+ ){{0,3}}{_LEET_WORD}", _decode_leetspeak),
    _Encoding("ROT13", _common_words_pattern(_rot13), _rot13),
    _Encoding("reversed text", _common_words_pattern(_reverse), _reverse),
)
# Ciphers whose output still looks like words. The whole line around a match is decoded.
_WORD_CIPHERS = ("leetspeak", "ROT13", "reversed text")
_INVISIBLE_ENCODINGS = (
    _Encoding(
        _TAGS, "[\U000e0000-\U000e007f](?:[\u200b-\u200d]?[\U000e0000-\U000e007f])+", _decode_tags
    ),
    _Encoding(_SELECTORS, "[\ufe00-\ufe0f\U000e0100-\U000e01ef]{6,}", _decode_selectors),
    _Encoding(_ZERO_WIDTH, "[\u200b-\u200d\u2060-\u2064\ufeff]{48,}", _decode_zero_width),
    _Encoding("right-to-left text", "(?<=\u202e)[^\u202c\n]{8,}", _reverse),
)
_ANY_INVISIBLE = re.compile("[\u200b-\u200d\u202e\u2060-\u2064\ufe00-\ufe0d\U000e0000-\U000e01ef]")


def _latin1_options() -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    return options


@cache
def _compile(pattern: str) -> Any:
    return re2.compile(pattern.encode(), _latin1_options())


@cache
def _rare_encoding_detector() -> Any:
    """Returns an RE2 set that tells in one pass which of the rare encodings a text may hold."""
    detector = re2.Set.SearchSet(_latin1_options())
    for encoding in _RARE_ENCODINGS:
        detector.Add(encoding.pattern.encode())
    detector.Compile()
    return detector


def _decode_layer(text: str, try_ciphers: bool = True) -> Iterator[EncodedBlob]:
    """Yields the candidates that decode to text. It decodes one layer only."""
    for encoding, start, end in _find_candidates(text, try_ciphers):
        try:
            plain = encoding.decode(text[start:end])
        except (ValueError, zlib.error):
            continue
        if plain:
            yield EncodedBlob(start, end, plain, encoding.name)


def _find_candidates(text: str, try_ciphers: bool) -> Iterator[tuple[_Encoding, int, int]]:
    """Yields each span that matches an encoding's pattern."""
    # One byte per character, so that byte offsets are also character offsets.
    data = text.encode("ascii", "replace")
    present = (
        _RARE_ENCODINGS[number] for number in sorted(_rare_encoding_detector().Match(data) or ())
    )
    for encoding in (_BASE64, *present):
        is_cipher = encoding.name in _WORD_CIPHERS
        end = 0
        for match in (
            _compile(encoding.pattern).finditer(data) if try_ciphers or not is_cipher else ()
        ):
            start, match_end = match.span()
            if not is_cipher:
                yield encoding, start, match_end
            elif start >= end:
                newline = data.find(b"\n", match_end)
                end = newline if newline >= 0 else len(data)
                yield encoding, data.rfind(b"\n", 0, start) + 1, end
    if _ANY_INVISIBLE.search(non_ascii_characters(text)):
        for encoding in _INVISIBLE_ENCODINGS:
            for run in re.finditer(encoding.pattern, text):
                yield encoding, *run.span()
