"""The whole kit: everything that a table needs, a PDF each."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from huddle.app import OUTPUT, Progress, unwatched
from huddle.app.printing.cards import (
    CardOptions,
    DrawnCards,
    draw_sheets,
    of_face,
    record_print,
    select_cards,
)
from huddle.app.printing.jobs import OptionClash, check_folder
from huddle.files.safe import write_files
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, Job
from huddle.render.paper.cardart import draw_fan
from huddle.render.paper.cover import Cover, Part, render_cover, sheets_needed
from huddle.render.pdf.document import Document
from huddle.words import command, count, option


class KitFile(NamedTuple):
    part: Part
    document: Document
    cards: DrawnCards | None = None


class WrittenKit(NamedTuple):
    folder: Path
    files: list[KitFile]  # the cover first
    warnings: list[str]

    @property
    def paper_needed(self) -> str:
        return sheets_needed([file.part for file in self.files])


def draw_kit(job: Job[Any], options: CardOptions, progress: Progress = unwatched) -> list[KitFile]:
    """The PDFs of a kit, with the cover first."""
    if options.changed:
        raise OptionClash(f"A kit is printed whole; use `{command('print cards')} {option('changed')}`.")
    total = len(job.kit.piles) + len(job.kit.pieces)
    drawn = progress(_piles_and_pieces(job, options, progress), "Drawing the kit", total)
    files = [file for file in drawn if file.document.pages]
    return [_cover(job, files), *files]


def write_kit(
    job: Job[Any], output: Path | None, options: CardOptions, progress: Progress = unwatched
) -> WrittenKit:
    """Nothing is written until every piece has been drawn."""
    folder = check_folder(output or OUTPUT, "A kit is several PDFs")
    files = draw_kit(job, options, progress)
    write_files({folder / file.part.file: file.document.data for file in files})
    piles = [file.cards for file in files if file.cards]
    warnings = [warning for pile in piles for warning in pile.warnings]
    warnings += [warning for pile in piles for warning in record_print(pile.cards, folder, options)]
    return WrittenKit(folder, files, warnings + [f"Warning: {worry}" for worry in job.kit.worries(job)])


def _piles_and_pieces(job: Job[Any], options: CardOptions, progress: Progress) -> Iterator[KitFile]:
    every = select_cards(job, options.layout, options.only)
    for pile in job.kit.piles:
        drawn = draw_sheets(job, of_face(every, pile.face), pile.noun, options, progress)
        sheets = drawn.document.pages // (2 if options.backs == "duplex" else 1)
        part = Part(f"{pile.name}.pdf", count(drawn.copies, pile.noun), CARD_STOCK, sheets, options.advice)
        yield KitFile(part, drawn.document, drawn)
    for piece in job.kit.pieces:
        document = piece.render(job)
        part = Part(f"{piece.name}.pdf", piece.title, piece.stock, document.pages, piece.advice)
        yield KitFile(part, document)


def _cover(job: Job[Any], files: list[KitFile]) -> KitFile:
    own = Part("cover.pdf", "Cover", PLAIN_PAPER, 1, "This page. Check its rulers first.")
    parts = [own, *(file.part for file in files)]
    cover = Cover(parts, job.kit.bring(job), list(filter(None, job.names)), job.kit.summary(job))
    piles = [file.cards.cards for file in files if file.cards]
    hand = piles[0]._replace(cards=[card for pile in piles for card in pile.cards]) if piles else None
    return KitFile(own, render_cover(cover, job.style, partial(draw_fan, cards=hand) if hand else None))
