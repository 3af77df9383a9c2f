"""A results table as the source of a season: who plays, in which weeks, and whether that is certain."""

import contextlib
import datetime
import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from huddle.errors import HuddleError, Place, Remedy
from huddle.files.columns import HEADER_WITHIN, IGNORE, Answers, ReadLog, answer, ask, means, quoted
from huddle.files.seasons.headings import BYE, CANCELLED, LEVEL, POSTPONED, PUT_OFF, UNPLAYED
from huddle.files.seasons.layouts import meanings, records_in, summary, understood
from huddle.files.seasons.plan import Forbidden, Unseeded
from huddle.files.seasons.reading import Names, Reading, SeasonFormat, faults_at
from huddle.files.seasons.rows import ANSWERED, Row, Side, Weeks, by_week, record
from huddle.files.seasons.settings import UNASKED, LengthAsked, Settings
from huddle.files.sheets import Sheet
from huddle.files.yamlnodes import Reader
from huddle.league import parse
from huddle.league.entries import ImportAnswers, PutOff, Result
from huddle.league.ledger import Ledger
from huddle.league.members import by_pool
from huddle.league.schedule import cycle_length, in_pools, round_robin
from huddle.league.season import Season
from huddle.league.stage import FINAL, LAST_WEEK, QUARTERFINAL, SEMIFINAL, Stage, regular_weeks
from huddle.words import capital, count, listed

_MOST_COMPARED = 64  # names; no league has more
_REMEMBERED = ("column", "where", "sheet", "read", "assume", "round", "encoding")
_ZERO = (UNPLAYED, CANCELLED, LEVEL)  # what 0–0 can mean
_LAST_ROUNDS = (QUARTERFINAL, SEMIFINAL, FINAL)
_CHANGES = "Somebody who joins or leaves needs a row with 'joins' or 'leaves' for a score."
_DAY_AND_MONTH = re.compile(r"\D*(\d\d?)[-./](\d\d?)[-./]")
_NO_YEAR = datetime.datetime(4, 1, 1)  # marks a date typed without a year; a leap year, to allow 29 February

Sheets = Callable[[str], dict[str, Sheet]]  # reads the file in an encoding
Meeting = tuple[frozenset[int], int]  # the seats in a game, and how often they have met before


