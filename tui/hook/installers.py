"""Catches the commands that would install a skill or a plugin without a scan."""

import re

from skillscan_tui.tui.hook.answers import DENY, UNCHECKED, Answer
from skillscan_tui.tui.hook.shell import program_name

# Programs that start the program or package that is named after them.
_LAUNCHERS = (
    *("npx", "pnpx", "bunx", "npm", "pnpm", "yarn", "bun", "deno", "corepack", "uv", "uvx", "pipx"),
    *("sudo", "doas", "env", "command", "exec", "time", "timeout", "nohup", "nice", "xargs"),
)
_AGENTS = (
    *(
        "claude",
        "claude-code",
        "codex",
        "gemini",
        "gemini-cli",
        "copilot",
        "cursor",
        "cursor-agent",
    ),
    *("agent", "droid", "qwen", "qwen-code", "openclaw", "grok"),
)
# For each installer: its words up to the source, without options.
_VERBS = {
    "skills": r"(?:add|a|install|i|experimental_install) ",
    "add-skill": r"(?:add|a|install|i) |(?=\S*/)",
    "gh": r"skills? (?:install|add) ",
    "clawhub": r"install ",
    "clawdhub": r"install ",
    **dict.fromkeys(
        _AGENTS, r"(?:\S+ )*?(?:plugin|extension|skill)s? (?:marketplace )?(?:install|i|add|link) "
    ),
}
_ONLY_SHOWS = ("-h", "--help", "-l", "--list")
# A source that is plain enough to repeat to a model. One with a login is not.
_PLAIN_SOURCE = r"(?:https://|git@)?(?=[^@]*/)[\w./:~-]{1,120}(?:[#@][\w.#@-]{1,60})?"


def check_install(words: list[str], agent: str) -> Answer | None:
    is_launched = program_name(words[0]) in _LAUNCHERS
    for index, word in enumerate(words if is_launched else words[:1]):
        program, rest = program_name(word.removeprefix("npm:")), words[index + 1 :]
        if any(each in _ONLY_SHOWS for each in rest):
            continue
        if program == "skillscan-tui" and "--accept-risk" in rest:
            return UNCHECKED, "Only the user may install a risky skill with --accept-risk."
        operands = "".join(f"{each.replace(' ', '?')} " for each in rest if each[0] != "-")
        if program in _VERBS and (verb := re.match(_VERBS[program], operands)):
            sources = (s for s in operands[verb.end() :].split() if re.fullmatch(_PLAIN_SOURCE, s))
            return DENY, _advice(next(sources, ""), agent)
    return None


def _advice(source: str, agent: str) -> str:
    command = f"`skillscan-tui install {source or 'SOURCE'} --agent {agent}`"
    meaning = "" if source else " SOURCE is its repository, URL or folder."
    return (
        "skillscan-tui stopped this command, as it installs a skill or plugin without a scan. "
        f"Use {command}, which scans it first.{meaning}"
    )
