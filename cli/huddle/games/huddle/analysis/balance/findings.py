"""The averages over simulated seasons that a deck's author needs."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from huddle.games.huddle.analysis.balance.measure import Measures, Swing, stack_dice
from huddle.games.huddle.deck.cards import SLOTS, Deck, NewsCard, Player, Team

_FEWEST_STARTS = 10  # for a player card's average to mean something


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
