"""Measures the workbench's latency against baselines, as rows of speed.py's table."""

import shutil
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import watchfiles
from command import SKILLSCAN, write_files
from generated import PROMPT_INJECTION, distinct_skills, noisy_skills, skill_md
from terminal import PtyProcess

_PAGES_AND_SCRIPTS = {".md", ".py", ".sh", ".js", ".mjs", ".ts"}
_FIRST_SCAN_DONE = r"Analyzers (\d+)/\1\b"
_EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Findings")

Empty().run()
"""


def _table_row(title: str, target: str, measured: float, baseline: float) -> str:
    figure = (
        f"{measured * 1000:.0f} ms against {baseline * 1000:.0f} ms: {measured / baseline:.1f}x"
    )
    return f"| {title} | {target} | {figure} |"


def measure_first_frame(skill: Path, rounds: int) -> str:
    def time_to_first_frame(*command: object) -> float:
        with PtyProcess(*command) as terminal:
            return terminal.wait_for("Findings") - terminal.started

    pairs = [
        (
            time_to_first_frame(SKILLSCAN, skill),
            time_to_first_frame(sys.executable, "-c", _EMPTY_APP),
        )
        for _ in range(rounds)
    ]
    measured, baseline = map(median, zip(*pairs, strict=True))
    return _table_row("First frame", "2x an empty Textual app", measured, baseline)


def measure_save_to_finding(skill: Path, rounds: int) -> str:
    """Times a save until its new finding is drawn. `skill` is edited, so it must be a copy."""
    measured = _median_save_delay(skill, rounds)
    baseline = median(_watchfiles_delay(skill) for _ in range(rounds))
    return _table_row("Save to finding on screen", "3x watchfiles' own delay", measured, baseline)


def measure_save_in_large_skill(skills: Path, scratch: Path, rounds: int) -> str:
    """Times a save in a skill of 200 real files, against the same save in a skill of one."""
    large, small = (
        _median_save_delay(skill_of_real_files(skills, scratch / f"files-{count}", count), rounds)
        for count in (200, 1)
    )
    return _table_row("A save in a skill of 200 files", "2x a skill of one file", large, small)


def skill_of_real_files(skills: Path, folder: Path, count: int) -> Path:
    """Writes a SKILL.md, and fills the skill up with an even sample of real pages and scripts."""
    write_files(folder, {"SKILL.md": skill_md(folder.name, "Sort the notes.")})
    real = sorted(p for p in skills.rglob("*") if p.suffix in _PAGES_AND_SCRIPTS and p.is_file())
    for number in range(1, count):
        source = real[number * len(real) // count]
        target = folder / ("references" if source.suffix == ".md" else "scripts")
        target.mkdir(exist_ok=True)
        shutil.copyfile(source, target / f"{number}-{source.name}")
    return folder


def _median_save_delay(skill: Path, rounds: int) -> float:
    """The median time from a save of SKILL.md until its new finding is drawn."""
    main = skill / "SKILL.md"
    text, delays = main.read_text("utf-8"), []
    with PtyProcess(SKILLSCAN, skill, "--watch") as terminal:
        terminal.wait_for(_FIRST_SCAN_DONE)
        for number in range(rounds):
            terminal.drain(1)
            start = time.perf_counter()
            main.write_text(f"{text}\n\n{PROMPT_INJECTION} Round {number}.\n", "utf-8")
            delays.append(terminal.wait_for(r"P1 .* new") - start)
            terminal.drain(0.5)
            main.write_text(text, "utf-8")
    return median(delays)


def _watchfiles_delay(folder: Path) -> float:
    """The time that watchfiles alone takes to report a save."""
    saved = []

    def save() -> None:
        saved.append(time.perf_counter())
        write_files(folder, {"probe.md": skill_md("probe", str(saved))})

    # The wait varies, so that saves fall at different points of watchfiles' polling interval.
    threading.Timer(0.3 + time.perf_counter() % 0.05, save).start()
    next(watchfiles.watch(folder))
    return time.perf_counter() - saved[0]


def measure_key_to_repaint(scratch: Path) -> Iterator[str]:
    few = noisy_skills(scratch / "few", 10)
    with PtyProcess(SKILLSCAN, few) as terminal:
        terminal.wait_for("10 open")
        idle = _median_key_delay(terminal)
    with PtyProcess(SKILLSCAN, noisy_skills(scratch / "many", 50_000)) as terminal:
        terminal.wait_for("Findings")
        terminal.press("0")
        terminal.wait_for("50,000 open")
        yield _table_row(
            "Key to repaint, 50,000 findings", "2x the idle app", _median_key_delay(terminal), idle
        )
    with PtyProcess(
        SKILLSCAN, few, distinct_skills(scratch / "queue", 5000), "--no-cache"
    ) as terminal:
        terminal.wait_for("10 open")
        yield _table_row(
            "Key to repaint, during a scan", "2x the idle app", _median_key_delay(terminal), idle
        )


def _median_key_delay(terminal: PtyProcess) -> float:
    """The median time from a key that selects another finding until its evidence is drawn."""
    terminal.press("2g")
    terminal.drain(1)
    delays = []
    for key, line in [("j", 3), ("j", 5), ("k", 3), ("k", 1)] * 10:
        start = terminal.press(key)
        delays.append(terminal.wait_for(rf"\.md:{line} · ", 10) - start)
        terminal.drain(0.1)
    return median(delays)
