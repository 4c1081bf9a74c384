"""RP2 and RP3: what a skill can do, and when it is invoked, against what was approved."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from skillscan_tui.analyzers.matching.titles import survey_finding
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

_UNAPPROVED = Result(status=Status.NOT_APPLICABLE, reason="the skill has not been approved")


async def survey(rows: Sequence[Row], changed: Set[str], settings: Settings) -> dict[str, Result]:
    return {row.id: _compare(row) for row in rows if row.id in changed}


def _compare(row: Row) -> Result:
    if row.approval is None or row.info is None:
        return _UNAPPROVED
    if not row.changed_since_approval:
        return Result()
    return Result((*_growth(row), *_retriggering(row.info, row.approval)))


def _growth(row: Row) -> Iterator[Finding]:
    for capability in row.new_capabilities:
        kind, value = capability.kind, capability.value
        # The evidence is the capability, not its line, which may show several.
        place = replace(capability.place, digest=short_hash(kind, value))
        yield survey_finding("changes", kind, place, value, f"{kind.verb} {value}")


def _retriggering(info: SkillInfo, approval: Approval) -> Iterator[Finding]:
    before = dict(approval.triggers)
    now = {trigger.field: mask_secrets(trigger.value) for trigger in info.triggers}
    lines = {trigger.field: trigger.line for trigger in info.triggers}
    for field in sorted(before.keys() | now.keys()):
        old, new = before.get(field, ""), now.get(field, "")
        if old == new:
            continue
        line, text = lines.get(field, 1), f"{field}: {new or '(removed)'}"[:EXCERPT_LENGTH]
        end = len(field) + 1 if new else 1
        place = Place(info.main, line, 1, line, end, text, (0, len(text)), short_hash(old, new))
        what = "is new" if not old else f"{'changed' if new else 'is gone'}; it was: {old}"
        yield survey_finding("changes", "triggers", place, text, f"`{field}` {what}")
