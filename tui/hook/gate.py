"""Answers one call: from the cache if it can, and otherwise through a check in a new process."""

import json
import os
import re
import sys
import time

from skillscan_tui.tui.hook import cache
from skillscan_tui.tui.hook.answers import Answer, could_not_check, gravest
from skillscan_tui.tui.hook.protocols import Call
from skillscan_tui.tui.hook.skill_paths import absolute, paths_in_commands, skill_folders

# Agents let a call through when its hook times out, so the hook gives up first. Copilot's default
# of 30 seconds is the shortest.
DEADLINE_SECONDS = 25
_CHECK = "from skillscan_tui.tui.hook.check import main; main()"
_PROJECT_OF_SKILL = r"(.*?)[/\\]\.[\w-]+[/\\]skills?[/\\]"


def respond(payload: bytes, agent: str, cache_folder: str, *variables: str) -> str:
    """The reply to an agent's payload. It is empty if the call may go ahead."""
    environment = dict(variable.split("=", 1) for variable in variables)
    home = environment.get("USERPROFILE") or environment["HOME"]
    call = Call(payload, agent)
    answers: list[Answer] = []
    paths = [absolute(path, call.projects[0], home) for path in call.paths]
    if call.command:
        # The call of a skill should not pay for these imports.
        from skillscan_tui.tui.hook.installers import check_install
        from skillscan_tui.tui.hook.shell import split_commands

        commands = split_commands(call.command, call.is_powershell)
        answers += filter(None, (check_install(words, call.agent) for words in commands))
        paths += paths_in_commands(commands, call.command_folder, home)
    deadline = time.monotonic() + DEADLINE_SECONDS
    for query in _queries(call, skill_folders(paths), environment):
        known = cache.read_answers(cache_folder, query)
        answers += _check(query, cache_folder, environment, deadline) if known is None else known
    answer = gravest(answers)
    return call.reply(answer) if answer else ""


def _queries(call: Call, folders: list[str], environment: dict[str, str]) -> list[str]:
    """One query for each project whose skills are in question, as JSON."""
    by_project: dict[str, list[str]] = {project: [] for project in call.projects if call.names}
    for folder in folders:
        found = re.match(_PROJECT_OF_SKILL, folder)
        by_project.setdefault(found[1] or os.sep if found else call.projects[0], []).append(folder)
    names = sorted(set(call.names))
    return [
        json.dumps([call.agent, project, names * (project in call.projects), paths, environment])
        for project, paths in by_project.items()
    ]


def _check(
    query: str, cache_folder: str, environment: dict[str, str], deadline: float
) -> list[Answer]:
    import subprocess

    try:
        done = subprocess.run(
            [sys.executable, "-I", "-c", _CHECK, cache_folder],
            input=query.encode(),
            capture_output=True,
            env=environment,
            timeout=deadline - time.monotonic(),
            check=True,
        )
        return [(kind, reason) for kind, reason in json.loads(done.stdout)]
    except subprocess.TimeoutExpired:
        return [could_not_check(f"the scan took over {DEADLINE_SECONDS} seconds.")]
    except (OSError, ValueError, subprocess.CalledProcessError):
        return [could_not_check("the scan stopped without a result.")]
