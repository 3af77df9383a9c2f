"""The `print` commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from huddle.app.printing import paper
from huddle.app.printing.cards import CardOptions, write_cards, write_images
from huddle.commands import terminal
from huddle.commands.hints import hint
from huddle.commands.printing.options import CARD_OPTIONS, choice, print_options
from huddle.games.kit import Job, Printout
from huddle.words import count, listed

if TYPE_CHECKING:
    from huddle.app.printing.kit import WrittenKit

_NOT_FOR_PAPER = ("backs", "only", "starter")
_IMAGE_ADVICE = {
    "png": "They are the size of the cut card at 300 dpi, without bleed.",
    "tts": (
        "In Tabletop Simulator choose Objects > Components > Custom > Deck. Give a sheet as Face and its "
        "pile's back as Back, and take Width, Height and Number from the sheet's name."
    ),
    "tgc": "Upload them to The Game Crafter as a Poker Deck, with their backs, and look over its proofs.",
    "mpc": "Upload them to MakePlayingCards as poker size, with their backs, and look over its preview.",
}


@click.command()
@print_options(cards=True)
def kit(job: Job[Any], output: Path | None, options: CardOptions) -> None:
    """Everything that a table needs, a PDF each."""
    from huddle.app.printing.kit import write_kit

    show_kit(write_kit(job, output, options, terminal.progress))


def show_kit(kit: "WrittenKit") -> None:
    terminal.say(f"Wrote {count(len(kit.files), 'PDF')} to {kit.folder}:")
    width = max(len(file.part.file) for file in kit.files)
    for part, document, _ in kit.files:
        pages = f"{document.pages:>3} {'page' if document.pages == 1 else 'pages':<5}"
        terminal.say(f"  {part.file:<{width}} {pages}  {part.title}, on {part.stock.lower()}")
    terminal.say(f"That takes {kit.paper_needed}.")
    cover = kit.folder / kit.files[0].part.file
    terminal.say(f"Print at 100% (actual size), not fit to page. Start with {cover}.")
    for warning in kit.warnings:
        terminal.warn(warning)


def _cards_command(kind: str, about: str) -> click.Command:
    @click.command(kind, help=about)
    @print_options(cards=True)
    def command(job: Job[Any], output: Path | None, options: CardOptions) -> None:
        path, drawn, replaced = write_cards(job, output, kind, options, terminal.progress)
        for warning in drawn.warnings:
            terminal.warn(warning)
        if not drawn.copies:
            terminal.say(f"No {drawn.noun} has changed since the last print, so nothing was written.")
            return
        printed = f"{count(drawn.copies, drawn.noun)} on {count(drawn.document.pages, 'page')}"
        terminal.say(f"Wrote {path}: {printed}, {drawn.per_sheet} to a sheet{' with bleed' * options.bleed}.")
        if options.changed:
            how = f"{job.paper.title()} with {'no' if options.backs == 'none' else options.backs} backs"
            terminal.say(f"They differ from the last print in {path.parent}, and are on {how}.")
        if replaced:
            terminal.say("It replaced the earlier file of that name; with -o NAME.pdf, both are kept.")
        terminal.say(f"{options.advice} Set the scale to 100%, not fit to page.")
        if options.backs == "duplex" and not any(options.back_offset):
            size = " --paper a4" if job.paper == "a4" else ""
            terminal.suggest("If the backs miss their fronts:", hint(f"print calibration{size}"))

    return command


def _piece_command(name: str, about: str) -> click.Command:
    @click.command(name, help=about)
    @print_options(idle=_NOT_FOR_PAPER)
    def command(job: Job[Any], output: Path | None) -> None:
        _save(paper.draw_piece(job, name), output)

    return command


def _save(printout: Printout, output: Path | None) -> None:
    path = paper.write_printout(printout, output)
    terminal.say(f"Wrote {path}: {count(printout.pages, 'page')}. Print at 100%, not fit to page.")


players = _cards_command("players", "The player cards.")
news = _cards_command("news", "The Team News and Player News cards.")
roles = _cards_command("roles", "Huck + Monster: the role cards.")
cards = _cards_command("cards", "All the cards in one file.")
scoresheets = _piece_command("scoresheets", "A score sheet for each manager.")
schedule = _piece_command("schedule", "Who meets whom, with room for results and standings.")
boards = _piece_command("boards", "A board for each manager, to lay the cards on.")
tokens = _piece_command("tokens", "Enough tokens for the table and the season.")
labels = _piece_command("labels", "Labels that stand behind the piles.")
aids = _piece_command("aids", "Reminders for the table, with the house rules in force.")
rulebook = _piece_command("rulebook", "The rules, from which a new table can play.")
guide = _piece_command("guide", "Huck + Monster: the quick guide.")
field = _piece_command("field", "Huck + Monster: the field, in tiles to join.")
markers = _piece_command("markers", "Huck + Monster: markers for both teams and the disc.")


@click.command()
@click.option("--week", metavar="N|final", help="The week, if not the one being played.")
@print_options(idle=_NOT_FOR_PAPER, needs_ledger=True)
def week(job: Job[Any], output: Path | None, week: str | None) -> None:
    """A sheet for each of the week's matchups: lineups, News, dice and odds, from the ledger."""
    _save(sheets := paper.draw_week(job, week), output)
    if sheets.played:
        terminal.say(f"{sheets.title} has been played, so its scores are filled in.")


