"""The top bar: the target, the count of each verdict, and the scan's progress."""

from rich.filesize import decimal
from rich.text import Text

from skillscan_tui.engine.intake.urls import redact_url
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports.wording import through_acceptance
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.tui.model.skill_list import SkillListModel
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.styled_text import (
    VERDICT_LABELS,
    dot_joined,
    left_and_right,
    progress_bar,
    spinner,
    truncate_left,
    untrusted,
)
from skillscan_tui.tui.widgets.bar import Bar

_VERDICT_WORDS = {
    Recommendation.DO_NOT_INSTALL: "blocked",
    Recommendation.CAUTION: "caution",
    Recommendation.SAFE: "safe",
}
_WIDE = 100
_MIN_TARGET_WIDTH = 16


class TopBar(Bar):
    def __init__(self, workspace: Workspace, skill_model: SkillListModel) -> None:
        super().__init__()
        self._workspace = workspace
        self._skill_model = skill_model

    def draw(self, width: int) -> list[Text]:
        verdicts = self._skill_model.verdicts
        note = through_acceptance(accepted := len(self._skill_model.by_acceptance))
        is_cut = accepted and width < _WIDE
        notes = {Recommendation.SAFE: f" ({accepted:,} accepted)" if is_cut else note}
        rejected, changed = len(self._skill_model.rejected), len(self._skill_model.changed)
        counts = dot_joined(
            *(
                Text(f"{verdicts[v]:,} {w}{notes.get(v, '')}", VERDICT_LABELS[v][1])
                for v, w in _VERDICT_WORDS.items()
                if verdicts[v]
            ),
            Text(f"{rejected:,} rejected", "critical") if rejected else None,
            Text(f"{changed:,} changed", "high") if changed else None,
        )
        unsaved = Text("not saving", "critical") if self._workspace.triage.is_read_only else None
        watching = Text("● watching", "safe") if self._workspace.watching else None
        policy = Text("policy", "accent") if self._workspace.scanner.policy else None
        right = Text.assemble(dot_joined(self._progress(width), unsaved, policy, watching), " ")
        brand = Text.assemble(" ", (" skillscan ", "accent.badge"), " ")
        room = width - brand.cell_len - counts.cell_len - right.cell_len - 4
        tally = dot_joined(self._units(room), counts)
        max_width = min(width // 3, width - brand.cell_len - tally.cell_len - right.cell_len - 4)
        target = (
            Text.assemble(truncate_left(self._target(), max_width), "   ")
            if max_width > 5
            else Text()
        )
        return [left_and_right(Text.assemble(brand, target, tally), right, width)]

    def _units(self, room: int) -> Text | None:
        """What the scan holds, in the fullest wording that fits."""
        model = self._skill_model
        if not model:
            return None
        full, brief = model.describe(brief=False), model.describe(brief=True)
        if len(full) <= room - _MIN_TARGET_WIDTH or full == pluralize(len(model), "skill"):
            return Text(full)
        return Text(brief if len(brief) <= room else pluralize(model.counted, "unit"))

    def _target(self) -> Text:
        return untrusted(" ".join(map(redact_url, self._workspace.targets)) or "installed", "muted")

    def _progress(self, width: int) -> Text | None:
        workspace, total = self._workspace, len(self._skill_model)
        if fetching := workspace.fetching:
            size = f" of {decimal(fetching.total)}" if fetching.total else ""
            return Text.assemble(spinner(), f" fetching {decimal(fetching.received)}{size}")
        if not workspace.opened:
            return Text.assemble(spinner(), " looking for skills")
        if not workspace.scanner.busy:
            return None
        done = total - len(self._skill_model.analysing)
        gauge = Text.assemble(progress_bar(done, total, 16), " ") if width >= _WIDE else Text()
        return Text.assemble(spinner(), " ", gauge, f"{done:,}/{total:,}")