class ResultsTable:
    """An import first asks for its `settings`, which reads and checks the table, and then has it `read`."""

    sets_length = True

    def __init__(self, read: Sheets, path: Path, answers: Answers, length: LengthAsked, read_log: ReadLog):
        """`length` is the season's, if the user gave one."""
        self.sheets_in, self.sheets = read, read(answers.last("encoding"))
        self.reader, self.path = Reader(), path
        self.answers, self.length, self.read_log = answers, length, read_log

    def game(self) -> None:
        """A table does not say."""

    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings:
        """Read the whole table, and ask what is not certain. It gives the managers and the last rounds."""
        self.form = form
        if ledger:
            self._recall(ledger)
        self.rows = self._read_rows(ledger.season if ledger else None)
        self.weeks, self.members = by_week(self.rows, self.reader), _Members(self.rows)
        self.reader.check()
        self._check_names(ledger)
        last_played = max((row.week for row in self.rows if any(side.score for side in row.sides)), default=0)
        self._check_passed_over(last_played, ledger.season if ledger else None)
        self._check_scores(last_played)
        self._check_ending(ledger)
        quarter, semi, final = (len(self.weeks.get(week, ())) for week in _LAST_ROUNDS)  # sides in each
        wanted = {"quarterfinals": quarter > 0, "semifinals": semi > 0, "third_place": final == 4}
        wanted["placement"] = quarter > 8 or semi > 4 or final > 4
        rules: dict[str, Any] = {rule: True for rule, is_on in wanted.items() if is_on}
        if ledger:
            games_in = ledger.season.bracket.games_in
            fits = all(len(self.weeks.get(week, ())) <= 2 * len(games_in(week)) for week in _LAST_ROUNDS)
            return Settings(rules={} if fits else rules)
        with faults_at(self.reader, self.header):
            managers = parse.side_names(self.members.seated(self.read_log))
        self.reader.check()
        if len(self.members.pools) > 1:
            rules["pools"] = len(self.members.pools)
        return Settings(managers, rules=rules, places={"managers": self.header})

    def read(self, into: Reading[Any], form: SeasonFormat[Any], /) -> None:
        """Make the entries of the games, and one that remembers the answers."""
        into.has_own_seeding = self.answers.assumes("own-seeding")
        record(into, self.rows, self.weeks)
        tables = self.read_log.tables
        answers = [(name, value) for name, value in self.answers.pairs if name in _REMEMBERED]
        for table in tables:  # `Leave them unread` is kept by column, so that a later column is asked about
            answers += table.giving({n: role for n, role in table.chosen.items() if role == IGNORE}).arguments
        if answers:
            headings = tables[0].header.cells or tables[0].rows[0].cells
            into.add(ImportAnswers(headings=headings, answers=tuple(dict.fromkeys(answers))), self.header)

    def ways_past(self, refusal: Forbidden) -> Iterator[Remedy]:
        """Answers that might let in, or else leave out, the games that the league's rules refuse."""
        if isinstance(refusal, Unseeded):
            yield answer("The league seeds in its own way; these games stand", "assume", "own-seeding")
        elif "points_to" in self.form.game.default_rules:
            most = round(max(side.score or 0 for row in self.rows for side in row.sides))
            yield answer(f"Games went to {most} points", "rule", f"points_to={most}")
            yield answer("A game could end early, at a time cap", "rule", "time_cap=true")
            yield answer(f"Games went to {most}, or a time cap", "rule", f"points_to={most}", "time_cap=true")
        places = {fault.place for fault in refusal.faults}
        refused = [row for row in self.rows if row.place in places]
        texts = [summary(row) for table in self.read_log.tables for row in table.rows if row.place in places]
        if texts and len(texts) == len(refused):  # which is not so in a grid, whose rows hold several games
            if all(len(row.sides) == 1 and row.week.is_regular for row in refused):
                yield means(f"A bye, whose score does not count: {quoted(texts, 4)}", "row", texts, BYE)
            else:
                yield means(f"Leave out {quoted(texts, 4)}", "row", texts, IGNORE)

    def _recall(self, ledger: Ledger[Any]) -> None:
        """Add the answers last given for a table that starts with these headings. New ones overrule them."""
        given = {_matter(*pair) for pair in self.answers.pairs}
        if any(sheet.encoding.lower().startswith(("ascii", "utf")) for sheet in self.sheets.values()):
            given.add(_matter("encoding", ""))  # these are never a guess, so the file was saved anew
        remembered = [entry for entry in ledger.in_force if isinstance(entry, ImportAnswers)]
        for entry in reversed(remembered):
            kept = [pair for pair in entry.answers if _matter(*pair) not in given]
            kept = [(name, value) for name, value in kept if name != "sheet" or value in self.sheets]
            answers = Answers([*kept, *self.answers.pairs])
            with contextlib.suppress(HuddleError):  # another table's encoding
                sheets = self.sheets_in(answers.last("encoding"))
                starts = (row.cells for sheet in sheets.values() for row in sheet.rows[:HEADER_WITHIN])
                if any(cells[: len(entry.headings)] == entry.headings for cells in starts):
                    self.answers, self.sheets = answers, sheets
                    self.read_log.notes.append(f"Used {count(len(kept), 'answer')} from an earlier import.")
                    return

    def _read_rows(self, season: Season | None) -> list[Row]:
        """The table's rows, each with its week, and with its opponents if the table tells them."""
        if unknown := set(self.answers.all("sheet")) - self.sheets.keys():
            raise HuddleError(f"There is no sheet {quoted(unknown)}, only {quoted(self.sheets)}.")
        sheets = self.read_log.chosen_sheets(self.sheets, self.path, self.answers)
        records = records_in(sheets, self.form.parts, self.answers, self.read_log)
        rows = understood(records, self.form.parts, season.names.values() if season else (), self.answers)
        self.header = self.read_log.tables[0].header.place
        if not rows:
            raise ask(self.header, "The table has no rows to read.")
        if weekless := [row for row in rows if not row.week]:
            if any(row.week.is_regular for row in rows) or any(row.change for row in weekless):
                raise ask(weekless[0].place, "This row has no week; add it.")
            weekless = _by_date(weekless, self.answers)
            for pool in {row.cells["pool"] for row in weekless}:
                _arrange([row for row in weekless if row.cells["pool"] == pool], season)
            self.read_log.notes.append("The table has no weeks, so its games were arranged into rounds.")
        _pair_by_number(rows)
        return rows

    def _check_names(self, ledger: Ledger[Any] | None) -> None:
        """Ask about a name that the ledger lacks. In a new league, ask about one that may be nobody new.

        Two names may be one person if they never share a week, and one that never scores may mean a bye.
        """
        founders, places = self.members.founders, self.members.places
        are_paired = any(side.opponents for row in self.rows for side in row.sides)
        scorers = {side.name for row in self.rows for side in row.sides if row.accounts_for(side)}
        names = [name for name in founders if name not in self.members.ends][:_MOST_COMPARED]
        weeks = {name: {week for week in self.weeks if name in self.weeks[week]} for name in names}
        is_settled = Names(ledger).get if ledger else partial(self.answers.meaning, "name")
        doubtful = [name for name in reversed(names) if not is_settled(name)]
        for name in sorted(doubtful, key=lambda name: (name in scorers, len(weeks[name]))):  # oddest first
            others = ledger.season.names.values() if ledger else reversed(doubtful)
            same = [other for other in others if not weeks[name] & weeks.get(other, set())]
            remedies = [means(f"It is {other}", "name", [name], other) for other in same]
            text = f"{name} never plays in the same week as {listed(same, 'or')}. Are they one?"
            if scorers and are_paired and name not in scorers:
                remedies.insert(0, means("It means a bye", "name", [name], BYE))
                text = f"There is no score for {quoted(name)}. What does it mean?"
            if ledger:
                raise ask(places[name], f"The ledger has no {quoted(name)}. {_CHANGES}", *remedies)
            if remedies:
                remedies.append(means(f"It is one more {self.form.game.side}", "name", [name], name))
                if name in scorers:
                    remedies.append(means("Leave out its games", "name", [name], IGNORE))
                raise ask(places[name], text, *remedies)
        if not (ledger or are_paired or len(founders) < 4 or self.answers.assumes("schedule")):
            label = f"They met as our schedule pairs {listed(founders)}, seated in that order"
            text = "The table names no opponents, so who won is unknown. Add them, or start the league first."
            raise ask(self.header, text, answer(label, "assume", "schedule"))

    def _check_passed_over(self, last: int, season: Season | None) -> None:
        """Ask about a game without scores before the `last` week with points, unless the ledger knows."""
        unexplained: dict[str, Place] = {}
        for row in self.rows:
            has_order = row.cells["week"] or last > LAST_WEEK  # weeks that we arranged say nothing of time
            is_earlier = has_order and row.week.is_regular and row.week < last
            is_said = row.cells[ANSWERED] or UNPLAYED in row.cells.values()
            box = [self.weeks[row.week][side.name] for side in row.sides]
            is_blank = len(box) > 1 and all(side.score is None and not side.state for side in box)
            if is_blank and is_earlier and not is_said and not (season and _is_settled(season, row)):
                game = f"{' v '.join(sorted(side.name for side in box))} in {row.week.name}"
                if not (said := self.answers.meaning("game", game)):
                    unexplained.setdefault(game, row.place)
                for side in box:
                    side.state = said if said in PUT_OFF else None
        if unexplained:
            game, place = next(iter(unexplained.items()))
            remedies = meanings("game", game, UNPLAYED, *PUT_OFF)
            if len(unexplained) > 1:
                label = f"All {len(unexplained)} such games are still to be played"
                remedies.append(means(label, "game", unexplained, UNPLAYED))
            raise ask(place, f"{game} has no scores, but later games have. What became of it?", *remedies)

    def _check_scores(self, last: int) -> None:
        """A game has all its scores or none. After the `last` week with points, 0–0 is a game to come."""
        zeros_mean, unplayed = self.answers.meaning("score", "0-0"), []
        for week, sides in self.weeks.items():
            for side in sides.values():
                box = [side, *(sides[name] for name in side.opponents or ())]
                is_begun = side.outcome or (week < last and any(each.score is not None for each in box))
                if is_begun and side.score is None and not any(each.state for each in box):
                    raise ask(side.place, f"{side.name} has no score here; add it, or write forfeit for it.")
                is_zero = all(each.score == 0 and not each.rolls and not each.outcome for each in box)
                if is_zero and zeros_mean != LEVEL and (week > last or side.opponents):
                    if week <= last and not zeros_mean:
                        raise ask(side.place, "What does 0–0 mean here?", *meanings("score", "0-0", *_ZERO))
                    unplayed.append(side)
        for side in unplayed:
            side.score, side.state = None, CANCELLED if zeros_mean == CANCELLED else None
            self.read_log.notes.append("0–0 was read as not played.")

    def _check_ending(self, ledger: Ledger[Any] | None) -> None:
        """The weeks must be a regular season, in which everybody plays or has the bye."""
        last = max((week for week in self.weeks if week.is_regular), default=0)
        try:
            planned, is_regular = self._planned_weeks(ledger, last)
        except HuddleError:
            return  # the plan names the cause
        gaps = self.members.gaps(self.weeks)
        if self.answers.assumes("missing-cancelled"):
            for week, names in gaps.items():
                if not ledger or (week in self.weeks and week < last):  # else the table is a part, or grows
                    for name, other in zip(names[::2], names[1::2], strict=False):  # any two may be paired
                        side = Side(name, self.header, frozenset([other]), state=CANCELLED)
                        self.weeks.setdefault(week, {})[name] = side
        elif gaps and not ledger and not self.answers.assumes("missing-to-come"):
            gap = min(gaps)
            text = f"In week {gap} there is no game for {listed(gaps[gap])}. {_CHANGES}"
            raise ask(self._start_of(gap), text, *_endings(last, planned, is_regular, int(gap)))
        if not is_regular:
            text = f"Are all {last} weeks regular ones? The season would have {planned}."
            raise ask(self._start_of(last), text, *_endings(last, planned, is_regular, first_gap=0))

    def _start_of(self, week: int) -> Place:
        return next((row.place for row in self.rows if row.week == week), self.header)

    def _planned_weeks(self, ledger: Ledger[Any] | None, last: int) -> tuple[int, bool]:
        """How many weeks the season should have, and whether it is certain that the table's are regular.

        Playoffs can look like regular weeks. So in a new league, a table that does not mark them must be
        whole round robins or a part of the usual season, and no two may meet again early.
        """
        size = ledger.season.members.size if ledger else len(self.members.founders)
        length, pools = self.form.game.length(size, *self.length), self.members.pools.values()
        if ledger and self.length == UNASKED:
            length = ledger.season.setup.length
        elif not self.length[1]:  # no number of weeks was given
            length = in_pools(length, size, len(pools) or 1)
        if ledger or self.length != UNASKED or not length.weeks:
            return length.weeks, last <= length.weeks or not length.weeks
        is_marked = max(self.weeks) > last or any(row.cells["stage"] for row in self.rows)
        cycle = cycle_length(max(map(len, pools), default=size))
        sides = [side for week in self.weeks.values() for side in week.values()]
        met = Counter((side.name, side.opponents) for side in sides if side.opponents)
        is_even = max(met.values(), default=0) <= math.ceil(last / cycle)
        return length.weeks, is_marked or (is_even and (last <= length.weeks or last % cycle == 0))


