"""Looks for one of the shared word lists in a piece of text."""

from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.patterns.book import built_in


def says(word_list: str, text: str) -> Span | None:
    """Where lower-cased text first has one of the list's alternatives."""
    book = built_in()
    data = text.encode(errors="replace")
    found = book.regex(f"{{{word_list}}}", book.records[0]).search(data)
    if not found:
        return None
    start, end = (len(data[:edge].decode(errors="ignore")) for edge in found.span())
    return start, end
