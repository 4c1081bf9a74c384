"""Dismissals and the LLM's scope, in a headless scan and in every report."""

import json
import re
from pathlib import Path

import pytest

from skillscan_tui.engine.reports.terminal_layout import TerminalLayout
from skillscan_tui.tui.cli.watch_mode import describe_changes
from support.llm_scans import FALSE_ALARM, run_everything
from support.skills import write_skill

REPORTS = ("r.txt", "r.md", "r.html", "r.csv", "r.sarif", "r.json")


@pytest.fixture
def scan(cli, server, monkeypatch):
    write_skill(Path("two/alarmed"), FALSE_ALARM)
    write_skill(Path("two/calm"), "Sort the notes.")
    monkeypatch.setenv("OPENAI_API_KEY", "test-key-0001-doubting")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    return lambda *options: cli("scan", "two", "--fail-on", "caution", *options)


def test_every_report_shows_a_dismissal_and_what_the_llm_did_not_read(scan, server):
    code, _, _ = scan("--llm-scope", "flagged", *(word for r in REPORTS for word in ("-o", r)))
    assert code == 0
    assert not any("Sort the notes" in request.text for request in server.requests)
    for name in REPORTS[:-1]:
        text = " ".join(Path(name).read_text("utf-8").lower().split())
        for words in "dismissed", "scripted as doubted", "outside the llm":
            assert words in text, name
    report = json.loads(Path("r.json").read_text("utf-8"))
    summary, skills = report["summary"], {s["skill"]["name"]: s for s in report["skills"]}
    assert (summary["outside_llm_scope"], summary["dismissed_count"]) == (["two/calm"], 1)
    assert (summary["safe"], summary["incomplete"], summary["suppressed_count"]) == (2, 0, 1)
    (issue,) = skills["alarmed"]["suppressed"]
    assert (issue["review"]["dismissed"], issue["decision"]["origin"]) == (True, "review")
    assert json.loads(Path("r.sarif").read_text("utf-8"))["runs"][0]["results"] == []


def test_without_dismissal_the_gate_fails_and_the_report_says_why(scan):
    code, out, _ = scan("--llm", "--no-dismiss")
    assert (code, "Not dismissed: Because dismissal is turned off." in out) == (1, True)


def test_a_scope_in_the_environment_does_not_turn_the_llm_on(scan, server, monkeypatch):
    monkeypatch.setenv("SKILLSCAN_LLM_SCOPE", "flagged")
    assert (scan()[0], server.requests) == (1, [])


def test_an_install_counts_what_the_review_would_dismiss(scan, cli, home):
    (home / ".claude").mkdir()
    code, out, _ = cli("install", "two/alarmed", "--llm")
    assert (code, (home / ".claude/skills/alarmed").exists()) == (1, False)
    assert "P1" in out


def test_install_and_status_say_what_the_llm_did_not_read(scan, cli, home):
    (home / ".claude").mkdir()
    assert "not read by it: 1 skill (calm)" in cli("install", "two/calm", "--llm-scope=flagged")[1]
    report = json.loads(cli("status", "--llm-scope=flagged", "-f", "json")[1])
    assert [Path(path).name for path in report["outside_llm_scope"]] == ["calm"]


async def test_watching_shows_a_finding_that_is_dismissed_as_it_appears(connect):
    gateway = connect("doubting")
    before, after = [await run_everything(gateway, text) for text in ("Sort it.", FALSE_ALARM)]
    text = "\n".join(describe_changes(TerminalLayout(), before, after))
    assert re.search(r"dismissed +CRITICAL +P1.*\n.*Scripted as doubted", text)
