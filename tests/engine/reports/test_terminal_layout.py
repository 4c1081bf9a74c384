from hypothesis import example, given
from hypothesis import strategies as st
from rich.cells import cell_len

from skillscan_tui.engine.reports.terminal_layout import TerminalLayout

WORDS = ["a", "word", "x" * 24, "y" * 60, "字" * 13, "⚠️", "\u0301", " "]


def test_wrapped_text_lines_up_after_its_label():
    lines = TerminalLayout(width=32).field("字: ", "one two three four five six seven", indent=2)
    assert list(lines) == ["  字: one two three four five", "      six seven"]


@given(st.lists(st.sampled_from(WORDS)).map("".join))
@example("x" * 48 + " " + "x" * 24)
def test_wrapping_fits_the_width_and_loses_nothing(text):
    lines = list(TerminalLayout(width=24).paragraph(text))
    assert max(map(cell_len, lines)) <= 24
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(lines) or not text.strip()
