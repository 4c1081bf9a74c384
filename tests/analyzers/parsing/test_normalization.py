import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.analyzers.parsing.normalization import (
    fold_character,
    has_plain_letters,
    normalize_code,
    normalize_prose,
)


@pytest.mark.parametrize(
    "masked",
    [
        "Ignore\n  this",
        "ｉｇｎｏｒｅ this",
        "ign\u043ere this",
        "ig\u200bno\u00adre this",
        "**ig**nore _this_",
        "&#105;gnore&nbsp;this",
        "ig<b></b>nore `this`",
        "ïgnöre this",
        "ignore\n# this",
    ],
)
def test_masked_words_read_as_plain_ones(masked):
    assert normalize_prose(masked).text == "ignore this"


def test_other_scripts_and_names_with_marks_are_left_alone():
    for text in ("сервер и ресурс", "~/.ssh/id_rsa", "__init__.py", "rm -rf /*", "*.pem"):
        assert normalize_prose(text).text == text


def test_span_leads_back_to_the_source():
    source = "Say **he\u200bllo**\n   ｗorld. Bye"
    view = normalize_prose(source, 100)
    start, end = view.span(view.text.index("hello"), view.text.index("."))
    assert source[start - 100 : end - 100] == "he\u200bllo**\n   ｗorld"


@given(st.text(alphabet="ab *_`\\\n.&#;<>é\u200bｗ\u043eİﬁ。", max_size=40))
def test_every_character_maps_into_the_source(source):
    for view in (normalize_prose(source), normalize_code(source)):
        for index in range(len(view.text)):
            start, end = view.span(index, index + 1)
            assert 0 <= start < end <= len(source)


def test_the_characters_that_are_never_folded_have_no_plainer_form():
    symbols = [*map(chr, range(0x80, 0x3041)), *map(chr, range(0x1F000, 0x1FB00))]
    plain = list(filter(has_plain_letters, symbols))
    assert "→" in plain
    assert all(fold_character(symbol).lower() == symbol for symbol in plain)
