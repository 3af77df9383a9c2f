"""The tables that every game's season has, and the season as plain data, whose keys scripts rely on."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from math import ceil
from typing import Any, NamedTuple

from huddle.league.entries import Weekly
from huddle.league.ledger import Ledger, S
from huddle.league.matches import Match
from huddle.league.parse import goal
from huddle.league.problems import Problem
from huddle.league.season import Season
from huddle.league.stage import PLAYOFF, QUARTERFINAL, SEMIFINAL, Stage, by_week, regular_weeks
from huddle.league.standings import head_to_head
from huddle.reports import sentences
from huddle.reports.sentences import game_name, how_decided, joined, named, state, verdict, versus
from huddle.reports.table import Cell, Column, Report, Table, spaced, without
from huddle.reports.view import Figures, View
from huddle.words import capital

CONFLICT, FORCED, WARNING = "conflict", "forced", "warning"
HEAD_TO_HEAD = "Head to Head"
_POINTS = Column("Points For", "For"), Column("Points Against", "Against")
RECORD_COLUMNS = (Column("Wins", "W"), Column("Losses", "L"), *_POINTS)
_FEW_GAMES = 8  # in a bracket with more, the standings' notes leave out the games for places
_FEWEST_WEEKS, _MOST_SIDES = 5, 12  # outside these limits there is no race chart
_LINE_GAP = 0.022  # between the chart's lines at equal wins, as a share of its height
_MOST_WEEK_TICKS, _MOST_WIN_TICKS = 10, 5


class Finding(NamedTuple):
    """A problem as it is reported: a CONFLICT, FORCED or WARNING, with the ids of its entries."""

    kind: str
    entries: list[int]
    text: str


def grouped(season: Season, problems: Iterable[Problem]) -> list[Finding]:
    """Merge the problems that have the same kind and text into one finding each."""
    forced = {entry.id for entry in season.entries if entry.force}
    entries: dict[tuple[str, str], list[int]] = {}
    for problem in problems:
        kind = FORCED if problem.entry in forced else CONFLICT
        entries.setdefault((WARNING if problem.warning else kind, problem.text), []).append(problem.entry)
    return [Finding(kind, ids, text) for (kind, text), ids in entries.items()]


def findings(season: Season, *kinds: str) -> list[Finding]:
    """List the season's problems of the given kinds (by default all), ordered by kind."""
    found = grouped(season, season.problems)
    return [each for kind in kinds or (CONFLICT, FORCED, WARNING) for each in found if each.kind == kind]


def problems_table(season: Season) -> Table:
    rows = [(", ".join(map(str, entries)), kind, text) for kind, entries, text in findings(season)]
    advice = "A warning needs nothing if that is what happened. If it was a slip, void its entry."
    note = advice if findings(season, WARNING) else ""
    empty = "No conflicts, forced entries or warnings."
    return Table.of("Problems", ("Entry", "Kind", "Problem"), rows, note, empty=empty)


def check_data(season: Season) -> dict[str, Any]:
    found = findings(season)
    return {"problems": [each.text for each in found], "findings": [each._asdict() for each in found]}


class Line(NamedTuple):
    """One side's line in the race chart. Heights run from 0 at the chart's bottom to 1 at its top."""

    seat: int
    name: str
    heights: Sequence[float]  # before week 1, and after each week
    label: float  # the height of the name's label, moved so that labels do not overlap

    def corners(self, x: float, y: float, width: float, height: float) -> list[tuple[float, float]]:
        """The line in a chart whose top left corner is at `x`, `y`, with y counted downwards."""
        step = width / (len(self.heights) - 1)
        return [(x + step * week, y + height * (1 - share)) for week, share in enumerate(self.heights)]


class Race(NamedTuple):
    """A line chart of everyone's wins, week by week."""

    lines: Sequence[Line]  # the leader's first
    weeks: Sequence[tuple[float, int]]  # ticks on the x axis: a share of the width, and the week
    wins: Sequence[tuple[float, int]]  # ticks on the y axis: a height, and the number of wins


def _wins_by_week(season: Season) -> dict[int, list[int]]:
    """Each seat's wins so far, from none before week 1, in the order of the standings."""
    decided = [match for match in season.regular_matches if match.decided and not match.cancelled]
    weeks = max((match.week for match in decided), default=0)
    won = {(match.week, match.winner) for match in decided}
    seats = [row.manager for row in season.standings]
    weekly = {seat: [1 if (week, seat) in won else 0 for week in range(weeks + 1)] for seat in seats}
    return {seat: list(accumulate(wins)) for seat, wins in weekly.items()}


