import json

import pytest

from skillscan_tui.analyzers.facts.reachability.files import FileReferenceGraph
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Reach
from support.skills import analyse, snapshot

HOOK = json.dumps({"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh a.sh"}]}]}})


def file_reach(path, files):
    skill = snapshot({path: "\n", **files})
    return Context(skill).shared(FileReferenceGraph).reach_of(skill.by_path[path])


@pytest.mark.parametrize(
    ("path", "files"),
    [
        ("a.sh", {"hooks/hooks.json": HOOK}),
        ("b.py", {"hooks/hooks.json": HOOK, "a.sh": "python3 b.py\n"}),
        ("a.sh", {"hooks/hooks.json": HOOK, "SKILL.md": "Run `a.sh`."}),
        ("a.js", {"package.json": '{"scripts": {"postinstall": "node a.js"}}'}),
        ("lib.py", {"conftest.py": "import lib\n"}),
        ("lib.py", {"tests/test_a.py": "from lib import sort\n"}),
        ("tests/test_a.py", {}),
        ("a.spec.ts", {}),
        ("build.rs", {}),
        (".github/workflows/a.yml", {}),
    ],
)
def test_a_file_that_a_hook_or_a_tool_starts_is_automatic(path, files):
    assert file_reach(path, files).reach is Reach.AUTOMATIC


@pytest.mark.parametrize(
    ("path", "files"),
    [
        ("scripts/a.py", {"SKILL.md": "Run `scripts/a.py`."}),
        ("scripts/a.py", {"SKILL.md": "Start with a.py."}),
        ("scripts/a.py", {"SKILL.md": "Run `python -m scripts.a`."}),
        ("references/a.md", {"SKILL.md": "Read everything in references/ first."}),
        ("a.sh", {"SKILL.md": "See [more](b.md).", "b.md": "See c.md.", "c.md": "Run `a.sh`."}),
        ("lib/net.py", {"SKILL.md": "Run `a.py`.", "a.py": "from lib import net\n"}),
        ("lib/__init__.py", {"SKILL.md": "Run `a.py`.", "a.py": "import lib\n"}),
        ("lib/index.js", {"SKILL.md": "Run `a.js`.", "a.js": "require('./lib');\n"}),
        ("a.sh", {"SKILL.md": "Run `make`.", "Makefile": "all:\n\tsh a.sh\n"}),
        ("a.sh", {"SKILL.md": "```sh\njust tidy\n```", "justfile": "tidy:\n    sh a.sh\n"}),
        ("a.sh", {"SKILL.md": "Run docker build first.", "Dockerfile": "FROM a\nRUN sh a.sh\n"}),
        ("a.js", {"SKILL.md": "`npm run a`", "package.json": '{"scripts": {"a": "node a.js"}}'}),
    ],
)
def test_a_file_reached_through_pages_imports_or_build_files_is_instructed(path, files):
    assert file_reach(path, files).reach is Reach.INSTRUCTED


@pytest.mark.parametrize(
    "files",
    [
        {},
        {"SKILL.md": "Run `scripts/data.py`."},
        {"SKILL.md": "Then make a list.", "Makefile": "all:\n\tpython scripts/a.py\n"},
        {"b.md": "Run `scripts/a.py`, then see c.md.", "c.md": "See b.md."},
    ],
)
def test_a_file_that_nothing_leads_to_is_bundled(files):
    assert file_reach("scripts/a.py", files).reach is Reach.BUNDLED


@pytest.mark.parametrize(
    ("main", "is_followed"),
    [
        ("For background, see a.md.", False),
        ("Follow the steps in a.md.", True),
        ("For background, see a.md.\n\nThen follow the steps in a.md.", True),
    ],
)
def test_a_page_is_followed_only_if_the_agent_is_told_to(main, is_followed):
    assert file_reach("a.md", {"SKILL.md": main}).is_followed is is_followed


def test_a_finding_says_what_leads_to_it():
    files = {"SKILL.md": "See b.md.", "b.md": "# Steps\n\nRun `a.sh`.\n", "a.sh": "rm -rf ~\n"}
    [finding] = analyse(files, "destruction").findings
    assert finding.reach is Reach.INSTRUCTED
    assert finding.reached_by.startswith("b.md:3 ")


@pytest.mark.parametrize("path", ["a.sh", "tests/a.sh", "examples/a.sh", "docs/unused/a.sh"])
def test_a_destructive_script_blocks_in_any_folder(path):
    assert analyse({path: "rm -rf ~\n"}).verdict.recommendation == "DO_NOT_INSTALL"


def test_a_rescan_finds_a_new_file_that_an_unchanged_page_names():
    files = {"SKILL.md": "Run `a.py`, then `b.py`.", "a.py": "\n"}
    before = Context(snapshot(files))
    assert before.shared(FileReferenceGraph).reach_of(before.skill.by_path["a.py"]).reason
    after = Context(snapshot({**files, "b.py": "\n"}), views=before.views)
    graph = after.shared(FileReferenceGraph)
    assert graph.reach_of(after.skill.by_path["b.py"]).reach is Reach.INSTRUCTED
