"""The result of replaying a Huddle ledger: rosters, lineups, tokens and News, on top of the standings."""

from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from huddle.games.huddle.deck.cards import Deck, Player
from huddle.games.huddle.rules.decks import Decks
from huddle.games.huddle.rules.entries import Carryover
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.lineup import Fielded, Hand, Placing, best_lineup, field
from huddle.games.huddle.rules.news import NewsResult
from huddle.games.huddle.rules.tabletop import Credit, balance
from huddle.league.entries import Result
from huddle.league.season import DueRolloff, Season
from huddle.league.stage import PLAYOFF, Stage
from huddle.league.standings import records


class AsPlayed(Placing, frozen=True):
    """The lineup stored with a score. `cards` and `dice` show whether a later correction has outdated it."""

    cards: tuple[str, ...] = ()
    dice: tuple[int, int] = (0, 0)  # starters, bench

    @classmethod
    def of(cls, lineup: Fielded) -> "AsPlayed":
        cards = tuple(sorted(roll.card.id for roll in lineup.rolls if roll.card))
        placing = lineup.placing
        return cls(placing.starters, placing.bench, placing.stacked, cards, (lineup.dice, lineup.bench_dice))


class WeekOfPlay(NamedTuple):
    """A week at the moment that its dice are rolled."""

    hands: dict[int, Hand]  # by seat; only the known cards, for a manager whose picks were not recorded
    free_agents: dict[str, int]  # the seat that dropped each card
    played: dict[int, dict[str, Any]]  # by seat: the lineup stored with the score


class HuddleSeason(Season, frozen=True, kw_only=True):
    rules: HuddleRules
    deck: Deck  # the league's newest deck
    decks: Decks
    cards: dict[str, Player]  # by id: the deck's cards with any corrections, and played cards of older decks
    with_roster: frozenset[int]  # the seats whose picks were recorded
    rosters: dict[int, tuple[Player, ...]]  # after the last entry
    injured: dict[str, Stage]  # the week in which each card was injured
    weeks: dict[Stage, WeekOfPlay]  # with the rounds of the bracket, even before they are set
    hits: dict[int, NewsResult]  # by the id of the News entry
    tokens: dict[int, list[Credit]]

    def balance(self, seat: int) -> int:
        return balance(self.tokens[seat])

    def assumed(self, seat: int) -> bool:
        """Whether a balance takes for granted that nothing was left from an unrecorded draft."""
        has_carryover = any(isinstance(entry, Carryover) and entry.manager == seat for entry in self.entries)
        return self.phase != "draft" and seat not in self.with_roster and not has_carryover

    def lineup(self, week: Stage, seat: int) -> Fielded | None:
        """What a manager fields in a week, if they play in it and have a roster on file.

        A scored week keeps the lineup that it was played with, until a correction changes its cards or dice.
        """
        if seat not in self.with_roster or not self.match_of(week, seat):
            return None
        hand, stored = self.weeks[week].hands[seat], self.weeks[week].played.get(seat)
        as_played = _as_played(hand, msgspec.json.encode(stored)) if stored else None
        return as_played or best_lineup(hand, self.rules)

    def playoff_bench(self, seat: int) -> tuple[Player, ...] | None:
        """The bench that rolls, on printed stars, for a place in the final."""
        if seat not in self.with_roster:
            return None
        hand = self.weeks[Stage(len(self.schedule))].hands[seat]
        lineup = best_lineup(Hand(hand.cards, pinned=hand.pinned), self.rules)
        return tuple(roll.card for roll in lineup.bench if roll.card)

    def bench_dice(self, week: Stage, seat: int) -> int | None:
        """What a manager's bench rolls in a tie that week, or in the PLAYOFF."""
        if week == PLAYOFF:
            bench = self.playoff_bench(seat)
            return None if bench is None else sum(card.stars for card in bench)
        lineup = self.lineup(week, seat)
        return lineup.bench_dice if lineup else None

    def to_roll(self, due: DueRolloff) -> tuple[int, list[int]]:
        """The round of a roll-off that needs dice, and who rolls. With no bench at all, it is single dice."""
        contest = due.contest
        with_dice = [
            seat for seat in contest.waiting if contest.stage or self.bench_dice(due.week, seat) != 0
        ]
        if not with_dice and len(contest.waiting) == len(contest.tied):
            return 1, contest.waiting
        return contest.stage, with_dice or contest.waiting

    def drafting(self, seat: int) -> bool:
        """Whether a manager may still pick: in the draft, or as a newcomer who has yet to play."""
        played = any(isinstance(entry, Result) and entry.manager == seat for entry in self.entries)
        return seat not in self.left and (self.phase == "draft" or (seat in self.joined and not played))

    def unheld(self) -> list[str]:
        """The cards that are on no roster and not injured."""
        taken = {card.id for roster in self.rosters.values() for card in roster} | self.injured.keys()
        return [card for card in self.cards if card not in taken]

    def free_agents(self, week: Stage) -> list[Player]:
        return [self.cards[card] for card in self.weeks[week].free_agents] if week in self.weeks else []

    def claim_order(self, week: Stage) -> list[list[int]]:
        """Worst record first, then lowest points. Those who share a place flip a coin."""
        totals = records(self.names, (match for match in self.regular_matches if match.week < week))
        seats = self.taking_part(week)
        need = {seat: (totals[seat].net, totals[seat].points_for) for seat in seats}
        return [[seat for seat in need if need[seat] == place] for place in sorted(set(need.values()))]


@lru_cache(maxsize=1024)  # every replay asks this of every score
def _as_played(hand: Hand, stored: bytes) -> Fielded | None:
    """The lineup that was stored with a score, as JSON, if it still fits the hand."""
    try:
        kept = msgspec.json.decode(stored, type=AsPlayed)
    except msgspec.ValidationError:
        return None
    lineup = field(hand, Placing(kept.starters, kept.bench, kept.stacked))
    teams = hand.paying_stacks()
    paying = {card.id for card in hand.cards if card.team in teams}
    keeps_pins = all(kept.starters.get(slot, "") == card for slot, card in hand.pinned.items())
    stacked = set(kept.stacked)
    keeps_stacks = paying.intersection(hand.chosen) <= stacked and stacked <= paying
    return lineup if keeps_pins and keeps_stacks and AsPlayed.of(lineup) == kept else None
