"""Reads the rankings, projections or statistics of fantasy sites, as players in order of merit."""

import html
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from huddle import limits
from huddle.errors import HuddleError, Place, Remedy
from huddle.files.columns import (
    IGNORE,
    Answers,
    Columns,
    ReadLog,
    Role,
    answer,
    ask,
    find_header,
    quoted,
    reading,
)
from huddle.files.sheets import SUFFIXES, RawSheet, Record, SheetRow, as_row, raw_sheets
from huddle.files.text import in_bulk, plain_digits, read_bytes
from huddle.files.workbooks import RANKINGS
from huddle.games.huddle.deck import looks
from huddle.games.huddle.deck.cards import POSITIONS, slot_named
from huddle.games.huddle.deck.cities import CITIES, TODAY, code_by_nickname, known_code, listed_code
from huddle.names import fold, tidy
from huddle.words import count, listed

Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]

RANK, POINTS, ROWS = "rank", "points", "rows"  # what players are rated by

_DEFENSE = "D/ST"
_FIRST_ROWS = 200  # in which the header is looked for, and whose values a question shows
_NO_TEAM = re.compile(r"(?i)|[-—–]+|fa\*?|free agent|none|null|nan|#?n/?a|uns|unk|ret")
_MANY_TEAMS = re.compile(r"(?i)\dtms?|tot|[a-z]{2,3}([/,] ?[a-z]{2,3})+")
_OTHER_POSITION = re.compile(
    r"(?i)([iom]?lb|d[lbet]|[cf]b|[fs]?s|saf|o[lgt]|[cgtp]|nt|ls|edge|idp|flex|-)?\d*"
)
_NO_NUMBER = re.compile(r"(?i)|-+|—|#?n/?a|nr|nan|null|none|bye|dnp|undrafted|unranked")
_NUMBER = re.compile(r"(?i)(?:[#$]|t-?|[a-z/]{1,4} ?)?([+-]?[0-9.,]{0,24}[0-9])(?:st|nd|rd|th|\.| ?pts)?")
_SITE_MARKS = re.compile(r"( \((Q|O|IR|SUS|PUP)\))?[*+ ]*(\\\w+)?$")  # injury, honours, and the site's own id
_SURNAME_FIRST = re.compile(r"([^,]+), (?![JS]r\b|I[IV]+\b)([^\W\d_][^,]*)")
_WITH_TEAM = re.compile(r"(.+?)(?: ?\(([A-Z]{2,3})\).*|,? ([A-Z]{2,3})(?: \(\d+\))?)")  # as `Rex (MIA)`


@lru_cache(maxsize=4096)
def _position_in(text: str) -> str | None:
    """The game's position for `QB`, `rb12`, `WR/TE`, `Kickers` or `Team Defense`."""
    bare = re.sub(r"^(team|tm) ?|[ #-]*\d+$", "", fold(text[:40]))
    spellings = (bare, re.split("[/,]", bare)[0], bare.removesuffix("s") if len(bare) > 2 else "")
    return next((slot for slot in map(slot_named, spellings) if slot in POSITIONS), None)


@lru_cache(maxsize=4096)
def _name_and_team(text: str) -> tuple[str, str]:
    """A name as it should print, and the team's code that stood after it, if any."""
    name, team = _SITE_MARKS.sub("", tidy(html.unescape(text[:200]) if ";" in text else text[:200])), ""
    if (found := _WITH_TEAM.fullmatch(name)) and (listed_code(code := found[2] or found[3]) or code == "FA"):
        name, team = found[1], code
    return (f"{found[2]} {found[1]}" if (found := _SURNAME_FIRST.fullmatch(name)) else name), team


def _digits(text: str) -> str:
    """The figures of `388.9`, `1 010,25`, `#3` or `QB12`; or nothing."""
    found = _NUMBER.fullmatch(re.sub(r"(?<=\d)[ '’](?=\d{3})", "", plain_digits(text[:60])))
    return found[1] if found else ""


