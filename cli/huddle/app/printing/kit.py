"""The kit: everything that a table needs, or the pieces chosen from it, a PDF each."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from huddle.app import OUTPUT, Progress, unwatched
from huddle.app.printing.cards import CardOptions, DrawnCards, backs_file, draw_sheets, of_face, select_cards
from huddle.app.printing.jobs import OptionClash, check_folder
from huddle.app.printing.paper import HOLDERS, draw_piece, render_holder
from huddle.errors import Remedy
from huddle.files import outputs
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, PRINT_SHOP, Job, Piece
from huddle.games.printed_cover import render_cover
from huddle.render.pdf.document import Document, Section, bind
from huddle.words import capital, count

_ONE_FILE = "kit.pdf"
_WORTH_A_BOX = 12  # cards
_CUTTING = 3  # minutes for a sheet of cards, with scissors
_COVER = Piece("cover", "Cover", PLAIN_PAPER, "This page. Check its rulers first.")
_BACKS_ADVICE = "Print on the other side of those sheets, in the same order."


class KitFile(NamedTuple):
    part: Piece
    document: Document
    cards: DrawnCards | None = None
    two_sided: bool = False  # its pages are fronts and backs in turn


class WrittenKit(NamedTuple):
    folder: Path
    files: list[KitFile]  # the cover first
    warnings: list[str]
    whole: tuple[Path, int] | None = None  # the file that holds them all, and its pages


def offers(job: Job) -> list[Piece]:
    """All that this game's kit can have, in the order of its files."""
    piles = [Piece(pile.name, capital(f"{pile.noun}s"), CARD_STOCK, "") for pile in job.piles]
    return [_COVER, *piles, *job.pieces, *(HOLDERS[name] for name in job.holders)]


def usual_pieces(job: Job) -> list[str]:
    """The names of those in the kit that the job asks for: the whole, a starter kit or its rest."""
    always = [_COVER.name, *(pile.name for pile in job.piles)]
    if job.starter:
        return [*always, *job.starter_pieces()]
    printed_before = job.starter_pieces() if job.rest else ()
    return [piece.name for piece in offers(job) if piece.name not in printed_before]


def draw_kit(
    job: Job, options: CardOptions, progress: Progress = unwatched, *, pieces: Collection[str] | None = None
) -> list[KitFile]:
    """The PDFs of a kit, with the cover first. `pieces` chooses among its `offers` by name."""
    if options.changed:
        instead = Remedy("Print the changed cards", (("changed", ""),), "print cards")
        raise OptionClash("A kit is printed whole.", instead)
    cards = select_cards(job, options.layout, options.only)
    boxed = select_cards(replace(job, rest=False), options.layout, options.only) if job.rest else cards
    names = set(usual_pieces(job) if pieces is None else pieces)
    if sum(card.copies for card in boxed.cards) < (_WORTH_A_BOX if pieces is None else 1):
        names -= {*job.holders}
    chosen = [piece for piece in offers(job) if piece.name in names and piece is not _COVER]
    piles, files = {pile.name: pile for pile in job.piles}, []
    for piece in progress(chosen, "Drawing the kit", len(chosen)):
        if pile := piles.get(piece.name):
            drawn = draw_sheets(job, of_face(cards, pile.face), pile.noun, options, progress)
            files += card_files(pile.name, drawn)
        else:
            name = piece.name
            made = render_holder(job, name, boxed, options) if name in job.holders else draw_piece(job, name)
            files.append(KitFile(piece._replace(sheets=made.pages), Document(made.data, made.pages)))
    files = [file for file in files if file.document.pages]
    return [_cover(job, files), *files] if _COVER.name in names else files


def record_kit(files: Sequence[KitFile], folder: Path) -> list[str]:
    """Note in `folder` that these files' cards were printed."""
    return [warning for file in files if file.cards for warning in file.cards.record(folder)]


def bind_kit(job: Job, files: Sequence[KitFile]) -> Document:
    """A kit as one file, sorted by paper, under a cover that gives each piece's pages.

    Where cards have two sides, every other page gets a blank back, so that the whole prints in one way.
    """
    duplex = any(file.two_sided and file.part.stock != PRINT_SHOP for file in files)
    stocks = PLAIN_PAPER, CARD_STOCK, PRINT_SHOP
    files = sorted(files, key=lambda file: stocks.index(file.part.stock))
    numbers, first = [], 1
    for file in files:
        last = first - 1 + file.document.pages * (2 if duplex and not file.two_sided else 1)
        numbers.append(f"{first}–{last}" if last > first else str(first))
        first = last + 1
    if files[0].part == _COVER:
        files[0] = _cover(job, files[1:], numbers)
    sections = [Section(file.part.title, file.document, duplex and not file.two_sided) for file in files]
    return bind(f"{job.game.title}: {job.kit_title}", sections)


def write_kit(
    job: Job, output: Path | None, options: CardOptions, progress: Progress, *, one_file: bool
) -> WrittenKit:
    """Draw every piece, and only then write them. `one_file` adds kit.pdf, which holds them all."""
    wanted = check_folder(output or OUTPUT, "A kit is several PDFs")
    files = draw_kit(job, options, progress)
    whole = bind_kit(job, files) if one_file else None
    contents = contents_of(files) | ({_ONE_FILE: whole.data} if whole else {})
    folder = outputs.free_folder(wanted, contents, job.owner, instead=job.game.name)
    outputs.save_all(folder, contents, job.owner)
    _remove_leftovers(folder, contents, job)
    warnings = outputs.beside(wanted, folder)
    warnings += [str(warning) for file in files if file.cards for warning in file.cards.warnings]
    warnings += [f"Warning: {worry}" for worry in job.worries()] + record_kit(files, folder)
    return WrittenKit(folder, files, warnings, (folder / _ONE_FILE, whole.pages) if whole else None)


def contents_of(files: Sequence[KitFile]) -> dict[str, bytes]:
    return {file.part.file: file.document.data for file in files}


def _remove_leftovers(folder: Path, written: Collection[str], job: Job) -> None:
    """Backs or a bound kit that an earlier print of this kit left would look like part of this one."""
    leftovers = {_ONE_FILE, *(backs_file(Path(name)).name for name in written)} - {*written}
    for name, owner in outputs.untouched(folder).items():
        if name in leftovers and owner.game == job.owner.game and owner.season in ("", job.owner.season):
            with suppress(OSError):  # it is open in a viewer
                (folder / name).unlink()


def card_files(name: str, drawn: DrawnCards) -> list[KitFile]:
    """The cards, and their backs where those are a file of their own."""
    options = drawn.options
    stock, cutting = (PRINT_SHOP, 0) if options.single else (CARD_STOCK, _CUTTING)
    fronts = Piece(name, count(drawn.copies, drawn.noun), stock, options.advice, cutting, drawn.sheets)
    files = [KitFile(fronts, drawn.document, drawn, options.backs == "duplex")]
    if drawn.backs:
        advice = "A back for each front, in the same order." if options.single else _BACKS_ADVICE
        backs = Piece(backs_file(Path(name)).name, f"{capital(drawn.noun)} backs", stock, advice, sheets=0)
        files.append(KitFile(backs, drawn.backs))
    return files


def _cover(job: Job, files: Sequence[KitFile], page_numbers: Sequence[str] = ()) -> KitFile:
    """The cover that goes before these files."""
    piles = [file.cards.cards for file in files if file.cards]
    cards = piles[0]._replace(cards=[card for pile in piles for card in pile.cards]) if piles else None
    return KitFile(_COVER, render_cover(job, [_COVER, *(file.part for file in files)], cards, page_numbers))
