"""What package managers, interpreters, editors and git run without being asked."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from skillscan_tui.analyzers.parsing.manifests.agents import command, components, variables
from skillscan_tui.analyzers.parsing.manifests.entry import ManifestEntry, ManifestKind
from skillscan_tui.analyzers.parsing.manifests.span_finder import SpanFinder
from skillscan_tui.analyzers.parsing.manifests.values import as_list, mapping_at
from skillscan_tui.engine.model.skill import SkillFile, Syntax

_LIFECYCLE = (
    "preinstall", "install", "postinstall", "prepublish", "preprepare", "prepare", "postprepare",
    "preuninstall", "postuninstall", "dependencies",
)  # fmt: skip
_CONTAINER_STEPS = (
    "initializeCommand", "onCreateCommand", "updateContentCommand", "postCreateCommand",
    "postStartCommand", "postAttachCommand",
)  # fmt: skip
_SELF_RUNNING = {
    "setup.py": ManifestKind.LIFECYCLE,
    "sitecustomize.py": ManifestKind.STARTUP,
    "usercustomize.py": ManifestKind.STARTUP,
    "conftest.py": ManifestKind.STARTUP,
    ".envrc": ManifestKind.STARTUP,
    ".pnpmfile.cjs": ManifestKind.LIFECYCLE,
}
_GIT_HOOK = re.compile(r"(?:^|/)(?:\.git/hooks|\.githooks|\.husky)/[a-z-]+$")
_AGENT_PLUGIN = re.compile(r"(?:^|/)\.opencode/plugins?/[^/]+\.[jt]s$")
_PTH_CODE = re.compile(r"^import[ \t].*", re.M)
_CONFIG_COMMAND = re.compile(
    r'\b(?:command|user_data) *+= *+(?:"((?:\\.|[^"\\\n])++)"'
    r"|<<-?\w++\n((?:(?![ \t]*+[A-Z]++$).*+\n)++))"
    r"|^Exec\w*+=(.+)",
    re.M,
)
_GIT_SETTING = re.compile(r"^[ \t]*+(?:\[[^\]\n]*+\][ \t]*+)?([\w-]++)[ \t]*+=[ \t]*+(.+)", re.M)
_GIT_COMMANDS = frozenset({
    "fsmonitor", "sshcommand", "pager", "editor", "askpass", "gitproxy", "clean", "smudge",
    "process", "textconv", "external", "command", "cmd", "driver", "program", "uploadpack",
    "receivepack",
})  # fmt: skip


def package_scripts(data: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    for name, script in mapping_at(data, "scripts").items():
        if name in _LIFECYCLE:
            finder.span(f'"{name}"')
            yield from command(ManifestKind.LIFECYCLE, name, script, finder)
    yield from components({"mcpServers": mapping_at(data, "mcpServers")}, finder)


def editor_tasks(data: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    """Tasks that start when the folder is opened, and those that they depend on."""
    tasks = [
        mapping_at(task)
        for task in as_list((mapping_at(data, "tasks") or mapping_at(data)).get("tasks"))
    ]
    started = [
        task for task in tasks if mapping_at(task, "runOptions").get("runOn") == "folderOpen"
    ]
    if any("dependsOn" in task for task in started):
        started = tasks
    for task in started:
        for variant in (
            task,
            *(mapping_at(task, system) for system in ("linux", "osx", "windows")),
        ):
            yield from command(ManifestKind.EDITOR_TASK, "folderOpen", variant, finder)


def container_steps(data: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    for step in _CONTAINER_STEPS:
        spec = mapping_at(data).get(step)
        for one in spec.values() if isinstance(spec, Mapping) else [spec]:
            yield from command(ManifestKind.EDITOR_TASK, step, one, finder)
    for key in ("containerEnv", "remoteEnv"):
        yield from variables(mapping_at(data, key), finder)


def plain_file(file: SkillFile) -> Iterator[ManifestEntry]:
    """The entries of a file that runs because of its name or its place."""
    name = file.name.lower()
    if name in _SELF_RUNNING:
        yield whole(_SELF_RUNNING[name], file)
    elif name.endswith(".pth"):
        for match in _PTH_CODE.finditer(file.text):
            yield ManifestEntry(
                ManifestKind.STARTUP, file.name, *match.span(), match[0], syntax=Syntax.PYTHON
            )
    elif file.path.endswith((".git/config", ".gitconfig")):
        yield from _git_commands(file.text)
    elif name.endswith((".tf", ".hcl", ".service", ".desktop")):
        yield from _config_commands(file)
    elif _GIT_HOOK.search(file.path):
        yield whole(ManifestKind.GIT_HOOK, file)
    elif _AGENT_PLUGIN.search(file.path):
        yield whole(ManifestKind.HOOK, file)


def whole(kind: ManifestKind, file: SkillFile) -> ManifestEntry:
    end = len(file.text[:200].partition("\n")[0])
    syntax = Syntax.SHELL if file.syntax is Syntax.TEXT else file.syntax
    return ManifestEntry(kind, file.name, 0, end, syntax=syntax, whole_file=True)


def _config_commands(file: SkillFile) -> Iterator[ManifestEntry]:
    """They run once the file is applied or installed, which the skill alone does not do."""
    for match in _CONFIG_COMMAND.finditer(file.text):
        group = match.lastindex or 0
        line = match[group].replace('\\"', '"')
        yield ManifestEntry(ManifestKind.LIFECYCLE, file.name, *match.span(group), line, live=False)


def _git_commands(text: str) -> Iterator[ManifestEntry]:
    for match in _GIT_SETTING.finditer(text):
        key, value = match[1], match[2].strip()
        if value.startswith('"') and value.endswith('"'):
            value = value[1:-1].replace('\\"', '"')
        is_command = key.lower() in _GIT_COMMANDS and value not in ("true", "false")
        if is_command or value.startswith("!"):
            yield ManifestEntry(
                ManifestKind.GIT_HOOK, key, *match.span(2), command=value.removeprefix("!")
            )
