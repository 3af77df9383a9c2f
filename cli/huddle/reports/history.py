"""Several seasons as one history: who people are through renames, which games count, and the tables."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from huddle.league.entries import Handover, Join, Rename
from huddle.league.ledger import Ledger
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.standings import Record, records
from huddle.names import fold
from huddle.reports.league import HEAD_TO_HEAD, RECORD_COLUMNS, wins_losses
from huddle.reports.sentences import score, state
from huddle.reports.table import Column, Table
from huddle.words import capital, count, listed

Tenure = tuple[int, int]  # a seat, and which of its holders


class Outing(NamedTuple):
    """One person's part in a regular-season game."""

    season: int  # its place among the seasons
    match: Match
    seat: int
    others: "dict[int, Career]"  # by seat

    @property
    def record(self) -> Record:
        return records(self.match.sides, [self.match])[self.seat]


class Career:
    def __init__(self) -> None:
        self.names: list[str] = []  # every one that they had, the latest last
        self.seasons: set[int] = set()
        self.titles: list[int] = []
        self.outings: list[Outing] = []  # in order of play

    @property
    def name(self) -> str:
        return self.names[-1]

    @property
    def record(self) -> Record:
        return Record(*map(sum, zip(*(outing.record for outing in self.outings), strict=True)))

    def against(self, other: "Career") -> tuple[int, int]:
        """Wins and losses between the two. Of three in a box, the two losers have no result."""
        met = [(o, seat) for o in self.outings for seat, career in o.others.items() if career is other]
        return sum(o.match.winner == o.seat for o, _ in met), sum(o.match.winner == seat for o, seat in met)

    def streaks(self) -> list[tuple[bool, list[Outing]]]:
        """Each run of wins, or of losses. A bye or the end of a season does not end one."""
        decided = (outing for outing in self.outings if outing.match.decided)
        return [(won, list(run)) for won, run in groupby(decided, lambda o: o.match.winner == o.seat)]


class Honours(NamedTuple):
    champion: Career | None
    runners_up: list[Career]
    third: Career | None
    places: list[Career]  # everyone from the champion down, once the season is over


def careers(ledgers: Sequence[Ledger[Any]]) -> tuple[list[Career], list[Honours]]:
    """Everyone's career over these seasons, oldest first, and each season's honours."""
    everyone: list[Career] = []
    honours = []
    for number, ledger in enumerate(ledgers):
        season: Season = ledger.season
        people = _recognised(_names_held(ledger), everyone)
        for match in season.matches:
            if match.cancelled or not (match.points or match.decided):
                continue
            players = {seat: people[_tenure(season, match, seat)] for seat in match.sides}
            for seat, career in players.items():
                career.seasons.add(number)
                if match.week.is_regular:
                    others = {other: players[other] for other in match.opponents(seat)}
                    career.outings.append(Outing(number, match, seat, others))
        for seat in season.active:
            people[seat, len(season.members.holders[seat]) - 1].seasons.add(number)
        honours.append(_honours(season, people))
        if champion := honours[-1].champion:
            champion.titles.append(number)
    return [career for career in everyone if career.seasons], honours


def _honours(season: Season, people: dict[Tenure, Career]) -> Honours:
    def last_to_play(seat: int) -> Career:
        played = [m for m in season.matches if seat in m.sides and m.decided and not m.cancelled]
        return people[max((_tenure(season, match, seat) for match in played), default=(seat, 0))]

    places = list(map(last_to_play, season.places))
    if not season.champion:
        return Honours(None, [], None, places)
    ranked = [row.manager for row in season.standings if row.manager != season.champion]
    beaten = season.final.losers if season.final else ranked[:1]
    third = last_to_play(season.third) if season.third else None
    return Honours(last_to_play(season.champion), list(map(last_to_play, beaten)), third, places)


def _tenure(season: Season, match: Match, seat: int) -> Tenure:
    return seat, season.members.holder_in(match.week, seat)


def _names_held(ledger: Ledger[Any]) -> dict[Tenure, list[str]]:
    """Each holder's names in a season, from the first to the last."""
    held = {seat: [[name]] for seat, name in enumerate(ledger.setup.managers, 1)}
    for entry in ledger.season.entries:
        if isinstance(entry, Join | Handover):
            held.setdefault(entry.manager, []).append([entry.name])
        elif isinstance(entry, Rename):
            held[entry.manager][-1].append(entry.name)
    return {(seat, n): names for seat, holders in held.items() for n, names in enumerate(holders)}


