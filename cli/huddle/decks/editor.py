"""Everything that can be done to one deck. Each change is checked, drawn and saved at once."""

import contextlib
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from huddle import limits
from huddle.decks import cards, photos, teams
from huddle.decks.balance import Verdict, verdict
from huddle.decks.cards import Edited
from huddle.decks.gallery import play_mark
from huddle.decks.keeping import ChangedMeanwhile, DeckFiles
from huddle.decks.opened import Item, OpenDeck, Rewrite, name_of
from huddle.decks.previews import DeckPreviews, PreviewCache, digest
from huddle.decks.values import FieldFault, Values, values_for
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.safe import inside, write_file
from huddle.files.yamlnodes import Reader, Scalar
from huddle.games.huddle.deck.cards import Team
from huddle.names import fold
from huddle.words import count

SETTINGS = "deck:"  # the key of the deck's own settings
_TYPED = ("name", "title", "text", "nickname", "code", "number", "focus", "zoom", "color", "accent")
_MOST_FAULTS = 20


class EditResult(NamedTuple):
    key: str = ""  # of the item to show next
    text: str = ""


def seen_mark(item: Item) -> str:
    """What a page sends back, so that it never changes a card that it has not seen as it is now."""
    return digest(item)


class Editor:
    def __init__(self, path: Path, cache: PreviewCache) -> None:
        self.path, self.cache, self.files = path, cache, DeckFiles(path)
        self.lock = threading.RLock()
        self.verdict: Verdict | None = None

    def showing(self) -> DeckPreviews | None:
        """The deck as it is on the disk, or as it was when it last had no fault."""
        with self.lock:
            self.files.refresh()
            return DeckPreviews(opened.source, self.cache) if (opened := self.files.opened) else None

    def version(self) -> str:
        """It changes whenever a page of the deck may have."""
        with self.lock:
            shown, files = self.showing(), self.files
            state = files.stamps, files.faults, len(files.done), len(self.cache.faulty), self.verdict
        if shown is None:
            return digest(state)
        names = [card.picture for card in shown.deck.players] + [card.picture for card in shown.deck.news]
        names += [team.logo for team in shown.deck.teams]
        return digest(state, shown.style_mark, shown.layout_files, [shown.stamp(n) for n in names if n])

    def faults(self) -> list[tuple[Fault, str | None]]:
        """What keeps any card from being shown, each with its line if that can be mended here."""
        with self.lock:
            showing = self.showing()
            if self.files.faults or showing is None:
                return [(fault, self.files.line(fault.place)) for fault in self.files.faults[:_MOST_FAULTS]]
        try:
            showing.style  # noqa: B018 - reading the layout and the fonts is the check
        except BadFile as error:
            return [(fault, None) for fault in error.faults[:_MOST_FAULTS]]
        return []

    @contextlib.contextmanager
    def _editing(self, field: str = "") -> Iterator[OpenDeck]:
        with self.lock:
            self.files.refresh()
            try:
                yield self.files.sound()
            except BadFile as error:
                raise FieldFault(field, error.faults[0].text) from None

    def change(self, key: str, typed: Mapping[str, str], seen: str = "") -> EditResult:
        field = next(iter(typed), "")
        with self._editing(field) as opened:
            if key == SETTINGS:
                return self._set(opened, field, typed.get(field, ""))
            item = _seen(opened, key, seen)
            edited = self._changed(opened, item, values_for(item, typed, opened.deck), field)
            topic = tuple(typed) if field in _TYPED else None
            return self._save(edited, f"the change to {name_of(edited.opened.item(edited.key))}", key, topic)

    def _changed(self, opened: OpenDeck, item: Item, values: Values, field: str) -> Edited:
        """Refused if a card that could be printed no longer could."""
        if isinstance(item, Team):
            edited = teams.change_team(opened, item, values)
        else:
            edited = cards.change_card(opened, item, values)
        if faults := self._faults(edited.opened, edited.opened.item(edited.key)):
            old = self._faults(opened, item)
            if len(faults) > len(old):
                raise FieldFault(field, next((fault for fault in faults if fault not in old), faults[0]))
        return edited

    def _faults(self, opened: OpenDeck, item: Item) -> list[str]:
        showing = DeckPreviews(opened.source, self.cache)
        if not isinstance(item, Team):
            return showing.proof(item).faults
        shown = teams.cards_of(opened.deck, item)
        return [fault for card in {*shown[:1], *shown[-1:]} for fault in showing.proof(card).faults]

    def _set(self, opened: OpenDeck, field: str, text: str) -> EditResult:
        reader, rewrite = Reader(), Rewrite(opened)
        value = reader.text(Scalar(text, Place("")), f"the deck's {field}", limits.CARD_NAME_LENGTH)
        reader.check()
        if field not in ("name", "layout"):
            raise FieldFault(field, "That cannot be changed here.")
        if value != getattr(opened.deck, field):
            rewrite.set(field, value or None)
        changed = rewrite.done()
        if faults := DeckPreviews(changed.source, self.cache).back().faults:
            raise FieldFault(field, faults[0])
        return self._save(Edited(changed, SETTINGS), f"the deck's {field}", SETTINGS, field == "name")

    def add(self, kind: str, team: str = "") -> EditResult:
        """A `player`, a `team` or `news`."""
        with self._editing() as opened:
            if kind == "team":
                return self._save(teams.add_team(opened), "the new team")
            edited = cards.add_news(opened) if kind == "news" else cards.add_player(opened, team)
            return self._save(edited, "the new card")

    def copy(self, key: str, seen: str = "") -> EditResult:
        with self._editing() as opened:
            item = _seen(opened, key, seen)
            made = (
                teams.add_team(opened, item)
                if isinstance(item, Team)
                else cards.add_cards(opened, [item], item)
            )
            return self._save(made, f"the copy of {name_of(item)}", key)._replace(text="This is the copy.")

    def remove(self, key: str, seen: str = "") -> EditResult:
        with self._editing() as opened:
            item = _seen(opened, key, seen)
            if isinstance(item, Team):
                edited = teams.remove_team(opened, item)
                gone = f"{item.name} and its {count(len(teams.cards_of(opened.deck, item)), 'card')}"
            else:
                edited, gone = cards.remove_card(opened, item), name_of(item)
            self._save(edited, f"the removal of {name_of(item)}", key)
            return EditResult("", f"Removed {gone}. Undo brings that back.")

    def fill_up(self, managers: int) -> EditResult:
        with self._editing() as opened:
            edited = cards.fill_up(opened, managers)
            self._save(edited, "the added cards")
            added = count(len(edited.opened.deck.players) - len(opened.deck.players), "made-up player")
            if news := len(edited.opened.deck.news) - len(opened.deck.news):
                added += f" and {count(news, 'News card')}"
            return EditResult("", f"Added {added}, so the deck serves {managers} managers.")

    def put_photo(self, data: bytes, file: str, key: str = "", seen: str = "") -> EditResult:
        """On a card, or as a team's logo. Without `key`, on the best player who has none, or a new one."""
        upload = photos.checked_upload(data, file)
        with self._editing("picture") as opened:
            values: Values = {"picture": upload.name, "focus": None, "zoom": upload.zoom}
            item = _seen(opened, key, seen) if key else photos.player_for(opened.deck, upload.person)
            if item is None:
                opened, new = cards.add_player(opened, "")
                item = opened.item(new)
            if not key and upload.person and fold(upload.person) not in fold(name_of(item)):
                values |= {"name": upload.person, "text": None, "stand_in": None}
            path = inside(opened.source.folder or self.path, upload.name)
            if is_new := not path.exists():
                write_file(path, data)
            try:
                values = {"logo": upload.name} if isinstance(item, Team) else values
                edited = self._changed(opened, item, values, "picture")
                return self._save(edited, f"the picture of {name_of(edited.opened.item(edited.key))}", key)
            except HuddleError:
                if is_new:
                    path.unlink(missing_ok=True)
                raise

    def undo(self, back: bool = True, showing: str = "") -> EditResult:
        """Or redo. If an item is `showing`, the one that the step concerns is shown next."""
        with self.lock:
            self.files.refresh()
            step = self.files.step(back)
            key, opened = step.keys[not back], self.files.opened
            exists = key == SETTINGS or (opened is not None and key in opened.items)
            return EditResult(
                key if showing and exists else "", f"{'Undid' if back else 'Redid'} {step.label}."
            )

    def mend(self, fault: int, was: str, line: str) -> EditResult:
        """Replace the line that has one of the file's faults."""
        with self.lock:
            self.files.refresh()
            if not 0 <= fault < len(self.files.faults):
                raise ChangedMeanwhile
            self.files.mend(self.files.faults[fault].place, was, line)
            return EditResult("", "" if self.files.faults else "The deck is sound again.")

    def weigh(self) -> EditResult:
        """Play seasons with it, which takes some seconds."""
        with self._editing() as opened:
            mark = play_mark(opened.deck)
        self.verdict = verdict(self.path, mark)
        return EditResult()

    def _save(self, edited: Edited, label: str, key: str = "", topic: object = None) -> EditResult:
        self.files.save(edited.opened, label, (key, edited.key), topic)
        return EditResult(edited.key)


def _seen(opened: OpenDeck, key: str, seen: str) -> Item:
    item = opened.item(key)
    if seen and seen != seen_mark(item):
        raise ChangedMeanwhile
    return item
