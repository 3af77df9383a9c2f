"""Finding the player cards that a season file names."""

from collections.abc import Iterable

from huddle.errors import HuddleError
from huddle.files.seasons.reading import Reading
from huddle.games.huddle.deck.cards import Player
from huddle.games.huddle.rules import parse
from huddle.games.huddle.rules.season import HuddleSeason


class FileCards(parse.Cards):
    """A file names cards in full, never by who holds them: it must read the same next week."""

    def __init__(self, reading: Reading[HuddleSeason]) -> None:
        super().__init__(reading.season)
        self.reading = reading
        self.found: dict[str, str] = {}  # searching by name is slow

    def find(self, text: str, among: Iterable[Player] = ()) -> str:
        spelled = parse.as_card_id(text)
        if text in self.known or (self.reading.mark and spelled and spelled[0] == text):
            return text
        try:
            return self.found.get(text) or self.found.setdefault(text, super().find(text))
        except HuddleError:
            if self.reading.mark and text:  # a forced entry may name a card of an earlier deck
                return text
            raise
