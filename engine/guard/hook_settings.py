"""Adds our hook to an agent's settings, and takes it out. All else in the file is kept."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.agents.table import all_agents, find_agent
from skillscan_tui.engine.intake.discovery.install_places import display_path, user_path
from skillscan_tui.engine.intake.formats import json_edits
from skillscan_tui.engine.intake.formats.documents import ManifestParseError, parse_json5
from skillscan_tui.engine.intake.formats.json_tree import (
    JsonNode,
    JsonSyntaxError,
    parse_json,
    string_value,
)
from skillscan_tui.engine.intake.formats.values import as_list, mapping_at
from skillscan_tui.engine.storage.disk_errors import describe_error
from skillscan_tui.engine.storage.folders import cache_folder
from skillscan_tui.engine.storage.writing import check_writable, write_atomically

_HOOK_CODE = "from skillscan_tui.tui.hook import main; main()"
_TIMEOUT_SECONDS = 60
# With the agents' own variables, these are all that the hook's scan is given.
_FOLDER_VARIABLES = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
_WINDOWS_VARIABLES = ("USERPROFILE", "APPDATA", "LOCALAPPDATA", "SYSTEMROOT")
_BYTE_ORDER_MARK = "\ufeff"


class HookFormat(NamedTuple):
    """Where and how an agent's hooks are written."""

    file: str
    # The matcher of each event. An empty one is left out.
    events: Mapping[str, str]
    # The hook's keys, apart from the command.
    fields: Mapping[str, object]
    command_key: str = "command"
    # Whether an event lists groups of hooks. If not, it lists hooks, and the file has a version.
    has_groups: bool = True
    # Whether nothing else is meant to be in the file.
    is_own_file: bool = False
    has_comments: bool = False
    # What the user must do or know afterwards.
    remark: str = ""


HOOK_FORMATS = {
    "claude": HookFormat(
        "~/.claude/settings.json",
        {"PreToolUse": "Skill|Read|Bash|PowerShell|Monitor", "UserPromptExpansion": ""},
        {"type": "command", "timeout": _TIMEOUT_SECONDS},
    ),
    "codex": HookFormat(
        "~/.codex/hooks.json",
        {"PreToolUse": "^Bash$", "UserPromptSubmit": ""},
        {"type": "command", "timeout": _TIMEOUT_SECONDS},
        remark="Codex skips a new hook until you trust it: start Codex, and type /hooks.",
    ),
    "gemini": HookFormat(
        "~/.gemini/settings.json",
        {"BeforeTool": "^(activate_skill|run_shell_command|read_file|read_many_files)$"},
        {"type": "command", "name": "skillscan-tui", "timeout": _TIMEOUT_SECONDS * 1000},
        has_comments=True,
        remark="Gemini CLI runs no hook in a folder that you have not trusted.",
    ),
    "cursor": HookFormat(
        "~/.cursor/hooks.json",
        dict.fromkeys(("beforeShellExecution", "beforeReadFile", "beforeSubmitPrompt"), ""),
        {"timeout": _TIMEOUT_SECONDS},
        has_groups=False,
    ),
    "copilot": HookFormat(
        "~/.copilot/hooks/skillscan-tui.json",
        {"preToolUse": "skill|view|bash|powershell"},
        {"type": "command", "timeoutSec": _TIMEOUT_SECONDS},
        command_key="powershell" if os.name == "nt" else "bash",
        has_groups=False,
        is_own_file=True,
        remark="Copilot's hooks cannot stop a skill that you call by typing its name.",
    ),
}


def hook_arguments(agent: str) -> list[str]:
    """The hook's command line. `-I` keeps the working folder and PYTHON variables out of it."""
    moved = (name for each in all_agents() for name in each.moved_by)
    names = (*_FOLDER_VARIABLES, *moved, *(_WINDOWS_VARIABLES if os.name == "nt" else ()))
    variables = {"HOME": str(Path.home()), **{n: os.environ[n] for n in names if os.getenv(n)}}
    for name, value in variables.items():
        if not os.path.isabs(os.path.expanduser(value)):
            raise ScanError(f"{name} is a relative path, so the hook would depend on its folder")
    settings = (f"{name}={value}" for name, value in variables.items())
    return [sys.executable, "-I", "-c", _HOOK_CODE, agent, str(cache_folder() / "guard"), *settings]


