"""The Print page, for any game: the choices, the pages that they give, and the download."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cachetools import LRUCache

from huddle import limits
from huddle.app import no_progress
from huddle.app.printing import kit
from huddle.app.printing.cards import (
    ALL_CARDS,
    CardOptions,
    DrawnFile,
    draw_sheets,
    record_cards,
    select_cards,
)
from huddle.app.printing.paper import draw_calibration
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.paths import file_stem
from huddle.files.safe import Sidecar, stamp
from huddle.games.kit import Job, Piece
from huddle.games.printed_cover import sheets_needed
from huddle.render.cards.card import Card
from huddle.render.cards.changes import RECORD, PrintRecord, digest
from huddle.render.cards.sizes import SIZES
from huddle.render.pdf.document import PAPERS
from huddle.render.pdf.raster import as_webp
from huddle.words import capital

_STEPS = range(-2 * limits.BACK_OFFSET_MM, 2 * limits.BACK_OFFSET_MM + 1)
_HALF_MILLIMETRES = {f"{n / 2:g}": f"{n / 2:+g}" if n else "0" for n in sorted(_STEPS, key=abs)}
PRINTER = {  # the choices that are kept from one download to the next; the first of each is the usual one
    "paper": {name: capital(name) for name in PAPERS},
    "size": {name: capital(name) for name in SIZES},
    "backs": {"none": "None", "duplex": "Both sides", "separate": "Fed twice", "fold": "Fold and glue"},
    "flip": {"long": "Long edge", "short": "Short edge"},
    "x": _HALF_MILLIMETRES,
    "y": _HALF_MILLIMETRES,
    "ink": {"full": "Full colour", "low": "Low ink"},
}
WHAT = {
    "starter": "Starter kit",
    "kit": "Whole kit",
    "rest": "The rest, after a starter kit",
    "cards": "All the cards",
    "chosen": "Cards that I choose",
    "some": "Some pieces",
    "changed": "Only what changed",
}
_PAGE_PIXELS = 520


class Subject(NamedTuple):
    """What a Print page prints: a deck, a league's kit, or a game as it comes."""

    name: str
    start: Callable[[str], Job]  # for a table of that size
    version: str  # it changes whenever the pages would
    tables: Sequence[int]  # the sizes of table to choose from; none for a league, which has its own
    usual: Mapping[str, str]  # `what` and `managers`, until others are chosen


class Preview(NamedTuple):
    mark: str  # a hash of the subject and the choices, and its key in the cache
    chosen: dict[str, str]  # `what`, `managers` and each of PRINTER
    job: Job
    offers: list[Piece]
    pieces: list[str]
    cards: Sequence[Card] = ()  # all that can be chosen
    changed: int | None = None  # cards since the last download; None if there was none
    files: Sequence[DrawnFile] = ()
    warnings: Sequence[Fault] = ()
    faults: Sequence[Fault] = ()

    @property
    def two_sided(self) -> bool:
        return self.chosen["backs"] in ("duplex", "separate")

    @property
    def shift(self) -> tuple[float, float]:
        return float(self.chosen["x"]), float(self.chosen["y"])

    @property
    def options(self) -> CardOptions:
        options = CardOptions(backs=self.chosen["backs"], changed=self.chosen["what"] == "changed")
        return (
            replace(options, flip=self.chosen["flip"], back_offset=self.shift) if self.two_sided else options
        )

    @property
    def paper_needed(self) -> str:
        return sheets_needed([file.part for file in self.files])

    @property
    def backs(self) -> list[DrawnFile]:
        """The files for the second time through the printer. They take no sheets of their own."""
        return [file for file in self.files if not file.part.sheets]


