"""`print players`, `news`, `cards` and `calibration`, and the steps that the kit shares with them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from huddle.commands import terminal
from huddle.commands.hints import hint
from huddle.commands.printing.cardoptions import CardOptions, card_options, offset_option
from huddle.commands.printing.choosing import card_set, of_face
from huddle.commands.printing.options import print_options
from huddle.errors import HuddleError
from huddle.files.safe import write_file
from huddle.games.kit import Job
from huddle.render.pdf.document import Document
from huddle.words import count, listed, shortened

if TYPE_CHECKING:
    from huddle.render.cards.card import Card, CardSet
    from huddle.render.cards.sheets import CardSheet

_LONG_JOB = 40  # sheets; fewer are done before a progress bar could be read


@click.command()
@print_options()
@card_options
def players(job: Job[Any], options: CardOptions) -> None:
    """The player cards."""
    _print(job, options, "players", "player", "player card")


@click.command()
@print_options()
@card_options
def news(job: Job[Any], options: CardOptions) -> None:
    """The Team News and Player News cards."""
    _print(job, options, "news", "news", "News card")


@click.command()
@print_options()
@card_options
def roles(job: Job[Any], options: CardOptions) -> None:
    """Huck + Monster: the role cards."""
    _print(job, options, "roles", "role", "role card")


@click.command()
@print_options()
@card_options
def cards(job: Job[Any], options: CardOptions) -> None:
    """All the cards in one file."""
    _print(job, options, "cards", "", "card")


@click.command()
@print_options(idle=("backs", "only", "starter"))
@offset_option
def calibration(job: Job[Any], back_offset: tuple[float, float]) -> None:
    """A test sheet, for getting backs exactly behind their fronts."""
    from huddle.render.paper.calibration import render_calibration

    target = job.target("calibration")
    write_file(target, render_calibration(back_offset, job.style._replace(low_ink=True)).data)
    terminal.say(
        f"Wrote {target}: 2 pages. Print them at 100% on the two sides of one sheet, and read X and Y."
    )
    terminal.suggest("Then:", hint("print cards --backs duplex --back-offset X,Y"))


def render_cards(job: Job[Any], chosen: "CardSet", options: CardOptions) -> Document:
    """The PDF of `chosen`; without cards it has no pages. Warnings go to the terminal."""
    from huddle.render.cards.render import render

    if not chosen.cards:
        return Document(b"", 0)
    document, warnings = render(chosen, _sheet(job, options), low_ink=job.low_ink, watch=_watch)
    for warning in warnings:
        terminal.warn(str(warning))
    return document


def remember(chosen: "CardSet", folder: Path, options: CardOptions) -> None:
    """Note for --changed that `chosen` has been written to a PDF in `folder`."""
    from huddle.render.cards import changes

    try:
        changes.remember(chosen, folder, adding=options.changed)
    except HuddleError as error:
        terminal.warn(f"--changed will not know of this print. {error}")


def cutting_advice(options: CardOptions) -> str:
    """What to tell the printer, and what to do with the sheets."""
    if options.backs == "duplex":
        return f"Print on both sides, flipping on the {options.flip} edge, and cut by the marks on the front."
    if options.backs == "fold":
        return "Print on one side, fold back on the dashed line, glue, and then cut by the marks."
    return "Print on one side, and cut by the marks."


def _print(job: Job[Any], options: CardOptions, name: str, face: str, noun: str) -> None:
    from huddle.render.cards.changes import changed

    target = job.target(f"{name}-changed" if options.changed else name)
    if face and face not in job.kit.faces:
        raise HuddleError(f"{job.kit.title} has no {noun}s; `print cards` prints those that it has.")
    chosen = _of_this_kind(card_set(job, options.layout, options.only), face, noun, options)
    if options.changed and not (chosen := changed(chosen, target.parent)).cards:
        terminal.say(f"No {noun} has changed since the last print, so nothing was written.")
        return
    document = render_cards(job, chosen, options)
    narrowed = options.only and target.exists() and target != job.output
    write_file(target, document.data)
    remember(chosen, target.parent, options)

    printed = count(sum(card.copies for card in chosen.cards), noun)
    each = f"{len(_sheet(job, options).spots)} to a sheet{' with bleed' if options.bleed else ''}"
    terminal.say(f"Wrote {target}: {printed} on {count(document.pages, 'page')}, {each}.")
    if options.changed:
        backs = "no backs" if options.backs == "none" else f"{options.backs} backs"
        terminal.say(
            f"They differ from the last print in {target.parent}, "
            f"and are on {job.paper.title()} with {backs}."
        )
    if narrowed:
        terminal.say("It replaced the earlier file of that name; with -o NAME.pdf, both are kept.")
    terminal.say(f"{cutting_advice(options)} Set the scale to 100%, not fit to page.")
    if options.backs == "duplex" and not any(options.back_offset):
        paper = " --paper a4" if job.paper == "a4" else ""
        terminal.suggest("If the backs miss their fronts:", hint(f"print calibration{paper}"))


def _of_this_kind(every: "CardSet", face: str, noun: str, options: CardOptions) -> "CardSet":
    """--only may name both kinds; what belongs to another command is pointed out."""
    chosen = of_face(every, face)
    others = [card.id for card in every.cards if face and card.face != face] if options.only else []
    if others:
        left_out = shortened(listed(others), 60)
        message = f"This prints only {noun}s, not {left_out}; `{hint('print cards')}` prints all kinds."
        if not chosen.cards:
            raise HuddleError(message)
        terminal.warn(message)
    if not chosen.cards:
        raise HuddleError(f"There are no {noun}s to print in this deck.")
    return chosen


def _sheet(job: Job[Any], options: CardOptions) -> "CardSheet":
    from huddle.render.cards.sheets import CardSheet

    return CardSheet(job.paper, options.backs, options.flip, options.back_offset, options.bleed)


def _watch(sheets: Sequence[Sequence["Card"]]) -> Iterable[Sequence["Card"]]:
    return terminal.progress(sheets, "Drawing cards", len(sheets)) if len(sheets) > _LONG_JOB else sheets
