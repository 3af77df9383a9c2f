"""What a deck's author could change, from its balance. docs/balance.md states each threshold."""

from collections.abc import Iterator
from statistics import fmean

from huddle.games.huddle.analysis.balance.findings import Findings, TeamFigures
from huddle.games.huddle.deck.cards import POSITIONS, STAR_CURVE, STARS, Player
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.tabletop import card_label
from huddle.reports.table import percent
from huddle.words import count, listed

_USUAL_SCORES = (85, 110)
_USUAL_STARS = fmean(STARS, STAR_CURVE)
_OUT_OF_LINE = 0.25  # of the average team's points
_BEYOND_CHANCE = 3  # standard errors
_NEARLY_STARTS = 2.6  # stars; one more does most for a card near this
_DECISIVE = 0.45  # a card's swing
_FEWEST_SEASONS = 20
_FEWEST_DRAWS = 5
_FEW_STACK_DICE = 1.0
_MANY_EMPTY = 0.05
_MOST_NAMED = 3


def advice(found: Findings, rules: HuddleRules) -> list[str]:
    return [*_scores(found), *_teams(found), *_extremes(found), *_stacks(found, rules), *_news(found)]


def _scores(found: Findings) -> Iterator[str]:
    players = found.deck.players
    average = fmean([card.stars for card in players], [card.copies for card in players])
    rated = f"The cards average {average:.1f} stars, against {_USUAL_STARS:.2f} in the default deck"
    if found.empty_slots > _MANY_EMPTY:
        yield f"{percent(found.empty_slots)} of starting slots stay empty: add cards, or seat fewer managers."
    if found.score > _USUAL_SCORES[1] and average > _USUAL_STARS + 0.1:  # a small table also scores high
        yield f"Scores run high. {rated}: lower some ratings, or add cards of one and two stars."
    elif found.score < _USUAL_SCORES[0] and average < _USUAL_STARS:
        yield f"Scores run low. {rated}: raise some ratings."
    elif found.score < _USUAL_SCORES[0]:
        yield "Scores run low though the ratings do not: add cards to choose from, or soften the News."


def _teams(found: Findings) -> Iterator[str]:
    if found.seasons < _FEWEST_SEASONS:
        yield f"{found.seasons} seasons are too few to judge the teams: play {_FEWEST_SEASONS} or more."
        return
    average = fmean(team.points for team in found.teams)
    usual_error = fmean(team.error for team in found.teams)
    odd = [
        team
        for team in found.teams
        if abs(team.points - average) > _OUT_OF_LINE * average
        and abs(team.points - average) > _BEYOND_CHANCE * max(team.error, usual_error)
    ]
    for team in [team for team in odd if team.points > average][:_MOST_NAMED]:
        best = card_label(max(team.cards, key=lambda card: card.stars))
        yield f"{_standing(team, 'strong', average)} Take a star from {best}, or move a card elsewhere."
    for team in [team for team in reversed(odd) if team.points < average][:_MOST_NAMED]:
        nearly = min(team.cards, key=lambda card: abs(card.stars - _NEARLY_STARTS))
        remedy = f"Give {card_label(nearly)} a star, or the team" if nearly.stars < STARS[-1] else "Give it"
        yield f"{_standing(team, 'weak', average)} {remedy} another card."


def _standing(team: TeamFigures, word: str, average: float) -> str:
    return (
        f"{team.team.name} is {word}: its {count(team.stars, 'star')} bring "
        f"{count(round(team.points), 'point')} a week, against {average:.0f} for the average team."
    )


def _extremes(found: Findings) -> Iterator[str]:
    """Teams that have the best card, or the worst, at every position."""
    ratings = {spot: {c.stars for c in found.deck.players if c.position == spot} for spot in POSITIONS}

    def is_extreme(card: Player, highest: bool) -> bool:
        known = ratings[card.position]
        return len(known) > 1 and card.stars == (max(known) if highest else min(known))

    for word, highest in (("best", True), ("worst", False)):
        teams = [
            team.team.name
            for team in found.teams
            if {card.position for card in team.cards} == set(POSITIONS)
            and all(is_extreme(card, highest) for card in team.cards)
        ]
        if teams:
            named = f"{listed(teams[:_MOST_NAMED])} {'are' if teams[1:] else 'is'}"
            yield f"{named} {word} at every position: swap a rating with another team."


def _stacks(found: Findings, rules: HuddleRules) -> Iterator[str]:
    teams = count(len(found.teams), "team")
    if found.stack_dice < min(_FEW_STACK_DICE, rules.max_stacks / 2) and len(found.teams) > rules.max_stacks:
        yield f"Stacks seldom form among {teams}: put the cards in fewer, larger teams."
    elif len(found.teams) <= rules.max_stacks:
        yield f"With {teams} everyone stacks without trying: spread the cards over more."


def _news(found: Findings) -> Iterator[str]:
    measured = [(card, swings) for card, swings in found.news_cards if swings.matchups >= _FEWEST_DRAWS]
    for card, swings in [pair for pair in measured if pair[1].chance > _DECISIVE][:_MOST_NAMED]:
        yield (
            f"{card.id} ({card.title}) all but decides a game: it moves {swings.dice:.1f} dice, "
            f"and the chance by {swings.chance * 100:.0f} percentage points. Soften its effect."
        )
