"""The options of the print commands, parsed into a `Job` and `CardOptions`."""

import re
from collections.abc import Callable, Collection
from functools import partial, wraps
from typing import Any

import click

from huddle import games, limits
from huddle.app.printing.cards import CardOptions
from huddle.app.printing.jobs import OptionClash, PrintRequest, start_job
from huddle.commands import hints, terminal
from huddle.commands.options import GAME, PATH
from huddle.errors import HuddleError
from huddle.games.kit import Job
from huddle.render.cards.sizes import SIZES, read_size, read_stock
from huddle.render.pdf.document import PAPERS

Command = Callable[..., None]

_SET_BY_A_LEDGER = ("managers", "season", "weeks", "first_to", "rule")
_MILLIMETRES = re.compile(r"([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)) *(?:mm)?", re.IGNORECASE)


def choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def _whole_list(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    """Catch `Ana, Ben` typed without quotes, which a shell splits after the comma."""
    if typed and typed.endswith(",") and typed.count(",") == 1:
        raise click.BadParameter("leave out the spaces after the commas, or put quotes round all the names.")
    return typed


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


def _read_with(read: Callable[[str], object]) -> Callable[[click.Context, click.Parameter, str], object]:
    def callback(context: click.Context, option: click.Parameter, typed: str) -> object:
        try:
            return read(typed)
        except HuddleError as error:
            raise click.BadParameter(terminal.harmless(str(error))) from None

    return callback


_option = partial(partial, click.option)  # so that a command can still hide it
_OPTIONS = {
    "output": _option("-o", "--output", type=PATH, help="Where to write.  [default: output/]"),
    "deck": _option("--deck", type=PATH, help="A deck of your own: a file or a folder."),
    "paper": _option("--paper", type=choice(*PAPERS), default="letter", show_default=True),
    "size": _option(
        "--size",
        metavar="SIZE",
        default="poker",
        show_default=True,
        callback=_read_with(read_size),
        help=f"Of the cards: {', '.join(SIZES)}, or millimetres as 60x90.",
    ),
    "game": _option("--game", type=GAME, help=f"[default: {games.DEFAULT}]"),
    "managers": _option(
        "--managers",
        "--teams",
        "managers",
        metavar="NAMES",
        callback=_whole_list,
        help="Who plays: Ana,Ben,Cho, or how many.",
    ),
    "season": _option("--season", type=choice("short", "standard", "long"), help="A usual length."),
    "weeks": _option("--weeks", type=int, metavar="N", help="Or a number of weeks."),
    "first_to": _option("--first-to", type=int, metavar="N", help="Or the wins to reach."),
    "rule": _option("--rule", multiple=True, metavar="NAME=VALUE", help="A house rule, as flex=any."),
    "ledger": _option("--ledger", type=PATH, help="Take managers, season, deck and rules from it."),
    "league": _option("--league", metavar="NAME", help="The league's name, for headings."),
    "low_ink": _option("--low-ink", is_flag=True, help="Outlines in place of filled colour."),
    "font": _option("--font", type=PATH, help="A .ttf font for letters that ours lack."),
    "starter": _option("--starter", is_flag=True, help="A small, whole game for this table, on few sheets."),
    "rest": _option("--rest", is_flag=True, help="What the starter kit for this table left out."),
}
CARD_OPTIONS = {
    "backs": _option(
        "--backs",
        type=choice("none", "duplex", "separate", "fold"),
        default="none",
        show_default=True,
        help="Backs on the other side, in a file of their own, or beside the fronts to fold and glue.",
    ),
    "flip": _option(
        "--flip",
        type=choice("long", "short"),
        default="long",
        show_default=True,
        help="The edge that your printer turns a duplex sheet on.",
    ),
    "back_offset": _option(
        "--back-offset",
        metavar="X,Y",
        callback=_offset,
        help="Move the backs right and up, in mm, as read from `print calibration`.",
    ),
    "bleed": _option(
        "--bleed", is_flag=True, help="Space the cards out, with 1/8 inch of colour to cut away."
    ),
    "single": _option("--single", is_flag=True, help="One card a page, with bleed, for a print shop."),
    "layout": _option(
        "--layout", default="", metavar="NAME", help="How cards look: classic, vintage, or one of the deck's."
    ),
    "only": _option(
        "--only",
        multiple=True,
        metavar="CARDS",
        callback=_names,
        help="Just these cards, teams or piles, as MIA-QB,T03.",
    ),
    "changed": _option("--changed", is_flag=True, help="Just the cards that changed since the last print."),
    "stock": _option(
        "--stock",
        default="250gsm",
        show_default=True,
        metavar="WEIGHT",
        callback=_read_with(read_stock),
        help="What the cards are printed on, for the box and tray: 300gsm, 110lb or 0.35mm.",
    ),
    "sleeves": _option("--sleeves", is_flag=True, help="Leave room for sleeves in the box and tray."),
}


def print_options(
    *, cards: Collection[str] = (), ignored: Collection[str] = (), needs_ledger: bool = False
) -> Callable[[Command], Command]:
    """Give a command the common options. It is called with a `Job`, the output path and its own options.

    Options named in `ignored` are accepted but hidden and ignored, so that one command line suits every
    print command. With `needs_ledger`, the usual ledger is opened if none is named. The options
    named in `cards` are passed as one `CardOptions`.
    """
    hidden = {*ignored, *((*_SET_BY_A_LEDGER, "game", "deck") if needs_ledger else ())}
    options = _OPTIONS | {name: CARD_OPTIONS[name] for name in (*cards, *ignored) if name in CARD_OPTIONS}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_job(**typed: Any) -> None:
            common = {name: typed.pop(name) for name in options}
            common["spares"] = not ignored  # a piece by itself is only for this table
            request = PrintRequest(**{name: common[name] for name in PrintRequest._fields})
            try:
                league = None
                if needs_ledger or common["ledger"]:
                    from huddle.commands.session import Session

                    _check_ledger_request(request)  # a usage error comes before a missing file
                    league = Session(common["ledger"]).open()
                if cards:
                    typed["options"] = CardOptions(**{name: common[name] for name in cards})
                command(job := start_job(request, league), common["output"], **typed)
            except OptionClash as error:
                ways = (f"{remedy.label}: {hints.as_options(remedy)}" for remedy in error.remedies)
                raise click.UsageError(terminal.harmless("\n".join([str(error), *ways]))) from None
            warn_about(job)

        decorated: Command = with_job
        for name, option in reversed(options.items()):
            decorated = option(hidden=name in hidden)(decorated)
        return decorated

    return decorate


def warn_about(job: Job[Any]) -> None:
    for warning in job.warnings():
        terminal.warn(f"Warning: {warning}")


def _check_ledger_request(request: PrintRequest) -> None:
    for name in _SET_BY_A_LEDGER:
        if getattr(request, name) not in (None, ()):
            flag = "--" + name.replace("_", "-")
            raise click.UsageError(f"The ledger supplies managers, season and rules; leave out {flag}.")
