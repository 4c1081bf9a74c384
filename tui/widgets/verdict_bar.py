"""The bar above the findings: the skill's verdict, its reason, and whether an LLM took part."""

from rich.text import Text

from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.model.skill_list import has_verdict, is_analysing
from skillscan_tui.tui.styled_text import (
    VERDICT_LABELS,
    dot_joined,
    left_and_right,
    score_change,
    spinner,
    untrusted,
)
from skillscan_tui.tui.widgets.bar import Bar


class VerdictBar(Bar):
    row: Row | None = None

    def draw(self, width: int) -> list[Text]:
        row = self.row
        if row is None:
            return []
        if not has_verdict(row):
            return [Text.assemble(" ", spinner(), (" No verdict yet.", "muted"))]
        verdict, change = row.verdict, score_change(row)
        word, style = VERDICT_LABELS[verdict.recommendation]
        badge = Text(f" {word} {verdict.score} ", f"{style}.badge")
        lead = Text.assemble(" ", badge, " ", change, " " if change else "")
        notes = dot_joined(_llm_note(row), self._approval(row), _language_note(row))
        lines = app_context(self).painter.wrap(untrusted(verdict.reason), width - lead.cell_len - 1)
        rest = Text.assemble(" " * lead.cell_len, dot_joined(Text(" ").join(lines[1:]), notes))
        if len(lines) > 1:
            # Cut a long reason short, so that the notes stay visible.
            rest = left_and_right(
                Text.assemble(" " * lead.cell_len, Text(" ").join(lines[1:])), notes, width - 1
            )
        return [Text.assemble(lead, lines[0]), left_and_right(rest, Text(), width)]

    def _approval(self, row: Row) -> Text | None:
        if row.changed_since_approval:
            return Text("changed since approval", "high.strong")
        return Text("approved", "safe") if row.approval else None


def _llm_note(row: Row) -> Text:
    if not row.llm_requested:
        return Text("static only, no LLM", "muted")
    if is_analysing(row):
        return Text("provisional: still analysing", "accent")
    if any(cell.stale for cell in row.cells.values()):
        return Text("LLM results are stale", "medium")
    return Text("static + LLM", "muted") if row.llm_answered else Text("no LLM answer", "medium")


def _language_note(row: Row) -> Text | None:
    return Text("not English: partial prose checks", "medium") if row.notices else None
