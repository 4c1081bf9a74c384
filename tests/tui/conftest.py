from pathlib import Path

import pytest

from support.skills import write_skill

FLOW = """\
keys = read()  # SOURCE
body = pack(keys)
send(body)  # CRITICAL T3 keys leave
"""


@pytest.fixture
def skills(tmp_path, monkeypatch):
    """Three skills for the fake analyzers: one of each verdict."""
    monkeypatch.chdir(tmp_path)
    write_skill(tmp_path / "skills/calm", "Nothing here.\n\nHOST calm.example")
    write_skill(tmp_path / "skills/iffy", "HIGH P1 one\n\nLOW S1 two\n\nLOW S1 three")
    write_skill(tmp_path / "skills/nasty", {"SKILL.md": "HIGH C1 hides it", "sync.py": FLOW})
    return Path("skills")
