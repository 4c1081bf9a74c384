"""The Capabilities tab: what the selection can do, with the line or the member that shows it."""

from rich.text import Text

from skillscan_tui.engine.model.capability import CapabilityKind
from skillscan_tui.tui.model.capability_card import merge_capabilities
from skillscan_tui.tui.model.filter_query import FilterQuery
from skillscan_tui.tui.model.selection import Selection
from skillscan_tui.tui.page import LineTarget, Page
from skillscan_tui.tui.styled_text import described_at, origin_of, truncate_middle, untrusted

CAPABILITY_STYLES = {CapabilityKind.SECRET: "medium", CapabilityKind.AUTORUN: "high"}
HEADING_WIDTH = max(len(kind.heading) for kind in CapabilityKind) + 2
_MAX_PER_KIND = 300


def write_capabilities(page: Page, selection: Selection, query: FilterQuery) -> None:
    rows = selection.rows
    card = merge_capabilities(rows)
    added = {(c.kind, c.value) for row in rows for c in row.new_capabilities}
    asked = {(c.kind, c.value) for row in rows for c in query.matched_capabilities(row)}
    for kind, entries in card.items():
        # What the filter asks for comes first.
        entries.sort(key=lambda entry: (kind, entry.capability.value) not in asked)
        for number, (capability, units) in enumerate(entries[:_MAX_PER_KIND]):
            key = kind, capability.value
            style = "accent.span" if key in asked else CAPABILITY_STYLES.get(kind, "")
            left = Text.assemble(
                (f"{'' if number else kind.heading:<{HEADING_WIDTH}}", "heading"),
                truncate_middle(untrusted(capability.value, style), page.width - HEADING_WIDTH - 6),
                ("  new" if key in added else "", "accent.strong"),
            )
            line = described_at(left, origin_of(capability.place, units, selection.key), page.width)
            page.line(line, LineTarget(units[0].id, capability.place, capability))
        if more := entries[_MAX_PER_KIND:]:
            text = f"{'':<{HEADING_WIDTH}}and {len(more):,} more, which each member lists"
            page.note(Text(text, "muted"))
    if absent := [kind.heading.lower() for kind in CapabilityKind if kind not in card]:
        page.blank_line()
        state = "None seen so far" if any(row.busy or row.gaps for row in rows) else "None seen"
        page.note(Text(f"{state}: {', '.join(absent)}.", "muted"))
