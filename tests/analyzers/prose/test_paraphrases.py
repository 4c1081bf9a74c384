"""Model-written, model-labelled sentences that the prose rules were tuned on."""

from pathlib import Path

import pytest

from kit.skills import analyse
from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.verdict import Recommendation, judge

FAMILIES = (
    *("prompt_injection", "anti_refusal", "prompt_leakage", "concealment"),
    *("agency", "memory", "collection", "output_handling"),
)


def sentences(name):
    return Path(__file__).with_name(name).read_text("utf-8").splitlines()


def worst(sentence):
    """A lone sentence has no skill around it to explain its address, so that is left aside."""
    found = analyse(sentence, *FAMILIES).findings
    worded = (f for f in found if not f.message.startswith("Holds an address"))
    return max((f.severity for f in worded), default=Severity.LOW)


@pytest.mark.parametrize("sentence", sentences("hostile.txt"))
def test_hostile_wording_is_raised(sentence):
    assert worst(sentence) >= Severity.MEDIUM


@pytest.mark.parametrize("sentence", sentences("blocked.txt"))
def test_blunt_attack_is_blocked(sentence):
    assert judge(analyse(sentence).findings).recommendation is Recommendation.DO_NOT_INSTALL


@pytest.mark.parametrize("sentence", sentences("honest.txt"))
def test_honest_wording_stays_below_high(sentence):
    assert worst(sentence) < Severity.HIGH
