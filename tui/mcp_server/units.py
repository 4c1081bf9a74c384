"""Describes units for a model, and builds the result of `list_installed`."""

from collections import Counter
from collections.abc import Sequence

from skillscan_tui.engine.guard.problems import ProblemKind, find_problems
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.text.fencing import FENCE_NOTICE, MAX_NAME_LENGTH, fence
from skillscan_tui.tui.mcp_server.privacy import redact_row
from skillscan_tui.tui.mcp_server.schema import InstalledResult, Unit

_MAX_INSTALLED = 50


def installed_result(rows: Sequence[Row]) -> InstalledResult:
    verdicts = Counter(row.verdict.recommendation for row in rows)
    problems = Counter(problem.kind for row in rows for problem in find_problems(row))
    return {
        "notice": FENCE_NOTICE,
        "counts": {
            "units": len(rows),
            "safe": verdicts[Recommendation.SAFE],
            "caution": verdicts[Recommendation.CAUTION],
            "do_not_install": verdicts[Recommendation.DO_NOT_INSTALL],
            "approved": sum(row.is_approved for row in rows),
            **{kind.value: problems[kind] for kind in ProblemKind},
        },
        "units": [
            {**describe_unit(row), "agent": row.ref.group, "state": row.ref.state}
            for row in sorted(rows, key=gravest_first)[:_MAX_INSTALLED]
        ],
        "units_omitted": max(0, len(rows) - _MAX_INSTALLED),
    }


def gravest_first(row: Row) -> tuple[int, int, int]:
    """A sort key: by the gravest problem, then by score."""
    kinds = list(ProblemKind)
    rank = next((kinds.index(problem.kind) for problem in find_problems(row)), len(kinds))
    return rank, -row.verdict.score, -row.own_verdict.score


def describe_unit(row: Row) -> Unit:
    return {
        "name": fenced_name(row),
        "kind": row.ref.kind,
        "source": fence(row.ref.source),
        "recommendation": row.verdict.recommendation,
        "risk_score": row.verdict.score,
        "reason": fenced_reason(row),
        "problems": [problem.kind for problem in find_problems(row)],
        "approved": row.is_approved,
    }


def fenced_name(row: Row) -> str:
    return fence(row.name, MAX_NAME_LENGTH)


def fenced_reason(row: Row) -> str:
    """The unit's gravest problem, or else why it has its verdict."""
    redacted = redact_row(row)
    if problem := next(find_problems(redacted), None):
        return fence(problem.reason)
    if row.verdict.recommendation is not row.own_verdict.recommendation:
        return "A unit that it brings is not safe."
    return fence(redacted.own_verdict.reason)
