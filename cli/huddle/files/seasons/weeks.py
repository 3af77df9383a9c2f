"""Puts a results table's games into weeks: those that it gives, or else those of its dates or its order."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence

from huddle.files.columns import Answers, ReadLog, answer, ask
from huddle.files.seasons.cells import meanings
from huddle.files.seasons.headings import CANCELLED, LEVEL, POSTPONED, SIDES, UNPLAYED, amount, stage_of
from huddle.files.seasons.rows import WeekRow, names_in
from huddle.files.sheets import Record
from huddle.league.schedule import cycle_length, round_robin
from huddle.league.season import Season
from huddle.league.stage import LAST_WEEK, Stage
from huddle.words import count

_DAY_AND_MONTH = re.compile(r"\D*(\d\d?)[-./](\d\d?)[-./]")
_NO_YEAR = datetime.datetime(4, 1, 1)  # marks a date typed without a year; a leap year, to allow 29 February

Meeting = tuple[frozenset[int], int]  # the seats in a game, and how often they have met before


def in_weeks(
    records: Sequence[Record], season: Season | None, answers: Answers, read_log: ReadLog
) -> list[WeekRow]:
    """Return the records as rows that each have a week. `season` is the ledger's, if there is one."""
    rows = [WeekRow(week, cells, at) for at, cells in records if (week := stage_of(cells.get("week", "")))]
    if weekless := [record for record in records if "week" not in record.values]:
        if any(row.week.is_regular for row in rows):
            raise ask(weekless[0].place, "This row has no week; add it.")
        pools = defaultdict(list)
        for record in _by_date(weekless, answers):
            pools[record.values.get("pool")].append(record)
        rows[:0] = [row for pool in pools.values() for row in _assign_weeks(pool, season)]
        read_log.notes.append(
            "The table has no weeks, so its games were put into weeks in which all play once."
        )
    _pair_by_number(rows)
    _take_out_zeros(rows, answers, read_log)
    return rows


def _by_date(records: Sequence[Record], answers: Answers) -> Sequence[Record]:
    """Earliest first, where every row has a date with its year. Otherwise the rows keep their order."""
    texts, orders = {cells.get("date", "") for _, cells in records}, []
    for is_day_first, other_way in ((True, "month-first"), (False, "day-first")):
        days = {text: day for text in texts if (day := _day(text, is_day_first))}
        if len(days) == len(texts) and not answers.assumes(other_way):
            orders.append(sorted(records, key=lambda record: days[record.values["date"]]))
    if len(orders) > 1 and orders[0] != orders[1]:
        remedies = [answer(f"The {part} comes first", "assume", f"{part}-first") for part in ("day", "month")]
        raise ask(
            records[0].place, f"In dates such as {min(texts)}, is the day or the month first?", *remedies
        )
    return orders[0] if orders else records


def _day(text: str, is_day_first: bool) -> datetime.datetime | None:
    """Parse a date. None if it has no year, or is no valid date in this order of day and month."""
    from dateutil.parser import parse

    figures = _DAY_AND_MONTH.match(text)
    try:
        day = parse(text[:60], default=_NO_YEAR, ignoretz=True, dayfirst=bool(figures and is_day_first))
    except (ValueError, OverflowError):
        return None
    is_swapped = figures and int(figures[2 if is_day_first else 1]) != day.month
    return None if is_swapped or day.year == _NO_YEAR.year else day


def _assign_weeks(records: Sequence[Record], season: Season | None) -> list[WeekRow]:
    """Each game goes to the first week in which its sides are free, if that makes whole weeks.

    If not, the games are a round robin in some other order, and each goes to its week in the schedule.
    """
    seats = {name.casefold(): seat for seat, name in season.names.items()} if season else {}
    for name in (name for _, cells in records for name in names_in(cells)):
        seats.setdefault(name.casefold(), len(seats) + 1)
    meetings, weeks, playing = _meetings(records, seats), {}, [set[int]()]
    for sides, time in dict.fromkeys(meetings):
        first = 0 if len(sides) > 1 else len(playing) - 1  # a game may be one that was made up later
        week = next((n for n in range(first, len(playing)) if not playing[n] & sides), len(playing))
        if week == LAST_WEEK:
            raise ask(records[0].place, "The table has more games than a season has weeks for.")
        if week == len(playing):
            playing.append(set())
        playing[week] |= sides
        weeks[sides, time] = Stage(week + 1)
    size = len(set[int]().union(*playing))
    are_weeks_full = all(len(busy) >= size - size % 2 for busy in playing[:-1])
    played = [match for match in season.matches if match.points] if season else []
    on_record = {(match.week, seat): set(match.sides) for match in played for seat in match.sides}
    contradicts_ledger = any(
        on_record.get((week, min(sides)), sides) != sides for (sides, _), week in weeks.items()
    )
    if (contradicts_ledger or not are_weeks_full) and all(len(sides) == 2 for sides, _ in weeks):
        weeks = _as_scheduled(list(weeks), season, len(seats))
    return [
        WeekRow(weeks[each], cells, place) for each, (place, cells) in zip(meetings, records, strict=True)
    ]


