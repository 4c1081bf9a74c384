"""The commands, run in this process."""

import json
import signal
import subprocess

import pytest

from skillscan_tui.engine.config.loader import config_path
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli import commands, options
from support.skills import HARMLESS, write_skill

RULES = """
[X1]
title = "Rings the bell"
severity = "CRITICAL"
why = "It is loud."
fix = "Knock."
patterns = ['ring the bell']

[X2]
title = "Hums"
severity = "LOW"
why = "It is odd."
fix = "Stop."
patterns = ['hum a tune']
"""
OURS = ("--rules", "rules.toml", "--only", "user_rules")


@pytest.fixture
def cli(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    (tmp_path / "rules.toml").write_text(RULES)
    for name, body in {"clean": HARMLESS, "odd": "Hum a tune.", "bad": "Ring the bell."}.items():
        write_skill(tmp_path / "skills" / name, body)

    def run(*arguments):
        return commands.run(arguments, WorkerPool()), *capfd.readouterr()

    return run


def test_fail_on_counts_open_findings_from_that_severity_up(cli):
    assert cli("scan", "skills/odd", *OURS, "--fail-on", "medium")[0] == 0
    code, _, err = cli("scan", "skills/odd", *OURS, "--fail-on", "LOW")
    assert (code, err) == (1, "skillscan-tui: failed: 1 open finding at LOW or above\n")


def test_an_incomplete_skill_fails_unless_allowed(cli, tmp_path):
    (tmp_path / "skills/clean/outside.md").symlink_to(tmp_path / "rules.toml")
    assert cli("scan", "skills/clean", *OURS)[0] == 1
    assert cli("scan", "skills/clean", *OURS, "--allow-incomplete")[0] == 0


def test_a_scan_in_which_no_analyzer_would_run_does_not_pass(cli):
    code, out, err = cli("scan", "skills/bad", "--only", "review")
    assert (code, out) == (2, "")
    assert "the LLM is off" in err


def test_an_option_before_the_command_is_explained(cli):
    code, _, err = cli("--no-llm", "scan", "skills")
    assert code == 2
    assert "Options go after the command" in err


def test_with_no_terminal_the_first_form_prints_what_scan_does(cli):
    code, out, _ = cli("skills", *OURS)
    assert (code, out) == cli("scan", "skills", *OURS)[:2]
    assert code == 1
    assert out.startswith("3 skills · 1 blocked · 2 safe\n")


def test_a_failed_scan_still_writes_its_file_in_the_format_of_its_name(cli, tmp_path):
    assert cli("scan", "skills/bad", *OURS, "-o", "out.json")[:2] == (1, "")
    assert json.loads((tmp_path / "out.json").read_text())["issues"][0]["id"] == "X1"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["scan", "miss\x1bing\udcff"], "miss<U+001B>ing<U+DCFF>"),
        (["scan", "empty"], "no skills found"),
        (["scan", "skills", "empty"], "no skills found in empty:"),
        (["scan", "empty", "--changed-since", "nope"], "--changed-since: "),
        (["scan", "skills/bad/SKILL.md", "-o", "skills/bad/SKILL.md"], "the scan reads it"),
        (["scan", "skills", "-o", "skills/odd/SKILL.md"], "the scan reads it"),
        (["scan", "rules.toml", "-o", "rules.toml"], "the scan reads it"),
        (["scan", "missing", "-o", "no/out.json"], "there is no folder no"),
        (["scan", "skills", "-o", "skills"], "it is a folder"),
        (["scan", "skills", "--only", "nope"], "no analyzer 'nope'"),
        (["scan", "skills", "--timeout", "nan"], "timeout: should be a number"),
        (["scan", "skills", "--workers", "-1"], "workers: should not be negative"),
        (["scan", "skills", "-f", "xml"], "'xml' is not one of"),
        (["scan", "skills", "-b", "none.yaml"], "no such baseline"),
        (["scan", "skills", *OURS, "-w", "-o", "skills/bad/out.md"], "would cause a rescan"),
        (["rules", "privlege"], "did you mean privilege"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(cli, tmp_path, arguments, cause):
    (tmp_path / "empty").mkdir()
    code, out, err = cli(*arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("target", ["skills", "skills/bad"])
@pytest.mark.parametrize("name", ["r.json", "r.md", "r.sarif", "r.txt"])
def test_a_scan_leaves_out_its_own_report_and_says_so(cli, tmp_path, target, name):
    codes = [cli("scan", target, *OURS, "-o", f"skills/bad/{name}")[0] for _ in range(2)]
    assert codes == [1, 1]
    assert "this scan's report" in (tmp_path / "skills/bad" / name).read_text("utf-8")


def test_excluding_every_skill_is_no_pass(cli):
    code, _, err = cli("scan", "skills", "--exclude", "*")
    assert code == 2
    assert "--exclude leaves no skill" in err


def test_a_report_replaces_no_file_of_a_skill(cli, tmp_path):
    (script := tmp_path / "skills/clean/run.sh").write_text("ls\n")
    assert cli("scan", "skills", *OURS, "-o", str(script))[0] == 2
    assert script.read_text() == "ls\n"


@pytest.mark.parametrize("format", ["terminal", "markdown", "json", "sarif"])
def test_every_format_shows_what_the_user_left_out(cli, tmp_path, format):
    (tmp_path / "skills/clean/x.sh").touch()
    narrowed = ("--exclude", "bad/", "--exclude", "x.sh")
    code, out, _ = cli("scan", "skills", *OURS, *narrowed, "-f", format)
    assert code == 0
    assert "skills/bad" in out
    assert ("1 path left out" if format == "terminal" else "x.sh") in out
    assert "left out by choice" in out


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ('\nskip = ["nope"]', "2: skip: there is no analyzer"),
        ('only = ["taint"]\nexclude = ["!"]', "2: exclude: "),
        ('[llm]\napi_keys = "hush"\nprovider = "nope"', "3: llm.provider: "),
        ('[llm]\nprovider = "openai"\napi_keys = ["hush|ftp://a.invalid"]', "3: llm.api_keys: "),
        ('\nonly = ["nope"]\nskip = ["taint"]', "2: only: there is no analyzer"),
        ('\nrules = ["nope"]', "2: rules: "),
        ('yara_rules_dir = "nope"', "1: yara_rules_dir: "),
        ('[llm]\nprovider = "openai"', "2: llm.provider: openai needs a key"),
        ('[llm]\nprovider = "openai"\napi_keys = "hush"\nbase_url = "x"', "4: llm.base_url: the"),
        ('[llm]\napi_keys = "hush"\nbase_url = "nope"', "3: llm.base_url: "),
    ],
)
def test_a_setting_that_cannot_work_is_named_by_file_and_line(cli, text, where):
    config_path().parent.mkdir(parents=True)
    config_path().write_text(text)
    code, _, err = cli("scan", "skills")
    assert code == 2
    assert f"{config_path()}:{where}" in err
    assert "hush" not in err


