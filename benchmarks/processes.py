"""Measures the time and peak memory of whole `scan` processes, as rows of speed.py's table."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from command import SKILLSCAN, isolated_environment
from generated import distinct_skills


class ResourceUsage(NamedTuple):
    """What one run of a scanner took."""

    seconds: float
    cpu_seconds: float
    # The peak memory of the largest process, workers included.
    megabytes: float


def run(
    command: list,
    home: Path | None = None,
    cores: int = 0,
    extra_env: dict | None = None,
    findings_status: int = 1,
) -> ResourceUsage:
    """Runs a scanner and measures it. Without `home` it gets an empty one, so its cache is cold.

    `findings_status` is the exit status with which the scanner says that it found something.
    """

    def pin_to_cores() -> None:
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])

    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as errors:
        env = isolated_environment(home or Path(scratch)) | (extra_env or {})
        start = time.perf_counter()
        process = subprocess.Popen(
            command, env=env, cwd=scratch, stdout=subprocess.DEVNULL, stderr=errors,
            preexec_fn=pin_to_cores if cores else None,
        )  # fmt: skip
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, findings_status):
            errors.seek(0)
            raise SystemExit(f"{command[0]} failed: {errors.read().decode()[-500:]}")
    return ResourceUsage(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def run_skillscan(target: Path, **options) -> ResourceUsage:
    return run([SKILLSCAN, "scan", target, "--no-llm", "-f", "json"], **options)


def median_usage(usages: list[ResourceUsage]) -> ResourceUsage:
    return ResourceUsage(*map(median, zip(*usages, strict=True)))


def measure_cache(folder: Path, rounds: int) -> str:
    """Times a second scan of an unchanged folder against the first."""
    cold, warm = [], []
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as home:
            cold.append(run_skillscan(folder, home=Path(home)))
            warm.append(run_skillscan(folder, home=Path(home)))
    first, second = median_usage(cold).seconds, median_usage(warm).seconds
    figure = f"{second:.2f} s against {first:.2f} s: {first / second:.1f}x"
    return f"| The same again, unchanged | 4x faster than cold | {figure} |"


def measure_two_cores(folder: Path, rounds: int) -> str:
    pairs = [
        (run_skillscan(folder, cores=1), run_skillscan(folder, cores=2)) for _ in range(rounds)
    ]
    one, two = (median_usage(list(usages)).seconds for usages in zip(*pairs, strict=True))
    return f"| Two cores against one | 1.7x | {two:.2f} s against {one:.2f} s: {one / two:.2f}x |"


def measure_scale(scratch: Path) -> Iterator[str]:
    """Times 10,000 generated skills against 1,000, and gives the larger scan's peak memory."""
    small, large = (run_skillscan(distinct_skills(scratch / str(n), n)) for n in (1000, 10_000))
    ratio = large.seconds / small.seconds
    figure = f"{large.seconds:.1f} s against {small.seconds:.1f} s: {ratio:.1f}x"
    yield f"| 10,000 skills against 1,000 | at most 11x | {figure} |"
    yield f"| Largest process at 10,000 skills | under 500 MB | {large.megabytes:.0f} MB |"
