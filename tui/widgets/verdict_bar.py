"""The lines above the findings: the verdict and its reason, and the skill's own description."""

from rich.text import Text

from skillscan_tui.engine.model.lint import LintLevel
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.unit_counts import describe_units, kind_noun
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.model.lint_results import LintResults
from skillscan_tui.tui.model.selection import Selection
from skillscan_tui.tui.model.unit_state import (
    awaits_members,
    has_verdict,
    is_analysing,
)
from skillscan_tui.tui.styled_text import (
    VERDICT_LABELS,
    dot_joined,
    left_and_right,
    score_change,
    spinner,
    untrusted,
)
from skillscan_tui.tui.widgets.bar import Bar

_MIN_WIDTH_FOR_TWO_LINES = 90
# More than two lines can hold.
_MAX_DESCRIPTION = 800


class VerdictBar(Bar):
    def __init__(self, lint: LintResults) -> None:
        super().__init__()
        self._lint = lint
        self.selection = Selection()
        self._lint_generation = 0

    def follow(self, selection: Selection) -> None:
        if selection is not self.selection or self._lint_generation != self._lint.generation:
            self.selection, self._lint_generation = selection, self._lint.generation
            self.update()

    def wanted_height(self, width: int) -> int:
        """It depends only on the width, so that the list below stays where it is."""
        return 4 if width >= _MIN_WIDTH_FOR_TWO_LINES else 3

    def draw(self, width: int) -> list[Text]:
        row = self.selection.worst
        if row is None:
            return []
        description = self._clip(self._description(), width - 2, self.wanted_height(width) - 2)
        return [*self._verdict(row, width), *(Text.assemble(" ", line) for line in description)]

    def _verdict(self, row: Row, width: int) -> list[Text]:
        if not has_verdict(row) or awaits_members(row):
            return [Text.assemble(" ", spinner(), (" No verdict yet.", "muted")), Text()]
        verdict, change = row.verdict, score_change(row)
        word, style = VERDICT_LABELS[verdict.recommendation]
        badge = Text(f" {word} {verdict.score} ", f"{style}.badge")
        lead = Text.assemble(" ", badge, " ", change, " " if change else "")
        reason = verdict.reason if row is self.selection.row else f"{row.name}: {verdict.reason}"
        text = untrusted(reason, "medium" if verdict.by_acceptance else "")
        first, *rest = self._clip(text, width - lead.cell_len - 1, 2)
        indent, notes = " " * lead.cell_len, self._notes(row, is_brief=bool(rest))
        if rest:
            # Cut a long reason short, so that the notes stay visible.
            second = left_and_right(Text.assemble(indent, rest[0]), notes, width - 1)
        else:
            second = left_and_right(Text.assemble(indent, notes), Text(), width - 1)
        return [Text.assemble(lead, first), second]

    def _description(self) -> Text:
        row = self.selection.row
        if row is None:
            return Text(describe_units([each.ref for each in self.selection.rows]), "muted")
        if row.info and row.info.description:
            return untrusted(f"“{row.info.description[:_MAX_DESCRIPTION].strip()}”", "comment")
        where = row.ref.source if row.ref.group or row.ref.relative == "." else row.ref.relative
        return untrusted(f"{kind_noun(row.ref)} · {where}", "muted")

    def _clip(self, text: Text, width: int, height: int) -> list[Text]:
        """The text wrapped to at most `height` lines."""
        lines = app_context(self).painter.wrap(text, width)
        if len(lines) <= height:
            return lines
        rest = " ".join(line.plain.strip() for line in lines[height - 1 :])
        last = left_and_right(Text(rest, text.style), Text(), width)
        return [*lines[: height - 1], last]

    def _notes(self, row: Row, is_brief: bool) -> Text:
        rows = self.selection.rows
        approval = Text("approved" if all(each.is_approved for each in rows) else "", "safe")
        if any(each.changed_since_approval for each in rows):
            approval = Text("changed" if is_brief else "changed since approval", "high.strong")
        if self.selection.row and self.selection.row.rejection:
            approval = Text("rejected", "critical.strong")
        errors = self._lint.count(rows, LintLevel.ERROR)
        return dot_joined(
            approval,
            Text(pluralize(errors, "lint error"), "critical") if errors else None,
            _llm_note(row, is_brief),
            Text("not English: partial prose checks", "medium")
            if row.has_unchecked_prose
            else None,
        )


def _llm_note(row: Row, is_brief: bool) -> Text:
    if row.outside_llm_scope:
        return Text("no LLM" if is_brief else "not read by the LLM", "muted")
    if not row.llm_requested:
        return Text("no LLM" if is_brief else "static only, no LLM", "muted")
    if is_analysing(row):
        return Text("provisional: still analysing", "accent")
    if any(cell.stale for cell in row.cells.values()):
        return Text("LLM results are stale", "medium")
    return Text("static + LLM", "muted") if row.llm_answered else Text("no LLM answer", "medium")