def test_a_bug_is_not_mistaken_for_a_verdict_and_shows_no_locals(cli, monkeypatch):
    def broken(*_):
        key = "-".join(["hush", "hush"])
        raise KeyError(len(key))

    monkeypatch.setattr(options, "request_from", broken)
    code, _, err = cli("scan", "skills")
    assert code == 2
    assert "KeyError" in err
    assert "hush-hush" not in err


def test_a_baseline_accepts_todays_findings_and_not_tomorrows(cli, tmp_path):
    code, out, _ = cli("baseline", "skills", *OURS, "-o", "b.yaml", "--reason", "by design")
    assert (code, out) == (0, "Accepted 2 new findings in b.yaml.\n")
    code, out, _ = cli("scan", "skills", *OURS, "-b", "b.yaml", "--show-suppressed")
    assert code == 0
    assert "accepted (baseline): by design" in out
    write_skill(tmp_path / "skills/clean", "Ring the bell.")
    assert cli("scan", "skills", *OURS, "-b", "b.yaml")[0] == 1


def test_nothing_changed_is_a_pass_with_an_empty_report(cli, tmp_path):
    git = ["git", "-c", "user.name=t", "-c", "user.email=t@example.invalid"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "first"]):
        subprocess.run([*git, *command], check=True)
    code, out, err = cli("scan", "skills", "--changed-since", "HEAD", "-f", "json")
    assert (code, json.loads(out)["skills"]) == (0, [])
    assert "no skill has changed since HEAD" in err
    (tmp_path / "empty").mkdir()
    for revision, cause in ("HEAD", "no skills found in empty"), ("nope", "no commit nope"):
        code, _, err = cli("scan", "empty", "--changed-since", revision)
        assert code == 2
        assert cause in err


def test_flags_become_settings_and_no_llm_always_wins(monkeypatch):
    monkeypatch.setenv("SKILLSCAN_ONLINE", "1")
    line = "--no-llm --llm --skip a,b --skip c --no-cache --max-tokens 5 -r --lang ZH --workers 2"
    given = commands.scan.make_context("scan", line.split()).params
    settings = options.request_from([], given).settings
    assert (settings.llm.enabled, settings.llm.max_tokens) == (False, 5)
    assert (settings.skip, settings.lang, settings.workers) == (("a", "b", "c"), "zh", 2)
    assert (settings.cache, settings.recursive, settings.online) == (False, True, True)


def test_rules_are_listed_and_explained_with_the_users_own(cli):
    assert "Rings the bell" in cli("rules", "--rules", "rules.toml")[1]
    assert "How to fix\n  Knock.\n" in cli("rules", "x1", "--rules", "rules.toml")[1]
    assert "Flags\n" in cli("rules", "P1/low")[1]
    assert "\n### P1: " in cli("rules", "-f", "markdown")[1]
    listed = json.loads(cli("rules", "prompt-leakage", "-f", "json")[1])
    assert [rule["id"] for rule in listed] == ["P6", "P7", "P8"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sc", "plain,scan"),
        ("./sk", "file,./sk"),
        ("--no-l", "plain,--no-llm"),
        ("scan -f sa", "plain,sarif"),
        ("scan --only tai", "plain,taint"),
        ("rules cc1", "plain,CC1"),
    ],
)
def test_the_shell_is_offered_completions(cli, monkeypatch, capfd, typed, offered):
    assert "_SKILLSCAN_TUI_COMPLETE=bash_complete" in cli("completion", "bash")[1]
    monkeypatch.setenv("_SKILLSCAN_TUI_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"skillscan-tui {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    with pytest.raises(SystemExit):
        cli()
    assert capfd.readouterr().out.split() == [offered]
