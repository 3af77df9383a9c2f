"""What Huddle's printed pieces need to know: the deck, the house rules, and how the season will go."""

from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from huddle.games.huddle.deck.cards import MANAGERS, NO_DECK, Deck
from huddle.games.huddle.printing.starter import fewer_teams, less_news
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.kit import Job
from huddle.games.printed_season import PrintedSeason
from huddle.league.stage import FINAL
from huddle.render.pdf.fonts import FALLBACK
from huddle.words import count

if TYPE_CHECKING:
    from huddle.games.huddle.deck.load import DeckSource


class HuddleJob(Job):
    @cached_property
    def source(self) -> "DeckSource":
        """The deck that was named; else the ledger's copy, with its folder if that is still there."""
        from huddle.games.huddle.deck.load import DeckSource, load_deck

        if self.deck_path == Path(NO_DECK) and not Path(NO_DECK).exists():
            return DeckSource(Deck())
        if self.stored_deck:
            stored, folder = self.stored_deck
            return DeckSource(msgspec.convert(stored, Deck), folder)
        return load_deck(self.deck_path)

    def fallback_font(self) -> Path | None:
        """Return the fallback font given, or else the deck's. Pages use no other font of a deck."""
        kept = self.stored_deck
        if self.font or not (self.deck_path or (kept and kept[0].get("fonts"))):
            return self.font
        name = self.source.deck.fonts.get(FALLBACK)
        return self.source.asset(name) if name and self.source.folder else None

    def warnings(self) -> list[str]:
        doubts = self.source.doubts if "source" in vars(self) else ()  # only if the deck has been loaded
        return [*map(str, doubts), *super().warnings()]

    @cached_property
    def house(self) -> HuddleRules:
        return HuddleRules.of(self.rules)

    @cached_property
    def timetable(self) -> PrintedSeason:
        return PrintedSeason(self)

    @property
    def seats(self) -> dict[int, str]:
        """The seats to print pieces for: each player's name, and "" for each spare seat."""
        spare = self.usual_sides - len(self.playing) if self.spares else 0
        return self.playing | {len(self.names) + 1 + number: "" for number in range(spare)}

    @property
    def most_matchups(self) -> int:
        """How many games a week may have at once."""
        return max(1, *map(len, self.schedule))

    @property
    def always_final(self) -> bool:
        """Whether a final is certain. Two or three managers play one only if they end level."""
        return not self.house.in_one_box(len(self.names))

    @property
    def in_a_box(self) -> int:
        """How many meet in a matchup."""
        return max((len(box) for week in self.schedule for box in week), default=2)

    @property
    def beyond_rulebook(self) -> bool:
        """Whether any week has more managers than the boxed game seats."""
        weeks = self.timetable.weeks()
        return any(sum(map(len, week.matchups)) + len(week.resting) > MANAGERS[-1] for week in weeks)

    @property
    def ties(self) -> str:
        return self.house.ties_in(self.timetable.bracket.size)

    @property
    def finalists(self) -> int:
        """The most who can play in the final; 0 where there can be none."""
        if self.always_final:
            return 3 if self.ties == "three-way" else 2
        if self.season and self.season.final:  # cancelled games can leave them level in any season
            return len(self.season.finalists)
        weeks = self.length.weeks
        if not weeks:
            return 0
        if weeks % self.sides == 0:
            return self.sides  # all may end level
        return 2 if self.sides > 2 and weeks > 1 else 0

    @property
    def week_tokens(self) -> int:
        """The tokens that each manager gets for the weeks, before week 1."""
        return self.house.week_tokens(self.length, len(self.names))

    def summary(self) -> str:
        beyond = " · beyond the rulebook" if self.beyond_rulebook else ""
        length = self.length.in_words(self.house.week_word)
        return f"{count(self.sides, 'manager')} · {length}{self.timetable.bracket.summary}{beyond}"

    def _player_news(self) -> list[int]:
        """Count the most Player News cards that each week can deal, bracket rounds included."""
        dealt = [sum(map(len, week)) for week in self.schedule]
        bracket = self.timetable.bracket
        dealt += [2 * len(bracket.games_in(week)) for week in bracket.weeks if week != FINAL]
        if self.finalists:
            dealt.append(self.finalists + 2 * len(bracket.games_in(FINAL)[1:]))
        return dealt

    def starter_deck(self, deck: Deck) -> Deck:
        """The part of a deck that a starter kit has for this table and season."""
        founders = len(self.names) - (len(self.season.joined) if self.season else 0)
        dealt = self._player_news()
        return less_news(fewer_teams(deck, founders, self.sides, self.house.flex), len(dealt), sum(dealt))

    def reshuffling(self, team_news: int, player_news: int) -> str:
        """Say when News piles of these sizes run out. Returns "" if they last or are empty."""
        weeks, ends = self._player_news(), []
        for pile, cards, dealt in (("Player", player_news, weeks), ("Team", team_news, [1] * len(weeks))):
            week = 1 + len([total for total in accumulate(dealt) if total <= cards])
            if cards and week <= len(weeks):
                when = f"week {week}" if week <= len(self.schedule) else "the last games"
                ends.append(f"the {pile} News runs out in {when}")
        return f"At this table {' and '.join(ends)}: shuffle the used cards and go on." if ends else ""
