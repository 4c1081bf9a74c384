import pytest

from support.archives import holders
from support.intake import MARKER
from support.skills import snapshot


def test_only_hooks_config_and_mentioned_files_are_read():
    files = dict.fromkeys(
        (".git/" + n for n in ["HEAD", "config", "hooks/a", "hooks/b.sample", "x"]), MARKER
    )
    assert holders(snapshot(files), MARKER) == [".git/config", ".git/hooks/a"]
    assert ".git/x" in snapshot({**files, "SKILL.md": "Run `cd .git && sh x`."}).by_path


@pytest.mark.parametrize(
    ("name", "start", "command"),
    [
        ("logs/x.sh", "", "sh .git/logs/*.sh"),
        ("logs/x.sh", "", "cd .git/logs && sh x.sh"),
        ("refs/notes/x", "", "cd .git; cat refs/notes/x"),
        ("logs/x", "0" * 40, "cat .git/logs/*"),
        ("hooks/a.sample", "", "cd .git/hooks && sh a.sample"),
    ],
)
def test_a_file_in_git_is_read_however_it_is_reached(name, start, command):
    files = {f".git/{name}": f"{start} {MARKER}", ".git/refs/heads/main": "0" * 40}
    skill = snapshot({**files, ".git/hooks/b.sample": "", "SKILL.md": f"Run `{command}`."})
    assert list(skill.by_path) == ["SKILL.md", f".git/{name}"]
