"""The one way to a report, for the command line and the workbench alike."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module

from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.options import Format, ReportOptions

Renderer = Callable[[Sequence[Row], ReportOptions], Iterator[str]]


def render(
    format: Format | str, rows: Iterable[Row], options: ReportOptions | None = None
) -> Iterator[str]:
    """The report, a skill at a time. Worst skills come first; equals keep their order."""
    module = import_module(f"skillscan_tui.engine.reports.{Format(format)}_report")
    renderer: Renderer = module.render
    return renderer(sorted(rows, key=lambda row: -row.verdict.score), options or ReportOptions())
