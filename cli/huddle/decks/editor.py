"""Everything that can be done to one deck. Each change is checked, drawn and saved at once."""

import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from huddle.decks import photos, previews
from huddle.decks.edits import Edit, with_values
from huddle.decks.fields import Values, setting_for, values_for
from huddle.decks.previews import DeckPreviews, digest
from huddle.decks.saving import ChangedMeanwhile, DeckFiles, OpenDeck
from huddle.errors import BadFile, Fault, HuddleError
from huddle.files.paths import CARDS, inside
from huddle.files.safe import write_file
from huddle.games.huddle.deck.assemble import code_for
from huddle.games.huddle.deck.cards import Deck, Item, Team
from huddle.games.huddle.deck.checks import NEW_PLAYER
from huddle.games.huddle.deck.load import load_deck
from huddle.words import count

if TYPE_CHECKING:
    from huddle.decks.balance import Verdict

SETTINGS = "deck:"  # the key of the deck's own settings
STARTING_DECKS = {"small": CARDS / "starter", "ours": CARDS / "default"}  # that a new deck can start from
_TYPED = ("name", "title", "text", "nickname", "code", "number", "focus", "zoom", "color", "accent")
_MOST_FAULTS = 20


class EditResult(NamedTuple):
    key: str = ""  # of the item to show next
    text: str = ""