class _Members:
    """Who is in the league by the table's rows, in which weeks, and in which pool."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.places: dict[str, Place] = {}  # where each name first stands
        self.pools: dict[str, dict[str, None]] = defaultdict(dict)  # their names, by their labels
        self.firsts: dict[str, Stage] = {}  # newcomers, with their first week
        self.ends: dict[str, Stage] = {}  # leavers, with the first week without them
        for row in rows:
            for key, name in row.change.items():
                changed = self.firsts if key in ("join", "to") else self.ends
                changed[name] = row.week
            for side in row.sides:
                self.places.setdefault(side.name, row.place)
                if row.cells["pool"] and row.week.is_regular:
                    self.pools[row.cells["pool"].upper()][side.name] = None
        self.founders = [name for name in self.places if name not in self.firsts]

    def gaps(self, weeks: Weeks) -> dict[Stage, list[str]]:
        """By week: the names without a game, where a bye does not explain it. A pool may end early."""
        gaps: dict[Stage, list[str]] = defaultdict(list)
        for pool in self.pools.values() or [dict.fromkeys(self.places)]:
            played = [week for week, sides in weeks.items() if week.is_regular and sides.keys() & pool]
            for week in regular_weeks(max(played, default=0)):
                present = [n for n in pool if self.firsts.get(n, 0) <= week < self.ends.get(n, FINAL)]
                absent = [name for name in present if name not in weeks.get(week, ())]
                leavers = sum(end <= week for end in self.ends.values())  # each one's opponent may rest
                if len(absent) > len(present) % 2 + leavers:
                    gaps[week] += absent
        return gaps

    def seated(self, read_log: ReadLog) -> list[str]:
        """The founders in the order of their seats. Seats are dealt to pools, so each takes one of theirs."""
        if len(self.pools) < 2:
            return self.founders
        ours, seats = by_pool(range(1, len(self.founders) + 1), len(self.pools)), dict[int, str]()
        if sorted(map(len, ours.values())) != sorted(map(len, self.pools.values())):
            raise HuddleError("Everybody must be in one pool, and pools may differ in size by one at most.")
        labels = sorted(self.pools, key=lambda label: (len(self.pools[label]), label))
        for letter, label in zip(sorted(ours, key=lambda letter: len(ours[letter])), labels, strict=True):
            read_log.notes.append(f"The table's pool {quoted(label)} is pool {letter} here.")
            seats.update(zip(ours[letter], self.pools[label], strict=True))
        return [seats[seat] for seat in sorted(seats)]


def _is_settled(season: Season, row: Row) -> bool:
    """Whether the ledger has a row's game as played, cancelled or postponed."""
    names = {side.name.casefold() for side in row.sides}
    seats = {seat for seat, name in season.names.items() if name.casefold() in names}
    entries = season.entries_in(row.week)
    return any(isinstance(entry, Result | PutOff) and entry.manager in seats for entry in entries)


