"""Declares the commands that act on what is installed, under the user's own decisions."""

from functools import partial
from typing import Any

import click

from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli import options
from skillscan_tui.tui.cli.command_classes import SectionedCommand

_format_option = click.option(
    "-f", "--format", type=click.Choice(["terminal", "json"]), default="terminal"
)


def _complete_agent(_: click.Context, __: click.Parameter, incomplete: str) -> list[str]:
    from skillscan_tui.engine.intake.agents.table import all_agents

    return [agent.id for agent in all_agents() if agent.id.startswith(incomplete)]


_agent_option = partial(
    click.option, "--agent", "agents", metavar="NAME", multiple=True, shell_complete=_complete_agent
)


@click.command(cls=SectionedCommand, params=list(options.ANALYSIS_OPTIONS))
@_format_option
@click.option("-q", "--quiet", is_flag=True, help="Print no progress and no totals.")
@click.pass_obj
def status(pool: WorkerPool, /, format: str, quiet: bool, **params: Any) -> int:
    """List what is installed and needs your attention.

    That is each unit that is blocked, rejected, incomplete or changed since you approved it. An LLM
    is used only with --llm.

    \b
    Exit codes:
      0  there is none
      1  there is one or more
      2  could not check
    """
    from skillscan_tui.tui.cli import status_command

    request = options.build_request((), {**params, "llm": bool(params["llm"])})
    return status_command.run(request.settings, format == "json", quiet, pool)


@click.command(cls=SectionedCommand, params=list(options.INSTALL_OPTIONS))
@click.argument("source", type=options.TARGET_TYPE)
@_agent_option(help="Install for this agent, such as claude or codex. Repeatable.")
@click.option("--project", is_flag=True, help="Install in the working folder, not for the user.")
@click.option("--skill", "names", metavar="NAME", multiple=True, help="Only this one. Repeatable.")
@click.option(
    "--accept-risk",
    is_flag=True,
    help="Ask nothing, and install even what is blocked or rejected, unless a policy or a "
    "baseline forbids it.",
)
@click.pass_obj
def install(
    pool: WorkerPool,
    /,
    source: str,
    agents: tuple[str, ...],
    project: bool,
    names: tuple[str, ...],
    accept_risk: bool,
    **params: Any,
) -> int:
    """Scan a skill or plugin, and install those bytes.

    SOURCE is anything that `scan` takes. SAFE installs, CAUTION asks, and BLOCK needs
    --accept-risk. Run it again to update: it shows what changed first.

    \b
    Exit codes:
      0  installed, or up to date
      1  something was not installed
      2  could not run
    """
    from skillscan_tui.tui.cli.install_command import InstallCommand

    request = options.build_request([source], params)
    return InstallCommand(request, agents, project, names, accept_risk).run(pool)


@click.command()
@click.argument("unit", metavar="PATH|NAME", type=options.TARGET_TYPE)
@click.option("--reason", metavar="TEXT", default="", help="Why it is rejected.")
@click.option("--withdraw", is_flag=True, help="Take a rejection back.")
@click.pass_obj
def reject(pool: WorkerPool, /, unit: str, reason: str, withdraw: bool) -> None:
    """Refuse a skill or plugin, whatever its verdict.

    `status` lists it, the guard denies it, and `install` refuses it. Its files stay in place.
    """
    from skillscan_tui.tui.cli import reject_command

    reject_command.run(unit, reason, withdraw, pool)


@click.command()
@click.argument("unit", metavar="[PATH|NAME]", required=False, type=options.TARGET_TYPE)
@click.option("--reason", metavar="TEXT", default="", help="Why it is held.")
@_format_option
def quarantine(unit: str | None, reason: str, format: str) -> int:
    """Move a unit out of every agent's reach.

    The links to it go too, and nothing is deleted. For an entry of a settings file, such as an MCP
    server, your editor opens at that line. With no argument, it lists what is held.
    """
    from skillscan_tui.tui.cli import quarantine_command

    if not unit:
        return quarantine_command.print_held(format == "json")
    return quarantine_command.run_quarantine(unit, reason)


@click.command()
@click.argument("name", required=False)
@_format_option
def restore(name: str | None, format: str) -> int:
    """Move a unit back from quarantine.

    Nothing is overwritten. With no argument, it lists what is held.
    """
    from skillscan_tui.tui.cli import quarantine_command

    if not name:
        return quarantine_command.print_held(format == "json")
    return quarantine_command.run_restore(name)


@click.command()
@click.argument("action", type=click.Choice(["install", "uninstall"]), metavar="install|uninstall")
@_agent_option(
    help="claude, codex, gemini, cursor or copilot. Repeatable. Default: those you have."
)
def guard(action: str, agents: tuple[str, ...]) -> int:
    """Add our hook to your agents, or take it out.

    The hook denies the use of a blocked or rejected skill, and catches commands that would install
    one unscanned. It is a gate, not a sandbox.
    """
    from skillscan_tui.tui.cli import guard_command

    return guard_command.run(action == "install", agents)


PROTECTION_COMMANDS = (status, install, reject, quarantine, restore, guard)
