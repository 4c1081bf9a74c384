"""Every speed figure, as a Markdown table. `make bench SKILLS=FOLDER` runs it. Linux only."""

import argparse
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import processes
import screen


def ordinary_skill(skills: list[Path]) -> Path:
    """The one of median size."""
    sized = sorted(skills, key=lambda skill: (_size(skill), skill))
    return sized[len(sized) // 2]


def _size(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def measure(options: argparse.Namespace, scratch: Path) -> Iterator[str]:
    folder, rounds = options.skills.absolute(), options.rounds
    skills = [path.parent for path in folder.rglob("SKILL.md")]
    if not skills:
        raise SystemExit(f"no skills in {folder}")
    chosen = ordinary_skill(skills)
    one = shutil.copytree(chosen, scratch / "one" / chosen.name)
    cisco = options.cisco and options.cisco.absolute()
    # The first scan after an install compiles the rules, as the first import does the bytecode.
    processes.ours(one)
    yield "| Measure | Target | Result |\n|---|---|---|"
    if "scan" in options.parts:
        title = f"One skill ({_size(one) / 1000:.0f} kB)"
        yield processes.against_cisco(title, 20, one.parent, cisco, rounds)
        title = f"{len(skills)} skills ({_size(folder) / 1e6:.1f} MB)"
        yield processes.against_cisco(title, 15, folder, cisco, rounds)
        yield processes.cached(folder, rounds)
        yield processes.two_cores(folder, rounds)
    if "screen" in options.parts:
        yield screen.first_frame(one, rounds * 3)
        yield screen.save_to_finding(one, rounds * 3)
        yield from screen.key_to_repaint(scratch)
    if "scale" in options.parts:
        yield from processes.at_scale(scratch)


def main() -> None:
    parts = ["scan", "screen", "scale"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skills", type=Path, help="a folder of about 150 real skills")
    parser.add_argument("--cisco", type=Path, help="Cisco's skill-scanner program")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is their median")
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for line in measure(options, Path(scratch)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
