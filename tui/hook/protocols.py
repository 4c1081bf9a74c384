"""Reads each agent's hook payload, and writes its reply."""

import json
import os
import re

from skillscan_tui.tui.hook.answers import ASK, DENY, UNCHECKED, Answer

_SKILL_TOOLS = ("skill", "activate_skill")
_SHELL_TOOLS = ("bash", "powershell", "monitor", "shell", "run_shell_command")
_READ_TOOLS = ("read", "view", "read_file", "read_many_files")
_PROMPT_EVENTS = ("UserPromptExpansion", "UserPromptSubmit", "beforeSubmitPrompt")
# How a user calls a skill in a prompt. Codex takes "$name" anywhere. In Cursor "/name" counts only
# at the start of a line, since elsewhere it is more often a path.
_MENTIONS = {"codex": r"\$(\w[\w:-]*)", "cursor": r"(?m)^[ \t]*/(\w[\w:.-]*+)(?!/)"}
_LINKED_MENTION = r"\[\$[^\]\n]{1,200}\]\((?:skill://)?([^)\n]{1,1000})\)"


class AgentCall:
    """What an agent is about to do, in the same terms for every agent."""

    def __init__(self, payload: bytes, agent: str) -> None:
        fields = _as_object(json.loads(payload))
        # Cursor also runs the hooks in Claude Code's settings.
        self.agent = "cursor" if "cursor_version" in fields else agent
        self.event = "".join(_strings(fields, "hook_event_name"))
        # The first is the working folder. Claude Code's moves with each `cd`.
        folders = _strings(fields, "cwd", "workspace_roots")
        if self.agent == "claude":
            folders.append(os.environ.get("CLAUDE_PROJECT_DIR", ""))
        self.projects = list(dict.fromkeys(filter(os.path.isabs, folders))) or [os.getcwd()]
        self.names: list[str] = []
        self.paths: list[str] = []
        self.command = ""
        self.command_folder = self.projects[0]
        self.is_powershell = os.name == "nt" and self.agent != "claude"
        if self.event in _PROMPT_EVENTS:
            self._read_prompt(fields)
        elif self.event == "beforeShellExecution":
            self._read_tool("shell", fields)
        elif self.event == "beforeReadFile":
            self._read_tool("read", fields)
        else:
            tool = "".join(_strings(fields, "tool_name", "toolName")).lower()
            if tool in (*_SKILL_TOOLS, *_SHELL_TOOLS, *_READ_TOOLS):
                given = fields.get("tool_input", fields.get("toolArgs"))
                self._read_tool(tool, json.loads(given) if isinstance(given, str) else given)

    def reply(self, answer: Answer) -> str:
        """The JSON for standard output. It never allows, which would skip the user's prompt."""
        decision, reason = self._decision(answer[0]), answer[1]
        reply: object
        if not decision:
            return ""
        if self.event == "beforeSubmitPrompt":
            reply = {"continue": False, "user_message": reason}
        elif self.event in _PROMPT_EVENTS:
            reply = {"decision": "block", "reason": reason}
        elif self.event == "beforeReadFile":
            reply = {"permission": decision, "user_message": reason}
        elif self.agent == "cursor":
            reply = {"permission": decision, "user_message": reason, "agent_message": reason}
        elif self.agent == "gemini":
            reply = {"decision": decision, "reason": reason, "systemMessage": reason}
        else:
            reply = {"permissionDecision": decision, "permissionDecisionReason": reason}
            if self.agent != "copilot":
                reply = {"hookSpecificOutput": {"hookEventName": "PreToolUse", **reply}}
        return json.dumps(reply)

    def _decision(self, kind: str) -> str:
        asks_reliably = self.agent in ("claude", "copilot") and self.event not in _PROMPT_EVENTS
        # Gemini CLI's question is undocumented, and Cursor skips its own in some modes.
        may_ask = asks_reliably or self.agent == "gemini" or self.event == "beforeShellExecution"
        if kind == UNCHECKED:
            return ASK if asks_reliably else DENY
        return "" if kind == ASK and not may_ask else kind

    def _read_prompt(self, fields: dict[str, object]) -> None:
        prompt = "".join(_strings(fields, "prompt"))
        if self.event == "UserPromptExpansion":
            is_mcp_prompt = fields.get("expansion_type") == "mcp_prompt"
            self.names = [] if is_mcp_prompt else _required(_strings(fields, "command_name"))
        elif self.agent in _MENTIONS:
            self.names = [name.rstrip(".:") for name in re.findall(_MENTIONS[self.agent], prompt)]
            self.paths = re.findall(_LINKED_MENTION, prompt)
            attached = fields.get("attachments")
            for each in attached if isinstance(attached, list) else ():
                self.paths += _strings(_as_object(each), "file_path")

    def _read_tool(self, tool: str, given: object) -> None:
        arguments = _as_object(given)
        if tool in _SKILL_TOOLS:
            self.names = _required(_strings(arguments, "skill", "name"))
        elif tool in _READ_TOOLS:
            self.paths = _strings(arguments, "file_path", "path", "include")
        else:
            self.command = " ".join(_strings(arguments, "command"))
            self.is_powershell |= tool == "powershell"
            folders = _strings(arguments, "dir_path", "working_directory", "workdir")
            self.command_folder = os.path.join(self.command_folder, *folders)


def _as_object(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise ValueError("expected a JSON object")
    return value


def _strings(fields: dict[str, object], *keys: str) -> list[str]:
    """The strings under these keys, each of which may hold one or a list."""
    values = (fields.get(key) for key in keys)
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return [item for item in items if isinstance(item, str) and item]


def _required(names: list[str]) -> list[str]:
    if not names:
        raise ValueError("the call of a skill names no skill")
    return names
