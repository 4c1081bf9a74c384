"""Decides whether a scan passes, and defines the exit codes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import field
from functools import partial
from itertools import islice

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.decision import BASELINE
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.policy import POLICY
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports.unit_counts import count_kinds
from skillscan_tui.engine.text.phrases import pluralize

PASSED = 0
FAILED = 1
COULD_NOT_SCAN = 2
# What --fail-on takes, apart from rule ids.
FAIL_ON_WORDS = (*(severity.name.lower() for severity in Severity), "caution", "unreviewed")


@record
class Gate:
    """What fails a scan, apart from a blocked or rejected unit."""

    severity: Severity | None = None
    # Each rule's analyzer, by its id in upper case. Empty for a plug-in's rule.
    rules: Mapping[str, str] = field(default_factory=dict)
    caution: bool = False
    unreviewed: bool = False
    allow_incomplete: bool = False

    @classmethod
    def parse(cls, fail_on: Iterable[str], allow_incomplete: bool, settings: Settings) -> "Gate":
        """Each value of --fail-on may be a list with commas. A later value's severity counts."""
        lists = [[word.strip().upper() for word in value.split(",")] for value in fail_on]
        severities = [[s for s in Severity if s.name in words] for words in lists]
        severity = next((found[0] for found in reversed(severities) if found), None)
        words = {word for each in lists for word in each}
        rules = _find_analyzers({w for w in words if w.lower() not in FAIL_ON_WORDS}, settings)
        return cls(severity, rules, "CAUTION" in words, "UNREVIEWED" in words, allow_incomplete)

    def require_rules(self, rows: Iterable[Row]) -> None:
        """Raises ScanError if a rule that it names cannot be raised, so that it could not fail."""
        for row in islice(rows, 1):
            for id, analyzer in self.rules.items():
                if analyzer == POLICY and POLICY not in row.cells:
                    raise ScanError(f"--fail-on {id} needs a policy")
                for needed in [analyzer, "capabilities"] if id == "RP2" else [analyzer]:
                    if needed in row.cells and not row.cells[needed].chosen:
                        raise ScanError(f"--fail-on {id} needs {needed}, which is left out")

    def failure_reasons(self, rows: Sequence[Row]) -> Iterator[str]:
        """The reasons why the scan fails. There are none if it passes."""

        def units(test: Callable[[Row], object], words: str) -> Iterator[str]:
            if refs := [row.ref for row in rows if test(row)]:
                yield f"{count_kinds(refs)} {words}"

        findings = [finding for row in rows for finding in row.open_findings]
        yield from units(lambda row: row.own_verdict.is_blocked, "blocked")
        if breaches := sum(finding.is_breach for finding in findings):
            yield f"{pluralize(breaches, 'breach', 'breaches')} of the policy"
        for origin in BASELINE, POLICY:
            yield from units(partial(_is_only_rejected, origin), f"rejected by the {origin}")
        if self.severity and (severe := sum(f.severity >= self.severity for f in findings)):
            yield f"{pluralize(severe, 'open finding')} at {self.severity.name} or above"
        named = Counter(f.rule.id for f in findings if f.rule.id.upper() in self.rules)
        yield from (f"{pluralize(n, 'open finding')} of {id}" for id, n in sorted(named.items()))
        if self.caution:
            yield from units(_has_caution_findings, "at CAUTION")
        if self.unreviewed:
            yield from units(is_unreviewed, "never approved")
        if not self.allow_incomplete:
            hint = "not fully analysed (--allow-incomplete lets that pass)"
            yield from units(lambda row: not row.complete, hint)


def _find_analyzers(ids: Set[str], settings: Settings) -> dict[str, str]:
    """Raises ScanError for an unknown rule, or one that the policy switches off."""
    if not ids:
        return {}
    # Most scans name no rule, and should not pay for loading them all.
    from skillscan_tui.analyzers.name_checks import analyzers_by_rule, unknown_rule_error
    from skillscan_tui.engine.policy.file import load_policy

    known, policy = analyzers_by_rule(settings), load_policy(settings)
    for id in sorted(ids):
        if cause := unknown_rule_error(id, [*known, *map(str.upper, FAIL_ON_WORDS)]):
            raise ScanError(f"--fail-on takes {', '.join(FAIL_ON_WORDS)} or a rule's id: {cause}")
        if policy and (override := policy.rules.get(id)) and override.severity is None:
            raise ScanError(f"--fail-on {id}: {policy.path}:{override.line} switches that rule off")
    return {id: known.get(id, "") for id in ids}


def _is_only_rejected(origin: str, row: Row) -> bool:
    """A policy's rejection is a breach too, unless the unit could not be read."""
    is_rejected = row.rejection is not None and row.rejection.origin == origin
    return is_rejected and not (origin == POLICY and row.own_verdict.is_blocked)


def _has_caution_findings(row: Row) -> bool:
    verdict = row.own_verdict
    return verdict.recommendation is Recommendation.CAUTION and not verdict.by_gaps


def is_unreviewed(row: Row) -> bool:
    is_approved = row.approval and not row.approval.predates_unit
    return not (is_approved or row.allowance or row.rejection)
