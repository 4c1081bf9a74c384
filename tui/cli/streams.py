"""Standard output and standard error, whatever their encoding and wherever they lead."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from skillscan_tui.engine import about
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.reports.options import WIDTH
from skillscan_tui.engine.reports.terminal_layout import TerminalLayout
from skillscan_tui.engine.text.escaping import escape_invisible

_PLAIN_GLYPHS = str.maketrans("·│←…█░→", "-|<~#.>")


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def can_draw(stream: TextIO | None) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


def page_for(stream: TextIO | None) -> TerminalLayout:
    """Colour, and the window's width, on a terminal only: other output is the same everywhere."""
    if stream is None or not stream.isatty():
        return TerminalLayout()
    color = can_draw(stream) and not os.environ.get("NO_COLOR")
    try:
        columns = os.get_terminal_size(stream.fileno()).columns
    except OSError:  # On Windows, NUL passes for a terminal.
        return TerminalLayout()
    return TerminalLayout(color, min(WIDTH, columns or WIDTH))


def write_stdout(chunks: Iterable[str], *, utf8: bool = False) -> bool:
    """Returns False if the reader has gone, as `head` does. `utf8` overrides the locale."""
    try:
        _write(sys.stdout, chunks, utf8)
    except BrokenPipeError:
        return False
    except OSError as error:
        raise ScanError(f"cannot write to standard output: {error.strerror}") from None
    return True


def write_stderr(text: str) -> None:
    with suppress(OSError):
        _write(sys.stderr, [text], utf8=False)


def print_message(message: str, *, named: bool = True) -> None:
    """One line for the person, beside the results."""
    write_stderr(f"{about.NAME}: " * named + escape_invisible(message) + "\n")


def _write(stream: TextIO | None, chunks: Iterable[str], utf8: bool) -> None:
    if stream is None:
        return
    encoding = "utf-8" if utf8 else stream.encoding
    glyphs = None if encoding.lower().startswith("utf") else _PLAIN_GLYPHS
    try:
        for chunk in chunks:
            text = chunk.translate(glyphs) if glyphs else chunk
            stream.buffer.write(text.encode(encoding, "backslashreplace"))
        stream.buffer.flush()
    except OSError:
        # Python flushes the stream again on exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
