"""The `install` command: scans a source, asks where it must, and installs."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.guard.destinations import (
    SHARED_AGENT,
    Destination,
    agents_in_use,
    agents_that_have,
    find_destinations,
)
from skillscan_tui.engine.guard.install_plan import InstallPlan
from skillscan_tui.engine.guard.installer import Installer
from skillscan_tui.engine.intake.agents.table import Agent, find_agent
from skillscan_tui.engine.intake.discovery.install_places import display_path
from skillscan_tui.engine.intake.urls import redact_url
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.terminal_layout import (
    BOLD,
    DIM,
    SEVERITY_STYLES,
    VERDICT_STYLES,
    YELLOW,
    TerminalLayout,
)
from skillscan_tui.engine.reports.unit_counts import describe_units
from skillscan_tui.engine.scanner import Scanner
from skillscan_tui.engine.text.escaping import one_line
from skillscan_tui.engine.text.phrases import pluralize
from skillscan_tui.engine.triage.service import TriageService
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli import gate, streams
from skillscan_tui.tui.cli.interrupts import read_answer
from skillscan_tui.tui.cli.options import ScanRequest
from skillscan_tui.tui.cli.runner import create_scanner, run_scan
from skillscan_tui.tui.cli.streams import print_lines, print_message

_MAX_FINDINGS = 8


@dataclass
class InstallCommand:
    request: ScanRequest
    agent_ids: Sequence[str]
    in_project: bool
    names: Sequence[str]
    accept_risk: bool
    _exit_code: int = gate.PASSED

    def run(self, pool: WorkerPool) -> int:
        agents = [find_agent(id.lower()) for id in self.agent_ids]
        settings = replace(
            self.request.settings, recursive=False, changed_since="", only=(), skip=()
        )
        with closing(TriageService.open(settings, personal=True)) as triage:
            triage.require_store()
            scanner = create_scanner(replace(self.request, settings=settings), pool, triage)
            run_scan(
                scanner, self.request.targets, after_scan=lambda: self._install(scanner, agents)
            )
        return self._exit_code

    async def _install(self, scanner: Scanner, agents: Sequence[Agent]) -> None:
        installer, accepted = Installer(scanner), []
        plans = await installer.plan(await self._destinations(list(scanner.rows.values()), agents))
        if not await self._agrees_to_all(plans):
            self._exit_code = gate.FAILED
            return
        for plan in plans:
            if plan.is_up_to_date:
                print_lines([f"{plan.name} is up to date in {display_path(plan.destination)}."])
                continue
            # With no terminal an agent may be reading, so a refused skill's text is not printed.
            is_refused = plan.is_blocked or plan.needs_consent
            with_diff = (
                streams.can_ask() or (self.accept_risk and not plan.forbidden_by) or not is_refused
            )
            streams.write_stdout(f"{line}\n" for line in _describe(plan, with_diff))
            if await self._may_install(plan):
                accepted.append(plan)
            else:
                self._exit_code = gate.FAILED
        for plan, error, held, is_blocked in await installer.install(accepted):
            if error:
                print_message(error)
                self._exit_code = gate.COULD_NOT_SCAN
            else:
                verb = "Approved" if plan.is_unchanged else "Updated" if plan.old else "Installed"
                print_lines([f"{verb} {plan.name} in {display_path(plan.destination)}."])
            if held:
                print_lines([f"What was there is in quarantine, as {held.id}."])
            if is_blocked:
                advice = "The guard denies it until you accept its findings in the workbench"
                print_message(f"{plan.name} is blocked where it is installed. {advice}")

    async def _destinations(self, rows: list[Row], agents: Sequence[Agent]) -> list[Destination]:
        """With no agent named: for those that have it already, or else the one that is in use."""

        def find(agent: Agent) -> list[Destination]:
            try:
                return find_destinations(rows, agent, self.in_project, self.names)
            except ScanError as error:
                raise ScanError(f"{redact_url(self.request.targets[0])}: {error}") from None

        if not agents:
            agents = agents_that_have(rows, self.in_project, self.names) or [await self._choose()]
        return list({each.path: each for agent in agents for each in find(agent)}.values())

    async def _choose(self) -> Agent:
        agents = {agent.id: agent for agent in agents_in_use()}
        if len(agents) <= 1:
            return next(iter(agents.values()), None) or find_agent(SHARED_AGENT)
        if not streams.can_ask():
            raise ScanError(f"name the agent to install for, with --agent: {', '.join(agents)}")
        return find_agent(await read_answer(f"For which agent? [{'/'.join(agents)}] "))

    async def _agrees_to_all(self, plans: Sequence[InstallPlan]) -> bool:
        new = {plan.name: plan.rows[0].ref for plan in plans if plan.old is None}
        if len(new) <= 1 or self.names or self.accept_risk or not streams.can_ask():
            return True
        names = ", ".join(wording.truncate_list(list(new), verbose=False))
        print_lines([f"It has {describe_units(new.values())}: {names}.", "--skill NAME picks one."])
        return await _confirm("Install them all?")

    async def _may_install(self, plan: InstallPlan) -> bool:
        if plan.forbidden_by:
            print_message(f"{plan.name} is not installed: the {plan.forbidden_by} forbids it")
            return False
        if self.accept_risk:
            return True
        if plan.is_blocked:
            state = "rejected" if plan.rejection else "blocked"
            print_message(f"{plan.name} is not installed: it is {state} (--accept-risk overrides)")
            return False
        if streams.can_ask() and (plan.needs_consent or plan.changes):
            verb = "Replace" if plan.changes else "Install"
            return await _confirm(f"{verb} {plan.name}{' anyway' if plan.needs_consent else ''}?")
        if plan.needs_consent:
            advice = "the user must agree to it. Run this command in a terminal"
            print_message(f"{plan.name} is not installed: {advice}")
        return not plan.needs_consent


async def _confirm(question: str) -> bool:
    return await read_answer(f"{one_line(question)} [y/N] ") in ("y", "yes")


def _describe(plan: InstallPlan, with_diff: bool) -> Iterator[str]:
    """The changes come first, so that the verdict is next to the question."""
    layout = TerminalLayout(*streams.display_settings(sys.stdout))
    for change in plan.changes:
        yield layout.styled(one_line(f"{change.change.capitalize()}: {change.path}"), BOLD)
        yield from layout.diff(change.diff if with_diff else ())
        for note in change.notes:
            yield from layout.paragraph(f"({note})", DIM)
    if plan.changes:
        yield ""
    verdict = plan.verdict
    label = f"{wording.verdict_label(verdict.recommendation)} {verdict.score}/100"
    style = VERDICT_STYLES[verdict.recommendation]
    source = layout.styled(one_line(plan.rows[0].ref.source), DIM)
    yield f"{layout.styled(label, style)}  {layout.styled(one_line(plan.name), BOLD)}  {source}"
    if not verdict.is_plainly_safe:
        yield from layout.paragraph(verdict.reason, indent=2)
        yield from _findings(layout, plan)
    for note in plan.notes:
        yield from layout.paragraph(note, DIM, indent=2)
    for warning in plan.warnings:
        yield from layout.paragraph(warning, YELLOW, indent=2)


def _findings(layout: TerminalLayout, plan: InstallPlan) -> Iterator[str]:
    for path, finding in plan.findings[:_MAX_FINDINGS]:
        text = f"{finding.title} ({finding.rule.id}, {path}:{finding.place.line})"
        style = SEVERITY_STYLES[finding.severity]
        yield from layout.field(f"{finding.severity.name:<9}", text, style, indent=2)
    if more := plan.findings[_MAX_FINDINGS:]:
        yield from layout.paragraph(f"and {pluralize(len(more), 'more finding')}", DIM, indent=2)
    if plan.findings:
        yield from layout.paragraph(
            "The workbench shows the evidence, on the same source.", DIM, indent=2
        )