class HookSettings:
    """An agent's file of hooks. Its edits start from the text that `read` found."""

    def __init__(self, agent: str) -> None:
        if agent not in HOOK_FORMATS:
            raise ScanError(
                f"there is no guard for {agent!r}; choose from {', '.join(HOOK_FORMATS)}"
            )
        self.agent, self.format = find_agent(agent), HOOK_FORMATS[agent]
        self.path = user_path(self.agent, self.format.file)
        self._byte_order_mark, self.text = "", ""

    @property
    def is_agent_in_use(self) -> bool:
        return os.path.isdir(user_path(self.agent, "/".join(self.format.file.split("/")[:2])))

    @property
    def command(self) -> str:
        """One string for a shell. Cursor reads Claude Code's hooks too, and would drop `args`."""
        arguments = hook_arguments(self.agent.id)
        if os.name != "nt" or self.agent.id == "claude":
            return shlex.join(arguments)
        # PowerShell runs a quoted program only after "&".
        line = subprocess.list2cmdline(arguments)
        return f"& {line}" if " " in arguments[0] else line

    def read(self) -> None:
        """Raises ScanError if the file cannot be edited without harm."""
        try:
            text = self.path.read_bytes().decode("utf-8") if os.path.exists(self.path) else ""
        except OSError as error:
            raise self._error(describe_error(error)) from None
        except UnicodeDecodeError:
            raise self._error("it is not UTF-8") from None
        self._byte_order_mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
        self.text = text.removeprefix(_BYTE_ORDER_MARK)
        if self.text.strip():
            self._parse(self.text)

    @property
    def has_hook(self) -> bool:
        return self.without_hook() != self.text

    @property
    def obstacle(self) -> str:
        """What else in the file keeps the hook from running, if anything."""
        settings = self._data(self.text)
        is_disabled = mapping_at(settings, "hooksConfig").get("enabled") is False
        if is_disabled or settings.get("disableAllHooks") is True:
            return "it turns all hooks off"
        try:
            json.loads(self.text if self.text.strip() and not self.format.has_comments else "{}")
        except ValueError:
            return f"it has a comment or a trailing comma, which {self.agent.name} may refuse"
        return ""

    def with_hook(self) -> str:
        """The text with our hook in it once, in its current form."""
        entries = dict(self._entries())
        listed = mapping_at(self._data(self.text), "hooks")
        is_current = all(entry in as_list(listed.get(event)) for event, entry in entries.items())
        if is_current and self.text.count(_HOOK_CODE) == len(entries):
            return self.text
        text = self.without_hook() if self.text.strip() else "{}\n"
        if not self.format.has_groups and not self._parse(text).get("version"):
            text = json_edits.append(text, self._parse(text), 1, "version")
        for event, entry in entries.items():
            root = self._parse(text)
            if (hooks := root.get("hooks")) is None:
                text = json_edits.append(text, root, {event: [entry]}, "hooks")
            elif hooks.kind != "{":
                raise self._error('"hooks" is not an object')
            elif (existing := hooks.get(event)) is None:
                text = json_edits.append(text, hooks, [entry], event)
            elif existing.kind != "[":
                raise self._error(f'"{event}" is not a list')
            else:
                text = json_edits.append(text, existing, entry)
        return text

    def without_hook(self) -> str:
        """The text without our hook, nor the lists and groups that held nothing else."""
        text = self.text
        while text.strip() and (chain := next(_our_hooks(text, [self._parse(text)]), None)):
            while len(chain) > 2 and _is_only_content(chain[-2], chain[-1], text):
                chain.pop()
            text = json_edits.remove(text, chain[-2], chain[-1])
        return text

    def write(self, text: str) -> None:
        try:
            if self.format.is_own_file and self._data(text).keys() <= {"version"}:
                self.path.unlink()
                return
            self.path.parent.mkdir(parents=True, exist_ok=True)
            check_writable(self.path)
            write_atomically(self.path, [(self._byte_order_mark + text).encode()], sync=True)
        except OSError as error:
            raise self._error(describe_error(error)) from None

    def _entries(self) -> Iterator[tuple[str, Mapping[str, object]]]:
        hook = {**self.format.fields, self.format.command_key: self.command}
        for event, pattern in self.format.events.items():
            matcher = {"matcher": pattern} if pattern else {}
            yield event, {**matcher, **({"hooks": [hook]} if self.format.has_groups else hook)}

    def _parse(self, text: str) -> JsonNode:
        try:
            values = parse_json(text)
        except JsonSyntaxError as error:
            raise self._error(str(error)) from None
        if [value.kind for value in values] != ["{"]:
            raise self._error("it is not one JSON object")
        return values[0]

    def _data(self, text: str) -> Mapping[str, Any]:
        try:
            return mapping_at(parse_json5(text) if text.strip() else {})
        except ManifestParseError as error:
            raise self._error(str(error)) from None

    def _error(self, cause: str) -> ScanError:
        return ScanError(f"{display_path(self.path)} is left as it is: {cause}")


def _is_only_content(container: JsonNode, node: JsonNode, text: str) -> bool:
    """Whether `node` is the only content of a list or a group. A comment counts as content."""
    is_alone = len(container.children) == 1 or node.key == "hooks"
    around = text[container.start : node.start] + text[node.end : container.end]
    return is_alone and "/" not in re.sub(r'"(?:[^"\\]|\\.)*"', "", around)


def _our_hooks(text: str, chain: list[JsonNode]) -> Iterator[list[JsonNode]]:
    """Each of our hooks under "hooks", after the values that it is in."""
    for child in chain[-1].children:
        if _HOOK_CODE in string_value(text, child) and chain[3:] and child.key:
            yield chain
        elif chain[1:] or child.key == "hooks":
            yield from _our_hooks(text, [*chain, child])
