"""Where a report goes: standard output, or the file named by -o."""

import os
import re
import sys
from collections.abc import Iterable, Set
from contextlib import suppress
from pathlib import Path

from skillscan_tui.engine import about
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.formats.skill_layout import is_skill_file
from skillscan_tui.engine.intake.paths import self_and_parents
from skillscan_tui.engine.reports.options import Format, ReportOptions
from skillscan_tui.engine.reports.render import render
from skillscan_tui.engine.reports.terminal_layout import TerminalLayout
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.storage.writing import check_writable, is_stream, write_atomically
from skillscan_tui.tui.cli import streams
from skillscan_tui.tui.cli.options import ScanRequest


class ReportOutput:
    def __init__(self, request: ScanRequest) -> None:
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
        page = TerminalLayout() if self.path else self.page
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


def _write_file(path: Path, chunks: Iterable[str]) -> None:
    data = (chunk.encode("utf-8", "backslashreplace") for chunk in chunks)
    try:
        if is_stream(path):
            with suppress(BrokenPipeError), path.open("ab") as stream:
                stream.writelines(data)
        else:
            write_atomically(path, data)
    except OSError as error:
        raise ScanError(f"cannot write {path}: {error.strerror}") from None


# How each format starts: JSON and SARIF, Markdown, then the terminal's for one skill or several.
_REPORT = (
    rf'(?s)\{{.{{0,200}}"name": ?"{about.NAME}"|## \S+ {about.NAME}: '
    r"|(?:SAFE|CAUTION|DO NOT INSTALL) +\d+/100 |[\d,]+ skills?(?: ·|\n)"
)
_START_BYTES = 512


def refuse_to_overwrite(path: Path, request: ScanRequest, units: Set[str]) -> None:
    """`units` holds the real path of each unit. In one, only a report may be replaced."""
    real, settings = os.path.realpath(path), request.settings
    named = (*request.targets, *settings.rules, settings.baseline)
    inputs = {os.path.realpath(str(file)) for file in named if file}
    is_input = os.path.isfile(real) and (real in inputs or real in units)
    in_unit = not units.isdisjoint(self_and_parents(real))
    if is_input or (in_unit and (is_skill_file(path.name) or _holds_other_content(real))):
        raise ScanError(f"cannot write {path}: the scan reads it, and it is not an earlier report")


def _holds_other_content(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        start = file.read(_START_BYTES).decode("utf-8", "replace")
    return bool(start) and not re.match(_REPORT, start)
