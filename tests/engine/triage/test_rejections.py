import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.triage.service import TriageService
from support.triage_rows import scan_skill


@pytest.fixture
def triage():
    with closing(TriageService.open(Settings(), personal=True)) as service:
        yield service


def reason(triage, folder, body=None):
    rejection = triage.rejection(scan_skill(triage, folder, body)[0])
    return rejection and rejection.reason


def test_a_rejection_holds_for_updates_and_copies_and_after_a_restart(triage, tmp_path):
    skill = tmp_path / "1.0-notes"
    triage.reject([scan_skill(triage, skill, "One.")[0]], "too\ncurious")
    shutil.copytree(skill, tmp_path / "copy")
    with closing(TriageService.open(Settings(), personal=True)) as later:
        assert reason(later, skill, "Two.") == "too curious"
        assert reason(later, tmp_path / "copy") == "too curious"
        assert reason(later, tmp_path / "2.0-other", "Three.") is None
        assert reason(later, tmp_path / "elsewhere/notes", "Four.") is None


def test_a_plugins_rejection_holds_for_its_other_releases(triage, tmp_path):
    def release(version):
        row, _ = scan_skill(triage, tmp_path / "kit" / version, version)
        return replace(row, ref=replace(row.ref, kind=UnitKind.PLUGIN))

    triage.reject([release("1.0.0")], "no")
    assert triage.rejection(release("2.0.0")).reason == "no"


def test_approving_withdraws_it_and_undo_takes_each_step_back(triage, tmp_path):
    row, skill = scan_skill(triage, tmp_path / "notes", "One.")
    triage.reject([row], "no")
    triage.approve([(row, skill)])
    assert (triage.rejection(row), bool(triage.approval(row))) == (None, True)
    triage.undo()
    assert (triage.rejection(row).reason, triage.approval(row)) == ("no", None)
    assert triage.undo().description == "rejecting notes"
    assert triage.rejection(row) is None


def test_approving_a_copy_leaves_the_original_rejected(triage, tmp_path):
    triage.reject([scan_skill(triage, tmp_path / "notes", "One.")[0]], "no")
    shutil.copytree(tmp_path / "notes", tmp_path / "copy")
    triage.approve([scan_skill(triage, tmp_path / "copy")])
    assert (reason(triage, tmp_path / "copy"), reason(triage, tmp_path / "notes")) == (None, "no")


def test_another_process_sees_it_and_its_change_is_not_undone(triage, tmp_path):
    row, _ = scan_skill(triage, tmp_path / "notes", "One.")
    with closing(TriageService.open(Settings(), personal=True)) as other:
        triage.reject([row], "mine")
        assert other.refresh()
        assert other.rejection(row).reason == "mine"
        other.reject([row], "theirs")
    assert triage.undo().superseded
    assert triage.rejection(row).reason == "theirs"


def test_a_later_approval_keeps_the_source(triage, tmp_path):
    triage.approve([scan_skill(triage, tmp_path / "notes", "One.")], "https://git.example/a")
    triage.approve([scan_skill(triage, tmp_path / "notes", "Two.")])
    approval = scan_skill(triage, tmp_path / "notes")[0].approval
    assert (approval.source, approval.is_from_source) == ("https://git.example/a", False)
