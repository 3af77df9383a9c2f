"""The data that makes a workbook importable: the rows to fill in, and a hidden copy of the season."""

import base64
import json
import re
from collections.abc import Iterator, Sequence

from huddle.files.seasons.dump import season_data
from huddle.files.seasons.reading import SeasonFormat
from huddle.league.entries import Entry, Forfeit, Rolloff, Score
from huddle.league.ledger import Ledger, S
from huddle.league.matches import Match, Scorebook
from huddle.league.season import Season
from huddle.league.stage import PLAYOFF, Pairing, Stage, regular_weeks
from huddle.reports.sentences import named
from huddle.reports.table import Cell, Table
from huddle.words import capital

RESULTS = "Results"
AS_WRITTEN = "As Written"  # a hidden copy of the rows, to detect edits on import
SEASON_FILE = "Season File"  # hidden too, so that a workbook can start the same league elsewhere

_MOST_FINALISTS = 3
_NOT_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")  # unless escaped
_CELL_LENGTH = 30_000  # letters; a cell holds 32,767


def hidden_sheets(ledger: Ledger[S], form: SeasonFormat[S]) -> dict[str, Sequence[Sequence[Cell]]]:
    """Build the rows of both hidden sheets. The season is in Base64, which no spreadsheet alters."""
    table = results(ledger, tuple(form.parts))
    season = json.dumps(season_data(ledger, form), ensure_ascii=False)  # far quicker to write than YAML
    season = _NOT_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", season)
    text = base64.b64encode(season.encode()).decode()
    heading = ["Base64", f"league {ledger.setup.league_id}", f"season {ledger.setup.season_id}"]
    return {
        AS_WRITTEN: [[column.name for column in table.columns], *table.rows],
        SEASON_FILE: [
            heading,
            *([text[start : start + _CELL_LENGTH]] for start in range(0, len(text), _CELL_LENGTH)),
        ],
    }


def cells_of(entry: Entry | None) -> dict[str, Cell]:
    """A result or a roll-off, by the headings of the columns that hold it."""
    if isinstance(entry, Score):
        return {"Score": entry.points, **entry.parts, "Outcome": entry.tie or None}
    if isinstance(entry, Rolloff) and entry.rolls:
        return {"Bench": entry.rolls[0], "Single Dice": ", ".join(map(str, entry.rolls[1:])) or None}
    return {"Forfeit": "yes"} if isinstance(entry, Forfeit) else {}


def results(ledger: Ledger[S], parts: Sequence[str]) -> Table:
    """A row for each side of each game, with what is recorded so far."""
    season, book = ledger.season, Scorebook(ledger.season.entries)
    has_rolloffs = Rolloff in ledger.game.entries
    named_winners = ["Outcome"] if any(match.is_named for match in season.matches) else []
    typed = ("Score", *parts, *(("Bench", "Single Dice") if has_rolloffs else ()), *named_winners, "Forfeit")
    rows: list[tuple[Cell, ...]] = []
    for week, seat, opponents in _sides(season, has_rolloffs):
        result, rolloff = book.results.get(week, {}).get(seat), book.rolloffs.get(week, {}).get(seat)
        cells = cells_of(result) | cells_of(rolloff)
        rows.append((week.label, season.names.get(seat), named(season, opponents), *map(cells.get, typed)))
    how = ["Type each score, or its slots, which are then added up." if parts else "Type each score."]
    how.append("Where the table paired differently, change the opponents.")
    if has_rolloffs:
        how.append("For a tie, type the benches, then any single dice, as in 4, 6.")
        how.append("Playoff rows are for a roll-off for places in the final.")
    how.append("The Standings sheet follows what you type.")
    how.append("Save it, and bring it into Huddle Kit, as often as you like.")
    return Table.of(RESULTS, ("Week", capital(ledger.game.side), "Opponent", *typed), rows, *how)


def walkovers(season: Season) -> list[Match]:
    """The regular games that leavers forfeit, for which nothing is typed."""
    results = Scorebook(season.entries).results
    return [m for m in season.regular_matches if any(s not in results.get(m.week, {}) for s in m.forfeits)]


def _sides(season: Season, has_rolloffs: bool) -> Iterator[tuple[Stage, int, Pairing]]:
    """Yield the week, seat and opponents of each row. Seat 0 marks a row whose name is left blank."""
    length, unplayed = season.setup.length, walkovers(season)
    played = [(m.week, m.sides) for m in season.regular_matches if not m.cancelled and m not in unplayed]
    weeks = 0 if season.champion else length.most_weeks(len(season.names))
    for week in regular_weeks(weeks)[len(season.schedule) :]:  # the extra weeks of a first-to-N season
        played += [(week, box) for box in season.schedule[-1]]
    for week, box in played:
        yield from ((week, seat, tuple(other for other in box if other != seat)) for seat in box)
    is_open = season.phase in ("draft", "season") and season.bracket.size > 0
    rolling = [seat for contest in season.playoffs for seat in contest.rolls]
    spare = [0] * len(season.active) if has_rolloffs and is_open and season.bracket.size > 1 else []
    yield from ((PLAYOFF, seat, ()) for seat in rolling or spare)
    if season.phase != "over" or season.final:
        for week in season.bracket.weeks:
            games = season.bracket.games_in(week)
            known = [(week, seat, m.opponents(seat)) for m in season.matches_in(week) for seat in m.sides]
            most = _MOST_FINALISTS if has_rolloffs and len(season.bracket.games) < 2 else 2 * len(games)
            yield from known or [(week, 0, ())] * min(most, len(season.names))
