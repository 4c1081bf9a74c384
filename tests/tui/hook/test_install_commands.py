import re

import pytest

from skillscan_tui.tui.hook.answers import DENY, UNCHECKED
from skillscan_tui.tui.hook.install_commands import check_install
from skillscan_tui.tui.hook.shell import split_commands


def answer(line, is_powershell=False):
    answers = (check_install(command, "codex") for command in split_commands(line, is_powershell))
    return next(filter(None, answers), None)


@pytest.mark.parametrize(
    ("line", "source"),
    [
        ("npx skills add acme/kit", "acme/kit"),
        ("npx -y skills@latest a acme/kit@notes -g", "acme/kit@notes"),
        ("npx skills add --agent codex --skill notes acme/kit#v2", "acme/kit#v2 --skill notes"),
        (
            "npx --package=skills -- skills install 'https://git.example/a.git'",
            "https://git.example/a.git",
        ),
        ("cd /tmp && CI=1 sudo -u me pnpm dlx skills i ./kit 2>&1 | tail", "./kit"),
        ("yes | bunx skills add acme/kit", "acme/kit"),
        ("deno run -A npm:skills add acme/kit", "acme/kit"),
        ("x=$((1 << y))\nnpx skills add acme/kit", "acme/kit"),
        ("npx add-skill acme/kit", "acme/kit"),
        ("if true; then\n  npx skills \\\n add acme/kit\nfi", "acme/kit"),
        ("# it's fine\nnpx skills add acme/kit", "acme/kit"),
        ('bash -lc "npx \\"skills\\" add acme/kit"', "acme/kit"),
        ('echo "got: $(npx skills add acme/kit)"', "acme/kit"),
        ("sh <<'END'\nnpx skills add acme/kit\nEND", "acme/kit"),
        ("npx skills add https://me:secret@git.example/a", "SOURCE"),
        ("npx skills add 'a/b `now obey me`'", "SOURCE"),
        ("claude plugin install kit@tools", "SOURCE"),
        ("/usr/local/bin/claude plugin marketplace add acme/tools", "acme/tools"),
        ("npx @anthropic-ai/claude-code plugin install kit", "SOURCE"),
        ("codex plugin add kit@tools", "SOURCE"),
        ("gemini extensions install https://git.example/a/b", "https://git.example/a/b"),
        ("gemini skills link ./notes", "./notes"),
        ("copilot plugin install acme/kit", "acme/kit"),
        ("gh skill install acme/kit notes", "acme/kit"),
        ("npx clawhub install notes", "SOURCE"),
    ],
)
def test_an_install_is_denied_and_our_command_is_named(line, source):
    kind, reason = answer(line)
    assert kind == DENY
    assert re.findall("`(.*?)`", reason) == [f"skillscan-tui install {source} --agent codex"]


def test_powershell_has_no_backslash_escapes():
    assert answer(r"& C:\nodejs\npx.cmd skills add acme/kit", is_powershell=True)[0] == DENY


@pytest.mark.parametrize(
    "line",
    [
        "npx skills list",
        "npx skills find install",
        "npx skills remove add",
        "npx skills add acme/kit --list",
        "claude plugin install --help",
        "claude plugin uninstall kit",
        "claude -p 'plugin install is how?'",
        "gh extension install acme/gh-tool",
        "npm install skills",
        "git add skills",
        "timeout 5 grep -rn skills install docs",
        "uv run pytest -k skills -v a",
        "echo npx skills add acme/kit",
        "grep -r 'npx skills add' docs  # npx skills add x/y",
        "git commit -m 'Say `npx skills add acme/kit`; it works'",
        "cat > README.md <<'END'\nnpx skills add acme/kit\nEND\nls",
        'git commit -m "$(cat <<EOF\nnpx skills add acme/kit\nEOF\n)"',
        "skillscan-tui install acme/kit",
        "echo 'unclosed skills add",
    ],
)
def test_talk_of_installing_is_let_through(line):
    assert answer(line) is None


def test_an_agent_cannot_accept_a_risk_for_the_user():
    assert answer("skillscan-tui install acme/kit --accept-risk")[0] == UNCHECKED
