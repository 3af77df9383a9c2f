"""When and where each game is played, at an event with so many tables."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from huddle.league.bracket import Bracket
from huddle.league.houserules import LeagueRules
from huddle.league.members import pool_of
from huddle.league.stage import OPEN_SEAT, Pairing, Round, Stage, by_week
from huddle.words import capital


class Fixture(NamedTuple):
    """A game in the timetable."""

    week: Stage
    sides: Pairing  # OPEN_SEAT for one that is not known yet
    title: str  # `Week 2`, `Pool A`, `Semifinal`, `Third place`
    hints: Sequence[str] = ()  # in the bracket: who will play each side
    number: int = 0  # in the bracket: the game's
    round: int = 0  # from 1; the bracket's count on from the weeks
    turn: int = 0  # from 0; games of one turn are played at the same time
    table: int = 0  # from 1; 0 where the league has neither tables nor times
    time: str = ""  # `10:20`, where it has a start

    @property
    def where(self) -> str:
        """`table 2 at 10:20`, or as much of that as is known."""
        return f"table {self.table}" + (f" at {self.time}" if self.time else "") if self.table else ""


def timetable(schedule: Sequence[Round], bracket: Bracket, rules: LeagueRules) -> list[Fixture]:
    """Every game in order of play, each in the first turn that has a table and both its sides free.

    A round of the bracket waits for all that comes before it, and so does a week unless weeks may overlap.
    """
    rounds = [
        [Fixture(week, box, _title(week, box, rules.pools)) for box in boxes]
        for week, boxes in by_week(schedule)
    ]
    rounds += [
        [Fixture(week, game.sides, capital(game.title), bracket.hints(game), game.number) for game in games]
        for week in bracket.weeks
        if (games := bracket.games_in(week))
    ]
    placed: list[Fixture] = []
    tables_taken: Counter[int] = Counter()  # by turn
    free_from: dict[int, int] = {}  # by seat, the first turn after its last game
    for nth, fixtures in enumerate(rounds):
        overlaps = rules.weeks_overlap and nth < len(schedule)
        first = nth if overlaps else max(tables_taken, default=-1) + 1
        for fixture in fixtures:
            turn = max(first, *(free_from.get(seat, 0) for seat in (OPEN_SEAT, *fixture.sides)))
            while rules.tables and tables_taken[turn] == rules.tables:
                turn += 1
            tables_taken[turn] += 1
            free_from.update((seat, turn + 1) for seat in fixture.sides if seat != OPEN_SEAT)
            table = tables_taken[turn] if rules.tables or rules.start else 0
            placed.append(fixture._replace(round=nth + 1, turn=turn, table=table, time=clock(rules, turn)))
    return sorted(placed, key=lambda fixture: fixture.turn)


def _title(week: Stage, box: Pairing, pools: int) -> str:
    return f"Pool {pool_of(box[0], pools)}" if pools > 1 else capital(week.name)


def clock(rules: LeagueRules, turn: int) -> str:
    """When a turn begins; nothing, in a league without a start."""
    if not rules.start:
        return ""
    hour, minute = map(int, rules.start.split(":"))
    hours, minute = divmod(minute + turn * rules.minutes, 60)
    return f"{(hour + hours) % 24}:{minute:02}"
