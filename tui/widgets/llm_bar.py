"""The LLM gauge: calls in flight against the limit, the queue, throughput, keys and tokens."""

from collections import Counter
from math import ceil

from rich.text import Text

from skillscan_tui.engine.llm.status import GatewayStatus, KeyState, KeyStatus
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.styled_text import compact_number, dot_joined, left_and_right, untrusted
from skillscan_tui.tui.widgets.bar import Bar

_SPARKLINE = "▁▂▃▄▅▆▇█"
_KEY_STYLES = {
    KeyState.OK: "safe",
    KeyState.UNUSED: "muted",
    KeyState.NO_REPLY: "muted",
    KeyState.COOLING: "medium",
    KeyState.REJECTED: "critical",
    KeyState.EXHAUSTED: "critical",
    KeyState.NO_MODEL: "critical",
    KeyState.OUTDATED: "critical",
}
_ONE_LINE_WIDTH = 130


class LlmBar(Bar):
    def __init__(self, scanner: Scanner) -> None:
        super().__init__()
        self._scanner = scanner
        self._llm_offer = ""

    def on_mount(self) -> None:
        # The first frame does not wait for the table of providers.
        self.screen.call_after_refresh(self._find_offer)

    def _find_offer(self) -> None:
        from skillscan_tui.engine.llm.preview import suggested_provider

        self._llm_offer = suggested_provider(self._scanner.settings.llm)
        self.update()

    def update(self) -> None:
        on = self._scanner.gateway is not None
        self.display = on or bool(self._llm_offer)
        self.set_class(on, "on")
        self.set_class(self.screen.size.width < _ONE_LINE_WIDTH, "stacked")
        super().update()

    def draw(self, width: int) -> list[Text]:
        if self._scanner.gateway is None:
            key = Text(app_context(self).keys["llm"], "key")
            offer = (
                f" LLM off. A key for {self._llm_offer} is set; nothing is sent until you press "
            )
            return [Text.assemble((offer, "muted"), key)]
        status = self._scanner.gateway.status()
        tokens = Text(f"{compact_number(status.tokens)} tokens ", "muted")
        left = Text.assemble(" ", gauge(status), "   ")
        if width < _ONE_LINE_WIDTH:
            return [
                left_and_right(left, tokens, width),
                Text.assemble(" ", _key_summary(status, width - 1)),
            ]
        max_width = width - left.cell_len - tokens.cell_len - 1
        return [left_and_right(Text.assemble(left, _key_summary(status, max_width)), tokens, width)]


def gauge(status: GatewayStatus) -> Text:
    paused = untrusted(f"paused: {status.pause_reason}", "critical")
    if status.pause_reason and not (status.in_flight or status.queued):
        # The reason needs the room in a narrow terminal.
        return Text.assemble(("LLM ", "heading"), paused)
    filled = min(10, ceil(10 * status.in_flight / max(1, status.limit)))
    shrunk = f" (slowed from {status.ceiling})" if status.limit != status.ceiling else ""
    load = Text.assemble(
        ("LLM ", "heading"),
        ("█" * filled, "accent"),
        ("░" * (10 - filled), "border"),
        f" {status.in_flight}/{status.limit}",
        (shrunk, "medium"),
    )
    recent = status.throughput[-10:]
    peak = max(recent, default=0) or 1
    trend = "".join(_SPARKLINE[ceil(7 * calls / peak)] for calls in recent)
    queue = Text.assemble(f"{status.queued} queued ", (trend, "accent"))
    return dot_joined(load, paused if status.pause_reason else queue)


def key_state(key: KeyStatus) -> Text:
    cooling = f" {ceil(key.cooldown_seconds)}s" if key.state is KeyState.COOLING else ""
    return Text(f"{key.state.value}{cooling}", _KEY_STYLES[key.state])


def _key_activity(key: KeyStatus) -> Text:
    """A working key's requests in flight, or else its state."""
    if key.state not in (KeyState.OK, KeyState.UNUSED, KeyState.NO_REPLY):
        return key_state(key)
    busy = Text(f"{key.in_flight} in flight", _KEY_STYLES[key.state])
    slowed = f" (slowed to {key.share})" if key.share else ""
    return Text.assemble(busy if key.in_flight else key_state(key), (slowed, "medium"))


def _key_summary(status: GatewayStatus, max_width: int) -> Text:
    """Each API key's state, or the number of keys in each state if that does not fit."""
    each = Text("   ").join(
        Text.assemble(untrusted(key.label, "muted"), " ", _key_activity(key)) for key in status.keys
    )
    if each.cell_len <= max_width:
        return each
    tally = Counter(key.state for key in status.keys)
    return dot_joined(
        *(Text(f"{tally[s]} {s.value}", _KEY_STYLES[s]) for s in KeyState if tally[s])
    )
