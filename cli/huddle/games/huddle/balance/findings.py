"""Figures about a deck, collected from simulated seasons and averaged.

A swing is how far something moves a matchup's exact chance, so it carries no luck of the dice.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from statistics import fmean, quantiles, stdev
from typing import NamedTuple, TypeVar

from huddle.games.huddle.balance.play import PlayedWeek, SimulatedSeason
from huddle.games.huddle.balance.robot import Robot
from huddle.games.huddle.deck.cards import SLOTS, Deck, NewsCard, Player, Team
from huddle.games.huddle.odds.model import DIE_MEAN, rolling, winner
from huddle.games.huddle.rules.entries import News
from huddle.games.huddle.rules.lineup import Hand, Modifier, most_dice, open_spots
from huddle.league.entries import Setup
from huddle.league.matches import Match

_FEWEST_STARTS = 10  # for a player card's average to mean something

T = TypeVar("T")
DiceBySide = tuple[int, ...]  # of each side of a matchup


class Swing(NamedTuple):
    dice: int  # the most that one side gained or lost
    chance: float
    turned: bool  # the favourite became the underdog


@cache
def _chances(dice: DiceBySide) -> tuple[float, ...]:
    chances = winner({side: [rolling(count)] for side, count in enumerate(dice)})
    return tuple(chances.get(side, 0.0) for side in range(len(dice)))


def swing(before: DiceBySide, after: DiceBySide) -> Swing:
    moved = max(abs(new - old) for old, new in zip(_chances(before), _chances(after), strict=True))
    sides = list(zip(before, after, strict=True))
    turned = not any(old == max(before) and new == max(after) for old, new in sides)
    return Swing(max(abs(new - old) for old, new in sides), moved, turned)


class Matchup(NamedTuple):
    """What one matchup showed. It holds plain values, to pass cheaply between processes."""

    week: int
    scores: list[int]
    dice: DiceBySide
    stack_dice: list[int]  # of each side
    starts: list[tuple[str, int]]  # each starter's card and dice
    favourite: float  # the best chance
    stacking: Swing  # of all stack dice together
    going_without: list[float]  # the chance that each side's own stack dice add
    news: Swing  # of the week's cards together
    news_cards: list[tuple[str, Swing]]  # of each card alone
    against_last: list[float]  # where the last seat plays, its chance against each opponent


class Measures(NamedTuple):
    """What one season's regular weeks showed."""

    matchups: list[Matchup]
    robot_filled: bool | None  # whether a robot left the draft with no open spot; None without a robot


def measure_season(setup: Setup, robot: Robot | None, seed: int) -> Measures:
    """Play the regular weeks of one season, and measure them. A `robot` takes the last seat."""
    last = len(setup.managers)
    season = SimulatedSeason(setup, seed, {last: robot} if robot else {})
    filled = not open_spots(season.table.roster(last), season.rules) if robot else None
    weeks = islice(season.weeks(), setup.length.weeks or None)
    return Measures([_measure(week, match, last) for week in weeks for match in week.matches], filled)


def _measure(week: PlayedWeek, match: Match, last: int) -> Matchup:
    lineups = [week.lineups[seat] for seat in match.sides]
    dice = tuple(lineup.dice for lineup in lineups)
    stacked = [sum(roll.stack for roll in lineup.starters if roll.dice) for lineup in lineups]
    unstacked = tuple(total - extra for total, extra in zip(dice, stacked, strict=True))
    each_unstacked = [(*dice[:side], alone, *dice[side + 1 :]) for side, alone in enumerate(unstacked)]
    news = [entry for entry in week.news if entry.manager in (None, *match.sides)]
    without_news = _dice_with([], week, match)
    met = [week.lineups[seat].dice for seat in match.opponents(last)] if last in match.sides else []
    return Matchup(
        week=int(match.week),
        scores=[week.points[seat] for seat in match.sides],
        dice=dice,
        stack_dice=stacked,
        starts=[(roll.card.id, roll.dice) for lineup in lineups for roll in lineup.starters if roll.card],
        favourite=max(_chances(dice)),
        stacking=swing(unstacked, dice),
        going_without=[swing(dice, fewer).chance for fewer in each_unstacked],
        news=swing(without_news, _dice_with(news, week, match)),
        news_cards=[(entry.card, swing(without_news, _dice_with([entry], week, match))) for entry in news],
        against_last=[_chances((week.lineups[last].dice, other))[0] for other in met],
    )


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
    """Whether a News effect can touch these cards. Leaving out the others lets more lineups be reused."""
    return not (term.team or term.card) or any(term.team == c.team or term.card == c.id for c in cards)


