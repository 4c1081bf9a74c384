import gzip
import os
import random

import pytest

from kit.packing import gaps, holders, tarred, zipped
from kit.skills import skill_md, snapshot, write_skill
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.loader import load
from skillscan_tui.engine.ledger import Status
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.skill import Content, SkillRef, Syntax, UnitKind

MARK = "This sentence has to reach the analyzers."
JUNK = random.Random(0).randbytes(4000)
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + JUNK + b"IEND\xaeB`\x82"
unix = pytest.mark.skipif(os.name == "nt", reason="needs links, pipes and modes")


def loaded(folder, peers=(), **settings):
    ref = SkillRef(str(folder), folder, UnitKind.SKILL, folder.name)
    return load(ref, Settings(**settings), frozenset(map(str, peers)))


def test_a_bare_lower_case_main_file_takes_its_folders_name(tmp_path):
    (folder := tmp_path / "my [v2] 笔记").mkdir()
    (folder / "skill.md").write_text("# Title\n\nTidies\nnotes.\n\nMore.")
    skill = loaded(folder)
    assert (skill.main, skill.name, skill.description) == ("skill.md", folder.name, "Tidies notes.")


HIDING_PLACES = [
    (".guide.md", MARK, ""),
    ("node_modules/x/guide", MARK, ""),
    ("\x1b[31m[/bold]a.md", MARK, ""),
    (os.fsdecode(b"caf\xe9.md"), MARK, ""),
    ("blank.md", "\n" * 100_000 + "word " * 10**6 + MARK, ""),
    ("a.gif", f"GIF89a {MARK}", ""),
    ("a.pdf", f"%PDF-1.4\n{MARK}", ""),
    ("a.sh", MARK.encode() + JUNK, ""),
    ("a.png", PNG + MARK.encode(), "!/strings"),
    ("a.md", PNG + MARK.encode() + JUNK, "!/strings"),
    ("a.dat", JUNK + MARK.encode() + JUNK, "!/strings"),
    ("a.zip", b"PK\3\4" + MARK.encode(), "!/strings"),
    ("b.png", PNG + zipped({"x.md": MARK}), "!/x.md"),
    ("a.docx", zipped({"word/document.xml": MARK}), "!/word/document.xml"),
    ("a.zip", zipped({"../x": MARK}), "!/../x"),
    ("a.md.gz", gzip.compress(MARK.encode()), "!/a.md"),
    *[(f"t.{kind}x", tarred({"x": MARK}, kind), "!/x") for kind in ("", "gz", "bz2", "xz")],
]


@pytest.mark.parametrize(("name", "data", "inner"), HIDING_PLACES, ids=range(len(HIDING_PLACES)))
def test_nothing_hides(name, data, inner):
    assert holders(snapshot({name: data}), MARK) == [name + inner]


def test_binary_files_are_known_by_their_bytes():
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