def _matter(name: str, value: str) -> tuple[str, str]:
    """What an answer settles, so that a new one takes the place of one that is remembered."""
    if name in ("where", "assume"):  # the column's heading; or `missing` and `day` for their two answers
        return name, re.split("[-=!]", value.casefold().replace("month-", "day-"))[0]
    return name, "" if name in ("sheet", "encoding") else value


def _endings(last: int, planned: int, is_regular: bool, first_gap: int) -> Iterator[Remedy]:
    """The ways to divide `last` weeks into a regular season and what follows it."""
    length = () if is_regular else (("weeks", str(last)),)
    if first_gap:
        yield Remedy("The missing games are still to be played", (*length, ("assume", "missing-to-come")))
        yield Remedy("The missing games are cancelled, or byes", (*length, ("assume", "missing-cancelled")))
    else:
        yield Remedy(f"All {last} weeks are regular", length)
    most = (first_gap or last) - 1
    for regular in range(most, max(0, most - 4), -1):  # how many weeks could be regular
        later = [str(week) for week in range(regular + 1, last + 1)]
        if len(later) <= len(_LAST_ROUNDS):
            games = dict(zip(later, _LAST_ROUNDS[-len(later) :], strict=True)).items()
            label = capital(listed(f"week {week} is {stage.name}" for week, stage in games))
            yield answer(label, "read", *(f"week:{week}={stage.typed}" for week, stage in games))
        if regular >= min(most, planned):
            rest = means(f"The season ends with week {regular}; leave out the rest", "week", later, IGNORE)
            yield rest._replace(arguments=(("weeks", str(regular)), *rest.arguments))


