"""A results table as the source of a season: who plays, in which weeks, and whether that is certain."""

import contextlib
import datetime
import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from huddle.errors import HuddleError, Place, Remedy
from huddle.files.columns import HEADER_WITHIN, IGNORE, Answer, Answers, ReadLog, answer, ask, quoted, reading
from huddle.files.seasons.cells import meanings, understood
from huddle.files.seasons.headings import (
    BYE,
    CANCELLED,
    FORFEIT,
    LEVEL,
    POSTPONED,
    SIDES,
    UNPLAYED,
    amount,
    change_in,
    score_word,
    stage_of,
)
from huddle.files.seasons.layouts import results_in
from huddle.files.seasons.plan import Forbidden, Unseeded
from huddle.files.seasons.reading import Names, Reading, SeasonFormat, faults_at
from huddle.files.seasons.rows import Rows, WeekRow, names_in
from huddle.files.seasons.settings import UNASKED, LengthAsked, Settings
from huddle.files.sheets import Record, Sheet
from huddle.files.yamlnodes import Reader
from huddle.league import parse
from huddle.league.bracket import Bracket
from huddle.league.entries import ImportAnswers
from huddle.league.ledger import Ledger
from huddle.league.members import by_pool
from huddle.league.schedule import cycle_length, in_pools, round_robin
from huddle.league.season import Season
from huddle.league.stage import FINAL, LAST_WEEK, QUARTERFINAL, SEMIFINAL, Stage
from huddle.words import count, listed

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


_ONE_BOX = 3  # so few can be paired only one way
_MOST_COMPARED = 40  # names; no league has more
_REMEMBERED = ("column", "where", "sheet", "read", "assume", "round", "encoding")
_LAST_GAMES = ("quarterfinal", "semifinal", "final")
_CHANGES = "Somebody who joins or leaves needs a row with 'joins' or 'leaves' for a score."


