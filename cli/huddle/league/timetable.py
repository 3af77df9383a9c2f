"""When and where each game is played at an event, and the formats that fit its tables and time."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, product
from typing import NamedTuple

from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.league.bracket import Bracket, Source, plan
from huddle.league.houserules import FEWEST_FOR_A_BRACKET, LeagueRules, unfit_rules
from huddle.league.matches import Match
from huddle.league.members import pool_of
from huddle.league.schedule import planned_schedule, pool_cycle
from huddle.league.stage import OPEN_SEAT, Pairing, Round, Stage, by_week
from huddle.words import capital, listed


class Fixture(NamedTuple):
    """A game in the timetable."""

    week: Stage
    sides: Pairing  # OPEN_SEAT for one that is not known yet
    title: str  # `Week 2`, `Pool A`, `Semifinal`, `Third place`
    hints: Sequence[str] = ()  # for a bracket game, a placeholder for each side
    number: int = 0  # the game's number in the bracket; 0 for a regular game
    round: int = 0  # from 1; bracket rounds are numbered on from the last week
    turn: int = 0  # the time slot, from 0; games of one turn are played at once
    table: int = 0  # from 1; 0 where the league has neither tables nor times
    time: str = ""  # such as `10:20`; empty if the league has no start time
    match: Match | None = None  # None until a season has this game ready to play

    @property
    def is_to_come(self) -> bool:
        return self.match.is_due if self.match else len(self.sides) > 1

    def names(self, names: Mapping[int, str]) -> list[str]:
        """Return each side's name, or its placeholder if the side is not known yet."""
        return [names[seat] if seat else self.hints[side] for side, seat in enumerate(self.sides)]

    @property
    def where(self) -> str:
        """The table and time, as far as they are set: `table 2 at 10:20`."""
        at_time = f" at {self.time}" if self.time else ""
        return f"table {self.table}{at_time}" if self.table else ""


def timetable(schedule: Sequence[Round], bracket: Bracket, rules: LeagueRules) -> list[Fixture]:
    """List every game in order of play, each in the first turn with a table and both its sides free.

    A round of the bracket waits for all that comes before it, and so does a week unless weeks may overlap.
    """
    fixtures = []
    for week, boxes in by_week(schedule):
        for box in boxes:
            title = (
                f"Pool {pool_of(box[0], rules.pools)}" if rules.pools > 1 else capital(rules.name_of(week))
            )
            fixtures.append(Fixture(week, box, title, round=int(week)))
    for game in bracket.games:
        round_ = len(schedule) + bracket.weeks.index(game.week) + 1
        title, hints = capital(game.title), bracket.hints(game)
        fixtures.append(Fixture(game.week, game.sides, title, hints, game.number, round_, match=game.match))

    placed: list[Fixture] = []
    tables_taken: Counter[int] = Counter()  # by turn
    free_from: dict[int, int] = {}  # by seat, the first turn after its last game
    for week, games in groupby(fixtures, key=lambda fixture: fixture.week):
        first = week - 1 if rules.weeks_overlap and week.is_regular else max(tables_taken, default=-1) + 1
        for fixture in games:
            seats = [seat for seat in fixture.sides if seat != OPEN_SEAT]
            turn = max([first, *(free_from.get(seat, 0) for seat in seats)])
            while rules.tables and tables_taken[turn] == rules.tables:
                turn += 1
            tables_taken[turn] += 1
            free_from.update(dict.fromkeys(seats, turn + 1))
            table = tables_taken[turn] if rules.has_timetable else 0
            placed.append(fixture._replace(turn=turn, table=table, time=clock(rules, turn)))
    return sorted(placed, key=lambda fixture: fixture.turn)


def clock(rules: LeagueRules, turn: int) -> str:
    """Return the time at which a turn begins, or "" if the league has no start time."""
    if not rules.start:
        return ""
    hour, minute = map(int, rules.start.split(":"))
    hours, minute = divmod(minute + turn * rules.minutes, 60)
    return f"{(hour + hours) % 24}:{minute:02}"


FORMAT_RULES = ("pools", "semifinals", "quarterfinals", "third_place", "placement")
_FORMATS_OFFERED = 3


class Format(NamedTuple):
    """One way to play a tournament."""

    rules: LeagueRules
    name: str  # `2 pools, semifinals and a final`
    games: range  # how many each side plays, from the fewest to the most
    turns: int


def formats(event: LeagueRules, sides: int, minutes: int) -> list[Format]:
    """Suggest up to three formats: per number of pools, the one with most games that fits in `minutes`.

    `event` gives the tables and a game's length. The shortest others fill the list, even if too long.
    """
    if sides < FEWEST_FOR_A_BRACKET:
        raise HuddleError(f"A tournament takes at least {FEWEST_FOR_A_BRACKET}; fewer play a league.")
    every = sorted(_every_format(event, sides), key=lambda each: (each.turns, -each.games[0]))
    fitting = [each for each in every if each.turns * event.minutes <= minutes]
    fullest: dict[int, Format] = {}
    for each in sorted(fitting, key=lambda each: (each.games[0], each.games[-1]), reverse=True):
        fullest.setdefault(each.rules.pools, each)
    return list(dict.fromkeys([*fullest.values(), *every]))[:_FORMATS_OFFERED]


def _every_format(event: LeagueRules, sides: int) -> Iterator[Format]:
    """Yield the tournament formats that fit this many sides, with equal bracket places for each pool."""
    for pools, size, placement in product((1, 2, 4, 8), (2, 4, 8), (False, True)):
        changes = {"pools": pools, "semifinals": size > 2, "quarterfinals": size > 4, "placement": placement}
        if unfit_rules(changes, sides) or pools > size or (size == 8 and sides <= size):
            continue
        rules = replace(event, **changes)
        schedule = planned_schedule(sides, pool_cycle(sides, pools), rules)
        bracket = plan(rules, sides, rules.bracket_size(sides))
        games = timetable(schedule, bracket, rules)
        played = Counter(seat for game in games if not game.number for seat in game.sides).values()
        more = {count for seed in range(1, sides + 1) for count in _games_each(bracket, Source(seed))}
        name = listed([f"{pools} pools" if pools > 1 else "A round robin", *bracket.parts])
        games_each = range(min(played) + min(more), max(played) + max(more) + 1)
        yield Format(rules, name, games_each, turns=games[-1].turn + 1)


def _games_each(bracket: Bracket, source: Source) -> set[int]:
    """Return each possible number of bracket games left for the side that comes from `source`."""
    for game in bracket.games:
        if source in game.sources:
            return {1 + more for onward in (game.winner, game.loser) for more in _games_each(bracket, onward)}
    return {0}
