from dataclasses import replace

import pytest

from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.decision import Decision, Ruling
from skillscan_tui.engine.model.normalize import normalize_result
from skillscan_tui.engine.model.row import Cell, CellState, EditDelta, Row
from skillscan_tui.tui.model.filter_query import FilterQuery
from skillscan_tui.tui.model.finding_list import FindingListModel, ListOptions
from support.fake_analyzers import marked, spec
from support.skills import snapshot


@pytest.fixture(scope="module")
def row():
    skill = snapshot({"SKILL.md": "HIGH P1 alpha\nLOW P10 beta", "run.py": "MEDIUM TT3 gamma"})
    result = normalize_result(marked(skill, Context(skill)), "marked")
    alpha, gamma, _ = (finding.fingerprint for finding in result.findings)
    row = Row(skill.ref, {"marked": Cell(spec("marked"), CellState.DONE, result)}, skill.info())
    decisions = {alpha: Decision(Ruling.ACCEPTED)}
    return replace(row, decisions=decisions, delta=EditDelta(0, frozenset([gamma]), ()))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("", "alpha gamma beta"),
        ("BETA", "beta"),
        ("!beta", "alpha gamma"),
        ("sev:", "alpha gamma beta"),
        ("sev:h", "alpha"),
        ("sev:medium+", "alpha gamma"),
        ("sev:low,high", "alpha beta"),
        ("sev:nonsense", ""),
        ("rule:p1", "alpha"),
        ("rule:P", "alpha beta"),
        ("!rule:P", "gamma"),
        ("file:run", "gamma"),
        ("file:*.md sev:low", "beta"),
        ("is:new", "gamma"),
        ("is:accepted", "alpha"),
        ("is:open", "gamma beta"),
        ("analyzer:other", ""),
        ("run.py:1", "gamma"),
    ],
)
def test_filter(row, text, found):
    listing = FindingListModel()
    listing.options = ListOptions(FilterQuery(text), decided=True)
    assert [entry.finding.title for entry in listing.items([row])] == found.split()


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("sev:h is:acc,false sev:med+ rule:zz https://a.example", ""),
        ("sev:low,hihg", 'sev: takes critical, high, medium, low, and not "hihg".'),
        ("is:fresh", 'false_alarm, confirmed, and not "fresh".'),
    ],
)
def test_a_value_that_can_never_match_is_named(text, error):
    found = FilterQuery(text).error
    assert found.endswith(error) if error else not found