class ResultsTable:
    sets_length = True

    def __init__(
        self,
        sheets_in: Callable[[str], dict[str, Sheet]],
        path: Path,
        answers: Answers,
        length: LengthAsked,
        read_log: ReadLog,
    ):
        """`sheets_in` reads the file in an encoding. `length` is the season's, if the user gave one."""
        self.sheets_in, self.sheets = sheets_in, sheets_in(answers.last("encoding"))
        self.reader, self.path, self.header = Reader(), path, Place(str(path))
        self.answers, self.length, self.read_log = answers, length, read_log
        self.rows: list[WeekRow] = []
        self.house_rules: Collection[str] = ()  # the names of the game's

    def game(self) -> None:
        """A table does not say."""

    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings:
        if not any(sheet.rows for sheet in self.sheets.values()):
            raise ask(self.header, "The table is empty.")
        if ledger:
            self._recall(ledger)
        self.read_log.encodings += [sheet.encoding for sheet in self.sheets.values()]
        records = results_in(self.sheets.values(), form.parts, self.answers, self.read_log)
        self.header, self.house_rules = self.read_log.tables[0].header.place, form.game.default_rules
        if not (records := understood(records, form.parts, self.answers, self.read_log)):
            raise ask(self.header, f"The table has no rows to read; it needs each {form.game.side}'s score.")
        self.rows = in_weeks(records, ledger.season if ledger else None, self.answers, self.read_log)
        people = _People(self.rows, form.parts)
        if ledger:
            self._check_strangers(people, ledger)
        else:
            self._check_names(people, form.game.side)
        self._check_halves(people)
        self._check_ending(people, form, ledger)
        if ledger:
            return Settings(rules=people.last_games() if people.outgrow(ledger.season.bracket) else {})
        with faults_at(self.reader, self.header):
            founders = parse.side_names(people.seated(self.read_log))
        self.reader.check()
        pools = {"pools": len(people.pools)} if len(people.pools) > 1 else {}
        return Settings(founders, rules=people.last_games() | pools, places={"managers": self.header})

    def read(self, into: Reading[Any], form: SeasonFormat[Any], /) -> None:
        into.has_own_seeding = self.answers.assumes("own-seeding")
        Rows(into, tuple(form.parts)).read(self.rows)
        # `Leave them unread` is kept by column, so that a column added later is asked about.
        tables = self.read_log.tables
        unread = [
            (table, n) for table in tables for n, role in table.chosen.items() if role == IGNORE and n >= 0
        ]
        answers = [pair for pair in self.answers.pairs if pair[0] in _REMEMBERED]
        answers += [("column", f"{IGNORE}={table.label(number)}") for table, number in unread]
        if answers:
            headings = tables[0].header.cells or tables[0].rows[0].cells
            into.add(ImportAnswers(headings=headings, answers=tuple(dict.fromkeys(answers))), self.header)

    def _recall(self, ledger: Ledger[Any]) -> None:
        """Add the answers last given for a table that starts with these headings. New ones overrule them."""
        given = set(map(_matter, self.answers.pairs))
        if self.sheets[min(self.sheets)].encoding.lower().startswith(("ascii", "utf")):
            given.add(("encoding", ""))  # these are never a guess, so the file was saved anew
        for entry in (entry for entry in reversed(ledger.in_force) if isinstance(entry, ImportAnswers)):
            kept = [pair for pair in entry.answers if _matter(pair) not in given]
            kept = [(name, value) for name, value in kept if name != "sheet" or value in self.sheets]
            answers = Answers([*kept, *self.answers.pairs])
            with contextlib.suppress(HuddleError):  # another table's encoding
                sheets = self.sheets_in(answers.last("encoding"))
                starts = (row.cells for sheet in sheets.values() for row in sheet.rows[:HEADER_WITHIN])
                if any(cells[: len(entry.headings)] == entry.headings for cells in starts):
                    self.answers, self.sheets = answers, sheets
                    self.read_log.notes.append(f"Used {count(len(kept), 'answer')} from an earlier import.")
                    return

    def ways_past(self, refusal: Forbidden) -> Iterator[Remedy]:
        """Answers that might let in, or else leave out, the games that the league's rules refuse."""
        scores = [row.cells.get(role, "") for row in self.rows for role in SIDES.values()]
        most = max(map(int, filter(str.isdecimal, scores)), default=0)
        if isinstance(refusal, Unseeded):
            yield answer("The league seeds in its own way; these games stand", "assume", "own-seeding")
        elif most and "points_to" in self.house_rules:
            target, cap = f"points_to={most}", "time_cap=true"
            yield answer(f"Games went to {most} points", "rule", target)
            yield answer("A game could end early, at a time cap", "rule", cap)
            yield answer(f"Games went to {most} points, or to a time cap", "rule", target, cap)
        games = Counter(row.place for row in self.rows)  # a grid's row holds several
        refused = {fault.place for fault in refusal.faults if games[fault.place] == 1}
        if texts := [r.summary for table in self.read_log.tables for r in table.rows if r.place in refused]:
            if all(
                len(names_in(row.cells)) == 1 and row.week.is_regular
                for row in self.rows
                if row.place in refused
            ):
                yield reading(f"A bye, whose score does not count: {quoted(texts, 4)}", "row", texts, BYE)
            else:
                yield reading(f"Leave out {quoted(texts, 4)}", "row", texts, IGNORE)

    def _check_strangers(self, people: "_People", ledger: Ledger[Any]) -> None:
        """Every name must be the ledger's, or that of a newcomer."""
        known = Names(ledger)
        for name, row in people.first.items():
            if not known.get(name) and name not in people.newcomers:
                busy = {known.get(other) for other in people.weeks[row.week]}
                free = [each for seat, each in ledger.season.names.items() if seat not in busy]
                remedies = [reading(f"It is {each}", "name", [name], each) for each in free]
                if name not in people.scored:
                    remedies.append(reading("It means a bye", "name", [name], BYE))
                text = f"The ledger has no {quoted(name)}. {_CHANGES}"
                raise ask(row.place, text, *remedies)

    def _check_names(self, people: "_People", side: str) -> None:
        """A name that never scores may mean a bye, and two that never share a week may be one person."""
        steady = [name for name in people.founders() if name not in people.leavers]
        unsure = [name for name in steady if not self.answers.meaning("name", name)]
        idle = [name for name in unsure if name not in people.scored]
        if idle and people.scored and people.meetings:
            remedies = [
                reading(f"{quoted(name)} means a bye", "name", [name], BYE) for name in reversed(idle)
            ]
            real = answer(f"Each is a {side} who has yet to play", "read", *(f"name:{n}={n}" for n in idle))
            raise ask(people.first[idle[0]].place, f"There is no score for {quoted(idle)}.", *remedies, real)
        regular = [names for week, names in people.weeks.items() if week.is_regular]
        for first, second in combinations(steady if len(steady) <= _MOST_COMPARED else (), 2):
            if second in unsure and not any({first, second} <= names for names in regular):
                raise ask(
                    people.first[second].place,
                    f"{first} and {second} never play in the same week.",
                    reading(f"They are one {side}, {first}", "name", [second], first),
                    reading(f"They are one {side}, {second}", "name", [first], second),
                    reading(f"They are two {side}s", "name", [second], second),
                )
        if len(people.first) > _ONE_BOX and not people.meetings and not self.answers.assumes("schedule"):
            label = f"They met as our schedule pairs {listed(people.founders())}, seated in that order"
            text = "The table names no opponents, so who won is unknown. Add them, or start the league first."
            raise ask(self.header, text, answer(label, "assume", "schedule"))

    def _check_halves(self, people: "_People") -> None:
        """Refuse a game with only some of its scores, unless it is in the last week that has any."""
        last = max((week for week, _ in people.results), default=0)
        for week, cells, place in self.rows:
            lacking = [name for name in names_in(cells) if (week, name) not in people.results]
            if week < last and 0 < len(lacking) < len(names_in(cells)):
                raise ask(place, f"{listed(lacking)} has no score here; add it, or write forfeit for it.")

    def _check_ending(self, people: "_People", form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> None:
        """The weeks must be a regular season, in which everybody plays or has the bye.

        Playoffs can look like that too. So a season of an unusual length, or in which two meet again early,
        needs a mark in the table or an answer.
        """
        sides = ledger.season.members.size if ledger else len(people.founders())
        try:
            length = form.game.length(sides, *self.length)
        except HuddleError:
            return  # the plan names the cause
        if ledger and self.length == UNASKED:
            length = ledger.season.setup.length
        elif not self.length[1]:
            length = in_pools(length, sides, len(people.pools) or 1)
        last, planned = people.last_week, length.weeks
        is_regular, text = last <= planned or not planned, f"The season has {length}, and the table {last}."
        if planned and self.length == UNASKED and not ledger:
            marks = {"stage", "no playoffs", "all counted"}
            is_marked = max(people.weeks) > last or any(marks & t.used.keys() for t in self.read_log.tables)
            is_regular, text = is_marked or people.is_even(planned), f"Are all {last} weeks regular ones?"
        if self.answers.assumes("missing-cancelled"):
            missing = people.cancelled(self.header)  # a ledger's table may be a part, and may still grow
            self.rows += [
                row for row in missing if not ledger or (row.week in people.weeks and row.week < last)
            ]
        is_said = self.answers.assumes("missing-cancelled") or self.answers.assumes("missing-to-come")
        gaps = {} if ledger or is_said else people.gaps()
        if (gaps or not is_regular) and not people.has_clash():  # which the rows' reading names
            week = min(gaps, default=last)
            if gaps:
                text = f"In week {week} there is no game for {listed(gaps[week])}. {_CHANGES}"
            place = next((row.place for row in self.rows if row.week == week), self.header)
            raise ask(place, text, *_endings(last, planned, is_regular, min(gaps, default=0)))


def _endings(last: int, planned: int, is_regular: bool, first_gap: int) -> Iterator[Remedy]:
    """The ways to divide so many weeks into a regular season and what follows it."""
    length = () if is_regular else (("weeks", str(last)),)
    if first_gap:
        yield Remedy("The missing games are still to be played", (*length, ("assume", "missing-to-come")))
        yield Remedy("The missing games are cancelled, or byes", (*length, ("assume", "missing-cancelled")))
    else:
        yield Remedy(f"All {last} weeks are regular", length)
    most = (first_gap or last) - 1
    for regular in (weeks for weeks in range(most, 0, -1) if weeks in (most, planned) or weeks >= last - 4):
        later = [str(week) for week in range(regular + 1, last + 1)]
        if len(later) <= len(_LAST_GAMES):
            games = dict(zip(later, _LAST_GAMES[-len(later) :], strict=True)).items()
            label = listed(f"week {week} is the {game}" for week, game in games).capitalize()
            yield answer(label, "read", *(f"week:{week}={game}" for week, game in games))
        if regular >= min(most, planned):
            rest = reading(f"The season ends with week {regular}; leave out the rest", "week", later, IGNORE)
            yield rest._replace(arguments=(("weeks", str(regular)), *rest.arguments))


def _matter(said: Answer) -> Answer:
    """What an answer settles, so that a new one takes its place."""
    name, value = said
    if name == "assume":
        return name, value.replace("day", "month").partition("-")[0]
    if value.startswith(IGNORE):
        return said
    return name, "" if name in ("sheet", "encoding") else value.partition("=")[0].rstrip("!").casefold()


class _People:
    """Who is in a table's rows."""

    def __init__(self, rows: Sequence[WeekRow], parts: Collection[str]) -> None:
        self.first: dict[str, WeekRow] = {}  # each name, with its first row
        self.weeks: dict[Stage, set[str]] = defaultdict(set)
        self.results: set[tuple[Stage, str]] = set()  # a score, a forfeit, a bye or a game put off
        self.meetings: set[tuple[Stage, frozenset[str]]] = set()  # in the regular season
        self.pools: dict[str, dict[str, None]] = defaultdict(dict)  # by their labels
        self.newcomers: dict[str, int] = {}  # with their first week
        self.leavers: dict[str, int] = {}  # with the first week without them
        for row in rows:
            self._add(row, parts)
        self.scored = {name for _, name in self.results}
        self.last_week = max((week for week in self.weeks if week.is_regular), default=0)

    def _add(self, row: WeekRow, parts: Collection[str]) -> None:
        week, cells, _ = row
        names = names_in(cells)
        for name in names:
            self.first.setdefault(name, row)
        if change := change_in(cells.get("score", "")):
            (self.newcomers if change[0] == "join" else self.leavers)[names[0]] = week
            self.newcomers |= {change[1]: week} if change[1] else {}
            return
        self.weeks[week].update(names)
        if len(names) > 1 and week.is_regular:
            self.meetings.add((week, frozenset(names)))
            if "pool" in cells:
                self.pools[cells["pool"].upper()].update(dict.fromkeys(names))
        has_forfeit = any(score_word(cells.get(score, "")) == FORFEIT for score in SIDES.values())
        is_explained = (
            has_forfeit or cells.get("opponent") == BYE or cells.keys() & {"status", "forfeit", *parts}
        )
        for name, score in zip(names, SIDES.values(), strict=False):
            if is_explained or score in cells:
                self.results.add((week, name))

    def founders(self) -> list[str]:
        return [name for name in self.first if name not in self.newcomers]

    def seated(self, read_log: ReadLog) -> list[str]:
        """The founders as they first appear; or, with pools, in seats that are dealt to those pools."""
        if len(self.pools) < 2:
            return self.founders()
        ours = by_pool(range(1, len(self.founders()) + 1), len(self.pools))
        by_size = (sorted(sorted(each), key=lambda label: len(each[label])) for each in (ours, self.pools))
        seats: dict[int, str] = {}
        for letter, label in zip(*by_size, strict=False):
            if len(ours[letter]) != len(self.pools[label]):
                raise HuddleError(
                    "Everybody must be in one pool, and pools may differ in size by one at most."
                )
            if not label.endswith(letter):
                read_log.notes.append(f"The table's pool {quoted(label)} is pool {letter} here.")
            seats.update(zip(ours[letter], self.pools[label], strict=True))
        return [seats[seat] for seat in sorted(seats)]

    def outgrow(self, bracket: Bracket) -> bool:
        """Whether the table has more games after the regular season than this bracket."""
        rounds = (QUARTERFINAL, SEMIFINAL, FINAL)
        return any(len(self.weeks.get(week, ())) > 2 * len(bracket.games_in(week)) for week in rounds)

    def last_games(self) -> dict[str, Any]:
        """The house rules that those games call for."""
        quarter, semi, final = (len(self.weeks.get(week, ())) for week in (QUARTERFINAL, SEMIFINAL, FINAL))
        wanted = {"quarterfinals": quarter > 0, "semifinals": semi > 0, "third_place": final == 4}
        wanted["placement"] = quarter > 8 or semi > 4 or final > 4
        return {rule: True for rule, is_on in wanted.items() if is_on}

    def has_clash(self) -> bool:
        """Whether somebody has two games in one week."""
        games = Counter((week, name) for week, names in self.meetings for name in names)
        return max(games.values(), default=0) > 1

    def is_even(self, usual_weeks: int) -> bool:
        """Whether the games are whole round robins, or a part of a season of the usual length."""
        cycle = cycle_length(max(map(len, self.pools.values()), default=len(self.founders())))
        most = max(Counter(keys for _, keys in self.meetings).values(), default=0)
        is_whole = self.last_week <= usual_weeks or self.last_week % cycle == 0
        return is_whole and most <= math.ceil(self.last_week / cycle)

    def gaps(self) -> dict[int, list[str]]:
        """By week: the names without a game, where a bye does not explain it."""
        gaps: dict[int, list[str]] = {}
        for pool in self.pools.values() or [self.first]:
            own_last = max((week for week, keys in self.meetings if not keys.isdisjoint(pool)), default=0)
            is_done = (
                len(self.pools) > 1 and own_last % cycle_length(len(pool)) == 0
            )  # a small one ends early
            for week in range(1, (own_last if is_done else self.last_week) + 1):
                present = [
                    k for k in pool if self.newcomers.get(k, 0) <= week < self.leavers.get(k, math.inf)
                ]
                absent = [name for name in present if name not in self.weeks.get(Stage(week), ())]
                if len(absent) > len(present) % 2 + sum(since <= week for since in self.leavers.values()):
                    gaps.setdefault(week, []).extend(absent)
        return gaps

    def cancelled(self, place: Place) -> Iterator[WeekRow]:
        """A cancelled game for each two who are without one."""
        for week, names in self.gaps().items():
            for manager, opponent in zip(names[::2], names[1::2], strict=False):
                yield WeekRow(
                    Stage(week), {"manager": manager, "opponent": opponent, "status": CANCELLED}, place
                )
