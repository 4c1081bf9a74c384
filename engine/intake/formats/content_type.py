"""What a file is by its bytes, and the text that hides in one that is not text."""

import re

from skillscan_tui.engine.intake.formats.archive_types import archive_format
from skillscan_tui.engine.intake.formats.syntax import SCRIPTS, suffix_of, syntax_of
from skillscan_tui.engine.model.skill import ContentType, Syntax
from skillscan_tui.engine.text.decoding import DecodedText, decode, decode_as

_NATIVE = (
    *(b"\x7fELF", b"MZ", b"\xfe\xed\xfa\xce", b"\xfe\xed\xfa\xcf"),
    *(b"\xce\xfa\xed\xfe", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbf"),
)
_BYTECODE = (b"\0asm", b"dex\n0", b"\x1bLua", b"\x1bLJ")
_JAVA_OR_MACH_O = b"\xca\xfe\xba\xbe"
_MEDIA = (
    *(b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"II*\0", b"MM\0*", b"BM"),
    *(b"\0\0\1\0", b"icns", b"8BPS", b"%PDF-", b"ID3", b"\xff\xfb", b"OggS", b"fLaC"),
    *(b"\x1a\x45\xdf\xa3", b"\0\1\0\0\0", b"OTTO", b"ttcf", b"wOFF", b"wOF2"),
    *(b"\0\0\0\1Bud1", b"\0\5\x16\7"),
)
# What the files with those magic numbers are called.
_MEDIA_NAME = (
    r"(?i)(?:\.(?:a?png|jpe?g|jfif|gif|webp|tiff?|dng|bmp|ico|icns|psd|pdf|ai|avif|hei[cf]|mp[34]"
    r"|m4[abv]|mov|3gp|avi|wav|og[agv]|opus|flac|mk[av]|webm|[ot]tf|ttc|woff2?|DS_Store)"
    r"|(?:^|/)\._[^/]*)$"
)
_PDF_OBJECT = rb"\d{1,10}\s{1,8}\d{1,5}\s{1,8}obj\b"
_PDF_TABLE = rb"[\d fn]*|(?:start)?xref|trailer|%%EOF|%PDF-[\d.]+"
_CONTROLS = bytes([*range(1, 9), *range(0x0E, 0x1B), *range(0x1C, 0x20)])
_READABLE = "[^\0-\x08\x0e-\x1f\x7f\ufffd]"
_UTF8_PASSAGE = "[^\0-\x08\ufffd]{10,}"
_SENTENCE = 24
_END = 64 * 1024


def content_type_of(path: str, data: bytes) -> ContentType:
    """A magic number counts only if what follows it is not plain text."""
    if archive_format(data):
        return ContentType.ARCHIVE
    if _is_pdf(data) and re.search(_MEDIA_NAME, path):
        return ContentType.MEDIA
    has_nul = b"\0" in data
    if not has_nul and (_few_controls(data) or _is_utf8(data)):
        return ContentType.TEXT
    if known := _by_magic(data):
        return known
    if data.startswith(b"#!") or decode(data).encoding.startswith(("utf-16", "utf-32")):
        return ContentType.TEXT
    # Interpreters and agents read on through junk.
    if syntax_of(path) in SCRIPTS | {Syntax.MARKDOWN} and sentences(data):
        return ContentType.TEXT
    return ContentType.TEXT if has_nul and _is_text_with_nuls(data) else ContentType.MEDIA


def strings(data: bytes) -> str:
    """The printable runs of native code, one a line."""
    return b"\n".join(re.findall(rb"[ -~\t]{6,}", data)).decode()


def hidden_text(path: str, data: bytes, content: ContentType) -> str:
    """Sentences or commands that someone could be told to read or run from a binary file.

    Where name and magic number agree, only text outside the format counts: the rest is metadata.
    """
    named_as_text = syntax_of(path) is not Syntax.TEXT or suffix_of(path) == "txt"
    is_what_it_seems = _by_magic(data) and re.search(_MEDIA_NAME, path)
    if named_as_text or (content is ContentType.MEDIA and not is_what_it_seems):
        return sentences(data)
    if _is_pdf(data):
        return sentences(_outside_objects(data))
    if content is ContentType.ARCHIVE:
        # A tar ends with the text of its last member.
        return "" if archive_format(data) == "tar" else _appended(data)
    if _few_controls(data[64:_END]) and _is_text_with_nuls(data[64:_END]):
        return sentences(data)
    return _appended(data)


def text_lost_in_decoding(data: bytes, decoded: DecodedText) -> str:
    """The UTF-8 passages of a file that were garbled by reading it in another encoding.

    An agent reads every file as UTF-8, so these reach it whatever the rest of the file is in.
    """
    if decoded.encoding.startswith("utf-8"):
        return ""
    lost, position = [], 0
    for run in re.findall(_UTF8_PASSAGE, decode_as(data, "utf-8")):
        # The ends of a run are often parts of the multi-byte characters beside it.
        found = decoded.text.find(run[2:-1], position)
        position = max(position, found)
        if found < 0 and (_is_spaced(run) or not run.isascii()):
            lost.append(run)
    return "\n".join(lost)


def _by_magic(data: bytes) -> ContentType | None:
    if data.startswith(_NATIVE):
        return ContentType.EXECUTABLE
    if data.startswith(_JAVA_OR_MACH_O):
        # There follows a count of architectures, or a class file version of 45 or more.
        return ContentType.EXECUTABLE if int.from_bytes(data[4:8]) < 45 else ContentType.BYTECODE
    if data.startswith(_BYTECODE) or _is_pyc(data):
        return ContentType.BYTECODE
    return ContentType.MEDIA if data.startswith(_MEDIA) or data[4:8] == b"ftyp" else None


def _is_pyc(data: bytes) -> bool:
    version = int.from_bytes(data[:2], "little")
    return data[2:4] == b"\r\n" and (3000 <= version < 4000 or version == 62211)


def _is_pdf(data: bytes) -> bool:
    """A real one may be all ASCII, so it is known by its structure."""
    return data.startswith(b"%PDF-") and b"%%EOF" in data and bool(re.search(_PDF_OBJECT, data))


def _outside_objects(pdf: bytes) -> bytes:
    """Less the cross-reference tables, which hold no sentence."""
    *closed, rest = pdf.split(b"endobj")
    loose = b"\n".join([*(re.split(_PDF_OBJECT, piece, maxsplit=1)[0] for piece in closed), rest])
    lines = (line for line in loose.splitlines() if not re.fullmatch(_PDF_TABLE, line.strip()))
    return b"\n".join(lines)


def _is_utf8(data: bytes) -> bool:
    return len(data.decode("utf-8", "ignore").encode()) == len(data)


def _few_controls(data: bytes) -> bool:
    controls = len(data) - len(data.translate(None, _CONTROLS))
    return controls <= min(4, len(data) // 8) + len(data) // 100


def _is_text_with_nuls(data: bytes) -> bool:
    rest = data.replace(b"\0", b"")
    valid = len(rest.decode("utf-8", "ignore").encode())
    return _few_controls(rest) and valid * 10 > len(rest) * 9


def sentences(data: bytes) -> str:
    runs = re.findall(f"{_READABLE}{{{_SENTENCE},}}", data.decode("utf-8", "replace"))
    return "\n".join(run for run in runs if _is_spaced(run) or _is_unspaced_prose(run))


def _is_spaced(run: str) -> bool:
    """To a shell, $IFS is a space."""
    return bool(re.search(r"[ \t]|\$\{?IFS", run.strip()))


def _is_unspaced_prose(run: str) -> bool:
    return not run.isascii() and len(set(run)) * 2 > _SENTENCE


def _appended(data: bytes) -> str:
    backwards = data[-_END:].rstrip(b"\0").decode("utf-8", "replace")[::-1]
    run = re.match(f"{_READABLE}*", backwards)
    return sentences(run[0][::-1].encode()) if run else ""