def _race_table(season: Season) -> Table:
    wins = _wins_by_week(season)
    rows = [(week, *so_far) for week, so_far in enumerate(zip(*wins.values(), strict=True))]
    heads = ("Week", *(season.names[seat] for seat in wins))
    return Table.of("Race", heads, rows, "Wins so far, after each week.")._replace(redundant=True)


def race_of(season: Season) -> Race | None:
    """Lay out the race chart. Returns None before five weeks are played, or with too many sides."""
    wins = dict(sorted(_wins_by_week(season).items(), key=lambda item: -item[1][-1]))
    leader = next(iter(wins.values()))
    weeks, most, sides = len(leader) - 1, leader[-1], len(wins)
    if weeks < _FEWEST_WEEKS or sides > _MOST_SIDES or not most:
        return None
    gap = min(_LINE_GAP, 0.6 / most / sides)
    spread = gap * (sides - 1)
    label_height = 1 / max(sides - 1, 7)
    lines: list[Line] = []
    for number, (seat, so_far) in enumerate(wins.items()):
        below = sides - 1 - number
        heights = [round((1 - spread) * won / most + gap * below, 4) for won in so_far]
        highest = lines[-1].label - label_height if lines else 1
        label = max(min(heights[-1], highest), below * label_height)
        lines.append(Line(seat, season.names[seat], heights, label))
    week_step, win_step = ceil(weeks / _MOST_WEEK_TICKS), ceil(most / _MOST_WIN_TICKS)
    return Race(
        lines,
        [(week / weeks, week) for week in range(week_step, weeks + 1, week_step)],
        [((1 - spread) * won / most + spread / 2, won) for won in range(0, most + 1, win_step)],
    )


def league_name(season: Season, game_title: str) -> str:
    return season.setup.league or f"{game_title} league"


def finishes(season: Season) -> dict[int, str]:
    """Map each seat that reached the bracket to its finish: `Semifinalist`, `Champion` and so on."""
    title_games = (game for game in season.bracket.games if game.place == 1)
    reached = {seat: f"{game.week.label}ist" for game in title_games for seat in game.sides if seat}
    titles = ((season.third, "Third"), (season.champion, "Champion"))
    return reached | {seat: title for seat, title in titles if seat}


def with_finishes(standings: Table, season: Season) -> Table:
    """Add a Finish column to the standings once the bracket is set, and a Place column at the end."""
    reached = finishes(season)
    if not reached:
        return standings._replace(notes=(f"{state(season)}.", *standings.notes))
    places = {seat: place for place, seat in enumerate(season.places, 1)}
    seats = [row.manager for row in season.standings]
    rows = [(*row, reached.get(s), places.get(s)) for s, row in zip(seats, standings.rows, strict=True)]
    table = Table.of(standings.title, (*standings.columns, "Finish", "Place"), rows, *standings.notes)
    return table if places else without(table, "Place")


def standings_report(view: View[S], season: S) -> Report:
    """The standings, pool by pool. Once a bracket is played out, the final places come first."""
    tables, reached = by_pool(view.standings(season), season), finishes(season)
    if season.places and season.final:
        rows = [(place, season.names[seat], reached.get(seat)) for place, seat in enumerate(season.places, 1)]
        tables.insert(0, Table.of("Final places", ("Place", capital(view.game.side), "Finish"), rows))
    return spaced(tables)


def by_pool(standings: Table, season: Season) -> list[Table]:
    """Split the standings into a table for each pool, with its own ranks. The last table has the notes."""
    if not season.pools:
        return [standings]
    plain = without(standings, "Pool", "Pool Rank")
    cells = {row.manager: cells[1:] for row, cells in zip(season.standings, plain.rows, strict=True)}
    tables = [
        Table(f"Pool {pool}", plain.columns, [(row.rank, *cells[row.manager]) for row in rows])
        for pool, rows in season.pools.items()
    ]
    return [*tables[:-1], tables[-1]._replace(notes=plain.notes)]


