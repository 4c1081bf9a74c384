import os
import pickle
import zipfile
from dataclasses import replace

import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.scanner import scan
from skillscan_tui.engine.storage.checksum import add_checksum
from skillscan_tui.engine.workers.protocol import AnalyzerResult
from skillscan_tui.engine.workers.result_cache import CacheEntry, ResultCache
from support.fake_analyzers import spec
from support.intake import load_folder
from support.scans import reasons, write_skills
from support.skills import write_skill


async def test_results_are_cached_by_content_and_version(tmp_path, home):
    async def stamp(version="1", **settings):
        [row] = await scan([tmp_path], [spec("stamp", version=version)], Settings(**settings))
        return reasons(row)["stamp"]

    write_skills(tmp_path, a="Fine.")
    first = await stamp()
    assert await stamp() == first
    assert await stamp(cache=False) != first
    assert await stamp(version="2") != first
    for entry in home.rglob("results/*/*"):
        entry.write_bytes(b"cos\ngetpid\n(tR.")
    second = await stamp()
    assert second != first
    write_skills(tmp_path, a="Edited.")
    assert await stamp() != second


async def scan_one(folder, **settings):
    [row] = await scan([folder], [spec("stamp", version="1")], Settings(**settings))
    return row


@pytest.mark.parametrize(
    "change",
    [
        lambda skill: edit_keeping_size_and_time(skill / "run.sh"),
        lambda skill: (skill / "run.sh").chmod(0o755),
        lambda skill: (skill / "run.sh").rename(skill / "other.sh"),
        lambda skill: (skill / "run.sh").unlink(),
        lambda skill: (skill / "link").symlink_to("/"),
        lambda skill: (skill.parent / "outside.sh").write_text("ls"),
        lambda skill: (skill.parent / "outside.md").write_text("Words."),
        lambda skill: (skill / ".git/hooks").mkdir(parents=True),
    ],
)
async def test_no_change_is_answered_from_the_cache(tmp_path, home, change):
    body = "Run `bash ../outside.sh`, and read ../outside.md."
    skill = write_skill(tmp_path / "skill", {"SKILL.md": body, "run.sh": "echo a"})
    first, again = await scan_one(skill), await scan_one(skill)
    assert (again.info, again.cells) == (first.info, first.cells)
    change(skill)
    changed = await scan_one(skill)
    assert changed.info == (await scan_one(skill, cache=False)).info != first.info
    assert reasons(changed) != reasons(first)
    assert reasons(await scan_one(skill)) == reasons(changed)


async def test_an_edit_to_a_script_outside_the_skill_is_seen(tmp_path, home):
    write_skills(tmp_path / "all", a="Run `bash ../tool.sh`.")
    (script := tmp_path / "all/tool.sh").write_text("echo a")
    first = await scan_one(tmp_path / "all")
    edit_keeping_size_and_time(script)
    assert (await scan_one(tmp_path / "all")).info.digest != first.info.digest


async def test_an_exclusion_inside_an_archive_is_part_of_the_key(tmp_path, home):
    with zipfile.ZipFile(write_skill(tmp_path / "skill", "Fine.") / "a.zip", "w") as archive:
        archive.writestr("notes.txt", "Words.")
    narrowed = await scan_one(tmp_path / "skill", exclude=("*.txt",))
    whole = await scan_one(tmp_path / "skill")
    assert len(whole.info.components) == len(narrowed.info.components) + 1


def edit_keeping_size_and_time(path):
    before = path.stat()
    path.write_text(path.read_text().swapcase())
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def entry_of(skill):
    return CacheEntry(skill.info(), (AnalyzerResult("stamp", Result(), 0.0),))


def cache_of(skill, specs, **settings):
    return ResultCache(Context(skill, Settings(**settings)), specs)


@pytest.mark.parametrize(
    "stored",
    [
        [],
        "text",
        [1],
        [AnalyzerResult("other", Result(), 0.0)],
        [AnalyzerResult("stamp", Result(), 0.0)] * 2,
        [AnalyzerResult("stamp", None, 0.0)],
        [AnalyzerResult("stamp", Result(findings=(1,)), 0.0)],
        [AnalyzerResult("stamp", Result(status=3), 0.0)],
    ],
)
def test_an_entry_of_the_wrong_shape_is_a_miss(tmp_path, home, stored):
    skill = load_folder(write_skill(tmp_path, {}))
    cache = cache_of(skill, [spec("stamp", version="1")])
    cache.write("content", good := entry_of(skill))
    assert cache.read("content") == good
    [entry] = home.rglob("results/*/*")
    for damaged in stored, good._replace(results=stored), good._replace(info=stored):
        entry.write_bytes(add_checksum(entry.name, pickle.dumps(damaged)))
        assert cache.read("content") is None


def test_the_key_covers_the_ref_but_not_its_location(tmp_path):
    skill, specs = load_folder(write_skill(tmp_path, {})), [spec("stamp", version="1")]
    cache_of(skill, specs).write("content", entry_of(skill))

    def is_hit(**fields):
        return bool(
            cache_of(replace(skill, ref=replace(skill.ref, **fields)), specs).read("content")
        )

    assert is_hit(id="elsewhere", source="elsewhere")
    assert not is_hit(kind=UnitKind.PLUGIN)
    assert not is_hit(partial_download=True)


def test_another_release_reads_the_skill_again(tmp_path, monkeypatch):
    skill, specs = load_folder(write_skill(tmp_path, {})), [spec("stamp", version="1")]
    cache_of(skill, specs).write("content", entry_of(skill))
    assert cache_of(skill, specs).read("content")
    monkeypatch.setattr("skillscan_tui.engine.workers.result_cache.VERSION", "99")
    assert cache_of(skill, specs).read("content") is None