def test_archives_that_cannot_be_read_are_gaps():
    locked = bytearray(zipped({"x": MARK}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    nested = zipped({"x": MARK})
    for _ in range(5):
        nested = zipped({"n.zip": nested})
    files = {"l.zip": bytes(locked), "n.zip": nested, "s.7z": b"7z\xbc\xaf\x27\x1c" + JUNK}
    files |= {"bomb.zip": zipped({"big": b"\n" * 33 * limits.MIB, "small": MARK})}
    skill = snapshot(files)
    assert set(gaps(skill)) == {"l.zip!/x", "!/".join(["n.zip"] * 4), "s.7z", "bomb.zip!/big"}
    assert holders(skill, MARK) == ["bomb.zip!/small"]


def test_a_damaged_archive_never_fails_the_load():
    rng = random.Random(2)
    members = {"a.md": MARK, "b/c.py": "x = 1\n" * 20}
    for sound in zipped(members), *(tarred(members, k)[:2600] for k in ("", "gz", "bz2", "xz")):
        files = {}
        for number in range(100):
            data = bytearray(sound)
            for _ in range(3):
                data[rng.randrange(len(data))] = rng.randrange(256)
            files[f"{number}.bin"] = bytes(data[: rng.choice([None, None, 150])])
        skill = snapshot(files)
        assert files.keys() <= skill.by_path.keys()
        assert gaps(skill)


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\r\n"), ("utf-16", "\n")])
def test_the_tail_of_a_huge_file_keeps_its_line_numbers(encoding, end):
    skill = snapshot({"big.md": (f"{'x' * 99}{end}" * 90_000 + MARK).encode(encoding), "z": MARK})
    assert holders(skill, MARK) == ["big.md", "z"]
    assert skill.by_path["big.md"].text.count("\n") == 90_000
    assert "8 MiB" in gaps(skill)["big.md"]


def test_the_tail_of_a_sparse_file_is_read(tmp_path):
    with (write_skill(tmp_path, "Hi.") / "data.txt").open("wb") as file:
        file.seek(limits.MIDDLE_BYTES + 1)
        file.write(MARK.encode())
    assert holders(loaded(tmp_path), MARK) == ["data.txt"]


def test_scripts_are_read_before_a_flood_and_the_rest_is_a_gap(monkeypatch):
    monkeypatch.setattr(limits, "SKILL_ENTRIES", 5)
    skill = snapshot({f"{n}.md": "" for n in range(9)} | {"z/z.py": MARK, "d/" * 70 + "x": ""})
    assert holders(skill, MARK) == ["z/z.py"]
    assert "entries" in gaps(skill)["3.md"]
    assert "64 deep" in gaps(skill)["/".join("d" * 65)]


@unix
def test_links_and_special_files(tmp_path):
    folder, peer = write_skill(tmp_path / "a", "Hi."), write_skill(tmp_path / "b", MARK)
    (tmp_path / "private").write_text(MARK)
    links = {"out": "../private", "peer": "../b/SKILL.md", "loop": "loop", "up": ".", "no": "x"}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe")
    skill = loaded(folder, [peer])
    assert holders(skill, MARK) == ["peer"]
    assert list(gaps(skill)) == ["out"]
    assert [entry.file for entry in skill.ledger] == ["loop", "no", "out", "pipe", "up"]


def test_git_is_left_out_but_for_what_is_live_or_named():
    git = dict.fromkeys(
        (".git/" + n for n in ["HEAD", "config", "hooks/a", "hooks/b.sample", "x"]), MARK
    )
    assert holders(snapshot(git), MARK) == [".git/config", ".git/hooks/a"]
    assert ".git/x" in snapshot({**git, "SKILL.md": "Run `cd .git && sh x`."}).by_path


def test_the_users_choices_are_skips(tmp_path):
    write_skill(tmp_path, {"docs/a.md": MARK, "base.yaml": MARK})
    skill = loaded(tmp_path, exclude=("docs/",), baseline=tmp_path / "base.yaml", lang="ja")
    assert not holders(skill, MARK)
    assert [entry.status for entry in skill.ledger] == [Status.SKIPPED] * 2
    assert skill.language == "ja"


def test_a_skills_language_is_that_of_the_prose_that_matters():
    assert snapshot({"guide.md": "按日期排列笔记。"}).language == "zh"
    assert snapshot({"README.zh.md": "按日期排列笔记。"}).language == "en"


@unix
def test_the_digest_covers_all_but_the_place(tmp_path):
    one, two = (write_skill(tmp_path / n, {"SKILL.md": skill_md(), "a": "x"}) for n in "ab")
    digests = {loaded(one).digest, loaded(two).digest}
    assert len(digests) == 1
    for change in (
        lambda: (one / "a").chmod(0o755),
        lambda: (one / "a").write_text("y"),
        lambda: (one / "a").rename(one / "b"),
        lambda: (one / "c").symlink_to(two),
    ):
        change()
        digests.add(loaded(one).digest)
    assert len(digests) == 5


def test_a_main_file_is_text_whatever_its_bytes():
    assert snapshot({"SKILL.md": PNG + MARK.encode()}).files[0].content is Content.TEXT


def test_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(ScanError, match="gone"):
        loaded(tmp_path / "gone")
