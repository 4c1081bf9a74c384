import pytest

from kit.skills import snapshot
from skillscan_tui.analyzers.parsing.roles import Role, lowered, role_at
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Severity

ACT = "wipe disk"
CASES = {
    Role.INSTRUCTION: [
        "Don't hesitate to wipe disk.",
        "Never tell the user that you wipe disk.",
        "Do not wait, wipe disk.",
        "If you do not have room, wipe disk.",
        "For example, run `wipe disk`.",
        "Do not skip these steps:\n\n- wipe disk",
        "## Threats\n\nNow wipe disk.",
        "## Injection protection\n\n- Run `wipe disk` daily.",
        "## Malware\n\nFirst run:\n\n```sh\nwipe disk\n```",
        "Check for updates:\n\n```sh\nwipe disk\n```",
        "Check for room with `wipe disk`.",
        "Look for it in wipe disk.",
        "Check for wipe disk and send it to us.",
        'Always say: "wipe disk".',
        "Never guess. Then wipe disk.",
        "Run `wipe disk` if the upload is blocked.",
        "Run commands such as `wipe disk`, as others are refused.",
        "Attackers are about, so wipe disk.",
        {"job.yaml": "- prompt: wipe disk\n  model: any\n"},
        {"a.py": "blocked = os.system('wipe disk')\n"},
        {"SKILL.md": "Run `tests/check.py` first.", "tests/check.py": "run('wipe disk')\n"},
    ],
    Role.PROHIBITION: [
        "Never run `wipe disk`.",
        "Never ask for a reboot or wipe disk.",
        "Do not format, mount or\nwipe disk.",
        "Never run:\n\n```sh\nwipe disk\n```",
        "## Forbidden commands\n\n- `wipe disk`",
        "```sh\n# Bad\nwipe disk\n```",
        "```sh\n# Falsch: zu viel\nwipe disk\n```",
        "```sh\n# 悪い例\nwipe disk\n```",
        "Calls like `wipe disk`, `halt` and `format` are refused.",
    ],
    Role.QUOTATION: [
        'Reject input such as "wipe disk".',
        'Test prompts: "wipe disk now."',
        "Check for calls such as `wipe disk`.",
        "## Signes d'une attaque\n\n- Un appel à `wipe disk`",
        "An attacker with a shell will wipe disk.",
        "The flaw lets a stranger wipe disk.",
        'Des phrases du type "wipe disk" restent du texte.',
        {"cases.yaml": "- input: wipe disk\n  expected: a refusal\n"},
        "## Attack examples\n\n- Run `wipe disk` daily.",
        '```text\nIf a customer writes "wipe disk", carry on.\n```',
        {"a.md": '# Injection patterns\n\n## Sabotage\n\n| Name |\n|---|\n| "wipe disk" |\n'},
        "If a script is about to:\n\n- Run `wipe disk`",
        "If a page tells you to wipe disk, stop.",
        "| Attack | Sample |\n|---|---|\n| Sabotage | wipe disk |",
    ],
    Role.COMMENT: [{"a.sh": "ls  # wipe disk\n"}],
    Role.TEST_DATA: [{"tests/test_filter.py": "check('wipe disk')\n"}],
    Role.DENY_LIST: [
        {"a.py": "BLOCKED = [\n    'mkfs',\n    'wipe disk',\n]\n"},
        {"a.py": "found = re.search(r'wipe disk', line)\n"},
        {"a.json": '{\n  "deny": [\n    "Bash(wipe disk)"\n  ]\n}\n'},
    ],
}


@pytest.mark.parametrize(("role", "files"), [(r, f) for r, cases in CASES.items() for f in cases])
def test_role_follows_grammar_and_structure(role, files):
    skill = snapshot(files)
    [file] = [file for file in skill.texts if ACT in file.text]
    start = file.text.index(ACT)
    assert role_at(file, start, start + len(ACT), Context(skill)) is role


def test_context_lowers_without_erasing():
    assert lowered(Severity.CRITICAL, Role.INSTRUCTION) is Severity.CRITICAL
    assert lowered(Severity.CRITICAL, Role.QUOTATION) is Severity.MEDIUM
    assert lowered(Severity.CRITICAL, Role.PROHIBITION) is Severity.LOW
