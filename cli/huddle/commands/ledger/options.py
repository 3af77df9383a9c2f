"""Options that many ledger commands share, and shell completion for their arguments."""

import contextlib
from collections.abc import Callable, Iterable
from typing import Any

import click

from huddle.commands.ledger.opening import read_season
from huddle.errors import HuddleError
from huddle.league.parse import week_of
from huddle.league.season import Season
from huddle.league.stage import Stage

Words = Callable[[Any], Iterable[str]]  # from a season


def _week(context: click.Context, parameter: click.Parameter, text: str | None) -> Stage | None:
    return None if text is None else week_of(text)


week_option = click.option(
    "--week", metavar="N|final", callback=_week, help="The week, if not the one being played."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON, for scripts.")


def managers(season: Season) -> Iterable[str]:
    return season.names.values()


def managers_with_value(season: Season) -> Iterable[str]:
    return (f"{name}=" for name in season.names.values())


def completing(*sources: Words) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """Completion from the ledger's own words, also after the `=` or `,` of an argument."""

    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
        head = typed[: max(typed.rfind("="), typed.rfind(",")) + 1]
        begun = typed.removeprefix(head).casefold()
        with context.scope(cleanup=False), contextlib.suppress(HuddleError):
            season = read_season()
            words = (word for source in sources for word in source(season))
            return [head + w for w in words if w.casefold().startswith(begun) and not (head and w[-1] == "=")]
        return []

    return complete
