"""Finding the player cards that a season file names."""

from collections.abc import Iterable

from huddle.deck.cards import Player
from huddle.errors import HuddleError
from huddle.files.seasons.reading import Reading
from huddle.football import typed
from huddle.football.season import HuddleSeason


class FileCards(typed.Cards):
    """A file names cards in full, never by who holds them: it must read the same next week."""

    def __init__(self, reading: Reading[HuddleSeason]) -> None:
        super().__init__(reading.season)
        self.reading = reading
        self.found: dict[str, str] = {}  # searching by name is slow

    def find(self, text: str, among: Iterable[Player] = ()) -> str:
        spelled = typed.as_card_id(text)
        if text in self.known or (self.reading.mark and spelled and spelled[0] == text):
            return text
        try:
            return self.found.get(text) or self.found.setdefault(text, super().find(text))
        except HuddleError:
            if self.reading.mark and text:  # a forced entry may name a card of an earlier deck
                return text
            raise
