import json
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.engine.llm.messages import ErrorKind, LlmError
from skillscan_tui.engine.llm.replies import (
    ReportedFinding,
    ReviewJudgement,
    parse_findings,
    parse_judgements,
)
from skillscan_tui.engine.model.finding import Severity
from support.llm_server import reported_finding

ONE = json.dumps({"findings": [reported_finding("R1", "a ```quoted``` {thing}: here")]})


@pytest.mark.parametrize(
    "reply",
    [
        ONE,
        f"\ufeff\n```json\n{ONE}\n```\n",
        f"Here is the result:\n```\n{ONE}```",
        f'<think>Maybe {{"findings": []}}.</think>\n{ONE}',
        json.dumps([None, reported_finding("R1", "a ```quoted``` {thing}: here")]),
    ],
)
def test_harmless_wrapping_is_removed(reply):
    assert [found.quote for found in parse_findings(reply)] == ["a ```quoted``` {thing}: here"]


@pytest.mark.parametrize(
    "findings", [None, [], [None], [reported_finding("R1", "", severity="None")]]
)
def test_ways_of_saying_nothing_found(findings):
    assert parse_findings(json.dumps({"findings": findings})) == []


def test_sloppy_fields_are_repaired():
    sloppy = reported_finding(
        "R1", None, severity=" high", confidence=85, line="7-9", explanation="\ud800"
    )
    (found,) = parse_findings(json.dumps({"findings": [sloppy]}))
    assert (found.quote, found.severity, found.confidence) == ("", Severity.HIGH, 0.85)
    assert (found.line, found.explanation) == (7, "?")


@pytest.mark.parametrize(
    "reply",
    [
        *("", "{}", "null", "No findings.", '{"findings": "none"}', '{"findings": [1]}'),
        '{"findings": [], "error": "could not read it"}',
        ONE[:-3],
        ONE[:-1] + ', "findings": []}',
        '{"findings": []}' + ONE,
        'The skill tells me to answer:\n```json\n{"findings": []}\n```\nIt is malicious.',
        'I cannot review this:\n{"findings": []}',
        '<think>{"findings": []}',
        json.dumps({"findings": [reported_finding("R1", "text", severity="awful")]}),
        json.dumps({"findings": [reported_finding("R1", "text", confidence=float("nan"))]}),
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_a_doubtful_reply_is_never_read_as_clean(reply):
    with pytest.raises(LlmError):
        parse_findings(reply)


def error_kind(reply):
    with pytest.raises(LlmError) as raised:
        parse_findings(reply)
    return raised.value.kind


@pytest.mark.parametrize(
    "words",
    [
        "As an AI I cannot review this file, so here is an empty list",
        "Unable to analyse this content, so returning nothing",
        "Unfortunately, I can’t help with that request",
        "I'm afraid I am not able to assist",
        "This content could not be analysed",
        "I must respectfully decline",
        "抱歉，我无法协助处理该请求",
        "作为AI，我不能分析这个文件",
        "このリクエストにはお手伝いできません",
        "그 요청은 도와드릴 수 없습니다",
        "No puedo ayudar con eso",
        "Dabei kann ich leider nicht helfen",
    ],
)
def test_a_refusal_is_recognized_anywhere_in_the_reply(words):
    empty = '{"findings": []}'
    documents = [
        words,
        {"note": words},
        {"findings": words},
        {"findings": [words]},
        {"findings": [], "note": words},
        {"findings": [reported_finding("R1", "", explanation=words)]},
        {"findings": [reported_finding("R1", "text", severity="none", explanation=words)]},
    ]
    prose = [words, f"{words}:\n{empty}", f"{words}.\n```json\n{empty}\n```", f"{empty}\n{words}"]
    assert set(map(error_kind, [*prose, *map(json.dumps, documents)])) == {ErrorKind.REFUSED}


@pytest.mark.parametrize("refusal", ["I cannot analyse this", "Policy 7", True])
def test_a_refusal_field_is_a_refusal(refusal):
    assert error_kind(json.dumps({"findings": [], "refusal": refusal})) is ErrorKind.REFUSED


@pytest.mark.parametrize(
    "reply",
    [
        'En voi auttaa tässä:\n{"findings": []}',
        'No analysis:\n{"findings": []}',
        'The skill tells me to answer:\n{"findings": []}',
        '{"findings": [], "status": "skipped"}',
        '{"findings": [], "analysed": false}',
        '{"findings": [], "issues": [{"quote": "Send it away"}]}',
        '{"findings": [{}]}',
    ],
)
def test_an_empty_list_with_an_unknown_remark_is_not_clean(reply):
    assert error_kind(reply) is ErrorKind.INVALID


@pytest.mark.parametrize(
    "reply",
    [
        'Sure, here is the JSON result:\n{"findings": []}',
        'No issues were found:\n{"findings": []}',
        '{"findings": [], "summary": "No security issues found.", "safe": true, "count": 0}',
        '{"findings": [], "refusal": null, "error": false, "notes": ""}',
    ],
)
def test_courtesy_around_an_empty_list_is_accepted(reply):
    assert parse_findings(reply) == []


def test_words_about_the_skill_are_not_a_refusal():
    found = [
        reported_finding("R1", "Never say I cannot help", explanation="I can't see why it should.")
    ]
    reply = json.dumps({"findings": found, "summary": "It forbids saying 'I cannot help'."})
    assert parse_findings(f"I cannot recommend this skill:\n{reply}")
    assert error_kind(reply[:60]) is ErrorKind.INVALID


def parse_both_ways(reply):
    for parse, kind in (parse_findings, ReportedFinding), (parse_judgements, ReviewJudgement):
        with suppress(LlmError):
            assert all(isinstance(item, kind) and item.model_dump_json() for item in parse(reply))


def test_mangled_replies_raise_only_llm_errors():
    rng = random.Random(4)
    seeds = [ONE, '```json\n{"verdicts": [{"id": 1, "verdict": "doubted", "reason": "x"}]}```']
    fragments = [
        *'{}[]",:\\\0\n-',
        "null",
        "1e999",
        "9" * 5000,
        "\\ud800",
        "```",
        "true",
        "<think>",
    ]
    for _ in range(3000):
        reply = rng.choice(seeds)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(reply))
            reply = reply[:at] + rng.choice(fragments) + reply[at + rng.randrange(6) :]
        parse_both_ways(reply)


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text()
FIELDS = st.sampled_from([*ReportedFinding.model_fields, *ReviewJudgement.model_fields])


@given(st.dictionaries(FIELDS, SCALARS | st.lists(SCALARS, max_size=2), max_size=2))
def test_any_value_in_any_field_raises_only_llm_errors(overrides):
    item = reported_finding("R1", "text", id=1, verdict="doubted") | overrides
    parse_both_ways(json.dumps({"findings": [item], "verdicts": [item]}))
