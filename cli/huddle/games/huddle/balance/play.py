"""Simulates a season from a seed, by the rules of the ledger: the draft, and then week after week."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import product
from random import Random

import msgspec
from msgspec.structs import replace

from huddle.games.huddle.balance import robot
from huddle.games.huddle.balance.robot import Robot, drop_for, news_pick, upgrade
from huddle.games.huddle.deck.cards import POSITIONS, ROSTER_SPOTS, Deck, NewsCard, Player
from huddle.games.huddle.odds.model import FACES
from huddle.games.huddle.rules.entries import Claim, News, Offer, Pick, Start, Trade, Waiver
from huddle.games.huddle.rules.houserules import LOWEST_BID, HuddleRules
from huddle.games.huddle.rules.lineup import best_lineup
from huddle.games.huddle.rules.news import WeeklyNews
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import AsPlayed, HuddleSeason
from huddle.games.huddle.rules.tabletop import Tabletop, WeeklyMoves
from huddle.league.entries import Entry, Rolloff, Score, Setup, Weekly
from huddle.league.ledger import Ledger, Line
from huddle.league.problems import Problem
from huddle.league.season import DueRolloff, seated

_BETWEEN_LINES = timedelta(minutes=2)

_HOPE = 2.8  # the stars that a manager expects to find later for any slot, at the lowest bid
_WORTH_DRAFTING = 0.75  # dice beyond that
_DICE_TO_BUY = 1.1  # beyond that, for each open spot: what a manager's spare tokens are spread over
_LOOKED_AT = 10  # of the cards on offer, the best so many

_WORTH_A_BID = 0.9  # dice, on waivers or in a trade
_WORTH_A_MOVE = 0.5  # dice, where it costs nothing
_TOKENS_A_DIE = 2
_TALK_OF_TRADES = 0.3  # the share of weeks in which two managers look for one


def play_season(
    setup: Setup, seed: int, weeks: int | None = None, robots: Mapping[int, Robot] | None = None
) -> Ledger[HuddleSeason]:
    """Played to its champion, or only for the draft and so many weeks. The same seed gives the same ledger.

    Lines are timed from `setup.time`, where there is one. `robots` has the seats that a robot plays.
    """
    random, robots = Random(seed), robots or {}
    piles = Piles(msgspec.convert(setup.deck, Deck), random)
    draft = SimulatedDraft(seated(setup), HuddleRules.of(setup.rules), piles, random, robots)
    ledger = _extended(Ledger(HUDDLE, setup), [*draft.rounds(), [Start()]])
    while (season := ledger.season).phase != "over":
        if season.due:
            ledger = _extended(ledger, [_roll_off(ledger, season.due[0], random)])
        elif weeks is not None and season.week > weeks:
            break
        else:
            week = SimulatedWeek(season, piles, random, robots)
            ledger = _extended(ledger, [week.news(), *([move] for move in week.moves()), week.scores()])
    return ledger


def _roll_off(ledger: Ledger[HuddleSeason], due: DueRolloff, random: Random) -> Iterator[Rolloff]:
    """One more roll for each who is tied: the bench first, and after that single dice."""
    for seat in due.contest.tied:
        roll = rolled(1 if due.contest.stage else ledger.season.bench_dice(due.week, seat) or 0, random)
        entry = Rolloff(week=due.week, manager=seat, rolls=(*due.contest.rolls[seat], roll))
        earlier = ledger.by_subject.get(entry.subject)
        yield replace(entry, replaces=(earlier.id,)) if earlier else entry


def _extended(ledger: Ledger[HuddleSeason], more: Iterable[Iterable[Entry]]) -> Ledger[HuddleSeason]:
    """Append lines with one replay in all, where `Ledger.adding` would take two for each line."""
    lines, last_id, start = list(ledger.lines), len(ledger.entries), ledger.setup.time
    for entries in more:
        if numbered := tuple(replace(entry, id=nth) for nth, entry in enumerate(entries, last_id + 1)):
            time = start and (datetime.fromisoformat(start) + _BETWEEN_LINES * len(lines)).isoformat()
            lines.append(Line(time, numbered))
            last_id += len(numbered)
    return Ledger(HUDDLE, ledger.setup, lines)


class Piles:
    """A deck, shuffled into its six piles of players and its two of News."""

    def __init__(self, deck: Deck, random: Random) -> None:
        players = [card for card in deck.players for _ in range(card.copies)]
        news = [card for card in deck.news for _ in range(card.copies)]
        random.shuffle(players)
        random.shuffle(news)
        self._players = {spot: deque(card for card in players if card.position == spot) for spot in POSITIONS}
        self._team_news = deque(card for card in news if card.team)
        self._player_news = deque(card for card in news if not card.team)

    def reveal(self) -> list[Player]:
        """The top card of each position."""
        return [pile.popleft() for pile in self._players.values() if pile]

    def put_under(self, cards: Iterable[Player]) -> None:
        for card in cards:
            self._players[card.position].append(card)

    def team_news(self) -> list[NewsCard]:
        return _dealt(self._team_news, 1)

    def player_news(self, managers: int) -> list[NewsCard]:
        """One each, or as many as there are."""
        return _dealt(self._player_news, managers)


def _dealt(pile: deque[NewsCard], wanted: int) -> list[NewsCard]:
    """Cards off the top, which then go to the bottom."""
    cards = [pile.popleft() for _ in range(min(wanted, len(pile)))]
    pile.extend(cards)
    return cards


class SimulatedDraft:
    """A card of each position comes up each round, and what nobody buys stays on offer."""

    def __init__(
        self,
        seats: Iterable[int],
        rules: HuddleRules,
        piles: Piles,
        random: Random,
        robots: Mapping[int, Robot],
    ) -> None:
        self.rules, self.piles, self.random, self.robots = rules, piles, random, robots
        self.rosters: dict[int, list[Player]] = {seat: [] for seat in seats}
        self.tokens = dict.fromkeys(self.rosters, rules.draft_tokens)
        self.offered: list[Player] = []
        self._worths: dict[tuple[int, int, float], float] = {}  # of a roster, by seat, size and hope

    def rounds(self) -> Iterator[list[Pick]]:
        """The picks of each round, until nobody can buy or nothing more is wanted."""
        while self._buyers():
            revealed = self.piles.reveal()
            self.offered = sorted([*revealed, *self.offered], key=lambda card: -card.stars)
            if picks := list(self._round()):
                yield picks
            elif not revealed:
                break
        self.piles.put_under(self.offered)

    def _buyers(self) -> list[int]:
        return [
            seat
            for seat, cards in self.rosters.items()
            if len(cards) < ROSTER_SPOTS and self.tokens[seat] >= LOWEST_BID
        ]

    def _round(self) -> Iterator[Pick]:
        """Auction the good cards. Each sensible manager who did not bid then buys the best card left."""
        robot_bids, have_bid = self._robot_bids(), set[int]()
        good = self.offered[:_LOOKED_AT]
        for card in [*good, *(card for card in robot_bids if card not in good)]:
            limits = self._limits(card)
            have_bid.update(limits)
            if limits := limits | robot_bids.pop(card, {}):
                yield self._sold(card, *robot.auction(limits, self.random, self.robots))
        idle = [seat for seat in self._buyers() if seat not in have_bid and seat not in self.robots]
        for seat in self.random.sample(idle, len(idle)):
            if usable := self._usable(seat, self.offered)[:_LOOKED_AT]:
                card = max(usable, key=lambda card: self._gain(seat, card, _HOPE / 2))
                yield self._sold(card, seat, LOWEST_BID)

    def _robot_bids(self) -> dict[Player, dict[int, int]]:
        """In seat order, each robot bids on cards that no other robot has bid on."""
        bids: dict[Player, dict[int, int]] = {}
        for seat in (seat for seat in self._buyers() if seat in self.robots):
            on_sale, die = [card for card in self.offered if card not in bids], rolled(1, self.random)
            own = self.robots[seat].draft_bids(
                on_sale, self.rosters[seat], self.tokens[seat], die, self.rules
            )
            bids |= {card: {seat: price} for card, price in own.items()}
        return bids

    def _limits(self, card: Player) -> dict[int, int]:
        """The most that each sensible manager who wants a card will bid for it."""
        if card.stars < _HOPE - 1:
            return {}
        gains = {seat: self._gain(seat, card, _HOPE) for seat in self._buyers() if seat not in self.robots}
        return {seat: self._limit(seat, gain) for seat, gain in gains.items() if gain >= _WORTH_DRAFTING}

    def _usable(self, seat: int, offered: Sequence[Player]) -> list[Player]:
        """The last open spots are kept for the slots that are still empty."""
        held = self.rosters[seat]
        has_room = ROSTER_SPOTS - len(held) > robot.empty_slots(held, self.rules)
        return [
            card
            for card in offered
            if card not in held and (has_room or robot.fills_a_slot(card, held, self.rules))
        ]

    def _gain(self, seat: int, card: Player, hope: float) -> float:
        held = self.rosters[seat]
        if (key := (seat, len(held), hope)) not in self._worths:
            self._worths[key] = robot.worth(held, self.rules, hope)
        gain = robot.worth([*held, card], self.rules, hope) - self._worths[key]
        return gain if gain < _WORTH_DRAFTING or self._usable(seat, [card]) else 0

    def _limit(self, seat: int, gain: float) -> int:
        spots = ROSTER_SPOTS - len(self.rosters[seat])
        spare = max(0, self.tokens[seat] - spots * LOWEST_BID)
        return robot.limit(
            LOWEST_BID + spare * gain / (spots * _DICE_TO_BUY), LOWEST_BID + spare, self.random
        )

    def _sold(self, card: Player, seat: int, price: int) -> Pick:
        self.offered.remove(card)
        self.rosters[seat].append(card)
        self.tokens[seat] -= price
        return Pick(manager=seat, card=card.id, price=price)


def rolled(dice: int, random: Random) -> int:
    return sum(random.choices(FACES, k=dice))


class SimulatedWeek:
    """A season's current week. Call `news`, `moves` and `scores` in order, and use up each result."""

    def __init__(
        self, season: HuddleSeason, piles: Piles, random: Random, robots: Mapping[int, Robot]
    ) -> None:
        self.season, self.piles, self.random, self.robots = season, piles, random, robots
        self.number, self.rules = season.week, season.rules
        self.matches = season.matches_in(season.week)
        self.seats = season.taking_part(season.week)
        self._begin([])

    def _begin(self, news: Sequence[News]) -> None:
        """Lay the table as the last week left it, and read this much News."""
        season = self.season
        self.table = Tabletop(season.names, season.cards, self.rules)
        self.table.rosters = {seat: [card.id for card in cards] for seat, cards in season.rosters.items()}
        self.table.balances = {seat: season.balance(seat) for seat in season.names}
        self.table.with_roster = set(season.with_roster)
        self.weekly_news = WeeklyNews(self.table, {card.id: card for card in season.deck.news}, self.matches)
        self.market = WeeklyMoves(self.table)
        for entry in news:
            self.weekly_news.read(entry)

    def news(self) -> list[News]:
        playing = [seat for match in self.matches for seat in match.sides]
        dealt = zip(playing, self.piles.player_news(len(playing)), strict=False)
        drawn = [News(week=self.number, card=card.id) for card in self.piles.team_news()]
        drawn += [News(week=self.number, card=card.id, manager=seat) for seat, card in dealt]
        read: list[News] = []
        for entry in drawn:
            self.weekly_news.read(entry)
            while question := next((problem for problem in self.table.problems if problem.lacks), None):
                entry = self._answered(entry, question)
                self._begin([*read, entry])
            read.append(entry)
        return read

    def _answered(self, entry: News, question: Problem) -> News:
        """Make the holder's choice: the strongest opponent, or the player best for the holder."""
        is_robot = entry.manager in self.robots
        if question.lacks == "opponent":
            rivals = sorted(int(seat) for seat in question.choices)
            return replace(entry, opponent=max(rivals, key=self._wins if is_robot else self._strength))
        effect = self.weekly_news.cards[entry.card]
        cards = [
            card for seat in self.seats for card in self.table.roster(seat) if card.id in question.choices
        ]
        if is_robot:
            return replace(entry, player=news_pick(effect, cards).id)
        choose = min if effect.who == "self" and effect.dice <= 0 else max
        return replace(entry, player=choose(cards, key=lambda card: card.stars).id)

    def _wins(self, seat: int) -> int:
        return sum(match.winner == seat for match in self.season.regular_matches)

    def _strength(self, seat: int) -> float:
        return self._worth(self.table.roster(seat))

    def moves(self) -> Iterator[Weekly]:
        for step in (self._waivers, self._claims, self._trades):
            for entry in step():
                self.market.move(entry)
                yield entry
        self.piles.put_under(self.table.cards[card] for card in self.market.free_agents)

    def _waivers(self) -> Iterator[Waiver]:
        revealed = sorted(self.piles.reveal(), key=lambda card: -card.stars)
        robot_bids = self._robot_bids(revealed)
        for card in revealed:
            purses = {seat: self.table.balances[seat] for seat in self.seats if seat not in self.robots}
            swaps = {seat: self._swap(seat, card) for seat in purses if purses[seat] >= LOWEST_BID}
            limits = {
                seat: robot.limit(swap.gain * _TOKENS_A_DIE, purses[seat], self.random)
                for seat, swap in swaps.items()
                if swap.gain >= _WORTH_A_BID
            }
            limits |= robot_bids.get(card, {})
            if limits and card.id not in self.market.free_agents:
                seat, price = robot.auction(limits, self.random, self.robots)
                drop = drop_for(card, self.table.roster(seat)) if seat in self.robots else swaps[seat].drop
                yield Waiver(week=self.number, manager=seat, add=card.id, drop=drop, price=price)
            else:
                self.piles.put_under([card])

    def _robot_bids(self, revealed: Sequence[Player]) -> dict[Player, dict[int, int]]:
        """The robots' waiver bids, by card and seat. Each bids on one card that no other robot wants."""
        bids: dict[Player, dict[int, int]] = {}
        for seat in (seat for seat in self.seats if seat in self.robots):
            bidder, tokens = self.robots[seat], self.table.balances[seat]
            card = upgrade([c for c in revealed if c not in bids], self.table.roster(seat), self.rules)
            if card and tokens >= LOWEST_BID:
                bids[card] = {seat: bidder.waiver_bid(rolled(1, self.random), tokens)}
        return bids

    def _claims(self) -> Iterator[Claim]:
        for seat in (seat for level in self.season.claim_order(self.number) for seat in level):
            free = [
                self.table.cards[card] for card, dropper in self.market.free_agents.items() if dropper != seat
            ]
            if seat in self.robots:
                held = self.table.roster(seat)
                if card := upgrade(free, held, self.rules):
                    yield Claim(week=self.number, manager=seat, add=card.id, drop=drop_for(card, held))
            elif free:
                swap, best = max((self._swap(seat, card), card.id) for card in free)
                if swap.gain >= _WORTH_A_MOVE:
                    yield Claim(week=self.number, manager=seat, add=best, drop=swap.drop)

    def _trades(self) -> Iterator[Trade]:
        """Trade a card and a token for a better card that its holder can spare."""
        buyer, seller = self.random.sample(self.seats, 2)
        if self.random.random() >= _TALK_OF_TRADES or self.table.balances[buyer] < 1:
            return
        if buyer in self.robots or seller in self.robots:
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
        return robot.worth(cards, self.rules)

    def _swap(self, seat: int, card: Player) -> robot.Swap:
        return robot.best_swap(card, self.table.roster(seat), self.rules)

    def scores(self) -> Iterator[Score]:
        """Roll every lineup, slot by slot."""
        for match in self.matches:
            for seat in match.sides:
                lineup = best_lineup(self.weekly_news.hand(seat), self.rules)
                parts = {roll.slot: rolled(roll.dice, self.random) for roll in lineup.starters}
                yield Score(
                    week=self.number,
                    manager=seat,
                    box=match.sides,
                    place=match.place,
                    points=sum(parts.values()),
                    parts=parts,
                    fielded=msgspec.to_builtins(AsPlayed.of(lineup))
                    if seat in self.table.with_roster
                    else {},
                )
