import re

import pytest
from rich.cells import cell_len

from skillscan_tui.engine.model.finding import Severity
from support.report_rows import detailed_row, finding, place, report, row


@pytest.mark.parametrize(
    ("before", "columns"), [("ab ", 3), ("你好 ", 5), ("a\x1b ", 10), ("⚠️ ", 3), ("กัน ", 3)]
)
def test_carets_lie_under_the_span(before, columns):
    text = report("terminal", row("a", finding("R", at=place(f"{before}bad end", "bad"))))
    assert f"│ {' ' * columns}^^^\n" in text


def test_colour_marks_the_span_and_changes_no_words():
    plain, coloured = (report("terminal", detailed_row(), color=on) for on in (False, True))
    assert "\x1b" not in plain
    assert "\x1b[1;4;31mpost(a)\x1b[0m" in coloured
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == re.sub(r" +│ +\^+\n", "", plain)


@pytest.mark.parametrize("word", ["word ", "x", "字"])
def test_long_lines_fit_the_width(word):
    source = word * 20 + "BAD" * 9 + word * 10
    text = report("terminal", row("a", finding("R", at=place(source), message=source)), width=60)
    assert max(map(cell_len, text.splitlines())) <= 60


def test_a_safe_skill_of_a_collection_takes_one_line_unless_verbose():
    skill = row("tidy", finding("R", Severity.LOW))
    assert "tidy  skills/tidy  1 low\n" in report("terminal", skill)
    assert "Title of R" not in report("terminal", skill)
    assert "Title of R" in report("terminal", skill, verbose=True)
    assert "Title of R" in report("terminal", skill, single=True)


def test_decoded_evidence_is_shown_only_when_the_source_hides_it():
    assert re.findall(r"Reads as: (.*)", report("terminal", detailed_row())) == ["decoded keys"]


def test_a_rule_is_explained_once_per_skill():
    skill = row("a", finding("R", at=place(file="a.md")), finding("R", at=place(file="b.md")))
    assert report("terminal", skill).count("Mend it.") == 1


@pytest.mark.parametrize("color", [False, True])
def test_skill_text_is_not_read_as_rich_markup_or_emoji_codes(color):
    def report_with(text):
        return report("terminal", detailed_row(text, text), color=color, show_suppressed=True)

    text = "[red]:x:1[/]"
    placeholder = "z" * len(text)
    assert report_with(text) == report_with(placeholder).replace(placeholder, text)
