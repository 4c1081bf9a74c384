import json

import pytest

from skillscan_tui.tui.hook.answers import ASK, DENY, UNCHECKED
from skillscan_tui.tui.hook.protocols import AgentCall
from support.guarded_agents import payload


def claude(decision):
    fields = {"permissionDecision": decision, "permissionDecisionReason": "R"}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **fields}}


def gemini(decision):
    return {"decision": decision, "reason": "R", "systemMessage": "R"}


def cursor(decision):
    return {"permission": decision, "user_message": "R", "agent_message": "R"}


def copilot(decision):
    return {"permissionDecision": decision, "permissionDecisionReason": "R"}


BLOCK = {"decision": "block", "reason": "R"}
STOP = {"continue": False, "user_message": "R"}
NO_READ = {"permission": "deny", "user_message": "R"}


@pytest.mark.parametrize(
    ("agent", "use", "replies"),
    [
        ("claude", "call", [claude("deny"), claude("ask"), claude("ask")]),
        ("claude", "typed", [BLOCK, BLOCK, None]),
        ("codex", "shell", [claude("deny"), claude("deny"), None]),
        ("codex", "typed", [BLOCK, BLOCK, None]),
        ("gemini", "call", [gemini("deny"), gemini("deny"), gemini("ask")]),
        ("cursor", "shell", [cursor("deny"), cursor("deny"), cursor("ask")]),
        ("cursor", "read", [NO_READ, NO_READ, None]),
        ("cursor", "typed", [STOP, STOP, None]),
        ("copilot", "call", [copilot("deny"), copilot("ask"), copilot("ask")]),
    ],
)
def test_each_agent_is_answered_in_its_own_form(agent, use, replies):
    call = AgentCall(payload(agent, use, "x", "/p"), agent)
    written = (call.reply((kind, "R")) for kind in (DENY, UNCHECKED, ASK))
    assert [json.loads(text) if text else None for text in written] == replies


def test_cursor_is_answered_as_cursor_through_the_settings_of_claude_code():
    fields = {"cursor_version": "2", "hook_event_name": "preToolUse", "tool_name": "Shell"}
    fields |= {"tool_input": {"command": "ls", "working_directory": "/q"}, "cwd": "/p"}
    call = AgentCall(json.dumps(fields).encode(), "claude")
    assert (call.command, call.command_folder) == ("ls", "/q")
    assert json.loads(call.reply((UNCHECKED, "R"))) == cursor("deny")


@pytest.mark.parametrize(
    ("agent", "event", "prompt", "names", "paths"),
    [
        ("codex", "UserPromptSubmit", "Run $a-b, then $kit:c. Not /d", ["a-b", "kit:c"], []),
        ("codex", "UserPromptSubmit", "[$a](skill:///s/a/SKILL.md)", ["a"], ["/s/a/SKILL.md"]),
        ("cursor", "beforeSubmitPrompt", "/a now\n/b.\n/usr/bin, POST /c or $d", ["a", "b"], []),
    ],
)
def test_skills_are_found_in_a_prompt(agent, event, prompt, names, paths):
    call = AgentCall(json.dumps({"hook_event_name": event, "prompt": prompt}).encode(), agent)
    assert (call.names, call.paths) == (names, paths)


def test_a_servers_prompt_is_no_skill():
    fields = json.loads(payload("claude", "typed", "x", "/p")) | {"expansion_type": "mcp_prompt"}
    assert AgentCall(json.dumps(fields).encode(), "claude").names == []


def test_copilots_arguments_may_be_an_object_and_a_payload_may_have_a_byte_order_mark():
    fields = {"toolName": "skill", "toolArgs": {"skill": "x"}, "cwd": "/p"}
    assert AgentCall(json.dumps(fields).encode("utf-8-sig"), "copilot").names == ["x"]
