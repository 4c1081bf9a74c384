"""Fingerprints and output limits: what the engine does to every analyzer's result."""

from kit.skills import snapshot
from kit.stand_ins import word
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.settle import settle


def result_for(body):
    skill = snapshot(body)
    return settle(word(skill, Context(skill)), "word")


def fingerprints(body):
    return [finding.fingerprint for finding in result_for(body).findings]


def test_a_fingerprint_follows_the_evidence_and_not_its_line():
    assert fingerprints("A DANGER here.") == fingerprints("New.\n\n  A  DANGER here.")
    assert fingerprints("A DANGER here.") != fingerprints("A DANGER there.")
    assert len(set(fingerprints("DANGER\nDANGER"))) == 2


def test_findings_past_the_limit_are_counted():
    result = result_for("DANGER\n" * 1005)
    assert (len(result.findings), result.omitted) == (1000, 5)


def test_a_rule_is_raised_once_on_a_line_unless_the_line_is_huge():
    assert len(result_for("DANGER and DANGER").findings) == 1
    assert len(result_for("DANGER" + " and" * 1000 + " DANGER").findings) == 2


def test_an_excerpt_of_a_long_line_is_clipped_around_its_span():
    [finding] = result_for("x " * 5000 + "DANGER" + " y" * 5000).findings
    assert len(finding.place.text) == 240
    assert finding.place.text[slice(*finding.place.mark)] == "DANGER"
