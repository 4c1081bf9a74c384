"""Catches the commands that would install a skill or a plugin without a scan."""

import re
from itertools import pairwise

from skillscan_tui.tui.hook.answers import DENY, UNCHECKED, Answer
from skillscan_tui.tui.hook.shell import Command

_AGENTS = (
    *("claude", "claude-code", "codex", "gemini", "gemini-cli", "copilot", "cursor"),
    *("cursor-agent", "agent", "droid", "qwen", "qwen-code", "openclaw", "grok"),
)
_AGENT_VERB = r"(?:\S+ )*?(?:plugin|extension|skill)s? (?:marketplace )?(?:install|i|add|link) "
# For each installer: its words up to the source, without options.
_VERBS = {
    "skills": r"(?:add|a|install|i|experimental_install) ",
    "add-skill": r"(?:add|a|install|i) |(?=\S*/)",
    "gh": r"skills? (?:install|add) ",
    "clawhub": r"install ",
    "clawdhub": r"install ",
    **dict.fromkeys(_AGENTS, _AGENT_VERB),
}
_ONLY_SHOWS = ("-h", "--help", "-l", "--list")
# What is plain enough to repeat to a model. A source with a login is not.
_PLAIN_SOURCE = r"(?:https://|git@)?(?=[^@]*/)[\w./:~-]{1,120}(?:[#@][\w.#@-]{1,60})?"
_PLAIN_NAME = r"\w[\w.-]{0,63}"


def check_install(command: Command, agent: str) -> Answer | None:
    arguments = command.arguments
    if command.program == "skillscan-tui" and "--accept-risk" in arguments:
        return UNCHECKED, "Only the user may install a risky skill with --accept-risk."
    if command.program not in _VERBS or any(word in _ONLY_SHOWS for word in arguments):
        return None
    operands = "".join(f"{word.replace(' ', '?')} " for word in arguments if word[0] != "-")
    if not (verb := re.match(_VERBS[command.program], operands)):
        return None
    sources = (word for word in operands[verb.end() :].split() if re.fullmatch(_PLAIN_SOURCE, word))
    source = next(sources, "")
    names = [name for option, name in pairwise(arguments) if option == "--skill"]
    picks = "".join(f" --skill {name}" for name in names[:5] if re.fullmatch(_PLAIN_NAME, name))
    ours = f"skillscan-tui install {source or 'SOURCE'}{picks} --agent {agent}"
    return DENY, (
        "skillscan-tui stopped this command, as it installs a skill or plugin without a scan. "
        f"Use `{ours}`, which scans it first."
        + ("" if source else " SOURCE is its repository, URL or folder.")
    )
