"""Choosing cards, and making sheets of them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from huddle.app import Progress
from huddle.app.printing.jobs import OptionClash, file_for, game_folder, save
from huddle.errors import Fault, HuddleError, Remedy
from huddle.files.paths import folder_stored_as
from huddle.games.kit import Job, Pile
from huddle.names import find
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.sizes import USUAL_STOCK
from huddle.render.pdf.document import Document
from huddle.words import listed, shortened

_LONG_JOB = 40  # sheets; fewer are done before a progress bar could be read


@dataclass(frozen=True)
class CardOptions:
    backs: str = "none"  # or duplex, separate or fold
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)  # millimetres right and up
    bleed: bool = False
    single: bool = False  # one card a page, for a print shop
    layout: str = ""
    only: tuple[str, ...] = ()  # names of cards, teams or piles
    changed: bool = False  # since the last print to the same folder
    stock: float = USUAL_STOCK  # the thickness of a sheet in points, for a box or a tray
    sleeves: bool = False  # likewise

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
        """What to tell the printer, and what to do with the sheets."""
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


class DrawnCards(NamedTuple):
    """A PDF of cards. Without cards it has no pages."""

    cards: CardSet
    noun: str  # for one card
    options: CardOptions
    per_sheet: int
    document: Document
    backs: Document | None  # where they are a file of their own
    warnings: list[Fault]

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards.cards)

    @property
    def sheets(self) -> int:
        return math.ceil(self.copies / self.per_sheet)

    def record(self, folder: Path) -> list[str]:
        """Note in `folder` that these cards were printed. A failure is returned as a warning."""
        from huddle.render.cards.changes import PrintRecord

        record = PrintRecord(self.cards, folder)
        try:
            record.add(more_copies=self.options.changed, with_backs=self.options.backs != "none")
        except HuddleError as error:
            return [f"These cards will still count as changed. {error}"]
        return []


class WrittenCards(NamedTuple):
    paths: list[Path]  # the fronts, then any file of backs; none if no card had changed
    drawn: DrawnCards
    warnings: list[str]
    replaced: bool = False  # a selection took the place of our earlier file of the usual name


def write_cards(
    job: Job, output: Path | None, pile: Pile, options: CardOptions, progress: Progress
) -> WrittenCards:
    """Print the chosen cards that belong in the file `pile`."""
    path = file_for(output, f"{pile.name}-changed" if options.changed else pile.name)
    named, folder = path == output, path.parent
    if options.changed and not named:  # the changes go where the whole print went
        folder = game_folder(job, folder, [f"{pile.name}.pdf"])
    cards, warnings = _of_pile(job, pile, options)
    drawn = draw_sheets(
        job, changed_cards(cards, folder) if options.changed else cards, pile.noun, options, progress
    )
    if not drawn.copies:
        return WrittenCards([], drawn, warnings)
    files, existed = {path.name: drawn.document.data}, path.exists()
    if drawn.backs:
        files[backs_file(path).name] = drawn.backs.data
    paths, notes = save(job, folder, files, named=named)
    warnings += [*map(str, drawn.warnings), *notes, *drawn.record(paths[0].parent)]
    return WrittenCards(
        paths, drawn, warnings, bool(options.only) and existed and paths[0] == path and not named
    )


def _of_pile(job: Job, pile: Pile, options: CardOptions) -> tuple[CardSet, list[str]]:
    """The chosen cards of one kind, and a warning if others were chosen too."""
    all_kinds = Remedy("For every kind of card", job="print cards")
    if pile.face and pile.face not in job.faces:
        raise HuddleError(f"{job.game.title} has no {pile.noun}s.", all_kinds)
    every = select_cards(job, options.layout, options.only, pile.face)
    chosen, warnings = of_face(every, pile.face), []
    if others := [card.id for card in every.cards if pile.face not in ("", card.face)]:
        warnings.append(f"This prints only {pile.noun}s, not {shortened(listed(others), 60)}.")
    if not chosen.cards and job.rest and not options.only:
        raise HuddleError(f"A starter kit for this table leaves out no {pile.noun}.")
    if not chosen.cards:
        raise HuddleError(warnings[0] if warnings else f"This deck has no {pile.noun}s.", all_kinds)
    return chosen, warnings


def changed_cards(cards: CardSet, folder: Path) -> CardSet:
    """Those that differ from the last print to `folder`."""
    from huddle.render.cards.changes import PrintRecord

    record = PrintRecord(cards, folder)
    record.check_reprint()
    return cards._replace(cards=record.changed())


def backs_file(fronts: Path) -> Path:
    return fronts.with_stem(f"{fronts.stem}-backs")


def select_cards(job: Job, layout: str, only: Sequence[str], face: str = "") -> CardSet:
    """The cards that `only` names, or else those of a starter kit or of its rest, or else all of `face`."""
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
    """A league's copy of a deck counts as the deck that it was taken from."""
    if job.deck_path or job.season is None or job.ledger is None:
        return job.deck_path
    setup = job.season.setup
    return folder_stored_as(job.ledger, setup.deck_folder) / setup.deck_file if setup.deck_folder else None


def of_face(every: CardSet, face: str) -> CardSet:
    return every._replace(cards=[card for card in every.cards if face in ("", card.face)])


def draw_sheets(job: Job, cards: CardSet, noun: str, how: CardOptions, progress: Progress) -> DrawnCards:
    from huddle.render.cards.sheets import CardSheet, render

    def watch(sheets: Sequence[int]) -> Iterable[int]:
        return progress(sheets, "Drawing cards", len(sheets)) if len(sheets) > _LONG_JOB else sheets

    sheet = CardSheet(job.paper, how.backs, how.flip, how.back_offset, how.bleed, job.size, how.single)
    document, warnings = render(cards, sheet, job.low_ink, watch)
    backs = None
    if how.backs == "separate":
        backs, on_backs = render(cards, sheet, job.low_ink, watch, "Back")
        warnings += on_backs
    return DrawnCards(cards, noun, how, len(sheet.spots), document, backs, warnings)


def _ids_named(typed: str, among: Sequence[Card]) -> list[str]:
    """The ids of a whole pile or team, or else of one card."""
    wanted = typed.casefold()
    if all(card.id.casefold() != wanted for card in among):
        group = [card.id for card in among if wanted in map(str.casefold, (card.pile, *card.groups))]
        if group:
            return group
    return [find(typed, {card.id: (card.id, card.name) for card in among}, "card")]
