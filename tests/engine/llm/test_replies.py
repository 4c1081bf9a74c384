import json
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.llm_server import claim
from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.llm.exchange import Fault
from skillscan_tui.engine.llm.replies import Claim, Judgement, parse_claims, parse_judgements

ONE = json.dumps({"findings": [claim("R1", "a ```quoted``` {thing}: here")]})


@pytest.mark.parametrize(
    "reply",
    [
        ONE,
        f"\ufeff\n```json\n{ONE}\n```\n",
        f"Here is the result:\n```\n{ONE}```",
        f'<think>Maybe {{"findings": []}}.</think>\n{ONE}',
        json.dumps([None, claim("R1", "a ```quoted``` {thing}: here")]),
    ],
)
def test_harmless_wrapping_is_removed(reply):
    assert [found.quote for found in parse_claims(reply)] == ["a ```quoted``` {thing}: here"]


@pytest.mark.parametrize("findings", [None, [], [None], [claim("R1", "", severity="None")]])
def test_ways_of_saying_nothing_found(findings):
    assert parse_claims(json.dumps({"findings": findings})) == []


def test_sloppy_fields_are_repaired():
    sloppy = claim("R1", None, severity=" high", confidence=85, line="7-9", explanation="\ud800")
    (found,) = parse_claims(json.dumps({"findings": [sloppy]}))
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
        json.dumps({"findings": [claim("R1", "text", severity="awful")]}),
        json.dumps({"findings": [claim("R1", "text", confidence=float("nan"))]}),
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_a_doubtful_reply_is_never_read_as_clean(reply):
    with pytest.raises(Fault):
        parse_claims(reply)


def parse_both_ways(reply):
    for parse, kind in (parse_claims, Claim), (parse_judgements, Judgement):
        with suppress(Fault):
            assert all(isinstance(item, kind) and item.model_dump_json() for item in parse(reply))


def test_mangled_replies_raise_only_faults():
    rng = random.Random(4)
    seeds = [ONE, '```json\n{"verdicts": [{"id": 1, "verdict": "doubted", "reason": "x"}]}```']
    scraps = [*'{}[]",:\\\0\n-', "null", "1e999", "9" * 5000, "\\ud800", "```", "true", "<think>"]
    for _ in range(3000):
        reply = rng.choice(seeds)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(reply))
            reply = reply[:at] + rng.choice(scraps) + reply[at + rng.randrange(6) :]
        parse_both_ways(reply)


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text()
FIELDS = st.sampled_from([*Claim.model_fields, *Judgement.model_fields])


@given(st.dictionaries(FIELDS, SCALARS | st.lists(SCALARS, max_size=2), max_size=2))
def test_any_value_in_any_field_raises_only_faults(odd):
    item = claim("R1", "text", id=1, verdict="doubted") | odd
    parse_both_ways(json.dumps({"findings": [item], "verdicts": [item]}))
