"""A league over several seasons: titles, the all-time table, head to head, best and worst weeks, streaks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from huddle.league.careers import Career, Honours, Outing, careers
from huddle.league.ledger import Ledger
from huddle.names import fold
from huddle.reports.league import HEAD_TO_HEAD
from huddle.reports.sentences import state
from huddle.reports.table import Cell, Column, Table, columns
from huddle.words import capital, count, listed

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
        return f"Most titles: {listed(names)}, with {most}{' each' if names[1:] else ''}." if most else ""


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
    merits = list(map(_merit, history.people))
    rows: list[tuple[Cell, ...]] = []
    for career, merit in zip(history.people, merits, strict=True):
        record, scored = career.record, sum(o.seat in o.match.points for o in career.outings)
        rows.append(
            (
                *(merits.index(merit) + 1, career.name),
                *(len(career.seasons & history.played), len(career.titles), *record),
                record.wins / games if (games := record.wins + record.losses) else None,
                record.points_for / scored if scored else None,
            )
        )
    heads = columns(
        *(Column("Rank", "#"), history.side, "Seasons", "Titles", Column("Wins", "W"), Column("Losses", "L")),
        *(Column("Points For", "For"), Column("Points Against", "Against")),
        *(Column("Won", style="percent"), Column("Average Score", "Average")),
    )
    notes = ["In order of titles, wins minus losses, then points. Only regular-season games count."]
    notes += [f"{c.name} also went by {listed(names)}." for c in history.people if (names := _formerly(c))]
    return Table("All-Time Table", heads, rows, tuple(notes))


def _formerly(career: Career) -> list[str]:
    return [name for name in dict.fromkeys(career.names) if name.casefold() != career.name.casefold()]


def _titles(history: History) -> Table:
    rows: list[tuple[Cell, ...]] = []
    notes = []
    for number, (label, ledger, (champion, beaten, third, _)) in enumerate(
        zip(history.labels, history.ledgers, history.honours, strict=True)
    ):
        season, score = ledger.season, None
        if champion and season.final and season.final.points:
            score = "–".join(map(str, sorted(season.final.points.values(), reverse=True)))
        names = (listed(c.name for c in some if c) or None for some in ([champion], beaten, [third]))
        rows.append((label, *names, score))
        if number not in history.played:
            notes.append(f"No game has been played in {label}, so it is not counted.")
        elif champion is None and season.phase == "over":
            notes.append(f"{label} ended without a champion.")
        elif champion is None:
            notes.append(f"{label} is still being played ({state(season)[0].lower()}{state(season)[1:]}).")
    return Table("Titles", columns("Season", "Champion", "Runner-up", "Third", "Final"), rows, tuple(notes))


def _places(history: History) -> Table:
    """A row for each person, and a column for each season that is over."""
    seasons = {
        label: each.places for label, each in zip(history.labels, history.honours, strict=True) if each.places
    }
    rows: list[tuple[Cell, ...]] = [
        (career.name, *(order.index(career) + 1 if career in order else None for order in seasons.values()))
        for career in history.people
        if seasons
    ]
    return Table("Places", columns(history.side, *seasons), rows, () if rows else ("No season is over yet.",))


def _head_to_head(history: History) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (one.name, *(f"{w}–{x}" if w + x else None for w, x in map(one.against, history.people)))
        for one in history.people
    ]
    note = f"Wins–losses of the {history.side.lower()} on the left against the one above."
    return Table(HEAD_TO_HEAD, columns(history.side, *(c.name for c in history.people)), rows, (note,))


def _weeks(history: History, best: bool) -> Table:
    """Equal scores go by their margin, and then the earlier comes first."""
    scored = [
        (points, outing.match.against(outing.seat), career, outing)
        for career in history.people
        for outing in career.outings
        if (points := outing.match.points.get(outing.seat)) is not None
    ]
    sign = -1 if best else 1
    scored.sort(key=lambda s: (sign * s[0], -sign * (s[0] if s[1] is None else s[1]), _moment(s[3])))
    rows: list[tuple[Cell, ...]] = [
        (points, c.name, history.labels[o.season], int(o.match.week), _opponents(o), against)
        for points, against, c, o in scored[:_WEEKS_LISTED]
    ]
    heads = columns("Score", history.side, "Season", "Week", "Opponent", Column("Opponent Score", "Against"))
    return Table(
        f"{'Best' if best else 'Worst'} Weeks", heads, rows, () if rows else ("No score is in yet.",)
    )


def _moment(outing: Outing) -> tuple[int, int]:
    return outing.season, outing.match.week


def _opponents(outing: Outing) -> str:
    return listed(career.name for career in outing.others.values())


def _longest(career: Career, won: bool) -> list[Outing]:
    return max((run for wins, run in career.streaks() if wins == won), key=len, default=[])


def _span(history: History, run: Sequence[Outing]) -> str | None:
    if not run:
        return None
    (season, week), (last_season, last_week) = _moment(run[0]), _moment(run[-1])
    if season != last_season:
        return f"{history.labels[season]}, week {week} to {history.labels[last_season]}, week {last_week}"
    return f"{history.labels[season]}, " + (f"week {week}" if len(run) == 1 else f"weeks {week}–{last_week}")


def _streaks(history: History) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for career in sorted(history.people, key=lambda career: -len(_longest(career, True))):
        if streaks := career.streaks():
            wins, losses, (won, run) = _longest(career, True), _longest(career, False), streaks[-1]
            latest = f"{'Won' if won else 'Lost'} {len(run)}"
            spans = _span(history, wins), _span(history, losses)
            rows.append((career.name, len(wins), len(losses), latest, *spans))
    heads = columns(
        *(history.side, Column("Wins in a Row", "Wins"), Column("Losses in a Row", "Losses")),
        *("Latest", "Winning Run", "Losing Run"),
    )
    note = "The longest runs. They go on over byes and into the next season."
    return Table("Streaks", heads, rows, (note if rows else "No game is decided yet.",))


def history_data(history: History) -> dict[str, Any]:
    """For JSON. Its keys say `manager` in every game."""
    week_keys = ("points", "manager", "season", "week", "opponent", "opponent_points")
    return {
        "managers": [_career_data(career, history) for career in history.people],
        "seasons": [
            {
                "season": label,
                "played": number in history.played,
                "champion": champion and champion.name,
                "runners_up": [career.name for career in beaten],
                "third": third and third.name,
                "places": [career.name for career in places],
            }
            for number, (label, (champion, beaten, third, places)) in enumerate(
                zip(history.labels, history.honours, strict=True)
            )
        ],
        **{
            key: [dict(zip(week_keys, row, strict=True)) for row in _weeks(history, best).rows]
            for key, best in (("best_weeks", True), ("worst_weeks", False))
        },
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
