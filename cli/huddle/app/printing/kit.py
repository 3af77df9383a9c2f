"""The kit: everything that a table needs, or the pieces chosen from it, a PDF each."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from huddle.app import OUTPUT, Progress, unwatched
from huddle.app.printing.cards import CardOptions, DrawnCards, backs_file, draw_sheets, of_face, select_cards
from huddle.app.printing.jobs import OptionClash, check_folder
from huddle.app.printing.paper import HOLDERS, render_holder
from huddle.errors import Remedy
from huddle.files import outputs
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, Job, Piece, about_how_long
from huddle.render.cards.sizes import POKER
from huddle.render.paper.cardart import draw_fan
from huddle.render.paper.cover import PRINT_SHOP, Cover, Part, render_cover
from huddle.render.pdf.document import Document, Section, bind
from huddle.words import capital, count

_ONE_FILE = "kit.pdf"
_WORTH_A_BOX = 12  # cards
_CUTTING = 3  # minutes for a sheet of cards, with scissors
_COVER = Piece("cover", "Cover", PLAIN_PAPER, "This page. Check its rulers first.")
_BACKS_ADVICE = "Print on the other side of those sheets, in the same order."


class KitFile(NamedTuple):
    part: Part
    document: Document
    cards: DrawnCards | None = None
    two_sided: bool = False  # its pages are fronts and backs in turn
    cutting: int = 0  # about how many minutes it takes to cut out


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
            files += card_files(
                pile.name, draw_sheets(job, of_face(cards, pile.face), pile.noun, options, progress)
            )
        elif piece.name in job.holders:
            holder = render_holder(job, piece.name, boxed, options)
            files.append(_piece_file(piece, Document(holder.data, holder.pages)))
        else:
            files.append(_piece_file(piece, job.renderers()[piece.name](job)))
    files = [file for file in files if file.document.pages]
    if _COVER.name in names:
        parts = [_piece_file(_COVER, Document(b"", 1)).part, *(file.part for file in files)]
        files.insert(0, _cover(job, parts, files))
    return files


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
    parts, first = [], 1
    for file in files:
        pages = file.document.pages * (2 if duplex and not file.two_sided else 1)
        parts.append(file.part._replace(pages=range(first, first + pages)))
        first += pages
    if files[0].part.file == f"{_COVER.name}.pdf":
        files[0] = _cover(job, parts, files)
    sections = [Section(file.part.title, file.document, duplex and not file.two_sided) for file in files]
    return bind(f"{job.game.title}: {_title(job)}", sections)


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


def _piece_file(piece: Piece, document: Document) -> KitFile:
    part = Part(f"{piece.name}.pdf", piece.title, piece.stock, document.pages, piece.advice)
    return KitFile(part, document, cutting=piece.cutting * document.pages)


def card_files(name: str, drawn: DrawnCards) -> list[KitFile]:
    """The cards, and their backs where those are a file of their own."""
    options = drawn.options
    stock = PRINT_SHOP if options.single else CARD_STOCK
    part = Part(f"{name}.pdf", count(drawn.copies, drawn.noun), stock, drawn.sheets, options.advice)
    cutting = 0 if options.single else drawn.sheets * _CUTTING
    files = [KitFile(part, drawn.document, drawn, options.backs == "duplex", cutting)]
    if drawn.backs:
        advice = "A back for each front, in the same order." if options.single else _BACKS_ADVICE
        backs = Part(backs_file(Path(part.file)).name, f"{capital(drawn.noun)} backs", stock, 0, advice)
        files.append(KitFile(backs, drawn.backs))
    return files


def _title(job: Job) -> str:
    if job.starter:
        return "Starter kit"
    return "The rest of the kit" if job.rest else "Print-and-play kit"


def _cover(job: Job, parts: Sequence[Part], files: Sequence[KitFile]) -> KitFile:
    summary = job.summary() + ("" if job.size == POKER else f" · cards of {job.size.measures}")
    facts = job.facts()
    if minutes := sum(file.cutting for file in files):
        facts.append(("Cutting out", about_how_long(minutes)))
    names = list(filter(None, job.playing.values()))
    cover = Cover(parts, job.things_to_bring(), names, summary, job.notes(), facts, _title(job))
    piles = [file.cards.cards for file in files if file.cards]
    hand = piles[0]._replace(cards=[card for pile in piles for card in pile.cards]) if piles else None
    return KitFile(parts[0], render_cover(cover, job.style, partial(draw_fan, cards=hand) if hand else None))
