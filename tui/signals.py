"""Handles SIGINT (ctrl+c), SIGTERM and SIGHUP, so that the program cleans up before it exits."""

import signal
import sys
from collections.abc import Callable
from types import FrameType

_EXIT_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def on_exit_signal(action: Callable[[int], object]) -> None:
    """On an exit signal, call `action` with the shell's exit code for that signal.

    A signal that is being ignored stays ignored, so that nohup works.
    """

    def handle(number: int, _: FrameType | None) -> None:
        action(128 + number)

    for number in _EXIT_SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, handle)


def exit_on_signals() -> None:
    """Raise SystemExit on an exit signal, so that `finally` blocks run."""
    on_exit_signal(sys.exit)
