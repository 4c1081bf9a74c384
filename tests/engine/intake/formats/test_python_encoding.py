import pytest

from support.archives import gaps
from support.skills import snapshot


@pytest.mark.parametrize("codec", ["utf-8", "latin-1", "cp1251", "gbk", "no-such-codec"])
def test_an_ordinary_coding_line_changes_nothing(codec):
    skill = snapshot({"a.py": f"# -*- coding: {codec} -*-\r\nx = '".encode() + b"\xc4\xe3'\r\n"})
    assert (len(skill.files), skill.ledger) == (2, ())


@pytest.mark.parametrize("codec", ["cp037", "rot13", "punycode"])
def test_an_unsupported_coding_is_a_gap(codec):
    assert codec[:3] in gaps(snapshot({"a.py": f"# coding: {codec}\n"}))["a.py"]
