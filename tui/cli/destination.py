"""Where a report goes: standard output, or the file named by -o."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from skillscan_tui.engine.atomic import write_atomically
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.reports.options import Format, ReportOptions
from skillscan_tui.engine.reports.page import TerminalPage
from skillscan_tui.engine.reports.render import render
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.tui.cli import streams
from skillscan_tui.tui.cli.overwriting import refuse_to_overwrite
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
        # Whether standard output is for a program, and can hold nothing but reports.
        self._parsed = not self.path and self.format is not Format.TERMINAL
        self.page = streams.page_for(sys.stderr if self._parsed else sys.stdout)

    def check(self, scanner: Scanner) -> None:
        """Once the skills are found: fails if the report would replace one of their files."""
        if self.path:
            refuse_to_overwrite(self.path, self._request, scanner.unit_paths)

    def write(self, scanner: Scanner) -> bool:
        """Like the methods below, it returns False if the reader has gone."""
        page = TerminalPage() if self.path else self.page
        options = ReportOptions(
            single=scanner.single,
            left_out=scanner.left_out,
            show_suppressed=self._request.show_suppressed,
            verbose=self._request.verbose,
            color=page.color,
            width=page.width,
        )
        chunks = render(self.format, scanner.rows.values(), options)
        if not self.path:
            return streams.write_stdout(chunks, utf8=self._parsed)
        _write_file(self.path, chunks)
        return True

    def tell(self, lines: Iterable[str]) -> bool:
        """Show a person what changed since the report."""
        text = "".join(f"{line}\n" for line in lines)
        if not self._parsed:
            return streams.write_stdout([text])
        streams.write_stderr(text)
        return True

    def refresh(self, scanner: Scanner) -> bool:
        """Write the report again, unless it is for a person who was told the changes."""
        return self.write(scanner) if self.path or self._parsed else True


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
