from pathlib import PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.engine.guard.folder_names import folder_name


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("pdf-sync", "pdf-sync"),
        ("PDF Tools v1.2", "pdf-tools-v1.2"),
        ("会议记录", "会议记录"),
        ("../../.ssh", "ssh"),
        ("C:\\Windows", "c-windows"),
        ("..", "unnamed"),
        ("--help", "help"),
        ("nul.txt", "skill-nul.txt"),
        ("synced", "skill-synced"),
    ],
)
def test_a_name_becomes_a_plain_folder_name(name, folder):
    assert folder_name(name) == folder


@given(st.text(st.characters() | st.sampled_from("./\\:\0\ud800"), max_size=300))
def test_no_name_leads_anywhere_else(name):
    folder = folder_name(name)
    assert PurePosixPath(folder).parts == PureWindowsPath(folder).parts == (folder,)
    assert folder.isprintable()
    assert not folder.startswith(".")
    assert len(folder.encode()) < 120