def _likenesses(known: Sequence[Career]) -> Iterator[Callable[[list[str], Career], bool]]:
    """Ways in which a season's names may be those of somebody known, the surest first."""
    latest = {career.name.casefold() for career in known}
    yield lambda names, c: names[0].casefold() == c.name.casefold() and names[-1].casefold() not in latest
    yield lambda names, c: names[-1].casefold() == c.name.casefold()
    yield lambda names, c: not set(map(fold, names)).isdisjoint(map(fold, c.names))


def _recognised(held: dict[Tenure, list[str]], everyone: list[Career]) -> dict[Tenure, Career]:
    """The person behind each tenure. Newcomers are added to `everyone`."""
    aliases: dict[str, list[str]] = {}  # somebody who hands a seat over may come back to it
    for names in held.values():
        aliases.setdefault(names[-1].casefold(), []).extend(names)
    found: dict[str, Career] = {}
    for alike in _likenesses(everyone):
        for key, names in aliases.items():
            free = (career for career in everyone if career not in found.values())
            if key not in found and (career := next((c for c in free if alike(names, c)), None)):
                found[key] = career
    for key, names in aliases.items():
        if key not in found:
            everyone.append(found.setdefault(key, Career()))
        found[key].names += names
    return {tenure: found[names[-1].casefold()] for tenure, names in held.items()}


_WEEKS_LISTED = 5


class History(NamedTuple):
    ledgers: Sequence[Ledger[Any]]  # oldest first
    labels: Sequence[str]  # what each season is called
    people: Sequence[Career]  # in the order of the all-time table
    honours: Sequence[Honours]
    played: set[int]  # the places of the seasons that count: those with a score or a result

    @classmethod
    def of(cls, ledgers: Sequence[Ledger[Any]], labels: Sequence[str]) -> "History":
        people, honours = careers(ledgers)
        played = {outing.season for career in people for outing in career.outings}
        played |= {number for career in people for number in career.titles}
        return cls(ledgers, labels, sorted(people, key=lambda c: (_merit(c), fold(c.name))), honours, played)

    @property
    def side(self) -> str:
        return capital(self.ledgers[0].game.side)

    @property
    def title(self) -> str:
        names = {ledger.season.setup.league for ledger in self.ledgers} - {""}
        return names.pop() if len(names) == 1 else f"{self.ledgers[0].game.title} league"

    @property
    def subtitle(self) -> str:
        return f"History of {count(len(self.played), 'season')}" if self.played else "No game is played yet"

    @property
    def most_titles(self) -> str:
        """A sentence, once a title has been won."""
        most = len(self.people[0].titles) if self.people else 0
        names = [career.name for career in self.people if len(career.titles) == most]
        each = " each" if len(names) > 1 else ""
        return f"Most titles: {listed(names)}, with {most}{each}." if most else ""


def _merit(career: Career) -> tuple[int, int, int]:
    record = career.record
    return -len(career.titles), -record.net, -record.points_for


def tables(history: History) -> list[Table]:
    return [
        _all_time(history),
        _titles(history),
        _places(history),
        _head_to_head(history),
        _weeks(history, best=True),
        _weeks(history, best=False),
        _streaks(history),
    ]


def _all_time(history: History) -> Table:
    merits, rows = list(map(_merit, history.people)), []
    for career in history.people:
        record, scored = career.record, sum(o.seat in o.match.points for o in career.outings)
        rank, seasons = merits.index(_merit(career)) + 1, len(career.seasons & history.played)
        won = record.wins / games if (games := record.wins + record.losses) else None
        average = record.points_for / scored if scored else None
        rows.append((rank, career.name, seasons, len(career.titles), *record, won, average))
    counts = (Column("Rank", "#"), history.side, "Seasons", "Titles", *RECORD_COLUMNS)
    heads = (*counts, Column("Won", style="percent"), Column("Average Score", "Average"))
    notes = ["In order of titles, wins minus losses, then points. Only regular-season games count."]
    notes += [f"{c.name} also went by {listed(names)}." for c in history.people if (names := _formerly(c))]
    return Table.of("All-Time Table", heads, rows, *notes)


def _formerly(career: Career) -> list[str]:
    return [name for name in dict.fromkeys(career.names) if name.casefold() != career.name.casefold()]


def _titles(history: History) -> Table:
    rows, notes = [], []
    for number, (champion, beaten, third, _) in enumerate(history.honours):
        label, season = history.labels[number], history.ledgers[number].season
        names = (listed(c.name for c in some if c) or None for some in ([champion], beaten, [third]))
        final = score(season.final) if champion and season.final else ""
        rows.append((label, *names, final or None))
        if number not in history.played:
            notes.append(f"No game has been played in {label}, so it is not counted.")
        elif champion is None and season.phase == "over":
            notes.append(f"{label} ended without a champion.")
        elif champion is None:
            notes.append(f"{label} is still being played ({state(season)[0].lower()}{state(season)[1:]}).")
    return Table.of("Titles", ("Season", "Champion", "Runner-up", "Third", "Final"), rows, *notes)


