import errno
import itertools
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard import quarantine
from skillscan_tui.engine.guard.lookup import find_units, installed_units
from skillscan_tui.engine.guard.quarantine import HoldState
from support.agent_files import plugin, write_files
from support.skills import write_skill

WRITES = ("open", "os.rename", "os.mkdir", "os.remove", "os.rmdir", "os.symlink")


def contents(folder):
    """Every file with its bytes and mode, and every link with its target."""
    paths = (Path(top, name) for top, folders, files in os.walk(folder) for name in folders + files)
    return {
        path.relative_to(folder).as_posix(): os.readlink(path)
        if path.is_symlink()
        else (path.stat().st_mode, path.is_file() and path.read_bytes())
        for path in paths
        if ".local" not in path.parts
    }


@pytest.fixture
def notes(home, monkeypatch):
    """A skill as `npx skills` installs it: one copy, and a link for each agent."""
    skill = write_skill(home / ".agents/skills/notes", {"bin/go.sh": "echo go"})
    (skill / "bin/go.sh").chmod(0o750)
    (skill / "go").symlink_to("bin/go.sh")
    write_skill(home / ".claude/skills/other", "Other.")
    (home / ".claude/skills/notes").symlink_to("../../.agents/skills/notes")
    monkeypatch.chdir(home)
    return skill


@pytest.fixture(params=["one disk", "two disks"])
def disks(request, monkeypatch):
    def rename(source, destination, rename=os.rename):
        if (".local" in str(source)) != (".local" in str(destination)):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        rename(source, destination)

    if request.param == "two disks":
        monkeypatch.setattr(os, "rename", rename)


def hold(name):
    return quarantine.quarantine(find_units(name, installed_units()), "it is odd")


def installed():
    return sorted(ref.path.name for ref in installed_units())


def test_a_unit_goes_with_all_its_links_and_comes_back_the_same(home, notes, disks):
    write_files(home, {".cursor/skills/keep": "", ".claude/commands/keep": ""})
    (home / ".cursor/skills/alias").symlink_to(home / ".claude/skills/notes")
    (home / ".claude/commands/note.md").symlink_to(notes / "SKILL.md")
    (home / ".codex").mkdir()
    (home / ".codex/skills").symlink_to(home / ".agents/skills")
    before = contents(home)
    unit = hold("notes")
    assert installed() == ["other"]
    assert [p for p, kind in contents(home).items() if isinstance(kind, str)] == [".codex/skills"]
    assert quarantine.list_held() == ([unit], [])
    quarantine.restore(unit)
    assert contents(home) == before
    assert list(quarantine.quarantine_folder().iterdir()) == []


def killed_at(step, action):
    """Runs `action` in a process that is killed before its write number `step`. False if none."""
    if (child := os.fork()) == 0:
        writes = itertools.count()
        sys.addaudithook(
            lambda event, _: (
                event in WRITES and next(writes) == step and os.kill(os.getpid(), signal.SIGKILL)
            )
        )
        try:
            action()
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


@pytest.mark.skipif(os.name != "posix", reason="forks")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("then", ["restore", "quarantine"])
@pytest.mark.parametrize("during", ["quarantine", "restore"])
def test_a_kill_at_any_point_loses_nothing(home, notes, disks, during, then):
    before, paths = contents(home), [notes, home / ".claude/skills/notes"]
    for step in itertools.count():
        if during == "restore":
            held = quarantine.hold("notes", paths, "")
            was_killed = killed_at(step, lambda held=held: quarantine.restore(held))
        else:
            was_killed = killed_at(step, lambda: quarantine.hold("notes", paths, ""))
        units, errors = quarantine.list_held()
        assert errors == []
        for unit in units:
            if then == "quarantine":
                unit = quarantine.finish_holding(unit)
                assert not any(map(os.path.lexists, paths)), step
            quarantine.restore(unit)
        assert contents(home) == before, step
        if not was_killed:
            break
    assert step > 5


def test_restoring_overwrites_nothing(home, notes):
    first = hold("notes")
    write_skill(notes, "A newer one.")
    with pytest.raises(ScanError, match=r"~/\.agents/skills/notes is in the way"):
        quarantine.restore(first)
    assert not (home / ".claude/skills/notes").is_symlink()
    assert (hold("notes").id, quarantine.list_held()[0][0].state) == ("notes-2", HoldState.HELD)
    quarantine.restore(first)
    assert (notes / "bin/go.sh").exists()


def test_restoring_deletes_no_stray_file_and_reports_a_missing_one(notes):
    unit = hold("notes")
    (unit.folder / "my-notes.txt").write_text("x")
    quarantine.restore(unit)
    assert (os.listdir(unit.folder), quarantine.list_held()[0]) == (["my-notes.txt"], [])
    shutil.rmtree((unit := hold("notes")).moves[0][1])
    with pytest.raises(ScanError, match="its files are gone"):
        quarantine.restore(unit)


def test_if_one_path_cannot_be_moved_the_others_go_back(home, notes, monkeypatch):
    def rename(source, destination, rename=os.rename):
        if ".claude" in str(source):
            raise OSError(errno.ENOSPC, "No space left on device")
        rename(source, destination)

    before = contents(home)
    monkeypatch.setattr(os, "rename", rename)
    with pytest.raises(ScanError, match=r"skills/notes: the disk is full"):
        hold("notes")
    assert (contents(home), quarantine.list_held()) == (before, ([], []))


def test_a_name_takes_every_copy_and_release_but_never_guesses(home, notes):
    shutil.copytree(notes, home / ".gemini/skills/notes", symlinks=True)
    for version in "1.0.0", "2.0.0":
        files = {"README.md": version, "skills/kit/SKILL.md": "---\nname: kit\n---\n"}
        write_files(home, plugin(f".claude/plugins/cache/tools/kit/{version}", files))
    assert [path.name for path in hold("kit").paths] == ["1.0.0", "2.0.0"]
    write_skill(home / ".codex/skills/notes", "Another.")
    with pytest.raises(ScanError, match=r"different units are named notes.*~/\.codex/skills/notes"):
        hold("notes")
    hold(".codex/skills/notes/SKILL.md")
    hold("NOTES")
    assert installed() == ["other"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("nothing", "nothing that is installed is named nothing"),
        ("./nothing", "no such file"),
        (".claude/skills", "name one of the units in it"),
        (".agents/skills/notes/bin", r"only a part of a unit; give its path: ~/\.claude"),
        ("./diary.txt", "not a skill, a plugin or a file that an agent loads"),
        (".", "is not moved, as it holds ~"),
    ],
)
def test_only_a_whole_unit_is_moved(home, notes, given, cause):
    write_files(home, {"diary.txt": "x", "SKILL.md": "x"})
    with pytest.raises(ScanError, match=cause):
        hold(given)


def test_a_hostile_name_stays_inside_the_quarantine(home, notes):
    (notes / "SKILL.md").write_text('---\nname: "../../../.ssh/\\e[2J"\n---\n')
    unit = hold("notes")
    assert (unit.folder.parent, unit.id) == (quarantine.quarantine_folder(), "ssh-u-001b-2j")


@pytest.mark.parametrize(("text", "cause"), [("{", "damaged"), ('{"version": 2}', "newer release")])
def test_a_record_that_cannot_be_read_hides_no_other(notes, text, cause):
    first, second = hold("notes"), hold("other")
    (first.folder / "record.json").write_text(text)
    units, [error] = quarantine.list_held()
    assert units == [second]
    assert cause in error
