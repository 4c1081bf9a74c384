"""Whole-process time and memory of `scan`."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from command import SKILLSCAN, environment
from generated import distinct_skills

# Nothing listens on the discard port, so the other scanner reaches nothing.
_CLOSED = "http://127.0.0.1:9"
_OFFLINE = {"LITELLM_LOCAL_MODEL_COST_MAP": "True"} | {
    name: _CLOSED
    for proxy in ("http_proxy", "https_proxy", "all_proxy")
    for name in (proxy, proxy.upper())
}


class Cost(NamedTuple):
    seconds: float
    cpu: float
    # Of the largest process, workers included.
    megabytes: float


def run(command: list, home: Path | None = None, cores: int = 0, extra: dict | None = None) -> Cost:
    """Without `home`, the cache is cold."""

    def pin() -> None:
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])

    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as errors:
        env = environment(home or Path(scratch)) | (extra or {})
        start = time.perf_counter()
        process = subprocess.Popen(
            command, env=env, cwd=scratch, stdout=subprocess.DEVNULL, stderr=errors,
            preexec_fn=pin if cores else None,
        )  # fmt: skip
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):
            errors.seek(0)
            raise SystemExit(f"{command[0]} failed: {errors.read().decode()[-500:]}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def ours(target: Path, **options) -> Cost:
    return run([SKILLSCAN, "scan", target, "--no-llm", "-f", "json"], **options)


def cisco(program: Path, folder: Path) -> Cost:
    flags = ["--recursive", "--lenient", "--use-behavioral", "--format", "json"]
    return run([program, "scan-all", folder, *flags], extra=_OFFLINE)


def typical(costs: list[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def against_cisco(title: str, target: int, folder: Path, program: Path | None, rounds: int) -> str:
    """The two take turns, so that a busy moment costs both alike."""
    turns = [(ours(folder), program and cisco(program, folder)) for _ in range(rounds)]
    own = typical([turn[0] for turn in turns])
    figure = f"{own.seconds:.2f} s ({own.cpu:.2f} CPU s)"
    if program:
        other = typical([turn[1] for turn in turns])
        figure += f"; Cisco {other.seconds:.1f} s ({other.cpu:.1f} CPU s)"
        figure += f": {other.seconds / own.seconds:.1f}x"
    return f"| {title} | {target}x faster than Cisco's | {figure} |"


def cached(folder: Path, rounds: int) -> str:
    cold, again = [], []
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as home:
            cold.append(ours(folder, home=Path(home)))
            again.append(ours(folder, home=Path(home)))
    first, second = typical(cold).seconds, typical(again).seconds
    figure = f"{second:.2f} s against {first:.2f} s: {first / second:.1f}x"
    return f"| The same again, unchanged | 4x faster than cold | {figure} |"


def two_cores(folder: Path, rounds: int) -> str:
    turns = [(ours(folder, cores=1), ours(folder, cores=2)) for _ in range(rounds)]
    one, two = (typical(list(costs)).seconds for costs in zip(*turns, strict=True))
    return f"| Two cores against one | 1.7x | {two:.2f} s against {one:.2f} s: {one / two:.2f}x |"


def at_scale(scratch: Path) -> Iterator[str]:
    small, large = (ours(distinct_skills(scratch / str(n), n)) for n in (1000, 10_000))
    ratio = large.seconds / small.seconds
    figure = f"{large.seconds:.1f} s against {small.seconds:.1f} s: {ratio:.1f}x"
    yield f"| 10,000 skills against 1,000 | at most 11x | {figure} |"
    yield f"| Largest process at 10,000 skills | under 500 MB | {large.megabytes:.0f} MB |"
