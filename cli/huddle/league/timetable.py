"""When and where each game is played at an event, and the formats that fit its tables and time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.league.bracket import Bracket, Source, plan
from huddle.league.houserules import FEWEST_FOR_A_BRACKET, LeagueRules, unfit_rules
from huddle.league.members import by_pool, pool_of
from huddle.league.schedule import planned_schedule, pool_cycle
from huddle.league.stage import OPEN_SEAT, Pairing, Round, Stage, by_week
from huddle.words import capital, listed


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


FORMAT_RULES = ("pools", "semifinals", "quarterfinals", "third_place", "placement")
_FORMATS_OFFERED = 3


class Format(NamedTuple):
    """One way to play a tournament."""

    rules: LeagueRules
    name: str  # `2 pools, semifinals and a final`
    games: range  # how many each side plays, from the fewest to the most
    turns: int


def formats(event: LeagueRules, sides: int, minutes: int) -> list[Format]:
    """Up to three formats, the fullest first: for each number of pools the best that fits, then the shortest.

    `event` has the tables and the length of a game. Where few fit, the list ends with some that are too long.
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
        in_pool = [len(seats) - 1 for seats in by_pool(range(1, sides + 1), pools).values()]
        fewest, most = _bracket_games(bracket, sides)
        name = listed([f"{pools} pools" if pools > 1 else "A round robin", *bracket.parts])
        turns = timetable(schedule, bracket, rules)[-1].turn + 1
        yield Format(rules, name, range(min(in_pool) + fewest, max(in_pool) + most + 1), turns)


def _bracket_games(bracket: Bracket, sides: int) -> tuple[int, int]:
    """The fewest and the most games that a side can have in the bracket."""
    leads_to = {source: game.number for game in bracket.games for source in game.sources}

    def counts(source: Source) -> set[int]:
        if source not in leads_to:
            return {0}
        onward = (Source(game=leads_to[source], winner=won) for won in (True, False))
        return {1 + games for each in onward for games in counts(each)}

    possible = {games for seed in range(1, sides + 1) for games in counts(Source(seed))}
    return min(possible), max(possible)
