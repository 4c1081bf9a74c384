"""Archive formats, known by their bytes."""

import re

from skillscan_tui.engine.model.skill import SkillRef, UnitKind

COMPRESSED = frozenset({"gzip", "bzip2", "xz"})
SUPPORTED = COMPRESSED | {"zip", "tar"}
PACKAGE_SUFFIX = r"(?i)(?:\.(?:zip|skill|tar|tgz|tbz2|txz|gz|bz2|xz)){1,2}$"

_SKILL_PACKAGE = r"(?i)\.(?:skill|zip|tar(?:\.\w{2,4})?|tgz|tbz2|txz|7z|rar)$"
_DOCUMENT_SUFFIX = r"(?i)\.(?:md|(?:doc|xls|ppt)[xm]?|od[tsp]|epub)$"
_MAGIC = {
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
_STARTS = tuple(_MAGIC)
_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP_END = b"PK\5\6"
_ZIP_END_REACH = 22 + 0xFFFF


def archive_format(data: bytes) -> str:
    """Its name, or "" if `data` does not start as an archive."""
    if data[257:265] in (b"ustar\x0000", b"ustar  \0"):
        return "tar"
    if data.startswith(_STARTS):
        return next(name for magic, name in _MAGIC.items() if data.startswith(magic))
    if data.startswith(b"BZh") and re.match(rb"BZh\d1AY&SY", data):
        return "bzip2"
    if data.startswith(_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        return "encrypted Office"
    return ""


def ends_as_zip(data: bytes) -> bool:
    """A zip is read from its end, so it also works behind an image or a script."""
    end = data.rfind(_ZIP_END, -_ZIP_END_REACH)
    return end >= 0 and data.startswith(b"\0\0\0\0", end + 4) and b"PK\1\2" in data


def is_package(name: str, start: bytes) -> bool:
    """Whether a target is an archive to look for skills in, and not a file to scan as it is."""
    if archive_format(start):
        return not re.search(_DOCUMENT_SUFFIX, name)
    return bool(re.search(PACKAGE_SUFFIX, name))


def is_package_name(name: str) -> bool:
    return bool(re.search(_SKILL_PACKAGE, name))


def is_packaged(ref: SkillRef) -> bool:
    """Whether a unit is an archive that was found among skills."""
    return ref.kind is UnitKind.FILE and is_package_name(ref.path.name)