def headed(report: Report, season: Season) -> Report:
    """Return the report with a title that gives the league's name and the state of its season."""
    first, title = report[0], joined(season.setup.league, state(season), by=": ")
    if isinstance(first, Table) and not (season.pools and first.columns[0].name == "Rank"):
        return [first._replace(title=title), *report[1:]]
    return [title, "", *report]


def status_report(view: View[S], season: S) -> Report:
    """The results, then the standings. Once the places are final, the standings come first."""
    results, standings = _results_table(season, view.game.side), standings_report(view, season)
    report: Report = [*standings, "", results] if season.places else [results, "", *standings]
    return [*headed(report, season), *sentences.house_rules(season, view.game.default_rules)]


def standings_table(season: Season, side: str, more: Figures, *notes: str) -> Table:
    """Build the standings, with the game's own columns in `more`. With pools, the rank is the seed."""
    pools = {row.manager: (pool, row.rank) for pool, rows in season.pools.items() for row in rows}
    begun = any(match.points or match.forfeits for match in season.matches)
    rows = []
    for rank, seat, record, note, _ in season.standings:
        figures = [figure(seat) for figure in more.values()]
        tiebreak = note if begun or seat in season.left else ""
        rows.append((rank, season.names[seat], *record, *figures, *pools.get(seat, ()), tiebreak))
    heads: list[str | Column] = [Column("Rank", "#"), capital(side), *RECORD_COLUMNS, *more]
    heads += [*(("Pool", "Pool Rank") if pools else ()), Column("Tiebreak", "Where level on record")]
    return Table.of("Standings", heads, rows, *_standings_notes(season), *notes)


def _standings_notes(season: Season) -> list[str]:
    """Notes on what the standings do not show: the champion, roll-offs, the bracket and postponed games."""
    lines = [f"{season.names[season.champion]} is the champion."] if season.champion else []
    tied = [due.contest.tied for due in season.due if due.week == PLAYOFF]
    lines += [f"{named(season, seats)} must roll off for {goal(season)}." for seats in tied]
    for match in season.matches:
        if match.postponed:
            lines.append(f"Postponed from {season.name_of(match.week)}: {versus(season, match.sides)}.")
        elif match.place and (not match.for_place or len(season.bracket.games) <= _FEW_GAMES):
            result = verdict(season, match) or versus(season, match.sides)
            lines.append(f"{game_name(season, match)}: {result}.")
    return lines


def _results_table(season: Season, side: str) -> Table:
    """A row for each matchup, played or to come, and each bye."""
    widest = max((len(match.sides) for match in season.matches), default=2)
    sides = (capital(side), "Score", "Opponent", "Opponent Score", "Third", "Third Score")[: 2 * widest]
    rows: list[tuple[Cell, ...]] = []
    for week in sorted({*regular_weeks(len(season.schedule)), *(match.week for match in season.matches)}):
        then = season.as_of(week)
        for match in season.matches_in(week):
            cells = [cell for seat in match.sides for cell in (then.names[seat], match.points.get(seat))]
            cells += [None] * (len(sides) - len(cells))
            how = f"forfeit by {named(then, match.forfeits)}" if match.forfeits else how_decided(match)
            winner = then.names[match.winner] if match.winner else None
            rows.append((week.label, *cells, winner, capital(joined(match.for_place, how))))
        rows += [(week.label, then.names[seat], *[None] * len(sides), "Bye") for seat in season.resting(week)]
    when = Column("Week", capital(season.rules.week_word))
    return Table.of("Results", (when, *sides, "Winner", "Note"), rows)


def outcome(match: Match, seat: int) -> str:
    """How a game went for one side, in a word or two."""
    if match.cancelled or (match.postponed and not match.complete):
        return capital(how_decided(match))
    if seat in match.forfeits:
        return "Forfeit"
    if match.decided:
        return "Win" if seat == match.winner else "Loss"
    return "Roll-off due" if match.complete else ""


def head_to_head_table(side: str, names: Mapping[Any, str], beat: Counter[Any], span: str = "") -> Table:
    """Everyone's record against everyone. `beat` counts wins by winner and loser, as keys of `names`."""

    def record(one: object, other: object) -> str | None:
        return f"{beat[one, other]}–{beat[other, one]}" if beat[one, other] or beat[other, one] else None

    rows = [(name, *(record(one, other) for other in names)) for one, name in names.items()]
    note = f"Wins–losses of the {side.lower()} on the left against the one above{span}."
    table = Table.of(HEAD_TO_HEAD, (capital(side), *names.values()), rows, note)
    return table._replace(redundant=not beat or len(names) < 3)