def _meetings(records: Sequence[Record], seats: Mapping[str, int]) -> list[Meeting]:
    """Return each record's meeting. The rows of a game's two sides share one, as do a postponed game's."""

    def facts(cells: dict[str, str], *sides: str) -> Hashable:
        scores = [cells.get(SIDES[side]) for side in sides] if "opponent score" in cells else []
        return cells.get("date"), *(cells[side] for side in sides), *scores

    games = [cells for _, cells in records if "opponent" in cells and len(names_in(cells)) > 1]
    as_given = Counter(facts(cells, "manager", "opponent") for cells in games)
    is_per_side = as_given == Counter(facts(cells, "opponent", "manager") for cells in games)
    meetings, times = [], Counter[Hashable]()
    for _, cells in records:
        sides = frozenset(seats[name.casefold()] for name in names_in(cells))
        is_one_side = is_per_side or ("third" in cells and "third score" not in cells)
        key = sides, cells["manager"] if is_one_side else ""
        meetings.append((sides, times[key]))
        if cells.get("status") != POSTPONED:
            times[key] += 1
    return meetings


def _as_scheduled(meetings: Sequence[Meeting], season: Season | None, size: int) -> dict[Meeting, Stage]:
    """Give each meeting its week in the schedule. A pair's extra meetings each come one round robin later."""
    cycle, scheduled, found = cycle_length(size), defaultdict(list), {}
    rounds = season.schedule if season else round_robin(size, min(cycle, LAST_WEEK))
    for week, boxes in enumerate(rounds, 1):
        for box in boxes:
            scheduled[frozenset(box)].append(week)
    for sides, time in meetings:
        weeks = scheduled[sides] or [len(rounds) + 1]
        week = weeks[time] if time < len(weeks) else weeks[-1] + cycle * (time + 1 - len(weeks))
        found[sides, time] = Stage(min(week, LAST_WEEK))
    return found


def _pair_by_number(rows: list[WeekRow]) -> None:
    """Fill in the opponents of rows that share a week and a matchup number."""
    boxes = defaultdict(list)
    for row in rows:
        if "matchup" in row.cells and "opponent" not in row.cells:
            boxes[row.week, row.cells["matchup"]].append(row)
    for box in boxes.values():
        for week, cells, place in box:
            others = [row.cells["manager"] for row in box if row.cells["manager"] != cells["manager"]]
            if len(others) > 2:
                raise ask(place, f"{len(box)} rows of {week.name} have this matchup's number; mend it.")
            cells.update(zip(("opponent", "third"), others, strict=False))


def _take_out_zeros(rows: list[WeekRow], answers: Answers, read_log: ReadLog) -> None:
    """Remove the 0–0 scores of unplayed games. Up to the last week with a result, ask: it could be a tie."""
    points = {
        (week, cells[name]): amount(cells[score])
        for week, cells, _ in rows
        for name, score in SIDES.items()
        if name in cells and score in cells
    }
    last = max((week for (week, _), score in points.items() if score != 0), default=0)
    said, zeros = answers.meaning("score", "0-0"), 0
    for week, cells, place in rows:
        names = names_in(cells)
        is_zero = all(points.get((week, name)) == 0 for name in names)
        is_played = cells.keys() & {"bench", "outcome"} or said == LEVEL or (week <= last and len(names) == 1)
        if is_zero and not is_played:
            if week <= last and not said:
                raise ask(
                    place, "What does 0–0 mean here?", *meanings("score", "0-0", (UNPLAYED, CANCELLED, LEVEL))
                )
            for score in SIDES.values():
                cells.pop(score, "")
            cells |= {"status": said} if said else {}
            zeros += 1
    if zeros:
        read_log.notes.append(f"0–0 was read as not played, in {count(zeros, 'row')}.")
