"""From the ways that tables write a game to one: two names, two scores, or why there are none."""

import re
from collections.abc import Iterator, Sequence

from huddle.errors import Fault, HuddleError, Place
from huddle.files.columns import NONE, column_option
from huddle.files.seasons import cells
from huddle.files.seasons.found import Found
from huddle.files.seasons.reading import faults_at
from huddle.files.seasons.rows import WeekRow
from huddle.files.tables import TableRow
from huddle.files.yamlnodes import Reader
from huddle.words import count, shortened

_SCORES = ("score", "opponent score", "third score")
_TALLY = re.compile(r" ?\([0-9]+(-[0-9]+){0,2}\)$")
_WHERE = re.compile(r"(?i)^(@ ?|(at|vs?\.?) )")
_WON, _LOST = ("w", "win", "won", "true", "yes"), ("l", "loss", "lost", "lose")
_UNPLAYED = ("unreported", "pending", "not started", "undecided")


def spelled_out(table: Found, reader: Reader) -> Found:
    """The table with each name and score in a cell of its own, and any `status` POSTPONED or CANCELLED."""
    records = []
    for place, values in table.records:
        with faults_at(reader, place):
            records.append(TableRow(place, _spelled_out(dict(values), table)))
    _bare_names([values for _, values in records])
    return table._replace(records=records)


def _spelled_out(values: dict[str, str], table: Found) -> dict[str, str]:
    if "manager" not in table.roles and (text := values.pop("matchup", "")):
        if not (names := cells.both_names(text)):
            raise HuddleError(f"'{shortened(text)}' is not two names; write them like Ana v Ben.")
        values["manager"], values["opponent"] = names
    if "manager" not in values:
        return values
    if result := values.pop("result", ""):
        values |= _both_scores(result, table)
    status = values.pop("status", "")
    for role, name in zip(_SCORES, ("manager", "opponent", "third"), strict=True):
        text = values.get(role, "")
        if cells.is_date(text) and not cells.is_number(text):
            raise _turned_into_a_date(text)
        if state := cells.called_off(text):
            values["status"] = state
        if state or cells.is_to_come(text):
            del values[role]
        if not text and name in values and cells.forfeiter(status).casefold() == values[name].casefold():
            values[role] = "forfeit"
    scored = any(_amount(values.get(role, "")) for role in _SCORES)
    state = values.get("status") or (cells.called_off(status) if len(status) > 1 else "")
    if scored and (state == cells.CANCELLED or "status" in values):
        raise HuddleError(f"This game is {state}, but has a score; delete one or the other.")
    waiting = (each for each in (status, values.get("winner", "")) if len(each) > 3)
    if not scored and (
        state or any(cells.is_to_come(each) or each.casefold() in _UNPLAYED for each in waiting)
    ):
        values = {role: text for role, text in values.items() if role not in _SCORES or _amount(text) is None}
        values |= {"status": state} if state else {}
    if table.winner_first:
        values["winner"] = values["manager"]
    said = values.get("winner", "").casefold()
    named = said in (values["manager"].casefold(), values.get("opponent", "").casefold())
    if table.home_first and said in ("h", "home", "a", "away") and not named:
        values["winner"] = values.get("manager" if said[0] == "h" else "opponent", "")
    return values


def _amount(text: str) -> float | None:
    return cells.amount(text) if cells.is_number(text) else None


def _both_scores(text: str, table: Found) -> dict[str, str]:
    """Scores in one cell stand in the order of the names."""
    if pair := cells.score_pair(text):
        if table.winner_first:
            own, other = sorted(pair, key=cells.amount, reverse=True)
        else:
            own, other = pair[::-1] if table.opponent_first and text[0].isdigit() else pair
        return {"score": own, "opponent score": other}
    if cells.is_date(text):
        raise _turned_into_a_date(text)
    if cells.is_bye(text) or cells.is_to_come(text) or cells.called_off(text) or cells.change_in(text):
        return {"score": text}
    raise HuddleError(f"'{shortened(text)}' is not a result; write both scores, like 96-90, or postponed.")


def _turned_into_a_date(text: str) -> HuddleError:
    return HuddleError(
        f"The score '{shortened(text)}' is a date or a time: a spreadsheet turns scores like 7-6 into those. "
        "Format the column as text and type it again, or give each score a column."
    )