@click.command()
@click.option("--week", metavar="N|final", help="The week, if not the latest that was played.")
@click.option("--png", is_flag=True, help="A picture, for a group chat; so does -o with a name in .png.")
@print_options(idle=_NOT_FOR_PAPER, needs_ledger=True)
def recap(job: Job[Any], output: Path | None, week: str | None, png: bool) -> None:
    """One page for the group chat: results, standings, the race and what is at stake, from the ledger."""
    path, page = paper.write_recap(job, output, week, png=png)
    terminal.say(f"Wrote {path}: {page.title.lower()}, on one page. Send it round.")


@click.command()
@print_options(idle=_NOT_FOR_PAPER)
@CARD_OPTIONS["back_offset"]
def calibration(job: Job[Any], output: Path | None, back_offset: tuple[float, float]) -> None:
    """A test sheet, for getting backs exactly behind their fronts."""
    path = paper.write_printout(paper.draw_calibration(job, back_offset, terminal.flag), output)
    terminal.say(
        f"Wrote {path}: 2 pages. Print them at 100% on the two sides of one sheet, and read X and Y."
    )
    terminal.suggest("Then:", hint("print cards --backs duplex --back-offset X,Y"))


@click.command()
@print_options(idle=("backs",))
@click.option(
    "--for",
    "target",
    type=choice(*_IMAGE_ADVICE),
    default="png",
    show_default=True,
    help="Plain pictures, Tabletop Simulator, The Game Crafter or MakePlayingCards.",
)
@CARD_OPTIONS["layout"]
@CARD_OPTIONS["only"]
def images(job: Job[Any], output: Path | None, target: str, layout: str, only: tuple[str, ...]) -> None:
    """The cards as PNG files, for screens and print services."""
    made = write_images(job, output, target, CardOptions(layout=layout, only=only), terminal.progress)
    for warning in made.warnings:
        terminal.warn(warning)
    sized = "{} of {} × {} pixels".format(count(made.fronts, "card"), *made.pixels)
    what = count(made.fronts, "sheet") if target == "tts" else sized
    terminal.say(
        f"Wrote {what} to {made.folder}, and {count(made.backs, 'back')} to {made.folder / 'backs'}."
    )
    if target != "tts" and made.copies:
        more = listed(f"{copies} of {card}" for card, copies in made.copies.items())
        terminal.say(f"A card has one image, whatever its copies; the deck has {more}.")
    terminal.say(_IMAGE_ADVICE[target])
