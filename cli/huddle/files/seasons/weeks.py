"""The week of each row of a results table: by its label, by its date, or by the order of play."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from huddle.errors import Fault, HuddleError
from huddle.files.columns import NONE, column_option, where_option
from huddle.files.seasons import cells
from huddle.files.seasons.found import Found
from huddle.files.seasons.reading import faults_at
from huddle.files.seasons.rows import WeekRow, names_in
from huddle.files.tables import TableRow
from huddle.files.yamlnodes import Reader
from huddle.league.stage import PLAYOFF, Stage
from huddle.words import count, listed, shortened

_YEAR = re.compile(r"(19|20)[0-9]{2}([-/–][0-9]{2,4})?")
_KNOCKOUT = ("playoff", "play-off", "post", "quarter", "consol")


def in_weeks(table: Found, side: str, reader: Reader, notes: list[Fault]) -> list[WeekRow]:
    """Totals and remarks are passed over, with a word."""
    records = []
    for record in table.records:
        values = record.values
        label = values.get("week") or values.get("date", "")
        remark = values.keys() == {"week"} and not cells.as_stage(label)
        if remark or cells.SUMS.fullmatch(label or values.get("manager", "")) or _is_sum(values):
            what = values.get("manager", label) if _is_sum(values) else label or values["manager"]
            notes.append(Fault(record.place, f"The row '{shortened(what)}' was not read."))
        else:
            records.append(record)
    _one_season(table, records, reader)
    stage = table.labels.get("stage", "")
    if "week" in table.roles:
        return list(_labelled(records, side, reader, stage))
    records = _by_date(table, records, reader, notes)
    _one_league(records, reader)
    rows = list(_as_played(records, side, reader, stage))
    if rows:
        weeks = count(max((row.week for row in rows if row.week.is_regular), default=0), "week")
        how = f"a new one starts when somebody plays again, which makes {weeks}"
        notes.append(Fault(table.place, f"The table has no weeks, so {how}."))
    return rows


def _is_sum(values: dict[str, str]) -> bool:
    return bool(cells.SUMS.fullmatch(values.get("manager", ""))) and "opponent" not in values


def _one_season(table: Found, records: Sequence[TableRow], reader: Reader) -> None:
    """A season may run over New Year, but then no week comes twice."""
    seasons = list(dict.fromkeys(values["season"] for _, values in records if "season" in values))
    weeks = {(values.get("week"), values["season"]) for _, values in records if "season" in values}
    if len(seasons) > 1 and len({week for week, _ in weeks}) < len(weeks) and _are_seasons(records):
        reader.fault(
            table.place,
            f"The table has {len(seasons)} seasons ({shortened(listed(seasons))}), and a ledger keeps one; "
            f"choose it with {where_option(table.labels['season'], seasons[-1])} or, "
            f"if they are one, add {column_option('season', NONE)}.",
        )
        reader.check()


def _are_seasons(records: Sequence[TableRow]) -> bool:
    """Whether the column tells seasons apart. It could also hold years of birth, or records so far."""
    given = [values for _, values in records if "season" in values]
    seasons = {values["season"] for values in given}
    games = {(values.get("week"), values.get("manager"), values["season"]) for values in given}
    if len({game[:2] for game in games}) < len(games):  # somebody has a week twice
        return True
    if len(list(groupby(values["season"] for values in given))) == len(seasons) <= len(given) / 2:
        return True
    own: dict[str, set[str]] = {}
    for values in given:
        own.setdefault(values.get("manager", ""), set()).add(values["season"])
    across = any(v["season"] not in own.get(v.get("opponent", ""), {v["season"]}) for v in given)
    alone = min(Counter(season for each in own.values() for season in each).values()) < 2
    paired = any("opponent" in values for values in given)
    return all(map(_YEAR.fullmatch, seasons)) and not across and (paired or not alone)


def _labelled(records: Sequence[TableRow], side: str, reader: Reader, heading: str) -> Iterator[WeekRow]:
    """A row without a week is in the week above it."""
    above = ""
    for place, values in records:
        above = values.get("week", above)
        if values.keys() != {"week"}:
            with faults_at(reader, place):
                if not (above and "manager" in values):
                    raise _lacking(side if above else "week")
                yield WeekRow(_last_games(values, heading) or cells.stage_of(above), values, place)


def _lacking(what: str) -> HuddleError:
    return HuddleError(f"This row has no {what}; add it, or delete the row.")


def _last_games(values: dict[str, str], heading: str) -> Stage | None:
    """The semifinals or the final, where another column than the week's says so. `heading` is its label."""
    text, week = values.get("stage", ""), cells.as_stage(values.get("week", ""))
    stage = cells.as_stage(text) if len(text) > 1 else None
    if stage and stage > PLAYOFF:
        return stage
    if text.casefold().startswith(_KNOCKOUT) and (not week or week.is_regular):
        raise HuddleError(
            f"This game is marked '{shortened(text)}'; write semifinal or final there, delete the row, "
            f"leave such games out with {where_option(heading, text, equal=False)} or, "
            f"to count it as a regular game, add {column_option('stage', NONE)}."
        )
    return None