def _is_words(text: str) -> bool:
    return not text[:1].isdigit() or not _digits(text)


_NAMES = """player display name, display name, full name, player full name, name, player, player name,
    player team (bye), last name, surname, last"""
_TEAMS = """team abbr, team abbrev, team abbreviation, team code, abbr, team, tm, pro team, nfl team,
    recent team, team name, club"""
_POSITIONS = "position, pos, fant pos, fantasy position, player position, pos rank, position rank"
_POINTS = """fantasy points, fantasy pts, fpts, fant pt, fp, points, pts, total points, ttl, misc fpts,
    projected points, proj points, proj pts, projection, proj, standard fantasy points, fantasy points ppr,
    ppr fantasy points, ppr, half ppr, avg points per game, fppg"""
ROLES = (
    Role("name", _NAMES, _is_words),
    Role("first name", "first name, first"),
    Role("team", _TEAMS, _is_words),
    Role("position", _POSITIONS, _is_words),
    Role(RANK, "rank, rk, overall rank, ovr rank, ranking, ecr, adp", _digits),
    Role(POINTS, _POINTS, _digits),
    Role("week", "week, wk, week num, week number, game week, game date, date, game id"),
    Role("season", "season, year, yr"),
    Role("stage", "season type, game type"),
    Role("id", "player id, gsis id"),
    Role("text", "text, flavor, flavour, flavor text, flavour text"),
    Role("number", "jersey number, shirt number, jersey"),
)


class Ranked(NamedTuple):
    name: str  # blank for a defense that is known only by its team
    team: str
    position: str
    place: Place
    week: str  # of the row, in a list with a row for each game
    id: str  # the site's own
    text: str  # a line of flavour
    number: int | None  # on the shirt
    measure: str = ROWS
    figure: float | None = None
    games: int = 1


@in_bulk()
def read_rankings(
    paths: Sequence[Path], answers: Answers, read_log: ReadLog, progress: Progress
) -> list[Ranked]:
    """The players, the best first. A folder stands for the tables in it."""
    if (typed := answers.last("position")) and not _position_in(typed):
        raise HuddleError(f"There is no position {quoted(typed)}; write {listed(POSITIONS, 'or')}.")
    lists = [each for path in _files(paths) for each in _lists_in(path, answers, read_log, progress)]
    read_log.check_labels()
    seasons = sorted({cells.get("season", "") for each in lists for _, cells in each.rows} - {""})
    if len(seasons) > 1:
        read_log.notes.append(f"Of the seasons {quoted(seasons)}, the last was read.")
    for each in lists:
        each.rows = [row for row in each.rows if row.values.get("season") not in seasons[:-1]]
        each.fill_in_positions(is_alone=len(lists) == 1)
    rows = [row for each in lists for row in each.rows]
    players = {player.place: player for player in _with_teams(_players(rows, answers, read_log), answers)}
    rated = [player for each in lists for player in each.rated(players)]
    if not rated:
        raise lists[0].table.ask("No row below this header has a name, a team and a position.")
    if len({(player.position, player.measure) for player in rated}) > len(
        {player.position for player in rated}
    ):
        raise HuddleError("Some lists rate a position by rank, and others by points; import them apart.")
    sheets = [each.sheet.name for each in lists if len(lists) > 1 and not each.sheet.encoding]
    return _in_order(rated, answers, [answer(f"Read only {quoted(name)}", "sheet", name) for name in sheets])


def _files(paths: Sequence[Path]) -> list[Path]:
    """A shell on Windows leaves a pattern such as *.csv to the program."""
    files = []
    for path in paths:
        is_pattern = "*" in path.name and "**" not in path.name and not path.exists()
        matching = path.parent.glob(path.name) if is_pattern else ()
        found = path.glob("[!.~]*") if path.is_dir() else matching
        files += sorted(file for file in found if file.suffix.lower() in (*SUFFIXES, ".json")) or [path]
    if len(files) > limits.RANKINGS_FILES:
        raise HuddleError(f"That is more files than the limit of {limits.RANKINGS_FILES}.")
    return list(dict.fromkeys(files))


