"""Connects each action in `keys.py` to the method that performs it."""

from collections.abc import Callable

from skillscan_tui.tui.actions.application import ApplicationActions
from skillscan_tui.tui.actions.base import ActionGroup
from skillscan_tui.tui.actions.filtering import FilterActions
from skillscan_tui.tui.actions.llm import LlmActions
from skillscan_tui.tui.actions.navigation import NavigationActions
from skillscan_tui.tui.actions.protection import ProtectionActions
from skillscan_tui.tui.actions.scan import ScanActions
from skillscan_tui.tui.actions.triage import TriageActions
from skillscan_tui.tui.keys import GROUPS
from skillscan_tui.tui.screens.workbench import WorkbenchScreen

# The class for each group of keys. It has a method named after each action's id.
_CLASSES: dict[str, type[ActionGroup]] = {
    "Move": NavigationActions,
    "Triage": TriageActions,
    "Protect": ProtectionActions,
    "Find": FilterActions,
    "Scan": ScanActions,
    "LLM": LlmActions,
    "Other": ApplicationActions,
}


def action_handlers(screen: WorkbenchScreen) -> dict[str, Callable[[], object]]:
    """The handler for each action id."""
    handlers: dict[str, Callable[[], object]] = {}
    for group, actions in GROUPS.items():
        instance = _CLASSES[group](screen)
        handlers |= {action.id: getattr(instance, action.id) for action in actions}
    return handlers