def _by_date(table: Found, records: Sequence[TableRow], reader: Reader, notes: list[Fault]) -> list[TableRow]:
    """The rows in the order of play, each with its date. One without a date has that of the row above."""
    dated, above = [], ""
    for place, values in records:
        above = values.get("date", above)
        if values.keys() != {"date"}:
            dated.append(TableRow(place, {**values, "date": above}))
    orders = []
    for day_first in (True, False):
        days = _days([values["date"] for _, values in dated], day_first)
        if all(days):
            steady = days in (sorted(days), sorted(days, reverse=True))
            orders.append((steady, sorted(range(len(days)), key=days.__getitem__)))
    likely = [order for steady, order in orders if steady] or [order for _, order in orders]
    if not likely:
        notes.append(
            Fault(table.place, "The games were taken to be in the order of the rows, the earliest first.")
        )
        return dated
    if likely[0] != likely[-1]:
        reader.fault(
            table.place,
            "The dates could have the day or the month first, which changes the order of the games; "
            "write them like 2029-08-11, or add a week column.",
        )
        reader.check()
    return [dated[number] for number in likely[0]]


def _days(dates: Sequence[str], day_first: bool) -> list[int]:
    """0 for what is no date. Where none has a year, the season starts after the longest gap."""
    days = [cells.day_of(text, day_first) or 0 for text in dates]
    if any(days) or not dates:
        return days
    days = [cells.day_of(f"{text} 2028") or 0 for text in dates]  # a leap year
    known = sorted(set(days))
    start = max(pairwise([known[-1] - 366, *known]), key=lambda gap: gap[1] - gap[0])[1]
    return [day and day + 366 * (day < start) for day in days]


def _as_played(records: Sequence[TableRow], side: str, reader: Reader, heading: str) -> Iterator[WeekRow]:
    """A game with a row for each side is still one game. One that is made up goes to its own week."""
    everyone = {name for record in records for name in _names(record.values)}
    weeks: list[set[str]] = [set()]  # who plays in each
    halves: dict[tuple[str, ...], int] = {}  # the rows that would be the other half of a game, and its week
    games = [values for _, values in records if len(_names(values)) == 2]
    two_sided = Counter(map(_game, games)) == Counter(_game(values, -1) for values in games)
    postponed: dict[frozenset[str], int] = {}
    for place, values in records:
        with faults_at(reader, place):
            if "manager" not in values:
                raise _lacking(side)
            names = _names(values)
            if cells.change_in(values.get("score", "")):
                raise HuddleError("A change of members needs its week; add a week column.")
            if stage := _last_games(values, heading) or halves.pop(_game(values), None):
                yield WeekRow(Stage(stage), values, place)
                continue
            week = postponed.pop(frozenset(names), 0) or _lacks_only(names, weeks, everyone)
            if not week and weeks[-1] & set(names):
                weeks.append(set())
            week = week or len(weeks)
            weeks[week - 1] |= set(names)
            if len(names) == 2:
                if two_sided or values["date"]:
                    halves[_game(values, -1)] = week
                if values.get("status") == cells.POSTPONED:
                    postponed[frozenset(names)] = week
            yield WeekRow(cells.stage_of(str(week)), values, place)


def _names(values: dict[str, str]) -> list[str]:
    return [name.casefold() for name in names_in(values)]


def _game(values: dict[str, str], way: int = 1) -> tuple[str, ...]:
    """A row's date, names and scores; with a `way` of -1, those of the other side's row."""
    scores = [values.get(role, "") for role in ("score", "opponent score") if "opponent score" in values]
    return values["date"], *_names(values)[::way], *scores[::way]


def _lacks_only(names: Sequence[str], weeks: Sequence[set[str]], everyone: set[str]) -> int:
    """The first week in which all but these two played, but for a bye; or else 0."""
    for week, playing in enumerate(weeks, 1) if len(names) == 2 else ():
        if playing.isdisjoint(names) and len(everyone) - len(playing) <= 3:
            return week
    return 0


def _one_league(records: Sequence[TableRow], reader: Reader) -> None:
    """Where all the names change at once, the table goes on to another season."""
    games = [(record.place, _names(record.values)) for record in records]
    last = {name: number for number, (_, names) in enumerate(games) for name in names}
    seen: set[str] = set()
    reach = 0
    for number, (place, names) in enumerate(games):
        if 2 <= len(seen) <= number and reach < number <= len(games) - 2 and len(games[0][1]) > 1:
            remedy = "delete the rows of all but one season or, if it is one, add a week column"
            reader.fault(
                place, f"From this game on, all the names are new, and a ledger keeps one season; {remedy}."
            )
            reader.check()
        seen |= set(names)
        reach = max([reach, *(last[name] for name in names)])