class Printer:
    """Previews and downloads for the Print page. The print commands use the same record in `output`."""

    def __init__(self, output: Path) -> None:
        self.output, self._lock = output, threading.RLock()
        self._last: Sidecar[dict[str, str]] = Sidecar(output / "print", "choices", dict[str, str], {})
        self._previews: LRUCache[str, Preview] = LRUCache(3)

    def version(self, subject: Subject) -> str:
        return digest([subject.version, stamp(self.output / RECORD)])

    def preview(
        self,
        subject: Subject,
        asked: Mapping[str, str],
        pieces: Sequence[str] = (),
        cards: Sequence[str] = (),
    ) -> Preview:
        """Draw or reuse the pages for these choices. A choice not `asked` is that of the last download."""
        given = {**self._last.read(), **subject.usual, **asked}
        allowed = {**PRINTER, "what": WHAT, "managers": [*map(str, subject.tables)] or [""]}
        chosen = {key: next(iter(values)) for key, values in allowed.items()}
        chosen |= {key: value for key, value in given.items() if value in allowed.get(key, ())}
        mark = digest([self.version(subject), chosen, pieces, cards])
        with self._lock:
            if mark not in self._previews:
                self._previews[mark] = self._drawn(subject, mark, chosen, pieces, cards)
            return self._previews[mark]

    def _drawn(
        self, subject: Subject, mark: str, chosen: dict[str, str], pieces: Sequence[str], ids: Sequence[str]
    ) -> Preview:
        what, paper, size = chosen["what"], chosen["paper"], SIZES[chosen["size"]]
        job = subject.start(chosen["managers"])
        job = whole = replace(job, paper=paper, size=size, low_ink=chosen["ink"] == "low", spares=True)
        if what in ("starter", "rest"):
            job = replace(whole, starter=what == "starter", rest=what == "rest", spares=False)
        offers, piles = kit.offers(job), [pile.name for pile in job.piles]
        wanted = {"some": pieces, "cards": piles, "chosen": piles, "changed": piles}.get(what)
        names = kit.usual_pieces(job) if wanted is None else wanted
        made = Preview(mark, chosen, job, offers, [offer.name for offer in offers if offer.name in names])
        try:
            every = select_cards(whole, "", ())
            record = PrintRecord(every, self.output)
            changed = every._replace(cards=record.changed() if record.printed else ())
            made = made._replace(cards=every.cards, changed=changed.copies if record.printed else None)
            if what == "changed" and made.changed:
                record.check_reprint()
            if what in ("changed", "chosen"):
                picked = every._replace(cards=[card for card in every.cards if card.id in ids])
                cards = changed if what == "changed" else picked
                files = draw_sheets(job, cards, ALL_CARDS, made.options, no_progress) if cards.cards else []
            else:
                files = kit.draw_kit(job, made.options, pieces=wanted) if made.pieces else []
        except BadFile as error:
            return made._replace(faults=error.faults)
        except HuddleError as error:
            return made._replace(faults=[Fault(Place(""), str(error))])
        on_cards = [warning for file in files for warning in file.warnings]
        others = [Fault(Place(""), text) for text in (*job.worries(), *job.warnings())]
        fronts, backs = [f for f in files if f.part.sheets], [f for f in files if not f.part.sheets]
        return made._replace(files=kit.as_bound(job, fronts) + backs, warnings=on_cards + others)

    def page(self, mark: str, file: int, page: int) -> bytes:
        """One page of a preview, as WebP. Raises LookupError once the preview has left the cache."""
        with self._lock:
            document = self._previews[mark].files[file].document
        return as_webp(document.data, _PAGE_PIXELS, range(document.pages)[page])

    def calibration(self, subject: Subject, asked: Mapping[str, str]) -> bytes:
        """The sheet that shows how far the printer shifts the backs, as a PDF."""
        made = self.preview(subject, {**asked, "what": "some"})
        return draw_calibration(made.job, made.shift).data

    def download(self, subject: Subject, made: Preview, backs: bool) -> tuple[str, bytes]:
        """A PDF and its name. Sheets that are fed twice give two, and count as printed with their `backs`."""
        files = made.backs if backs else [file for file in made.files if file.part.sheets]
        if not files:
            why = ": no card has changed since the last download" if made.chosen["what"] == "changed" else ""
            raise HuddleError(made.faults[0].text if made.faults else f"There is nothing to print{why}.")
        with self._lock:
            whole = files[0].document if len(files) == 1 else kit.bind_kit(made.job, files)
            if backs or not made.backs:
                record_cards(made.files, self.output)
            self._last.write({key: made.chosen[key] for key in PRINTER})
        what = {"chosen": "cards", "some": "pieces"}.get(made.chosen["what"], made.chosen["what"])
        name = f"{file_stem(subject.name.lower())}-{what}"
        if made.backs:
            name += "-backs" if backs else "-fronts"
        return f"{name}.pdf", whole.data
