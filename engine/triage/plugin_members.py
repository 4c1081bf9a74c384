"""Shares a plugin's decisions and approval with the files in it that are units of their own.

Decisions on a plugin's hooks, commands and subagents are stored under the plugin, by their paths
in it. So a script that several of them run is decided once. A skill keeps its own record.
"""

from collections.abc import Mapping
from dataclasses import replace

from skillscan_tui.engine.model.decision import BASELINE, USER, Approval
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.text.masking import mask_secrets


def as_stored(row: Row) -> Row:
    """The row under the identity that its decisions are stored by: its plugin's, if it has one."""
    return replace(row, ref=row.plugin[0], info=row.plugin[1]) if row.plugin else row


def member_approval(row: Row, approval: Approval, digests: Mapping[str, str]) -> Approval:
    """A plugin's approval as it applies to a member. `digests` has the approved files' digests."""
    assert row.info
    is_unchanged = row.info.main in digests and all(
        digests.get(file.path, file.digest) == file.digest for file in row.info.components
    )
    return replace(
        _without_triggers(row, approval),
        digest=row.info.digest if is_unchanged else "",
        predates_unit=bool(digests) and row.info.main not in digests,
    )


def new_member_approval(row: Row, plugin: Row) -> Approval | None:
    """For a unit that its plugin has gained since approval: an approval that covers none of it."""
    whole = plugin.approval
    if whole is None or whole.skills is None:
        return None
    # In a baseline, a rejection takes the place of the unit's approval.
    if row.rejection and row.rejection.origin == BASELINE:
        return None
    # In the user's store, the plugin's own approval covers its members that are files.
    if row.ref.kind is not UnitKind.SKILL and (whole.origin == USER or not row.plugin):
        return None
    empty = Approval(
        "", whole.approved_at, frozenset(), frozenset(), predates_unit=True, origin=whole.origin
    )
    return _without_triggers(row, empty)


def _without_triggers(row: Row, approval: Approval) -> Approval:
    """A plugin's approval does not hold its members' triggers, so none is reported as changed."""
    assert row.info
    triggers = frozenset((each.field, mask_secrets(each.value)) for each in row.info.triggers)
    return replace(approval, triggers=triggers, skills=None)
