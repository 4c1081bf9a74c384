"""Sums up what has been decided about a whole unit, for the reports."""

from typing import TYPE_CHECKING, NamedTuple

from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.model.policy import POLICY
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.text.phrases import pluralize

if TYPE_CHECKING:
    from skillscan_tui.engine.reports import json_schema as schema

_MAX_REASONS = 3


class UnitDecision(NamedTuple):
    """All fields are empty if nothing was decided. The reason is not escaped."""

    # Such as "Approved" or "Rejected by policy".
    label: str = ""
    reason: str = ""
    # The day of the decision, as YYYY-MM-DD. A policy's may add "until" and its last day.
    date: str = ""

    def describe(self) -> str:
        """All three in one sentence."""
        start = f"{self.label} ({self.date})" if self.date else self.label
        return f"{start}: {self.reason}" if self.reason else f"{start}."


def unit_decision(row: Row) -> UnitDecision:
    """The unit's rejection, exception or approval, or else the decisions on its findings."""
    if rejection := row.rejection:
        label = "Plugin rejected" if rejection.inherited else "Rejected"
        if rejection.origin == POLICY:
            return UnitDecision(
                f"{label} by policy",
                rejection.reason,
                _period(rejection.rejected_at, rejection.expires),
            )
        return UnitDecision(label, rejection.reason, rejection.rejected_at[:10])
    if allowance := row.allowance:
        return UnitDecision(
            "Allowed by policy", allowance.reason, _period(allowance.allowed_at, allowance.expires)
        )
    if approval := row.approval:
        label = "Changed since approval" if row.changed_since_approval else "Approved"
        if approval.predates_unit:
            label = "Added since approval"
        elif label == "Approved" and any(finding.is_breach for finding in row.open_findings):
            label += ", but the policy overrules that"
        elif label == "Approved" and row.verdict.is_blocked:
            label += ", but blocked"
        return UnitDecision(label, approval.reason, approval.approved_at[:10])
    decisions = [row.decisions[finding.fingerprint] for finding in row.suppressed_by_decision]
    accepted = sum(decision.ruling is Ruling.ACCEPTED for decision in decisions)
    counts = {"accepted risk": accepted, "false alarm": len(decisions) - accepted}
    reasons = list(dict.fromkeys(decision.reason for decision in decisions if decision.reason))
    return UnitDecision(
        ", ".join(pluralize(number, noun) for noun, number in counts.items() if number),
        "; ".join(reasons[:_MAX_REASONS]) + ("; …" if len(reasons) > _MAX_REASONS else ""),
    )


def unit_decision_fields(row: Row) -> "schema.UnitDecision | None":
    """The unit's rejection, exception or approval, as the JSON and SARIF reports give it."""
    rejection, allowance, approval = row.rejection, row.allowance, row.approval
    if (decision := rejection or allowance or approval) is None:
        return None
    date = approval.approved_at if approval else ""
    date = rejection.rejected_at if rejection else allowance.allowed_at if allowance else date
    return {
        "ruling": "rejected" if rejection else "allowed" if allowance else "approved",
        "origin": decision.origin,
        "reason": decision.reason,
        "date": date[:10],
        "expires": (clause.expires if (clause := rejection or allowance) else ""),
        "lapsed": decision is approval and row.changed_since_approval,
        "inherited": bool(rejection and rejection.inherited),
    }


def _period(decided: str, expires: str) -> str:
    return f"{decided} until {expires}".lstrip() if expires else decided
