"""Options and arguments that several commands share."""

from pathlib import Path
from typing import Any

import click

from huddle import games
from huddle.files.paths import typed_path

GAME = click.Choice(tuple(games.REGISTRY), case_sensitive=False)


class _TypedPath(click.Path):
    """The click type of every path option and argument. It expands `~` and removes stray quotes."""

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


encoding_option = click.option(
    "--encoding", metavar="NAME", help="Of a text file whose accents come out wrong, as mac-roman or cp1250."
)
