"""`print kit`: everything that a table needs, a PDF each."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from huddle.commands import terminal
from huddle.commands.hints import hint
from huddle.commands.printing import cards
from huddle.commands.printing.cardoptions import CardOptions, card_options
from huddle.commands.printing.choosing import card_set, of_face
from huddle.commands.printing.options import print_options
from huddle.files.safe import write_files
from huddle.games.kit import CARD_STOCK, OUTPUT, PLAIN_PAPER, Job
from huddle.words import count

if TYPE_CHECKING:
    from huddle.render.cards.card import CardSet
    from huddle.render.paper.cover import Part
    from huddle.render.pdf.document import Document

_COVER = "cover.pdf"
_PLAIN_CARDS = CardOptions()


class Printed(NamedTuple):
    """One PDF of a kit."""

    part: "Part"
    document: "Document"
    cards: "CardSet | None" = None  # those that it holds


@click.command()
@print_options()
@card_options
def kit(job: Job[Any], options: CardOptions) -> None:
    """Everything that a table needs, a PDF each."""
    if options.changed:
        raise click.UsageError(f"A kit is printed whole; use `{hint('print cards --changed')}`.")
    folder = job.folder(OUTPUT, "A kit is several PDFs")
    describe(write_kit(job, folder, options), folder)
    for worry in job.kit.worries(job):
        terminal.warn(f"Warning: {worry}")


def write_kit(job: Job[Any], folder: Path, options: CardOptions = _PLAIN_CARDS) -> list[Printed]:
    """Nothing is written until every piece has been drawn. The cover comes first."""
    total = len(job.kit.piles) + len(job.kit.pieces)
    drawn = terminal.progress(_drawn(job, options), "Drawing the kit", total)
    printed = [each for each in drawn if each.document.pages]
    printed.insert(0, _cover(job, printed))
    write_files({folder / each.part.file: each.document.data for each in printed})
    for each in printed:
        if each.cards:
            cards.remember(each.cards, folder, options)
    return printed


def describe(printed: list[Printed], folder: Path) -> None:
    """Say what was written, and how to print it."""
    from huddle.render.paper.cover import sheets_needed

    terminal.say(f"Wrote {count(len(printed), 'PDF')} to {folder}:")
    width = max(len(each.part.file) for each in printed)
    for part, document, _ in printed:
        pages = f"{document.pages:>3} {'page' if document.pages == 1 else 'pages':<5}"
        terminal.say(f"  {part.file:<{width}} {pages}  {part.title}, on {part.stock.lower()}")
    terminal.say(f"That takes {sheets_needed([each.part for each in printed])}.")
    terminal.say(f"Print at 100% (actual size), not fit to page. Start with {folder / _COVER}.")


def _drawn(job: Job[Any], options: CardOptions) -> Iterator[Printed]:
    from huddle.render.paper.cover import Part

    every = card_set(job, options.layout, options.only)
    for pile in job.kit.piles:
        chosen = of_face(every, pile.face)
        document = cards.render_cards(job, chosen, options)
        sheets = document.pages // 2 if options.backs == "duplex" else document.pages
        title = count(sum(card.copies for card in chosen.cards), pile.noun)
        part = Part(f"{pile.name}.pdf", title, CARD_STOCK, sheets, cards.cutting_advice(options))
        yield Printed(part, document, chosen)
    for piece in job.kit.pieces:
        document = piece.render(job)
        yield Printed(
            Part(f"{piece.name}.pdf", piece.title, piece.stock, document.pages, piece.advice), document
        )


def _cover(job: Job[Any], printed: list[Printed]) -> Printed:
    from huddle.render.paper.cardart import draw_fan
    from huddle.render.paper.cover import Cover, Part, render_cover

    own = Part(_COVER, "Cover", PLAIN_PAPER, 1, "This page. Check its rulers first.")
    parts = [own, *(each.part for each in printed)]
    cover = Cover(parts, job.kit.bring(job), list(filter(None, job.names)), job.kit.summary(job))
    piles = [each.cards for each in printed if each.cards]
    hand = piles[0]._replace(cards=[card for pile in piles for card in pile.cards]) if piles else None
    return Printed(own, render_cover(cover, job.style, partial(draw_fan, cards=hand) if hand else None))
