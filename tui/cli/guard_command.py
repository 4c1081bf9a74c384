"""The `guard` command: adds the hook to agents' settings or takes it out, and says what changed."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard.hook_settings import HOOK_FORMATS, HookSettings, hook_arguments
from skillscan_tui.engine.intake.discovery.install_places import display_path
from skillscan_tui.tui.cli import gate
from skillscan_tui.tui.cli.streams import print_lines, print_message


def run(is_install: bool, agents: Sequence[str]) -> int:
    files = [HookSettings(agent) for agent in dict.fromkeys(map(str.lower, agents or HOOK_FORMATS))]
    files = [file for file in files if agents or file.is_agent_in_use]
    if not files and is_install:
        raise ScanError(f"no agent was found; name one with --agent: {', '.join(HOOK_FORMATS)}")
    if not files:
        print_lines(["No agent was found, so there is no guard to take out."])
    if is_install:
        _try_hook()
    exit_code = gate.PASSED
    for file in files:
        try:
            _edit(file, is_install)
        except ScanError as error:
            print_message(str(error))
            exit_code = gate.COULD_NOT_SCAN
    return exit_code


def _edit(file: HookSettings, is_install: bool) -> None:
    file.read()
    text = file.with_hook() if is_install else file.without_hook()
    name, where = file.agent.name, display_path(file.path)
    if text == file.text:
        print_lines([f"{name}: the guard is {'already' if is_install else 'not'} in {where}."])
    elif is_install:
        file.write(text)
        verb = "updated the guard in" if file.has_hook else "added the guard to"
        events = (f"{e} ({matcher})" if matcher else e for e, matcher in file.format.events.items())
        print_lines([f"{name}: {verb} {where}.", f"  on:   {', '.join(events)}"])
        print_lines([f"  runs: {file.command}"])
    else:
        file.write(text)
        rest = "All else in it is kept." if os.path.exists(file.path) else "That file is removed."
        print_lines([f"{name}: took the guard out of {where}. {rest}"])
    if is_install and file.format.remark:
        print_lines([f"  note: {file.format.remark}"])
    if is_install and file.obstacle:
        print_message(f"{where} may keep the guard from running: {file.obstacle}")


def _try_hook() -> None:
    """Raises ScanError unless the hook runs. An agent would skip a broken one in silence."""
    call = {"tool_name": "Skill", "tool_input": {"skill": os.urandom(8).hex()}, "cwd": os.sep}
    done = subprocess.run(
        hook_arguments("claude"), input=json.dumps(call).encode(), capture_output=True
    )
    if output := (done.stderr or done.stdout).decode(errors="replace").strip():
        raise ScanError(
            f"the hook does not run under `{sys.executable} -I` ({output.splitlines()[-1]}). "
            "Install skillscan-tui with pipx or in a virtual environment, not with `pip --user`"
        )
