"""Reports what changed since a skill was approved: capabilities and triggers (rules RP2, RP3)."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from skillscan_tui.analyzers.matching.survey_findings import survey_finding
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.decision import Approval
from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.locator import EXCERPT_LENGTH
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillInfo
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.masking import mask_secrets

_NOT_APPROVED = Result(status=Status.NOT_APPLICABLE, reason="the skill has not been approved")


async def survey(rows: Sequence[Row], changed: Set[str], settings: Settings) -> dict[str, Result]:
    """Compares each skill whose id is in `changed` with its approval."""
    return {row.id: _compare_with_approval(row) for row in rows if row.id in changed}


def _compare_with_approval(row: Row) -> Result:
    if row.approval is None or row.info is None:
        return _NOT_APPROVED
    if not row.changed_since_approval:
        return Result()
    return Result((*_new_capability_findings(row), *_trigger_findings(row.info, row.approval)))


def _new_capability_findings(row: Row) -> Iterator[Finding]:
    for capability in row.new_capabilities:
        kind, value = capability.kind, capability.value
        # The digest covers the capability rather than its line, since one line can hold several.
        place = replace(capability.place, digest=short_hash(kind, value))
        yield survey_finding("changes", kind, place, value, f"{kind.verb} {value}")


def _trigger_findings(info: SkillInfo, approval: Approval) -> Iterator[Finding]:
    """Yields a finding for each trigger field that was added, changed or removed."""
    approved = dict(approval.triggers)
    current = {trigger.field: mask_secrets(trigger.value) for trigger in info.triggers}
    lines = {trigger.field: trigger.line for trigger in info.triggers}
    for field in sorted(approved.keys() | current.keys()):
        old, new = approved.get(field, ""), current.get(field, "")
        if old == new:
            continue
        line = lines.get(field, 1)
        text = f"{field}: {new or '(removed)'}"[:EXCERPT_LENGTH]
        end = len(field) + 1 if new else 1
        place = Place(info.main, line, 1, line, end, text, (0, len(text)), short_hash(old, new))
        if not old:
            change = "is new"
        elif new:
            change = f"changed; it was: {old}"
        else:
            change = f"is gone; it was: {old}"
        yield survey_finding("changes", "triggers", place, text, f"`{field}` {change}")
