"""The `print` commands, and their options, which are parsed into a `Job` and `CardOptions`."""

import copy
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click import Choice, Option

from huddle import games, limits
from huddle.app.printing import paper
from huddle.app.printing.cards import ALL_CARDS, CardOptions, select_cards, write_cards
from huddle.app.printing.jobs import OptionClash, Written, file_for, league_job, save, table_job
from huddle.commands import hints, terminal
from huddle.commands.options import GAME, PATH
from huddle.errors import HuddleError
from huddle.games.kit import Job, Pile, Printout
from huddle.league.houserules import read_rules
from huddle.league.parse import plain_text
from huddle.render.cards.sizes import SIZES, read_size, read_stock
from huddle.render.pdf.document import PAPERS
from huddle.words import count

_TABLE_OPTIONS = ("managers", "season", "weeks", "first_to", "rule")  # a ledger supplies these
_JOB_OPTIONS = ("deck_path", "paper", "size", "low_ink", "font", "starter", "rest")
_CARDS_ONLY_OPTIONS = ("backs", "only", "starter", "rest")
_SHEET_OPTIONS = ("backs", "flip", "back_offset", "bleed", "single", "layout", "only", "changed")
_MILLIMETRES = re.compile(r"([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)) *(?:mm)?", re.IGNORECASE)


