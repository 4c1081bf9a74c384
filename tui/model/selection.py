"""`Selection`: what the cursor in the skills pane stands for."""

from dataclasses import dataclass

from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.model.skill_tree import agent_name


@dataclass(frozen=True, slots=True, eq=False)
class Selection:
    """It is replaced whenever one of its rows is, so comparing by identity shows a change."""

    # The key of the line in the tree.
    key: str = ""
    # None for an agent, and if there are no units.
    row: Row | None = None
    # The unit and its members at any depth, or all of an agent's units.
    rows: tuple[Row, ...] = ()

    @property
    def name(self) -> str:
        return self.row.name if self.row else agent_name(self.key)

    @property
    def worst(self) -> Row | None:
        """The row whose verdict stands for the selection."""
        return self.row or max(self.rows, key=lambda row: row.verdict.score, default=None)
