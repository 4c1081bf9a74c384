"""Recognises archives by their magic numbers and file names."""

import re

from skillscan_tui.engine.model.skill import SkillRef, UnitKind

COMPRESSION_FORMATS = frozenset({"gzip", "bzip2", "xz"})
SUPPORTED_FORMATS = COMPRESSION_FORMATS | {"zip", "tar"}
# The names of the targets that are unpacked, even if their bytes match no format.
ARCHIVE_SUFFIX = r"(?i)(?:\.(?:zip|skill|tar|tgz|tbz2|txz|gz|bz2|xz)){1,2}$"

# The names of the archives that discovery treats as possible packaged skills.
_SKILL_PACKAGE_SUFFIX = r"(?i)\.(?:skill|zip|tar(?:\.\w{2,4})?|tgz|tbz2|txz|7z|rar)$"
# A target with such a name is scanned as one file, even if its bytes are an archive.
_DOCUMENT_SUFFIX = r"(?i)\.(?:md|(?:doc|xls|ppt)[xm]?|od[tsp]|epub)$"
_FORMAT_BY_MAGIC = {
    b"PK\3\4": "zip",
    b"PK\5\6": "zip",
    b"\x1f\x8b\x08": "gzip",
    b"\xfd7zXZ\0": "xz",
    b"7z\xbc\xaf\x27\x1c": "7z",
    b"Rar!\x1a\7": "RAR",
    b"\x28\xb5\x2f\xfd": "Zstandard",
    b"\4\x22\x4d\x18": "LZ4",
    b"LZIP\1": "lzip",
    b"\x5d\0\0\x80\0": "LZMA",
    b"\x1f\x9d\x90": "compress",
    b"MSCF\0\0\0\0": "cabinet",
    b"xar!\0": "xar",
    b"\xed\xab\xee\xdb": "RPM",
    b"!<arch>\ndebian": "Debian",
    b"Salted__": "encrypted OpenSSL",
}
_MAGIC_NUMBERS = tuple(_FORMAT_BY_MAGIC)
_OFFICE_MAGIC = b"\xd0\xcf\x11\xe0"
_ZIP_END_MAGIC = b"PK\5\6"
# The 22-byte end record may be followed by a comment of up to 65,535 bytes.
_MAX_ZIP_END_BYTES = 22 + 0xFFFF


def archive_format(data: bytes) -> str:
    """Returns the name of the archive format that `data` starts with, or ""."""
    if data[257:265] in (b"ustar\x0000", b"ustar  \0"):
        return "tar"
    if data.startswith(_MAGIC_NUMBERS):
        return next(name for magic, name in _FORMAT_BY_MAGIC.items() if data.startswith(magic))
    if data.startswith(b"BZh") and re.match(rb"BZh\d1AY&SY", data):
        return "bzip2"
    if data.startswith(_OFFICE_MAGIC) and "EncryptedPackage".encode("utf-16-le") in data:
        return "encrypted Office"
    return ""


def ends_with_zip(data: bytes) -> bool:
    """Whether `data` ends with a zip. A zip still works when appended to an image or a script."""
    end = data.rfind(_ZIP_END_MAGIC, -_MAX_ZIP_END_BYTES)
    return end >= 0 and data.startswith(b"\0\0\0\0", end + 4) and b"PK\1\2" in data


def is_archive_target(name: str, head: bytes) -> bool:
    """Whether a target is an archive to search for skills, not a single file to scan."""
    if archive_format(head):
        return not re.search(_DOCUMENT_SUFFIX, name)
    return bool(re.search(ARCHIVE_SUFFIX, name))


def is_skill_package_name(name: str) -> bool:
    return bool(re.search(_SKILL_PACKAGE_SUFFIX, name))


def is_packaged_skill(ref: SkillRef) -> bool:
    """Whether a unit is an archive that discovery found beside other skills."""
    return ref.kind is UnitKind.FILE and is_skill_package_name(ref.path.name)