class Editor:
    """Its caller holds `lock`. `seen` is the digest of an item as a page showed it."""

    def __init__(self, path: Path) -> None:
        self.path, self.files, self.lock = path, DeckFiles(path), threading.RLock()
        self.folder = path if path.is_dir() else path.parent
        self.verdict: Verdict | None = None
        self._file_names: dict[str, str] = {}  # by picture: whom the name of its upload may name
        photos.strip_copies(self.folder)
        self.tidy()

    def tidy(self) -> None:
        """Delete the photos that no card uses, and that undo cannot bring back."""
        self.files.refresh()
        if not self.files.faults:
            photos.remove_unused(self.folder, self.files.within_reach())

    def close(self) -> None:
        self.files.done, self.files.undone = [], []
        self.tidy()

    def is_at(self, deck: Path) -> bool:
        """Whether that path names this deck, by its file or by its folder."""
        deck, own = deck.resolve(), self.path.resolve()
        return deck in (own, self.folder.resolve()) or deck.parent == own

    def previews(self) -> DeckPreviews | None:
        """The deck as it is on the disk, or as it was when it last had no fault."""
        self.files.refresh()
        return DeckPreviews(self.files.opened.source) if self.files.opened else None

    def version(self) -> str:
        """It changes whenever a page of the deck may have."""
        shown, files = self.previews(), self.files
        state = files.stamps, files.faults, len(files.done), len(previews.faulty), self.verdict
        if shown is None:
            return digest(state)
        names = [card.picture for card in shown.deck.cards] + [team.logo for team in shown.deck.teams]
        return digest(state, shown.style_mark, shown.layout_files, [shown.stamp(n) for n in names if n])

    def faults(self) -> list[tuple[Fault, str | None]]:
        """What keeps any card from being shown, each with its line if that can be mended here."""
        shown = self.previews()
        if self.files.faults or shown is None:
            return [(fault, self.files.line(fault.place)) for fault in self.files.faults[:_MOST_FAULTS]]
        try:
            shown.back()
        except BadFile as error:  # of the layout or the fonts
            return [(fault, None) for fault in error.faults[:_MOST_FAULTS]]
        return []

    def change(self, key: str, typed: Mapping[str, str], seen: str = "") -> EditResult:
        opened, field = self.files.sound(), next(iter(typed), "")
        topic = tuple(typed) if field in _TYPED else None
        if key == SETTINGS:
            deck = replace(opened.deck, **{field: setting_for(field, typed.get(field, ""))})
            edit = opened.edit()._replace(deck=deck, key=SETTINGS)
            return self._save(edit, f"the deck's {field}", SETTINGS, topic)
        item = self._item(key)
        values = values_for(item, typed, opened.deck)
        if with_values(item, values) == item:  # also when a page sends again what was saved
            return EditResult(key)
        edit = self._changed(opened, self._item(key, seen), values)
        return self._save(edit, f"the change to {edit.deck.items[edit.key].label}", key, topic)

    def _changed(self, opened: OpenDeck, item: Item, values: Values) -> Edit:
        edit = opened.edit()
        if not isinstance(item, Team):
            return edit.change_card(item, values)
        others = edit.used - {item.code}
        if "name" in values and self._code_follows_name(opened, item):
            values = {"code": code_for(values["name"], others), **values}
        if values.get("code") in others:
            raise HuddleError("Another team has that code.")
        return edit.change_team(item, values)

    def _code_follows_name(self, opened: OpenDeck, team: Team) -> bool:
        """Whether renaming a team changes its code: not if the user typed it, or the team is inherited."""
        ours = {(each.code, each.name, each.nickname) for each in _our_teams()}
        is_typed = "code" in opened.written(team) and (team.code, team.name, team.nickname) not in ours
        return not (is_typed or opened.inherits(team))

    def add(self, kind: str, team: str = "") -> EditResult:
        """A `player`, a `team` or `news`."""
        edit = self.files.sound().edit()
        if kind == "team":
            return self._save(edit.add_team(), "the new team")
        return self._save(edit.add_news() if kind == "news" else edit.add_player(team), "the new card")

    def copy(self, key: str, seen: str = "") -> EditResult:
        item, edit = self._item(key, seen), self.files.sound().edit()
        edit = edit.add_team(item) if isinstance(item, Team) else edit.add_cards([item], item)
        return self._save(edit, f"the copy of {item.label}", key)._replace(text="This is the copy.")

    def remove(self, key: str, seen: str = "") -> EditResult:
        item, opened = self._item(key, seen), self.files.sound()
        self._save(opened.edit().remove(item), f"the removal of {item.label}", key)
        cards = f" and its {count(len(opened.deck.cards_of(item)), 'card')}" if isinstance(item, Team) else ""
        return EditResult("", f"Removed {item.label}{cards}. Undo brings that back.")

    def fill_up(self, managers: int) -> EditResult:
        opened = self.files.sound()
        edit = opened.edit().fill_up(managers)
        self._save(edit, "the added cards")
        added = count(len(edit.deck.players) - len(opened.deck.players), "made-up player")
        if news := len(edit.deck.news) - len(opened.deck.news):
            added += f" and {count(news, 'News card')}"
        return EditResult("", f"Added {added}, so the deck serves {managers} managers.")

    def put_photo(self, data: bytes, file: str, key: str = "", seen: str = "") -> EditResult:
        """Put a photo on a card, or a logo on a team. Without `key`, its name picks or adds a player."""
        upload, opened = photos.checked_upload(data, file), self.files.sound()
        item = self._item(key, seen) if key else photos.player_called(opened.deck, upload.person)
        values: Values = {"picture": upload.name, "focus": None, "zoom": upload.zoom}
        if item is None:
            edit = opened.edit().add_player(**values)
        else:
            edit = self._changed(opened, item, {"logo": upload.name} if isinstance(item, Team) else values)
        self._file_names[upload.name] = upload.person
        write_file(inside(self.folder, upload.name), upload.data)
        try:
            return self._save(edit, f"the picture of {edit.deck.items[edit.key].label}", key)
        finally:
            self.tidy()

    def names_from_files(self, deck: Deck) -> dict[str, str]:
        """By id: what to call the players who have a photo and no name yet, going by the photos' files."""
        unnamed = (card for card in deck.players if card.name == NEW_PLAYER)
        return {card.id: name for card in unnamed if (name := self._file_names.get(card.picture))}

    def name_from_files(self, key: str = "") -> EditResult:
        """`key` is of the card that is open."""
        edit = self.files.sound().edit()
        names = self.names_from_files(edit.deck)
        for card in edit.deck.players:
            if card.id in names:
                edit = edit.change_card(card, {"name": names[card.id]})
        return self._save(edit._replace(key=key), "the names from the photos", key)

    def undo(self, back: bool = True, showing: str = "") -> EditResult:
        """Undo a step, or redo one unless `back`. If an item is `showing`, the step's item is shown next."""
        self.files.refresh()
        step = self.files.step(back)
        key, opened = step.keys[0 if back else 1], self.files.opened
        exists = key == SETTINGS or (opened is not None and key in opened.items)
        return EditResult(key if showing and exists else "", f"{'Undid' if back else 'Redid'} {step.label}.")

    def mend(self, fault: int, was: str, line: str) -> EditResult:
        """Replace the line that has one of the file's faults."""
        self.files.refresh()
        if not 0 <= fault < len(self.files.faults):
            raise ChangedMeanwhile
        self.files.mend(self.files.faults[fault].place, was, line)
        return EditResult("", "" if self.files.faults else "The deck is sound again.")

    def _item(self, key: str, seen: str = "") -> Item:
        item = self.files.sound().items.get(key)
        if item is None:
            raise HuddleError("The deck has no such card now. It may have been changed in the file.")
        if seen and seen != digest(item):
            raise ChangedMeanwhile
        return item

    def _save(self, edit: Edit, label: str, key: str = "", topic: object = None) -> EditResult:
        """Refused if a card that could be printed no longer could."""
        opened, could_redo = self.files.sound(), bool(self.files.undone)
        try:
            new = opened.after(edit)
            faults = _print_faults(new, edit.key) if key else []
        except BadFile as error:
            raise HuddleError(error.faults[0].text) from None
        if faults and len(faults) > len(old := _print_faults(opened, key)):
            raise HuddleError(next((text for text in faults if text not in old), faults[0]))
        self.files.save(new, label, (key, edit.key), topic)
        if could_redo:
            self.tidy()
        return EditResult(edit.key)


@cache
def _our_teams() -> list[Team]:
    return [team for path in STARTING_DECKS.values() for team in load_deck(path).deck.teams]


def _print_faults(opened: OpenDeck, key: str) -> list[str]:
    """The faults in drawing a card, a team's first and last cards, or the deck's backs."""
    shown, item = DeckPreviews(opened.source), opened.items.get(key)
    if item is None:
        return [fault.text for fault in shown.back().faults]
    cards = opened.deck.cards_of(item) if isinstance(item, Team) else [item]
    return [fault.text for card in (*cards[:1], *cards[1:][-1:]) for fault in shown.proof(card).faults]
