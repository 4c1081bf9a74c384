"""The Coverage tab: the ledger of what was analysed, what was not, and why."""

from collections import Counter
from collections.abc import Sequence

from rich.filesize import decimal
from rich.text import Text

from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.policy_summary import policy_lines
from skillscan_tui.engine.reports.wording import ledger_lines
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.tui.keys import Keymap
from skillscan_tui.tui.model.selection import Selection
from skillscan_tui.tui.page import LineTarget, Page
from skillscan_tui.tui.styled_text import (
    dot_joined,
    left_and_right,
    status_label,
    truncate_left,
    untrusted,
)

_MAX_ENTRIES = 500


def write_coverage(
    page: Page, selection: Selection, left_out: Sequence[LedgerEntry], keys: Keymap
) -> None:
    """`left_out` has the entries for what is in no unit of the scan."""
    members = [row for row in selection.rows if row is not selection.row]
    if incomplete := [row for row in members if row.gaps]:
        page.note(Text(f"Incomplete: {pluralize(len(incomplete), 'member')}", "medium.strong"))
        for row in incomplete[:_MAX_ENTRIES]:
            gaps = "; ".join(ledger_lines(row.gaps, verbose=False)[:2])
            page.paragraph(dot_joined(untrusted(row.name), untrusted(gaps, "muted")))
        page.blank_line()
    elif members and all(row.complete for row in members):
        page.note(Text(f"Complete: {pluralize(len(members), 'member')}", "safe.strong"))
    if selection.row:
        if members:
            page.section("Its own files")
        _write_unit(page, selection.row, keys)
    if lines := list(policy_lines(selection.rows)):
        page.section("Policy")
        for line in lines:
            page.paragraph(untrusted(line.removeprefix("Policy: "), "muted"))
    if left_out:
        page.section("Left out of the whole scan")
        for line in ledger_lines(left_out, verbose=False):
            page.paragraph(untrusted(line, "muted"))


def _write_unit(page: Page, row: Row, keys: Keymap) -> None:
    results = sorted(row.results, key=lambda result: list(Status).index(result.status))
    tally = Counter(status_label(result.status, result.reason)[1] for result in results)
    counts = [Text(f"{count} {word}", "muted") for word, count in tally.items()]
    page.paragraph(dot_joined(_headline(row), *counts))
    if row.gaps:
        advice = f"{keys['rerun']} reruns the selected analyzer, {keys['rescan']} the whole skill."
        page.paragraph(Text(f"What was not analysed is never called safe. {advice}", "muted"))
    for notice in row.notices:
        page.paragraph(untrusted(notice, "medium"))
    if ledger := sorted(row.ledger, key=lambda entry: not entry.status.is_gap):
        page.section("Ledger")
        for entry in ledger[:_MAX_ENTRIES]:
            _write_entry(page, row, entry)
        if more := ledger[_MAX_ENTRIES:]:
            page.line(Text(f"… and {len(more):,} more, which the JSON report lists.", "muted"))
    if row.info:
        page.section("Files")
        for file in row.info.components:
            size = pluralize(file.lines, "line") if file.lines else decimal(file.size)
            language = file.language if file.language != "en" else ""
            kind = " ".join(
                filter(None, ["executable" if file.executable else "", language, file.type])
            )
            right = Text(f"{kind} {size:>12}", "muted")
            path = truncate_left(untrusted(file.path), page.width - right.cell_len - 1)
            page.line(left_and_right(path, right, page.width), LineTarget(row.id, Place(file.path)))


def _headline(row: Row) -> Text:
    if row.gaps:
        return Text(f"Incomplete: {pluralize(len(row.gaps), 'gap')}", "medium.strong")
    return Text("Complete", "safe.strong") if row.complete else Text("Scanning", "accent.strong")


def _write_entry(page: Page, row: Row, entry: LedgerEntry) -> None:
    sign, word, style = status_label(entry.status, entry.reason)
    cell = row.cells.get(entry.step)
    subject = " ".join(filter(None, [cell.spec.title if cell else "", entry.file]))
    reason = untrusted("" if entry.reason == word else entry.reason, "muted")
    text = Text("  ").join(filter(None, [untrusted(subject), reason]))
    target = LineTarget(row.id, Place(entry.file)) if entry.file else None
    page.paragraph(text, Text(f"{sign} {word:<7} ", style), target)
