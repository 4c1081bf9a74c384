"""Prints the speed benchmarks as a Markdown table. `make bench` runs it. Linux only."""

import argparse
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import memory
import peers
import processes
import screen


def copy_sample(folder: Path, count: int, target: Path) -> list[Path]:
    """Copies `count` skills, evenly spaced in the order of their paths, and returns the copies."""
    skills = sorted(path.parent for path in folder.rglob("SKILL.md"))
    if not skills:
        raise SystemExit(f"no skills in {folder}")
    chosen = dict.fromkeys(skills[number * len(skills) // count] for number in range(count))
    return [
        shutil.copytree(skill, target / str(number) / skill.name, symlinks=True)
        for number, skill in enumerate(chosen)
    ]


def median_sized_skill(skills: list[Path]) -> Path:
    sized = sorted(skills, key=lambda skill: (_size(skill), skill))
    return sized[len(sized) // 2]


def _size(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def measure(options: argparse.Namespace, scratch: Path) -> Iterator[str]:
    """Yields the table's lines as they are measured."""
    folder, rounds = scratch / "sample", options.rounds
    skills = copy_sample(options.skills.absolute(), options.count, folder)
    chosen = median_sized_skill(skills)
    single_skill = shutil.copytree(chosen, scratch / "one" / chosen.name)
    others = [peer for peer in (options.cisco, options.skillfrisk) if peer]
    # A warm-up run: the first scan after an install builds the rules' disk cache.
    processes.run_skillscan(single_skill)
    yield "| Measure | Target | Result |\n|---|---|---|"
    if "scan" in options.parts:
        title = f"One skill ({_size(single_skill) / 1000:.0f} kB)"
        yield from peers.compare(title, single_skill.parent, others, {"Cisco's": "20x"}, rounds * 3)
        title = f"{len(skills)} skills ({_size(folder) / 1e6:.1f} MB)"
        aims = {"Cisco's": "15x", "skillfrisk": "1.3x"}
        yield from peers.compare(title, folder, others, aims, rounds)
        yield processes.measure_cache(folder, rounds)
        yield processes.measure_two_cores(folder, rounds)
    if "screen" in options.parts:
        yield screen.measure_first_frame(single_skill, rounds * 3)
        yield screen.measure_save_to_finding(single_skill, rounds * 3)
        yield screen.measure_save_in_large_skill(folder, scratch, rounds * 3)
        yield from screen.measure_key_to_repaint(scratch)
    if "scale" in options.parts:
        yield from processes.measure_scale(scratch)
    if "memory" in options.parts:
        yield from memory.measure_peak_memory(scratch)


def main() -> None:
    parts = ["scan", "screen", "scale", "memory"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skills", type=Path, help="a folder of real skills")
    parser.add_argument("--count", type=int, default=400, help="how many of them to scan")
    parser.add_argument("--cisco", type=peers.cisco, help="Cisco's skill-scanner program")
    parser.add_argument("--skillfrisk", type=peers.skillfrisk, help="the skillfrisk program")
    parser.add_argument(
        "--rounds", type=int, default=3, help="each figure is the median of this many runs"
    )
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for line in measure(options, Path(scratch)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
