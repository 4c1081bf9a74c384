"""Actions on the LLM: choose what it reads, turn it off, and watch or limit its calls."""

from collections.abc import Collection, Sequence
from functools import partialmethod
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text

from skillscan_tui.engine.config.settings import LlmScope
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import UnitKind
from skillscan_tui.engine.reports.unit_counts import describe_units
from skillscan_tui.engine.scheduler.llm_scope import is_flagged
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.tui.actions.base import ActionGroup
from skillscan_tui.tui.model.unit_state import has_verdict
from skillscan_tui.tui.screens.dialogs import ChoiceDialog, ConfirmDialog
from skillscan_tui.tui.screens.llm_details import LlmDetailsScreen, adjust_concurrency
from skillscan_tui.tui.styled_text import compact_number, untrusted

if TYPE_CHECKING:
    from skillscan_tui.engine.llm.gateway import Gateway

_OFF = "off"


class _Offer(NamedTuple):
    """A choice of what to send: its units, and those of them that the LLM does not read yet."""

    units: LlmScope | Collection[str]
    unread: Sequence[Row]


class LlmActions(ActionGroup):
    async def llm(self) -> None:
        is_on, offers = self.scanner.gateway is not None, self._offers()
        if is_on and not offers:
            body = Text("Calls under way are cancelled, and its findings leave the screen.")
            dialog = ConfirmDialog("Turn the LLM off?", body, "turn off")
            await self.ask(dialog, lambda _: self.scanner.set_llm(False))
            return

        def choose(name: str) -> None:
            if name == _OFF:
                self.scanner.set_llm(False)
            else:
                self.scanner.send_to_llm(offers[name].units)

        options = {_OFF: "Turn it off, and drop its findings"} if is_on else {}
        options |= {name: _describe(name, offer.unread) for name, offer in offers.items()}
        title = "Turn the LLM off, or send more?" if is_on else "What should the LLM read?"
        await self.ask(ChoiceDialog(title, self._destinations(), options), choose)

    async def llm_details(self) -> None:
        await self.screen.app.push_screen(LlmDetailsScreen(self._gateway()))

    def _adjust_concurrency(self, action: str) -> None:
        self.screen.show_status(
            f"At most {pluralize(adjust_concurrency(self._gateway(), action), 'call')} at once."
        )

    more_calls = partialmethod(_adjust_concurrency, "more_calls")
    fewer_calls = partialmethod(_adjust_concurrency, "fewer_calls")

    def _gateway(self) -> "Gateway":
        if self.scanner.gateway is None:
            raise ScanError(f"The LLM is off. {self.keys['llm']} turns it on.")
        return self.scanner.gateway

    def _offers(self) -> dict[str, _Offer]:
        """The choices that would send anything, by name, the narrowest first."""
        rows, is_on = list(self.scanner.rows.values()), self.scanner.gateway is not None
        if self.scanner.settings.llm.enabled is False:
            raise ScanError("The LLM is off because of --no-llm.")
        if not is_on and not all(map(has_verdict, rows)):
            raise ScanError("Wait until the skills have been read, so that the cost is known.")
        if not (is_on or rows):
            raise ScanError("There is no skill to send.")
        chosen = self.targets if self.panes.selection.rows else []
        ids = {row.id for row in chosen}
        unread = [row for row in rows if not row.llm_requested]
        own = (
            "This skill"
            if len(chosen) == 1 and chosen[0].ref.kind is UnitKind.SKILL
            else "The selection"
        )
        offers = {
            own: _Offer(ids, [row for row in unread if row.id in ids]),
            "Flagged": _Offer("flagged", list(filter(is_flagged, unread))),
            "All": _Offer("all", unread),
        }
        return {name: offer for name, offer in offers.items() if offer.unread}

    def _destinations(self) -> Text:
        """Where skill text would be sent."""
        # The first frame should not wait for this import, nor for the one in `_describe`.
        from skillscan_tui.engine.llm.preview import recipients

        settings = self.scanner.settings.llm
        places = [
            Text.assemble(
                "  ", untrusted(r.endpoint, "bold"), "  ", untrusted(f"{r.provider}, {r.model}")
            )
            for r in recipients(settings)
        ]
        budget = f" It stops at {settings.max_tokens:,} tokens." if settings.max_tokens else ""
        return Text("\n").join(
            [
                Text("The text, with secrets masked, goes to:"),
                *places,
                Text(f"Flagged means not SAFE. Cached answers cost nothing.{budget}"),
            ]
        )


def _describe(name: str, rows: Sequence[Row]) -> str:
    from skillscan_tui.engine.scheduler.llm_estimate import estimate_scan_tokens

    tokens = f"about {compact_number(round(estimate_scan_tokens(rows), -2))} tokens"
    return f"{name:<15}{tokens:<20}{describe_units([row.ref for row in rows], brief=True)}"