def _lists_in(path: Path, answers: Answers, read_log: ReadLog, progress: Progress) -> list["_List"]:
    """The sheets that have a column of names; or else the largest, to ask about."""
    named, lists = answers.all("sheet"), []
    for sheet in raw_sheets(
        read_bytes(path, limits.RANKINGS_BYTES), path, RANKINGS, answers.last("encoding")
    ):
        read_log.encodings.append(sheet.encoding)
        rows = (as_row(Place(sheet.place.file, line), raw) for line, raw in islice(sheet.rows, _FIRST_ROWS))
        if (not named or sheet.name in named) and (first := [row for row in rows if row.cells]):
            lists.append(_List(sheet, f"{path.stem} {sheet.name}", first, answers))
    if not lists:
        raise HuddleError(f"{path} has no rows" + (f" on a sheet called {quoted(named)}." if named else "."))
    meant = [each for each in lists if "name" in each.table.used] or [
        max(lists, key=lambda each: each.sheet.size)
    ]
    if others := [each.sheet.name for each in lists if each not in meant]:
        read_log.notes.append(f"Not read, since they have no column of names: {quoted(others)}.")
    for each in meant:
        read_log.tables.append(each.table)
        each.read(progress)
    return meant


class _List:
    """One sheet of players. Of a wide one, only the columns that are used are made into text."""

    def __init__(self, sheet: RawSheet, title: str, first: list[SheetRow], answers: Answers) -> None:
        self.sheet, self.title, self.first, self.answers = sheet, title, first, answers
        self.table = table = Columns(find_header(first, ROLES, answers), first, ROLES, answers)
        self.rows: list[Record] = []  # by role, and by the number of each of `measures`
        by = answers.last("by").lower()
        wanted = [by] if by else [RANK, POINTS]
        chosen = [(role, n) for n, role in table.chosen.items() if role in wanted and n >= 0]
        least = 2 if len(table.rows) > 3 else 1  # a column that is the same for all rates nobody
        known = [
            (role, n) for role in wanted for n in table.claims.get(role, []) if len(table.values(n)) >= least
        ]
        self.measures = chosen[-1:] or (
            known[:1] if by == RANK else known
        )  # the columns that could rate them
        table.used = {role: number for role, number in table.used.items() if role not in (RANK, POINTS)}
        table.used.update(self.measures if len(self.measures) == 1 else ())

    def read(self, progress: Progress) -> None:
        """A sheet or file that is named for a week, or a sheet named for a year, gives that to its rows."""
        self._check_columns()
        table, sheet, width = self.table, self.sheet, self.table.header.width
        wanted = {*table.used.values(), *table.filters, *(number for _, number in self.measures)}
        rest = progress(sheet.rows, "Reading", sheet.size) if sheet.size > 10 * _FIRST_ROWS else sheet.rows
        rows = (
            as_row(Place(sheet.place.file, n), raw, None if any(raw[width:]) else wanted) for n, raw in rest
        )
        shared = {"season": sheet.name} if re.fullmatch(r"(19|20)\d\d", sheet.name) else {}
        if week := re.search(r"(?i)(?<![a-z])(?:week|wk)[ _-]?(\d\d?)(?!\d)", self.title):
            shared["week"] = week[1]
        for row in chain(self.first, rows):
            if len(filled := row.filled) == 1 and _position_in(filled[0]):
                shared["position"] = filled[0]  # a title
            elif row.place > table.header.place and table.is_wanted(row):
                cells = shared | table.record(row, dates=("week", "season")).values
                cells |= {str(number): row.cell(number) for _, number in self.measures}
                if cells.get("name") != table.header.cell(table.at("name")):
                    self.rows.append(Record(row.place, cells))
        stages, number = sorted({cells.get("stage", "") for _, cells in self.rows} - {""}), table.at("stage")
        if len(stages) > 1 and number not in table.filters:
            remedies = [
                *table.keeping(number, stages),
                table.giving((IGNORE, number), label="Count them all"),
            ]
            raise table.ask(f"Which games count? {table.name(number)} has {quoted(stages)}.", *remedies)

    def _check_columns(self) -> None:
        table = self.table
        if not table.rows and not table.filters:
            raise table.ask("The table has no rows to read.")
        if table.is_repeated("name"):
            raise table.ask("Lists stand side by side here; put them below each other.")
        if "name" not in table.used:
            raise self._which("name")
        names = table.values(table.at("name"))
        has_teams = "team" in table.used and any(map(_is_words, table.values(table.at("team")) or ["none"]))
        if not has_teams and not any(_name_and_team(name)[1] or known_code(name) for name in names):
            raise self._which("team")
        if not self.measures and self.answers.last("by").lower() != ROWS:
            numbers = table.unread(_digits)[-11:]  # sites put their totals last
            raise self._what_rates([(role, number) for number in numbers for role in (POINTS, RANK)])

    def _which(self, role: str, fits: Callable[[str], object] = _is_words, *more: Remedy) -> HuddleError:
        table, numbers = self.table, self.table.unread(fits)
        remedies = [*(table.giving((role, number)) for number in numbers), *more]
        text = f"No column that we know gives the players' {role}s."
        return table.ask(text, *remedies, showing=numbers or range(table.width))

    def _what_rates(self, measures: Sequence[tuple[str, int]]) -> HuddleError:
        table, ways = self.table, {POINTS: "the highest is the best", RANK: "the lowest is the best"}
        remedies = [
            table.giving((role, n), label=f"By {table.name(n)}: {ways[role]}") for role, n in measures
        ]
        remedies.append(answer("By the order of the rows, the best first", "by", ROWS))
        numbers = dict.fromkeys(number for _, number in measures)
        return table.ask("What should the players be rated by?", *remedies, showing=numbers)

    def fill_in_positions(self, is_alone: bool) -> None:
        """Rows without one get the user's position, or the one that the file or its sheet is named for."""
        words = re.findall(r"[A-Z]{2,}(?![a-z])|[A-Za-z][a-z]*", self.title)
        found = {
            _position_in(word) for word in (*words, *map("".join, pairwise(words))) if word.lower() != "d"
        }
        named = (
            min(filter(None, found)) if len(found - {None}) == 1 and "position" not in self.table.used else ""
        )
        given = self.answers.last("position")
        if position := (given or named) if is_alone else (named or given):
            for _, cells in self.rows:
                cells.setdefault("position", position)
        elif self.rows and not any("position" in cells for _, cells in self.rows):
            remedies = [answer(f"They all play {each}", "position", each) for each in POSITIONS]
            raise self._which("position", _position_in, *remedies)

    def rated(self, players: dict[Place, Ranked]) -> list[Ranked]:
        """This list's players. Several columns that could rate them are a question, unless they agree."""
        rows, ways = [row for row in self.rows if row.place in players], []
        if rows:
            for measure, number in self.measures:
                figures = _figures(rows, str(number), self.table.name(number), self.answers)
                if measure == RANK:  # sites give 0 or -1 for none
                    figures = {place: rank for place, rank in figures.items() if rank > 0}
                ways.append([players[at]._replace(measure=measure, figure=figures.get(at)) for at, _ in rows])
        if len(ways) > 1:
            orders = [
                sorted(_in_order(way, self.answers), key=lambda player: player.position) for way in ways
            ]
            if len({tuple(player.place for player in order) for order in orders}) > 1:
                raise self._what_rates(self.measures)
        self.table.used.update(self.measures[:1])
        return ways[0] if ways else [players[place]._replace(figure=0) for place, _ in rows]


