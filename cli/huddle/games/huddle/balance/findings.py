"""Figures about a deck, collected from simulated seasons and averaged.

A swing is the change that stacks or News make to a matchup's exact odds, so it does not depend on the rolls.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from statistics import fmean, quantiles, stdev
from typing import NamedTuple, TypeVar

from huddle.games.huddle.balance.play import PlayedWeek, SimulatedSeason
from huddle.games.huddle.balance.robot import Robot
from huddle.games.huddle.deck.cards import SLOTS, Deck, Player, Team
from huddle.games.huddle.odds.model import DIE_MEAN, rolling, winner
from huddle.games.huddle.rules.entries import News
from huddle.games.huddle.rules.lineup import Hand, Modifier, most_dice, open_spots
from huddle.league.entries import Setup
from huddle.league.matches import Match

_FEWEST_STARTS = 10  # for a player card's average to mean something

T = TypeVar("T")
DiceBySide = tuple[int, ...]  # the number of dice that each side of a matchup rolls


class Swing(NamedTuple):
    """The effect of stacks or News on one matchup, or its average over several."""

    matchups: int
    dice: float  # the most that one side gained or lost
    chance: float  # the largest change in one side's chance to win
    turned: float  # the share of the matchups in which the favourite became the underdog


@cache
def _chances(dice: DiceBySide) -> tuple[float, ...]:
    chances = winner({side: [rolling(count)] for side, count in enumerate(dice)})
    return tuple(chances.get(side, 0.0) for side in range(len(dice)))


def _swing(before: DiceBySide, after: DiceBySide) -> Swing:
    moved = max(abs(new - old) for old, new in zip(_chances(before), _chances(after), strict=True))
    sides = list(zip(before, after, strict=True))
    turned = not any(old == max(before) and new == max(after) for old, new in sides)
    return Swing(1, max(abs(new - old) for old, new in sides), moved, turned)


class Matchup:
    """The measurements of one matchup, as plain values that pass cheaply between processes."""

    def __init__(self, week: PlayedWeek, match: Match, robot: int) -> None:
        """`robot` is the seat that a robot plays, or 0."""
        lineups = [week.lineups[seat] for seat in match.sides]
        starters = [roll for lineup in lineups for roll in lineup.starters]
        self.week = int(match.week)
        self.scores = [week.points[seat] for seat in match.sides]
        self.dice = dice = tuple(lineup.dice for lineup in lineups)
        self.starts = [(roll.card.id, roll.dice) for roll in starters if roll.card]
        self.favourite = max(_chances(dice))
        rivals = [week.lineups[seat].dice for seat in match.opponents(robot)] if robot in match.sides else []
        self.robot_chances = [_chances((week.lineups[robot].dice, theirs))[0] for theirs in rivals]

        self.stack_dice = [sum(roll.stack for roll in lineup.starters if roll.dice) for lineup in lineups]
        unstacked = tuple(total - extra for total, extra in zip(dice, self.stack_dice, strict=True))
        self.stacking = _swing(unstacked, dice)
        each_unstacked = [(*dice[:side], alone, *dice[side + 1 :]) for side, alone in enumerate(unstacked)]
        self.going_without = [_swing(dice, fewer).chance for fewer in each_unstacked]

        read = [entry for entry in week.news if entry.manager in (None, *match.sides)]
        without_news = _dice_with([], week, match)
        self.news = _swing(without_news, _dice_with(read, week, match))
        self.news_cards = [(one.card, _swing(without_news, _dice_with([one], week, match))) for one in read]


class Measures(NamedTuple):
    """The measurements of one season's regular weeks."""

    matchups: list[Matchup]
    robot_filled: bool  # the last seat left the draft with no open spot


def measure_season(setup: Setup, robot: Robot | None, seed: int) -> Measures:
    """Play the regular weeks of one season, and measure them. A `robot` takes the last seat."""
    last = len(setup.managers)
    season = SimulatedSeason(setup, seed, {last: robot} if robot else {})
    filled = not open_spots(season.table.roster(last), season.rules)
    weeks = islice(season.weeks(), setup.length.weeks or None)
    matchups = [Matchup(week, match, last if robot else 0) for week in weeks for match in week.matches]
    return Measures(matchups, filled)


