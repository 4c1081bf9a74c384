"""Writes reports to standard output and the -o files, but never over a file that is scanned."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.formats.skill_layout import is_skill_file
from skillscan_tui.engine.intake.paths import self_and_parents
from skillscan_tui.engine.reports.formats import Format
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.render import render
from skillscan_tui.engine.reports.wording import as_lines
from skillscan_tui.engine.storage.disk_errors import describe_error
from skillscan_tui.engine.storage.writing import check_writable, is_stream, write_atomically
from skillscan_tui.tui.cli import streams
from skillscan_tui.tui.cli.options import ScanRequest

if TYPE_CHECKING:
    from skillscan_tui.engine.scanner import Scanner

# How much of an existing file is read to tell whether it is a report.
_SIGNATURE_BYTES = 512
# How lint's terminal report starts. Its other formats start as those of a scan do.
_LINT_SIGNATURE = r"Linted [\d,]+ "
_Renderer = Callable[[Format, ReportOptions], Iterable[str]]


class _Destination(NamedTuple):
    # None for standard output.
    path: Path | None
    format: Format


class ReportOutput:
    """The destinations and formats of a scan's reports.

    The methods that write return False if the reader has closed standard output, as `head` does.
    """

    def __init__(self, request: ScanRequest) -> None:
        """Raises ScanError now, before the scan, if an -o file cannot be written."""
        self._request = request
        self._destinations = _destinations(request.outputs, request.format)
        self.paths = [path for path, _ in self._destinations if path]
        self.formats = [format for _, format in self._destinations]
        for path in self.paths:
            check_writable(path)
        # If a program reads standard output, anything but reports must go to standard error.
        self._stdout_is_for_program = any(
            not path and format is not Format.TERMINAL for path, format in self._destinations
        )
        # The colour and width of the stream that a person reads.
        self.display = streams.display_settings(
            sys.stderr if self._stdout_is_for_program else sys.stdout
        )

    @property
    def file_names(self) -> str:
        """The -o files, for a message. It says so if a file's ending has chosen no format."""
        return ", ".join(
            f"{path} (plain text)"
            if format is Format.TERMINAL and not _has_ending(path)
            else str(path)
            for path, format in self._destinations
            if path
        )

    def refuse_to_overwrite_input(self, unit_paths: Set[str]) -> None:
        """Raise ScanError if an -o file is one that the scan reads. Call it after discovery."""
        for path in self.paths:
            if _is_scan_input(path, self._request, unit_paths):
                raise ScanError(
                    f"cannot write {path}: the scan reads it, and it is not an earlier report"
                )

    def write_report(self, scanner: "Scanner", is_update: bool = False) -> bool:
        """An update skips the terminal report, whose reader has already seen the changes."""
        options = ReportOptions(single=scanner.single, left_out=scanner.left_out)
        return self.write(lambda f, o: render(f, scanner.rows.values(), o), options, is_update)

    def write(self, renderer: _Renderer, options: ReportOptions, is_update: bool = False) -> bool:
        """Write every report. One that fails stops no other, and is a ScanError at the end."""
        request, errors, has_reader = self._request, [], True
        options = replace(options, show_suppressed=request.show_suppressed, verbose=request.verbose)
        for path, format in self._destinations:
            try:
                if path:
                    _write_file(path, renderer(format, options))
                elif self._stdout_is_for_program or not is_update:
                    shown = replace(options, color=self.display.color, width=self.display.width)
                    chunks = renderer(format, shown)
                    has_reader = streams.write_stdout(chunks, utf8=self._stdout_is_for_program)
            except ScanError as error:
                errors.append(str(error))
        if errors:
            raise ScanError("; ".join(errors))
        return has_reader

    def print_changes(self, lines: Iterable[str]) -> bool:
        """Show the user what has changed: in watch mode, or through a fix."""
        text = as_lines(lines)
        if not self._stdout_is_for_program:
            return streams.write_stdout([text])
        streams.write_stderr(text)
        return True


def _destinations(outputs: Sequence[Path], chosen: Format | None) -> list[_Destination]:
    """-f decides for a single report. Among several, it serves those whose ending says nothing."""
    paths = [None if str(path) in ("-", "/dev/stdout") else path for path in outputs] or [None]
    found: dict[str, _Destination] = {}
    for path in paths:
        is_by_ending = path is not None and _has_ending(path) and (paths[1:] or not chosen)
        format = Format.for_path(path) if path and is_by_ending else chosen or Format.TERMINAL
        first = found.setdefault(os.path.realpath(path) if path else "", _Destination(path, format))
        if first.format is not format:
            raise ScanError(f"-o {first.path} and -o {path} are the same file")
    return list(found.values())


def _has_ending(path: Path) -> bool:
    return path.name.lower().endswith(Format.for_path(path).spec.suffixes)


def _write_file(path: Path, chunks: Iterable[str]) -> None:
    data = (chunk.encode("utf-8", "backslashreplace") for chunk in chunks)
    try:
        if is_stream(path):
            with suppress(BrokenPipeError), path.open("ab") as stream:
                stream.writelines(data)
        else:
            write_atomically(path, data)
    except OSError as error:
        raise ScanError(f"cannot write {path}: {describe_error(error)}") from None


def _is_scan_input(path: Path, request: ScanRequest, unit_paths: Set[str]) -> bool:
    """Whether `path` is a target, a file that a setting names, or a file of a scanned skill.

    `unit_paths` holds the real path of each skill or other scanned unit. An empty file or an
    earlier report inside a unit does not count.
    """
    real_path, settings = os.path.realpath(path), request.settings
    named_inputs = (*request.targets, *settings.rules, settings.baseline, settings.policy)
    input_paths = {os.path.realpath(str(file)) for file in named_inputs if file}
    if os.path.isfile(real_path) and (real_path in input_paths or real_path in unit_paths):
        return True
    is_in_unit = not unit_paths.isdisjoint(self_and_parents(real_path))
    return is_in_unit and (is_skill_file(path.name) or _has_non_report_content(real_path))


def _has_non_report_content(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        start = file.read(_SIGNATURE_BYTES).decode("utf-8", "replace")
    signatures = (_LINT_SIGNATURE, *(format.spec.signature for format in Format))
    return bool(start) and not any(re.match(signature, start) for signature in signatures)
