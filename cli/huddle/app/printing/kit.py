"""The whole kit: everything that a table needs, a PDF each."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from huddle.app import OUTPUT, Progress, unwatched
from huddle.app.printing.cards import (
    CardOptions,
    DrawnCards,
    backs_file,
    draw_sheets,
    of_face,
    record_print,
    select_cards,
)
from huddle.app.printing.holders import HOLDERS, render_holder
from huddle.app.printing.jobs import OptionClash, check_folder, own_folder
from huddle.files.safe import write_files
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, Job, Piece
from huddle.render.cards.card import CardSet
from huddle.render.cards.sizes import POKER
from huddle.render.paper.cardart import draw_fan
from huddle.render.paper.cover import PRINT_SHOP, Cover, Part, render_cover, sheets_needed
from huddle.render.pdf.document import Document
from huddle.words import capital, command, count, option

_ONE_FILE = "kit.pdf"
_WORTH_A_BOX = 12  # cards
_COVER = Part("cover.pdf", "Cover", PLAIN_PAPER, 1, "This page. Check its rulers first.")
_BACKS_ADVICE = "Print on the other side of those sheets, in the same order."


class KitFile(NamedTuple):
    part: Part
    document: Document
    cards: DrawnCards | None = None
    two_sided: bool = False  # its pages are fronts and backs in turn


class WrittenKit(NamedTuple):
    folder: Path
    files: list[KitFile]  # the cover first
    warnings: list[str]
    whole: tuple[Path, int] | None = None  # the file that holds them all, and its pages

    @property
    def paper_needed(self) -> str:
        return sheets_needed([file.part for file in self.files])


def draw_kit(job: Job[Any], options: CardOptions, progress: Progress = unwatched) -> list[KitFile]:
    """The PDFs of a kit, with the cover first."""
    if options.changed:
        raise OptionClash(f"A kit is printed whole; use `{command('print cards')} {option('changed')}`.")
    pieces = [piece for piece in job.kit.pieces if not (job.starter and piece.optional)]
    every = select_cards(job, options.layout, options.only)
    holders = (
        () if job.starter or sum(card.copies for card in every.cards) < _WORTH_A_BOX else job.kit.holders
    )
    total = len(job.kit.piles) * (1 + (options.backs == "separate")) + len(pieces) + len(holders)
    drawn = progress(_drawn(job, every, options, pieces, holders, progress), "Drawing the kit", total)
    files = [file for file in drawn if file.document.pages]
    return [_cover(job, [_COVER, *(file.part for file in files)], files), *files]


def bind_kit(job: Job[Any], files: Sequence[KitFile]) -> Document:
    """A kit as one file, sorted by paper, under a cover that gives each piece's pages.

    Where cards have two sides, every other page gets a blank back, so that the whole prints in one way.
    """
    from huddle.render.pdf.binding import Section, bind

    duplex = any(file.two_sided and file.part.stock != PRINT_SHOP for file in files)
    stocks = PLAIN_PAPER, CARD_STOCK, PRINT_SHOP
    files, parts, first = sorted(files, key=lambda file: stocks.index(file.part.stock)), [], 1
    for file in files:
        pages = range(first, first := first + file.document.pages * (1 + (duplex and not file.two_sided)))
        parts.append(file.part._replace(pages=pages))
    files[0] = _cover(job, parts, files)
    sections = [Section(file.part.title, file.document, duplex and not file.two_sided) for file in files]
    return bind(f"{job.kit.game.title}: The whole kit", sections)


def write_kit(
    job: Job[Any],
    output: Path | None,
    options: CardOptions,
    progress: Progress = unwatched,
    *,
    one_file: bool = False,
) -> WrittenKit:
    """Nothing is written until every piece has been drawn. `one_file` adds kit.pdf, which holds them all."""
    folder = check_folder(output or OUTPUT, "A kit is several PDFs")
    files = draw_kit(job, options, progress)
    documents = {file.part.file: file.document for file in files}
    if one_file:
        documents[_ONE_FILE] = bind_kit(job, files)
    folder, warnings = own_folder(job, folder, documents)
    write_files({folder / name: document.data for name, document in documents.items()})
    piles = [file.cards for file in files if file.cards]
    warnings += [warning for pile in piles for warning in pile.warnings]
    warnings += [warning for pile in piles for warning in record_print(pile.cards, folder, options)]
    warnings += [f"Warning: {worry}" for worry in job.kit.worries(job)]
    whole = (folder / _ONE_FILE, documents[_ONE_FILE].pages) if one_file else None
    return WrittenKit(folder, files, warnings, whole)


def _drawn(
    job: Job[Any],
    every: CardSet,
    options: CardOptions,
    pieces: Sequence[Piece[Any]],
    holders: Sequence[str],
    progress: Progress,
) -> Iterator[KitFile]:
    stock = PRINT_SHOP if options.single else CARD_STOCK
    for pile in job.kit.piles:
        drawn = draw_sheets(job, of_face(every, pile.face), pile.noun, options, progress)
        part = Part(f"{pile.name}.pdf", count(drawn.copies, pile.noun), stock, drawn.sheets, options.advice)
        yield KitFile(part, drawn.document, drawn, options.backs == "duplex")
        if drawn.backs:
            advice = "A back for each front, in the same order." if options.single else _BACKS_ADVICE
            name = backs_file(Path(part.file)).name
            yield KitFile(Part(name, f"{capital(pile.noun)} backs", stock, 0, advice), drawn.backs)
    for piece in pieces:
        document = piece.render(job)
        part = Part(f"{piece.name}.pdf", piece.title, piece.stock, document.pages, piece.advice)
        yield KitFile(part, document)
    for name in holders:
        holder, document = HOLDERS[name], render_holder(job, name, every, options)
        yield KitFile(Part(f"{name}.pdf", holder.title, CARD_STOCK, document.pages, holder.advice), document)


def _cover(job: Job[Any], parts: Sequence[Part], files: Sequence[KitFile]) -> KitFile:
    summary = job.kit.summary(job) + ("" if job.size == POKER else f" · cards of {job.size.measures}")
    cover = Cover(parts, job.kit.bring(job), list(filter(None, job.names)), summary)
    piles = [file.cards.cards for file in files if file.cards]
    hand = piles[0]._replace(cards=[card for pile in piles for card in pile.cards]) if piles else None
    return KitFile(parts[0], render_cover(cover, job.style, partial(draw_fan, cards=hand) if hand else None))
