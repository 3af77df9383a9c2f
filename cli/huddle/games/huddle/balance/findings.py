"""Figures about a deck, collected from simulated seasons and averaged.

A swing is how far something moves a matchup's exact chance, so it carries no luck of the dice.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from statistics import fmean, quantiles, stdev
from typing import NamedTuple, TypeVar

from huddle.games.huddle.balance.play import play_season
from huddle.games.huddle.balance.robot import Robot
from huddle.games.huddle.deck.cards import SLOTS, Deck, NewsCard, Player, Team
from huddle.games.huddle.odds.model import DIE_MEAN, rolling, winner
from huddle.games.huddle.rules.entries import News, Pick
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.lineup import Fielded, Hand, Modifier, best_lineup, open_spots
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Setup
from huddle.league.matches import Match
from huddle.league.stage import Stage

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


@dataclass
class Measures:
    """What one season's regular weeks showed. It holds plain values, to pass cheaply between processes."""

    weeks: int
    scores: list[int] = field(default_factory=list)
    opening_scores: list[int] = field(default_factory=list)
    dice: list[int] = field(default_factory=list)  # of each lineup
    stack_dice: list[int] = field(default_factory=list)  # likewise
    starts: list[tuple[str, int]] = field(default_factory=list)  # each starter's card and dice
    favourites: list[float] = field(default_factory=list)  # each matchup's best chance
    stacking: list[Swing] = field(default_factory=list)  # of all stack dice in a matchup
    going_without: list[float] = field(default_factory=list)  # the chance that a side's own stack dice add
    news: list[Swing] = field(default_factory=list)  # of a week's cards together
    news_cards: list[tuple[str, Swing]] = field(default_factory=list)  # of each card alone
    robot_chances: list[float] = field(default_factory=list)  # against each opponent that a robot met
    robot_filled: bool = False  # it left the draft with no open spot

    def add_lineups(self, lineups: Sequence[Fielded]) -> None:
        """Add the lineups of one matchup to the statistics."""
        dice = tuple(lineup.dice for lineup in lineups)
        stacked = [sum(roll.stack for roll in lineup.starters if roll.dice) for lineup in lineups]
        unstacked = tuple(total - extra for total, extra in zip(dice, stacked, strict=True))
        self.dice += dice
        self.stack_dice += stacked
        self.starts += [(roll.card.id, roll.dice) for each in lineups for roll in each.starters if roll.card]
        self.favourites.append(max(_chances(dice)))
        self.stacking.append(swing(unstacked, dice))
        for side, alone in enumerate(unstacked):
            self.going_without.append(swing(dice, (*dice[:side], alone, *dice[side + 1 :])).chance)

    def add_news(self, impact: "_NewsImpact", match: Match) -> None:
        read, without_news = impact.read_in(match), impact.dice(match, [])
        self.news.append(swing(without_news, impact.dice(match, read)))
        self.news_cards += [(entry.card, swing(without_news, impact.dice(match, [entry]))) for entry in read]


def measure_season(setup: Setup, robot: Robot | None, seed: int) -> Measures:
    """Play the regular weeks of one season, and measure them. A `robot` takes the last seat."""
    last = len(setup.managers)
    season = play_season(
        setup, seed, setup.length.weeks or None, robots={last: robot} if robot else {}
    ).season
    measures, impact = Measures(len(season.schedule)), _NewsImpact(season)
    for match in season.regular_matches:
        measures.scores += match.points.values()
        if match.week == 1:
            measures.opening_scores += match.points.values()
        lineups = {seat: lineup for seat in match.sides if (lineup := season.lineup(match.week, seat))}
        measures.add_lineups(list(lineups.values()))
        measures.add_news(impact, match)
        if robot and (own := lineups.pop(last, None)):
            measures.robot_chances += [_chances((own.dice, other.dice))[0] for other in lineups.values()]
    measures.robot_filled = not open_spots(_drafted(season, last), season.rules)
    return measures


