"""The Capabilities tab: what the skill can do, each entry leading to its line."""

from rich.text import Text

from skillscan_tui.engine.model.capability import CapabilityKind
from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.page import Page
from skillscan_tui.tui.styled_text import left_and_right, truncate_left, untrusted, where

_TONES = {CapabilityKind.SECRET: "medium", CapabilityKind.AUTORUN: "high"}


def capabilities(page: Page, row: Row) -> None:
    card = row.capabilities
    added = {(entry.kind, entry.value) for entry in row.new_capabilities}
    room = max(len(kind.heading) for kind in CapabilityKind) + 2
    for kind in CapabilityKind:
        for number, entry in enumerate(c for c in card if c.kind is kind):
            heading = Text(f"{'' if number else kind.heading:<{room}}", "heading")
            new = (kind, entry.value) in added
            place = truncate_left(where(entry.place), page.width // 3)
            right = Text.assemble(("new  " if new else "", "accent.strong"), place)
            left = Text.assemble(heading, untrusted(entry.value, _TONES.get(kind, "")))
            page.line(left_and_right(left, right, page.width), entry.place)
    if absent := [k.heading.lower() for k in CapabilityKind if all(c.kind is not k for c in card)]:
        page.gap()
        state = "None seen so far" if row.busy or row.gaps else "None seen"
        page.paragraph(Text(f"{state}: {', '.join(absent)}.", "muted"))
