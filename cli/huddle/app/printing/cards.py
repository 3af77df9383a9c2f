"""Choosing cards, and making sheets of them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from huddle.app import Progress
from huddle.app.printing.jobs import OptionClash, Written, file_for, game_folder, save
from huddle.errors import Fault, HuddleError, Remedy
from huddle.files.paths import folder_stored_as
from huddle.games.kit import CARD_STOCK, PRINT_SHOP, Job, Piece, Pile
from huddle.names import find
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.sizes import POKER, USUAL_STOCK
from huddle.render.pdf.document import Document
from huddle.words import capital, count, listed, shortened

_PROGRESS_SHEETS = 40  # sheets; fewer are done before a progress bar could be read
_CUTTING_MINUTES = 3  # for one sheet of cards, with scissors
ALL_CARDS = Pile("cards", "card", "")


@dataclass(frozen=True)
class CardOptions:
    backs: str = "none"  # or duplex, separate or fold
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)  # millimetres right and up
    bleed: bool = False
    single: bool = False  # one card a page, for a print shop
    layout: str = ""
    only: tuple[str, ...] = ()  # names of cards, teams or piles
    changed: bool = False  # only the cards that changed since the last print to the same folder
    stock: float = USUAL_STOCK  # the thickness of a sheet in points, for a box or a tray
    sleeves: bool = False  # whether a box or a tray leaves room for sleeves

    def __post_init__(self) -> None:
        both_sides = Remedy("Print them on the other side", (("backs", "duplex"),))
        if any(self.back_offset) or self.flip != "long":
            if self.single:
                raise OptionClash(
                    "A print shop lines up the backs itself, so they cannot be flipped or moved."
                )
            if self.backs == "none":
                raise OptionClash("There are no backs to flip or move.", both_sides)
        if self.single and self.backs == "fold":
            apart = Remedy("Put them in a file of their own", (("backs", "separate"),))
            raise OptionClash("A page of one card cannot be folded to give it a back.", both_sides, apart)

    @property
    def advice(self) -> str:
        """Instructions for printing and cutting cards with these options."""
        if self.single:
            backs = {"none": "", "duplex": " Each back follows its front.", "separate": " Send both files."}
            return f"Each page is one card, with 1/8 inch of bleed outside its trim box.{backs[self.backs]}"
        turned = f"flipping on the {self.flip} edge, and cut by the marks on the front"
        return {
            "none": "Print on one side, and cut by the marks.",
            "duplex": f"Print on both sides, {turned}.",
            "separate": f"Print the fronts, then the backs on the same sheets, {turned}.",
            "fold": "Print on one side, fold back on the dashed line, glue, and then cut by the marks.",
        }[self.backs]


class DrawnFile(NamedTuple):
    """One PDF. The fields after `document` are for sheets of cards."""

    part: Piece
    document: Document
    cards: CardSet | None = None  # the cards whose fronts it holds
    options: CardOptions = CardOptions()
    per_sheet: int = 0
    warnings: Sequence[Fault] = ()


def write_cards(job: Job, output: Path | None, pile: Pile, how: CardOptions, progress: Progress) -> Written:
    """Draw and save the chosen cards of `pile`, and record them as printed."""
    path = file_for(output, f"{pile.name}-changed" if how.changed else pile.name)
    named = path == output  # the user gave the file's own name
    folder = path.parent
    cards, warnings = _select_for_pile(job, pile, how)
    if how.changed:
        if not named:  # the changes go where the whole print went
            folder = game_folder(job, folder, [f"{pile.name}.pdf"])
        cards = changed_cards(cards, folder)
    if not cards.cards:
        nothing = f"No {pile.noun} has changed since the last print, so nothing was written."
        return Written(folder, [nothing], warnings)
    files, existed = draw_sheets(job, cards, pile, how, progress), path.exists()
    names = path.name, backs_file(path).name
    contents = {name: file.document.data for name, file in zip(names, files, strict=False)}
    paths, notes = save(job, folder, contents, named=named)
    report = _report(job, files[0], *paths)
    if how.only and existed and paths[0] == path and not named:
        report.append("It replaced the earlier file of that name; give it a name of its own to keep both.")
    return Written(paths[0].parent, report, warnings + notes + record_cards(files, paths[0].parent))


def _report(job: Job, file: DrawnFile, fronts: Path, backs: Path | None = None) -> list[str]:
    how, printed = file.options, f"{file.part.title} on {count(file.document.pages, 'page')}"
    if not how.single:
        printed += f", {file.per_sheet} to a sheet{' with bleed' if how.bleed else ''}"
    report = [f"Wrote {fronts}: {printed}."]
    if backs:
        report.append(f"Wrote {backs}: their backs, in the same order.")
    if job.size != POKER or how.single:
        report.append(f"Cut, they are {job.size}.")
    if how.changed:
        pages = "single pages" if how.single else job.paper.title()
        kind = "no" if how.backs == "none" else how.backs
        report.append(f"They changed since the last print in {fronts.parent}: {pages}, with {kind} backs.")
    return [*report, how.advice if how.single else f"{how.advice} Set the scale to 100%, not fit to page."]


def record_cards(files: Sequence[DrawnFile], folder: Path) -> list[str]:
    """Note in `folder` that these files' cards were printed. Returns the warnings about them."""
    from huddle.render.cards.changes import PrintRecord

    warnings = [str(warning) for file in files for warning in file.warnings]
    for file in files:
        try:
            if file.cards:
                record, how = PrintRecord(file.cards, folder), file.options
                record.add(more_copies=how.changed, with_backs=how.backs != "none")
        except HuddleError as error:
            warnings.append(f"These cards will still count as changed. {error}")
    return warnings


