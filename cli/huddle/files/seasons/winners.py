"""Where a table names the winners, the scores must agree: else they may be the wrong way round."""

import re
from collections.abc import Iterator, Mapping, Sequence

from huddle.errors import Fault
from huddle.files.columns import IGNORE, NONE, column_option
from huddle.files.seasons import cells
from huddle.files.seasons.found import Found
from huddle.files.seasons.outcomes import points_of
from huddle.files.seasons.rows import WeekRow
from huddle.files.yamlnodes import Reader
from huddle.league.season import Season
from huddle.words import count

_WON, _LOST = ("w", "win", "won", "true", "yes"), ("l", "loss", "lost", "lose")


def _winner(values: Mapping[str, str]) -> str:
    """One of the row's two names, or nothing."""
    own, other = values.get("manager", ""), values.get("opponent", "")
    words = {
        **dict.fromkeys(_WON, own),
        **dict.fromkeys(_LOST, other),
        own.casefold(): own,
        other.casefold(): other,
    }
    return words.get(values["winner"].casefold(), "") if other and "winner" in values else ""


def give_high_scores(table: Found, reader: Reader) -> None:
    """Where the higher score always stands first, whoever won, it is the winner's."""
    games = [
        (record, own > other)
        for record in table.records
        if (own := cells.figure(record.values.get("score", ""))) is not None
        and (other := cells.figure(record.values.get("opponent score", ""))) is not None
        and own != other
    ]
    unnamed = [record.place for record, _ in games if not _winner(record.values)]
    if table.high_first and unnamed:
        reader.fault(unnamed[0], "Whose score is which is unclear; give one of the two as the winner.")
    first_wins = table.high_first or all(leads for _, leads in games)
    turned = [values for (_, values), _ in games if _winner(values) == values.get("opponent")]
    # A single game may be a slip, and all of them a column that was misread.
    if first_wins and not unnamed and (table.high_first or 1 < len(turned) < len(games)):
        for values in turned:
            values["score"], values["opponent score"] = values["opponent score"], values["score"]
        if not table.high_first:
            said = "The higher score always stands first, and was given to the winner that each row names."
            table.notes.append(Fault(table.place, said))


def _upsets(rows: Sequence[WeekRow]) -> Iterator[tuple[WeekRow, str]]:
    points = points_of(rows)
    for row in rows:
        if winner := _winner(row.cells):
            loser = row.cells["opponent" if winner == row.cells["manager"] else "manager"]
            won, lost = (points.get((row.week, name.casefold())) for name in (winner, loser))
            if won is not None and lost is not None and won < lost:
                yield row, f"{winner} is the winner here, but has {won:g} to {loser}'s {lost:g}"


def _other_wins(rows: Sequence[WeekRow]) -> Iterator[tuple[WeekRow, str]]:
    """A count of wins that the games cannot give. A game that scores do not decide may go either way."""
    points = points_of(rows)
    margins: dict[str, list[float]] = {}
    for week, values, _ in rows:
        own, other = (points.get((week, values.get(role, "").casefold())) for role in ("manager", "opponent"))
        margins.setdefault(values["manager"], []).append(0 if own is None or other is None else own - other)
    for name, row in {row.cells["manager"]: row for row in rows}.items():
        said, won = re.match(r"[0-9]{1,3}", row.cells.get("wins", "")), sum(m > 0 for m in margins[name])
        if said and not won <= int(said[0]) <= won + margins[name].count(0):
            yield row, f"the scores cannot give {name} {count(int(said[0]), 'win')}"


def contrary_winners(rows: Sequence[WeekRow]) -> Iterator[Fault]:
    remedy = f"mend one or, to go by the scores, add {column_option('winner', NONE)}"
    return (Fault(row.place, f"{upset}; {remedy}.") for row, upset in _upsets(rows))


def contrary_to_schedule(rows: Sequence[WeekRow], season: Season, labels: Mapping[str, str]) -> Fault | None:
    """Wins and losses without opponents must fit the pairs that the schedule makes."""
    said = {role for row in rows for role in row.cells}
    if "opponent" in said or said.isdisjoint(("winner", "wins")):
        return None
    seats = {name.casefold(): seat for seat, name in season.names.items()}
    paired = []
    for row in rows:
        seat = seats.get(row.cells["manager"].casefold(), 0)
        match = season.match_of(row.week, seat) if seat and row.week.is_regular else None
        others = [season.names[side] for side in match.sides if side != seat] if match else []
        paired.append(row._replace(cells={**row.cells, "opponent": others[0]}) if len(others) == 1 else row)
    if "wins" in said:
        misfits, way, choice = _other_wins(paired), "give each game a row", (IGNORE, labels["wins"])
    else:
        misfits, way, choice = _upsets(paired), "add an opponent column", ("winner", NONE)
    for row, upset in misfits:
        remedy = f"{way} or, to go by the schedule, add {column_option(*choice)}"
        problem = f"The table names no opponents, and the schedule's do not fit: {upset}"
        return Fault(row.place, f"{problem}; {remedy}.")
    return None
