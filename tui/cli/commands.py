"""Declares the click commands, and turns errors into messages and exit codes.

Each command imports its implementation when it runs, so that it does not slow the others' start-up.
"""

import os
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from click.shell_completion import get_completion_class

from skillscan_tui.engine import about
from skillscan_tui.engine.about import COMPLETION_VARIABLE
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.storage.disk_errors import describe_error
from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli import options
from skillscan_tui.tui.cli.command_classes import RootGroup, SectionedCommand
from skillscan_tui.tui.cli.gate import COULD_NOT_SCAN
from skillscan_tui.tui.cli.protection_commands import PROTECTION_COMMANDS
from skillscan_tui.tui.cli.streams import print_message, write_stdout


@click.group(
    cls=RootGroup,
    params=list(options.ALL_OPTIONS),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(about.VERSION, message="%(prog)s %(version)s")
@click.pass_context
def root(ctx: click.Context, /, **params: Any) -> int | None:
    """Tells you whether an agent skill is safe, and why.

    Opens the workbench on each TARGET: a skill, a plugin, a project, a file, an archive, an https
    or git URL, or owner/repo. With no TARGET it opens all that your agents load: skills, plugins,
    hooks, servers and more. With no terminal, or with -f, -o or --fail-on, it does what `scan`
    does.
    """
    if ctx.invoked_subcommand:
        return None
    if ctx.args and ctx.args[0] in root.commands and not os.path.exists(ctx.args[0]):
        ctx.fail(f"Options go after the command, as in `{about.NAME} {ctx.args[0]} [OPTIONS]`.")
    from skillscan_tui.tui.cli import workbench_command

    return workbench_command.run(options.build_request(ctx.args, params), ctx.obj)


@root.command(cls=SectionedCommand, params=list(options.ALL_OPTIONS))
@click.argument("targets", nargs=-1, type=options.TARGET_TYPE, metavar="[TARGET]...")
@click.pass_obj
def scan(pool: WorkerPool, /, targets: tuple[str, ...], **params: Any) -> int:
    """Scan without the workbench, and print a report.

    A TARGET is a skill, a plugin, any folder that holds what an agent loads, a file, an archive,
    an https or git URL, or GitHub's owner/repo. A repository may have #REF, or #REF@SKILL, after
    it. With none, all that your agents load is scanned.

    \b
    Exit codes:
      0  passed
      1  a skill is blocked, rejected or incomplete, breaks the policy, or meets --fail-on
      2  could not scan
    """
    from skillscan_tui.tui.cli import scan_command

    return scan_command.run(options.build_request(targets, params), pool)


@root.command(params=list(options.LINT_OPTIONS))
@click.argument("targets", nargs=-1, type=options.TARGET_TYPE, metavar="[TARGET]...")
@click.pass_obj
def lint(pool: WorkerPool, /, targets: tuple[str, ...], fix: bool | None, **params: Any) -> int:
    """Check that skills load and work, and count their tokens.

    A TARGET is anything that `scan` takes. With none, the working folder is linted.

    \b
    Exit codes:
      0  clean, or only warnings
      1  errors
      2  could not run
    """
    from skillscan_tui.tui.cli import lint_command

    return lint_command.run(options.build_request(targets or ["."], params), bool(fix), pool)


for command in PROTECTION_COMMANDS:
    root.add_command(command)


@root.command(cls=SectionedCommand, params=list(options.ANALYSIS_OPTIONS))
@click.argument("target", type=options.TARGET_TYPE)
@click.option(
    "-o",
    "--output",
    "baseline",
    metavar="FILE",
    type=options.PATH_TYPE,
    default=Path(".skillscan-baseline.yaml"),
    show_default=True,
    help="The baseline to write or update.",
)
@click.option("--reason", metavar="TEXT", default="", help="Why it is decided so.")
@click.option("--approve", is_flag=True, help="Also approve each unit, with what it can do now.")
@click.option("--reject", is_flag=True, help="Reject the units that --skill names.")
@click.option(
    "--skill",
    "names",
    metavar="NAME",
    multiple=True,
    help="Only this unit, by its name or its path from TARGET. Repeatable.",
)
@click.pass_obj
def baseline(
    pool: WorkerPool,
    /,
    target: str,
    reason: str,
    approve: bool,
    reject: bool,
    names: tuple[str, ...],
    **params: Any,
) -> None:
    """Accept findings, or approve or reject skills, in a baseline.

    `scan TARGET -b FILE` then reports only what is new or has changed. After --approve,
    `--fail-on RP2` fails when a skill has gained a capability.
    """
    if reject and (approve or not names):
        raise click.UsageError("--reject needs --skill, and does not go with --approve.")
    from skillscan_tui.tui.cli.baseline_command import BaselineCommand

    request = options.build_request([target], params)
    BaselineCommand(request, params["baseline"], reason, names).run(pool, approve, reject)


@root.group()
def policy() -> None:
    """Draft a team policy, for --policy."""


@policy.command("init", cls=SectionedCommand, params=list(options.DRAFT_OPTIONS))
@click.argument("targets", nargs=-1, required=True, type=options.TARGET_TYPE, metavar="TARGET...")
@click.option(
    "-o",
    "--output",
    "path",
    metavar="FILE",
    type=options.PATH_TYPE,
    help="Write it to this new file, and not to standard output.",
)
@click.pass_obj
def policy_init(
    pool: WorkerPool, /, targets: tuple[str, ...], path: Path | None, **params: Any
) -> None:
    """Draft a policy that allows what a trusted collection does today."""
    from skillscan_tui.tui.cli import policy_command

    policy_command.run_init(options.build_request(targets, params), path, pool)


def _complete_rule_id(_: click.Context, __: click.Parameter, incomplete: str) -> list[str]:
    from skillscan_tui.analyzers.matching.catalog import all_records

    return [id for id in all_records() if id.startswith(incomplete.upper())]


@root.command(params=[options.RULES_OPTION])
@click.argument("id", required=False, shell_complete=_complete_rule_id)
@click.option(
    "-f", "--format", type=click.Choice(["terminal", "json", "markdown"]), default="terminal"
)
def rules(id: str | None, format: str, rules: tuple[Path, ...]) -> None:
    """List the rules, or explain one.

    ID is a rule, such as P1, an analyzer, such as taint, or a tag, such as CWE-494.
    """
    from skillscan_tui.tui.cli import rules_command

    rules_command.run(id, format, rules)


@root.command()
def mcp() -> None:
    """Serve the scanner to an agent over MCP, on stdio.

    In an agent's settings, use `skillscan-tui --command mcp`.
    """
    from skillscan_tui.tui.cli import mcp_command

    mcp_command.run()


@root.command()
def doctor() -> int:
    """Show the current settings, and test each LLM key."""
    from skillscan_tui.tui.cli import doctor_command

    return doctor_command.run()


@root.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish", "powershell"]))
def completion(shell: str) -> None:
    """Print a shell's completion script.

    For bash, add this to ~/.bashrc:  eval "$(skillscan-tui completion bash)"
    """
    completion_class = get_completion_class(shell)
    assert completion_class is not None
    write_stdout([completion_class(root, {}, about.NAME, COMPLETION_VARIABLE).source(), "\n"])


def run(arguments: Sequence[str], pool: WorkerPool) -> int:
    """Run a command line, and return its exit code."""
    try:
        code = root.main(
            arguments, about.NAME, COMPLETION_VARIABLE, standalone_mode=False, obj=pool
        )
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else about.NAME
        print_message(f"{error.format_message()} See `{command} --help`.")
    except ScanError as error:
        print_message(str(error))
    except OSError as error:
        file = f"{error.filename}: " if error.filename else ""
        print_message(_stdout_error() or file + describe_error(error))
    except Exception:
        # Python would exit with 1, which means that a skill failed. The traceback must not show
        # local variables, because they may hold API keys.
        for line in traceback.format_exc().splitlines():
            print_message(line, with_prefix=False)
        print_message("this is a bug; please report it with the lines above")
    else:
        return int(code or 0)
    return COULD_NOT_SCAN


def _stdout_error() -> str:
    """Flush standard output, and return the error message if that fails, or else "".

    click writes help directly. Text that it could not write stays in the buffer, and would cause a
    second error at exit.
    """
    try:
        write_stdout([])
    except ScanError as error:
        return str(error)
    return ""
