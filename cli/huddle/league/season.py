"""A season as a replay leaves it: what every game's has, and the settings that it was played under."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

import msgspec

from huddle.league.entries import Change, Entry, Handover, Leave, Score, Setup, Weekly
from huddle.league.matches import Contest, Match
from huddle.league.members import Members
from huddle.league.problems import Problem
from huddle.league.stage import AFTERWARDS, FINAL, PLAYOFF, SEMIFINAL, Pairing, Round, Stage
from huddle.league.standings import Record, Standing


class Due(NamedTuple):
    """A roll-off that has to be rolled."""

    week: Stage  # or PLAYOFF, or FINAL
    contest: Contest


class Season(msgspec.Struct, frozen=True, kw_only=True):
    setup: Setup  # with every change applied; its managers are the founders, as renamed
    names: dict[int, str]  # by seat: who holds it now, or held it last
    members: Members
    entries: tuple[Entry, ...]  # those in force, in the order that they take effect
    schedule: list[Round]  # the regular season
    matches: tuple[Match, ...]  # every matchup, played or not, in order of play
    standings: tuple[Standing, ...]
    phase: str
    week: Stage  # the current one, which every command, sheet and hint shares; after the season, its last
    due: tuple[Due, ...] = ()
    has_semifinals: bool = False  # whether it ends with them
    champion: int | None = None
    problems: tuple[Problem, ...] = ()

    def record(self, seat: int) -> Record:
        return next(row.record for row in self.standings if row.manager == seat)

    def number_of(self, week: Stage) -> int:
        """The last games count on from the regular weeks. The roll-off for places is in the first of them."""
        return (
            int(week) if week < PLAYOFF else len(self.schedule) + 1 + (self.has_semifinals and week >= FINAL)
        )

    def numbered(self, number: Stage | None) -> Stage | None:
        """The week that `number_of` gives this number for."""
        return next((m.week for m in self.matches if self.number_of(m.week) == number), number)

    def rule_breakers(self) -> set[int]:
        """The ids of the entries that the rules forbid, forced or not."""
        return {problem.entry for problem in self.problems if not problem.warning}

    def entries_in(self, week: Stage) -> list[Weekly]:
        return [entry for entry in self.entries if isinstance(entry, Weekly) and entry.week == week]

    def matches_in(self, week: Stage) -> list[Match]:
        return [match for match in self.matches if match.week == week]

    def match_of(self, week: Stage, seat: int) -> Match | None:
        return next((match for match in self.matches if match.week == week and seat in match.sides), None)

    def scores(self) -> dict[tuple[int, int], Score]:
        """The score entries, by week and seat."""
        return {(entry.week, entry.manager): entry for entry in self.entries if isinstance(entry, Score)}

    @property
    def first_unplayed(self) -> Stage:
        """The week after the last one that has a score."""
        last = max((week for week, _ in self.scores()), default=0)
        following = AFTERWARDS if last == FINAL else Stage(last + 1)
        return min((match.week for match in self.matches if match.week > last), default=following)

    @property
    def regular_matches(self) -> list[Match]:
        return [match for match in self.matches if match.week.is_regular]

    @property
    def final(self) -> Match | None:
        return next((match for match in self.matches_in(FINAL) if not match.third_place), None)

    @property
    def finalists(self) -> Pairing:
        return self.final.sides if self.final else ()

    @property
    def semifinals(self) -> list[Pairing]:
        return [match.sides for match in self.matches_in(SEMIFINAL)]

    @property
    def third(self) -> int | None:
        return next((match.winner for match in self.matches if match.third_place), None)

    @property
    def joined(self) -> dict[int, Stage]:
        return self.members.joined

    @property
    def left(self) -> dict[int, Stage]:
        return self.members.left

    @property
    def active(self) -> list[int]:
        return [seat for seat in self.names if seat not in self.left]

    @property
    def eligible(self) -> list[int]:
        """Those who had not left before the season's last games."""
        return [seat for seat in self.names if seat not in self.members.out]

    @property
    def box_size(self) -> int:
        """How many sides meet in a regular matchup."""
        return max((len(box) for boxes in self.schedule for box in boxes), default=2)

    def taking_part(self, week: Stage) -> list[int]:
        """Who can make moves in a week: those in the league then, or in its last games those who play."""
        if week.is_regular:
            return self.members.present(week) or list(self.names)
        return [seat for match in self.matches_in(week) for seat in match.sides]

    def resting(self, week: Stage) -> list[int]:
        """Who has a bye in a regular week."""
        return [seat for seat in self.taking_part(week) if not self.match_of(week, seat)]

    def name_in(self, week: Stage, seat: int) -> str:
        return self.as_of(week).names[seat]

    def as_of(self, week: Stage) -> Self:
        """The season with the names of those who held the seats in that week, for telling of that week."""
        if all(len(held) == 1 for held in self.members.holders.values()):
            return self
        return msgspec.structs.replace(self, names=self.members.names_in(week))


def settled(setup: Setup, entries: Sequence[Entry], unstated: Mapping[str, Any] | None = None) -> Setup:
    """The first line as later changes and renames have left it. `unstated` fills in rules that it lacks."""
    replace, holders = msgspec.structs.replace, Members.of(setup, entries).holders
    founders = tuple(holders[seat][0].name for seat in seated(setup))
    setup = replace(setup, managers=founders, rules={**(unstated or {}), **setup.rules})
    for entry in entries:
        if isinstance(entry, Change):
            league = setup.league if entry.league is None else entry.league
            rules = {**setup.rules, **entry.rules}
            setup = replace(setup, league=league, length=entry.length or setup.length, rules=rules)
            if entry.deck is not None:
                setup = replace(
                    setup, deck=entry.deck, deck_folder=entry.deck_folder, deck_file=entry.deck_file
                )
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
        if isinstance(entry, Weekly) and entry.week not in known and not isinstance(entry, Leave | Handover):
            missing = entry.week.name.removeprefix("the ")
            yield Problem(
                entry.id, why(entry.week) or f"This season has no {missing}: it runs to week {last}."
            )


def phase_of(matches: Sequence[Match], week: Stage, champion: int | None, rolloff_due: bool) -> str:
    """Where a season stands once it has begun. A game for third place keeps the final's week open."""
    if any(
        not match.decided for match in matches if match.week == week and (match.third_place or not champion)
    ):
        return {SEMIFINAL: "semifinal", FINAL: "final"}.get(week, "season")
    return "playoff" if rolloff_due else "over"
