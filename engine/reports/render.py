"""Renders a report in any format. The command line, the workbench and the API all call this."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module

from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.formats import Format
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.text.escaping import escape_ci_commands

Renderer = Callable[[Sequence[Row], ReportOptions], Iterator[str]]


def load_renderer(format: Format | str) -> Renderer:
    module = import_module(f"skillscan_tui.engine.reports.{Format(format).spec.module}")
    renderer: Renderer = module.render
    return renderer


def render(
    format: Format | str, rows: Iterable[Row], options: ReportOptions | None = None
) -> Iterator[str]:
    """The report, in chunks of about one skill. The worst come first; ties keep their order."""
    renderer = load_renderer(format)
    chunks = renderer(sorted(rows, key=lambda row: -row.verdict.score), options or ReportOptions())
    # A report that is written to a file is often printed later. JSON has nothing left to escape.
    return map(escape_ci_commands, chunks)
