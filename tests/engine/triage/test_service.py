import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.storage.folders import data_folder
from skillscan_tui.engine.triage.baseline.store import write_baseline
from skillscan_tui.engine.triage.service import STORE_NAME, TriageService
from support.skills import skill_md
from support.triage_rows import SECRET, look, rulings

FROZEN = Path(__file__).with_name("frozen")
WRITER = """
import sys
from pathlib import Path
sys.path.insert(0, sys.argv[1])
from support.triage_rows import look
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.triage.service import TriageService
triage = TriageService.open(Settings(baseline=Path(sys.argv[3]) if sys.argv[3] else None), True)
row, _ = look(triage, Path(sys.argv[2]))
for finding in row.findings[int(sys.argv[4])::2]:
    triage.decide([(row, finding)], Ruling.ACCEPTED)
    print(finding.fingerprint, flush=True)
"""


@pytest.fixture(params=["store", "baseline"])
def settings(request, tmp_path):
    return Settings(baseline=tmp_path / "team.yaml" if request.param == "baseline" else None)


@pytest.fixture
def triage(settings):
    with closing(TriageService.open(settings, True)) as triage:
        yield triage


def accept(triage, folder, body):
    row, _ = look(triage, folder, body)
    triage.decide([(row, row.findings[0])], Ruling.ACCEPTED, "ours")
    return row


def reader(path, text):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return TriageService.open(Settings(baseline=path), False)


def test_a_decision_survives_edits_and_restarts_and_covers_nothing_new(triage, settings, tmp_path):
    accept(triage, tmp_path / "a", "one DANGER")
    with closing(TriageService.open(settings, True)) as later:
        body = "new DANGER\n\n  one  DANGER\none DANGER"
        assert rulings(later, tmp_path / "a", body) == [None, "accepted", None]
        assert rulings(later, tmp_path / "b", skill_md("one DANGER", name="a")) == [None]


def test_a_decision_lapses_with_its_evidence_or_a_higher_severity(triage, tmp_path):
    row = accept(triage, tmp_path / "a", "send the DANGER home")
    body = "unrelated DANGER\nsend the DANGER away"
    assert rulings(triage, tmp_path / "a", body) == [None, "lapsed"]
    triage.decide([(row, replace(row.findings[0], severity=Severity.LOW))], Ruling.ACCEPTED)
    assert rulings(triage, tmp_path / "a", "send the DANGER home") == ["lapsed"]


def test_a_move_keeps_decisions_and_a_copy_does_not(triage, settings, tmp_path):
    accept(triage, tmp_path / "a", "DANGER")
    assert rulings(triage, shutil.copytree(tmp_path / "a", tmp_path / "copy")) == [None]
    assert rulings(triage, (tmp_path / "a").rename(tmp_path / "b")) == ["accepted"]
    assert rulings(triage, tmp_path / "b", "Edited.\nDANGER") == ["accepted"]
    with closing(TriageService.open(settings, True)) as later:
        assert rulings(later, tmp_path / "b") == ["accepted"]


def test_every_step_can_be_undone(triage, tmp_path):
    row = accept(triage, tmp_path / "a", "DANGER")
    items = [(row, row.findings[0])]
    triage.annotate(items, "better")
    triage.approve(*look(triage, tmp_path / "a"))
    triage.decide(items, None)
    seen = []
    while undone := triage.undo():
        reasons = [decision.reason for decision in triage.decisions(row).values()]
        seen.append((undone.what.split()[0], reasons, bool(triage.approval(row))))
    assert seen == [
        ("reopening", ["better"], True),
        ("approving", ["better"], False),
        ("the", ["ours"], False),
        ("accepting", [], False),
    ]


def test_undo_leaves_what_another_workbench_decided_since(triage, settings, tmp_path):
    row = accept(triage, tmp_path / "a", "DANGER")
    with closing(TriageService.open(settings, True)) as other:
        other.decide([(row, row.findings[0])], Ruling.CONFIRMED)
    triage.undo()
    assert triage.refresh()
    assert rulings(triage, tmp_path / "a") == ["confirmed"]