def _check_managers(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    """Catch `Ana, Ben` typed without quotes, which a shell splits after the comma."""
    if typed and typed.endswith(",") and typed.count(",") == 1:
        raise click.BadParameter("leave out the spaces after the commas, or put quotes round all the names.")
    return typed


def _parse_offset(context: click.Context, option: click.Parameter, typed: str | None) -> tuple[float, float]:
    found = [_MILLIMETRES.fullmatch(part.strip().replace("–", "-")) for part in (typed or "0,0").split(",")]
    numbers = [float(match[1]) for match in found if match]
    if len(numbers) != len(found) or len(numbers) > 2 or max(map(abs, numbers)) > limits.BACK_OFFSET_MM:
        raise click.BadParameter(
            f"give millimetres to the right and up, each within {limits.BACK_OFFSET_MM} of 0, as 1.5,-2."
        )
    return numbers[0], numbers[1] if len(numbers) > 1 else 0


def _card_names(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    names = tuple(name.strip() for part in typed for name in part.split(",") if name.strip())
    if typed and not names:
        raise click.BadParameter("name a card or more, as MIA-QB,T03.")
    return names


def _measure_option(flag: str, metavar: str, usual: str, read: Callable[[str], object], about: str) -> Option:
    """An option whose text `read` turns into a size or a thickness."""

    def callback(context: click.Context, option: click.Parameter, typed: str) -> object:
        try:
            return read(typed)
        except HuddleError as error:
            raise click.BadParameter(terminal.harmless(str(error))) from None

    return Option([flag], metavar=metavar, default=usual, show_default=True, callback=callback, help=about)


def _choice_option(flag: str, choices: Sequence[str], about: str | None = None) -> Option:
    """Make an option whose default is the first of its `choices`."""
    kind = Choice(choices, case_sensitive=False)
    return Option([flag], type=kind, default=choices[0], show_default=True, help=about)


_SEASONS = ("short", "standard", "long")
_MANAGERS = "Who plays: Ana,Ben,Cho, or how many."
_LAYOUT = "How cards look: classic, vintage, or one of the deck's."
_SIZE = f"Of the cards: {', '.join(SIZES)}, or millimetres as 60x90."
_BACKS = "Backs on the other side, in a file of their own, or beside the fronts to fold and glue."
_OFFSET = "Move the backs right and up, in mm, as read from `print calibration`."
_ONLY = "Just these cards, teams or piles, as MIA-QB,T03."
_STOCK = "What the cards are printed on, for the box and tray: 300gsm, 110lb or 0.35mm."
_COMMON_OPTIONS = (
    Option(["-o", "--output"], type=PATH, help="Where to write.  [default: output/]"),
    Option(["--deck", "deck_path"], type=PATH, help="A deck of your own: a file or a folder."),
    _choice_option("--paper", list(PAPERS)),
    _measure_option("--size", "SIZE", "poker", read_size, _SIZE),
    Option(["--game"], type=GAME, help=f"[default: {games.DEFAULT}]"),
    Option(["--managers", "--teams"], metavar="NAMES", callback=_check_managers, help=_MANAGERS),
    Option(["--season"], type=Choice(_SEASONS, case_sensitive=False), help="A usual length."),
    Option(["--weeks"], type=int, metavar="N", help="Or a number of weeks."),
    Option(["--first-to"], type=int, metavar="N", help="Or the wins to reach."),
    Option(["--rule"], multiple=True, metavar="NAME=VALUE", help="A house rule, as flex=any."),
    Option(["--ledger"], type=PATH, help="Take managers, season, deck and rules from it."),
    Option(["--league"], metavar="NAME", help="The league's name, for headings."),
    Option(["--low-ink"], is_flag=True, help="Outlines in place of filled colour."),
    Option(["--font"], type=PATH, help="A .ttf font for letters that ours lack."),
    Option(["--starter"], is_flag=True, help="A small, whole game for this table, on few sheets."),
    Option(["--rest"], is_flag=True, help="What the starter kit for this table left out."),
)
_CARD_OPTIONS = (
    _choice_option("--backs", ("none", "duplex", "separate", "fold"), _BACKS),
    _choice_option("--flip", ("long", "short"), "The edge that your printer turns a duplex sheet on."),
    Option(["--back-offset"], metavar="X,Y", callback=_parse_offset, help=_OFFSET),
    Option(["--bleed"], is_flag=True, help="Space the cards out, with 1/8 inch of colour to cut away."),
    Option(["--single"], is_flag=True, help="One card a page, with bleed, for a print shop."),
    Option(["--layout"], default="", metavar="NAME", help=_LAYOUT),
    Option(["--only"], multiple=True, metavar="CARDS", callback=_card_names, help=_ONLY),
    Option(["--changed"], is_flag=True, help="Just the cards that changed since the last print."),
    _measure_option("--stock", "WEIGHT", "250gsm", read_stock, _STOCK),
    Option(["--sleeves"], is_flag=True, help="Leave room for sleeves in the box and tray."),
)


def _print_command(
    name: str | None = None,
    about: str | None = None,
    *,
    cards: Collection[str] = (),
    ignored: Collection[str] = (),
    needs_ledger: bool = False,
) -> Callable[[Callable[..., None]], click.Command]:
    """Make a command with the common options. It is called with a `Job`, the output path and its own options.

    Options named in `ignored` are accepted but hidden and ignored, so that one command line suits every
    print command. With `needs_ledger`, the usual ledger is opened if none is named. The options
    named in `cards` are passed as one `CardOptions`.
    """
    hidden = {*ignored, *_TABLE_OPTIONS, "game", "deck_path"} if needs_ledger else ignored
    for_cards = [option for option in _CARD_OPTIONS if option.name in (*cards, *ignored)]
    options = [copy.copy(option) for option in (*_COMMON_OPTIONS, *for_cards)]
    for option in options:
        option.hidden = option.name in hidden

    def decorate(command: Callable[..., None]) -> click.Command:
        @wraps(command)
        def with_job(**typed: Any) -> None:
            common = {option.name: typed.pop(option.name) for option in options}
            try:
                if cards:
                    typed["options"] = CardOptions(**{name: common[name] for name in cards})
                job = _build_job(common, needs_ledger, whole_kit=not ignored)
                command(job, common["output"], **typed)
            except OptionClash as error:
                ways = (f"{remedy.label}: {hints.as_options(remedy)}" for remedy in error.remedies)
                raise click.UsageError(terminal.harmless("\n".join([str(error), *ways]))) from None
            _warn(job.warnings(), "Warning: ")

        return click.command(name, help=about, params=[*options])(with_job)

    return decorate


def _build_job(typed: dict[str, Any], needs_ledger: bool, whole_kit: bool) -> Job:
    """Build the `Job` from the common options. Only a `whole_kit` gets spares beyond this table's needs."""
    table = {name: typed[name] for name in _TABLE_OPTIONS if typed[name] not in (None, ())}
    if not (needs_ledger or typed["ledger"]):
        job = table_job(typed["game"], **table)
    elif table:
        flag = "--" + next(iter(table)).replace("_", "-")
        raise click.UsageError(f"The ledger supplies managers, season and rules; leave out {flag}.")
    else:
        from huddle.commands.session import Session

        job = league_job(Session(typed["ledger"]).open())
        if typed["game"] not in (None, job.game.name):
            raise HuddleError(f"{job.ledger} is a ledger of {job.game.title}, and prints only that game.")
    settings = {name: typed[name] for name in _JOB_OPTIONS}
    settings["starter"] = typed["starter"] and not typed["rest"]
    if typed["league"]:
        settings["league"] = plain_text(typed["league"], "league's name")
    return replace(job, **settings, spares=whole_kit and not (typed["starter"] or typed["rest"]))


def _warn(warnings: Sequence[str], start: str = "") -> None:
    for warning in warnings:
        terminal.warn(start + warning)


@_print_command(cards=(*_SHEET_OPTIONS, "stock", "sleeves"))
@click.option("--one-file", is_flag=True, help="Also kit.pdf: everything in one file, with bookmarks.")
def kit(job: Job, output: Path | None, options: CardOptions, one_file: bool) -> None:
    """Everything that a table needs, a PDF each."""
    from huddle.app.printing.kit import write_kit

    show_written(write_kit(job, output, options, terminal.progress, one_file))


def show_written(written: Written) -> None:
    for line in written.report:
        terminal.say(line)
    _warn(written.warnings)


def _cards_command(pile: Pile, about: str) -> click.Command:
    @_print_command(pile.name, about, cards=_SHEET_OPTIONS)
    def command(job: Job, output: Path | None, options: CardOptions) -> None:
        show_written(write_cards(job, output, pile, options, terminal.progress))
        is_lined_up = options.single or options.changed or any(options.back_offset)
        if options.backs in ("duplex", "separate") and not is_lined_up:
            terminal.suggest("If the backs miss their fronts:", _on_same_paper(job, "print calibration"))

    return command


def _on_same_paper(job: Job, command: str) -> str:
    return hints.hint(command if job.paper == "letter" else f"{command} --paper {job.paper}")


def _holder_command(name: str, about: str) -> click.Command:
    @_print_command(name, about, cards=("stock", "sleeves", "backs", "layout", "only"))
    def command(job: Job, output: Path | None, options: CardOptions) -> None:
        from huddle.app.printing.kit import draw_holder

        printout = draw_holder(job, name, select_cards(job, options.layout, options.only), options)
        _write_and_report(job, printout, output)
        terminal.say(f"{printout.title} For other cards, give --stock, --sleeves or --backs fold.")

    return command


def _piece_command(name: str, about: str) -> click.Command:
    @_print_command(name, about, ignored=("backs", "only", "rest"))
    def command(job: Job, output: Path | None) -> None:
        _write_and_report(job, paper.draw_piece(job, name), output)

    return command


def _write_file(job: Job, printout: Printout, output: Path | None, ending: str = ".pdf") -> Path:
    wanted = file_for(output, printout.name, (ending,))
    [path], notes = save(job, wanted.parent, {wanted.name: printout.data}, named=wanted == output)
    _warn(notes)
    return path


def _write_and_report(job: Job, printout: Printout, output: Path | None) -> None:
    path = _write_file(job, printout, output)
    terminal.say(f"Wrote {path}: {count(printout.pages, 'page')}. Print at 100%, not fit to page.")


_png_option = click.option("--png", is_flag=True, help="A picture, for a group chat; so does -o NAME.png.")

players = _cards_command(Pile("players", "player card", "player"), "The player cards.")
news = _cards_command(Pile("news", "News card", "news"), "The Team News and Player News cards.")
roles = _cards_command(Pile("roles", "role card", "role"), "Huck + Monster: the role cards.")
cards = _cards_command(ALL_CARDS, "All the cards in one file.")
scoresheets = _piece_command("scoresheets", "A score sheet for each manager.")
boards = _piece_command("boards", "A board for each manager, to lay the cards on.")
tokens = _piece_command("tokens", "Each manager's tokens, enough for the season.")
auction = _piece_command("auction", "The auction mat, with a lane for each manager's bids.")
robot = _piece_command("robot", "The robot manager's card, which plays an empty seat.")
labels = _piece_command("labels", "Labels that stand behind the piles.")
aids = _piece_command("aids", "Reminders for the table, with the house rules in force.")
rulebook = _piece_command("rulebook", "The rules, from which a new table can play.")
box = _holder_command("box", "A tuck box that fits the deck, to fold and glue.")
tray = _holder_command("tray", "The card tray, with a well for each pile, to fold and glue.")
fieldbox = _piece_command("fieldbox", "A Field Box for each matchup, to roll the dice in.")
guide = _piece_command("guide", "Huck + Monster: the quick guide.")
field = _piece_command("field", "Huck + Monster: the field, in tiles to join.")
markers = _piece_command(
    "markers", "Markers to lay on cards; in Huck + Monster, for both teams and the disc."
)


@_print_command(ignored=_CARDS_ONLY_OPTIONS)
@click.option("--tables", metavar="N", help="The tables to play at, for an order of play.")
@click.option("--start", metavar="10:00", help="The time of the first game.")
@click.option("--minutes", metavar="N", help="From one game to the next.")
def schedule(job: Job, output: Path | None, **event: str | None) -> None:
    """Who meets whom, with room for results and standings; for a tournament, its pools and bracket."""
    rules = read_rules(job.game.settings, [f"{name}={text}" for name, text in event.items() if text])
    job = replace(job, rules={**job.rules, **rules})
    _write_and_report(job, paper.draw_piece(job, "schedule"), output)
    _warn(job.warnings(), "Warning: ")  # `with_job` sees only the original job, not this copy


@_print_command(ignored=_CARDS_ONLY_OPTIONS, needs_ledger=True)
@click.option("--week", metavar="N|final", help="The week, if not the one being played.")
@_png_option
def week(job: Job, output: Path | None, week: str | None, png: bool) -> None:
    """A sheet for each of the week's matchups: lineups, News, dice and odds, from the ledger."""
    sheets = paper.draw_week(job, week)
    if paper.wants_picture(output, png):
        path = _write_file(job, sheets.as_picture(), output, ".png")
        terminal.say(f"Wrote {path}: {count(sheets.pages, 'matchup')} in one picture. Send it round.")
    else:
        _write_and_report(job, sheets, output)
    if sheets.played:
        terminal.say(f"{sheets.title} has been played, so its scores are filled in.")


@_print_command(ignored=_CARDS_ONLY_OPTIONS, needs_ledger=True)
@click.option("--week", metavar="N|final", help="The week, if not the latest that was played.")
@_png_option
def recap(job: Job, output: Path | None, week: str | None, png: bool) -> None:
    """The week's story on one page: results, highlights, standings and what is at stake, from the ledger."""
    png = paper.wants_picture(output, png)
    page = paper.draw_recap(job, week, png=png)
    path = _write_file(job, page, output, ".png" if png else ".pdf")
    terminal.say(f"Wrote {path}: {page.title.lower()}, on one page. Send it round.")


@_print_command(ignored=_CARDS_ONLY_OPTIONS, needs_ledger=True)
def certificate(job: Job, output: Path | None) -> None:
    """The champion's certificate, with the winning roster, from the ledger."""
    _write_and_report(job, paper.draw_certificate(job), output)


@_print_command(ignored=_CARDS_ONLY_OPTIONS)
@click.option("--back-offset", metavar="X,Y", callback=_parse_offset, help=_OFFSET)
def calibration(job: Job, output: Path | None, back_offset: tuple[float, float]) -> None:
    """A test sheet, for getting backs exactly behind their fronts."""
    path = _write_file(job, paper.draw_calibration(job, back_offset), output)
    terminal.say(f"Wrote {path}: 2 pages. Print them at 100% on both sides of a sheet, and read X and Y.")
    terminal.suggest("Then:", _on_same_paper(job, "print cards --backs duplex --back-offset X,Y"))
    terminal.say("If the sheet shows that your printer flips on the short edge, add --flip short.")


@_print_command(cards=("layout", "only"), ignored=("backs",))
@click.option(
    "--for",
    "target",
    type=Choice(("png", "tts", "tgc", "mpc"), case_sensitive=False),
    default="png",
    show_default=True,
    help="Plain pictures, Tabletop Simulator, The Game Crafter or MakePlayingCards.",
)
def images(job: Job, output: Path | None, target: str, options: CardOptions) -> None:
    """The cards as PNG files, for screens and print services."""
    from huddle.app.printing.images import write_images

    show_written(write_images(job, output, target, options, terminal.progress))