class Swings(NamedTuple):
    """Averages over matchups."""

    matchups: int
    dice: float
    chance: float
    turned: float


class TeamFigures(NamedTuple):
    team: Team
    cards: tuple[Player, ...]
    points: float  # a week, from its cards that start on any roster
    error: float  # the standard error of that

    @property
    def stars(self) -> int:
        return sum(card.stars * card.copies for card in self.cards)


class RobotFigures(NamedTuple):
    full_rosters: float  # the share of drafts that it left with no open spot
    chance: float  # to beat a sensible manager, on average


class Findings(NamedTuple):
    deck: Deck
    seasons: int
    score: float
    opening_score: float  # in week 1, before waivers have done much
    usual_scores: tuple[int, int]  # eight in ten lie between
    dice: float
    empty_slots: float  # the share of starting slots
    favourite: float  # the average chance of the side with most dice
    stack_dice: float  # of a lineup
    stacking: Swings  # of everyone's stacks together
    going_without: float  # how much of its chance to win one side would lose without its stack dice
    news: Swings
    teams: list[TeamFigures]  # the strongest first
    news_cards: list[tuple[NewsCard, Swings]]  # those that were drawn, the largest swing first
    players: list[tuple[Player, float]]  # with their dice beyond the average starter at their position
    robot: RobotFigures | None  # where one played


def findings(deck: Deck, seasons: Sequence[Measures]) -> Findings:
    """The averages over these seasons, which were played with `deck`."""
    games = [game for season in seasons for game in season.matchups]
    scores = [score for game in games for score in game.scores]
    starts = [start for game in games for start in game.starts]
    tenths, slots = quantiles(scores, n=10, method="inclusive"), len(scores) * len(SLOTS)
    swings = _grouped(drawn for game in games for drawn in game.news_cards)
    drawn = [(card, _average(swings[card.id])) for card in deck.news if card.id in swings]
    filled = [season.robot_filled for season in seasons if season.robot_filled is not None]
    robot_chance = fmean(chance for game in games for chance in game.against_last)
    return Findings(
        deck=deck,
        seasons=len(seasons),
        score=fmean(scores),
        opening_score=fmean(score for game in games if game.week == 1 for score in game.scores),
        usual_scores=(round(tenths[0]), round(tenths[-1])),
        dice=fmean(count for game in games for count in game.dice),
        empty_slots=(slots - len(starts)) / slots,
        favourite=fmean(game.favourite for game in games),
        stack_dice=fmean(count for game in games for count in game.stack_dice),
        stacking=_average([game.stacking for game in games]),
        going_without=fmean(chance for game in games for chance in game.going_without),
        news=_average([game.news for game in games]),
        teams=sorted(_teams(deck, seasons), key=lambda figures: -figures.points),
        news_cards=sorted(drawn, key=lambda pair: -pair[1].chance),
        players=sorted(_edges(deck, starts), key=lambda pair: (-pair[1], pair[0].id)),
        robot=RobotFigures(fmean(filled), robot_chance) if filled else None,
    )


def _grouped(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def _average(swings: Sequence[Swing]) -> Swings:
    return Swings(len(swings), *(fmean(column) for column in zip(*swings, strict=True)))


def _teams(deck: Deck, seasons: Sequence[Measures]) -> Iterator[TeamFigures]:
    weeks = sum(season.matchups[-1].week for season in seasons)
    starts = [_grouped(start for game in season.matchups for start in game.starts) for season in seasons]
    for team in deck.teams:
        if cards := tuple(card for card in deck.players if card.team == team.code):
            dice = [sum(sum(started[card.id]) for card in cards) for started in starts]
            weekly = [total * DIE_MEAN * len(seasons) / weeks for total in dice]
            yield TeamFigures(team, cards, fmean(weekly), stdev(weekly) / len(weekly) ** 0.5)


def _edges(deck: Deck, starts: Sequence[tuple[str, int]]) -> Iterator[tuple[Player, float]]:
    """The cards that started often, each with its dice beyond the average starter at its position."""
    cards = {card.id: card for card in deck.players}
    by_position = _grouped((cards[card].position, dice) for card, dice in starts)
    usual = {position: fmean(dice) for position, dice in by_position.items()}
    for card, dice in _grouped(starts).items():
        if len(dice) >= _FEWEST_STARTS:
            yield cards[card], fmean(dice) - usual[cards[card].position]
