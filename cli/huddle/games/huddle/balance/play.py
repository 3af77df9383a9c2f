"""Simulate a season from a random seed, with the same rules code that replays a ledger."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice, product
from random import Random
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from huddle.games.huddle.balance import robot
from huddle.games.huddle.balance.robot import Robot, best_swap, drop_for, news_pick, upgrade, usable, worth
from huddle.games.huddle.deck.cards import POSITIONS, ROSTER_SPOTS, Deck, NewsCard, Player
from huddle.games.huddle.odds.model import FACES
from huddle.games.huddle.rules.entries import Claim, News, Offer, Pick, Start, Trade, Waiver
from huddle.games.huddle.rules.houserules import LOWEST_BID, HuddleRules
from huddle.games.huddle.rules.lineup import Fielded, best_lineup
from huddle.games.huddle.rules.news import WeeklyNews
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import AsPlayed, HuddleSeason, results
from huddle.games.huddle.rules.tabletop import Tabletop, WeeklyMoves, open_season, run_draft
from huddle.league.entries import Entry, Rolloff, Score, Setup
from huddle.league.ledger import Ledger, Line
from huddle.league.matches import Match
from huddle.league.season import seated

E = TypeVar("E", bound=Entry)

_EXPECTED_STARS = 2.8  # the stars that a manager expects to get later for any slot, at the lowest bid
_WORTH_DRAFTING = 0.75  # a manager bids on a card that adds at least this many dice above that expectation
_DICE_TO_BUY = 1.1  # the extra dice for each open spot that a manager budgets spare tokens for
_CARDS_CONSIDERED = 10  # managers consider only this many of the best cards on offer

_WORTH_A_BID = 0.9  # the least gain in dice for a waiver bid or a trade
_WORTH_A_MOVE = 0.5  # the least gain in dice for a free claim
_TOKENS_A_DIE = 2
_TRADE_CHANCE = 0.3  # the share of weeks in which two managers look for one


class PlayedWeek(NamedTuple):
    matches: Sequence[Match]
    rosters: dict[int, tuple[Player, ...]]  # as the week began
    news: list[News]
    reading: WeeklyNews  # what that News did
    lineups: dict[int, Fielded]
    points: dict[int, int]


class SimulatedSeason:
    """A season, created with its draft done. `robots` maps seats to the robots that play them.

    The other seats are "sensible" managers, who judge cards by `robot.worth`.
    """

    def __init__(self, setup: Setup, seed: int, robots: Mapping[int, Robot]) -> None:
        self.setup, self.robots, self.random = setup, robots, Random(seed)
        self.rules, deck = HuddleRules.of(setup.rules), msgspec.convert(setup.deck, Deck)
        players = [card for card in deck.players for _ in range(card.copies)]
        news = [card for card in deck.news for _ in range(card.copies)]
        self.random.shuffle(players)
        self.random.shuffle(news)
        self.piles = {spot: deque(card for card in players if card.position == spot) for spot in POSITIONS}
        self.team_news = deque(card for card in news if card.team)
        self.player_news = deque(card for card in news if not card.team)
        self.news_cards = {card.id: card for card in deck.news}

        self.table = Tabletop(seated(setup), {card.id: card for card in deck.players}, self.rules)
        self.entries: list[Entry] = []
        picks, seats = [self.record(pick) for pick in _Draft(self).picks()], self.table.names
        self.record(Start())
        run_draft(self.table, picks, seats)
        open_season(self.table, picks, seats, self.rules.week_tokens(setup.length, len(seats)))
        self.rolled: dict[Hashable, Entry] = {}  # the scores and roll-offs that count
        self.standing = results(setup, [], self.rules)

    def record(self, entry: E) -> E:
        entry = replace(entry, id=len(self.entries) + 1)
        self.entries.append(entry)
        return entry

    def ledger(self) -> Ledger[HuddleSeason]:
        """What has happened so far, with a line for each run of entries of one kind."""
        return Ledger(HUDDLE, self.setup, [Line("", tuple(run)) for _, run in groupby(self.entries, type)])

    def roll(self, dice: int) -> int:
        return sum(self.random.choices(FACES, k=dice))

    def reveal(self) -> list[Player]:
        """Take the top card of each position's pile. Returns them with the most stars first."""
        return _best_first(pile.popleft() for pile in self.piles.values() if pile)

    def put_under(self, cards: Iterable[Player]) -> None:
        for card in cards:
            self.piles[card.position].append(card)

    def weeks(self) -> Iterator[PlayedWeek]:
        """Play each week and its roll-offs, until there is a champion."""
        while self.standing.phase != "over":
            week = self.standing.week
            if week.is_regular and 0 < self.setup.length.first_to < week:
                for seat in self.table.names:
                    self.table.credit(seat, week, "One more week", 1)
            played = self._play(self.standing.matches_in(week))
            self._roll_off_ties()
            if week.is_regular:
                for seat in (seat for match in self.standing.matches_in(week) for seat in match.losers):
                    self.table.credit(seat, week, "Consolation", self.rules.consolation)
            yield played

    def _play(self, matches: Sequence[Match]) -> PlayedWeek:
        week, seats = matches[0].week, [seat for match in matches for seat in match.sides]
        rosters = {seat: self.table.roster(seat) for seat in seats}
        reading = WeeklyNews(self.table, self.news_cards, matches)
        dealt: list[tuple[int | None, NewsCard]] = [(None, card) for card in _deal(self.team_news, 1)]
        dealt += zip(seats, _deal(self.player_news, len(seats)), strict=False)
        news = []
        for seat, card in dealt:
            entry = News(week=week, card=card.id, manager=seat)
            news.append(self.record(self._with_choices(entry, seat, reading) if seat else entry))
            reading.read(news[-1])

        _Market(self).run()
        lineups = {seat: best_lineup(reading.hand(seat), self.rules) for seat in seats}
        scores = [self._score(match, seat, lineups[seat]) for match in matches for seat in match.sides]
        self._record_rolls(scores)
        return PlayedWeek(matches, rosters, news, reading, lineups, {s.manager: s.points for s in scores})

    def _with_choices(self, entry: News, seat: int, reading: WeeklyNews) -> News:
        """Name the opponent and the player, where the holder of a News card has a choice."""
        card = self.news_cards[entry.card]
        targets = sorted(reading.matches[seat].opponents(seat)) if card.who == "opponent" else [seat]
        if seat in self.robots:
            target = max(targets, key=lambda other: self.standing.record(other).wins)
        else:
            target = max(targets, key=lambda other: worth(self.table.roster(other), self.rules))
        if len(targets) > 1:
            entry = replace(entry, opponent=target)
        fitting = reading.fitting(card, target) if card.pick else []
        players = [player for player in self.table.roster(target) if player.id in fitting]
        if len(players) < 2:
            return entry
        if seat in self.robots:
            return replace(entry, player=news_pick(card, players).id)
        choose = min if card.who == "self" and card.dice <= 0 else max
        return replace(entry, player=choose(players, key=lambda player: player.stars).id)

    def _score(self, match: Match, seat: int, lineup: Fielded) -> Score:
        parts = {starter.slot: self.roll(starter.dice) for starter in lineup.starters}
        fielded = msgspec.to_builtins(AsPlayed.of(lineup))
        score = Score(week=match.week, manager=seat, points=sum(parts.values()), parts=parts, fielded=fielded)
        return replace(score, box=match.sides, place=match.place)

    def _roll_off_ties(self) -> None:
        """Settle each tie by rolling the benches, and then single dice."""
        while self.standing.due:
            due, rolloffs = self.standing.due[0], []
            season = self.ledger().season
            for seat in due.contest.tied:
                dice = 1 if due.contest.rounds else season.bench_dice(due.week, seat) or 0
                rolls = (*due.contest.rolls[seat], self.roll(dice))
                rolloffs.append(Rolloff(week=due.week, manager=seat, rolls=rolls))
            self._record_rolls(rolloffs)

    def _record_rolls(self, rolled: Iterable[Entry]) -> None:
        """Record scores or roll-offs, and bring the standing up to date."""
        self.rolled.update((entry.subject, self.record(entry)) for entry in rolled)
        self.standing = results(self.setup, list(self.rolled.values()), self.rules)


