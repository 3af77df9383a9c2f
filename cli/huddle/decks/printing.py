"""Printing a deck that is being edited: the choices, the pages that they give, and the download."""

import re
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from huddle import limits
from huddle.app import OUTPUT
from huddle.app.printing import kit
from huddle.app.printing.cards import CardOptions, select_cards
from huddle.app.printing.jobs import PrintRequest, start_job
from huddle.app.printing.paper import draw_calibration
from huddle.decks.editor import Editor
from huddle.decks.opened import CardGone, name_of
from huddle.decks.previews import Recent, digest, jpeg
from huddle.errors import BadFile, HuddleError
from huddle.files.safe import file_stem
from huddle.files.sidecar import Sidecar, stamp
from huddle.games.huddle.deck.cards import MANAGERS, MOST_MANAGERS
from huddle.games.huddle.deck.checks import seats
from huddle.games.kit import Job
from huddle.render.cards import changes
from huddle.render.cards.sizes import SIZES
from huddle.render.pdf.document import PAPERS
from huddle.words import capital

_STEPS = range(-2 * limits.BACK_OFFSET_MM, 2 * limits.BACK_OFFSET_MM + 1)
_HALF_MILLIMETRES = {f"{n / 2:g}": f"{n / 2:+g}" if n else "0" for n in sorted(_STEPS, key=abs)}
CHOICES = {  # the first of each is the usual one
    "paper": {name: capital(name) for name in PAPERS},
    "size": {name: capital(name) for name in SIZES},
    "backs": {"none": "None", "duplex": "Both sides", "separate": "Fed twice", "fold": "Fold and glue"},
    "flip": {"long": "Long edge", "short": "Short edge"},
    "x": _HALF_MILLIMETRES,
    "y": _HALF_MILLIMETRES,
    "ink": {"full": "Full colour", "low": "Low ink"},
    "managers": {str(number): str(number) for number in range(MANAGERS[0], MOST_MANAGERS + 1)},
}
PAGE_PIXELS = 520
_CARDS = ("players", "news")


class Preview(NamedTuple):
    mark: str
    what: str  # kit, cards, changed, or some
    chosen: dict[str, str]  # for each of CHOICES
    offers: list[kit.PieceOnOffer]
    pieces: list[str]
    changed: int | None  # cards since the last download; None if there was none
    job: Job[Any]
    files: list[kit.KitFile] = []  # noqa: RUF012
    warnings: list[str] = []  # noqa: RUF012
    faults: list[tuple[str, str]] = []  # noqa: RUF012  # with the key of the card, where there is one

    @property
    def two_sided(self) -> bool:
        return _two_sided(self.chosen)

    @property
    def paper_needed(self) -> str:
        return kit.paper_needed(self.files)


def _two_sided(chosen: Mapping[str, str]) -> bool:
    return chosen["backs"] in ("duplex", "separate")


def _shift(chosen: Mapping[str, str]) -> tuple[float, float]:
    return float(chosen["x"]), float(chosen["y"])


