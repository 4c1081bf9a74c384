import pytest
from rich.cells import cell_len

from skillscan_tui.engine.reports.excerpt import excerpt_lines
from support.report_rows import place


@pytest.mark.parametrize("word", ["word ", "x", "字", "⚠️", "\u0301" * 3])
def test_long_lines_fold_and_lose_nothing(word):
    source = word * 20 + "BAD" * 9 + word * 10
    lines = list(excerpt_lines(place(source, "BAD" * 9), 24))
    assert "".join(line.text for line in lines) == source.rstrip()
    assert "".join(line.span for line in lines) == "BAD" * 9
    assert max(cell_len(line.text) for line in lines) <= 24


def test_a_zero_width_span_gets_a_caret():
    [line] = excerpt_lines(place("ab\ufe01\ufe02c", "\ufe01\ufe02"), 24)
    assert line.carets == "  ^"
