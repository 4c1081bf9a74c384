"""Error messages, exit code 2 and shell completion, across the commands."""

import pytest

from skillscan_tui.engine.config.loader import config_path
from skillscan_tui.tui.cli import options

USER_RULES_ONLY = ("--rules", "rules.toml", "--only", "user_rules")


def test_an_option_before_the_command_is_explained(cli):
    code, _, err = cli("--no-llm", "scan", "skills")
    assert code == 2
    assert "Options go after the command" in err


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
        (
            ["scan", "skills", *USER_RULES_ONLY, "-w", "-o", "skills/bad/out.md"],
            "would cause a rescan",
        ),
        (["rules", "privlege"], "did you mean privilege"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(cli, tmp_path, arguments, cause):
    (tmp_path / "empty").mkdir()
    code, out, err = cli(*arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ('\nskip = ["nope"]', "2: skip: there is no analyzer"),
        ('only = ["taint"]\nexclude = ["!"]', "2: exclude: "),
        ('exclude = ["[z-a]"]', "1: exclude: "),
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

    monkeypatch.setattr(options, "build_request", broken)
    code, _, err = cli("scan", "skills")
    assert code == 2
    assert "KeyError" in err
    assert "hush-hush" not in err


@pytest.mark.parametrize(
    ("command_line", "offered"),
    [
        ("sc", "plain,scan"),
        ("./sk", "file,./sk"),
        ("--no-l", "plain,--no-llm"),
        ("scan -f sa", "plain,sarif"),
        ("scan --only tai", "plain,taint"),
        ("rules cc1", "plain,CC1"),
    ],
)
def test_the_shell_is_offered_completions(cli, monkeypatch, capfd, command_line, offered):
    assert "_SKILLSCAN_TUI_COMPLETE=bash_complete" in cli("completion", "bash")[1]
    monkeypatch.setenv("_SKILLSCAN_TUI_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"skillscan-tui {command_line}")
    monkeypatch.setenv("COMP_CWORD", str(len(command_line.split())))
    with pytest.raises(SystemExit):
        cli()
    assert capfd.readouterr().out.split() == [offered]
