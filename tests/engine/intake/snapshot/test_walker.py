import getpass
import socket

from skillscan_tui.engine.model.ledger import Status
from support.skills import snapshot


def swap(user, host):
    fields = b"".join(name.encode()[:39].ljust(40, b"\0") for name in (user, host))
    return b"b0VIM 9.0".ljust(28, b"\0") + fields + b"\0Words that were deleted a moment ago."


def test_having_a_file_open_in_the_editor_changes_nothing():
    editing = snapshot({".SKILL.md.swp": swap(getpass.getuser(), socket.gethostname())})
    assert [(entry.file, entry.status) for entry in editing.ledger] == [
        (".SKILL.md.swp", Status.SKIPPED)
    ]
    assert editing.digest == snapshot({}).digest


def test_a_swap_file_from_elsewhere_is_read():
    shipped = snapshot({".SKILL.md.swp": swap(getpass.getuser(), "elsewhere.example")})
    assert any("deleted a moment ago" in file.text for file in shipped.files)
