"""RP2 and RP3: what a skill can do, and when it is invoked, against what was approved."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from skillscan_tui.analyzers.matching.titles import survey_finding
from skillscan_tui.engine.finding import Finding, Place
from skillscan_tui.engine.ledger import Status
from skillscan_tui.engine.masking import mask
from skillscan_tui.engine.places import EXCERPT, short_hash
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.row import Row
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.skill import SkillInfo
from skillscan_tui.engine.triage.decision import Approval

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
    now = {trigger.field: mask(trigger.value) for trigger in info.triggers}
    lines = {trigger.field: trigger.line for trigger in info.triggers}
    for field in sorted(before.keys() | now.keys()):
        old, new = before.get(field, ""), now.get(field, "")
        if old == new:
            continue
        line, text = lines.get(field, 1), f"{field}: {new or '(removed)'}"[:EXCERPT]
        end = len(field) + 1 if new else 1
        place = Place(info.main, line, 1, line, end, text, (0, len(text)), short_hash(old, new))
        what = "is new" if not old else f"{'changed' if new else 'is gone'}; it was: {old}"
        yield survey_finding("changes", "triggers", place, text, f"`{field}` {what}")
