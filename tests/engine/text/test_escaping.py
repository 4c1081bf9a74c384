import pytest

from skillscan_tui.engine.text.escaping import escape_invisible, one_line


@pytest.mark.parametrize("code", [0x1B, 0x9B, 0x200B, 0x202E, 0x2028, 0xDC80, 0xE0041, 0xE0100])
def test_invisible_characters_are_escaped(code):
    assert (
        escape_invisible(f"é{chr(code)}漢")
        == one_line(f" é{chr(code)}漢\n")
        == f"é<U+{code:04X}>漢"
    )
