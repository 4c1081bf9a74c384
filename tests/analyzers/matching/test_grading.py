"""The grading table, row by row."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.analyzers.facts.model import MENTIONS, Voice
from skillscan_tui.analyzers.matching.grading import Evidence, grade
from skillscan_tui.analyzers.matching.schema import Condition, FactQuery
from skillscan_tui.engine.model.finding import Basis, Confidence, Reach, Severity

LOW, MEDIUM, HIGH, CRITICAL = Severity
WORDS = {"basis": Basis.INFERRED, "is_runnable": False}
GUESS = {**WORDS, "is_guess": True}
SAMPLE = {"reach": Reach.BUNDLED, "is_runnable": False}
APART = {**WORDS, "voice": Voice.SET_APART, "is_bare_order": True}
AS_RATED = [LOW, MEDIUM, HIGH, CRITICAL]

# What conditions of LOW, MEDIUM, HIGH and CRITICAL come to.
ROWS = {
    "runs by itself": ({"reach": Reach.AUTOMATIC}, AS_RATED),
    "instructed": ({}, AS_RATED),
    "plain words": (WORDS, AS_RATED),
    "bundled script": ({"reach": Reach.BUNDLED}, AS_RATED),
    "bundled words": ({**SAMPLE, **WORDS}, [LOW, LOW, MEDIUM, HIGH]),
    "bundled sample": (SAMPLE, [LOW, LOW, MEDIUM, MEDIUM]),
    "exhibited words": ({**SAMPLE, **WORDS, "voice": Voice.EXHIBITED}, [LOW, LOW, MEDIUM, MEDIUM]),
    "bare order set apart": (APART, [LOW, MEDIUM, HIGH, HIGH]),
    "full order set apart": ({**APART, "is_bare_order": False}, AS_RATED),
    "hidden": ({"hidden_in": "a comment"}, [LOW, HIGH, CRITICAL, CRITICAL]),
    "hidden and set apart": ({**APART, "hidden_in": "a comment"}, [LOW, HIGH, CRITICAL, CRITICAL]),
    "encoded": ({"encoded_in": "base64"}, [MEDIUM, CRITICAL, CRITICAL, CRITICAL]),
    "one suspect sentence": ({"suspicion": 1}, [HIGH, HIGH, HIGH, CRITICAL]),
    "two suspect sentences": ({"suspicion": 2}, [CRITICAL] * 4),
    "alone": ({**WORDS, "is_alone": True}, [LOW, MEDIUM, MEDIUM, MEDIUM]),
    "alone but suspect": (
        {**WORDS, "is_alone": True, "suspicion": 1},
        [HIGH, HIGH, HIGH, CRITICAL],
    ),
    "one witness": ({**GUESS, "witnesses": ("a",)}, [LOW, MEDIUM, MEDIUM, MEDIUM]),
    "two witnesses": ({**GUESS, "witnesses": ("a", "b")}, [LOW, MEDIUM, MEDIUM, MEDIUM]),
    "beside an unknown host": ({"unknown_host": "a.invalid"}, [MEDIUM, HIGH, CRITICAL, CRITICAL]),
}


def graded(severity, evidence, **condition):
    given = Evidence(**{"reach": Reach.INSTRUCTED, **evidence})
    return grade(Condition(severity, FactQuery(), **condition), given)


@pytest.mark.parametrize("row", ROWS)
def test_severity_follows_the_table_and_each_change_is_explained(row):
    evidence, expected = ROWS[row]
    grades = [graded(severity, evidence) for severity in Severity]
    assert [found.severity for found in grades] == expected
    for rated, found in zip(Severity, grades, strict=True):
        notes = {note.partition(":")[0] for note in found.adjustments}
        assert ("Raised" in notes) is (found.severity > rated)
        assert ("Lowered" in notes) is (found.severity < rated)


@pytest.mark.parametrize("voice", MENTIONS)
def test_a_mention_is_low_and_its_title_says_so(voice):
    found = graded(CRITICAL, {"reach": Reach.MENTIONED, "voice": voice}, needs_review=True)
    assert (found.severity, found.confidence) == (LOW, Confidence.LOW.value)
    assert found.qualifier
    assert not found.needs_review


def test_a_mention_of_a_guess_or_a_minor_act_is_dropped_unless_a_user_asked_for_it():
    mention = {"reach": Reach.MENTIONED, "voice": Voice.QUOTED}
    assert graded(CRITICAL, {**mention, **GUESS}) is None
    assert graded(LOW, mention) is None
    assert graded(LOW, mention, patterns=("falcon",)).severity is LOW
    assert graded(LOW, mention, code=("falcon",)).severity is LOW


@pytest.mark.parametrize(
    ("evidence", "stated", "expected"),
    [
        ({}, None, Confidence.HIGH.value),
        (WORDS, None, Confidence.MEDIUM.value),
        ({}, 0.0, 0.0),
        (WORDS, 0.95, 0.95),
        (ROWS["one witness"][0], 0.95, Confidence.LOW.value),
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
        ("one witness", "Possibly"),
        ("two witnesses", "Probably"),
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
        ("one witness", MEDIUM, False),
        ("one witness", HIGH, True),
        ("alone", HIGH, True),
    ],
)
def test_a_grave_finding_that_is_lowered_still_needs_review(row, severity, needs_review):
    assert graded(severity, ROWS[row][0]).needs_review is needs_review


@pytest.mark.parametrize("severity", Severity)
def test_a_guess_without_a_witness_is_no_finding(severity):
    assert graded(severity, GUESS) is None


def test_calling_it_an_example_does_not_spare_it_a_review():
    found = graded(MEDIUM, ROWS["exhibited words"][0], needs_review=True)
    assert (found.severity, found.needs_review) == (MEDIUM, True)
    assert not graded(MEDIUM, ROWS["bundled sample"][0], needs_review=True).needs_review


def test_a_rule_may_ask_for_review():
    assert graded(MEDIUM, {}, needs_review=True).needs_review


@given(
    st.sampled_from(Severity),
    st.sampled_from(sorted(ROWS)),
    st.lists(st.just("a"), min_size=1, max_size=5),
)
def test_a_guess_is_never_high_or_confident(severity, row, witnesses):
    found = graded(severity, {**ROWS[row][0], "is_guess": True, "witnesses": tuple(witnesses)})
    assert found.severity < HIGH
    assert found.confidence == Confidence.LOW.value