def _dice_with(news: Sequence[News], week: PlayedWeek, match: Match) -> DiceBySide:
    """Each side's dice with only this News in force, on the roster that it had before any waivers."""
    hits = [week.reading.hits[entry.id] for entry in news]
    injured = {card for hit in hits if hit.effect.injury for card in hit.cards}
    sources, dice = {entry.card for entry in news}, []
    for seat in match.sides:
        cards = tuple(card for card in week.rosters[seat] if card.id not in injured)
        in_force = week.reading.hand(seat).news
        effects = tuple(term for term in in_force if term.source in sources and _reaches(term, cards))
        dice.append(most_dice(Hand(cards, effects), week.reading.table.rules))
    return tuple(dice)


def _reaches(term: Modifier, cards: Iterable[Player]) -> bool:
    """Whether a News effect applies to any of these cards. Dropping the others helps the lineup cache."""
    return not (term.team or term.card) or any(term.team == c.team or term.card == c.id for c in cards)


class TeamFigures(NamedTuple):
    team: Team
    cards: tuple[Player, ...]
    points: float  # the average that its cards score in a week, over all rosters
    error: float  # the standard error of that

    @property
    def stars(self) -> int:
        return sum(card.stars * card.copies for card in self.cards)


class RobotFigures(NamedTuple):
    full_rosters: float  # the share of drafts that it left with no open spot
    chance: float  # its average chance to beat a simulated manager


class Findings:
    """The averages over some seasons, which were played with `deck`."""

    def __init__(self, deck: Deck, seasons: Sequence[Measures]) -> None:
        self.deck, self.seasons = deck, len(seasons)
        games = [game for season in seasons for game in season.matchups]
        scores = [score for game in games for score in game.scores]
        tenths = quantiles(scores, n=10, method="inclusive")
        self.score = fmean(scores)
        self.usual_scores = round(tenths[0]), round(tenths[-1])  # eight in ten lie between
        self.opening_score = fmean(score for game in games if game.week == 1 for score in game.scores)
        self.dice = fmean(count for game in games for count in game.dice)
        self.favourite = fmean(game.favourite for game in games)  # the chance of the side with most dice

        self.stack_dice = fmean(count for game in games for count in game.stack_dice)  # of a lineup
        self.stacking = _average([game.stacking for game in games])  # of everyone's stacks together
        # How much of its chance to win one side would lose without its stack dice.
        self.going_without = fmean(chance for game in games for chance in game.going_without)

        self.news = _average([game.news for game in games])
        swings = _group_by_key(drawn for game in games for drawn in game.news_cards)
        drawn = [(card, _average(swings[card.id])) for card in deck.news if card.id in swings]
        self.news_cards = sorted(drawn, key=lambda pair: -pair[1].chance)

        starts, slots = [start for game in games for start in game.starts], len(scores) * len(SLOTS)
        self.empty_slots = (slots - len(starts)) / slots
        self.teams = sorted(_teams(deck, seasons), key=lambda figures: -figures.points)
        self.players = sorted(_edges(deck, starts), key=lambda pair: (-pair[1], pair[0].id))
        met = [chance for game in games for chance in game.robot_chances]
        self.robot = RobotFigures(fmean(each.robot_filled for each in seasons), fmean(met)) if met else None


def _group_by_key(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def _average(swings: Sequence[Swing]) -> Swing:
    _, dice, chance, turned = map(fmean, zip(*swings, strict=True))
    return Swing(len(swings), dice, chance, turned)


def _teams(deck: Deck, seasons: Sequence[Measures]) -> Iterator[TeamFigures]:
    weeks = sum(season.matchups[-1].week for season in seasons)
    starts = [_group_by_key(start for game in season.matchups for start in game.starts) for season in seasons]
    for team in deck.teams:
        if cards := tuple(card for card in deck.players if card.team == team.code):
            dice = [sum(sum(started[card.id]) for card in cards) for started in starts]
            weekly = [total * DIE_MEAN * len(seasons) / weeks for total in dice]
            yield TeamFigures(team, cards, fmean(weekly), stdev(weekly) / len(weekly) ** 0.5)


def _edges(deck: Deck, starts: Sequence[tuple[str, int]]) -> Iterator[tuple[Player, float]]:
    """Yield each card that started often, with its average dice above the usual for its position."""
    cards = {card.id: card for card in deck.players}
    by_position = _group_by_key((cards[card].position, dice) for card, dice in starts)
    usual = {position: fmean(dice) for position, dice in by_position.items()}
    for card, dice in _group_by_key(starts).items():
        if len(dice) >= _FEWEST_STARTS:
            yield cards[card], fmean(dice) - usual[cards[card].position]
