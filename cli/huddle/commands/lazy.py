"""A group that imports a command only when it runs, since start-up time is most of a command's time."""

from importlib import import_module
from typing import Any

import click


class LazyGroup(click.Group):
    def __init__(
        self, *args: Any, lazy: dict[str, str], headings: dict[str, str] | None = None, **kwargs: Any
    ) -> None:
        """`lazy` maps each command's name to `module:attribute` under `huddle.commands`.

        `headings` parts a long list in the help: each stands above the command that is its key.
        """
        super().__init__(*args, **kwargs)
        self.lazy, self.headings = lazy, headings or {}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.lazy)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.lazy:
            return None
        module, attribute = self.lazy[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"huddle.commands.{module}"), attribute)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Each with the whole of its first sentence, which click would cut short."""
        sections: dict[str, list[tuple[str, str]]] = {}
        heading = "Commands"
        for name in self.lazy:
            heading, command = self.headings.get(name, heading), self.get_command(ctx, name)
            assert command is not None
            sections.setdefault(heading, []).append((name, command.get_short_help_str(limit=200)))
        for heading, rows in sections.items():
            with formatter.section(heading):
                formatter.write_dl(rows)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.lazy and not args[0].startswith("-") and not ctx.resilient_parsing:
            from huddle.names import suggestion

            ctx.fail(f"No such command '{args[0]}'.{suggestion(args[0], self.lazy)}")
        return super().resolve_command(ctx, args)