class Printer:
    """It shares the record of what was printed with the print commands."""

    def __init__(self, editor: Editor, folder: Path) -> None:
        self.editor, self.output = editor, folder / OUTPUT
        self._last: Sidecar[dict[str, str]] = Sidecar(self.output / "print", "choices", dict[str, str], {})
        self._previews, self._lock = Recent[Preview](2), threading.Lock()
        self._shown: dict[str, Preview] = {}

    @property
    def has_printed(self) -> bool:
        return (self.output / changes.RECORD).exists()

    def version(self) -> str:
        return digest(self.editor.version(), stamp(self.output / changes.RECORD))

    def preview(self, asked: Mapping[str, str], pieces: Sequence[str]) -> Preview:
        """What is not `asked` is as it was at the last download."""
        version, deck = self.version(), self.editor.files.sound().deck
        given = {**self._last.read(), "managers": str(min(seats(deck), MANAGERS[-1])), **asked}
        chosen = {
            key: given[key] if given.get(key) in ways else next(iter(ways)) for key, ways in CHOICES.items()
        }
        what = asked.get("what", "kit")
        mark = digest(version, chosen, what, pieces if what == "some" else ())
        with self._lock:
            made = self._previews.get(mark, lambda: self._drawn(mark, what, chosen, pieces))
            self._shown = {**dict(list(self._shown.items())[-1:]), mark: made}
        return made

    def _drawn(self, mark: str, what: str, chosen: dict[str, str], pieces: Sequence[str]) -> Preview:
        request = PrintRequest(
            deck=self.editor.path,
            paper=chosen["paper"],
            size=SIZES[chosen["size"]],
            low_ink=chosen["ink"] == "low",
            managers=chosen["managers"],
        )
        job, options = start_job(request), CardOptions(backs=chosen["backs"])
        if _two_sided(chosen):
            options = CardOptions(chosen["backs"], chosen["flip"], _shift(chosen))
        offers = kit.offers(job)
        wanted = {"some": pieces, "cards": _CARDS, "changed": ()}.get(what)
        names = [offer.name for offer in offers if wanted is None or offer.name in wanted]
        made = Preview(mark, what, chosen, offers, names, None, job)
        try:
            if self.has_printed:
                due = changes.changed(select_cards(job, "", ()), self.output).cards
                made = made._replace(changed=sum(card.copies for card in due))
            if what == "changed":
                files = kit.draw_changed(job, options, self.output) if made.changed else []
            else:
                files = kit.draw_kit(job, options, pieces=names) if names else []
        except BadFile as error:
            return made._replace(faults=[(self._card_in(fault.text), fault.text) for fault in error.faults])
        except HuddleError as error:
            return made._replace(faults=[("", str(error))])
        said = [*kit.warnings_of(job, files), *job.warnings()]
        return made._replace(files=files, warnings=[self._plain(text) for text in said])

    def _plain(self, warning: str) -> str:
        """Without its place in a file, and with a card's name for its id."""
        text = re.sub(r"(?i)^.+?\.(ya?ml|j2)(:\d+)?: ", "", warning.rpartition("arning: ")[2])
        item = self.editor.files.sound().items.get(key := self._card_in(text))
        return text.replace(f"Card {key}:", f"{name_of(item)}:", 1) if item else text

    def _card_in(self, fault: str) -> str:
        """The id that a fault names, as `Card MIA-QB: …` or `The picture of Rex (MIA-QB) …` do."""
        named = re.findall(r"^Card (\S+):|\((\S+)\)", fault)
        return next((key for pair in named for key in pair if key in self.editor.files.sound().items), "")

    def page(self, mark: str, file: int, page: int) -> bytes:
        """As JPEG."""
        try:
            document = self._shown[mark].files[file].document
            return jpeg(document.data, PAGE_PIXELS, range(document.pages)[page])
        except LookupError:
            raise CardGone from None

    def calibration(self, asked: Mapping[str, str]) -> bytes:
        """The sheet that shows how far the printer shifts the backs, as a PDF."""
        made = self.preview({**asked, "what": "some"}, ())
        return draw_calibration(made.job, _shift(made.chosen)).data

    def download(self, asked: Mapping[str, str], pieces: Sequence[str]) -> tuple[str, bytes]:
        """One PDF and its name. Its cards count as printed from now on."""
        made = self.preview(asked, pieces)
        if not made.files:
            why = ": no card has changed since the last download" * (made.what == "changed")
            raise HuddleError(made.faults[0][1] if made.faults else f"There is nothing to print{why}.")
        with self._lock:
            whole = made.files[0].document if len(made.files) == 1 else kit.bind_kit(made.job, made.files)
            kit.record_kit(made.files, self.output, changed=made.what == "changed")
            self._last.write(made.chosen)
        name = file_stem((made.job.source.deck.name or "huddle").lower())
        return f"{name}-{made.what if made.what in ('cards', 'changed') else 'kit'}.pdf", whole.data
