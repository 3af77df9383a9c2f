"""A deck's balance as sentences, tables and data, and what its author could change.

docs/balance.md states each threshold for advice.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from huddle.games.huddle.balance.findings import Findings, Swing, TeamFigures
from huddle.games.huddle.deck.cards import POSITIONS, STAR_CURVE, STARS
from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.tabletop import card_label
from huddle.reports.table import Column, Table, percent
from huddle.words import count, listed

_SHOWN = 5
_USUAL_SCORES = (85, 110)
_USUAL_STARS = fmean(STARS, STAR_CURVE)
_OUT_OF_LINE = 0.25  # a team is out of line beyond this share of the average team's points
_BEYOND_CHANCE = 3  # and beyond this many standard errors
_NEARLY_STARTS = 2.6  # stars; a card near this rating gains most from one more
_DECISIVE = 0.45  # a News card that moves the chance to win by more than this gets advice
_FEWEST_SEASONS = 20
_FEWEST_DRAWS = 5
_FEW_STACK_DICE = 1.0
_MANY_EMPTY = 0.05
_MOST_NAMED = 3


def summary(found: Findings) -> list[str]:
    low, high = found.usual_scores
    lines = [
        f"Scores average {found.score:.0f} points from {found.dice:.1f} dice ({found.opening_score:.0f} in "
        f"week 1); eight in ten lie between {low} and {high}.",
        f"The favourite's chance in a matchup averages {percent(found.favourite)}.",
        f"Stacking gives a lineup {found.stack_dice:.1f} dice, and going without would cost a manager "
        f"{found.going_without * 100:.0f} percentage points of that week's chance.",
        f"With both sides stacking, it {_swing_phrase(found.stacking)}",
        f"A week's News {_swing_phrase(found.news)}" if found.news_cards else "The deck has no News.",
    ]
    if found.robot:
        lines.append(
            f"The robot fills its roster in {percent(found.robot.full_rosters)} of drafts, and its chance "
            f"against a sensible manager averages {percent(found.robot.chance)}."
        )
    return lines


def _swing_phrase(swings: Swing) -> str:
    change = f"swings a matchup by {swings.chance * 100:.0f} percentage points"
    return f"{change}, and makes the favourite the underdog in {percent(swings.turned)} of them."


def tables(found: Findings) -> list[Table]:
    return [table for table in (_teams(found.teams), _news(found), _players(found)) if table.rows]


def _teams(teams: Sequence[TeamFigures]) -> Table:
    ranked = list(enumerate(teams, 1))
    shown = ranked if len(ranked) <= 2 * _SHOWN else ranked[:_SHOWN] + ranked[-_SHOWN:]
    rows = [(rank, team.team.name, team.stars, team.points, 2 * team.error) for rank, team in shown]
    heads = ("#", "Team", "Stars", "Points a week", "Give or take")
    note = "Points a week are what a team's cards bring to all the lineups at the table."
    return Table.of(f"The strongest and weakest of {count(len(teams), 'team')}", heads, rows, note)


def _news(found: Findings) -> Table:
    names = {team.code: team.name for team in found.deck.teams}
    rows = [
        (card.id, card.title, swings.chance, effect_line(card, names.get(card.team, "")))
        for card, swings in found.news_cards[:_SHOWN]
        if swings.chance
    ]
    notes = ["Swing is how far the card alone moves a matchup's chance, in the week that it is drawn."]
    if undrawn := len(found.deck.news) - len(found.news_cards):
        notes.append(f"{count(undrawn, 'News card')} never came up; more seasons would reach them.")
    heads = ("Id", "Title", Column("Swing", style="percent"), "Effect")
    return Table.of("The News that swings a game most", heads, rows, *notes)


def _players(found: Findings) -> Table:
    rows = [(card.id, card.name, card.stars, edge) for card, edge in found.players[:_SHOWN] if edge >= 0.5]
    heads = ("Id", "Name", "Stars", Column("Edge", style="signed"))
    note = "Edge is the dice that the card rolls beyond the average starter at its position."
    return Table.of("The players who swing a game most", heads, rows, note)


def balance_data(found: Findings, advice: Sequence[str]) -> dict[str, Any]:
    return {
        "seasons": found.seasons,
        "average_score": found.score,
        "week_1_score": found.opening_score,
        "usual_scores": found.usual_scores,
        "average_dice": found.dice,
        "empty_slots": found.empty_slots,
        "favourite": found.favourite,
        "stack_dice": found.stack_dice,
        "stacking": {**found.stacking._asdict(), "going_without": found.going_without},
        "news": found.news._asdict(),
        "teams": [
            {"code": t.team.code, "name": t.team.name, "stars": t.stars, "points": t.points, "error": t.error}
            for t in found.teams
        ],
        "news_cards": [{"id": card.id, **swings._asdict()} for card, swings in found.news_cards],
        "players": [{"id": card.id, "edge": edge} for card, edge in found.players],
        "advice": list(advice),
        **({"robot": found.robot._asdict()} if found.robot else {}),
    }


def advice(found: Findings, rules: HuddleRules) -> list[str]:
    """Suggest changes to the deck, about its scores, teams, stacks and News."""
    lines, players, teams = [], found.deck.players, count(len(found.teams), "team")
    average = fmean([card.stars for card in players], [card.copies for card in players])
    rated = f"The cards average {average:.1f} stars, against {_USUAL_STARS:.2f} in the default deck"
    if found.empty_slots > _MANY_EMPTY:
        empty = percent(found.empty_slots)
        lines.append(f"{empty} of starting slots stay empty: add cards, or seat fewer managers.")
    if found.score > _USUAL_SCORES[1] and average > _USUAL_STARS + 0.1:  # a small table also scores high
        lines.append(f"Scores run high. {rated}: lower some ratings, or add cards of one and two stars.")
    elif found.score < _USUAL_SCORES[0] and average < _USUAL_STARS:
        lines.append(f"Scores run low. {rated}: raise some ratings.")
    elif found.score < _USUAL_SCORES[0]:
        remedy = "add cards to choose from, or soften the News"
        lines.append(f"Scores run low though the ratings do not: {remedy}.")
    lines += [*_team_advice(found), *_extremes(found)]
    if len(found.teams) <= rules.max_stacks:
        lines.append(f"With {teams} everyone stacks without trying: spread the cards over more.")
    elif found.stack_dice < min(_FEW_STACK_DICE, rules.max_stacks / 2):
        lines.append(f"Stacks seldom form among {teams}: put the cards in fewer, larger teams.")
    measured = [(card, swings) for card, swings in found.news_cards if swings.matchups >= _FEWEST_DRAWS]
    for card, swings in [pair for pair in measured if pair[1].chance > _DECISIVE][:_MOST_NAMED]:
        lines.append(
            f"{card.id} ({card.title}) all but decides a game: it moves {swings.dice:.1f} dice, "
            f"and the chance by {swings.chance * 100:.0f} percentage points. Soften its effect."
        )
    return lines


def _team_advice(found: Findings) -> Iterator[str]:
    if found.seasons < _FEWEST_SEASONS:
        yield f"{found.seasons} seasons are too few to judge the teams: play {_FEWEST_SEASONS} or more."
        return
    average = fmean(team.points for team in found.teams)
    usual_error = fmean(team.error for team in found.teams)
    outliers = []
    for team in found.teams:
        allowed = max(_OUT_OF_LINE * average, _BEYOND_CHANCE * max(team.error, usual_error))
        if abs(team.points - average) > allowed:
            outliers.append(team)
    for team in [team for team in outliers if team.points > average][:_MOST_NAMED]:
        best = card_label(max(team.cards, key=lambda card: card.stars))
        yield f"{_team_strength(team, 'strong', average)} Take a star from {best}, or move a card elsewhere."
    for team in [team for team in reversed(outliers) if team.points < average][:_MOST_NAMED]:
        nearly = min(team.cards, key=lambda card: abs(card.stars - _NEARLY_STARTS))
        remedy = f"Give {card_label(nearly)} a star, or the team" if nearly.stars < STARS[-1] else "Give it"
        yield f"{_team_strength(team, 'weak', average)} {remedy} another card."


def _team_strength(team: TeamFigures, word: str, average: float) -> str:
    output = f"its {count(team.stars, 'star')} bring {count(round(team.points), 'point')} a week"
    return f"{team.team.name} is {word}: {output}, against {average:.0f} for the average team."


def _extremes(found: Findings) -> Iterator[str]:
    """Yield advice on teams that have the best card, or the worst, at every position."""
    complete = [team for team in found.teams if {card.position for card in team.cards} == set(POSITIONS)]
    ratings = {spot: {c.stars for c in found.deck.players if c.position == spot} for spot in POSITIONS}
    for word, pick in (("best", max), ("worst", min)):
        extreme = {spot: pick(stars) for spot, stars in ratings.items() if len(stars) > 1}
        teams = [t.team.name for t in complete if all(c.stars == extreme.get(c.position) for c in t.cards)]
        if teams:
            named = f"{listed(teams[:_MOST_NAMED])} {'are' if len(teams) > 1 else 'is'}"
            yield f"{named} {word} at every position: swap a rating with another team."
