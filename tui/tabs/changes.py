"""The Changes tab: a summary of what is new since approval, and then one file at a time."""

from collections.abc import Sequence

from rich.text import Text

from skillscan_tui.engine.model.capability import CapabilityKind as Kind
from skillscan_tui.engine.model.decision import USER
from skillscan_tui.engine.model.finding import Place, Severity
from skillscan_tui.engine.reports.unit_counts import kind_noun
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.tui.diff_text import styled_diff
from skillscan_tui.tui.keys import Keymap
from skillscan_tui.tui.model.change_review import ChangedFile, ChangeReview
from skillscan_tui.tui.model.selection import Selection
from skillscan_tui.tui.model.update_summary import UpdateSummary, summarize_update
from skillscan_tui.tui.page import LineTarget, Page
from skillscan_tui.tui.styled_text import (
    described_at,
    dot_joined,
    left_and_right,
    origin_of,
    severity_style,
    truncate_left,
    untrusted,
)
from skillscan_tui.tui.tabs.capabilities import CAPABILITY_STYLES

# A new capability of these kinds ranks with a finding of this severity.
_WEIGHTS = {
    **dict.fromkeys((Kind.AUTORUN, Kind.SECRET, Kind.HOST, Kind.TOOL), Severity.HIGH),
    **dict.fromkeys((Kind.RUN_TIME_HOST, Kind.WRITE, Kind.PACKAGE), Severity.MEDIUM),
}
# The others share one line for each kind.
_MINOR_VERBS = {Kind.COMMAND: "runs", Kind.VARIABLE: "reads the variables"}
_LABEL_WIDTH = len("CRITICAL ")


def write_change_summary(
    page: Page,
    selection: Selection,
    review: ChangeReview,
    files: Sequence[ChangedFile],
    keys: Keymap,
) -> None:
    rows = selection.rows
    approvals = [row.approval for row in rows if row.approval]
    if not approvals:
        advice = "From then on, this tab shows each later edit, new finding and new capability."
        page.note(Text(f"Not approved. {keys['approve']} approves it as it is now. {advice}"))
        return
    changed = [row.approval for row in rows if row.approval and row.changed_since_approval]
    when = max(changed or approvals, key=lambda approval: approval.approved_at).describe()
    summary = summarize_update(rows)
    if changed:
        headline = Text(f"Changed since {when}", "high.strong")
        viewed = sum(file.is_viewed for file in files)
        progress = Text(f"{viewed:,} of {pluralize(len(files), 'file')} viewed", "muted")
        page.note(dot_joined(headline, progress if files else None))
        _write_additions(page, selection, summary)
    else:
        page.note(Text(f"Unchanged since {when}.", "safe"))
    if others := len(rows) - len(approvals):
        page.note(Text(f"{pluralize(others, 'unit')} in it had no approval.", "medium"))
    if any(map(review.is_pending, rows)):
        page.note(Text("Comparing the files…", "muted"))
    elif unread := review.unread(rows):
        names = ", ".join(row.name for row in unread)
        page.note(untrusted(f"Changed again: {names}. Press {keys['rescan']}.", "medium"))
    elif not files and any(approval.origin != USER for approval in changed):
        page.note(Text("A baseline keeps no files. Use git to see the diff.", "muted"))
    for index, file in enumerate(files):
        if index == 0 or file.is_loaded != files[index - 1].is_loaded:
            count = pluralize(sum(each.is_loaded == file.is_loaded for each in files), "file")
            page.section(count if file.is_loaded else f"{count} that no agent is known to load")
        _write_file_line(page, file, index, len(str(len(files))))


def write_file_diff(page: Page, file: ChangedFile) -> None:
    """Each row of a line of the diff has that line's index as its subject."""
    # Imported late: the first frame needs no diff.
    from skillscan_tui.engine.text.diff import CLIPPED_LINE

    change = file.change
    if change.notes:
        notes = dot_joined(*(untrusted(note, "medium") for note in change.notes))
        page.paragraph(notes, target=LineTarget(file.unit, Place(change.path), -1))
    for index, (number, prefix, text) in enumerate(styled_diff(change.diff)):
        text.highlight_regex(CLIPPED_LINE, "high.strong")
        place = Place(change.path, number, end_line=number)
        page.paragraph(text, prefix, LineTarget(file.unit, place, index))


def line_counts(file: ChangedFile) -> Text:
    added, removed = file.change.count("+"), file.change.count("-")
    parts = [
        Text(f"+{added:,}" if added else "", "safe"),
        Text(f"−{removed:,}" if removed else "", "critical"),
    ]
    return Text(" ").join(part for part in parts if part)


def _write_additions(page: Page, selection: Selection, summary: UpdateSummary) -> None:
    def item(label: Text, text: Text, where: Text, target: LineTarget | None = None) -> None:
        label.pad_right(_LABEL_WIDTH - label.cell_len)
        line = Text.assemble(label, text)
        if line.cell_len <= page.width:
            page.line(described_at(line, where, page.width), target)
        else:
            page.paragraph(Text.assemble(text, "  ", where), label, target)

    if not any(summary):
        page.note(Text("It has no new finding, capability or member.", "muted"))
        return
    page.section("What is new")
    for row in summary.added:
        target = LineTarget(row.id, Place(row.info.main if row.info else ""))
        name = untrusted(f"the {kind_noun(row.ref)} {row.name}")
        item(Text("+ adds", "accent.strong"), name, Text(), target)
    for path in summary.removed:
        item(Text("− drops", "muted"), untrusted(path), Text())
    for weight in reversed(Severity):
        for row, finding, repeats in (n for n in summary.findings if n.finding.severity is weight):
            label = Text(weight.name, f"{severity_style(weight)}.strong")
            title = untrusted(f"{finding.rule.id} {finding.title}")
            times = Text(f" ×{repeats + 1:,}" if repeats else "", "muted")
            where = origin_of(finding.place, [row], selection.key)
            item(label, Text.assemble(title, times), where, LineTarget(row.id, finding.place))
        for capability, units in summary.capabilities:
            if _WEIGHTS.get(capability.kind) is weight:
                value = untrusted(capability.value, CAPABILITY_STYLES.get(capability.kind, ""))
                where = origin_of(capability.place, units, selection.key)
                text = Text.assemble(f"{capability.kind.verb} ", value)
                item(Text("+ now", "high"), text, where, LineTarget(units[0].id, capability.place))
    for kind, verb in _MINOR_VERBS.items():
        if minor := [entry for entry in summary.capabilities if entry.capability.kind is kind]:
            values = untrusted(f"{verb} {', '.join(entry.capability.value for entry in minor)}")
            target = LineTarget(minor[0].units[0].id, minor[0].capability.place)
            item(Text("+ now", "muted"), values, Text(), target)


def _write_file_line(page: Page, file: ChangedFile, index: int, digits: int) -> None:
    mark = Text("✓", "safe") if file.is_viewed else Text("…" if file.seen else " ", "medium")
    lead = Text.assemble(mark, (f" {index + 1:>{digits}} ", "muted"))
    right = Text.assemble(line_counts(file), (f" {file.change.change:>8}", "muted"))
    label = truncate_left(untrusted(file.label), page.width - lead.cell_len - right.cell_len - 1)
    line = left_and_right(Text.assemble(lead, label), right, page.width)
    page.line(line, LineTarget(file.unit, Place(file.change.path), file))
