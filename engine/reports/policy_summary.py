"""Says which policy a scan was judged by, and what that policy switched off or allowed."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from skillscan_tui.engine.model.policy import Policy, Preset
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports.unit_counts import describe_units
from skillscan_tui.engine.text.phrases import pluralize

if TYPE_CHECKING:
    from skillscan_tui.engine.reports import json_schema as schema


def policy_of(rows: Collection[Row]) -> Policy | None:
    return next((row.policy for row in rows if row.policy), None)


def switched_off(policy: Policy, rows: Collection[Row]) -> dict[str, int]:
    """By rule, the findings that the policy has dropped. A rule that is off is always listed."""
    counts = Counter(id.upper() for row in rows for r in row.results for id in r.switched_off)
    off = (id for id, override in policy.rules.items() if override.severity is None)
    return {id: counts[id] for id in sorted({*off, *counts})}


def policy_fields(rows: Collection[Row]) -> "schema.Policy | None":
    """The policy, as the JSON and SARIF reports give it."""
    if (policy := policy_of(rows)) is None:
        return None
    return {
        "path": str(policy.path),
        "digest": policy.digest,
        "preset": policy.preset,
        "rules": {id: o.severity.name if o.severity else "off" for id, o in policy.rules.items()},
        "installers": [pattern.text for pattern in policy.installers],
        "expired_lines": [clause.line for clause in policy.expired],
        "switched_off": switched_off(policy, rows),
    }


def policy_lines(rows: Collection[Row]) -> Iterator[str]:
    """Nothing, if there is no policy."""
    if (policy := policy_of(rows)) is None:
        return
    yield f"Policy: {policy.path}, with the {policy.preset} preset."
    counts = switched_off(policy, rows)
    if off := [
        f"{id} ({pluralize(n, 'finding')})" for id, n in counts.items() if id in policy.rules
    ]:
        yield f"The policy switched off {', '.join(off)}."
    if policy.preset is Preset.QUIET:
        hidden = {id: n for id, n in counts.items() if id not in policy.rules}
        ids = f", of {', '.join(hidden)}" if hidden else ""
        yield f"Its preset switched off {pluralize(sum(hidden.values()), 'minor finding')}{ids}."
    if levels := [f"{id} to {o.severity.name}" for id, o in policy.rules.items() if o.severity]:
        yield f"The policy sets {', '.join(levels)}."
    if policy.installers:
        yield f"The policy trusts installers from {', '.join(p.text for p in policy.installers)}."
    for clause in policy.expired:
        subject = clause.source or clause.digest
        yield f"Its entry for {subject} expired on {clause.expires}: {clause.reason}"
    if allowed := [row.ref for row in rows if row.allowance]:
        yield f"The policy accepts every finding of {describe_units(allowed)}."
