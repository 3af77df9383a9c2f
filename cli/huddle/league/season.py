"""A season as a replay leaves it: what every game's has, and the settings that it was played under."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import msgspec

from huddle.league.entries import Change, Entry, Rename, Score, Setup, Weekly
from huddle.league.matches import Contest, Match
from huddle.league.problems import Problem
from huddle.league.roundrobin import Round
from huddle.league.stage import FINAL, PLAYOFF, Stage
from huddle.league.standings import Record, Standing


class Due(NamedTuple):
    """A roll-off that has to be rolled."""

    week: Stage  # or PLAYOFF, or FINAL
    contest: Contest


class Season(msgspec.Struct, frozen=True, kw_only=True):
    setup: Setup  # with every change and rename applied
    names: dict[int, str]  # by seat
    entries: tuple[Entry, ...]  # those in force, in the order that they take effect
    schedule: list[Round]  # the regular season
    matches: tuple[Match, ...]  # every matchup, played or not; the final comes last
    standings: tuple[Standing, ...]
    phase: str
    week: Stage  # the first that is not decided; once all are, the last
    due: tuple[Due, ...] = ()
    finalists: tuple[int, ...] = ()
    champion: int | None = None
    problems: tuple[Problem, ...] = ()

    def record(self, seat: int) -> Record:
        return next(row.record for row in self.standings if row.manager == seat)

    def number_of(self, week: Stage) -> int:
        """The final, and the roll-off for it, count as the week after the last regular one."""
        return len(self.schedule) + 1 if week >= PLAYOFF else int(week)

    def numbered(self, number: Stage | None) -> Stage | None:
        """The week that `number_of` gives this number for."""
        return FINAL if self.finalists and number == self.number_of(FINAL) else number

    def matches_in(self, week: Stage) -> list[Match]:
        return [match for match in self.matches if match.week == week]

    def match_of(self, week: Stage, seat: int) -> Match | None:
        return next((match for match in self.matches if match.week == week and seat in match.sides), None)

    def scores(self) -> dict[tuple[int, int], Score]:
        """The score entries, by week and seat."""
        return {(entry.week, entry.manager): entry for entry in self.entries if isinstance(entry, Score)}

    @property
    def regular_matches(self) -> list[Match]:
        return [match for match in self.matches if match.week != FINAL]


def settled(setup: Setup, entries: Iterable[Entry]) -> Setup:
    """The first line as later changes and renames have left it."""
    replace = msgspec.structs.replace
    for entry in entries:
        if isinstance(entry, Rename):
            names = list(setup.managers)
            names[entry.manager - 1] = entry.name
            setup = replace(setup, managers=tuple(names))
        elif isinstance(entry, Change):
            league = setup.league if entry.league is None else entry.league
            rules = {**setup.rules, **entry.rules}
            setup = replace(setup, league=league, length=entry.length or setup.length, rules=rules)
            if entry.deck is not None:
                setup = replace(setup, deck=entry.deck, deck_folder=entry.deck_folder)
    return setup


def seated(setup: Setup) -> dict[int, str]:
    return dict(enumerate(setup.managers, 1))


def outside_season(
    entries: Iterable[Entry], weeks: Iterable[Stage], why: Callable[[Stage], str] = lambda week: ""
) -> Iterator[Problem]:
    """Entries for a week that the season does not have. `why` may give the reason for such a week."""
    known = set(weeks)
    last = max(week for week in known if week.is_regular)
    for entry in entries:
        if isinstance(entry, Weekly) and entry.week not in known:
            missing = entry.week.name.removeprefix("the ")
            yield Problem(
                entry.id, why(entry.week) or f"This season has no {missing}: it runs to week {last}."
            )
