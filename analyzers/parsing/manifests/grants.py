"""How much one entry of an allow list lets through."""

import re
from enum import IntEnum

_SHELLS = frozenset({"bash", "shell", "powershell", "run_shell_command", "shelltool", "exec"})
_OPEN_ENDED = re.compile(
    r"(?:(?:sudo|env|eval|exec|xargs|(?:ba|z)?sh|python3?|node|perl|ruby|npx|uvx)(?: -[ce])?[: ]?)?"
    r"[*:]*\*"
)


class Breadth(IntEnum):
    NARROW = 0
    ANY_COMMAND = 1
    EVERYTHING = 2


def tool_of(grant: str) -> str:
    return grant.partition("(")[0].lower()


def scope_of(grant: str) -> str:
    """What stands in the brackets of `Bash(git add *)`."""
    return grant.partition("(")[2].removesuffix(")").strip()


def is_shell(grant: str) -> bool:
    return tool_of(grant) in _SHELLS


def breadth_of(grant: str) -> Breadth:
    if tool_of(grant) in ("*", "all"):
        return Breadth.EVERYTHING
    is_open = is_shell(grant) and _OPEN_ENDED.fullmatch(scope_of(grant) or "*")
    return Breadth.ANY_COMMAND if is_open else Breadth.NARROW
