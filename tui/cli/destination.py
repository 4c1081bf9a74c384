"""Where a report goes: standard output, or the file named by -o."""

import os
import sys
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from skillscan_tui.engine.atomic import write_atomically
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.reports.options import Format, ReportOptions
from skillscan_tui.engine.reports.render import render
from skillscan_tui.engine.row import Row
from skillscan_tui.tui.cli import streams
from skillscan_tui.tui.cli.request import Request

_DESCRIPTORS = ("/dev/stderr", "/dev/fd/", "/proc/")


class Destination:
    def __init__(self, request: Request) -> None:
        """Fails now, before the scan, if the report could not be written."""
        output = request.output
        self._request = request
        self.path = None if str(output) in ("-", "/dev/stdout") else output
        self.format = request.format or (Format.of_file(output) if output else Format.TERMINAL)
        if self.path:
            check_writable(self.path)

    def write(self, rows: Collection[Row], single: bool) -> None:
        on_screen = not self.path and streams.is_terminal(sys.stdout)
        options = ReportOptions(
            single=single,
            show_suppressed=self._request.show_suppressed,
            verbose=self._request.verbose,
            color=on_screen and streams.wants_color(),
        )
        if on_screen:
            options = replace(options, width=streams.width())
        chunks = render(self.format, rows, options)
        if self.path:
            _write_file(self.path, chunks)
        else:
            streams.write_stdout(chunks, utf8=self.format is not Format.TERMINAL)


def check_writable(path: Path) -> None:
    folder = Path(os.path.realpath(path)).parent
    if os.path.isdir(path):
        cause = "it is a folder"
    elif os.path.exists(path) and not os.access(path, os.W_OK):
        cause = "permission denied"
    elif _is_stream(path):
        return
    elif not os.path.isdir(folder):
        cause = f"there is no folder {path.parent}"
    elif not os.access(folder, os.W_OK | os.X_OK):
        cause = f"no permission to write in {path.parent}"
    else:
        return
    raise ScanError(f"cannot write {path}: {cause}")


def _is_stream(path: Path) -> bool:
    """Whether it must be written to, because replacing it would cut off its reader."""
    return str(path).startswith(_DESCRIPTORS) or (os.path.exists(path) and not path.is_file())


def _write_file(path: Path, chunks: Iterable[str]) -> None:
    data = (chunk.encode("utf-8", "backslashreplace") for chunk in chunks)
    try:
        if _is_stream(path):
            with suppress(BrokenPipeError), path.open("ab") as stream:
                stream.writelines(data)
        else:
            write_atomically(path, data)
    except OSError as error:
        raise ScanError(f"cannot write {path}: {error.strerror}") from None
