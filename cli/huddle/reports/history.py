"""`History`: the all-time records of several seasons, with people matched by name, and its tables."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from huddle.league.entries import Handover, Join, Rename
from huddle.league.ledger import Ledger
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.standings import Record, records
from huddle.names import fold
from huddle.reports.league import RECORD_COLUMNS, head_to_head_table
from huddle.reports.sentences import score, state
from huddle.reports.table import Cell, Column, Table
from huddle.words import capital, count, listed

Holders = dict[int, list["Career"]]  # the people who held each seat in a season, in order
_WEEKS_LISTED = 5


class Appearance(NamedTuple):
    """One person's part in a regular-season game."""

    season: str
    match: Match
    seat: int
    opponents: str


@dataclass(eq=False)
class Career:
    """One person's names, titles and games over all the seasons."""

    names: list[str] = field(default_factory=list)  # every name that they have had, the latest last
    seasons: set[str] = field(default_factory=set)
    titles: int = 0
    appearances: list[Appearance] = field(default_factory=list)  # in order of play

    @property
    def name(self) -> str:
        return self.names[-1]

    @property
    def other_names(self) -> list[str]:
        return [name for name in dict.fromkeys(self.names) if name.casefold() != self.name.casefold()]

    @property
    def record(self) -> Record:
        games = (records(game.match.sides, [game.match])[game.seat] for game in self.appearances)
        return Record(*map(sum, zip(*games, strict=True)))

    @property
    def streak(self) -> int:
        """The length of the latest run: above 0 for wins, and below for losses."""
        won, run = self._runs()[-1]
        return len(run) if won else -len(run)

    def longest_run(self, won: bool) -> list[Appearance]:
        return max((run for wins, run in self._runs() if wins == won), key=len, default=[])

    def _runs(self) -> list[tuple[bool, list[Appearance]]]:
        """Each run of wins, or of losses. A bye or the end of a season does not end one."""
        decided = (game for game in self.appearances if game.match.decided)
        runs = groupby(decided, lambda game: game.match.winner == game.seat)
        return [(won, list(run)) for won, run in runs] or [(True, [])]


class Honours(NamedTuple):
    """A season's final result. The field names are the keys in the JSON output."""

    season: str
    played: bool  # a season without a score or a result is not counted
    champion: str | None
    runners_up: list[str]
    third: str | None
    places: list[str]


class History:
    def __init__(self, ledgers: Mapping[str, Ledger[Any]]) -> None:
        """`ledgers` maps each season's label to its ledger, oldest first."""
        self.seasons: dict[str, Season] = {label: ledger.season for label, ledger in ledgers.items()}
        self.first = next(iter(ledgers.values()))
        self.side = capital(self.first.game.side)
        self.wins_over: Counter[tuple[Career, Career]] = Counter()  # by winner and loser
        everyone: list[Career] = []
        holders = {label: _match_careers(ledger, everyone) for label, ledger in ledgers.items()}
        self.honours = [self._add_season(label, holders[label]) for label in ledgers]
        self.played = {each.season for each in self.honours if each.played}
        took_part = (career for career in everyone if career.seasons)
        self.people = sorted(took_part, key=lambda career: (_rank_key(career), fold(career.name)))

    def _add_season(self, label: str, holders: Holders) -> Honours:
        """Add a season's games to the players' careers. A place goes to the seat's last player."""
        season, is_played = self.seasons[label], False
        last_holder = dict.fromkeys(season.names, 0)
        for match in season.matches:
            if match.cancelled or not (match.points or match.decided):
                continue
            holder = {seat: season.members.holder_in(match.week, seat) for seat in match.sides}
            players = {seat: holders[seat][holder[seat]] for seat in match.sides}
            for seat, career in players.items():
                career.seasons.add(label)
                if match.decided:
                    last_holder[seat] = max(last_holder[seat], holder[seat])
                if match.week.is_regular:
                    others = [players[other] for other in match.opponents(seat)]
                    opponents = listed(each.name for each in others)
                    career.appearances.append(Appearance(label, match, seat, opponents))
                    self.wins_over.update((career, other) for other in others if seat == match.winner)
                    is_played = True
        for seat in season.active:
            holders[seat][-1].seasons.add(label)
        names = {seat: holders[seat][number].name for seat, number in last_holder.items()}
        places = [names[seat] for seat in season.places]
        if not season.champion:
            return Honours(label, is_played, None, [], None, places)
        holders[season.champion][last_holder[season.champion]].titles += 1
        ranked = [row.manager for row in season.standings if row.manager != season.champion]
        runners_up = [names[seat] for seat in (season.final.losers if season.final else ranked[:1])]
        return Honours(label, True, names[season.champion], runners_up, names.get(season.third or 0), places)

    @property
    def title(self) -> str:
        names = {season.setup.league for season in self.seasons.values()} - {""}
        return names.pop() if len(names) == 1 else f"{self.first.game.title} league"

    @property
    def subtitle(self) -> str:
        return f"History of {count(len(self.played), 'season')}" if self.played else "No game is played yet"

    @property
    def most_titles(self) -> str:
        """A sentence that names who has the most titles, or "" if nobody has one."""
        most = max((career.titles for career in self.people), default=0)
        names = [career.name for career in self.people if career.titles == most]
        each = " each" if len(names) > 1 else ""
        return f"Most titles: {listed(names)}, with {most}{each}." if most else ""


