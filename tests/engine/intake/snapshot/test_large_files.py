import io
import zipfile

import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.snapshot import loader
from skillscan_tui.engine.model.view_cache import ViewCache
from support.archives import gaps, holders
from support.intake import MARKER, load_folder
from support.skills import write_skill

HALF = limits.MAX_FILE_BYTES // 2 + 1000
TABLE = b"1,2,3,4\n" * (HALF // 8)
NOISE = bytes(range(256)).replace(b" ", b"\0") * (HALF // 256)
VIDEO = b"\0\0\0\x18ftypmp42"
MIDDLE = f"\n{MARKER}\n".encode()


def skill_with(folder, name, data, body="Hi."):
    (write_skill(folder, body) / name).write_bytes(data)
    return load_folder(folder)


def test_a_large_table_is_read_whole_and_keeps_its_digest(tmp_path, monkeypatch):
    skill = skill_with(tmp_path, "a.csv", TABLE + MIDDLE + TABLE)
    assert (gaps(skill), holders(skill, MARKER)) == ({}, ["a.csv"])
    views = ViewCache()
    for _ in range(2):
        assert loader.load_skill(skill.ref, Settings(), views=views) == skill
    monkeypatch.setattr(loader, "choose_large_files", lambda skill: set())
    truncated = load_folder(tmp_path)
    assert (truncated.digest, list(gaps(truncated))) == (skill.digest, ["a.csv"])


def test_the_middle_of_a_large_video_that_is_run_is_read(tmp_path):
    data = VIDEO + NOISE + MIDDLE + NOISE
    skill = skill_with(tmp_path, "a.mp4", data, "Run `bash a.mp4`.")
    assert (gaps(skill), holders(skill, MARKER)) == ({}, ["a.mp4!/run"])


def test_a_zip_at_the_end_of_a_large_video_is_opened(tmp_path):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("notes.md", MARKER)
    skill = skill_with(tmp_path, "a.mp4", VIDEO + NOISE * 5 + buffer.getvalue())
    assert (gaps(skill), holders(skill, MARKER)) == ({}, ["a.mp4!/notes.md"])


@pytest.mark.parametrize(
    ("name", "start", "part", "count"),
    [
        ("a.csv", b"", TABLE, 4),
        ("a.csv", b"#!/bin/sh\n", TABLE, 2),
        ("a.csv", b"", b"1,ftp://a.example\n" * (HALF // 18), 2),
        ("a.csv", b"", b"1,2\n" * (HALF // 4), 2),
        ("a.md", b"", TABLE, 2),
        ("a.mp4", VIDEO, b"Sort all of the notes by their date.\n" * (HALF // 36), 4),
    ],
    ids=["no room", "a script", "many URLs", "many lines", "a page", "text as media"],
)
def test_any_other_large_file_is_a_gap(tmp_path, name, start, part, count):
    assert "8 MiB" in gaps(skill_with(tmp_path, name, start + part * count))[name]


def test_a_file_that_changes_between_the_readings_stays_a_gap(tmp_path, monkeypatch):
    def choose_and_edit(skill):
        (tmp_path / "a.csv").write_bytes(TABLE + TABLE.replace(b"4", b"5"))
        return {"a.csv"}

    monkeypatch.setattr(loader, "choose_large_files", choose_and_edit)
    assert list(gaps(skill_with(tmp_path, "a.csv", TABLE * 2))) == ["a.csv"]
