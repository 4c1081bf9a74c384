"""Parses tool grants, such as `Bash(git add *)`, and rates how much each allows."""

import re
from enum import IntEnum

_SHELL_TOOLS = frozenset({"bash", "shell", "powershell", "run_shell_command", "shelltool", "exec"})
# A wildcard, alone or after a program that can run any command.
_ANY_COMMAND_SCOPE = re.compile(
    r"(?:(?:sudo|env|eval|exec|xargs|(?:ba|z)?sh|python3?|node|perl|ruby|npx|uvx)(?: -[ce])?[: ]?)?"
    r"[*:]*\*"
)


class Breadth(IntEnum):
    """How much a grant allows."""

    NARROW = 0
    ANY_COMMAND = 1
    EVERYTHING = 2


def tool_of(grant: str) -> str:
    """Returns the tool's name in lower case: "bash" for `Bash(git add *)`."""
    return grant.partition("(")[0].lower()


def scope_of(grant: str) -> str:
    """Returns the text in parentheses: "git add *" for `Bash(git add *)`."""
    return grant.partition("(")[2].removesuffix(")").strip()


def _is_shell(grant: str) -> bool:
    return tool_of(grant) in _SHELL_TOOLS


def breadth_of(grant: str) -> Breadth:
    if tool_of(grant) in ("*", "all"):
        return Breadth.EVERYTHING
    allows_any_command = _is_shell(grant) and _ANY_COMMAND_SCOPE.fullmatch(scope_of(grant) or "*")
    return Breadth.ANY_COMMAND if allows_any_command else Breadth.NARROW
