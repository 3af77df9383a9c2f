"""The kit: everything that a table needs, or the pieces chosen from it, a PDF each."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from huddle.app import OUTPUT, Progress, no_progress
from huddle.app.printing.cards import (
    CardOptions,
    DrawnFile,
    backs_file,
    draw_sheets,
    record_cards,
    select_cards,
)
from huddle.app.printing.jobs import OptionClash, Written, check_folder
from huddle.errors import HuddleError, Remedy
from huddle.files import outputs
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, PRINT_SHOP, Job, Piece, Printout
from huddle.games.printed_cover import render_cover, sheets_needed
from huddle.render.cards.card import CardSet
from huddle.render.pdf.document import Document, Section, bind
from huddle.words import capital, count

_ONE_FILE = "kit.pdf"
_FEWEST_FOR_A_BOX = 12  # with fewer cards, a kit has no box or tray unless one is asked for
_FOLDED = 2.15  # the thickness of a folded card: two sheets and their glue
_COVER = Piece("cover", "Cover", PLAIN_PAPER, "This page. Check its rulers first.")
_HOLDERS = {  # folded containers, sized to fit the deck
    "box": Piece("box", "Tuck box", CARD_STOCK, "Optional. Cut, fold and glue, to keep the cards in."),
    "tray": Piece("tray", "Card tray", CARD_STOCK, "Optional. Cut, fold and glue a well for each pile."),
}


def offers(job: Job) -> list[Piece]:
    """List every piece that this game's kit can have, in the order of its files."""
    piles = [Piece(pile.name, capital(f"{pile.noun}s"), CARD_STOCK, "") for pile in job.piles]
    return [_COVER, *piles, *job.pieces, *(_HOLDERS[name] for name in job.holders)]


def usual_pieces(job: Job) -> list[str]:
    """Name the pieces that the job prints by default: a whole kit, a starter kit, or the remainder."""
    always = [_COVER.name, *(pile.name for pile in job.piles)]
    if job.starter:
        return [*always, *job.starter_pieces()]
    printed_before = job.starter_pieces() if job.rest else ()
    return [piece.name for piece in offers(job) if piece.name not in printed_before]


def draw_kit(
    job: Job, options: CardOptions, progress: Progress = no_progress, *, pieces: Collection[str] | None = None
) -> list[DrawnFile]:
    """The PDFs of a kit, with the cover first. `pieces` chooses among its `offers` by name."""
    if options.changed:
        instead = Remedy("Print the changed cards", (("changed", ""),), "print cards")
        raise OptionClash("A kit is printed whole.", instead)
    cards = select_cards(job, options.layout, options.only)
    boxed = select_cards(replace(job, rest=False), options.layout, options.only) if job.rest else cards
    names = set(usual_pieces(job) if pieces is None else pieces)
    if boxed.copies < (_FEWEST_FOR_A_BOX if pieces is None else 1):
        names -= {*job.holders}
    chosen = [piece for piece in offers(job) if piece.name in names and piece is not _COVER]
    piles, files = {pile.name: pile for pile in job.piles}, []
    for piece in progress(chosen, "Drawing the kit", len(chosen)):
        if piece.name in piles:
            pile = piles[piece.name]
            files += draw_sheets(job, cards.of_face(pile.face), pile, options, progress)
            continue
        if piece.name in job.holders:
            holder = draw_holder(job, piece.name, boxed, options)
            document = Document(holder.data, holder.pages)
        else:
            document = job.renderers()[piece.name](job)
        files.append(DrawnFile(piece._replace(sheets=document.pages), document))
    files = [file for file in files if file.document.pages]
    return [_cover(job, files), *files] if _COVER.name in names else files


def draw_holder(job: Job, name: str, cards: CardSet, options: CardOptions) -> Printout:
    """Draw the `box` or the `tray`. The result's title says which cards it fits."""
    from huddle.render.paper.folding import Pack, render_box, render_tray

    if name not in job.holders:
        raise HuddleError(f"{job.game.title} has no {name} to print, since its cards make no piles.")
    if not cards.cards:
        raise HuddleError(f"There are no cards in this deck to make a {name} for.")
    pack = Pack(cards, options.stock * (_FOLDED if options.backs == "fold" else 1), options.sleeves)
    render = render_box if name == "box" else render_tray
    return Printout(name, *render(pack, job.style), f"It fits {pack}.")