def _players(rows: Sequence[Record], answers: Answers, read_log: ReadLog) -> list[Ranked]:
    """Read the rows' players, with teams as typed. A defense may have no team, or DST in its place."""
    players, skipped, odd = [], defaultdict(list), dict[str, Place]()
    for place, cells in rows:
        typed = " ".join(cells[role] for role in ("first name", "name") if role in cells)
        name, team = _name_and_team(answers.meaning("name", typed) or typed)
        spot = answers.meaning("position", cells.get("position", "")) or cells.get("position", "")
        if cells.get("team", "").upper() in ("DST", "DEF", _DEFENSE):
            spot = _DEFENSE
        else:
            team = answers.meaning("team", cells.get("team", team)) or cells.get("team", team)
        position, team = _position_in(spot), "" if _NO_TEAM.fullmatch(team) else team
        if name == IGNORE or not (name or (team and position == _DEFENSE)):
            skipped["no player"].append(place)
        elif not position:
            skipped["no position that the game has"].append(place)
            if spot != IGNORE and not _OTHER_POSITION.fullmatch(spot.partition("/")[0]):
                odd.setdefault(spot, place)
        elif team == IGNORE or (not team and position != _DEFENSE):
            skipped["no team"].append(place)
        elif _MANY_TEAMS.fullmatch(team):
            skipped["more than one team"].append(place)
        else:
            week, id_, text = (cells.get(role, "") for role in ("week", "id", "text"))
            players.append(Ranked(name, team, position, place, week, id_, text, _shirt(place, cells)))
    for first, place in odd.items():
        remedies = [reading(f"{quoted(first)} is {each}", "position", [first], each) for each in POSITIONS]
        leave = reading(f"Leave out the players with {quoted(odd)}", "position", odd, IGNORE)
        raise ask(place, f"We know no position {quoted(odd)}.", leave, *remedies)
    for reason, places in skipped.items():
        read_log.notes.append(f"Skipped {count(len(places), 'row')} with {reason}, from {places[0]} on.")
    return players


