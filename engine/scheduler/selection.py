"""Selects the analyzers that a scan runs, from the --only and --skip settings."""

import re
from collections.abc import Iterable, Sequence

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec, Stage
from skillscan_tui.engine.model.cell import Cell, CellState
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.result import Result

_SKIPPED = Result(status=Status.SKIPPED, reason="left out by choice")


class AnalyzerSelection:
    """The analyzers of a scan, each either chosen or skipped. Unknown names are a ScanError."""

    def __init__(
        self, analyzers: Sequence[AnalyzerSpec], settings: Settings, has_policy: bool = False
    ) -> None:
        known = [spec.id for spec in analyzers if not spec.enforces_policy]
        self._reference_listers = [spec.id for spec in analyzers if spec.lists_references]
        with settings.checking("only"):
            chosen = _resolve_ids(settings.only, known) or set(known)
        if settings.transitive:
            chosen.update(self._reference_listers)
        with settings.checking("skip"):
            chosen -= _resolve_ids(settings.skip, known)
            if not chosen:
                raise ScanError("--only and --skip leave no analyzer to run")
        if has_policy:
            if not (enforcers := {spec.id for spec in analyzers if spec.enforces_policy}):
                raise ScanError("a policy needs the analyzers that all_analyzers() returns")
            chosen |= enforcers
        self._cells = {
            spec.id: Cell(spec)
            if spec.id in chosen
            else Cell(spec, CellState.DONE, _SKIPPED, chosen=False)
            for spec in analyzers
            if has_policy or not spec.enforces_policy
        }
        if settings.transitive:
            self.require_reference_listers()

    def require_reference_listers(self) -> None:
        """Raises ScanError if an analyzer that finds what to fetch is left out."""
        for id in self._reference_listers:
            if not self._cells[id].chosen:
                raise ScanError(f"--only or --skip leaves out {id}, which finds what to fetch")

    def initial_cells(self, llm: bool) -> dict[str, Cell]:
        """The cells of a new row. LLM passes are included only if `llm` is true."""
        return {a: c for a, c in self._cells.items() if llm or not c.spec.stage.uses_llm}

    def specs(self, stage: Stage) -> tuple[AnalyzerSpec, ...]:
        """The chosen analyzers of one stage."""
        return tuple(c.spec for c in self._cells.values() if c.chosen and c.spec.stage is stage)


def _resolve_ids(names: Iterable[str], known: Sequence[str]) -> set[str]:
    by_normalized_name = {_normalize_name(id): id for id in known}
    for name in names:
        if _normalize_name(name) not in by_normalized_name:
            raise ScanError(f"there is no analyzer {name!r}; choose from {', '.join(known)}")
    return {by_normalized_name[_normalize_name(name)] for name in names}


def _normalize_name(name: str) -> str:
    return re.sub(r"[-\s]", "_", name.strip().lower())
