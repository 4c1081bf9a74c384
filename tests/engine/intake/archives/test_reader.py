import bz2
import gzip
import io
import lzma
import random
import zipfile

import pytest

from support.archives import gaps, holders, tarred, zipped
from support.intake import JUNK, MARKER, PNG
from support.skills import snapshot

HIDDEN_ZIP, VISIBLE_ZIP = zipped({"x": MARKER}), zipped({"y": "Hi."})


@pytest.mark.parametrize(
    "data",
    [
        HIDDEN_ZIP + VISIBLE_ZIP,
        PNG + HIDDEN_ZIP + VISIBLE_ZIP,
        VISIBLE_ZIP + gzip.compress(MARKER.encode()),
        *(tarred({"y": "Hi."}, kind) + HIDDEN_ZIP for kind in ("", "gz", "bz2", "xz")),
    ],
    ids=range(7),
)
def test_bytes_that_an_archive_does_not_account_for_are_a_gap(data):
    assert gaps(snapshot({"a.bin": data}))


def test_ordinary_archives_have_no_gaps():
    class UnseekableStream(io.BytesIO):
        def seek(self, *_):
            raise OSError

    with zipfile.ZipFile(streamed := UnseekableStream(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = b"Notes"
        archive.mkdir("d")
        archive.writestr("empty", "")
        with archive.open("d/x", "w", force_zip64=True) as member:
            member.write(JUNK)
    files = {"a.zip": streamed.getvalue(), "b.zip": VISIBLE_ZIP + bytes(99), "c.zip": zipped({})}
    files |= {"d.bz2": bz2.compress(b"one ") + bz2.compress(MARKER.encode())}
    files |= {"e.xz": lzma.compress(JUNK * 999) + bytes(8)}
    skill = snapshot(files)
    assert (gaps(skill), holders(skill, MARKER)) == ({}, ["d.bz2!/d"])


def test_a_damaged_archive_never_fails_the_load():
    rng = random.Random(2)
    members = {"a.md": MARKER, "b/c.py": "x = 1\n" * 20}
    for intact in zipped(members), *(tarred(members, k)[:2600] for k in ("", "gz", "bz2", "xz")):
        files = {}
        for number in range(100):
            data = bytearray(intact)
            for _ in range(3):
                data[rng.randrange(len(data))] = rng.randrange(256)
            files[f"{number}.bin"] = bytes(data[: rng.choice([None, None, 150])])
        skill = snapshot(files)
        assert files.keys() <= skill.by_path.keys()
        assert gaps(skill)
