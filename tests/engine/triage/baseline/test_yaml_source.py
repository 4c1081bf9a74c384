import pytest

from skillscan_tui.engine.triage.baseline.yaml_source import BaselineError, YamlSource


def alias_chain(length, items):
    return "0: &0 x\n" + "".join(
        f"{n + 1}: &{n + 1} [{','.join([f'*{n}'] * items)}]\n" for n in range(length)
    )


def test_scalars_stay_text():
    source = YamlSource("%YAML 1.1\n---\n[NO, 1e3, 007, 2027-13-45, !!int 5, 'null', null]\n")
    assert source.data == ["NO", "1e3", "007", "2027-13-45", "5", "null", ""]


def test_merge_keys_and_redefined_anchors():
    text = "- &a {x: 1}\n- &a {x: 2, y: 2}\n- &b {z: 3}\n- y: 4\n  <<: *a\n  <<: *b\n"
    assert YamlSource(text).data[-1] == {"x": "2", "y": "4", "z": "3"}


def test_a_hash_in_a_scalar_is_no_comment():
    text = "a: 'é #'  # one\nb: | # two\n  # text\n# three\nc: x#y\n"
    assert YamlSource(text).comments == {
        0: ("  # one", True),
        1: (" # two", True),
        3: ("# three", False),
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules:\n\t- id: P1", "2: not valid YAML"),
        ("a: 1\nb: \0", "2: not valid YAML: it holds a control character"),
        ("a: 1\n---\nb: 2", "2: .*another document"),
        ("a: 1\na: 2", "2: 'a' is given twice"),
        ("[a]: 1", "1: a key must be text"),
        ("path: *md", r"1: \*md names no anchor"),
        ("&a [*a]", r"1: \*a names no anchor"),
        ("[" * 5000, "1: .*nest"),
        ("- " * 100_000, "1: nested more than 16 deep"),
        (alias_chain(1100, items=1), r"\d+: nested more than 16 deep"),
        (alias_chain(60, items=2), r"\d+: its aliases repeat too much"),
    ],
    ids=range(11),
)
def test_an_error_is_one_line_with_its_line_number(text, message):
    with pytest.raises(BaselineError, match=f"^{message}.*$"):
        YamlSource(text)
