"""Ends the program on ctrl+c, SIGTERM or a hang-up: at once, but after cleaning up."""

import signal
import sys
from collections.abc import Callable
from types import FrameType

_ENDINGS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def on_signals(action: Callable[[int], object]) -> None:
    """Call `action` with the shell's exit code for the signal. Ignored ones stay so, for nohup."""

    def handle(number: int, _: FrameType | None) -> None:
        action(128 + number)

    for number in _ENDINGS:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, handle)


def exit_on_signals() -> None:
    on_signals(sys.exit)
