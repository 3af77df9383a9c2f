"""Options and arguments that several commands share."""

import contextlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from huddle import games
from huddle.errors import HuddleError
from huddle.files.paths import typed_path

Completions = Callable[[Any], Iterable[str]]  # from a season

GAME = click.Choice(tuple(games.REGISTRY), case_sensitive=False)


class _TypedPath(click.Path):
    """Every option and argument that names a file or a folder is one of these."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if isinstance(value, str):
            value = typed_path(value)
        return super().convert(value, param, ctx)


PATH = _TypedPath(path_type=Path, readable=False)
PATH_TEXT = _TypedPath(path_type=str, readable=False)  # where a last slash or a word such as `none` counts


def _week(context: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
    from huddle.league.parse import week_of

    return None if text is None else week_of(text)


week_option = click.option(
    "--week", metavar="N|semifinal|final", callback=_week, help="The week, if not the one being played."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON, for scripts.")


def managers(season: Any) -> Iterable[str]:
    return list(season.names.values())


def with_value(source: Completions) -> Completions:
    return lambda season: (f"{word}=" for word in source(season))


def completing(*sources: Completions) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """Completion from the ledger's own words, also after the `=` or `,` of an argument."""

    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
        from huddle.commands.session import session_of

        head = typed[: max(typed.rfind("="), typed.rfind(",")) + 1]
        begun = typed.removeprefix(head).casefold()
        with contextlib.suppress(HuddleError):
            season = session_of(context).open().read().season
            words = (word for source in sources for word in source(season))
            return [head + w for w in words if w.casefold().startswith(begun) and not (head and w[-1] == "=")]
        return []

    return complete


def many(
    name: str, metavar: str | None, *sources: Completions, required: bool = True
) -> Callable[[Any], Any]:
    """An argument that takes several words, completed from these sources."""
    return click.argument(
        name, nargs=-1, required=required, metavar=metavar, shell_complete=completing(*sources)
    )


encoding_option = click.option(
    "--encoding", metavar="NAME", help="Of a text file whose accents come out wrong, as mac-roman or cp1250."
)
