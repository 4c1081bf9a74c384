"""Writes to standard output and standard error, coping with any encoding and closed pipes."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, TextIO

from skillscan_tui.engine import about
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.reports.options import MAX_WIDTH
from skillscan_tui.engine.storage.disk_errors import describe_error
from skillscan_tui.engine.text.escaping import escape_ci_commands, escape_invisible

# Replacements for the symbols in our own output, on a stream whose encoding is not Unicode.
_ASCII_GLYPHS = str.maketrans("·│←…█░→", "-|<~#.>")


class DisplaySettings(NamedTuple):
    """Whether to use colour on a stream, and how many columns to fill."""

    color: bool = False
    width: int = MAX_WIDTH


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def can_ask() -> bool:
    """Whether a person can see a question and answer it."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def supports_ansi(stream: TextIO | None) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


def display_settings(stream: TextIO | None) -> DisplaySettings:
    """The settings for `stream`. Pipes and files get the defaults, for reproducible output."""
    if stream is None or not stream.isatty():
        return DisplaySettings()
    color = supports_ansi(stream) and not os.environ.get("NO_COLOR")
    try:
        columns = os.get_terminal_size(stream.fileno()).columns
    except OSError:  # On Windows, NUL claims to be a terminal.
        return DisplaySettings()
    return DisplaySettings(color, min(MAX_WIDTH, columns or MAX_WIDTH))


def write_stdout(chunks: Iterable[str], *, utf8: bool = False) -> bool:
    """Write `chunks`, and return False if the reader has closed the pipe, as `head` does.

    `utf8` overrides the locale's encoding.
    """
    try:
        _write(sys.stdout, chunks, utf8)
    except BrokenPipeError:
        return False
    except OSError as error:
        raise ScanError(f"cannot write to standard output: {describe_error(error)}") from None
    return True


def print_lines(lines: Iterable[str]) -> None:
    """Print escaped lines on standard output."""
    write_stdout(f"{escape_invisible(line)}\n" for line in lines)


def write_stderr(text: str) -> None:
    with suppress(OSError):
        _write(sys.stderr, [text], utf8=False)


def print_message(message: str, *, with_prefix: bool = True) -> None:
    """Print an escaped one-line message on standard error, by default after the program's name."""
    prefix = f"{about.NAME}: " if with_prefix else ""
    write_stderr(f"{prefix}{escape_invisible(message)}\n")


def _write(stream: TextIO | None, chunks: Iterable[str], utf8: bool) -> None:
    if stream is None:
        return
    encoding = "utf-8" if utf8 else stream.encoding
    glyphs = None if encoding.lower().startswith("utf") else _ASCII_GLYPHS
    try:
        for chunk in chunks:
            # Escaped last, because a glyph's replacement can complete a command.
            text = escape_ci_commands(chunk.translate(glyphs) if glyphs else chunk)
            stream.buffer.write(text.encode(encoding, "backslashreplace"))
        stream.buffer.flush()
    except OSError:
        # Redirect to the null device, or Python's flush at exit would print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
