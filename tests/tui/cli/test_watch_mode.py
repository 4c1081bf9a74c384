import json
import os
import shutil
import signal
import time

import pytest

from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.reports.terminal_layout import TerminalLayout
from skillscan_tui.tui.cli.watch_mode import describe_changes
from support.report_rows import finding, row
from support.skills import HARMLESS, write_skill


def change_summaries(before, after):
    return [
        " ".join(line.split()[:3]) for line in describe_changes(TerminalLayout(), before, after)
    ][1:]


def test_new_and_fixed_findings_are_reported_and_unchanged_ones_are_not():
    before, after = row("a", finding("R1"), finding("R2")), row("a", finding("R2"), finding("R3"))
    assert change_summaries(before, after) == ["new HIGH R3", "fixed HIGH R1"]
    assert not list(describe_changes(TerminalLayout(), after, after))


def test_a_failed_analyzers_findings_are_not_reported_as_fixed():
    after = row("a", status=Status.FAILED, reason="crashed")
    assert change_summaries(row("a", finding("R1")), after) == ["not analysed probe:"]


@pytest.mark.parametrize("signal_name", ["SIGINT", "SIGTERM"])
def test_watching_prints_what_a_save_changed_until_a_signal(start_scan, tmp_path, signal_name):
    process = start_scan("--watch", "-o", "out.json")
    assert "watching" in process.stderr.readline()
    write_skill(tmp_path / "notes", HARMLESS)
    assert "notes  SAFE" in process.stdout.readline()
    assert process.stdout.readline().split()[::2][:2] == ["fixed", "P1"]
    process.send_signal(signal.Signals[signal_name])
    assert process.communicate(timeout=10) == ("", "")
    assert process.returncode == 128 + signal.Signals[signal_name]
    assert sorted(os.listdir(tmp_path)) == ["notes", "out.json"]


def wait_for_report(path, condition):
    deadline = time.monotonic() + 30
    while not condition(json.loads(path.read_text())):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_watching_applies_an_edited_baseline(start_scan, tmp_path):
    baseline = tmp_path / "baseline.yaml"
    baseline.write_text("rules: []\n")
    process = start_scan("--watch", "-b", baseline.name, "-o", "out.json")
    assert "watching" in process.stderr.readline()
    baseline.write_text("rules: [{id: P1, reason: Ours}]\n")
    wait_for_report(tmp_path / "out.json", lambda report: report["suppressed_count"] == 1)
    assert "notes  SAFE" in process.stdout.readline()
    assert process.stdout.readline().startswith("  decided")
    baseline.write_text("rules: [")
    assert "its last good version still applies" in process.stderr.readline()


def test_watching_drops_a_deleted_skill_from_the_report(start_scan, tmp_path):
    for name in "ab":
        write_skill(tmp_path / "all" / name, HARMLESS)
    process = start_scan("--watch", "-o", "out.json", target="all")
    assert "watching" in process.stderr.readline()
    shutil.move(tmp_path / "all/a", tmp_path / "gone")
    wait_for_report(tmp_path / "out.json", lambda report: len(report["skills"]) == 1)
