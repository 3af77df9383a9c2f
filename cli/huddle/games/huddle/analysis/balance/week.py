"""Simulates a week by the ledger's rules: News, waivers, claims, an occasional trade, and the dice."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

import msgspec
from msgspec.structs import replace

from huddle.games.huddle.analysis.balance import manager
from huddle.games.huddle.analysis.balance.draft import Piles
from huddle.games.huddle.analysis.odds.model import FACES
from huddle.games.huddle.deck.cards import Player
from huddle.games.huddle.rules.entries import Claim, News, Offer, Trade, Waiver
from huddle.games.huddle.rules.houserules import LOWEST_BID
from huddle.games.huddle.rules.lineup import best_lineup
from huddle.games.huddle.rules.news import Newsroom
from huddle.games.huddle.rules.season import AsPlayed, HuddleSeason
from huddle.games.huddle.rules.tabletop import Market, Tabletop, balance
from huddle.league.entries import Score, Weekly
from huddle.league.problems import Problem

_WORTH_A_BID = 0.9  # dice
_WORTH_A_MOVE = 0.5  # dice, where it costs nothing
_TOKENS_A_DIE = 2
_TALK_OF_TRADES = 0.3  # the share of weeks in which two managers look for one


def rolled(dice: int, random: Random) -> int:
    return sum(random.choices(FACES, k=dice))


class SimulatedWeek:
    """A season's current week. Call `news`, `moves` and `scores` in order, and use up each result."""

    def __init__(self, season: HuddleSeason, piles: Piles, random: Random) -> None:
        self.season, self.piles, self.random = season, piles, random
        self.number, self.rules = season.week, season.rules
        self.matches = season.matches_in(season.week)
        self.seats = season.taking_part(season.week)
        self._begin([])

    def _begin(self, news: Sequence[News]) -> None:
        season = self.season
        self.table = Tabletop(season.names, season.cards, self.rules)
        self.table.rosters = {seat: [card.id for card in cards] for seat, cards in season.rosters.items()}
        self.table.tokens = {seat: list(credits) for seat, credits in season.tokens.items()}
        self.table.on_file = set(season.on_file)
        self.newsroom = Newsroom(self.table, {card.id: card for card in season.deck.news}, self.matches)
        self.market = Market(self.table)
        for entry in news:
            self.newsroom.read(entry)

    def news(self) -> list[News]:
        playing = [seat for match in self.matches for seat in match.sides]
        dealt = zip(playing, self.piles.player_news(len(playing)), strict=False)
        drawn = [News(week=self.number, card=card.id) for card in self.piles.team_news()]
        drawn += [News(week=self.number, card=card.id, manager=seat) for seat, card in dealt]
        read: list[News] = []
        for entry in drawn:
            self.newsroom.read(entry)
            while question := next((problem for problem in self.table.problems if problem.lacks), None):
                entry = self._answered(entry, question)
                self._begin([*read, entry])
            read.append(entry)
        return read

    def _answered(self, entry: News, question: Problem) -> News:
        """Make the holder's choice: the strongest opponent, or the player best for the holder."""
        if question.lacks == "opponent":
            rivals = (int(seat) for seat in question.choices)
            return replace(entry, opponent=max(rivals, key=lambda seat: self._worth(self.table.roster(seat))))
        effect = self.newsroom.cards[entry.card]
        choose = min if effect.who == "self" and effect.dice <= 0 else max
        return replace(
            entry, player=choose(map(str, question.choices), key=lambda c: self.table.cards[c].stars)
        )

    def moves(self) -> Iterator[Weekly]:
        for step in (self._waivers, self._claims, self._trades):
            for entry in step():
                self.market.move(entry)
                yield entry
        self.piles.put_under(self.table.cards[card] for card in self.market.free_agents)

    def _waivers(self) -> Iterator[Waiver]:
        for card in sorted(self.piles.reveal(), key=lambda card: -card.stars):
            purses = {seat: balance(self.table.tokens[seat]) for seat in self.seats}
            swaps = {seat: self._swap(seat, card) for seat in self.seats if purses[seat] >= LOWEST_BID}
            limits = {
                seat: manager.limit(swap.gain * _TOKENS_A_DIE, purses[seat], self.random)
                for seat, swap in swaps.items()
                if swap.gain >= _WORTH_A_BID
            }
            if limits and card.id not in self.market.free_agents:
                seat, price = manager.auction(limits, self.random)
                yield Waiver(week=self.number, manager=seat, add=card.id, drop=swaps[seat].drop, price=price)
            else:
                self.piles.put_under([card])

    def _claims(self) -> Iterator[Claim]:
        for seat in (seat for level in self.season.claim_order(self.number) for seat in level):
            free = [card for card, dropper in self.market.free_agents.items() if dropper != seat]
            swaps = [(self._swap(seat, self.table.cards[card]), card) for card in free]
            if swaps and (best := max(swaps))[0].gain >= _WORTH_A_MOVE:
                yield Claim(week=self.number, manager=seat, add=best[1], drop=best[0].drop)

    def _trades(self) -> Iterator[Trade]:
        """Trade a card and a token for a better card that its holder can spare."""
        buyer, seller = self.random.sample(self.seats, 2)
        if self.random.random() >= _TALK_OF_TRADES or balance(self.table.tokens[buyer]) < 1:
            return
        ours, theirs = self.table.roster(buyer), self.table.roster(seller)
        for given, taken in product(ours, theirs):
            if (
                given.stars <= taken.stars
                and {given.id, taken.id}.isdisjoint(self.market.free_agents)
                and taken not in ours
                and given not in theirs
                and self._gain(ours, given, taken) >= _WORTH_A_BID
                and self._gain(theirs, taken, given) >= -1 / _TOKENS_A_DIE
            ):
                offers = (Offer(buyer, (given.id,), 1), Offer(seller, (taken.id,)))
                yield Trade(week=self.number, offers=offers)
                return

    def _gain(self, cards: Sequence[Player], given: Player, taken: Player) -> float:
        return self._worth([taken, *(card for card in cards if card is not given)]) - self._worth(cards)

    def _worth(self, cards: Sequence[Player]) -> float:
        return manager.worth(cards, self.rules)

    def _swap(self, seat: int, card: Player) -> manager.Swap:
        return manager.best_swap(card, self.table.roster(seat), self.rules)

    def scores(self) -> Iterator[Score]:
        """Roll every lineup, slot by slot."""
        for match in self.matches:
            for seat in match.sides:
                lineup = best_lineup(self.newsroom.hand(seat), self.rules)
                parts = {roll.slot: rolled(roll.dice, self.random) for roll in lineup.starters}
                yield Score(
                    week=self.number,
                    manager=seat,
                    box=match.sides,
                    third_place=match.third_place,
                    points=sum(parts.values()),
                    parts=parts,
                    fielded=msgspec.to_builtins(AsPlayed.of(lineup)) if seat in self.table.on_file else {},
                )
