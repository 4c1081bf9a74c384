import re
from contextlib import closing
from dataclasses import replace

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.storage.folders import data_folder
from skillscan_tui.engine.triage.baseline.store import write_baseline
from skillscan_tui.engine.triage.service import TriageService
from support.triage_rows import SECRET, accept, rulings, scan_skill


def test_a_baseline_keeps_what_people_wrote_and_works_in_a_clone(tmp_path):
    path, no_stores = tmp_path / "team.yaml", TriageService(None, None)
    written = "# Ours.\nversion: 2\nrules:\n  - id: X*  # why\nfingerprints:\n  - hash: abc\n"
    path.write_text(written)
    body = f'DANGER "\x1b[2J\u202e\uffff: #\n{SECRET} DANGER'
    rows = [scan_skill(no_stores, tmp_path / name, body)[0] for name in "ba"]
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
        scan_skill(TriageService(None, None), tmp_path / target / "a", "DANGER")[0]
        for target in "xy"
    ]
    rows = [replace(row, ref=replace(row.ref, sole_target=False)) for row in rows]
    write_baseline(tmp_path / "team.yaml", rows[:1], "")
    triage = TriageService.open(Settings(baseline=tmp_path / "team.yaml"), False)
    assert [len(triage.decisions(row)) for row in rows] == [1, 0]


def test_a_baseline_for_another_target_is_noticed(tmp_path):
    with closing(TriageService.open(Settings(baseline=tmp_path / "team.yaml"), True)) as triage:
        known = accept(triage, tmp_path / "a", "DANGER")
        other, _ = scan_skill(triage, tmp_path / "b", "Fine.")
        assert not triage.wrong_target_warning([known, other])
        assert "none of its skills, such as 'a'" in triage.wrong_target_warning([other])


def test_a_comment_stays_with_a_changed_finding_that_is_decided_again(tmp_path):
    path = tmp_path / "team.yaml"
    with closing(TriageService.open(Settings(baseline=path), True)) as triage:
        accept(triage, tmp_path / "a", "old DANGER")
        path.write_text(path.read_text().replace("      - rule", "      # Seen.\n      - rule"))
        triage.refresh()
        accept(triage, tmp_path / "a", "new DANGER")
        assert re.findall(r"# Seen|\w+ DANGER", path.read_text()) == ["# Seen", "new DANGER"]
        triage.undo()
        assert re.findall(r"# Seen|\w+ DANGER", path.read_text()) == ["# Seen", "old DANGER"]