def _best_first(cards: Iterable[Player]) -> list[Player]:
    return sorted(cards, key=lambda card: -card.stars)


def _deal(pile: deque[NewsCard], wanted: int) -> list[NewsCard]:
    """Deal up to `wanted` cards from the top of the pile, and move them to its bottom."""
    cards = list(islice(pile, wanted))
    pile.rotate(-len(cards))
    return cards


class _Draft:
    """The simulated draft. Each round reveals a card of each position, and unsold cards stay on offer."""

    def __init__(self, season: SimulatedSeason) -> None:
        self.season, self.rules, self.random, self.robots = season, season.rules, season.random, season.robots
        self.rosters: dict[int, list[Player]] = {seat: [] for seat in season.table.names}
        self.tokens = dict.fromkeys(self.rosters, self.rules.draft_tokens)
        self.offered: list[Player] = []
        self.worths = {seat: worth([], self.rules, _EXPECTED_STARS) for seat in self.rosters}

    def picks(self) -> Iterator[Pick]:
        """Yield the picks of each round, until nobody can buy or nothing more is wanted."""
        while self._buyers():
            revealed = self.season.reveal()
            self.offered = _best_first([*revealed, *self.offered])
            picks = list(self._round())
            if not (picks or revealed):
                break
            yield from picks
        self.season.put_under(self.offered)

    def _buyers(self) -> list[int]:
        with_room = [seat for seat, cards in self.rosters.items() if len(cards) < ROSTER_SPOTS]
        return [seat for seat in with_room if self.tokens[seat] >= LOWEST_BID]

    def _round(self) -> Iterator[Pick]:
        """Auction the good cards. Each sensible manager who did not bid then buys the best card left."""
        robot_bids, have_bid = self._robot_bids(), set[int]()
        good = self.offered[:_CARDS_CONSIDERED]
        for card in [*good, *(card for card in robot_bids if card not in good)]:
            limits = self._limits(card)
            have_bid.update(limits)
            limits |= robot_bids.pop(card, {})
            if limits:
                yield self._sold(card, *robot.auction(limits, self.random, self.robots))
        idle = [seat for seat in self._buyers() if seat not in have_bid and seat not in self.robots]
        for seat in self.random.sample(idle, len(idle)):
            held = self.rosters[seat]
            if cards := usable(self.offered, held, self.rules)[:_CARDS_CONSIDERED]:
                now = worth(held, self.rules, _EXPECTED_STARS / 2)
                card = max(
                    cards, key=lambda card: worth([*held, card], self.rules, _EXPECTED_STARS / 2) - now
                )
                yield self._sold(card, seat, LOWEST_BID)

    def _robot_bids(self) -> dict[Player, dict[int, int]]:
        """In seat order, each robot bids on cards that no other robot has bid on."""
        bids: dict[Player, dict[int, int]] = {}
        for seat in (seat for seat in self._buyers() if seat in self.robots):
            on_sale, die = [card for card in self.offered if card not in bids], self.season.roll(1)
            bidder = self.robots[seat]
            own = bidder.draft_bids(on_sale, self.rosters[seat], self.tokens[seat], die, self.rules)
            bids |= {card: {seat: price} for card, price in own.items()}
        return bids

    def _limits(self, card: Player) -> dict[int, int]:
        """The most that each sensible manager who wants a card will bid for it."""
        if card.stars < _EXPECTED_STARS - 1:
            return {}
        limits = {}
        for seat in self._buyers():
            held = self.rosters[seat]
            gain = worth([*held, card], self.rules, _EXPECTED_STARS) - self.worths[seat]
            if seat not in self.robots and gain >= _WORTH_DRAFTING and usable([card], held, self.rules):
                spots = ROSTER_SPOTS - len(held)
                spare = max(0, self.tokens[seat] - spots * LOWEST_BID)
                value = LOWEST_BID + spare * gain / (spots * _DICE_TO_BUY)
                limits[seat] = robot.limit(value, LOWEST_BID + spare, self.random)
        return limits

    def _sold(self, card: Player, seat: int, price: int) -> Pick:
        self.offered.remove(card)
        self.rosters[seat].append(card)
        self.tokens[seat] -= price
        self.worths[seat] = worth(self.rosters[seat], self.rules, _EXPECTED_STARS)
        return Pick(manager=seat, card=card.id, price=price)


