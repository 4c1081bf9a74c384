import json
import subprocess

import pytest

USER_RULES_ONLY = ("--rules", "rules.toml", "--only", "user_rules")


def test_fail_on_counts_open_findings_from_that_severity_up(cli):
    assert cli("scan", "skills/odd", *USER_RULES_ONLY, "--fail-on", "medium")[0] == 0
    code, _, err = cli("scan", "skills/odd", *USER_RULES_ONLY, "--fail-on", "LOW")
    assert (code, err) == (1, "skillscan-tui: failed: 1 open finding at LOW or above\n")


def test_an_incomplete_skill_fails_unless_allowed(cli, tmp_path):
    (tmp_path / "skills/clean/outside.md").symlink_to(tmp_path / "rules.toml")
    assert cli("scan", "skills/clean", *USER_RULES_ONLY)[0] == 1
    assert cli("scan", "skills/clean", *USER_RULES_ONLY, "--allow-incomplete")[0] == 0


def test_a_scan_in_which_no_analyzer_would_run_does_not_pass(cli):
    code, out, err = cli("scan", "skills/bad", "--only", "review")
    assert (code, out) == (2, "")
    assert "the LLM is off" in err


def test_excluding_every_skill_is_an_error(cli):
    code, _, err = cli("scan", "skills", "--exclude", "*")
    assert code == 2
    assert "--exclude leaves no skill" in err


@pytest.mark.parametrize("format", ["terminal", "markdown", "json", "sarif"])
def test_every_format_shows_what_the_user_left_out(cli, tmp_path, format):
    (tmp_path / "skills/clean/x.sh").touch()
    narrowed = ("--exclude", "bad/", "--exclude", "x.sh")
    code, out, _ = cli("scan", "skills", *USER_RULES_ONLY, *narrowed, "-f", format)
    assert code == 0
    assert "skills/bad" in out
    assert ("1 path left out" if format == "terminal" else "x.sh") in out
    assert "left out by choice" in out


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