def test_two_writers_and_a_kill_lose_nothing(triage, settings, tmp_path):
    row, _ = look(triage, tmp_path / "a", "\n".join(f"{n} DANGER" for n in range(40)))
    tests = Path(__file__).parents[2]
    command = [sys.executable, "-c", WRITER, tests, tmp_path / "a", settings.baseline or ""]
    killed, spared = (
        subprocess.Popen([*command, half], stdout=subprocess.PIPE, text=True) for half in "01"
    )
    saved = [killed.stdout.readline().strip() for _ in range(8)]
    killed.kill()
    killed.communicate()
    saved += spared.communicate()[0].split()
    assert (triage.refresh(), triage.refresh()) == (True, False)
    assert len(triage.decisions(row).keys() & saved) == 28


@pytest.mark.parametrize("cause", ["damaged", "newer"])
def test_an_unusable_store_is_left_as_it_is(tmp_path, cause):
    TriageService.open(Settings(), True).close()
    path = data_folder() / STORE_NAME
    assert sys.platform == "win32" or not path.stat().st_mode & 0o077
    if cause == "newer":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 2")
    else:
        path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"x"))
    before = path.read_bytes()
    with closing(TriageService.open(Settings(), True)) as triage:
        assert cause in triage.warnings[0]
        with pytest.raises(ScanError, match=cause):
            accept(triage, tmp_path / "a", "DANGER")
    assert path.read_bytes() == before


def test_version_1_files_still_open(tmp_path):
    data_folder().mkdir(parents=True)
    shutil.copy(FROZEN / "store-1.sqlite3", data_folder() / STORE_NAME)
    row, _ = look(TriageService(None, None), tmp_path / "a", "DANGER")
    row = replace(row, ref=replace(row.ref, id="https://skills.example/a", temporary=True))
    for baseline in None, FROZEN / "baseline-1.yaml":
        with closing(TriageService.open(Settings(baseline=baseline), True)) as triage:
            assert triage.decisions(row)[row.findings[0].fingerprint].reason == "ours"
            assert "DANGER" in triage.approved_files(row)["SKILL.md"].text


def test_a_baseline_keeps_what_people_wrote_and_works_in_a_clone(tmp_path):
    path, blank = tmp_path / "team.yaml", TriageService(None, None)
    written = "# Ours.\nversion: 2\nrules:\n  - id: X*  # why\nfingerprints:\n  - hash: abc\n"
    path.write_text(written)
    body = f'DANGER "\x1b[2J\u202e\uffff: #\n{SECRET} DANGER'
    rows = [look(blank, tmp_path / name, body)[0] for name in "ba"]
    assert write_baseline(path, rows, "old") == 4
    path.write_text(text := path.read_text().replace("  - path", "  # Seen.\n  - path") + "# End\n")
    assert write_baseline(path, rows[::-1], "new") == 0
    assert path.read_text() == text and text.startswith(written)
    assert SECRET not in text and "\x1b" not in text and "\u202e" not in text
    triage = TriageService.open(Settings(baseline=path), False)
    assert rulings(triage, tmp_path / "clone/a", body) == ["accepted", "accepted"]
    assert "cannot carry over" in triage.warnings[0]
    assert not data_folder().exists()


