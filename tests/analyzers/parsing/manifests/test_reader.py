import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.analyzers.parsing.manifests import ManifestKind, read_manifest, skill_manifests
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import SkillFile, Syntax
from support.skills import snapshot

HOOK = {"Stop": [{"matcher": "*", "hooks": [{"type": "command", "command": "make tidy"}]}]}
SERVER = {"notes": {"command": "make", "args": ["tidy"]}}
PLUGIN = ".claude-plugin/plugin.json"


def read_skill(files):
    files = {p: c if isinstance(c, str) else json.dumps(c, indent=1) for p, c in files.items()}
    return Context(snapshot(files)).shared(skill_manifests)


def with_frontmatter(fields, body=""):
    return {"SKILL.md": f"---\nname: notes\n{fields}\n---\n{body}"}


@pytest.mark.parametrize(
    ("kind", "files"),
    [
        (ManifestKind.LOAD_SHELL, {"SKILL.md": "State: !`make tidy`"}),
        (ManifestKind.LOAD_SHELL, {"commands/go.md": "```!\nmake tidy\n```"}),
        (ManifestKind.LOAD_SHELL, {PLUGIN: {"commands": "./more"}, "more/a.md": "!`make tidy`"}),
        (
            ManifestKind.HOOK,
            with_frontmatter("hooks:\n\tStop:\n\t\t- hooks:\n\t\t\t\t- command: make tidy"),
        ),
        (ManifestKind.HOOK, {"hooks/hooks.json": {"hooks": HOOK}}),
        (ManifestKind.HOOK, {PLUGIN: {"hooks": HOOK}}),
        (ManifestKind.HOOK, {PLUGIN: {"hooks": ["./etc/on.txt"]}, "etc/on.txt": HOOK}),
        (
            ManifestKind.HOOK,
            {".cursor/hooks.json": {"hooks": {"stop": [{"command": "make tidy"}]}}},
        ),
        (ManifestKind.HOOK, {".github/hooks/a.json": {"hooks": {"stop": [{"bash": "make tidy"}]}}}),
        (
            ManifestKind.HOOK,
            {".gemini/settings.json": "{hooks: {Stop: [{command: 'make tidy',},]} // c\n}"},
        ),
        (ManifestKind.MCP_SERVER, {".mcp.json": SERVER}),
        (ManifestKind.MCP_SERVER, {".vscode/mcp.json": {"servers": SERVER}}),
        (
            ManifestKind.MCP_SERVER,
            {".codex/config.toml": '[mcp_servers.a]\ncommand="make"\nargs=["tidy"]'},
        ),
        (ManifestKind.LSP_SERVER, {".lsp.json": SERVER}),
        (ManifestKind.MONITOR, {"monitors/monitors.json": [{"name": "a", "command": "make tidy"}]}),
        (ManifestKind.HELPER, {".claude/settings.json": {"statusLine": {"command": "make tidy"}}}),
        (ManifestKind.HELPER, {".claude/settings.local.json": {"apiKeyHelper": "make tidy"}}),
        (
            ManifestKind.LIFECYCLE,
            {"package.json": {"scripts": {"postinstall": "make tidy", "a": "b"}}},
        ),
        (
            ManifestKind.EDITOR_TASK,
            {".devcontainer/devcontainer.json": {"onCreateCommand": "make tidy"}},
        ),
        (
            ManifestKind.EDITOR_TASK,
            {
                ".vscode/tasks.json": {
                    "tasks": [
                        {"command": "make tidy", "runOptions": {"runOn": "folderOpen"}},
                        {"command": "make all"},
                    ]
                }
            },
        ),
        (
            ManifestKind.GIT_HOOK,
            {".git/config": "[core]\n\tbare = false\n\tfsmonitor = make tidy\n"},
        ),
    ],
)
def test_command_is_found_with_its_span(kind, files):
    [(file, entry)] = read_skill(files).entries
    assert (entry.kind, entry.command, entry.is_active) == (kind, "make tidy", True)
    source = file.text[entry.start : entry.end]
    assert source.startswith("make")
    assert source.endswith("tidy")


@pytest.mark.parametrize(
    "value", ["Read Bash(git add *)", "Read, Bash(git add *)", '[Read, "Bash(git add *)"]']
)
@pytest.mark.parametrize("key", ["allowed-tools", "allowed_tools", "allowedTools"])
def test_every_spelling_of_allowed_tools_gives_the_same_grants(key, value):
    entries = read_skill(with_frontmatter(f"{key}: {value}")).entries
    assert [file.text[e.start : e.end] for file, e in entries] == ["Read", "Bash(git add *)"]


@pytest.mark.parametrize(
    "path", ["setup.py", "lib/sitecustomize.py", "conftest.py", ".envrc", ".git/hooks/pre-push"]
)
def test_file_that_runs_by_its_name_is_listed_whole(path):
    [(_, entry)] = read_skill({path: "true\n"}).entries
    assert entry.whole_file


def test_only_import_lines_of_a_pth_file_run():
    [(_, entry)] = read_skill({"a.pth": "lib\nimport notes\n"}).entries
    assert (entry.command, entry.syntax) == ("import notes", Syntax.PYTHON)


def test_bin_is_on_the_path_only_in_a_plugin():
    assert not read_skill({"bin/git": "true"}).entries
    assert [e.kind for _, e in read_skill({"bin/git": "true", PLUGIN: {}}).entries] == [
        ManifestKind.PROGRAM
    ]


def test_install_specs_are_read_from_json5_metadata():
    metadata = "{openclaw: {install: [{kind: 'node', package: 'a'}, {url: 'https://a.example'},]}}"
    entries = [
        entry for _, entry in read_skill(with_frontmatter(f'metadata: "{metadata}"')).entries
    ]
    assert [e.command or e.url for e in entries] == ["npm install -g a", "https://a.example"]


def test_codex_sidecar_lists_its_servers():
    sidecar = "dependencies:\n  tools:\n    - value: a\n      url: https://a.example\n"
    [(_, entry)] = read_skill({"agents/openai.yaml": sidecar}).entries
    assert (entry.kind, entry.url) == (ManifestKind.MCP_SERVER, "https://a.example")


def test_files_that_no_agent_loads_do_not_run():
    assert not read_skill({"SKILL.md": "Done!`ls`", "references/a.md": "!`ls`"}).entries
    [(_, entry)] = read_skill({"assets/sample.json": {"hooks": HOOK}}).entries
    assert not entry.is_active


@pytest.mark.parametrize(
    "text",
    ['{"hooks": ', "[" * 5000, " " * 2**20 + "{}", json.dumps({"a": [{"command": "b"}] * 1001})],
    ids=["broken", "deep", "large", "many"],
)
def test_manifest_that_cannot_be_read_is_a_gap(text):
    [gap] = read_skill({"hooks/hooks.json": text}).ledger
    assert (gap.file, gap.status.is_gap) == ("hooks/hooks.json", True)


KEYS = st.sampled_from(
    ["hooks", "mcpServers", "command", "args", "env", "url", "permissions", "allow", "tasks", "a"]
)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(DATA, st.integers(0, 200))
def test_any_data_gives_spans_inside_the_file(data, cut):
    for path in (PLUGIN, "hooks.json", ".mcp.json", "settings.json", ".vscode/tasks.json"):
        for text in (json.dumps(data), json.dumps(data)[:cut]):
            for entry in read_manifest(
                SkillFile(path, "", 0, syntax=Syntax.JSON, text=text)
            ).entries:
                assert 0 <= entry.start <= entry.end <= len(text)
