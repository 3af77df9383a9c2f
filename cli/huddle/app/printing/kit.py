"""The kit: everything that a table needs, or the pieces chosen from it, a PDF each."""

from collections.abc import Collection, Iterator, Sequence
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
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, Job, about_how_long
from huddle.render.cards.card import CardSet
from huddle.render.cards.sizes import POKER
from huddle.render.paper.cardart import draw_fan
from huddle.render.paper.cover import PRINT_SHOP, Cover, Part, render_cover, sheets_needed
from huddle.render.pdf.document import Document, Section, bind
from huddle.words import capital, count

_ONE_FILE = "kit.pdf"
_WORTH_A_BOX = 12  # cards
_CUTTING = 3  # minutes for a sheet of cards, with scissors
_COVER = Part("cover.pdf", "Cover", PLAIN_PAPER, 1, "This page. Check its rulers first.")
_BACKS_ADVICE = "Print on the other side of those sheets, in the same order."


class PieceOnOffer(NamedTuple):
    """A piece that can be chosen."""

    name: str
    title: str
    stock: str
    included: bool  # in the kit that the job asks for: the whole, a starter kit or its rest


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

    @property
    def paper_needed(self) -> str:
        return paper_needed(self.files)


def offers(job: Job) -> list[PieceOnOffer]:
    """The pieces of this game's kit, in the order of their files."""

    def included(in_starter: bool) -> bool:
        return not in_starter if job.rest else in_starter or not job.starter

    return [
        PieceOnOffer("cover", _COVER.title, _COVER.stock, True),
        *(PieceOnOffer(pile.name, capital(f"{pile.noun}s"), CARD_STOCK, True) for pile in job.piles),
        *(
            PieceOnOffer(p.name, p.title, p.stock, included(p.name in job.starter_pieces()))
            for p in job.pieces
        ),
        *(PieceOnOffer(name, HOLDERS[name][0], CARD_STOCK, included(False)) for name in job.holders),
    ]


def draw_kit(
    job: Job,
    options: CardOptions,
    progress: Progress = unwatched,
    *,
    pieces: Collection[str] | None = None,
) -> list[KitFile]:
    """The PDFs of a kit, with the cover first. `pieces` chooses among its `offers` by name."""
    if options.changed:
        raise OptionClash(
            "A kit is printed whole.", Remedy("Print the changed cards", (("changed", ""),), "print cards")
        )
    offered, every = offers(job), select_cards(job, options.layout, options.only)
    boxed = select_cards(replace(job, rest=False), options.layout, options.only) if job.rest else every
    if pieces is None:
        pieces = {offer.name for offer in offered if offer.included}
        if sum(card.copies for card in boxed.cards) < _WORTH_A_BOX:
            pieces -= {*job.holders}
    total = len({*pieces} - {"cover"})
    drawn = progress(_drawn(job, every, boxed, options, pieces, progress), "Drawing the kit", total)
    files = [file for piece in drawn for file in piece if file.document.pages]
    if "cover" not in pieces:
        return files
    return [_cover(job, [_COVER, *(file.part for file in files)], files), *files]


def record_kit(files: Sequence[KitFile], folder: Path) -> list[str]:
    """Note in `folder` that these files' cards were printed."""
    return [warning for file in files if file.cards for warning in file.cards.record(folder)]


def warnings_of(job: Job, files: Sequence[KitFile]) -> list[str]:
    """Warnings about the cards, and about what would spoil a game with them."""
    on_cards = [str(warning) for file in files if file.cards for warning in file.cards.warnings]
    return on_cards + [f"Warning: {worry}" for worry in job.worries()]


def paper_needed(files: Sequence[KitFile]) -> str:
    return sheets_needed([file.part for file in files])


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
    if files[0].part.file == _COVER.file:
        files[0] = _cover(job, parts, files)
    sections = [Section(file.part.title, file.document, duplex and not file.two_sided) for file in files]
    return bind(f"{job.game.title}: {_title(job)}", sections)


def write_kit(
    job: Job,
    output: Path | None,
    options: CardOptions,
    progress: Progress = unwatched,
    *,
    one_file: bool = False,
) -> WrittenKit:
    """Draw every piece, and only then write them. `one_file` adds kit.pdf, which holds them all."""
    wanted = check_folder(output or OUTPUT, "A kit is several PDFs")
    files = draw_kit(job, options, progress)
    whole = bind_kit(job, files) if one_file else None
    contents = contents_of(files) | ({_ONE_FILE: whole.data} if whole else {})
    folder = outputs.free_folder(wanted, contents, job.owner, instead=job.game.name)
    outputs.save_all(folder, contents, job.owner)
    _remove_leftovers(folder, contents, job)
    warnings = outputs.beside(wanted, folder) + warnings_of(job, files) + record_kit(files, folder)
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


def _drawn(
    job: Job,
    every: CardSet,
    boxed: CardSet,
    options: CardOptions,
    names: Collection[str],
    progress: Progress,
) -> Iterator[list[KitFile]]:
    """The files of each piece. `every` has the cards to print, and `boxed` those that a box must hold."""
    for pile in (pile for pile in job.piles if pile.name in names):
        drawn = draw_sheets(job, of_face(every, pile.face), pile.noun, options, progress)
        yield card_files(pile.name, drawn)
    for piece in (piece for piece in job.pieces if piece.name in names):
        file = _piece_file(
            piece.name, piece.title, piece.stock, piece.advice, job.renderers()[piece.name](job)
        )
        yield [file._replace(cutting=piece.cutting * file.document.pages)]
    for name in (name for name in job.holders if name in names and boxed.cards):
        (title, advice), made = HOLDERS[name], render_holder(job, name, boxed, options)
        yield [_piece_file(name, title, CARD_STOCK, advice, Document(made.data, made.pages))]


def _piece_file(name: str, title: str, stock: str, advice: str, document: Document) -> KitFile:
    return KitFile(Part(f"{name}.pdf", title, stock, document.pages, advice), document)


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
    facts = list(job.facts())
    if minutes := sum(file.cutting for file in files):
        facts.append(("Cutting out", about_how_long(minutes)))
    names = list(filter(None, job.playing.values()))
    cover = Cover(parts, job.things_to_bring(), names, summary, job.notes(), facts, _title(job))
    piles = [file.cards.cards for file in files if file.cards]
    hand = piles[0]._replace(cards=[card for pile in piles for card in pile.cards]) if piles else None
    return KitFile(parts[0], render_cover(cover, job.style, partial(draw_fan, cards=hand) if hand else None))
