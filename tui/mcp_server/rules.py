"""Builds the result of `explain_rule`. A rule's examples are attacks, so they are left out."""

from skillscan_tui.analyzers.matching.catalog import all_records
from skillscan_tui.analyzers.matching.rule_fields import rule_fields
from skillscan_tui.analyzers.matching.user_rules import load_user_rules
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.text.fencing import FENCE_NOTICE
from skillscan_tui.engine.text.phrases import did_you_mean
from skillscan_tui.tui.mcp_server.schema import RuleResult


def rule_result(id: str, settings: Settings) -> RuleResult:
    records = {r.rule.id: r for r in (*all_records().values(), *load_user_rules(settings).records)}
    ids = {known.upper(): known for known in records}
    # A SARIF report may add a severity to the id, as in "P1/low".
    wanted = id.partition("/")[0].strip()
    record = records.get(wanted) or records.get(ids.get(wanted.upper(), ""))
    if record is None:
        cause, hint = f"there is no rule {wanted!r}", did_you_mean(wanted.upper(), ids, count=3)
        raise ScanError(f"{cause}; {hint}" if hint else cause)
    return {"notice": FENCE_NOTICE, **rule_fields(record)}
