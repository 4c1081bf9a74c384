import re

from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from support.report_rows import detailed_row, report

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = "` `` ``` ~~~ | \\ * ** _ # #12 GH-12 @octo <b> </details> [a](b) ![a](b) &amp; $x$ :x:"
MARKUP += " www.a.example https://a.example a@b.example deadbeefc word - 1. > ~~ ' ( ) . :"
HOSTILE = st.lists(st.sampled_from([*MARKUP.split(), " ", "\n", "\n\n"]), min_size=1).map("".join)
# What GitHub would turn into something else, outside code.
ACTIVE_SYNTAX = re.compile(r"[@#$&<\[\\`|*]|://|www\.\w|GH-\d|deadbeef|:\w+:")


def outline(markdown):
    """The document's structure without its text, and the text that is not code."""
    tokens = [t for block in PARSER.parse(markdown) for t in (block, *(block.children or ()))]
    structure = [
        (t.type, t.content if t.type.startswith("html") else "")
        for t in tokens
        if t.type not in ("text", "code_inline")
    ]
    return structure, " ".join(t.content for t in tokens if t.type == "text")


@given(HOSTILE)
@example(MARKUP)
@example("\n```\n</details>\n\n# Approved @team")
def test_skill_text_never_becomes_markup_a_link_or_a_mention(text):
    def report_outline(text):
        return outline(report("markdown", detailed_row(text, text), show_suppressed=True))

    structure, words = report_outline(text)
    assert structure == report_outline("plain")[0]
    assert not ACTIVE_SYNTAX.search(words)
