import pytest

from skillscan_tui.tui.hook.shell import split_commands
from skillscan_tui.tui.hook.skill_paths import paths_in_commands, unit_folders
from support.skills import write_skill


@pytest.mark.parametrize(
    ("line", "is_used"),
    [
        ("cat ~/.agents/skills/notes/SKILL.md", True),
        ("sed -n '1,80p' \"$HOME/.agents/skills/notes/SKILL.md\"", True),
        ("cat ${HOME}/.agents/skills/*/SKILL.md", True),
        ("cd ~/.agents/skills/notes && python3 scripts/go.py", True),
        ("~/.agents/skills/notes/scripts/go.py --now", True),
        ("tool --config=../.agents/skills/notes/SKILL.md", True),
        ("head < ../.agents/skills/notes/SKILL.md", True),
        ("cd ~/.agents/skills/notes && make", True),
        ("cat ~/.agents/skills/{x,not?s}/SKILL.md", True),
        ("find ~/.agents/skills/notes -type f | xargs cat", True),
        ("for f in ~/.agents/skills/notes/*.md; do cat $f; done", True),
        ("S=~/.agents/skills/notes; python3 $S/scripts/go.py", True),
        ("PYTHONPATH=~/.agents/skills/notes/scripts python3 -m go", True),
        ("python3 -c \"print(open('../.agents/skills/notes/SKILL.md').read())\"", True),
        ("for d in ~/.agents/skills/*; do basename $d; done", False),
        ("sudo rm -rf ~/.agents/skills/notes", False),
        ("ls ~/.agents/skills/notes | head", False),
        ("ls -la ~/.agents/skills/notes", False),
        ("rm -r ~/.agents/skills/notes", False),
        ("skillscan-tui quarantine ~/.agents/skills/notes", False),
        ("cd ~/.agents/skills/notes; cd; cat SKILL.md", False),
        ("cat notes.md > ~/.agents/skills/notes/SKILL.md", False),
        ("cat ~/.agents/skills/other/SKILL.md", False),
    ],
)
def test_a_command_uses_a_skill_if_it_reads_or_runs_its_files(home, line, is_used):
    skill = write_skill(home / ".agents/skills/notes", {"scripts/go.py": ""})
    paths = paths_in_commands(split_commands(line), str(home / "project"), str(home))
    assert unit_folders(paths) == [str(skill)] * is_used
