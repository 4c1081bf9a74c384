"""The two ways in which our commands differ from click's."""

import click
from click.shell_completion import CompletionItem

from skillscan_tui.tui.cli.options import EVERY, SECTIONS


class Sectioned(click.Command):
    """A command whose help groups its options under headings."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        params = self.get_params(ctx)
        own = [p for p in params if isinstance(p, click.Option) and p not in EVERY]
        for heading, options in {**SECTIONS, "Other options": own}.items():
            records = [option.get_help_record(ctx) for option in options if option in params]
            if records:
                with formatter.section(heading):
                    formatter.write_dl([record for record in records if record], col_max=22)


class Root(Sectioned, click.Group):
    """A group that takes its arguments as targets, in `ctx.args`, unless the first is a command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] in self.commands:
            return click.Group.parse_args(self, ctx, args)
        ctx.allow_interspersed_args = True
        return click.Command.parse_args(self, ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.format_commands(ctx, formatter)
        super().format_options(ctx, formatter)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage(ctx.command_path, "[OPTIONS] [TARGET]...")
        formatter.write_usage(ctx.command_path, "COMMAND [ARGS]...", prefix="   or: ")

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        known = (
            [] if ctx.args and incomplete[:1] != "-" else super().shell_complete(ctx, incomplete)
        )
        return known or [CompletionItem(incomplete, type="file")]