class _NewsImpact:
    """Applies News to the rosters as they were at the start of a week, before any waivers."""

    def __init__(self, season: HuddleSeason) -> None:
        self.season = season
        self._news = [entry for entry in season.entries if isinstance(entry, News)]
        self._dice = cache(_best_dice)

    def read_in(self, match: Match) -> list[News]:
        return [n for n in self._news if n.week == match.week and n.manager in (None, *match.sides)]

    def dice(self, match: Match, news: Sequence[News]) -> DiceBySide:
        """Each side's dice with only this News in force."""
        hits = [self.season.hits[entry.id] for entry in news]
        injured = {card for hit in hits if hit.effect.injury for card in hit.cards}
        sources = {entry.card for entry in news}
        dice = []
        for seat in match.sides:
            cards = tuple(card for card in self._held_before(match.week, seat) if card.id not in injured)
            in_force = self.season.weeks[match.week].hands[seat].news
            effects = tuple(term for term in in_force if term.source in sources and _reaches(term, cards))
            dice.append(self._dice(cards, effects, self.season.rules))
        return tuple(dice)

    def _held_before(self, week: Stage, seat: int) -> Iterable[Player]:
        if week > 1:
            return self.season.weeks[Stage(week - 1)].hands[seat].cards
        return _drafted(self.season, seat)


def _drafted(season: HuddleSeason, seat: int) -> list[Player]:
    picks = (entry for entry in season.entries if isinstance(entry, Pick))
    return [season.cards[pick.card] for pick in picks if pick.manager == seat]


def _reaches(term: Modifier, cards: Iterable[Player]) -> bool:
    """Whether a News effect can touch these cards. Leaving out the others lets more lineups be reused."""
    return not (term.team or term.card) or any(term.team == c.team or term.card == c.id for c in cards)


def _best_dice(cards: tuple[Player, ...], news: tuple[Modifier, ...], rules: HuddleRules) -> int:
    return best_lineup(Hand(cards, news), rules).dice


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
    scores = [score for season in seasons for score in season.scores]
    dice = [count for season in seasons for count in season.dice]
    starts = [start for season in seasons for start in season.starts]
    tenths, slots = quantiles(scores, n=10, method="inclusive"), len(dice) * len(SLOTS)
    swings = _grouped(drawn for season in seasons for drawn in season.news_cards)
    drawn = [(card, _average(swings[card.id])) for card in deck.news if card.id in swings]
    met = [chance for season in seasons for chance in season.robot_chances]
    return Findings(
        deck=deck,
        seasons=len(seasons),
        score=fmean(scores),
        opening_score=fmean(score for season in seasons for score in season.opening_scores),
        usual_scores=(round(tenths[0]), round(tenths[-1])),
        dice=fmean(dice),
        empty_slots=(slots - len(starts)) / slots,
        favourite=fmean(chance for season in seasons for chance in season.favourites),
        stack_dice=fmean(count for season in seasons for count in season.stack_dice),
        stacking=_average([each for season in seasons for each in season.stacking]),
        going_without=fmean(chance for season in seasons for chance in season.going_without),
        news=_average([each for season in seasons for each in season.news]),
        teams=sorted(_teams(deck, seasons), key=lambda figures: -figures.points),
        news_cards=sorted(drawn, key=lambda pair: -pair[1].chance),
        players=sorted(_edges(deck, starts), key=lambda pair: (-pair[1], pair[0].id)),
        robot=RobotFigures(fmean(season.robot_filled for season in seasons), fmean(met)) if met else None,
    )


def _grouped(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def _average(swings: Sequence[Swing]) -> Swings:
    return Swings(len(swings), *(fmean(column) for column in zip(*swings, strict=True)))


def _teams(deck: Deck, seasons: Sequence[Measures]) -> Iterator[TeamFigures]:
    cards = _grouped((card.team, card) for card in deck.players)
    team_of = {card.id: card.team for card in deck.players}
    dice = [_grouped((team_of[card], count) for card, count in season.starts) for season in seasons]
    weeks = sum(season.weeks for season in seasons)
    for team in deck.teams:
        if team.code in cards:
            weekly = [sum(rolled.get(team.code, ())) * DIE_MEAN * len(seasons) / weeks for rolled in dice]
            yield TeamFigures(
                team, tuple(cards[team.code]), fmean(weekly), stdev(weekly) / len(weekly) ** 0.5
            )


def _edges(deck: Deck, starts: Sequence[tuple[str, int]]) -> Iterator[tuple[Player, float]]:
    """The cards that started often, each with its dice beyond the average starter at its position."""
    cards = {card.id: card for card in deck.players}
    by_position = _grouped((cards[card].position, dice) for card, dice in starts)
    usual = {position: fmean(dice) for position, dice in by_position.items()}
    for card, dice in _grouped(starts).items():
        if len(dice) >= _FEWEST_STARTS:
            yield cards[card], fmean(dice) - usual[cards[card].position]
