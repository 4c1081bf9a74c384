from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.engine.model.skill import Syntax
from skillscan_tui.engine.text.escaping import escape_invisible
from skillscan_tui.tui.model.source_text import SourceText


@given(
    st.text("ab `#\"'\t\n漢\u200b\x1b", max_size=300), st.sampled_from(Syntax), st.integers(10, 40)
)
def test_wrapping_and_highlighting_lose_no_character(text, syntax, width):
    source = SourceText(text, syntax)
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        rows = [source.styled(segment) for segment in source.segments(number, width)]
        assert "".join(row.plain for row in rows) == escape_invisible(line.replace("\t", "    "))
        assert all(row.cell_len <= width for row in rows)


def test_a_mark_stays_on_its_span_after_hidden_characters():
    source = SourceText("a\u200b\tbad word")
    text = source.styled(next(source.segments(1, 80)), [(3, 6, "mark")])
    assert {span.style: text.plain[span.start : span.end] for span in text.spans} == {
        "hidden": "<U+200B>",
        "mark": "bad",
    }


def test_a_long_file_is_highlighted_to_its_end():
    source = SourceText("import os\n\n" * 3000, Syntax.PYTHON)
    assert source.styled(next(source.segments(5999, 80))).spans[0].style == "keyword"