def _select_for_pile(job: Job, pile: Pile, options: CardOptions) -> tuple[CardSet, list[str]]:
    """Select the chosen cards of `pile`. Also returns a warning if cards of other piles were chosen."""
    all_kinds = Remedy("For every kind of card", job="print cards")
    if pile.face and pile.face not in job.faces:
        raise HuddleError(f"{job.game.title} has no {pile.noun}s.", all_kinds)
    every = select_cards(job, options.layout, options.only, pile.face)
    chosen, warnings = every.of_face(pile.face), []
    if others := [card.id for card in every.cards if pile.face not in ("", card.face)]:
        warnings.append(f"This prints only {pile.noun}s, not {shortened(listed(others), 60)}.")
    if not chosen.cards and job.rest and not options.only:
        raise HuddleError(f"A starter kit for this table leaves out no {pile.noun}.")
    if not chosen.cards:
        raise HuddleError(warnings[0] if warnings else f"This deck has no {pile.noun}s.", all_kinds)
    return chosen, warnings


def changed_cards(cards: CardSet, folder: Path) -> CardSet:
    """Keep only the cards that differ from the last print to `folder`."""
    from huddle.render.cards.changes import PrintRecord

    record = PrintRecord(cards, folder)
    record.check_reprint()
    return cards._replace(cards=record.changed())


def backs_file(fronts: Path) -> Path:
    return fronts.with_stem(f"{fronts.stem}-backs")


def select_cards(job: Job, layout: str, only: Sequence[str], face: str = "") -> CardSet:
    """Select the cards that `only` names, or else those of `face` that belong in the job's kit."""
    every = job.cards(layout, "" if only else face)
    every = every._replace(layout=every.layout.resized(job.size), deck=_deck_of(job))
    if only:
        wanted = {card_id for typed in only for card_id in _ids_named(typed, every.cards)}
        return every._replace(cards=[card for card in every.cards if card.id in wanted])
    if not (job.starter or job.rest):
        return every
    starter = job.starter_cards() or {c.id: c.copies for c in every.cards}
    cards = []
    for card in every.cards:
        copies = card.copies - starter.get(card.id, 0) if job.rest else starter.get(card.id, 0)
        if copies:
            cards.append(card._replace(copies=copies))
    return every._replace(cards=cards)


def _deck_of(job: Job) -> Path | None:
    """Return the deck that the print record goes by. For a league, that is its copy's original."""
    if job.deck_path or job.season is None or job.ledger is None:
        return job.deck_path
    setup = job.season.setup
    return folder_stored_as(job.ledger, setup.deck_folder) / setup.deck_file if setup.deck_folder else None


def draw_sheets(
    job: Job, cards: CardSet, pile: Pile, how: CardOptions, progress: Progress
) -> list[DrawnFile]:
    """Draw the cards as one PDF, and their backs as a second if the backs are separate."""
    from huddle.render.cards.sheets import CardSheet, render

    def watch(sheets: Sequence[int]) -> Iterable[int]:
        return progress(sheets, "Drawing cards", len(sheets)) if len(sheets) > _PROGRESS_SHEETS else sheets

    sheet = CardSheet(job.paper, how.backs, how.flip, how.back_offset, how.bleed, job.size, how.single)
    stock, cutting = (PRINT_SHOP, 0) if how.single else (CARD_STOCK, _CUTTING_MINUTES)
    sheets = math.ceil(cards.copies / len(sheet.spots))
    part = Piece(pile.name, count(cards.copies, pile.noun), stock, how.advice, cutting, sheets)
    document, warnings = render(cards, sheet, job.low_ink, watch)
    files = [DrawnFile(part, document, cards, how, len(sheet.spots), warnings)]
    if how.backs == "separate":
        advice = "A back for each front" if how.single else "Print on the other side of those sheets"
        title = f"{capital(pile.noun)} backs"
        part = Piece(f"{pile.name}-backs", title, stock, f"{advice}, in the same order.", sheets=0)
        document, warnings = render(cards, sheet, job.low_ink, watch, "Back")
        files.append(DrawnFile(part, document, warnings=warnings))
    return files


def _ids_named(typed: str, among: Sequence[Card]) -> list[str]:
    """Return the ids that a typed name selects: those of a whole pile or team, or else one card's."""
    wanted = typed.casefold()
    if all(card.id.casefold() != wanted for card in among):
        group = [card.id for card in among if wanted in map(str.casefold, (card.pile, *card.groups))]
        if group:
            return group
    return [find(typed, {card.id: (card.id, card.name) for card in among}, "card")]
