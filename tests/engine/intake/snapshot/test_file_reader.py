import pytest

from skillscan_tui.engine.intake import limits
from support.archives import gaps, holders
from support.intake import MARKER, load_folder
from support.skills import snapshot, write_skill


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\r\n"), ("utf-16", "\n")])
def test_the_tail_of_a_huge_file_keeps_its_line_numbers(encoding, end):
    skill = snapshot(
        {"big.md": (f"{'x' * 99}{end}" * 90_000 + MARKER).encode(encoding), "z": MARKER}
    )
    assert holders(skill, MARKER) == ["big.md", "z"]
    assert skill.by_path["big.md"].text.count("\n") == 90_000
    assert "8 MiB" in gaps(skill)["big.md"]


def test_the_tail_of_a_sparse_file_is_read(tmp_path):
    with (write_skill(tmp_path, "Hi.") / "data.txt").open("wb") as file:
        file.seek(limits.MAX_MIDDLE_BYTES + 1)
        file.write(MARKER.encode())
    assert holders(load_folder(tmp_path), MARKER) == ["data.txt"]
