"""The install action: asks for whom, shows what would happen, and installs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rich.text import Text

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard.destinations import (
    SHARED_AGENT,
    Destination,
    agents_in_use,
    find_destinations,
)
from skillscan_tui.engine.guard.install_plan import InstallPlan
from skillscan_tui.engine.guard.installer import Installer
from skillscan_tui.engine.intake.agents.table import find_agent
from skillscan_tui.engine.intake.discovery.install_places import display_path
from skillscan_tui.engine.reports.unit_counts import describe_units
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.tui.actions.base import ActionGroup
from skillscan_tui.tui.diff_text import styled_diff
from skillscan_tui.tui.screens.dialogs import ChoiceDialog, ListDialog
from skillscan_tui.tui.styled_text import VERDICT_LABELS, untrusted

_MARGIN = " " * len("CAUTION ")


class InstallActions(ActionGroup):
    async def start(self) -> None:
        rows = self.targets
        if any(row.ref.group for row in rows):
            raise ScanError(
                "This is installed already. To install another, open its URL or folder."
            )
        if waiting := next((row for row in rows if row.busy), None):
            raise ScanError(f"{waiting.name} is still being scanned.")
        choices: dict[str, list[Destination]] = {}
        for in_project in False, True:
            for agent in (*agents_in_use(), find_agent(SHARED_AGENT)):
                with suppress(ScanError):
                    found = find_destinations(rows, agent, in_project)
                    folder = one_line(display_path(found[0].path.parent))
                    label = f"{agent.name}{', this project' if in_project else ''}: {folder}"
                    if found not in choices.values():
                        choices[label] = found
        if not choices:
            raise ScanError("Only a skill can be installed, or a plugin that an agent can load.")
        body = untrusted(self.targets_name, "bold")
        dialog = ChoiceDialog("Install for whom?", body, {label: label for label in choices})
        await self.ask(dialog, lambda label: self._offer(choices[label]))

    async def _offer(self, destinations: Sequence[Destination]) -> None:
        installer = Installer(self.scanner)
        self.screen.show_status("Comparing with what is installed…")
        plans = [plan for plan in await installer.plan(destinations) if not plan.is_up_to_date]
        self.screen.show_status("" if plans else "That is installed already, and up to date.")
        allowed = [plan for plan in plans if not plan.is_blocked]
        if plans and not allowed and plans[0].forbidden_by:
            raise ScanError(f"The {plans[0].forbidden_by} forbids {plans[0].name}.")
        if plans and not allowed:
            state = "rejected" if plans[0].rejection else "blocked"
            raise ScanError(
                f"{plans[0].name} is {state}. Only `install --accept-risk` installs it."
            )
        if not plans:
            return
        refs = [plan.rows[0].ref for plan in allowed]
        name = allowed[0].name if len(allowed) == 1 else describe_units(refs)

        async def install(_: bool) -> None:
            self.screen.show_status(f"Installing {name}…")
            results = await installer.install(allowed)
            self.panes.skills.marked.clear()
            if errors := [result.error for result in results if result.error]:
                raise ScanError(". ".join(errors))
            kept = (
                " What was there is in quarantine."
                if any(result.held for result in results)
                else ""
            )
            self.screen.show_status(f"Installed and approved {name}.{kept}")

        body = Text.assemble(
            untrusted(name, "bold"), "\nThe scanned files are copied and approved."
        )
        title = "Replace what is installed?" if any(p.changes for p in allowed) else "Install?"
        verb = "install anyway" if any(plan.needs_consent for plan in allowed) else "install"
        plans.sort(key=lambda plan: (not plan.is_blocked, not plan.needs_consent))
        lines = [
            *(x for p in plans for x in _summary(p)),
            *(x for p in allowed for x in _changes(p)),
        ]
        await self.ask(ListDialog(title, body, verb, lines), install)


def _summary(plan: InstallPlan) -> Iterator[tuple[Text, Text]]:
    word, style = VERDICT_LABELS[plan.verdict.recommendation]
    where = "is left out" if plan.is_blocked else f"→ {display_path(plan.destination)}"
    yield (
        Text(word.ljust(len(_MARGIN)), f"{style}.strong"),
        Text.assemble(untrusted(plan.name, "bold"), " ", untrusted(where, "muted")),
    )
    if not plan.verdict.is_plainly_safe:
        yield Text(_MARGIN), untrusted(plan.verdict.reason, "medium")
    for text in plan.warnings:
        yield Text(_MARGIN), untrusted(text, "medium")
    for text in () if plan.is_blocked else plan.notes:
        yield Text(_MARGIN), untrusted(text, "muted")


def _changes(plan: InstallPlan) -> Iterator[tuple[Text, Text]]:
    for change in plan.changes:
        title = untrusted(f"{plan.destination.name}/{change.path}", "bold")
        notes = untrusted(", ".join((change.change, *change.notes)), "muted")
        yield Text(), Text()
        yield Text(), Text.assemble(title, "  ", notes)
        yield from ((line.prefix, line.text) for line in styled_diff(change.diff))