def seasons_head_to_head(season: Season, side: str) -> Table:
    names = {row.manager: season.names[row.manager] for row in season.standings}
    return head_to_head_table(side, names, head_to_head(season.regular_matches), ", in the regular season")


def sheets(view: View[S], ledger: Ledger[S]) -> list[Table]:
    """The workbook's tables, the standings first."""
    season, side = ledger.season, view.game.side
    common = _results_table(season, side), seasons_head_to_head(season, side), _race_table(season)
    return [view.standings(season), *common, *view.sheets(season), log_table(view, ledger)]


def log_table(view: View[S], ledger: Ledger[S]) -> Table:
    """Every entry ever made, with what became of it."""
    rows = []
    for each in log_data(view, ledger):
        entry, time = ledger.entries[each["id"]], each["time"][:16].replace("T", " ")
        week = entry.week.label if isinstance(entry, Weekly) else None
        rows.append((entry.id, time, week, entry.kind, each["text"], each["status"]))
    heads = ("ID", "Time", Column("Week", "Wk"), "Kind", "Entry", "Status")
    return Table.of("Log", heads, rows, empty="Nothing has been recorded yet.")


def fate(ledger: Ledger[S], entry_id: int) -> str:
    """Return an entry's status in the log: voided, replaced or forced, or else ""."""
    if entry_id in ledger.voided:
        return f"voided by {ledger.voided[entry_id]}"
    if entry_id in ledger.replaced:
        return f"replaced by {ledger.replaced[entry_id]}"
    return "forced" if ledger.entries[entry_id].force else ""


def status_data(view: View[S], season: S) -> dict[str, Any]:
    def names(seats: Iterable[int]) -> list[str]:
        return [season.names[seat] for seat in seats]

    def box(week: Stage, seats: Iterable[int]) -> list[str | None]:
        return [season.name_in(week, seat) if seat else None for seat in seats]

    standings, rolloffs, games = [], [], []
    for rank, seat, record, note, _ in season.standings:
        figures = record._asdict() | view.figures(season, seat)
        standings.append({"rank": rank, "manager": season.names[seat], **figures, "note": note})
    for week, contest in season.due:
        stage = {"for": "week" if week.is_regular else week.typed, "week": season.number_of(week)}
        rolloffs.append({**stage, "managers": names(sorted(contest.tied))})
    for game in season.timetable:
        what = {"week": game.round, "title": game.title, "managers": box(game.week, game.sides)}
        games.append({**what, "table": game.table or None, "time": game.time or None})
    postponed = [match for match in season.matches if match.postponed]
    return {
        "game": view.game.name,
        "league": season.setup.league,
        "managers": names(season.names),
        "phase": season.phase,
        "week": season.number_of(season.week),
        "schedule": [[box(week, seats) for seats in boxes] for week, boxes in by_week(season.schedule)],
        "standings": standings,
        "rolloffs_due": rolloffs,
        "finalists": names(season.finalists),
        "champion": season.names[season.champion] if season.champion else None,
        "third": season.names[season.third] if season.third else None,
        "semifinals": [names(match.sides) for match in season.title_games(SEMIFINAL)],
        "quarterfinals": [names(match.sides) for match in season.title_games(QUARTERFINAL)],
        "pools": {pool: names(row.manager for row in rows) for pool, rows in season.pools.items()},
        "places": names(season.places),
        "games": games,
        "postponed": [{"week": int(game.week), "managers": names(sorted(game.sides))} for game in postponed],
        "left": names(season.left),
        "problems": [finding.text for finding in findings(season, CONFLICT, WARNING)],
        "rules": season.setup.rules,
    }


def log_data(view: View[S], ledger: Ledger[S]) -> list[dict[str, Any]]:
    return [
        {
            "id": entry.id,
            "time": line.time,
            "kind": entry.kind,
            "week": ledger.season.number_of(entry.week) if isinstance(entry, Weekly) else None,
            "text": sentences.in_log(view, ledger.season, ledger.entries[entry.id]),
            "status": fate(ledger, entry.id),
        }
        for line in ledger.lines
        for entry in line.entries
    ]
