"""The Overview tab: purpose, verdict, origin, size and the capabilities that matter most."""

from collections import Counter

from rich.filesize import decimal
from rich.text import Text

from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES
from skillscan_tui.engine.model.capability import CapabilityKind
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports.unit_counts import count_kinds
from skillscan_tui.engine.reports.wording import notices, provenance
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.tui.model.capability_card import merge_capabilities
from skillscan_tui.tui.model.lint_results import LintResults
from skillscan_tui.tui.model.selection import Selection
from skillscan_tui.tui.model.unit_state import has_verdict
from skillscan_tui.tui.page import Page
from skillscan_tui.tui.styled_text import VERDICT_LABELS, dot_joined, truncate_middle, untrusted
from skillscan_tui.tui.tabs.capabilities import CAPABILITY_STYLES
from skillscan_tui.tui.tabs.lint import problem_counts, token_cost

_MAX_DESCRIPTION = 1024
_LABEL_WIDTH = len("Purpose  ")
_MAX_VALUES = 5
_ADVICE = {
    Recommendation.DO_NOT_INSTALL: "Do not install it.",
    Recommendation.CAUTION: "Look at it before you use it.",
    Recommendation.SAFE: "It looks safe to use.",
}
_ADVICE_ON_OWN_SETTINGS = "Remove or change what is flagged."
_VERBS = {
    CapabilityKind.AUTORUN: "Runs by itself:",
    CapabilityKind.SECRET: "Reads secrets:",
    CapabilityKind.HOST: "Contacts",
    CapabilityKind.RUN_TIME_HOST: "Contacts hosts chosen at run time,",
    CapabilityKind.WRITE: "Writes to",
    CapabilityKind.TOOL: "Is granted",
    CapabilityKind.PACKAGE: "Installs",
    CapabilityKind.COMMAND: "Runs",
}


def write_overview(page: Page, selection: Selection, parent: Row | None, lint: LintResults) -> None:
    def field(label: str, *paragraphs: Text | None) -> None:
        page.blank_line()
        for text in filter(None, paragraphs):
            page.paragraph(text, Text(f"{label:<{_LABEL_WIDTH}}", "heading"))
            label = ""

    row = selection.row
    if row and row.info:
        placeholder = Text("" if row.ref.kind.is_config else "It has no description.", "muted")
        field("Purpose", untrusted(row.info.description[:_MAX_DESCRIPTION]) or placeholder)
    field("Verdict", *_verdict(selection))
    field("Can do", *_capabilities(selection, page.width - _LABEL_WIDTH))
    if row:
        field("Origin", untrusted(row.ref.source), untrusted(provenance(row, parent), "muted"))
    field("Size", _members(selection), _size(selection), token_cost(lint.tokens(selection.rows)))
    field("Lint", problem_counts(lint, selection.rows))


def _verdict(selection: Selection) -> list[Text | None]:
    row = selection.worst
    if row is None or not has_verdict(row):
        return [Text("It is still being scanned.", "muted")]
    verdict, reason = row.verdict, row.verdict.reason
    advice = _ADVICE[verdict.recommendation]
    if row.ref.personal and verdict.is_blocked:
        advice = _ADVICE_ON_OWN_SETTINGS
    if row is not selection.row and verdict.recommendation is not Recommendation.SAFE:
        advice, reason = "Its worst unit is", f"{row.name}: {reason}"
    style = VERDICT_LABELS[verdict.recommendation][1]
    summary = Text.assemble((advice, style), " ", untrusted(reason))
    return [
        untrusted(reason, "medium") if verdict.by_acceptance else summary,
        untrusted(" ".join(notices(selection.row)), "medium") if selection.row else None,
        _approval(selection),
    ]


def _approval(selection: Selection) -> Text | None:
    if selection.row and selection.row.rejection:
        return untrusted(selection.row.rejection.describe(), "critical")
    if selection.row and (allowance := selection.row.allowance):
        return untrusted(allowance.describe(), "medium")
    approved = [row.approval for row in selection.rows if row.approval and row.is_approved]
    if not approved:
        return None
    if len(approved) < len(selection.rows):
        return Text(
            f"{len(approved):,} of its {len(selection.rows):,} units are approved.", "muted"
        )
    latest = max(approved, key=lambda approval: approval.approved_at)
    reason = f": {latest.reason}" if latest.reason else "."
    return untrusted(f"{latest.describe().capitalize()}{reason}", "safe")


def _capabilities(selection: Selection, width: int) -> list[Text | None]:
    """One line for each kind, with as many of its weightiest values as fit."""
    lines: list[Text | None] = []
    for kind, entries in merge_capabilities(selection.rows).items():
        if kind not in _VERBS:
            continue
        line, style = Text.assemble((f"{_VERBS[kind]} ", "muted")), CAPABILITY_STYLES.get(kind, "")
        room = width - (len(f" and {len(entries):,} more") if len(entries) > 1 else 0)
        first, *others = (untrusted(e.capability.value, style) for e in entries[:_MAX_VALUES])
        line.append_text(truncate_middle(first, room - line.cell_len))
        listed = 1
        for value in others:
            if line.cell_len + 2 + value.cell_len > room:
                break
            line, listed = Text.assemble(line, ", ", value), listed + 1
        more = f" and {len(entries) - listed:,} more" if entries[listed:] else ""
        lines.append(Text.assemble(line, (more, "muted")))
    if any(row.busy or row.gaps for row in selection.rows):
        return lines or [Text("Nothing seen so far.", "muted")]
    return lines or [Text("No commands, hosts or secrets were seen.", "muted")]


def _members(selection: Selection) -> Text:
    return Text(count_kinds(row.ref for row in selection.rows if row is not selection.row))


def _size(selection: Selection) -> Text:
    # By path, since members may share a script.
    files = {
        (row.ref.folder, file.path): file
        for row in selection.rows
        for file in (row.info.components if row.info else ())
    }.values()
    types = Counter(file.type for file in files)
    scripts = sum(types[syntax] for syntax in SCRIPT_SYNTAXES)
    return dot_joined(
        Text(pluralize(len(files), "file")),
        Text(pluralize(scripts, "script")) if scripts else None,
        Text(pluralize(sum(file.lines for file in files), "line")),
        Text(decimal(sum(file.size for file in files))),
    )
