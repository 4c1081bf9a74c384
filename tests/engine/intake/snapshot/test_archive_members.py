from skillscan_tui.engine.intake import limits
from support.archives import gaps, holders, zipped
from support.intake import JUNK, MARKER
from support.skills import snapshot


def test_archives_that_cannot_be_read_are_gaps():
    locked = bytearray(zipped({"x": MARKER}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    nested = zipped({"x": MARKER})
    for _ in range(5):
        nested = zipped({"n.zip": nested})
    files = {"l.zip": bytes(locked), "n.zip": nested, "s.7z": b"7z\xbc\xaf\x27\x1c" + JUNK}
    files |= {"bomb.zip": zipped({"big": b"\n" * 33 * limits.MIB, "small": MARKER})}
    skill = snapshot(files)
    assert set(gaps(skill)) == {"l.zip!/x", "!/".join(["n.zip"] * 4), "s.7z", "bomb.zip!/big"}
    assert holders(skill, MARKER) == ["bomb.zip!/small"]
