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

_OFFSET_STEPS = range(-2 * limits.BACK_OFFSET_MM, 2 * limits.BACK_OFFSET_MM + 1)
_HALF_MILLIMETRES = {f"{n / 2:g}": f"{n / 2:+g}" if n else "0" for n in sorted(_OFFSET_STEPS, key=abs)}
PRINTER = {  # labels of the choices that are kept between downloads; the first of each is the default
    "paper": {name: capital(name) for name in PAPERS},
    "size": {name: capital(name) for name in SIZES},
    "backs": {"none": "None", "duplex": "Both sides", "separate": "Fed twice", "fold": "Fold and glue"},
    "flip": {"long": "Long edge", "short": "Short edge"},
    "x": _HALF_MILLIMETRES,
    "y": _HALF_MILLIMETRES,
    "ink": {"full": "Full colour", "low": "Low ink"},
}
WHAT = {  # labels of the choices of what to print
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
    """What a Print page prints: a deck, a league's kit, or a game with its built-in cards."""

    name: str
    start: Callable[[str], Job]  # makes the job for a number of managers
    version: str  # it changes whenever the pages would
    tables: Sequence[int]  # the sizes of table to choose from; none for a league, which has its own
    usual: Mapping[str, str]  # the defaults for `what` and `managers`


class Preview(NamedTuple):
    """The PDFs that one set of choices gives, or the faults that kept them from being drawn."""

    mark: str  # a hash of the subject and the choices, and its key in the cache
    chosen: dict[str, str]  # `what`, `managers` and each of PRINTER
    job: Job
    offers: list[Piece]  # all the pieces that can be chosen
    pieces: list[str]  # the names of those that are chosen
    cards: Sequence[Card] = ()  # all that can be chosen
    changed: int | None = None  # how many cards changed since the last download; None before the first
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
    """Makes the Print page's previews and downloads. It shares `output`'s print record with commands."""

    def __init__(self, output: Path) -> None:
        self.output, self._lock = output, threading.RLock()
        self._last_choices: Sidecar[dict[str, str]] = Sidecar(output / "print", "choices", dict[str, str], {})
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
        given = {**self._last_choices.read(), **subject.usual, **asked}
        allowed = {**PRINTER, "what": WHAT, "managers": [*map(str, subject.tables)] or [""]}
        chosen = {key: next(iter(values)) for key, values in allowed.items()}
        chosen |= {key: value for key, value in given.items() if value in allowed.get(key, ())}
        mark = digest([self.version(subject), chosen, pieces, cards])
        with self._lock:
            if mark not in self._previews:
                self._previews[mark] = self._draw_preview(subject, mark, chosen, pieces, cards)
            return self._previews[mark]

    def _draw_preview(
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
        drawn = Preview(mark, chosen, job, offers, [offer.name for offer in offers if offer.name in names])
        try:
            every = select_cards(whole, "", ())
            record = PrintRecord(every, self.output)
            changed = every._replace(cards=record.changed() if record.printed else ())
            drawn = drawn._replace(cards=every.cards, changed=changed.copies if record.printed else None)
            if what == "changed" and drawn.changed:
                record.check_reprint()
            if what in ("changed", "chosen"):
                picked = every._replace(cards=[card for card in every.cards if card.id in ids])
                cards = changed if what == "changed" else picked
                files = draw_sheets(job, cards, ALL_CARDS, drawn.options, no_progress) if cards.cards else []
            else:
                files = kit.draw_kit(job, drawn.options, pieces=wanted) if drawn.pieces else []
        except BadFile as error:
            return drawn._replace(faults=error.faults)
        except HuddleError as error:
            return drawn._replace(faults=[Fault(Place(""), str(error))])
        on_cards = [warning for file in files for warning in file.warnings]
        others = [Fault(Place(""), text) for text in (*job.worries(), *job.warnings())]
        fronts, backs = [f for f in files if f.part.sheets], [f for f in files if not f.part.sheets]
        return drawn._replace(files=kit.as_bound(job, fronts) + backs, warnings=on_cards + others)

    def page(self, mark: str, file: int, page: int) -> bytes:
        """Render one page of a preview, as WebP. Raises LookupError once it has left the cache."""
        with self._lock:
            document = self._previews[mark].files[file].document
        return as_webp(document.data, _PAGE_PIXELS, range(document.pages)[page])

    def calibration(self, subject: Subject, asked: Mapping[str, str]) -> bytes:
        """The sheet that shows how far the printer shifts the backs, as a PDF."""
        drawn = self.preview(subject, {**asked, "what": "some"})
        return draw_calibration(drawn.job, drawn.shift).data

    def download(self, subject: Subject, drawn: Preview, backs: bool) -> tuple[str, bytes]:
        """Return a file name and a PDF. With separate backs, `backs` asks for the second of two PDFs."""
        files = drawn.backs if backs else [file for file in drawn.files if file.part.sheets]
        if not files:
            why = ": no card has changed since the last download" if drawn.chosen["what"] == "changed" else ""
            raise HuddleError(drawn.faults[0].text if drawn.faults else f"There is nothing to print{why}.")
        with self._lock:
            whole = files[0].document if len(files) == 1 else kit.bind_kit(drawn.job, files)
            if backs or not drawn.backs:  # cards count as printed only once their backs are downloaded too
                record_cards(drawn.files, self.output)
            self._last_choices.write({key: drawn.chosen[key] for key in PRINTER})
        what = {"chosen": "cards", "some": "pieces"}.get(drawn.chosen["what"], drawn.chosen["what"])
        name = f"{file_stem(subject.name.lower())}-{what}"
        if drawn.backs:
            name += "-backs" if backs else "-fronts"
        return f"{name}.pdf", whole.data