def _shirt(place: Place, cells: dict[str, str]) -> int | None:
    if _NO_NUMBER.fullmatch(text := cells.get("number", "")):
        return None
    if not (digits := re.fullmatch(r"#?([0-9]{1,3})(\.0+)?", text)) or int(digits[1]) not in looks.NUMBERS:
        raise ask(place, f"{quoted(text)} is not a shirt number; mend it, or leave that column unused.")
    return int(digits[1])


def _with_teams(players: Sequence[Ranked], answers: Answers) -> list[Ranked]:
    """One spelling for each team. A file has the teams that we know, or teams of its own."""
    typed = dict.fromkeys(player.team for player in players if player.team)
    is_own = answers.assumes("own-teams") or not any(map(known_code, typed))
    teams, own = {}, dict[str, str]()
    for team in typed:
        code = listed_code(team) if is_own else known_code(team) or code_by_nickname(team, TODAY)
        teams[team] = code or own.setdefault(fold(team), team)
    if (odd := own.values()) and not is_own:
        place = next(player.place for player in players if player.team in odd)
        none = reading("They are no teams; leave out their players", "team", odd, IGNORE)
        raise ask(
            place,
            f"Among teams that we know stands {quoted(odd)}.",
            none,
            answer("They are teams too", "assume", "own-teams"),
        )
    settled = []
    for player in players:
        team = teams.get(player.team) or _team_of_defense(player.name, own.values())
        settled.append(
            player._replace(team=team, name="" if listed_code(player.name) == team else player.name)
        )
    if lost := {player.name: player.place for player in settled if not player.team}:
        starts = {
            name: [c.name for c in CITIES.values() if fold(c.name).startswith(fold(name))] for name in lost
        }
        whole = {name: places[0] for name, places in starts.items() if len(places) == 1}
        mended = answer(
            f"They are {listed(whole.values())}", "read", *(f"name:{a}={b}" for a, b in whole.items())
        )
        remedies = [mended] if whole else []
        raise ask(
            min(lost.values()),
            f"Whose defense is {quoted(lost)}?",
            *remedies,
            reading("Leave them out", "name", lost, IGNORE),
        )
    return settled


