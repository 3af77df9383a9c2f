"""Warnings for rolls that the recorded dice cannot make. They are kept: News may have gone untyped."""

from collections.abc import Iterator

from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Rolloff, Score
from huddle.league.problems import Problem
from huddle.words import dice


def unlikely_rolls(season: HuddleSeason) -> Iterator[Problem]:
    for entry in season.entries:
        if isinstance(entry, Score | Rolloff):
            claims = _score(season, entry) if isinstance(entry, Score) else _rolloff(season, entry)
            beyond = [
                f"{points}{what} is more than {dice(count)} can make"
                for what, points, count in claims
                if points > count * DIE_FACES
            ]
            if beyond:
                text = f"In {entry.week.name}, {season.names[entry.manager]}'s {'; '.join(beyond)}."
                yield Problem(entry.id, text, warning=True)


def _score(season: HuddleSeason, score: Score) -> Iterator[tuple[str, int, int]]:
    if lineup := season.lineup(score.week, score.manager):
        if not score.parts:
            yield "", score.points, lineup.dice
        for roll in lineup.starters:
            yield f" at {roll.slot}", score.parts.get(roll.slot, 0), roll.dice


def _rolloff(season: HuddleSeason, rolloff: Rolloff) -> Iterator[tuple[str, int, int]]:
    bench_dice = season.bench_dice(rolloff.week, rolloff.manager)
    for stage, points in enumerate(rolloff.rolls):
        if stage:
            yield " in the single-die round", points, 1
        elif bench_dice is not None:
            yield " from the bench", points, bench_dice
