"""From the ways that tables write a game to one: two names, two scores, or why there are none."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from huddle.errors import Fault, HuddleError, Place
from huddle.files.columns import NONE, column_option
from huddle.files.seasons import cells
from huddle.files.seasons.found import Found
from huddle.files.seasons.reading import faults_at
from huddle.files.seasons.rows import WeekRow
from huddle.files.tables import TableRow
from huddle.files.yamlnodes import Reader
from huddle.words import capital, count, shortened

SCORE_OF = {"manager": "score", "opponent": "opponent score", "third": "third score"}
_SCORES = tuple(SCORE_OF.values())
_TALLY = re.compile(r" ?\([0-9]+(-[0-9]+){0,2}\)$")
_WHERE = re.compile(r"(?i)^(@ ?|(at|vs?\.?) )")
_UNDER_WAY = re.compile(r"(?i)in[ _-]?(progress|play)|live|playing|ongoing|under ?way|half[ -]?time")
_UNPLAYED = ("unreported", "pending", "not started", "undecided")


def spelled_out(table: Found, reader: Reader) -> Found:
    """The table with each name and score in a cell of its own, and any `status` POSTPONED or CANCELLED."""
    records, notes = [], list(table.notes)
    results = [values["result"] for _, values in table.records if "result" in values]
    dashed = any(cells.score_pair(text) and ":" not in text for text in results)
    for place, values in table.records:
        with faults_at(reader, place):
            if dashed and cells.CLOCK.fullmatch(time := values.get("result", "")):
                remedy = f"clear the cell or, if it is a score, write {time.replace(':', '-')}"
                raise HuddleError(f"'{time}' looks like the time of a game to come; {remedy}.")
            if cells.forfeiter(status := values.get("status", "")) and {*_SCORES[:2]} <= set(values):
                said = f"The scores count, though this game is marked '{shortened(status)}'"
                notes.append(Fault(place, f"{said}; to record that, write forfeit for the score."))
            if _UNDER_WAY.fullmatch(status):
                notes.append(Fault(place, f"This game is marked '{status}', so its score was not read."))
                values = {role: text for role, text in values.items() if role not in (*_SCORES, "result")}
            records.append(TableRow(place, _spelled_out(dict(values), table)))
    if open_games := [record.place for record in records if _is_open(record.values)]:
        said = f"{capital(count(len(open_games), 'game'))} from this line on had no names yet, and"
        notes.append(Fault(open_games[0], f"{said} {'were' if open_games[1:] else 'was'} not read."))
        records = [record for record in records if not _is_open(record.values)]
    rows = [values for _, values in records]
    _opponents_by_own_name(rows)
    _bare_names(rows)
    return table._replace(records=records, notes=notes)


def _is_open(values: dict[str, str]) -> bool:
    """`TBD` against `TBD`, as in a list of fixtures that has the final already."""
    names = values.get("manager", ""), values.get("opponent", "")
    return all(map(cells.is_to_come, names)) and not any(role in values for role in _SCORES)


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
    for name, role in SCORE_OF.items():
        text = values.get(role, "")
        if cells.is_date(text) and not cells.is_number(text):
            raise _turned_into_a_date(text)
        if state := cells.called_off(text):
            values["status"] = state
        if state or cells.is_to_come(text):
            del values[role]
        if not text and name in values and cells.forfeiter(status).casefold() == values[name].casefold():
            values[role] = "forfeit"
    scored = any(cells.figure(values.get(role, "")) for role in _SCORES)
    state = values.get("status") or (cells.called_off(status) if len(status) > 1 else "")
    if scored and (state == cells.CANCELLED or "status" in values):
        counted = "" if "status" in values else f". To count the score, add {column_option('status', NONE)}"
        raise HuddleError(f"This game is {state}, but has a score; delete one of the two{counted}.")
    waiting = (each for each in (status, values.get("winner", "")) if len(each) > 3)
    if not scored and (
        state or any(cells.is_to_come(each) or each.casefold() in _UNPLAYED for each in waiting)
    ):
        values = {
            role: text for role, text in values.items() if role not in _SCORES or cells.figure(text) is None
        }
        values |= {"status": state} if state else {}
    if table.winner_first:
        values["winner"] = values["manager"]
    said = values.get("winner", "").casefold()
    named = said in (values["manager"].casefold(), values.get("opponent", "").casefold())
    if table.home_first and said in ("h", "home", "a", "away") and not named:
        values["winner"] = values.get("manager" if said[0] == "h" else "opponent", "")
    return values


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


def _opponents_by_own_name(rows: Sequence[dict[str, str]]) -> None:
    """Where the table gives them by the names of their teams."""
    teamed = (values for values in rows if "team name" in values and "manager" in values)
    owners = {values.pop("team name").casefold(): values["manager"] for values in teamed}
    for values in (values for values in rows if "opponent" in values):
        values["opponent"] = owners.get(values["opponent"].casefold(), values["opponent"])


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


def by_matchup(rows: Sequence[WeekRow], notes: list[Fault]) -> list[WeekRow]:
    """Two rows with one matchup's number are each other's opponents."""
    if not any("opponent" in row.cells or "matchup" in row.cells for row in rows):
        games = _by_scores(rows)
        games = games if any(games) else _by_gaps(rows, notes)
        rows = [
            row._replace(cells={**row.cells, "matchup": game}) if game else row
            for row, game in zip(rows, games, strict=True)
        ]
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


def _by_scores(rows: Sequence[WeekRow]) -> list[str]:
    """A matchup for each row that has the points for and against of just one other, the other way round."""
    keys = [(row.week, *(cells.figure(row.cells.get(role, "")) for role in _SCORES[:2])) for row in rows]
    games = Counter(keys)
    return [
        ""
        if own is None
        or other is None
        or {games[week, own, other], games[week, other, own]} != {1 + (own == other)}
        else str(sorted((own, other)))
        for week, own, other in keys
    ]


def _by_gaps(rows: Sequence[WeekRow], notes: list[Fault]) -> list[str]:
    """A matchup for each row, where blank lines part them all into twos, several to a week."""
    twos = list(zip(rows[::2], rows[1::2], strict=False))
    together = all(b.place.line - a.place.line == 1 and a.week == b.week for a, b in twos)
    apart = all(below.place.line - above.place.line > 1 for (_, above), (below, _) in pairwise(twos))
    if len(rows) % 2 or not (together and apart) or len({row.week for row in rows}) == len(twos):
        return [""] * len(rows)
    notes.append(Fault(rows[0].place, "Each two rows between blank lines were read as one game."))
    return [str(number // 2) for number in range(len(rows))]


def points_of(rows: Sequence[WeekRow]) -> dict[tuple[int, str], float]:
    """Each score, by week and name."""
    return {
        (week, values[name].casefold()): points
        for week, values, _ in rows
        for name, role in SCORE_OF.items()
        if name in values and (points := cells.figure(values.get(role, ""))) is not None
    }


def without_zeros(rows: Sequence[WeekRow], may_tie: bool, notes: list[Fault]) -> list[WeekRow]:
    """Sites show a game to come as 0–0. It is a tie where it has a roll-off, or among other low scores."""
    points = points_of(rows)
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
                    if cells.figure(text) != 0 or role in ("manager", "opponent")
                }
            )
        kept.append(row)
    if unplayed:
        what = count(len(unplayed), "game" if any("opponent" in row.cells for row in rows) else "week")
        said = f"0–0 was read as not played yet, for {what} from this line on."
        notes.append(Fault(min(unplayed.values()), said + " For a tie at 0–0, add the benches." * may_tie))
    return kept
