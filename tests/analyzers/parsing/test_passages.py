import pytest

from skillscan_tui.analyzers.parsing.passages import Passages
from skillscan_tui.engine.model.skill import Syntax


def test_headings_paragraphs_and_items_are_passages():
    text = "# Title\nOne line\nand the next.\n\n- an item\n- ok\n- an item"
    assert list(Passages(text, Syntax.MARKDOWN)) == [
        (0, "# Title"),
        (8, "One line\nand the next."),
        (32, "- an item"),
        (42, "- ok"),
        (47, "- an item"),
    ]


def test_a_repeated_line_is_searched_once_and_located_everywhere():
    passages = Passages("ping()\npong()\n}\nping()", Syntax.JAVASCRIPT)
    assert passages.distinct == ["ping()", "pong()"]
    assert list(passages.locate({"ping()"})) == [(0, "ping()"), (16, "ping()")]
    assert not list(passages.locate(set()))


@pytest.mark.parametrize("length", [4000, 4001, 7500, 7501, 20_000])
def test_a_long_line_is_cut_into_windows_that_overlap_and_keep_their_offsets(length):
    line = "".join(f"{number:05}" for number in range(length))[:length]
    text = f"first()\n{line}\nlast()"
    found = list(Passages(text, Syntax.JAVASCRIPT))
    assert all(text.startswith(passage, start) for start, passage in found)
    assert max(len(passage) for _, passage in found) == 4000
    assert found[-1] == (len(text) - len("last()"), "last()")
    sentences = (line[start : start + 500] for start in range(0, length, 250))
    assert all(any(sentence in passage for _, passage in found) for sentence in sentences)
