from skillscan_tui.engine.model.locator import Locator
from skillscan_tui.engine.model.skill import SkillFile


def test_a_place_counts_lines_and_columns_from_one():
    place = Locator(SkillFile("a.md", "", 0, text="one\ntwo three\nfour")).place(8, 16)
    assert (place.line, place.column, place.end_line, place.end_column) == (2, 5, 3, 3)
    assert place.text[slice(*place.mark)] == "three\nfo"