def _rank_key(career: Career) -> tuple[int, int, int]:
    return -career.titles, -career.record.net, -career.record.points_for


def _match_careers(ledger: Ledger[Any], everyone: list[Career]) -> Holders:
    """Match a season's names to the careers in `everyone`, and append a career for each newcomer."""
    held = {seat: [[name]] for seat, name in enumerate(ledger.setup.managers, 1)}  # each holder's names
    for entry in ledger.season.entries:
        if isinstance(entry, Join | Handover):
            held.setdefault(entry.manager, []).append([entry.name])
        elif isinstance(entry, Rename):
            held[entry.manager][-1].append(entry.name)
    aliases: dict[str, list[str]] = {}  # by latest name, since a former holder may come back
    for holders in held.values():
        for names in holders:
            aliases.setdefault(names[-1].casefold(), []).extend(names)
    known = {career.name.casefold(): career for career in everyone}
    # Candidate careers, the surest first: by the earliest name, the latest name, any name, or a new career.
    candidates = [(key, known.get(names[0].casefold())) for key, names in aliases.items() if key not in known]
    candidates += [(key, known.get(key)) for key in aliases]
    for key, names in aliases.items():
        candidates += [(key, each) for each in everyone if {*map(fold, names)} & {*map(fold, each.names)}]
    found: dict[str, Career] = {}
    for key, career in [*candidates, *((key, Career()) for key in aliases)]:
        if career and key not in found and career not in found.values():
            found[key] = career
            career.names += aliases[key]
    everyone += [career for career in found.values() if career not in everyone]
    return {seat: [found[names[-1].casefold()] for names in holders] for seat, holders in held.items()}


def tables(history: History) -> list[Table]:
    grid = head_to_head_table(history.side, {each: each.name for each in history.people}, history.wins_over)
    weeks = _weeks(history, best=True), _weeks(history, best=False)
    return [_all_time(history), _titles(history), _places(history), grid, *weeks, _streaks(history)]


def _all_time(history: History) -> Table:
    keys, rows = list(map(_rank_key, history.people)), []
    notes = ["In order of titles, wins minus losses, then points. Only regular-season games count."]
    for career, key in zip(history.people, keys, strict=True):
        record, seasons = career.record, len(career.seasons & history.played)
        games = record.wins + record.losses
        scores = len([game for game in career.appearances if game.seat in game.match.points])
        won = record.wins / games if games else None
        average = record.points_for / scores if scores else None
        rows.append((keys.index(key) + 1, career.name, seasons, career.titles, *record, won, average))
        if career.other_names:
            notes.append(f"{career.name} also went by {listed(career.other_names)}.")
    counts = (Column("Rank", "#"), history.side, "Seasons", "Titles", *RECORD_COLUMNS)
    heads = (*counts, Column("Won", style="percent"), Column("Average Score", "Average"))
    return Table.of("All-Time Table", heads, rows, *notes)


