"""A season as schedules and score sheets show it, for any game: as planned, or as its ledger has it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from huddle.games.kit import Job
from huddle.league.bracket import plan
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import AFTERWARDS, FINAL, OPEN_SEAT, Pairing, Round, Stage, by_week
from huddle.league.timetable import Fixture, timetable
from huddle.words import capital

POSTPONED, CANCELLED, FORFEITED = "Postponed", "Cancelled", "Forfeited"
_MARK = 0.55  # the height of a label such as "Postponed", in lines


class RoundPanel(NamedTuple):
    """The contents of one printed panel: a week, or a game of the bracket."""

    title: str
    matchups: Round
    remark: str = ""
    resting: Sequence[int] = ()
    special: bool = False  # set apart, as a final is
    names: Sequence[str] = ()  # the seat holders in that week, if printed from a ledger
    marks: Mapping[Pairing, str] = {}  # POSTPONED, CANCELLED or FORFEITED, by pairing
    game: Fixture | None = None  # set if the panel is a game of the bracket

    @property
    def lines(self) -> float:
        return sum(map(self.lines_of, self.matchups)) + len(self.resting)

    def lines_of(self, seats: Pairing) -> float:
        return len(seats) + _MARK if seats in self.marks else len(seats)

    def game_of(self, seat: int) -> Pairing:
        return next((seats for seats in self.matchups if seat in seats), ())

    def is_off(self, seats: Pairing) -> bool:
        """Whether the game between these seats has no scores to write down."""
        return self.marks.get(seats) in (CANCELLED, FORFEITED)

    def name(self, seat: int, usual: Sequence[str]) -> str:
        return "" if seat == OPEN_SEAT else (self.names or usual)[seat - 1]


class PrintedSeason:
    def __init__(self, job: Job) -> None:
        self.job, self.season, self.sides = job, job.season, len(job.names)  # with the seats of leavers
        self.rules = rules = job.game.house_rules.of(job.rules)
        size = 0 if rules.in_one_box(self.sides) else rules.bracket_size(self.sides)
        self.bracket = job.season.bracket if job.season else plan(rules, self.sides, size)

    @cached_property
    def fixtures(self) -> list[Fixture]:
        if self.season:  # the job may name other tables and times than the ledger
            return replace(self.season, rules=self.rules).timetable
        return timetable(self.job.schedule, self.bracket, self.rules)

    def weeks(self) -> list[RoundPanel]:
        """Return a panel for each regular week. Weeks beyond a target of wins are marked "if needed"."""
        panels = []
        for week, boxes in by_week(self.job.schedule):
            present = self.season.taking_part(week) if self.season else range(1, self.sides + 1)
            resting = [seat for seat in present if not any(seat in box for box in boxes)]
            remark = "if needed" if 0 < self.job.length.first_to < week else ""
            panel = RoundPanel(capital(self.rules.name_of(week)), boxes, remark, resting)
            panels.append(self.as_recorded(panel, week))
        return panels

    def last_games(self) -> list[RoundPanel]:
        """Return a panel for each game of the bracket, filled in as far as it is known."""
        panels, fixtures = [], {fixture.number: fixture for fixture in self.fixtures}
        for game in self.bracket.games:
            fixture = fixtures[game.number]
            sides = game.sides + (OPEN_SEAT,) * (2 - len(game.sides))  # pad after a double forfeit
            remark = f"Game {game.number}\n{capital(fixture.where)}".strip()
            panel = RoundPanel(fixture.title, (sides,), remark, special=game.place == 1, game=fixture)
            panels.append(self.as_recorded(panel, game.week))
        return panels

    def rounds_of(self, seat: int) -> list[RoundPanel]:
        """Return a panel for each round of the bracket that a seat plays in, or still may."""
        may_play: dict[Stage, list[RoundPanel]] = {}
        undecided: set[int] = set()  # the numbers of the seat's possible games that have no result yet
        for game, panel in zip(self.bracket.games, self.last_games(), strict=True):
            may_come = not self.bracket.order or any(source.game in undecided for source in game.sources)
            if seat in game.sides or (may_come and not game.match):
                may_play.setdefault(game.week, []).append(panel)
                if not (game.match and game.match.decided):
                    undecided.add(game.number)
        last = "Final or 3rd" if len(self.bracket.games_in(FINAL)) == 2 else "Last round"
        rounds = []
        for week, panels in may_play.items():
            title = last if week == FINAL else str(week.label)
            blank = RoundPanel(title, ((OPEN_SEAT, OPEN_SEAT),), special=True)
            rounds.append(panels[0] if len(panels) == 1 else blank)
        return rounds

    def as_recorded(self, panel: RoundPanel, week: Stage) -> RoundPanel:
        """Add to a panel that week's names, and marks for the games that were put off."""
        if self.season is None:
            return panel
        labels = {box: self.mark(self.season.match_of(week, box[0])) for box in panel.matchups}
        marks = {box: label for box, label in labels.items() if label}
        return panel._replace(names=self.names_in(week), marks=marks)

    def names_in(self, week: Stage) -> Sequence[str]:
        return list(self.season.members.names_in(week).values()) if self.season else self.job.names

    def mark(self, match: Match | None) -> str:
        """Return the label for a game that is cancelled, postponed or forfeited by a leaver, or ""."""
        if match and (match.cancelled or match.postponed):
            return CANCELLED if match.cancelled else POSTPONED
        return FORFEITED if match and self.season and self.season.left.keys() & match.forfeits else ""

    def changes(self) -> list[str]:
        """Return a sentence for each joining, leaving and handover, in order of time."""
        return [sentence for _, sentence in sorted(_changes(self.season))] if self.season else []


def _changes(season: Season) -> Iterator[tuple[Stage, str]]:
    def when(week: Stage) -> str:
        return "after the season" if week == AFTERWARDS else f"from {season.name_of(week)}"

    for seat, held in season.members.holders.items():
        if seat in season.joined:
            yield season.joined[seat], f"{held[0].name} is in the league {when(season.joined[seat])}."
        for before, after in pairwise(held):
            yield after.since, f"{after.name} has {before.name}'s seat {when(after.since)}."
        if (left := season.members.left.get(seat)) is not None:
            yield left, f"{held[-1].name} is out of the league {when(left)}."