def _pair_by_number(rows: list[Row]) -> None:
    """Fill in the opponents of rows that share a week and a matchup's number."""
    boxes: dict[object, list[Side]] = defaultdict(list)
    for row in rows:
        if row.cells["matchup"] and len(row.sides) == 1:
            boxes[row.week, row.cells["matchup"]] += row.sides
    for box in boxes.values():
        if len(box) > 3:
            raise ask(box[0].place, f"{len(box)} rows of one week have this matchup's number; mend it.")
        for side in box:
            side.opponents = frozenset(other.name for other in box) - {side.name} or side.opponents


def _by_date(rows: list[Row], answers: Answers) -> list[Row]:
    """Earliest first, where every row has a date with its year. Otherwise the rows keep their order."""
    texts, orders = {row.cells["date"] for row in rows}, []
    for is_day_first, other_way in ((True, "month-first"), (False, "day-first")):
        days = {text: day for text in texts if (day := _day(text, is_day_first))}
        if len(days) == len(texts) and not answers.assumes(other_way):
            orders.append(sorted(rows, key=lambda row: days[row.cells["date"]]))
    if len(orders) > 1 and orders[0] != orders[1]:
        remedies = [answer(f"The {part} comes first", "assume", f"{part}-first") for part in ("day", "month")]
        raise ask(rows[0].place, f"In dates such as {min(texts)}, is the day or the month first?", *remedies)
    return orders[0] if orders else rows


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


