"""The steps that changed files, so that undo takes them back in order with triage steps."""

from collections.abc import Awaitable, Callable

from skillscan_tui.engine.errors import FileChangedError, ScanError
from skillscan_tui.engine.triage.service import TriageService

Undo = Callable[[], Awaitable[None]]


class FileUndoStack:
    def __init__(self, triage: TriageService) -> None:
        self._triage = triage
        # Each with the number of triage steps that came before it.
        self._steps: list[tuple[Undo, int]] = []

    def add(self, undo: Undo) -> None:
        self._steps.append((undo, self._triage.undo_depth))

    @property
    def is_next(self) -> bool:
        """Whether the next undo is one of these."""
        return bool(self._steps) and self._steps[-1][1] >= self._triage.undo_depth

    async def undo(self) -> None:
        step = self._steps.pop()
        try:
            await step[0]()
        except FileChangedError as error:
            # It can never be undone now, and must not stand in the way of earlier steps.
            raise ScanError(f"Not undone: {error}") from None
        except ScanError:
            self._steps.append(step)
            raise
