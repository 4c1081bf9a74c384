"""Times the guard's hook against the start of Python, and prints a Markdown table. POSIX only.

Run it with the Python of a plain install. An editable one starts slowly, which flatters the hook.
"""

import argparse
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from speed import median_sized_skill


def seconds(command: list[str], payload: object = None) -> float:
    data = json.dumps(payload).encode()
    start = time.perf_counter()
    subprocess.run(command, input=data, capture_output=True, check=True)
    return time.perf_counter() - start


def install_guard(skills: Path, home: Path) -> list[str]:
    """Installs the skills and the guard for Claude Code. Returns the hook's command."""
    shutil.copytree(skills, home / ".claude/skills")
    program = Path(sys.executable).with_name("skillscan-tui")
    subprocess.run([program, "--command", "guard", "install"], capture_output=True, check=True)
    settings = json.loads((home / ".claude/settings.json").read_text())
    return shlex.split(settings["hooks"]["PreToolUse"][0]["hooks"][0]["command"])


def measure(skills: Path, rounds: int, home: Path) -> None:
    hook = install_guard(skills, home)
    installed = [path.parent for path in home.glob(".claude/skills/*/SKILL.md")]
    skill = median_sized_skill(installed)

    def call(tool: str, **arguments: str) -> Callable[[], float]:
        fields = {"cwd": os.getcwd(), "tool_name": tool, "tool_input": arguments}
        return lambda: seconds(hook, {"hook_event_name": "PreToolUse", **fields})

    def after_edit() -> float:
        with (skill / "SKILL.md").open("a") as page:
            page.write("\nOne more line.\n")
        return call("Skill", skill=skill.name)()

    cases = [
        ("An unrelated call", "little more than 1x", call("Bash", command="make test")),
        ("One that only holds the word `skill`", "", call("Bash", command="grep -r skill docs")),
        ("A skill by name, cached", "under 3x", call("Skill", skill=skill.name)),
        ("A skill in a command, cached", "under 3x", call("Bash", command=f"cat {skill}/SKILL.md")),
        ("A skill by name, just edited", "", after_edit),
    ]
    print(f"| With {len(installed)} skills installed | Hook | Python alone | Ratio | Aim |")
    print("|---|---|---|---|---|")
    for title, aim, run in cases:
        run()
        pairs = [(run(), seconds([sys.executable, "-c", "pass"])) for _ in range(rounds)]
        ours, python = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
        print(f"| {title} | {ours:.0f} ms | {python:.0f} ms | {ours / python:.2f}x | {aim} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skills", type=Path, help="a folder of about 150 real skills")
    parser.add_argument("--rounds", type=int, default=41, help="each figure is the median of these")
    options = parser.parse_args()
    skills = options.skills.absolute()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch).resolve()
        os.environ.clear()
        os.environ.update(HOME=str(home), PATH=os.defpath)
        (home / "project/.git").mkdir(parents=True)
        os.chdir(home / "project")
        measure(skills, options.rounds, home)


if __name__ == "__main__":
    main()