def _places(history: History) -> Table:
    """A row for each person, and a column for each season that is over."""
    over = {history.labels[number]: each.places for number, each in enumerate(history.honours) if each.places}
    rows = [
        (career.name, *(order.index(career) + 1 if career in order else None for order in over.values()))
        for career in history.people
    ]
    return Table.of("Places", (history.side, *over), rows if over else (), empty="No season is over yet.")


def _head_to_head(history: History) -> Table:
    people = history.people
    rows = [(one.name, *(wins_losses(*one.against(other)) for other in people)) for one in people]
    note = f"Wins–losses of the {history.side.lower()} on the left against the one above."
    return Table.of(HEAD_TO_HEAD, (history.side, *(career.name for career in people)), rows, note)


def _weeks(history: History, best: bool) -> Table:
    """Equal scores go by their margin, and then the earlier comes first."""
    ranked, sign = [], -1 if best else 1
    for career in history.people:
        for season, match, seat, others in career.outings:
            if (points := match.points.get(seat)) is not None:
                against, opponents = match.against(seat), listed(other.name for other in others.values())
                margin = 0 if against is None else points - against
                row = (points, career.name, history.labels[season], int(match.week), opponents, against)
                ranked.append(((sign * points, sign * margin, season, match.week), row))
    rows = [row for _, row in sorted(ranked, key=lambda pair: pair[0])[:_WEEKS_LISTED]]
    heads = ("Score", history.side, "Season", "Week", "Opponent", Column("Opponent Score", "Against"))
    return Table.of(f"{'Best' if best else 'Worst'} Weeks", heads, rows, empty="No score is in yet.")


def _longest(career: Career, won: bool) -> list[Outing]:
    return max((run for wins, run in career.streaks() if wins == won), key=len, default=[])


def _span(history: History, run: Sequence[Outing]) -> str | None:
    if not run:
        return None
    (season, week), (last_season, last_week) = ((o.season, o.match.week) for o in (run[0], run[-1]))
    if season != last_season:
        return f"{history.labels[season]}, week {week} to {history.labels[last_season]}, week {last_week}"
    return f"{history.labels[season]}, " + (f"week {week}" if len(run) == 1 else f"weeks {week}–{last_week}")


def _streaks(history: History) -> Table:
    rows = []
    for career in sorted(history.people, key=lambda career: -len(_longest(career, True))):
        if streaks := career.streaks():
            wins, losses, (won, run) = _longest(career, True), _longest(career, False), streaks[-1]
            latest = f"{'Won' if won else 'Lost'} {len(run)}"
            spans = _span(history, wins), _span(history, losses)
            rows.append((career.name, len(wins), len(losses), latest, *spans))
    runs = Column("Wins in a Row", "Wins"), Column("Losses in a Row", "Losses")
    heads = (history.side, *runs, "Latest", "Winning Run", "Losing Run")
    note = "The longest runs. They go on over byes and into the next season."
    return Table.of("Streaks", heads, rows, note, empty="No game is decided yet.")


def history_data(history: History) -> dict[str, Any]:
    """For JSON. Its keys say `manager` in every game."""
    week_keys = ("points", "manager", "season", "week", "opponent", "opponent_points")
    return {
        "managers": [_career_data(career, history) for career in history.people],
        "seasons": [
            {
                "season": history.labels[number],
                "played": number in history.played,
                "champion": champion and champion.name,
                "runners_up": [career.name for career in beaten],
                "third": third and third.name,
                "places": [career.name for career in places],
            }
            for number, (champion, beaten, third, places) in enumerate(history.honours)
        ],
        "best_weeks": [dict(zip(week_keys, row, strict=True)) for row in _weeks(history, True).rows],
        "worst_weeks": [dict(zip(week_keys, row, strict=True)) for row in _weeks(history, False).rows],
    }


def _career_data(career: Career, history: History) -> dict[str, Any]:
    won, run = next(reversed(career.streaks()), (True, []))
    met = {other.name: career.against(other) for other in history.people}
    return {
        "manager": career.name,
        "seasons": len(career.seasons & history.played),
        "titles": len(career.titles),
        **career.record._asdict(),
        "other_names": _formerly(career),
        "head_to_head": {name: {"wins": w, "losses": x} for name, (w, x) in met.items() if w + x},
        "most_wins_in_a_row": len(_longest(career, True)),
        "most_losses_in_a_row": len(_longest(career, False)),
        "streak": len(run) if won else -len(run),
    }
