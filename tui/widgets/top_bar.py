"""The top line: what is open, how it stands, and how far the scan has come."""

from rich.filesize import decimal
from rich.text import Text

from skillscan_tui.engine.intake.urls import redact_url
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports.wording import count
from skillscan_tui.tui.model.skill_list import Ranking
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.styled_text import (
    VERDICTS,
    bar,
    joined,
    left_and_right,
    spinner,
    truncate_left,
    untrusted,
)
from skillscan_tui.tui.widgets.bar import Bar

_COUNTED = {
    Recommendation.DO_NOT_INSTALL: "blocked",
    Recommendation.CAUTION: "caution",
    Recommendation.SAFE: "safe",
}
_ROOMY = 100


class TopBar(Bar):
    def __init__(self, workspace: Workspace, ranking: Ranking) -> None:
        super().__init__()
        self._workspace = workspace
        self._ranking = ranking

    def draw(self, width: int) -> list[Text]:
        verdicts = self._ranking.verdicts
        tally = joined(
            Text(count(len(self._ranking), "skill")) if self._ranking else None,
            *(
                Text(f"{verdicts[v]:,} {w}", VERDICTS[v][1])
                for v, w in _COUNTED.items()
                if verdicts[v]
            ),
            Text(f"{changed:,} changed", "high")
            if (changed := len(self._ranking.changed))
            else None,
        )
        unsaved = Text("not saving", "critical") if self._workspace.triage.is_read_only else None
        watching = Text("● watching", "safe") if self._workspace.watching else None
        right = Text.assemble(joined(self._progress(width), unsaved, watching), " ")
        brand = Text.assemble(" ", (" skillscan ", "accent.badge"), " ")
        room = min(width // 3, width - brand.cell_len - tally.cell_len - right.cell_len - 4)
        target = Text.assemble(truncate_left(self._target(), room), "   ") if room > 5 else Text()
        return [left_and_right(Text.assemble(brand, target, tally), right, width)]

    def _target(self) -> Text:
        return untrusted(
            " ".join(map(redact_url, self._workspace.targets)) or "installed skills", "muted"
        )

    def _progress(self, width: int) -> Text | None:
        workspace, total = self._workspace, len(self._ranking)
        if fetching := workspace.fetching:
            size = f" of {decimal(fetching.total)}" if fetching.total else ""
            return Text.assemble(spinner(), f" fetching {decimal(fetching.received)}{size}")
        if not workspace.opened:
            return Text.assemble(spinner(), " looking for skills")
        if not workspace.scanner.busy:
            return None
        done = total - len(self._ranking.working)
        gauge = Text.assemble(bar(done, total, 16), " ") if width >= _ROOMY else Text()
        return Text.assemble(spinner(), " ", gauge, f"{done:,}/{total:,}")
