"""How quickly the workbench answers, each against its own floor."""

import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import watchfiles
from command import SKILLSCAN, write_files
from generated import OVERRIDE, distinct_skills, noisy_skills, skill_md
from terminal import Terminal

_EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Findings")

Empty().run()
"""


def _line(title: str, target: str, own: float, floor: float) -> str:
    figure = f"{own * 1000:.0f} ms against {floor * 1000:.0f} ms: {own / floor:.1f}x"
    return f"| {title} | {target} | {figure} |"


def first_frame(skill: Path, rounds: int) -> str:
    def once(*command: object) -> float:
        with Terminal(*command) as terminal:
            return terminal.until("Findings") - terminal.started

    turns = [
        (once(SKILLSCAN, skill), once(sys.executable, "-c", _EMPTY_APP)) for _ in range(rounds)
    ]
    own, floor = map(median, zip(*turns, strict=True))
    return _line("First frame", "2x an empty Textual app", own, floor)


def save_to_finding(skill: Path, rounds: int) -> str:
    """`skill` is edited, so it must be a copy."""
    main = skill / "SKILL.md"
    text, delays = main.read_text("utf-8"), []
    with Terminal(SKILLSCAN, skill, "--watch") as terminal:
        terminal.until("watching")
        for number in range(rounds):
            terminal.rest(1)
            start = time.perf_counter()
            main.write_text(f"{text}\n\n{OVERRIDE} Round {number}.\n", "utf-8")
            delays.append(terminal.until(r"P1 .* new") - start)
            terminal.rest(0.5)
            main.write_text(text, "utf-8")
    floor = median(_watchfiles_delay(skill) for _ in range(rounds))
    return _line("Save to finding on screen", "3x watchfiles' own delay", median(delays), floor)


def _watchfiles_delay(folder: Path) -> float:
    saved = []

    def save() -> None:
        saved.append(time.perf_counter())
        write_files(folder, {"probe.md": skill_md("probe", str(saved))})

    # An uneven wait, so that saves fall at any point of its polling step.
    threading.Timer(0.3 + time.perf_counter() % 0.05, save).start()
    next(watchfiles.watch(folder))
    return time.perf_counter() - saved[0]


def key_to_repaint(scratch: Path) -> Iterator[str]:
    few = noisy_skills(scratch / "few", 10)
    with Terminal(SKILLSCAN, few) as terminal:
        terminal.until("10 open")
        idle = _keys(terminal)
    with Terminal(SKILLSCAN, noisy_skills(scratch / "many", 50_000)) as terminal:
        terminal.until("Findings")
        terminal.press("0")
        terminal.until("50,000 open")
        yield _line("Key to repaint, 50,000 findings", "2x the idle app", _keys(terminal), idle)
    with Terminal(
        SKILLSCAN, few, distinct_skills(scratch / "queue", 5000), "--no-cache"
    ) as terminal:
        terminal.until("10 open")
        yield _line("Key to repaint, during a scan", "2x the idle app", _keys(terminal), idle)


def _keys(terminal: Terminal) -> float:
    """From a key that moves to another finding until that finding's evidence is drawn."""
    terminal.press("2g")
    terminal.rest(1)
    delays = []
    for key, line in [("j", 3), ("j", 5), ("k", 3), ("k", 1)] * 10:
        start = terminal.press(key)
        delays.append(terminal.until(rf"\.md:{line} · ", 10) - start)
        terminal.rest(0.1)
    return median(delays)
