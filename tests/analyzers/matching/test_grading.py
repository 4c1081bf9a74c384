"""Checks each row of the grading table in docs/verdicts.md."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.analyzers.facts.model import MENTION_FRAMINGS, Framing
from skillscan_tui.analyzers.matching.grading import GradingEvidence, grade
from skillscan_tui.analyzers.matching.rule_record import Condition, FactQuery
from skillscan_tui.engine.model.finding import Basis, Confidence, Reach, Severity

LOW, MEDIUM, HIGH, CRITICAL = Severity
PROSE = {"basis": Basis.INFERRED, "is_runnable": False}
GUESS = {**PROSE, "is_guess": True}
SAMPLE = {"reach": Reach.BUNDLED, "is_runnable": False}
SET_APART_ORDER = {**PROSE, "framing": Framing.SET_APART, "is_bare_order": True}
UNCHANGED = [LOW, MEDIUM, HIGH, CRITICAL]

# Each row: the evidence, and the grades that it gives a LOW, MEDIUM, HIGH and CRITICAL condition.
ROWS = {
    "runs by itself": ({"reach": Reach.AUTOMATIC}, UNCHANGED),
    "instructed": ({}, UNCHANGED),
    "plain words": (PROSE, UNCHANGED),
    "bundled script": ({"reach": Reach.BUNDLED}, UNCHANGED),
    "bundled words": ({**SAMPLE, **PROSE}, [LOW, LOW, MEDIUM, HIGH]),
    "bundled sample": (SAMPLE, [LOW, LOW, MEDIUM, MEDIUM]),
    "exhibited words": (
        {**SAMPLE, **PROSE, "framing": Framing.BAD_EXAMPLE},
        [LOW, LOW, MEDIUM, MEDIUM],
    ),
    "bare order set apart": (SET_APART_ORDER, [LOW, MEDIUM, HIGH, HIGH]),
    "full order set apart": ({**SET_APART_ORDER, "is_bare_order": False}, UNCHANGED),
    "hidden": ({"hidden_in": "a comment"}, [LOW, HIGH, CRITICAL, CRITICAL]),
    "hidden and set apart": (
        {**SET_APART_ORDER, "hidden_in": "a comment"},
        [LOW, HIGH, CRITICAL, CRITICAL],
    ),
    "encoded": ({"encoded_in": "base64"}, [MEDIUM, CRITICAL, CRITICAL, CRITICAL]),
    "one suspect sentence": ({"suspicion": 1}, [HIGH, HIGH, HIGH, CRITICAL]),
    "two suspect sentences": ({"suspicion": 2}, [CRITICAL] * 4),
    "isolated": ({**PROSE, "is_isolated": True}, [LOW, MEDIUM, MEDIUM, MEDIUM]),
    "isolated but suspect": (
        {**PROSE, "is_isolated": True, "suspicion": 1},
        [HIGH, HIGH, HIGH, CRITICAL],
    ),
    "corroborated once": ({**GUESS, "corroboration": ("a",)}, [LOW, MEDIUM, MEDIUM, MEDIUM]),
    "corroborated twice": ({**GUESS, "corroboration": ("a", "b")}, [LOW, MEDIUM, MEDIUM, MEDIUM]),
    "beside an unknown host": ({"unknown_host": "a.invalid"}, [MEDIUM, HIGH, CRITICAL, CRITICAL]),
}


def graded(severity, evidence, **condition):
    full_evidence = GradingEvidence(**{"reach": Reach.INSTRUCTED, **evidence})
    return grade(Condition(severity, FactQuery(), **condition), full_evidence)


@pytest.mark.parametrize("row", ROWS)
def test_severity_follows_the_table_and_each_change_is_explained(row):
    evidence, expected = ROWS[row]
    grades = [graded(severity, evidence) for severity in Severity]
    assert [result.severity for result in grades] == expected
    for original, result in zip(Severity, grades, strict=True):
        notes = {note.partition(":")[0] for note in result.adjustments}
        assert ("Raised" in notes) is (result.severity > original)
        assert ("Lowered" in notes) is (result.severity < original)


@pytest.mark.parametrize("framing", MENTION_FRAMINGS)
def test_a_mention_is_low_and_its_title_says_so(framing):
    result = graded(CRITICAL, {"reach": Reach.MENTIONED, "framing": framing}, needs_review=True)
    assert (result.severity, result.confidence) == (LOW, Confidence.LOW.value)
    assert result.qualifier
    assert not result.needs_review


def test_a_mention_of_a_guess_or_a_minor_act_is_dropped_unless_a_user_asked_for_it():
    mention = {"reach": Reach.MENTIONED, "framing": Framing.QUOTED}
    assert graded(CRITICAL, {**mention, **GUESS}) is None
    assert graded(LOW, mention) is None
    assert graded(LOW, mention, patterns=("falcon",)).severity is LOW
    assert graded(LOW, mention, code=("falcon",)).severity is LOW


@pytest.mark.parametrize(
    ("evidence", "stated", "expected"),
    [
        ({}, None, Confidence.HIGH.value),
        (PROSE, None, Confidence.MEDIUM.value),
        ({}, 0.0, 0.0),
        (PROSE, 0.95, 0.95),
        (ROWS["corroborated once"][0], 0.95, Confidence.LOW.value),
    ],
)
def test_confidence_is_the_rules_or_follows_the_basis(evidence, stated, expected):
    assert graded(HIGH, evidence, confidence=stated).confidence == expected


@pytest.mark.parametrize(
    ("row", "qualifier"),
    [
        ("instructed", ""),
        ("bundled words", ""),
        ("bundled sample", "Shows a sample that"),
        ("exhibited words", "Shows a sample that"),
        ("corroborated once", "Possibly"),
        ("corroborated twice", "Probably"),
    ],
)
def test_a_title_claims_no_more_than_is_known(row, qualifier):
    assert graded(HIGH, ROWS[row][0]).qualifier == qualifier


@pytest.mark.parametrize(
    ("row", "severity", "needs_review"),
    [
        ("instructed", MEDIUM, False),
        ("bundled sample", HIGH, False),
        ("bundled sample", CRITICAL, True),
        ("corroborated once", MEDIUM, False),
        ("corroborated once", HIGH, True),
        ("isolated", HIGH, True),
    ],
)
def test_a_severe_finding_that_is_lowered_still_needs_review(row, severity, needs_review):
    assert graded(severity, ROWS[row][0]).needs_review is needs_review


@pytest.mark.parametrize("severity", Severity)
def test_an_uncorroborated_guess_is_dropped(severity):
    assert graded(severity, GUESS) is None


def test_an_act_shown_as_an_example_to_avoid_still_needs_review():
    result = graded(MEDIUM, ROWS["exhibited words"][0], needs_review=True)
    assert (result.severity, result.needs_review) == (MEDIUM, True)
    assert not graded(MEDIUM, ROWS["bundled sample"][0], needs_review=True).needs_review


def test_a_rule_may_ask_for_review():
    assert graded(MEDIUM, {}, needs_review=True).needs_review


@given(
    st.sampled_from(Severity),
    st.sampled_from(sorted(ROWS)),
    st.lists(st.just("a"), min_size=1, max_size=5),
)
def test_a_guess_is_never_high_or_confident(severity, row, reasons):
    result = graded(severity, {**ROWS[row][0], "is_guess": True, "corroboration": tuple(reasons)})
    assert result.severity < HIGH
    assert result.confidence == Confidence.LOW.value
