"""Renders lint's report as SARIF 2.1.0, so that a code host can show it on the changed lines."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from typing import Any

from skillscan_tui.engine import about
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.json_writer import dump_json
from skillscan_tui.engine.reports.lint.outcome import LintOutcome
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.sarif_locations import SarifLocations
from skillscan_tui.engine.reports.sarif_report import (
    LOG_HEADER,
    MAX_RESULTS,
    escape_message,
    notification,
    partial_fingerprints,
)
from skillscan_tui.engine.text.hashing import short_hash


def render(outcome: LintOutcome, options: ReportOptions) -> Iterator[str]:
    rules = [_rule_descriptor(id, text) for id, text in outcome.rules.items()]
    notifications = list(_notifications(outcome, options))
    units = [
        {"name": unit.name, "source": unit.ref.source, "tokens": asdict(unit.report.tokens)}
        for unit in outcome.units
    ]
    run = {
        "tool": {"driver": {"name": about.NAME, "version": about.VERSION, "rules": rules}},
        # Its own category, so that an upload does not replace the results of a scan.
        "automationDetails": {"id": "lint/"},
        "columnKind": "unicodeCodePoints",
        "results": list(islice(_results(outcome), MAX_RESULTS)),
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "properties": {"units": units},
    }
    yield dump_json({**LOG_HEADER, "runs": [run]}) + "\n"


def _rule_descriptor(id: str, text: str) -> dict[str, Any]:
    """GitHub requires all three texts, and a lint rule has only one."""
    parts = ("shortDescription", "fullDescription", "help")
    return {"id": id, **{part: {"text": escape_message(text)} for part in parts}}


def _results(outcome: LintOutcome) -> Iterator[dict[str, Any]]:
    copies: Counter[tuple[str, ...]] = Counter()
    for unit in outcome.units:
        locations = SarifLocations(unit.ref)
        for problem in unit.report.problems:
            key = (locations.uri(problem.place.file), problem.rule, problem.place.digest)
            copies[key] += 1
            identity = short_hash(*key, str(copies[key]))
            yield {
                "ruleId": problem.rule,
                "level": problem.level.value,
                "message": {"text": escape_message(problem.message)},
                "locations": [locations.location(problem.place)],
                "partialFingerprints": partial_fingerprints(unit.ref, identity),
            }


def _notifications(outcome: LintOutcome, options: ReportOptions) -> Iterator[dict[str, Any]]:
    yield from (notification("note", line) for line in wording.scan_exclusions((), options))
    for unit in outcome.units:
        for sentence in unit.report.unchecked:
            yield notification("warning", f"{unit.ref.source}: {sentence}")
    if (excess := sum(len(unit.report.problems) for unit in outcome.units) - MAX_RESULTS) > 0:
        yield notification("warning", f"{excess:,} left out: a run holds {MAX_RESULTS:,} results")
