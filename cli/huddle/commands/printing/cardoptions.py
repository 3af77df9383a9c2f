"""The options that only cards take."""

import functools
import re
from typing import Any, NamedTuple

import click

from huddle import limits
from huddle.commands.printing.options import BACKS, Command, choice

_MILLIMETRES = re.compile(r"([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)) *(?:mm)?", re.IGNORECASE)


class CardOptions(NamedTuple):
    backs: str = "none"
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)
    bleed: bool = False
    layout: str = ""
    only: tuple[str, ...] = ()
    changed: bool = False


def _offset(context: click.Context, option: click.Parameter, typed: str | None) -> tuple[float, float]:
    found = [_MILLIMETRES.fullmatch(part.strip().replace("–", "-")) for part in (typed or "0,0").split(",")]
    numbers = [float(match[1]) for match in found if match]
    if len(numbers) != len(found) or len(numbers) > 2 or max(map(abs, numbers)) > limits.BACK_OFFSET_MM:
        raise click.BadParameter(
            f"give millimetres to the right and up, each within {limits.BACK_OFFSET_MM} of 0, as 1.5,-2."
        )
    return numbers[0], numbers[1] if len(numbers) > 1 else 0


def _names(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    names = tuple(name.strip() for part in typed for name in part.split(",") if name.strip())
    if typed and not names:
        raise click.BadParameter("name a card or more, as MIA-QB,T03.")
    return names


offset_option = click.option(
    "--back-offset",
    metavar="X,Y",
    callback=_offset,
    help="Move the backs right and up, in mm, as read from `print calibration`.",
)
layout_option = click.option(
    "--layout", default="", metavar="NAME", help="How cards look: classic, vintage, or one of the deck's."
)
only_option = click.option(
    "--only",
    multiple=True,
    metavar="CARDS",
    callback=_names,
    help="Just these cards, teams or piles, as MIA-QB,T03.",
)
_OPTIONS = (
    click.option(
        "--backs",
        type=BACKS,
        default="none",
        show_default=True,
        help="Backs on the other side of the sheet, or beside the fronts to fold and glue.",
    ),
    click.option(
        "--flip",
        type=choice("long", "short"),
        default="long",
        show_default=True,
        help="The edge that your printer turns a duplex sheet on.",
    ),
    offset_option,
    click.option("--bleed", is_flag=True, help="Space the cards out, with 1/8 inch of colour to cut away."),
    layout_option,
    only_option,
    click.option("--changed", is_flag=True, help="Just the cards that changed since the last print."),
)


def card_options(command: Command) -> Command:
    """Give a command the options for cards, which it takes as `options`. It goes below `print_options`."""

    @functools.wraps(command)
    def with_options(*arguments: Any, **typed: Any) -> None:
        options = CardOptions(**{name: typed.pop(name) for name in CardOptions._fields})
        if options.backs == "none" and (any(options.back_offset) or options.flip != "long"):
            raise click.UsageError("--flip and --back-offset move the backs; add --backs duplex.")
        command(*arguments, options=options, **typed)

    decorated: Command = with_options
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
