"""Every rule's examples, run through the analyzer that raises it."""

import pytest

from kit.skills import analyse
from skillscan_tui.analyzers.matching.catalog import records
from skillscan_tui.analyzers.registry import BUILT_IN
from skillscan_tui.engine.analyzer import Stage
from skillscan_tui.engine.finding import Severity

STATIC = {spec.id for spec in BUILT_IN if spec.stage is Stage.STATIC}
RECORDS = [record for record in records() if record.family in STATIC]


def examples(kind):
    return [
        pytest.param(record, example, id=f"{record.rule.id}-{kind}-{number}")
        for record in RECORDS
        for number, example in enumerate(getattr(record, kind))
    ]


def raised(record, example):
    """Context lowers a finding to LOW without erasing it, so LOW counts for LOW rules only."""
    floor = min(record.rule.severity, Severity.MEDIUM)
    findings = analyse(example, record.family).findings
    return [f for f in findings if f.rule.id == record.rule.id and f.severity >= floor]


@pytest.mark.parametrize(("record", "example"), examples("flags"))
def test_rule_flags_its_example(record, example):
    assert raised(record, example)


@pytest.mark.parametrize(("record", "example"), examples("passes"))
def test_rule_passes_its_counterexample(record, example):
    assert not raised(record, example)


@pytest.mark.parametrize("record", records(), ids=lambda record: record.rule.id)
def test_rule_has_examples_both_ways(record):
    assert record.flags
    assert record.passes


def test_each_rule_has_its_own_id_and_advice():
    rules = [record.rule for record in records()]
    for field in ("id", "title", "why", "fix"):
        assert len({getattr(rule, field) for rule in rules}) == len(rules), field
