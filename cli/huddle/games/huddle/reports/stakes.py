"""Who has clinched, who is out, and what the others need, in sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from huddle.games.huddle.analysis.odds.forecast import Forecast
from huddle.games.huddle.analysis.odds.stakes import Condition, Stake, is_rough
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.parse import goal
from huddle.league.stage import SEMIFINAL
from huddle.reports.sentences import named
from huddle.words import count, listed

_MOST_WAYS, _WAYS_SHOWN = 6, 3  # of more conditions than the first, only the shortest are spelled out


class StakeLine(NamedTuple):
    """A sentence in three parts, any of which may be empty."""

    lead: str
    managers: list[str]  # whom it is about
    rest: str

    def __str__(self) -> str:
        return " ".join(filter(None, (self.lead, listed(self.managers), self.rest)))


def stake_lines(odds: Forecast) -> list[StakeLine]:
    """A line for each group of managers with the same stake, in the order of the standings."""
    season = odds.model.season
    if season.phase in ("draft", "season") and {odds.stakes[seat] for seat in season.eligible} == {Stake()}:
        can = "has a simple way to" if is_rough(odds.model) else "can"
        return [StakeLine("", [], f"Nobody {can} clinch or go out in {season.week.name}.")]
    alike: dict[tuple[str, bool], list[int]] = {}
    for seat in (row.manager for row in season.standings):
        alike.setdefault((_predicate(odds, [seat]), seat in odds.on_todays_dice), []).append(seat)
    return [_line(odds, seats) for seats in alike.values()]


def stake_sentences(odds: Forecast) -> list[str]:
    return list(map(str, stake_lines(odds)))


def stake_sentence(odds: Forecast, seat: int) -> str:
    return str(_line(odds, [seat]))


def _line(odds: Forecast, seats: Sequence[int]) -> StakeLine:
    lead = "With today's dice," if seats[0] in odds.on_todays_dice else ""
    return StakeLine(lead, [odds.model.season.names[seat] for seat in seats], f"{_predicate(odds, seats)}.")


def _predicate(odds: Forecast, seats: Sequence[int]) -> str:
    season, stake = odds.model.season, odds.stakes[seats[0]]
    are, have = ("are", "have") if seats[1:] else ("is", "has")
    if seats[0] not in season.eligible:
        return f"{have} left"
    if stake.out:
        return f"{are} out"
    if season.champion:
        return "is the champion" if season.champion in seats else "lost the final"
    if season.finalists:
        return f"{are} in the final" if season.phase == "final" else "forfeited the final"
    if match := season.match_of(SEMIFINAL, seats[0]):
        return f"{are} in {'the final' if match.winner else SEMIFINAL.name}"
    if stake.clinched:
        return f"{have} clinched {_goal(odds)}"
    if season.playoff:
        return f"must roll off for {_goal(odds)}"
    if stake == Stake():
        cannot = f"{have} no simple way to" if is_rough(odds.model) else "cannot"
        return f"{cannot} clinch or go out in {season.week.name}"
    return _needs(odds, seats, stake)


def _goal(odds: Forecast) -> str:
    return f"a place in {goal(odds.model.season)}" if odds.model.places > 1 else "the title"


def _needs(odds: Forecast, seats: Sequence[int], stake: Stake) -> str:
    season, seat = odds.model.season, seats[0]
    clinch = "each clinch" if seats[1:] else "clinches"
    are = "is" if not seats[1:] else "are" if stake.clinches else "are each"
    parts = []
    if stake.clinches:
        parts.append(f"{clinch} {_goal(odds)} {_any_of(season, seat, stake.clinches)}")
    if stake.is_out:
        parts.append(f"{are} out {_any_of(season, seat, stake.is_out) if stake.stays_open else 'otherwise'}")
    text = ", and ".join(parts)
    is_last_week = season.setup.length.weeks and all(g.match.week == season.week for g in odds.model.games)
    return f"{text}; otherwise {_tie_break(odds)}" if stake.stays_open and is_last_week else text


def _tie_break(odds: Forecast) -> str:
    if odds.model.places == 1:
        return "a final decides"
    return "points decide" if odds.model.season.rules.final_ties == "points" else "a roll-off decides"


def _any_of(season: HuddleSeason, seat: int, conditions: Sequence[Condition]) -> str:
    """`with a loss or a win for Ben`; `with a win, or with wins for Ben and Dev`."""
    if len(conditions) > _MOST_WAYS:
        more = count(len(conditions) - _WAYS_SHOWN, "other way")
        return f"{_any_of(season, seat, conditions[:_WAYS_SHOWN])}, or in {more}"
    match = season.match_of(season.week, seat)
    rivals = match.opponents(seat) if match else ()
    if rivals and sorted(conditions) == sorted((rival,) for rival in rivals):
        return "with a loss"
    ways: dict[object, tuple[list[str], list[Condition]]] = {}
    for winners in conditions:
        own = ["a win"] if seat in winners else ["a loss"] if rivals == winners[:1] else []
        others = winners[len(own) :]
        ways.setdefault((*own,) if len(others) == 1 else winners, (own, []))[1].append(others)
    worded = [" plus ".join([*own, *_wins_for_others(season, others)]) for own, others in ways.values()]
    if all(len(winners) == 1 for winners in conditions):
        return f"with {listed(worded, 'or')}"
    return ", or ".join(f"with {way}" for way in worded)


def _wins_for_others(season: HuddleSeason, alternatives: Sequence[Condition]) -> list[str]:
    """The wins that others must get: several together, or any one of a list."""
    if len(alternatives[0]) > 1:
        return [f"wins for {named(season, alternatives[0])}"]
    either = [season.names[seat] for winners in alternatives for seat in winners]
    return [f"a win for {listed(either, 'or')}"] if either else []