def _arrange(rows: list[Row], season: Season | None) -> None:
    """Put each game in the first week in which its sides are free, if that makes whole weeks.

    If not, the games are a round robin in some other order, and each goes to its week in the schedule.
    """
    seats = {name.casefold(): seat for seat, name in season.names.items()} if season else {}
    meetings = _meetings(rows, seats)
    weeks, are_whole = _first_free_weeks(meetings)
    played = [match for match in season.matches if match.points] if season else []
    on_record = {(int(match.week), seat): set(match.sides) for match in played for seat in match.sides}
    suit_ledger = all(on_record.get((week, min(box)), box) == box for (box, _), week in weeks.items())
    if not (are_whole and suit_ledger) and all(len(box) == 2 for box, _ in weeks):
        cycle = cycle_length(len(seats))
        rounds = season.schedule[:cycle] if season else round_robin(len(seats), min(cycle, LAST_WEEK))
        scheduled = {frozenset(box): week for week, boxes in enumerate(rounds, 1) for box in boxes}
        weeks = {(box, lap): scheduled.get(box, len(rounds) + 1) + cycle * lap for box, lap in weeks}
    if max(weeks.values()) >= LAST_WEEK:
        raise ask(rows[0].place, "The table has more games than a season has weeks for.")
    for row, meeting in zip(rows, meetings, strict=True):
        row.week = Stage(weeks[meeting])


def _first_free_weeks(meetings: list[Meeting]) -> tuple[dict[Meeting, int], bool]:
    """Each meeting's first free week, and whether all weeks but the last are then full."""
    weeks, playing = {}, defaultdict[int, set[int]](set)  # by week: the seats that have a game
    for box, lap in dict.fromkeys(meetings):
        first = 1 if len(box) > 1 else max(playing, default=1)  # a game may be one that was made up later
        week = next((week for week in range(first, LAST_WEEK) if not playing[week] & box), LAST_WEEK)
        weeks[box, lap] = week
        playing[week] |= box
    size = len(set[int]().union(*playing.values()))
    return weeks, all(len(playing[week]) >= size - size % 2 for week in range(1, max(playing)))


def _meetings(rows: list[Row], seats: dict[str, int]) -> list[Meeting]:
    """Each row's meeting; new names get a seat. The rows of one game share it, even if it was put off."""

    def facts(row: Row, sides: Iterable[Side]) -> object:
        return row.cells["date"], *((side.name, row.cells["opponent score"] and side.score) for side in sides)

    # A table that says the same with every row's sides turned round has a row for each side.
    as_given = Counter(facts(row, row.sides) for row in rows)
    is_per_side = as_given == Counter(facts(row, reversed(row.sides)) for row in rows)
    meetings, laps = [], Counter[object]()
    for row in rows:
        box = frozenset(seats.setdefault(side.name.casefold(), len(seats) + 1) for side in row.sides)
        is_one_side = is_per_side or (len(box) == 3 and not row.cells["third score"])
        counted = box, row.sides[0].name if is_one_side else ""
        meetings.append((box, laps[counted]))
        if row.state != POSTPONED:
            laps[counted] += 1
    return meetings
