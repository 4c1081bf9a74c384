import random

import pytest

from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.text.decoding import decode

SKILL_TEXT = "---\nname: notes\ndescription: Tidies.\n---\nBody\n"


@pytest.mark.parametrize("above", ["", "\n\n", "# Title\n\n", "<!-- note -->\n"])
def test_frontmatter_is_found_below_a_preamble(above):
    front = frontmatter.parse(text := above + SKILL_TEXT)
    assert front.fields == {"name": "notes", "description": "Tidies."}
    assert text[front.body_start :] == "Body\n"
    assert text[slice(*front.spans["description"])] == "description: Tidies."


@pytest.mark.parametrize(
    ("source", "fields"),
    [
        ("description: Use when: asked", {"description": "Use when: asked"}),
        ("metadata:\n\tauthor: Sam", {"metadata": {"author": "Sam"}}),
        ("name: 2048", {"name": "2048"}),
        ("name: no", {"name": "no"}),
        ("allowedTools: Read, Grep", {"allowed-tools": "Read, Grep"}),
        ("allowed_tools: [Read, Grep]", {"allowed-tools": ["Read", "Grep"]}),
        ("allowed-tools: *", {"allowed-tools": "*"}),
        ("hooks:\n  - command: echo a: b", {"hooks": [{"command": "echo a: b"}]}),
        ("hooks:\n  bad: [[\n  command: x", {"hooks": {"bad": "[[", "command": "x"}}),
        ("a: &a {x: on}\nb: {<<: *a}", {"a": {"x": True}, "b": {"x": True}}),
    ],
)
def test_sloppy_frontmatter_keeps_its_meaning(source, fields):
    assert frontmatter.parse(f"---\n{source}\n---\n").fields == fields


@pytest.mark.parametrize(
    "oversized",
    [
        "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 9}]\n" for i in range(9)),
        "a: " + "[" * 200 + "]" * 200 + "\n",
        "a: " + "x" * 70_000 + "\n",
    ],
    ids=["aliases", "nesting", "length"],
)
def test_frontmatter_limits_are_gaps(oversized):
    front = frontmatter.parse(f"---\nname: notes\n{oversized}---\n")
    assert front.gap
    assert front.fields["name"] == "notes"
    assert len(repr(front.fields)) < 200_000


def test_random_input_decodes_and_parses():
    pieces = [*b"--- name: a: &x *x <<: [ ] { } ' \" | ? - !!x #".split(), b"\n", b"\n", b" "]
    pieces += [b"\t", b"\0", b"\r", b"\xff\xfe", b"\xed\xa0\x80"]
    rng = random.Random(1)
    for _ in range(1500):
        text = decode(rng.choice([b"", b"---\n"]) + b"".join(rng.choices(pieces, k=20))).text
        front = frontmatter.parse(text + "\n---\n")
        assert "\r" not in text
        assert front.start <= front.end <= front.body_start
        assert all(isinstance(key, str) for key in front.fields)