def as_bound(job: Job, files: Sequence[DrawnFile]) -> list[DrawnFile]:
    """Return the files as one PDF has them: sorted by paper, under a cover that gives each piece's pages."""
    stocks = PLAIN_PAPER, CARD_STOCK, PRINT_SHOP
    files = sorted(files, key=lambda file: stocks.index(file.part.stock))
    numbers, first = [], 1
    for _, document, blank_backs in _sections(files):
        last = first - 1 + document.pages * (2 if blank_backs else 1)
        numbers.append(f"{first}–{last}" if last > first else str(first))
        first = last + 1
    return [_cover(job, files[1:], numbers) if file.part == _COVER else file for file in files]


def bind_kit(job: Job, files: Sequence[DrawnFile]) -> Document:
    """Join files that are `as_bound` into one."""
    return bind(f"{job.game.title}: {job.kit_title}", _sections(files))


def _sections(files: Sequence[DrawnFile]) -> list[Section]:
    """If the cards are double-sided, all other pages get blank backs, so the whole file prints duplex."""
    duplex = any(file.options.backs == "duplex" and not file.options.single for file in files)
    return [Section(f.part.title, f.document, duplex and f.options.backs != "duplex") for f in files]


def write_kit(job: Job, output: Path | None, how: CardOptions, progress: Progress, one_file: bool) -> Written:
    """Draw every piece, and only then write them. `one_file` adds kit.pdf, which holds them all."""
    wanted = check_folder(output or OUTPUT, "A kit is several PDFs")
    files = draw_kit(job, how, progress)
    whole = bind_kit(job, as_bound(job, files)) if one_file else None
    contents = contents_of(files) | ({_ONE_FILE: whole.data} if whole else {})
    folder = outputs.free_folder(wanted, contents, job.owner, instead=job.game.name)
    outputs.save_all(folder, contents, job.owner)
    _remove_leftovers(folder, contents, job)
    written = kit_written(files, wanted, folder)
    written.warnings.extend(f"Warning: {worry}" for worry in job.worries())
    if whole:
        also = f"Wrote {folder / _ONE_FILE} too: all in {whole.pages} pages."
        written.report.append(f"{also} Its first says which go on which paper.")
    return written


def kit_written(files: Sequence[DrawnFile], wanted: Path, folder: Path) -> Written:
    """Record the cards of a kit that was saved in `folder`, and list its files."""
    report = [f"Wrote {count(len(files), 'PDF')} to {folder}:"]
    width = max(len(file.part.file) for file in files)
    for part, document, *_ in files:
        pages = f"{document.pages:>3} {'page' if document.pages == 1 else 'pages':<5}"
        stock = "for a print shop" if part.stock == PRINT_SHOP else f"on {part.stock.lower()}"
        report.append(f"  {part.file:<{width}} {pages}  {part.title}, {stock}")
    report.append(f"That takes {sheets_needed([file.part for file in files])}.")
    report.append(f"Print at 100% (actual size), not fit to page. Start with {folder / _COVER.file}.")
    return Written(folder, report, outputs.beside(wanted, folder) + record_cards(files, folder))


def contents_of(files: Sequence[DrawnFile]) -> dict[str, bytes]:
    return {file.part.file: file.document.data for file in files}


def _remove_leftovers(folder: Path, written: Collection[str], job: Job) -> None:
    """Delete the backs and kit.pdf of an earlier print, which would look like part of this kit."""
    leftovers = {_ONE_FILE, *(backs_file(Path(name)).name for name in written)} - {*written}
    for name, owner in outputs.untouched(folder).items():
        if name in leftovers and owner.game == job.owner.game and owner.season in ("", job.owner.season):
            with suppress(OSError):  # it is open in a viewer
                (folder / name).unlink()


def _cover(job: Job, files: Sequence[DrawnFile], page_numbers: Sequence[str] = ()) -> DrawnFile:
    """The cover that goes before these files."""
    piles = [file.cards for file in files if file.cards]
    cards = piles[0]._replace(cards=[card for pile in piles for card in pile.cards]) if piles else None
    return DrawnFile(_COVER, render_cover(job, [_COVER, *(file.part for file in files)], cards, page_numbers))
