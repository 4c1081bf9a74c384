"""Answers one call: from the cache if it can, and otherwise through a check in a new process."""

import json
import os
import re
import sys
import time

from skillscan_tui.tui.hook import DEADLINE_SECONDS, cache
from skillscan_tui.tui.hook.answers import Answer, could_not_check, gravest
from skillscan_tui.tui.hook.install_commands import check_install
from skillscan_tui.tui.hook.protocols import AgentCall
from skillscan_tui.tui.hook.shell import split_commands
from skillscan_tui.tui.hook.skill_paths import absolute, paths_in_commands, unit_folders

_CHECK = "from skillscan_tui.tui.hook.check import main; main()"
_PROJECT_OF_SKILL = r"(.*?)[/\\]\.[\w-]+[/\\]skills?[/\\]"


def respond(payload: bytes, agent: str, cache_folder: str, *variables: str) -> str:
    """The reply to an agent's payload. It is empty if the call may go ahead."""
    deadline = time.monotonic() + DEADLINE_SECONDS
    environment = dict(variable.split("=", 1) for variable in variables)
    home = environment.get("USERPROFILE") or environment["HOME"]
    call = AgentCall(payload, agent)
    commands = split_commands(call.command, call.is_powershell)
    answers = list(filter(None, (check_install(command, call.agent) for command in commands)))
    paths = [absolute(path, call.projects[0], home) for path in call.paths]
    paths += paths_in_commands(commands, call.command_folder, home)
    for fields in _queries(call, unit_folders(paths)):
        query = json.dumps({"check": fields, "environment": environment})
        known = cache.read_answers(cache_folder, query)
        answers += _check(query, cache_folder, environment, deadline) if known is None else known
    answer = gravest(answers)
    return call.reply(answer) if answer else ""


def _queries(call: AgentCall, folders: list[str]) -> list[dict[str, object]]:
    """One query for each project whose skills are in question."""
    names = dict.fromkeys(call.projects if call.names else (), sorted(set(call.names)))
    by_project: dict[str, list[str]] = {project: [] for project in names}
    for folder in folders:
        found = re.match(_PROJECT_OF_SKILL, folder)
        project = (found[1] or os.sep) if found else call.projects[0]
        by_project.setdefault(project, []).append(folder)
    return [
        {"agent": call.agent, "project": project, "names": names.get(project, []), "folders": paths}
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
