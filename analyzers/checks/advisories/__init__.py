"""Looks up skills' packages in the OSV vulnerability database. It runs only with --online."""

from collections.abc import Mapping, Sequence, Set

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.row import Row

_OFFLINE = Result(status=Status.SKIPPED, reason="skipped by choice: --online asks OSV")


async def survey(
    rows: Sequence[Row], changed: Set[str], settings: Settings
) -> Mapping[str, Result]:
    if not settings.online:
        return dict.fromkeys(changed, _OFFLINE)
    # Imported late: it loads httpx and pydantic, which an offline scan does not need.
    from skillscan_tui.analyzers.checks.advisories.lookup import look_up_advisories

    return await look_up_advisories([row for row in rows if row.id in changed], settings)
