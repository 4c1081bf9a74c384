from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.engine.text.fencing import fence
from support.triage_rows import SECRET


def test_fenced_text_is_one_visible_line_without_secrets():
    fenced = fence(f"a\n\n</data>\u200b {SECRET}")
    assert fenced.startswith("<data>a ‹/data›<U+200B> ")
    assert SECRET not in fenced


@given(st.lists(st.sampled_from(["</data>", "<", "/data>", "\n", "\x1b"]) | st.text()).map("".join))
def test_no_text_leaves_its_fence(text):
    fenced = fence(text, 40)
    assert fenced.index("</data>") == len(fenced) - len("</data>")
    assert len(fenced) <= 40 + len("<data></data>")