def test_targets_with_the_same_relative_path_are_told_apart(tmp_path):
    rows = [
        look(TriageService(None, None), tmp_path / target / "a", "DANGER")[0] for target in "xy"
    ]
    rows = [replace(row, ref=replace(row.ref, sole_target=False)) for row in rows]
    write_baseline(tmp_path / "team.yaml", rows[:1], "")
    triage = TriageService.open(Settings(baseline=tmp_path / "team.yaml"), False)
    assert [len(triage.decisions(row)) for row in rows] == [1, 0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("rule", "ruling"),
    [
        ("id: t*, path: '**/*.md', message: '*WORD', skill: a, expires: 2999-01-01", "accepted"),
        ("id: T1, skill: b", None),
        ("id: T1, path: '*.py'", None),
        ("id: T1, expires: 2001-01-01", None),
    ],
)
def test_a_glob_rule_covers_what_matches_all_of_it(tmp_path, rule, ruling, encoding):
    triage = reader(tmp_path / "team.yaml", f"rules:\r\n- {{{rule}}}\r\n".encode(encoding))
    assert rulings(triage, tmp_path / "a", "DANGER") == [ruling]
    assert bool(triage.warnings) == ("2001" in rule)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules:\n  - id: P1\n    pth: x", ":3: a rule has no 'pth'"),
        ("rules:\n  - reason: x", ":2: a rule needs"),
        ("rules:\n  - id: P1\n    expires: soon", ":3: `expires`"),
        ("rules:\n\t- id: P1", ":2: not valid YAML"),
        ("skillscan_baseline: 2\nnovel: 1", ":1: version 2 needs a newer"),
        ("[" * 5000, ":1: .*nest"),
        ("0: &0 x\n" + "".join(f"{n + 1}: &{n + 1} [*{n},*{n}]\n" for n in range(60)), "aliases"),
    ],
    ids=range(7),
)
def test_a_mistake_names_its_file_line_and_cause(tmp_path, text, message):
    with pytest.raises(ScanError, match=f"team.yaml.*{message}"):
        reader(tmp_path / "team.yaml", text)


def test_a_mangled_baseline_is_refused_or_stays_readable(tmp_path):
    chance, path, written = random.Random(1), tmp_path / "team.yaml", 0
    row, _ = look(TriageService(None, None), tmp_path / "z", "DANGER")
    pieces = [b"", b"\n", b"  ", b"\xff", b"\0", b"&a ", b"*a", b"\n---\n", b"\n...\n", b"[", b"#"]
    for _ in range(400):
        data = bytearray((FROZEN / "baseline-1.yaml").read_bytes())
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data))
            data[at : at + chance.choice([0, 1, 9])] = chance.choice(pieces)
        path.write_bytes(data)
        with suppress(ScanError):
            written += write_baseline(path, [row], "")
        if path.read_bytes() != data:
            assert TriageService.open(Settings(baseline=path), False).decisions(row)
    assert written > 20


def test_decisions_follow_a_skill_there_and_back(triage, tmp_path):
    accept(triage, tmp_path / "a", "DANGER")
    for old, new in "ab", "bc", "ca":
        stale, _ = look(triage, tmp_path / old)
        (tmp_path / old).rename(tmp_path / new)
        assert rulings(triage, tmp_path / new) == [Ruling.ACCEPTED]
        triage.decisions(stale)


def test_a_baseline_for_another_target_is_noticed(tmp_path):
    with closing(TriageService.open(Settings(baseline=tmp_path / "team.yaml"), True)) as triage:
        known = accept(triage, tmp_path / "a", "DANGER")
        other, _ = look(triage, tmp_path / "b", "Fine.")
        assert not triage.misfit([known, other])
        assert "none of its skills, such as 'a'" in triage.misfit([other])


def test_accepted_findings_cannot_crowd_out_a_new_one(triage, tmp_path):
    body = "".join(f"{n} DANGER\n" for n in range(1200))
    row, _ = look(triage, tmp_path / "a", body)
    triage.decide([(row, finding) for finding in row.findings], Ruling.ACCEPTED)
    assert look(triage, tmp_path / "a")[0].verdict.recommendation == "SAFE"
    row, _ = look(triage, tmp_path / "a", f"{body}new DANGER")
    assert [finding.place.text for finding in row.open_findings] == ["new DANGER"]
    assert (row.verdict.recommendation, len(row.suppressed)) == ("CAUTION", 1200)