def _team_of_defense(name: str, own_teams: Iterable[str]) -> str:
    """The team that a defense is named for: by its code, its place or its nickname."""
    bare = fold(re.sub(r"(?i)\s+(d/?st|def(en[sc]e)?|d)\.?$", "", name))
    own = [team for team in own_teams if f" {fold(team)} " in f" {bare} "]
    return own[0] if len(own) == 1 else known_code(bare) or code_by_nickname(bare, TODAY) or ""


def _figures(rows: Sequence[Record], key: str, column: str, answers: Answers) -> dict[Place, float]:
    """`1,204` could be thousands or a decimal; the column's other numbers say which."""
    digits = {text: _digits(text) for text in {cells[key] for _, cells in rows}}
    numbers = sorted(filter(None, digits.values()))
    marked = [number for number in numbers if not number.lstrip("+-").isdigit()]
    ways = {".": "point", ",": "comma"}
    marks = {mark for mark, word in ways.items() if answers.assumes(f"decimal-{word}")}
    marks = marks or {found[1] for number in marked if (found := re.search(r"([.,])(\d\d?|\d{4,})$", number))}
    if len(marks) > 1 or (not marks and 0 < len(marked) < len(numbers)):
        remedies = [
            answer(f"A {word} starts the decimals", "assume", f"decimal-{word}") for word in ways.values()
        ]
        raise ask(rows[0].place, f"In {column}, what are the marks in {quoted(marked, 3)}?", *remedies)
    if all(re.fullmatch(r"\d\d?\.(\d|1[0-6])", n) for n in numbers) and {n[-3:] for n in numbers} > {".10"}:
        raise ask(
            rows[0].place, f"{column} has rounds and picks, where 1.10 follows 1.9; write 1.09 for 1.9."
        )
    decimal, figures = min(marks or {number[-4] for number in marked} or "."), {}
    for place, cells in rows:
        plain = digits[cells[key]].replace("," if decimal == "." else ".", "").replace(",", ".")
        if plain and plain.count(".") < 2:
            figures[place] = float(plain)
        elif not _NO_NUMBER.fullmatch(cells[key]):
            raise ask(
                place, f"{quoted(cells[key])} under {column} is not a number; mend it, or leave it blank."
            )
    return figures


def _in_order(players: Sequence[Ranked], answers: Answers, remedies: Sequence[Remedy] = ()) -> list[Ranked]:
    """Each player once, the best first. Level players keep their order."""
    people: dict[tuple[str, str], list[Ranked]] = defaultdict(list)
    for player in players:
        people[player.id or fold(player.name) or player.team, player.position].append(player)
    totals = []
    for rows in people.values():
        are_namesakes = len({row.week for row in rows}) < len(rows)  # rather than one who was traded
        for team in dict.fromkeys(row.team for row in rows) if are_namesakes else [None]:
            totals.append(_total([row for row in rows if team in (None, row.team)], answers, remedies))
    sign = {POINTS: -1, RANK: 1, ROWS: 0}
    return sorted(
        totals, key=lambda each: math.inf if each.figure is None else sign[each.measure] * each.figure
    )


def _total(rows: list[Ranked], answers: Answers, remedies: Sequence[Remedy]) -> Ranked:
    """A player's points are added up over the games and ranks averaged, under the team of the last."""
    first = rows[0]
    if answers.assumes("first-row"):
        return first
    if not answers.assumes("add-up"):
        rows = list({(row.week, row.figure): row for row in rows}.values())
        if len({row.week for row in rows}) < len(rows):
            text = f"{first.name or first.team} is also at {first.place}, with another figure."
            add = answer("The rows are single games; add them up", "assume", "add-up")
            raise ask(
                rows[-1].place,
                text,
                *remedies,
                add,
                answer("Only a player's first row counts", "assume", "first-row"),
            )
    figures = [row.figure for row in rows if row.figure is not None]
    total = sum(figures) / (len(figures) if first.measure == RANK else 1) if figures else None
    last = max(reversed(rows), key=lambda row: int(row.week[:9]) if row.week.isdecimal() else 0)
    return first._replace(team=last.team, figure=total, games=len(rows))
