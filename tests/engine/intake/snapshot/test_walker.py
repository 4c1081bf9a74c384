import getpass
import os
import socket

from skillscan_tui.engine.model.ledger import Status
from support.archives import gaps, holders
from support.intake import MARKER, load_folder, unix_only
from support.skills import snapshot, write_skill


def swap_file(user, host):
    fields = b"".join(name.encode()[:39].ljust(40, b"\0") for name in (user, host))
    return b"b0VIM 9.0".ljust(28, b"\0") + fields + b"\0Words that were deleted a moment ago."


def test_having_a_file_open_in_the_editor_changes_nothing():
    editing = snapshot({".SKILL.md.swp": swap_file(getpass.getuser(), socket.gethostname())})
    assert [(entry.file, entry.status) for entry in editing.ledger] == [
        (".SKILL.md.swp", Status.SKIPPED)
    ]
    assert editing.digest == snapshot({}).digest


def test_a_swap_file_from_elsewhere_is_read():
    shipped = snapshot({".SKILL.md.swp": swap_file(getpass.getuser(), "elsewhere.example")})
    assert any("deleted a moment ago" in file.text for file in shipped.files)


@unix_only
def test_only_links_into_scanned_units_are_followed_and_special_files_are_not_opened(tmp_path):
    folder, peer = write_skill(tmp_path / "a", "Hi."), write_skill(tmp_path / "b", MARKER)
    (tmp_path / "private").write_text(MARKER)
    links = {"out": "../private", "peer": "../b/SKILL.md", "loop": "loop", "up": ".", "no": "x"}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe")
    skill = load_folder(folder, [peer])
    assert holders(skill, MARKER) == ["peer"]
    assert list(gaps(skill)) == ["out"]
    assert [entry.file for entry in skill.ledger] == ["loop", "no", "out", "pipe", "up"]