def _bare_names(rows: Sequence[dict[str, str]]) -> None:
    """Take off what sites add to names: `@Ben`, and `Ben (2-1)` where every name has such a tally."""
    games = [values for values in rows if "manager" in values and "opponent" in values]
    bare = [[_TALLY.sub("", values[role]) for role in ("manager", "opponent")] for values in games]
    tallied = all(_TALLY.search(values[role]) for values in games for role in ("manager", "opponent"))
    managers = {values.get("manager") for values in rows}
    tallied = tallied and all(one != other for one, other in bare)
    for values, names in zip(games, bare, strict=True):
        if tallied:
            values["manager"], values["opponent"] = names
        elif values["opponent"] not in managers and (name := _WHERE.sub("", values["opponent"])) in managers:
            values["opponent"] = name


def by_matchup(rows: Sequence[WeekRow]) -> list[WeekRow]:
    """Two rows with one matchup's number are each other's opponents."""
    boxes: dict[tuple[int, str], list[str]] = {}
    for week, values, _ in rows:
        if "matchup" in values:
            boxes.setdefault((week, values["matchup"]), []).append(values["manager"])
    paired = []
    for row in rows:
        others = [
            name
            for name in boxes.get((row.week, row.cells.get("matchup", "")), ())
            if name != row.cells["manager"]
        ]
        paired.append(
            row._replace(cells={"opponent": " and ".join(others[:2]), **row.cells}) if others else row
        )
    return paired


def _points(rows: Sequence[WeekRow]) -> dict[tuple[int, str], float]:
    """Each score, by week and name."""
    return {
        (week, values[name].casefold()): points
        for week, values, _ in rows
        for role, name in zip(_SCORES, ("manager", "opponent", "third"), strict=True)
        if name in values and (points := _amount(values.get(role, ""))) is not None
    }


def without_zeros(rows: Sequence[WeekRow], may_tie: bool, notes: list[Fault]) -> list[WeekRow]:
    """Sites show a game to come as 0–0. It is a tie where it has a roll-off, or among other low scores."""
    points = _points(rows)
    last = max((week for (week, _), each in points.items() if each), default=0)
    played = {week for (week, _), each in points.items() if each}
    low = may_tie and 0 < max(points.values(), default=0) < 20
    kept, unplayed = [], dict[object, Place]()
    for row in rows:
        week, values, place = row
        names = [values[role].casefold() for role in ("manager", "opponent", "third") if role in values]
        blank = all(points.get((week, name)) == 0 for name in names) and (
            len(names) > 1 or week not in played
        )
        if blank and "bench" not in values and not (low and week <= last):
            unplayed.setdefault((week, frozenset(names) if len(names) > 1 else None), place)
            row = row._replace(
                cells={
                    role: text
                    for role, text in values.items()
                    if _amount(text) != 0 or role in ("manager", "opponent")
                }
            )
        kept.append(row)
    if unplayed:
        what = count(len(unplayed), "game" if any("opponent" in row.cells for row in rows) else "week")
        said = f"0–0 was read as not played yet, for {what} from this line on."
        notes.append(Fault(min(unplayed.values()), said + " For a tie at 0–0, add the benches." * may_tie))
    return kept


def fractions(rows: Sequence[WeekRow]) -> Fault | None:
    """One fault for a whole table of them, as fantasy sites keep."""
    scores = ((values.get(role, ""), place) for _, values, place in rows for role in _SCORES)
    places = [place for text, place in scores if (_amount(text) or 0) % 1]
    if len(places) < 4:
        return None
    return Fault(
        min(places),
        f"{len(places):,} scores are not whole numbers, the first on this line; "
        "dice give no fractions, so round them.",
    )


def contrary_winners(rows: Sequence[WeekRow]) -> Iterator[Fault]:
    """Where a table names the winner, the scores must agree: else they may be the wrong way round."""
    points = _points(rows)
    for week, values, place in rows:
        own, other, said = (values.get(role, "") for role in ("manager", "opponent", "winner"))
        words = {
            **dict.fromkeys(_WON, own),
            **dict.fromkeys(_LOST, other),
            own.casefold(): own,
            other.casefold(): other,
        }
        if not (other and (winner := words.get(said.casefold()))):
            continue
        loser = other if winner == own else own
        won, lost = points.get((week, winner.casefold())), points.get((week, loser.casefold()))
        if won is not None and lost is not None and won < lost:
            remedy = f"mend one or, to go by the scores, add {column_option('winner', NONE)}"
            yield Fault(
                place, f"{winner} is the winner here, but has {won:g} to {loser}'s {lost:g}; {remedy}."
            )