def _titles(history: History) -> Table:
    rows, notes = [], []
    for label, is_played, champion, runners_up, third, _ in history.honours:
        season = history.seasons[label]
        final = score(season.final) if champion and season.final else ""
        rows.append((label, champion, listed(runners_up) or None, third, final or None))
        if not is_played:
            notes.append(f"No game has been played in {label}, so it is not counted.")
        elif not champion and season.phase == "over":
            notes.append(f"{label} ended without a champion.")
        elif not champion:
            notes.append(f"{label} is still being played ({state(season)[0].lower()}{state(season)[1:]}).")
    return Table.of("Titles", ("Season", "Champion", "Runner-up", "Third", "Final"), rows, *notes)


def _places(history: History) -> Table:
    """A row for each person, and a column for each season that is over."""
    over = {each.season: each.places for each in history.honours if each.places}
    names = [career.name for career in history.people if over]
    places = [{name: order.index(name) + 1 for name in order} for order in over.values()]
    rows = [(name, *(season.get(name) for season in places)) for name in names]
    return Table.of("Places", (history.side, *over), rows, empty="No season is over yet.")


def _weeks(history: History, best: bool) -> Table:
    """Tabulate the highest scores if `best`, or else the lowest. Ties go by margin, then by date."""
    ranks: dict[tuple[Cell, ...], tuple[int, ...]] = {}  # each row's sort key
    sign, labels = -1 if best else 1, list(history.seasons)
    for career in history.people:
        for season, match, seat, opponents in career.appearances:
            if seat in match.points:
                points, against = match.points[seat], match.against(seat)
                margin = 0 if against is None else points - against
                row = (points, career.name, season, int(match.week), opponents, against)
                ranks[row] = (sign * points, sign * margin, labels.index(season), match.week)
    rows = sorted(ranks, key=ranks.__getitem__)[:_WEEKS_LISTED]
    heads = ("Score", history.side, "Season", "Week", "Opponent", Column("Opponent Score", "Against"))
    return Table.of("Best Weeks" if best else "Worst Weeks", heads, rows, empty="No score is in yet.")


def _streaks(history: History) -> Table:
    rows = []
    for career in sorted(history.people, key=lambda career: -len(career.longest_run(won=True))):
        if career.streak:
            wins, losses = career.longest_run(won=True), career.longest_run(won=False)
            latest = f"Won {career.streak}" if career.streak > 0 else f"Lost {-career.streak}"
            rows.append((career.name, len(wins), len(losses), latest, _span(wins), _span(losses)))
    runs = Column("Wins in a Row", "Wins"), Column("Losses in a Row", "Losses")
    heads = (history.side, *runs, "Latest", "Winning Run", "Losing Run")
    note = "The longest runs. They go on over byes and into the next season."
    return Table.of("Streaks", heads, rows, note, empty="No game is decided yet.")


def _span(run: Sequence[Appearance]) -> str | None:
    """Describe when a run of games was played: `Spring, weeks 2–4`."""
    if not run:
        return None
    first, last = run[0], run[-1]
    if first.season != last.season:
        return f"{first.season}, week {first.match.week} to {last.season}, week {last.match.week}"
    weeks = f"week {first.match.week}" if first is last else f"weeks {first.match.week}–{last.match.week}"
    return f"{first.season}, {weeks}"


def history_data(history: History) -> dict[str, Any]:
    """The history as data for JSON. The keys say `manager` even in a game of teams."""
    week_keys = ("points", "manager", "season", "week", "opponent", "opponent_points")
    beat = history.wins_over
    return {
        "managers": [
            {
                "manager": career.name,
                "seasons": len(career.seasons & history.played),
                "titles": career.titles,
                **career.record._asdict(),
                "other_names": career.other_names,
                "head_to_head": {
                    other.name: {"wins": beat[career, other], "losses": beat[other, career]}
                    for other in history.people
                    if beat[career, other] or beat[other, career]
                },
                "most_wins_in_a_row": len(career.longest_run(won=True)),
                "most_losses_in_a_row": len(career.longest_run(won=False)),
                "streak": career.streak,
            }
            for career in history.people
        ],
        "seasons": [each._asdict() for each in history.honours],
        "best_weeks": [dict(zip(week_keys, row, strict=True)) for row in _weeks(history, True).rows],
        "worst_weeks": [dict(zip(week_keys, row, strict=True)) for row in _weeks(history, False).rows],
    }
