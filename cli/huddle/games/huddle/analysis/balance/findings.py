"""Figures about a deck, collected from simulated seasons and averaged.

A swing is how far something moves a matchup's exact chance, so it carries no luck of the dice.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from huddle.games.huddle.analysis.odds.model import DIE_MEAN, rolling, winner
from huddle.games.huddle.deck.cards import SLOTS, Deck, NewsCard, Player, Team
from huddle.games.huddle.rules.entries import News, Pick
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.lineup import Fielded, Hand, Modifier, best_lineup
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.matches import Match
from huddle.league.stage import Stage

_FEWEST_STARTS = 10  # for a player card's average to mean something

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


class Measures:
    """Figures gathered from the regular weeks of seasons, one season after another."""

    def __init__(self) -> None:
        self.seasons = 0
        self.scores: list[int] = []
        self.opening_scores: list[int] = []
        self.lineups: list[Fielded] = []
        self.favourites: list[float] = []  # each matchup's best chance
        self.stacking: list[Swing] = []
        self.going_without: list[float] = []
        self.news: list[Swing] = []  # of a week's cards together
        self.cards: dict[str, list[Swing]] = defaultdict(list)  # of each News card alone
        self.team_points: list[Counter[str]] = []  # what each team's starters should score in a season
        self.weeks = 0

    def add(self, season: HuddleSeason) -> None:
        self.seasons += 1
        self.weeks += len(season.schedule)
        points: Counter[str] = Counter()
        impact = _NewsImpact(season)
        for match in season.regular_matches:
            self.scores += match.points.values()
            self.opening_scores += match.points.values() if match.week == 1 else ()
            lineups = [lineup for seat in match.sides if (lineup := season.lineup(match.week, seat))]
            self.lineups += lineups
            for roll in (roll for lineup in lineups for roll in lineup.starters):
                points.update({roll.card.team: roll.dice * DIE_MEAN} if roll.card else {})
            if len(lineups) == len(match.sides):
                self._add_stacks(lineups)
                self._add_news(impact, match)
        self.team_points.append(points)

    def _add_stacks(self, lineups: Sequence[Fielded]) -> None:
        dice = tuple(lineup.dice for lineup in lineups)
        bare = tuple(lineup.dice - stack_dice(lineup) for lineup in lineups)
        self.favourites.append(max(_chances(dice)))
        self.stacking.append(swing(bare, dice))
        for side, alone in enumerate(bare):
            self.going_without.append(swing(dice, (*dice[:side], alone, *dice[side + 1 :])).chance)

    def _add_news(self, impact: "_NewsImpact", match: Match) -> None:
        read = impact.read_in(match)
        calm = impact.dice(match, [])
        self.news.append(swing(calm, impact.dice(match, read)))
        for entry in read:
            self.cards[entry.card].append(swing(calm, impact.dice(match, [entry])))


def stack_dice(lineup: Fielded) -> int:
    return sum(roll.stack for roll in lineup.starters if roll.dice)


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
            felt = tuple(term for term in in_force if term.source in sources and _reaches(term, cards))
            dice.append(self._dice(cards, felt, self.season.rules))
        return tuple(dice)

    def _held_before(self, week: Stage, seat: int) -> Iterable[Player]:
        if week > 1:
            return self.season.weeks[Stage(week - 1)].hands[seat].cards
        picks = (entry for entry in self.season.entries if isinstance(entry, Pick))
        return (self.season.cards[pick.card] for pick in picks if pick.manager == seat)


def _reaches(term: Modifier, cards: Iterable[Player]) -> bool:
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
    going_without: float  # the chance that one side would lose with its stacks alone
    news: Swings
    teams: list[TeamFigures]  # the strongest first
    news_cards: list[tuple[NewsCard, Swings]]  # those that were drawn, the largest swing first
    players: list[tuple[Player, float]]  # with their dice beyond the average starter at their position


def findings(deck: Deck, tally: Measures) -> Findings:
    tenths = quantiles(tally.scores, n=10, method="inclusive")
    empty = sum(roll.card is None for lineup in tally.lineups for roll in lineup.starters)
    drawn = [(card, _average(tally.cards[card.id])) for card in deck.news if card.id in tally.cards]
    return Findings(
        deck=deck,
        seasons=tally.seasons,
        score=fmean(tally.scores),
        opening_score=fmean(tally.opening_scores),
        usual_scores=(round(tenths[0]), round(tenths[-1])),
        dice=fmean(lineup.dice for lineup in tally.lineups),
        empty_slots=empty / (len(tally.lineups) * len(SLOTS)),
        favourite=fmean(tally.favourites),
        stack_dice=fmean(map(stack_dice, tally.lineups)),
        stacking=_average(tally.stacking),
        going_without=fmean(tally.going_without),
        news=_average(tally.news),
        teams=sorted(_teams(deck, tally), key=lambda figures: -figures.points),
        news_cards=sorted(drawn, key=lambda pair: -pair[1].chance),
        players=sorted(_players(tally), key=lambda pair: (-pair[1], pair[0].id)),
    )


def _average(swings: Sequence[Swing]) -> Swings:
    return Swings(len(swings), *(fmean(column) for column in zip(*swings, strict=True)))


def _teams(deck: Deck, tally: Measures) -> list[TeamFigures]:
    cards = defaultdict(list)
    for card in deck.players:
        cards[card.team].append(card)
    teams = []
    for team in (team for team in deck.teams if team.code in cards):
        weekly = [points[team.code] * tally.seasons / tally.weeks for points in tally.team_points]
        teams.append(
            TeamFigures(team, tuple(cards[team.code]), fmean(weekly), stdev(weekly) / len(weekly) ** 0.5)
        )
    return teams


def _players(tally: Measures) -> list[tuple[Player, float]]:
    by_card, by_position = defaultdict(list), defaultdict(list)
    for roll in (roll for lineup in tally.lineups for roll in lineup.starters):
        if roll.card:
            by_card[roll.card].append(roll.dice)
            by_position[roll.card.position].append(roll.dice)
    usual = {position: fmean(dice) for position, dice in by_position.items()}
    started = {card: fmean(dice) for card, dice in by_card.items() if len(dice) >= _FEWEST_STARTS}
    return [(card, dice - usual[card.position]) for card, dice in started.items()]