class _Market:
    """The current week's waivers, claims and trade."""

    def __init__(self, season: SimulatedSeason) -> None:
        self.season, self.rules, self.random, self.robots = season, season.rules, season.random, season.robots
        self.table, self.moves, self.week = season.table, WeeklyMoves(season.table), season.standing.week
        self.seats = season.standing.taking_part(self.week)

    def run(self) -> None:
        for step in (self._waivers, self._claims, self._trades):
            for entry in step():
                self.moves.move(self.season.record(entry))
        self.season.put_under(self.table.cards[card] for card in self.moves.free_agents)

    def _waivers(self) -> Iterator[Waiver]:
        revealed, purses = self.season.reveal(), self.table.balances
        robot_bids = self._robot_bids(revealed)
        for card in revealed:
            limits, drops = {}, {}
            for seat in self.seats:
                if seat not in self.robots and purses[seat] >= LOWEST_BID:
                    gain, drops[seat] = best_swap(card, self.table.roster(seat), self.rules)
                    if gain >= _WORTH_A_BID:
                        limits[seat] = robot.limit(gain * _TOKENS_A_DIE, purses[seat], self.random)
            limits |= robot_bids.get(card, {})
            if limits and card.id not in self.moves.free_agents:
                seat, price = robot.auction(limits, self.random, self.robots)
                drop = drop_for(card, self.table.roster(seat)) if seat in self.robots else drops[seat]
                yield Waiver(week=self.week, manager=seat, add=card.id, drop=drop, price=price)
            else:
                self.season.put_under([card])

    def _robot_bids(self, revealed: Sequence[Player]) -> dict[Player, dict[int, int]]:
        """The robots' waiver bids, by card and seat. Each bids on one card that no other robot wants."""
        bids: dict[Player, dict[int, int]] = {}
        for seat in (seat for seat in self.seats if seat in self.robots):
            bidder, tokens = self.robots[seat], self.table.balances[seat]
            card = upgrade([c for c in revealed if c not in bids], self.table.roster(seat), self.rules)
            if card and tokens >= LOWEST_BID:
                bids[card] = {seat: bidder.waiver_bid(self.season.roll(1), tokens)}
        return bids

    def _claims(self) -> Iterator[Claim]:
        """Yield the claims of free agents, in order of worst record and then fewest points."""
        record = self.season.standing.record
        for seat in sorted(self.seats, key=lambda seat: (record(seat).net, record(seat).points_for)):
            held = self.table.roster(seat)
            free = [self.table.cards[card] for card, by in self.moves.free_agents.items() if by != seat]
            if seat in self.robots:
                if card := upgrade(free, held, self.rules):
                    yield Claim(week=self.week, manager=seat, add=card.id, drop=drop_for(card, held))
            elif free:
                swap, best = max((best_swap(card, held, self.rules), card.id) for card in free)
                if swap.gain >= _WORTH_A_MOVE:
                    yield Claim(week=self.week, manager=seat, add=best, drop=swap.drop)

    def _trades(self) -> Iterator[Trade]:
        """Trade a card and a token for a better card that its holder can spare."""
        buyer, seller = self.random.sample(self.seats, 2)
        if self.random.random() >= _TRADE_CHANCE or self.table.balances[buyer] < 1:
            return
        if buyer in self.robots or seller in self.robots:
            return
        ours, theirs = self.table.roster(buyer), self.table.roster(seller)
        for given, taken in product(ours, theirs):
            if (
                given.stars <= taken.stars
                and {given.id, taken.id}.isdisjoint(self.moves.free_agents)
                and taken not in ours
                and given not in theirs
                and self._gain(ours, given, taken) >= _WORTH_A_BID
                and self._gain(theirs, taken, given) >= -1 / _TOKENS_A_DIE
            ):
                offers = (Offer(buyer, (given.id,), 1), Offer(seller, (taken.id,)))
                yield Trade(week=self.week, offers=offers)
                return

    def _gain(self, cards: Sequence[Player], given: Player, taken: Player) -> float:
        after = [taken, *(card for card in cards if card is not given)]
        return worth(after, self.rules) - worth(cards, self.rules)
