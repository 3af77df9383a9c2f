"""Warnings for scores, rolls and team codes that are probably mistyped. The entries still count."""

from collections.abc import Iterator

from huddle.games.huddle.deck.cities import known_code
from huddle.games.huddle.rules.entries import CardAsRead, News
from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Rolloff, Score
from huddle.league.problems import Problem
from huddle.names import fold, nearest
from huddle.words import dice

# Without a roster on file. Seven five-star cards with stacks and News average some 145, give or take 11.
_MOST_LIKELY, _MOST_IN_A_SLOT = 200, 60
# Some tables count otherwise, so a low score is doubted only if its opponent's, and most others, are usual.
_FEWEST_LIKELY, _USUAL = 15, 60


def unlikely_rolls(season: HuddleSeason) -> Iterator[Problem]:
    """Scores and roll-offs that the recorded dice cannot make, or that no likely roster does."""
    for entry in season.entries:
        if isinstance(entry, Score | Rolloff):
            parts = _score_parts(season, entry) if isinstance(entry, Score) else _rolloff_parts(season, entry)
            beyond = [
                f"{points}{what} is more than {dice(count)} can make"
                for what, points, count in parts
                if points > count * DIE_FACES
            ]
            if (
                isinstance(entry, Score)
                and entry.manager not in season.with_roster
                and (odd := _unlikely(season, entry))
            ):
                beyond.append(f"{odd} any likely roster rolls")
            if beyond:
                name = season.name_in(entry.week, entry.manager)
                yield Problem(entry.id, f"In {entry.week.name}, {name}'s {'; '.join(beyond)}.", warning=True)


def _unlikely(season: HuddleSeason, score: Score) -> str:
    """What is odd about a score without a roster on file, as `900 is more than`; or nothing."""
    if score.points > _MOST_LIKELY:
        return f"{score.points} is more than"
    if high := [f"{points} at {slot}" for slot, points in score.parts.items() if points > _MOST_IN_A_SLOT]:
        return f"{high[0]} is more than"
    match = season.match_of(score.week, score.manager) if score.points < _FEWEST_LIKELY else None
    if not match or (match.against(score.manager) or 0) < _USUAL:
        return ""
    usual = [e.points >= _USUAL for e in season.entries if isinstance(e, Score) and e is not score]
    return f"{score.points} is less than" if 2 * sum(usual) > len(usual) else ""


def _score_parts(season: HuddleSeason, score: Score) -> Iterator[tuple[str, int, int]]:
    """Each part of a score: where it was rolled, its points, and its dice."""
    if lineup := season.lineup(score.week, score.manager):
        if not score.parts:
            yield "", score.points, lineup.dice
        for roll in lineup.starters:
            yield f" at {roll.slot}", score.parts.get(roll.slot, 0), roll.dice


def _rolloff_parts(season: HuddleSeason, rolloff: Rolloff) -> Iterator[tuple[str, int, int]]:
    bench_dice = season.bench_dice(rolloff.week, rolloff.manager)
    for stage, points in enumerate(rolloff.rolls):
        if stage:
            yield " in the single-die round", points, 1
        elif bench_dice is not None:
            yield " from the bench", points, bench_dice


def unlikely_teams(season: HuddleSeason) -> Iterator[Problem]:
    """Warn of a new team code that resembles a known one: stacks and News would count them as two teams."""
    known = {team.code: team.name for team in season.deck.teams}
    for entry in season.entries:
        team = entry.team if isinstance(entry, CardAsRead) else ""
        team = entry.effect.team if isinstance(entry, News) and entry.effect else team
        if team and team not in known:
            if near := next((other for other in known if _alike(team, other, known[other])), None):
                text = f"{team} is a new team, and looks like {near}; if they are one, enter it as {near}."
                yield Problem(entry.id, text, warning=True, doubt=True)
            known[team] = team


def _alike(new: str, code: str, name: str) -> bool:
    """Whether `new` may be a misspelling of a team. Codes of two real places never are, however close."""
    places = [known_code(team) for team in (new, code)]
    if all(places):
        return places[0] == places[1]
    short, long = sorted((new, code), key=len)
    slip = len(new) == len(code) > 2 and sum(a != b for a, b in zip(new, code, strict=True)) == 1
    initials = "".join(word[0] for word in long.split())
    abbreviated = long.startswith(short) or short == initials or fold(new) == fold(name)
    return (
        abbreviated
        or sorted(new) == sorted(code)
        or slip
        or (len(short) > 4 and bool(nearest(new, [code], 0.8)))
    )
