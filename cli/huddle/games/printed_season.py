"""A season as schedules and score sheets show it, for any game: as planned, or as its ledger has it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from huddle.games.kit import Job
from huddle.league.bracket import BracketGame, plan
from huddle.league.matches import Match
from huddle.league.members import by_pool
from huddle.league.season import Season
from huddle.league.stage import AFTERWARDS, FINAL, OPEN_SEAT, Stage, by_week
from huddle.league.standings import results_grid
from huddle.league.timetable import Fixture, timetable
from huddle.render.paper.schedule import CANCELLED, FORFEITED, POSTPONED, Pool, RoundPanel, Schedule
from huddle.reports.table import Cell, Table, columns, without
from huddle.words import capital

_MOST_IN_A_PANEL = 16  # sides


class PrintedSeason:
    def __init__(self, job: Job) -> None:
        self.job, self.season, self.sides = job, job.season, len(job.names)  # with the seats of leavers
        self.rules = rules = job.game.house_rules.of(job.rules)
        size = 0 if rules.in_one_box(self.sides) else rules.bracket_size(self.sides)
        self.bracket = job.season.bracket if job.season else plan(rules, self.sides, size)

    @property
    def is_tournament(self) -> bool:
        """Whether it is printed game by game with pool grids, and not week by week."""
        return self.rules.is_tournament or len(self.job.playing) > _MOST_IN_A_PANEL

    @cached_property
    def fixtures(self) -> list[Fixture]:
        if self.season:  # the job may name other tables and times than the ledger
            return replace(self.season, rules=self.rules).timetable
        return timetable(self.job.schedule, self.bracket, self.rules)

    def schedule(self, summary: str, note: str, final: Sequence[RoundPanel] = ()) -> Schedule:
        """The printed schedule. A league whose bracket is a `final` alone shows that among its weeks."""
        job, season = self.job, self.season
        shown = Schedule(job.names, job.game.side, summary, note, changes=self.changes())
        if season and season.champion and (self.is_tournament or self.bracket.size > 2):
            shown = shown._replace(places=[season.name_in(FINAL, seat) for seat in season.places])
        if self.is_tournament:
            return shown._replace(
                order_of_play=self._order_of_play(), pools=self._pools(), bracket=self.last_games()
            )
        return shown._replace(weeks=[*self.weeks(), *final], bracket=() if final else self.last_games())

    def weeks(self) -> list[RoundPanel]:
        """The regular weeks. In a race to so many wins, the later ones are played only if needed."""
        panels = []
        for week, boxes in by_week(self.job.schedule):
            present = self.season.taking_part(week) if self.season else range(1, self.sides + 1)
            resting = [seat for seat in present if not any(seat in box for box in boxes)]
            remark = "if needed" if 0 < self.job.length.first_to < week else ""
            panels.append(self.as_recorded(RoundPanel(f"Week {week}", boxes, remark, resting), week))
        return panels

    def last_games(self) -> list[RoundPanel]:
        """A panel for each game of the bracket, filled in as far as it is known."""
        panels = []
        for game in self.bracket.games:
            fixture = next(each for each in self.fixtures if each.number == game.number)
            if len(game.sides) < 2:  # nobody came through to it
                game = game._replace(sides=(*game.sides, OPEN_SEAT, OPEN_SEAT)[:2])
            panel = RoundPanel(
                fixture.title,
                (game.sides,),
                f"Game {game.number}\n{capital(fixture.where)}".strip(),
                special=game.place == 1,
                hints=fixture.hints,
                game=game,
            )
            panels.append(self.as_recorded(panel, game.week))
        return panels

    def rounds_of(self, seat: int) -> list[RoundPanel]:
        """A panel for each round of the bracket that a side plays in, or still may."""
        is_seeded = bool(self.bracket.order)
        open_to: dict[int, BracketGame] = {}
        for game in self.bracket.games:
            feeders = [open_to[source.game] for source in game.sources if source.game in open_to]
            may_come = not is_seeded or any(not (each.match and each.match.decided) for each in feeders)
            if seat in game.sides or (may_come and not game.match):
                open_to[game.number] = game
        rounds = []
        for week in self.bracket.weeks:
            panels = [
                p for p in self.last_games() if p.game and p.game.number in open_to and p.game.week == week
            ]
            if len(panels) == 1:
                rounds += panels
            elif panels:
                last = "Final or 3rd" if len(self.bracket.games_in(week)) == 2 else "Last round"
                title = last if week == FINAL else str(week.label)
                rounds.append(RoundPanel(title, ((OPEN_SEAT, OPEN_SEAT),), special=True))
        return rounds

    def as_recorded(self, panel: RoundPanel, week: Stage) -> RoundPanel:
        """Add to a panel that week's names, and marks for the games that were put off."""
        if (season := self.season) is None:
            return panel
        held = season.members.names_in(week)
        matches = {box: season.match_of(week, box[0]) for box in panel.matchups}
        marks = {box: mark for box, match in matches.items() if match and (mark := _mark(match, season))}
        return panel._replace(names=[held[seat] for seat in sorted(held)], marks=marks)

    def _order_of_play(self) -> Table:
        season, widest = self.season, max(len(fixture.sides) for fixture in self.fixtures)
        rows: list[tuple[Cell, ...]] = []
        for fixture in self.fixtures:
            match = season.match_at(fixture) if season else None
            title = f"{fixture.title} (game {fixture.number})" if fixture.number else fixture.title
            if season and match and (mark := _mark(match, season)):
                title += f" ({mark.lower()})"
            cells: list[Cell] = []
            for side, seat in enumerate(fixture.sides):
                name = season.name_in(fixture.week, seat) if season and seat else self.job.names[seat - 1]
                hint = f"({fixture.hints[side]})" if side < len(fixture.hints) else ""
                cells += [
                    (name or f"No. {seat}") if seat else hint,
                    match.points.get(seat) if match else None,
                ]
            cells += [None] * (2 * widest - len(cells))
            rows.append((fixture.time or fixture.turn + 1, fixture.table, fixture.round, title, *cells))
        sides = [capital(self.job.game.side), "Score"] * widest
        order = Table(
            "Order of play",
            columns("Time" if self.rules.start else "Turn", "Table", "Round", "Game", *sides),
            rows,
        )
        order = order._replace(notes=(self.bracket.explained,))
        return order if self.rules.tables or self.rules.start else without(order, "Turn", "Table")

    def _pools(self) -> list[Pool]:
        results: dict[tuple[int, int], str] = {}
        figures: dict[int, tuple[int, int, int]] = {}
        if season := self.season:
            results = results_grid(season.regular_matches)
            for rows in season.pools.values() or [season.standings]:
                if any(record.wins + record.losses for _, _, record, *_ in rows):
                    figures.update(
                        (seat, (record.wins, record.losses, rank)) for rank, seat, record, *_ in rows
                    )
        return [
            Pool(f"Pool {pool}" if self.rules.pools > 1 else "Round robin", seats, results, figures)
            for pool, seats in by_pool(range(1, self.sides + 1), self.rules.pools).items()
        ]

    def changes(self) -> list[str]:
        """Who joined, left or took over a seat, in order of time."""
        return [sentence for _, sentence in sorted(_changes(self.season))] if self.season else []


def _mark(match: Match, season: Season) -> str:
    if match.cancelled or match.postponed:
        return CANCELLED if match.cancelled else POSTPONED
    return FORFEITED if season.left.keys() & match.forfeits else ""


def _changes(season: Season) -> Iterator[tuple[Stage, str]]:
    def when(week: Stage) -> str:
        return "after the season" if week == AFTERWARDS else f"from {week.name}"

    for seat, held in season.members.holders.items():
        if seat in season.joined:
            yield season.joined[seat], f"{held[0].name} is in the league {when(season.joined[seat])}."
        for before, after in pairwise(held):
            yield after.since, f"{after.name} has {before.name}'s seat {when(after.since)}."
        if (left := season.members.left.get(seat)) is not None:
            yield left, f"{held[-1].name} is out of the league {when(left)}."
