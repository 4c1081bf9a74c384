"""Places, fingerprints and output limits: what the engine does to every analyzer's result."""

from dataclasses import replace

import pytest

from skillscan_tui.engine.blobs import BlobStore
from skillscan_tui.engine.context import Context, Views
from skillscan_tui.engine.places import Locator
from skillscan_tui.engine.settle import settle
from skillscan_tui.engine.skill import SkillFile
from skillscan_tui.engine.visible import one_line, visible
from stand_ins import word
from support import snapshot


def result_for(body):
    skill = snapshot(body)
    return settle(word(skill, Context(skill)), "word")


def fingerprints(body):
    return [finding.fingerprint for finding in result_for(body).findings]


def test_a_place_counts_lines_and_columns_from_one():
    place = Locator(SkillFile("a.md", "", 0, text="one\ntwo three\nfour")).place(8, 16)
    assert (place.line, place.column, place.end_line, place.end_column) == (2, 5, 3, 3)
    assert place.text[slice(*place.mark)] == "three\nfo"


def test_an_excerpt_of_a_long_line_is_clipped_around_its_span():
    [finding] = result_for("x " * 5000 + "DANGER" + " y" * 5000).findings
    assert len(finding.place.text) == 240
    assert finding.place.text[slice(*finding.place.mark)] == "DANGER"


def test_a_fingerprint_follows_the_evidence_and_not_its_line():
    assert fingerprints("A DANGER here.") == fingerprints("New.\n\n  A  DANGER here.")
    assert fingerprints("A DANGER here.") != fingerprints("A DANGER there.")
    assert len(set(fingerprints("DANGER\nDANGER"))) == 2


def test_findings_past_the_limit_are_counted():
    result = result_for("DANGER\n" * 1005)
    assert (len(result.findings), result.omitted) == (1000, 5)


@pytest.mark.parametrize("code", [0x1B, 0x9B, 0x200B, 0x202E, 0x2028, 0xDC80, 0xE0041, 0xE0100])
def test_hidden_characters_are_spelled_out(code):
    assert visible(f"é{chr(code)}漢") == one_line(f" é{chr(code)}漢\n") == f"é<U+{code:04X}>漢"


def test_a_view_is_made_once_until_its_file_changes_or_room_runs_out():
    made, views = [], Views()
    skill = snapshot("Text.")
    [file] = skill.files
    for version in file, file, replace(file, digest="edited"):
        Context(skill, views=views).view(made.append, version)
    assert len(made) == 2
    views.trim(0)
    Context(skill, views=views).view(made.append, file)
    assert len(made) == 3


def test_a_cache_stays_within_its_bound(tmp_path):
    store = BlobStore(tmp_path, max_bytes=256 * 250)
    for number in range(9):
        store.write(f"aa{number}", bytes(100))
    assert sum(store.read(f"aa{number}") is not None for number in range(9)) == 2


def test_a_credential_in_the_description_is_masked():
    token = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
    info = snapshot(f"---\nname: notes\ndescription: Uses {token}\n---\n").info()
    assert info.description.startswith("Uses ghp_")
    assert token[8:] not in repr(info)


def test_a_rule_is_raised_once_on_a_line_unless_the_line_is_huge():
    assert len(result_for("DANGER and DANGER").findings) == 1
    assert len(result_for("DANGER" + " and" * 1000 + " DANGER").findings) == 2
