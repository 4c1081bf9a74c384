"""Subclasses of click's commands: help in sections, and a root command that takes targets."""

import os

import click
from click.shell_completion import CompletionItem

from skillscan_tui.engine import about
from skillscan_tui.engine.intake.urls import is_remote, is_shorthand
from skillscan_tui.tui.cli.options import ALL_OPTIONS, HELP_SECTIONS
from skillscan_tui.tui.cli.streams import print_message

# The first release took any other word for a target, and a call that worked keeps its meaning.
_ORIGINAL_COMMANDS = ("scan", "baseline", "rules", "doctor", "completion")
_COMMAND_FLAG = "--command"


class SectionedCommand(click.Command):
    """A command whose help groups its options under headings."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        params = self.get_params(ctx)
        other = [p for p in params if isinstance(p, click.Option) and p not in ALL_OPTIONS]
        for heading, options in {**HELP_SECTIONS, "Other options": other}.items():
            records = [option.get_help_record(ctx) for option in options if option in params]
            if records:
                with formatter.section(heading):
                    formatter.write_dl([record for record in records if record], col_max=22)


class RootGroup(SectionedCommand, click.Group):
    """A group whose arguments are targets, left in `ctx.args`, unless the first names a command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args[:1] == [_COMMAND_FLAG]:
            return click.Group.parse_args(self, ctx, args[1:] or ctx.fail("Missing command."))
        if args and args[0] in self.commands:
            if not self._is_target(ctx, args):
                return click.Group.parse_args(self, ctx, args)
            if not ctx.resilient_parsing:
                command = f"{about.NAME} {_COMMAND_FLAG} {args[0]}"
                print_message(
                    f"{args[0]} is taken as a path here. For the command, use `{command}`"
                )
        ctx.allow_interspersed_args = True
        return click.Command.parse_args(self, ctx, args)

    def _is_target(self, ctx: click.Context, args: list[str]) -> bool:
        """Whether a newer command's name is also a path, and the rest could be that of a scan."""
        if args[0] in _ORIGINAL_COMMANDS or not os.path.exists(args[0]):
            return False
        parser = self.make_parser(ctx)
        parser.allow_interspersed_args = True
        try:
            targets = parser.parse_args(list(args))[1]
        except click.UsageError:
            return False
        return all(
            os.path.exists(each) or is_remote(each) or is_shorthand(each) for each in targets
        )

    def list_commands(self, ctx: click.Context) -> list[str]:
        # In the order of definition; click would sort them.
        return list(self.commands)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.format_commands(ctx, formatter)
        super().format_options(ctx, formatter)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage(ctx.command_path, "[OPTIONS] [TARGET]...")
        formatter.write_usage(
            ctx.command_path, f"[{_COMMAND_FLAG}] COMMAND [ARGS]...", prefix="   or: "
        )

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        """Complete an option or a command, or else let the shell complete a file name."""
        files = [CompletionItem(incomplete, type="file")]
        if ctx.args and not incomplete.startswith("-"):
            # A command cannot follow a target.
            return files
        return super().shell_complete(ctx, incomplete) or files
