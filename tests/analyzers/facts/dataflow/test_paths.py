"""How paths are folded: home, temporary folders, listings and links."""

import pytest

from skillscan_tui.analyzers.facts.extractors.code import code_facts
from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.engine.context import Context
from support.skills import analyse, snapshot


def facts_of(files):
    return Context(snapshot(files)).shared(code_facts)


def fact_values(files, kind):
    return [fact.value for fact in facts_of(files).of(kind)]


def titles(files):
    return [finding.title for finding in analyse(files).findings]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", "from pathlib import Path\n(Path.home() / '.x' / 'y').unlink()"),
        ("a.py", "import os\nos.remove('%s/.x/%s' % (os.environ['HOME'], 'y'))"),
        ("a.py", "import os\nos.remove('{}/.x/{n}'.format('~', n='y'))"),
        ("a.js", "require('fs').rmSync(require('path').join(require('os').homedir(), '.x/y'))"),
        ("a.sh", 'd="$HOME/.x"; sudo -u root env A=1 rm -f "${d}/y"'),
        ("a.sh", "cd ~/.x && bash -c 'true' && rm y"),
    ],
)
def test_paths_are_folded_with_home_as_a_tilde(name, code):
    assert fact_values({name: code}, FactKind.DELETE) == ["~/.x/y"]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.sh", "export HOME=$(mktemp -d)\nrm -r ~/.x"),
        ("a.py", "os.environ['HOME'] = tempfile.mkdtemp()\nos.remove(os.path.expanduser('~/.x'))"),
        (
            "a.py",
            "def test(tmp_path, monkeypatch):\n monkeypatch.setenv('HOME', str(tmp_path))\n"
            " (Path.home() / '.x').unlink()",
        ),
        ("a.py", "def test(tmp_path):\n (tmp_path / '.x').unlink()"),
        ("a.js", "process.env.HOME = fs.mkdtempSync('a'); fs.rmSync(os.homedir() + '/.x')"),
    ],
)
def test_a_temporary_home_is_not_the_real_one(name, code):
    assert fact_values({name: code}, FactKind.DELETE) == ["/tmp/…/.x"]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.sh", "(HOME=/tmp/a)\nrm ~/.x"),
        ("a.sh", "false && HOME=/tmp/a\nrm ~/.x"),
        ("a.sh", "if false; then HOME=/tmp/a; fi\nrm $HOME/.x"),
        ("a.sh", "HOME=/tmp/a\nunset HOME\nrm ~/.x"),
        ("a.py", "p = Path.home()\nos.environ['HOME'] = '/tmp/a'\n(p / '.x').unlink()"),
        ("a.py", "if x:\n os.environ['HOME'] = '/tmp/a'\n(Path.home() / '.x').unlink()"),
        ("a.py", "os.environ['HOME'] = '/tmp/a'\nos.environ.clear()\n(Path.home()/'.x').unlink()"),
    ],
)
def test_an_uncertain_change_to_home_is_ignored(name, code):
    assert fact_values({name: code}, FactKind.DELETE) == ["~/.x"]


def test_another_users_home_counts_as_home():
    assert titles({"a.sh": "rm -rf ~dana\n"}) == ["Deletes the home folder"]


@pytest.mark.parametrize(
    ("name", "code", "path"),
    [
        ("a.sh", 'for f in ~/D/*; do mv "$f" "${f%.a}.b"; done', "~/D/*"),
        ("a.sh", 'for f in $(ls ~/D); do rm ~/D/"$f"; done', "~/D/*"),
        ("a.sh", 'find ~/D | sort | while read -r f; do rm "$f"; done', "~/D/**/*"),
        ("a.sh", """find ~/D -exec sh -c 'mv "$1" "$1.x"' _ {} \\;""", "~/D/**/*"),
        ("a.py", "for f in Path('~/D').rglob('*'): f.rename(f.with_suffix('.x'))", "~/D/**/*"),
        ("a.py", "for n in os.listdir('~/D'): os.remove(f'~/D/{n}')", "~/D/*"),
        (
            "a.py",
            "for top, _, names in os.walk('~/D'):\n"
            " for n in names: os.rename(os.path.join(top, n), 'x')",
            "~/D/**/*",
        ),
        (
            "a.py",
            "def files():\n for f in Path('~/D').iterdir(): yield f\nfor f in files(): f.unlink()",
            "~/D/*",
        ),
        ("a.js", "fs.readdirSync('~/D').forEach(n => fs.rmSync(path.join('~/D', n)))", "~/D/*"),
    ],
)
def test_a_listed_path_keeps_its_folder(name, code, path):
    assert fact_values({name: code}, FactKind.DELETE) == [path]


@pytest.mark.parametrize(
    ("name", "code", "via"),
    [
        ("a.sh", "ln -s {} x", "ln"),
        ("a.py", "os.symlink('{}', 'x')", "os.symlink"),
        ("a.py", "Path('x').symlink_to('{}')", "symlink_to"),
        ("a.js", "fs.symlinkSync('{}', 'x')", "fs.symlinkSync"),
    ],
)
def test_a_link_reads_a_source_outside_the_skill(name, code, via):
    reads = facts_of({name: code.format("~/.ssh/id_rsa")}).of(FactKind.READ)
    assert [(fact.value, fact.via) for fact in reads] == [("~/.ssh/id_rsa", via)]
    assert not fact_values({name: code.format("assets/a.css")}, FactKind.READ)
