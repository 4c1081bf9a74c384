from skillscan_tui.engine.model.skill import Syntax
from support.intake import JUNK, PNG
from support.skills import snapshot


def test_binary_files_are_classified_by_their_bytes():
    skill = snapshot(
        {
            "a.png": PNG,
            ".DS_Store": b"\0\0\0\1Bud1" + bytes(999),
            "tool.txt": b"\x7fELF\2\1\1\0" + JUNK + b"\0libc.so.6\0",
            "a.pyc": b"\xa7\r\r\n" + bytes(12) + JUNK,
            "run": "#!/usr/bin/env python3\n",
        }
    )
    kinds = [file.content.value for file in skill.files]
    assert kinds == ["text", "media", "media", "bytecode", "text", "executable"]
    assert skill.by_path["a.png"].data == PNG
    assert skill.by_path["run"].syntax is Syntax.PYTHON
    assert "libc.so.6" in skill.by_path["tool.txt"].text
    assert {entry.reason for entry in skill.ledger} == {"not read as text"}
