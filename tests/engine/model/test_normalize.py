"""Deduplication, fingerprints, masking and limits, as applied to every analyzer's result."""

from dataclasses import replace

from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Confidence
from skillscan_tui.engine.model.normalize import normalize_result
from support.fake_analyzers import word
from support.report_rows import finding, parsed_report, row
from support.skills import snapshot
from support.triage_rows import SECRET


def result_for(body):
    skill = snapshot(body)
    return normalize_result(word(skill, Context(skill)), "word")


def fingerprints(body):
    return [finding.fingerprint for finding in result_for(body).findings]


def test_a_fingerprint_follows_the_evidence_and_not_its_line():
    assert fingerprints("A DANGER here.") == fingerprints("New.\n\n  A  DANGER here.")
    assert fingerprints("A DANGER here.") != fingerprints("A DANGER there.")
    assert len(set(fingerprints("DANGER\nDANGER"))) == 2


def test_findings_past_the_limit_are_a_gap(monkeypatch):
    monkeypatch.setattr("skillscan_tui.engine.model.normalize.MAX_FINDINGS", 3)
    result = result_for("DANGER\n" * 5)
    assert (len(result.findings), result.omitted, result.status) == (3, 2, "partial")
    assert result.reason == "too many findings: 2 dropped before triage"


def test_findings_that_an_analyzer_drops_keep_the_skill_from_safe():
    cut = row("a", omitted=7)
    assert (cut.complete, cut.verdict.recommendation) == (False, "CAUTION")
    assert parsed_report("json", cut, single=True)["omitted_count"] == 7


def test_the_grading_is_masked_and_clipped():
    text = f"{SECRET} {'x' * 500}"
    raw = finding("R", reached_by=text, adjustments=(text,), message=text)
    [found] = row("a", raw).findings
    assert found.reached_by == found.adjustments[0] == found.message
    assert SECRET not in found.message and len(found.message) == 240


def test_a_named_confidence_is_kept_as_a_plain_number():
    [found] = row("a", replace(finding("R"), confidence=Confidence.MEDIUM)).findings
    assert (type(found.confidence), found.confidence) == (float, Confidence.MEDIUM.value)


def test_a_rule_is_raised_once_on_a_line_unless_the_line_is_huge():
    assert len(result_for("DANGER and DANGER").findings) == 1
    assert len(result_for("DANGER" + " and" * 1000 + " DANGER").findings) == 2


def test_an_excerpt_of_a_long_line_is_clipped_around_its_span():
    [finding] = result_for("x " * 5000 + "DANGER" + " y" * 5000).findings
    assert len(finding.place.text) == 240
    assert finding.place.text[slice(*finding.place.mark)] == "DANGER"
