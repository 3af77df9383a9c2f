"""A season as one HTML file, from the parts of the watcher's page, in the order that a phone wants them."""

from collections.abc import Iterator, Mapping
from typing import Any

from huddle.league.ledger import Ledger
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.render.html.standalone import Marks, standalone_page
from huddle.reports import digest
from huddle.reports.sentences import state, verdict, versus
from huddle.reports.showcase import Showcase
from huddle.reports.table import Table, columns, percent
from huddle.web.blocks import Figure, Group, Panel, Scoreboard
from huddle.web.pages import matches, standings
from huddle.web.request import board_of
from huddle.web.scene import Scene
from huddle.words import capital


def season_page(ledger: Ledger[Any], show: Showcase) -> bytes:
    season, outlook = ledger.season, show.outlook()
    table = standings.standings(ledger)
    table = table._replace(blocks=[*table.blocks, digest.cut_caption(season, show.places)])
    records = list(digest.season_records(season, bool(show.ranking and show.ranking.target)))
    sections = {
        "Standings": [*standings.champion(season), table],
        "Games": [*matches.bracket(season), *_latest(season), *_next(season, outlook.chances)],
        "Odds" if outlook.odds else "Luck": [
            Panel(title, report, "half" if outlook.odds and outlook.luck else "wide")
            for title, report in (("Odds", outlook.odds), ("Luck", outlook.luck))
            if report
        ],
        "Race": [
            *standings.race(ledger),
            *[Panel("Records", [Table("", columns("Record", "", "Who"), list(records))])] * bool(records),
        ],
        "Rosters": board_of(ledger).rosters(Scene(ledger)),
        "Results": list(_every_week(season)),
    }
    rows = {row.manager: row.rank for row in season.standings}
    above = [rows[seat] for seat in digest.above_the_cut(season, show.places)]
    marks = Marks(show.dark, show.accent, above, rows.get(season.champion or 0, 0))
    return standalone_page(digest.league_name(season, ledger.game.title), state(season), sections, marks)


def _latest(season: Season) -> Iterator[Panel]:
    for week in [week for week in digest.played_weeks(season) if week.is_regular][-1:]:
        games = [matches.result(season, match) for match in season.matches_in(week) if match.complete]
        yield Panel(f"Results: {week.name}", [Group(games, "games"), matches.byes(season, week)])


def _next(season: Season, chances: Mapping[int, float]) -> Iterator[Panel]:
    def preview(match: Match) -> Scoreboard:
        board = matches.result(season, match)
        if match.week != season.week or not chances.keys() >= set(match.sides):
            return board._replace(caption=digest.fixture(season, match).note)
        sides = [
            side._replace(chance=Figure(percent(chances[seat]), "to win", None), share=chances[seat])
            for side, seat in zip(board.sides, match.sides, strict=True)
        ]
        return board._replace(sides=sides)

    coming = [match for match in digest.to_come(season) if match.week.is_regular or chances]
    if coming:
        byes = matches.byes(season, season.week) if season.week.is_regular else ""
        yield Panel(f"Next: {season.week.name}", [Group(list(map(preview, coming)), "games"), byes])


def _every_week(season: Season) -> Iterator[Panel]:
    """A line for each game, the latest week first."""
    for week in reversed(digest.played_weeks(season)):
        then = season.as_of(week)
        lines = [
            verdict(season, match) or f"{versus(then, match.sides)} is still to play"
            for match in season.matches_in(week)
        ]
        byes = matches.byes(season, week) if week.is_regular else ""
        yield Panel(capital(week.name), [*lines, byes], "minor")
