"""A season as plain data, for JSON. Scripts are written against these keys."""

from typing import Any

from huddle.league.entries import Weekly
from huddle.league.ledger import Ledger, S
from huddle.league.season import Season
from huddle.league.stage import QUARTERFINAL, by_week
from huddle.reports.league import fate
from huddle.reports.problems import findings, open_problems
from huddle.reports.sentences import in_log
from huddle.reports.view import View


def status_data(view: View[S], season: S) -> dict[str, Any]:
    names = season.names
    return {
        "game": view.game.name,
        "league": season.setup.league,
        "managers": list(names.values()),
        "phase": season.phase,
        "week": season.number_of(season.week),
        "schedule": [
            [[season.name_in(week, seat) for seat in box] for box in boxes]
            for week, boxes in by_week(season.schedule)
        ],
        "standings": [
            {
                "rank": row.rank,
                "manager": names[row.manager],
                **row.record._asdict(),
                **view.figures(season, row.manager),
                "note": row.note,
            }
            for row in season.standings
        ],
        "rolloffs_due": [
            {
                "for": "week" if due.week.is_regular else due.week.typed,
                "week": season.number_of(due.week),
                "managers": [names[seat] for seat in sorted(due.contest.tied)],
            }
            for due in season.due
        ],
        "finalists": [names[seat] for seat in season.finalists],
        "champion": names[season.champion] if season.champion else None,
        "third": names[season.third] if season.third else None,
        "semifinals": [[names[seat] for seat in box] for box in season.semifinals],
        "quarterfinals": [[names[seat] for seat in game.sides] for game in season.title_games(QUARTERFINAL)],
        "pools": {pool: [names[row.manager] for row in rows] for pool, rows in season.pools.items()},
        "places": [names[seat] for seat in season.places],
        "games": [
            {
                "week": game.round,
                "title": game.title,
                "managers": [season.name_in(game.week, seat) if seat else None for seat in game.sides],
                "table": game.table or None,
                "time": game.time or None,
            }
            for game in season.timetable
        ],
        "postponed": [
            {"week": int(match.week), "managers": [names[seat] for seat in sorted(match.sides)]}
            for match in season.matches
            if match.postponed
        ],
        "left": [names[seat] for seat in season.left],
        "problems": open_problems(season),
        "rules": season.setup.rules,
    }


def log_data(view: View[S], ledger: Ledger[S]) -> list[dict[str, Any]]:
    return [
        {
            "id": entry.id,
            "time": line.time,
            "kind": entry.kind,
            "week": ledger.season.number_of(entry.week) if isinstance(entry, Weekly) else None,
            "text": in_log(view, ledger.season, ledger.entries[entry.id]),
            "status": fate(ledger, entry.id),
        }
        for line in ledger.lines
        for entry in line.entries
    ]


def check_data(season: Season) -> dict[str, Any]:
    found = findings(season)
    return {
        "problems": [finding.text for finding in found],
        "findings": [finding._asdict() for finding in found],
    }
