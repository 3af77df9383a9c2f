"""From the rankings, projections or statistics of fantasy sites to a deck.

The files are read into players in order of merit. Each team then keeps its best at each position, and the
stars are dealt on our deck's curve.
"""

import html
import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from huddle import limits
from huddle.errors import HuddleError, Place, Remedy
from huddle.files import columns
from huddle.files.columns import IGNORE, Answers, ReadLog, Role, answer, ask, means, quoted
from huddle.files.safe import write_new_file
from huddle.files.sheets import RANKINGS, SUFFIXES, Record, Sheet, SheetRow, column_letter, read_sheets
from huddle.files.text import in_bulk, plain_digits
from huddle.games.huddle.deck import cards, cities
from huddle.games.huddle.deck.assemble import free_code, looks_like_code, refitted, spare_colors
from huddle.games.huddle.deck.cards import POSITIONS, STAR_CURVE, STARS, Deck, Player, Team, slot_named
from huddle.games.huddle.deck.cities import CITIES
from huddle.games.huddle.deck.export import deck_as_yaml
from huddle.games.huddle.deck.keys import PLAYER, read_value
from huddle.games.huddle.deck.load import YAML_SUFFIXES, load_deck
from huddle.names import fold, nearest, tidy
from huddle.words import count, listed, shortened

Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]

RANK, POINTS, ROWS = "rank", "points", "rows"  # what players are rated by

_DECK_TEAMS = sum(STAR_CURVE)
_BEST_FIRST = [stars for stars, many in zip(STARS, STAR_CURVE, strict=True) for _ in range(many)][::-1]
_HEADING = """Made from a rankings file, and yours to edit. Stars go from 1 to 5.
A card with `stand_in: true` fills a position that the file lacked: name it, and delete that key."""
_BEST = {POINTS: "the highest is the best", RANK: "the lowest is the best"}
_MARKS = {".": "decimal-point", ",": "decimal-comma"}
_WEEK = re.compile(r"(?i)(?<![a-z])(?:week|wk)[ _-]?0?(\d\d?)(?!\d)")  # in the name of a sheet or file
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_DECIMALS = re.compile(r"([.,])([0-9]{1,2}|[0-9]{4,})$")
_PICK = re.compile(r"[0-9]{1,2}\.([0-9]|1[0-6])")  # a round and a pick in it
_DEFENSE = "D/ST"
_NO_TEAM = re.compile(r"(?i)|[-—–]+|fa\*?|free agent|none|null|nan|#?n/?a|uns|unk|ret")
_MANY_TEAMS = re.compile(r"(?i)\dtms?|tot|[a-z]{2,3}([/,] ?[a-z]{2,3})+")
_OTHER_POSITION = re.compile(
    r"(?i)([iom]?lb|d[lbet]|[cf]b|[fs]?s|saf|o[lgt]|[cgtp]|nt|ls|edge|idp|flex|-)?s?\d*(/.*)?"
)
_NO_NUMBER = re.compile(r"(?i)|-+|—|#?n/?a|nr|nan|null|none|bye|dnp|undrafted|unranked")
_NUMBER = re.compile(r"(?i)(?:[#$]|t-?|[a-z/]{1,4} ?)?([+-]?[0-9.,]{0,24}[0-9])(?:st|nd|rd|th|\.| ?pts)?")
_ENTITY = re.compile(r"&#?\w{1,8};")
_INJURY = re.compile(r" ?[(\[](Q|O|D|P|IR|SUS|PUP|NA)[)\]]| (IR|PUP)$")
_AFTER_NAME = re.compile(r"[*+ ]*(\\\w+)?$")  # marks of honours, and a site's own id
_SURNAME_FIRST = re.compile(r"([^,]+), ?(?![JS]r\b|I[IV]+\b)([^\W\d_][^,]*)(?:,( [JS]r\.?| I[IV]+))?")
_WITH_TEAM = re.compile(r"(.+?)(?: ?\(([A-Z]{2,3})\).*|,? ([A-Z]{2,3})(?: \(\d+\))?)")  # as `Rex (MIA)`


@lru_cache(maxsize=4096)
def _position_in(text: str) -> str:
    """The game's position for `QB`, `rb12`, `WR/TE`, `Kickers` or `Team Defense`; or nothing."""
    bare = re.sub(r"^(team|tm) ?|[ #-]*\d+$", "", fold(text[:40]))
    spellings = (bare, re.split("[/,]", bare)[0], bare.removesuffix("s") if len(bare) > 2 else "")
    return next((slot for slot in map(slot_named, spellings) if slot in POSITIONS), "")


@lru_cache(maxsize=4096)
def _name_and_team(text: str) -> tuple[str, str]:
    """A name as it should print, and the team's code that stood after it, if any."""
    name, team = _INJURY.sub("", _AFTER_NAME.sub("", tidy(text[:200]))), ""
    found = _WITH_TEAM.fullmatch(name)
    if found and (cities.listed_code(code := found[2] or found[3]) or code == "FA"):
        name, team = found[1], code
    if found := _SURNAME_FIRST.fullmatch(name):
        surname, first, suffix = found.groups("")
        is_remark = cities.known_code(first) or _by_nickname(first) or _position_in(first)
        if not (is_remark and " " in surname):  # as in `Rex Calloway, Miami`
            name = f"{first} {surname}{suffix}"
    return name, team


def _unescaped(text: str) -> str:
    """A cell that was lifted from a web page, with its `&#39;` and `&nbsp;` read."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text).strip()


def _by_nickname(text: str) -> str:
    return cities.code_by_nickname(text, cities.TODAY) or ""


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
_POINTS = """fantasy points, fantasy pts, fpts, fant pt, fp, points, pts, total points, ttl, misc fpts,
    projected points, proj points, proj pts, projection, proj, standard fantasy points, fantasy points ppr,
    ppr fantasy points, ppr, half ppr, avg points per game, fppg"""
_POSITIONS = "position, pos, fant pos, fantasy position, player position, pos rank, position rank"
ROLES = (
    Role("name", _NAMES, _is_words),
    Role("first name", "first name, first"),
    Role("team", _TEAMS, _is_words),
    Role("position", _POSITIONS, _is_words),
    Role(RANK, "rank, rk, overall rank, ovr rank, ranking, ecr, adp", re.compile("[0-9]").search),
    Role(POINTS, _POINTS, re.compile("[0-9]").search),
    Role("week", "week, wk, week num, week number, game week, game date, date, game id"),
    Role("season", "season, year, yr"),
    Role("stage", "season type, game type"),
    Role("id", "player id, gsis id"),
    Role("text", "text, flavor, flavour, flavor text, flavour text"),
    Role("number", "jersey number, shirt number, jersey"),
)


class Ranked(msgspec.Struct):
    name: str  # blank for a defense that is known only by its team
    team: str
    position: str
    place: Place
    cells: dict[str, str]  # the whole row by role, and by the letter of each column that could rate it
    measure: str = ROWS  # or RANK or POINTS
    figure: float | None = 0


def deck_from_rankings(
    files: Sequence[Path], answers: Answers, read_log: ReadLog, progress: Progress = lambda rows, *_: rows
) -> Deck:
    """`read_log` gets how the files were read, what was chosen and skipped, and the best cards."""
    players, notes = _read_players(files, answers, read_log, progress), read_log.notes
    piles: dict[str, dict[str, Ranked]] = {position: {} for position in POSITIONS}  # by team, the best first
    for player in players:
        piles[player.position].setdefault(player.team, player)
    # A team is as strong as the sum of its places in the piles, where having no card is last.
    strength = Counter(dict.fromkeys((player.team for player in players), 0))
    for pile in piles.values():
        strength.update({team: len(strength) - place for place, team in enumerate(pile)})
    kept = _wanted([team for team, _ in strength.most_common()], answers.last("teams"))
    measures = listed(dict.fromkeys(player.measure for player in players))
    notes.append(f"Dealt stars to the best of {count(len(players), 'player')} by {measures}.")
    if unrated := sum(player.figure is None for player in players):
        notes.append(f"Put last {count(unrated, 'player')} without a number.")
    if left_out := sorted(strength.keys() - kept):
        notes.append(f"Kept {count(len(kept), 'team')}, and left out {shortened(listed(left_out), 300)}.")
    teams, made = _teams(sorted(kept)), {}
    for position, pile in piles.items():
        # Stand-ins come after the real cards, and the better ones go to the weaker teams.
        real, lacking = [team for team in pile if team in teams], [t for t in kept[::-1] if t not in pile]
        for place, team in enumerate(real + lacking):
            made[team, position] = _card(teams[team], position, pile.get(team), stars_at(place, len(kept)))
        if best := [_described(made[team, position], pile[team]) for team in real[:3]]:
            notes.append(f"Best at {position}: {listed(best)}.")
        if lacking:
            whom = shortened(listed(sorted(lacking)), 150) if real else "any team"
            notes.append(f"Could not fill {position} for {whom}: added {count(len(lacking), 'stand-in')}.")
    return Deck(
        teams=tuple(teams.values()),
        players=tuple(made[team, position] for team in teams for position in POSITIONS),
        news=tuple(refitted(load_deck().deck.news, tuple(teams.values()), ())),
    )


def save_deck(deck: Deck, output: Path) -> None:
    if output.suffix.lower() not in YAML_SUFFIXES:
        raise HuddleError(f"The deck is written as YAML, so {output} should end in .yaml.")
    write_new_file(output, deck_as_yaml(deck, _HEADING).encode())


def stars_at(place: int, size: int) -> int:
    """The stars at `place`, from 0 for the best, in a pile of this size: those as far down our own pile."""
    return _BEST_FIRST[((2 * place + 1) * _DECK_TEAMS - 1) // (2 * size)]


def _wanted(teams: list[str], typed: str) -> list[str]:
    """The teams that the user asked for, in the order of `teams`; or else as many as our deck has."""
    if not typed.strip():
        return teams[:_DECK_TEAMS]
    if typed.strip().lower() != "all":
        by_name, asked = {fold(team): team for team in teams}, set()
        for name in filter(str.strip, typed.split(",")):
            team = by_name.get(fold(name)) or cities.known_code(name) or cities.code_by_nickname(name, teams)
            if team not in teams:
                raise HuddleError(f"There is no team {quoted(name)}, only {quoted(sorted(teams), 40)}.")
            asked.add(team)
        teams = [team for team in teams if team in asked]
    if not 0 < len(teams) <= (most := limits.CARDS // (len(POSITIONS) + 2)):
        raise HuddleError(f"A deck made from rankings has 1 to {most:,} teams; name them as MIA,CHI.")
    return teams


def _teams(spellings: list[str]) -> dict[str, Team]:
    """A team for each code or name. One that we know gets its place's name and colours."""
    teams, spare, taken = {}, spare_colors(()), set(filter(looks_like_code, spellings))
    for typed in spellings:
        code = typed if looks_like_code(typed) else free_code(typed, taken)
        taken.add(code)
        city = CITIES.get(typed) or CITIES.get(_by_nickname(typed))
        color, accent = (city.color, city.accent) if city else next(spare)
        name = cities.place_name(code, spellings) if typed in CITIES else typed
        teams[typed] = Team(code=code, name=name, color=color, accent=accent)
    return teams


def _card(team: Team, position: str, player: Ranked | None, stars: int) -> Player:
    """A player's card, or a stand-in. What a deck could not hold is refused here, at its row."""
    keys: dict[str, Any] = {"name": f"{team.name} {cards.POSITION_NAMES[position].split(' /')[0]}"}
    if player:
        place, cells = player.place, player.cells
        name = "" if cities.listed_code(player.name) == team.code else player.name  # as a defense's may be
        texts = {"name": name, "team": player.team, "text": cells.get("text")}
        if not _NO_NUMBER.fullmatch(shirt := cells.get("number", "")):
            texts["number"] = shirt.removeprefix("#")
        keys |= {key: read_value(PLAYER[key], key, text, name, place) for key, text in texts.items() if text}
    keys |= {"id": cards.player_id(team.code, position), "team": team.code}
    return Player(**keys, position=position, stars=stars, stand_in=player is None)


def _described(card: Player, player: Ranked) -> str:
    """`Rex Calloway (MIA, points: 388.9)`, by which the user can check the reading."""
    if player.measure == ROWS or player.figure is None:
        return f"{card.name} ({card.team})"
    return f"{card.name} ({card.team}, {player.measure}: {round(player.figure, 1):g})"


@in_bulk()
def _read_players(
    paths: Sequence[Path], answers: Answers, read_log: ReadLog, progress: Progress
) -> list[Ranked]:
    """Each player once, the best first. A folder stands for the tables in it."""
    if (typed := answers.last("position")) and not _position_in(typed):
        raise HuddleError(f"There is no position {quoted(typed)}; write {listed(POSITIONS, 'or')}.")
    lists = [each for path in _files(paths) for each in _lists_in(path, answers, read_log)]
    read_log.check_labels()
    rows = (row for each in lists for row in each.rows(progress, is_alone=len(lists) == 1))
    players = list(_players(rows, answers, read_log))
    seasons = sorted({player.cells.get("season", "") for player in players} - {""})
    if len(seasons) > 1:
        read_log.notes.append(f"Of the seasons {quoted(seasons)}, the last was read.")
        players = [player for player in players if player.cells.get("season") not in seasons[:-1]]
    if not players:
        raise lists[0].table.ask("No row below this header has a name, a team and a position.")
    teams, by_file = _team_codes(players, answers), defaultdict(list)
    for player in players:
        player.team = teams[player.team or player.name]
        by_file[player.place.file].append(player)
    sheets = [each.sheet.name for each in lists if len(lists) > 1 and not each.sheet.encoding]
    for each in lists:
        each.rate(by_file[each.sheet.place.file], sheets, is_alone=len(lists) == 1)
    if len({(each.position, each.measure) for each in players}) > len({each.position for each in players}):
        raise HuddleError("Some lists rate a position by rank, and others by points; import them apart.")
    return _in_order(players, answers, sheets)


def _in_order(players: list[Ranked], answers: Answers, sheets: Sequence[str]) -> list[Ranked]:
    """Join the rows of each player, and sort them. A question about a player can offer one of `sheets`."""
    people, totals = defaultdict(list), []
    for player in players:
        people[player.cells.get("id") or fold(player.name) or player.team, player.position].append(player)
    for rows in people.values():
        # One name with two teams was traded if the weeks differ. Otherwise it is two people.
        if "id" in rows[0].cells or len({row.cells.get("week") for row in rows}) == len(rows):
            totals.append(_total(rows, answers, sheets))
            continue
        by_team = defaultdict(list)
        for row in rows:
            by_team[row.team].append(row)
        totals += [_total(own, answers, sheets) for own in by_team.values()]
    return sorted(totals, key=_order)


def _order(player: Ranked) -> float:
    """The lowest is the best. A player without a figure comes last."""
    if player.figure is None:
        return math.inf
    return -player.figure if player.measure == POINTS else player.figure


def _files(paths: Sequence[Path]) -> list[Path]:
    """The files that these paths stand for. A shell on Windows leaves a pattern such as *.csv to us."""
    files = []
    for path in paths:
        is_pattern = "*" in path.name and "**" not in path.name and not path.exists()
        found = path.parent.glob(path.name) if is_pattern else path.glob("[!.~]*")
        files += sorted(file for file in found if file.suffix.lower() in (*SUFFIXES, ".json")) or [path]
    if len(files) > limits.RANKINGS_FILES:
        raise HuddleError(f"That is more files than the limit of {limits.RANKINGS_FILES}.")
    return list(dict.fromkeys(files))


def _lists_in(path: Path, answers: Answers, read_log: ReadLog) -> list["_List"]:
    """The sheets that have a column of names; or else the largest, to ask about."""
    sheets = read_log.chosen_sheets(read_sheets(path, answers.last("encoding"), RANKINGS), path, answers)
    lists = [_List(sheet, f"{path.stem} {sheet.name}", answers) for sheet in sheets]
    meant = [each for each in lists if "name" in each.table.used] or [max(lists, key=lambda e: e.sheet.size)]
    read_log.tables += [each.table for each in meant]
    return meant


def _title_in(row: SheetRow) -> str:
    """The words of a row that has nothing else. With a figure, as in `Tier 2`, they name no position."""
    is_alone = row.values.count("") == len(row.values) - 1
    return row.filled[0] if is_alone and not re.search(r"\d", row.filled[0]) else ""


class _List:
    """One sheet of players. Its `title` is the names of its file and of itself."""

    def __init__(self, sheet: Sheet, title: str, answers: Answers) -> None:
        self.sheet, self.title, self.answers = sheet, title, answers
        self.table = columns.Columns(columns.find_header(sheet.rows, ROLES), sheet.rows, ROLES, answers)
        titles = [] if "position" in self.table.used else map(_title_in, sheet.rows)
        self.is_titled = any(map(_position_in, titles))  # `Kickers` gives the rows below it their position

    def rows(self, progress: Progress, is_alone: bool) -> Iterator[Record]:
        """Each row by role. A sheet that is named for a year or a week gives its rows that."""
        table, sheet = self.table, self.sheet
        self._check_names()
        shared = {"position": self._position(is_alone)}
        self.ratings = self._ratings()
        if weeks := _WEEK.findall(self.title):
            shared["week"] = weeks[-1]
        letters = {column_letter(number): number for _, number in self.ratings}
        if re.fullmatch(r"(19|20)\d\d", sheet.name):
            shared["season"] = sheet.name
        stages = set()
        for row in progress(chain(sheet.rows, sheet.rest), "Reading", sheet.size):
            if self.is_titled and _title_in(row):
                shared["position"] = _title_in(row)
            elif table.is_wanted(row):
                place, cells = table.record(row, dates=("week", "season"))
                for letter, number in letters.items():
                    cells[letter] = row.cell(number)
                stages.add(cells.get("stage", ""))
                yield Record(place, shared | {role: _unescaped(text) for role, text in cells.items()})
        table.check_alike(table.at("stage"), stages - {""})

    def _check_names(self) -> None:
        table = self.table
        if table.is_repeated("name"):
            raise table.ask("Lists stand side by side here; put them below each other.")
        if "name" not in table.used:
            raise self._which("name", _is_words)
        names = table.values(table.at("name"))
        have_teams = any(_name_and_team(name)[1] or cities.known_code(name) for name in names)
        if "team" not in table.used and not have_teams:
            raise self._which("team", _is_words)

    def _position(self, is_alone: bool) -> str:
        """The position of rows without one: the user's, or the one that the file or sheet is named for."""
        given = self.answers.last("position")
        if "position" in self.table.used or self.is_titled:
            return given
        words = re.findall(r"[A-Z]{2,}(?![a-z])|[A-Za-z][a-z]*", self.title)
        found = {_position_in(word) for word in words if word.lower() != "d"} - {""}
        named = found.pop() if len(found) == 1 else ""
        if not (given or named):
            remedies = [answer(f"They all play {each}", "position", each) for each in POSITIONS]
            raise self._which("position", _position_in, *remedies)
        return (given or named) if is_alone else (named or given)

    def _which(self, role: str, fits: Callable[[str], object], *more: Remedy) -> HuddleError:
        table, text = self.table, f"No column that we know gives the players' {role}s."
        return table.ask(text, *table.choices({role: table.unread(fits)}), *more, showing=range(table.width))

    def _ratings(self) -> list[tuple[str, int]]:
        """The role and number of each column that could rate: the user's last choice, or all that we know."""
        table, by = self.table, self.answers.last("by").lower()
        roles = [by] if by else [RANK, POINTS]
        chosen = [(role, number) for number, role in table.chosen.items() if role in roles]
        known = [(role, number) for role in roles for number in table.claims.get(role, [])]
        if len(table.rows) > 3:  # one value for all rates nobody
            known = [(role, number) for role, number in known if len(table.values(number)) > 1]
        found = chosen[-1:] or (known[:1] if by == RANK else known)
        table.used = {role: number for role, number in table.used.items() if role not in (RANK, POINTS)}
        table.used.update(found[:1])
        if not found and by != ROWS:  # then any column of numbers may do. Sites put their totals last.
            raise self._what_rates([(role, n) for n in table.unread(_digits)[-11:] for role in _BEST])
        return found

    def rate(self, players: list[Ranked], sheets: Sequence[str], is_alone: bool) -> None:
        """Give this list's players their figures. Columns that order them differently are a question."""
        orders = set()
        for role, number in reversed(self.ratings):  # the first one's figures stay
            _set_figures(players, role, column_letter(number), self.answers, is_alone)
            if len(self.ratings) > 1:
                order = sorted(_in_order(players, self.answers, sheets), key=lambda player: player.position)
                orders.add(tuple(player.place for player in order))
        if len(orders) > 1:
            raise self._what_rates(self.ratings)

    def _what_rates(self, ratings: list[tuple[str, int]]) -> HuddleError:
        table = self.table
        remedies = [table.giving({n: role}, f"By {table.name(n)}: {_BEST[role]}") for role, n in ratings]
        remedies.append(answer("By the order of the rows, the best first", "by", ROWS))
        numbers = dict.fromkeys(number for _, number in ratings)
        return table.ask("What should the players be rated by?", *remedies, showing=numbers)


def _players(rows: Iterable[Record], answers: Answers, read_log: ReadLog) -> Iterator[Ranked]:
    """The player of each row that has one, with the team as it is typed."""
    skipped, odd = defaultdict(list), dict[str, Place]()
    for place, cells in rows:
        typed = f"{cells.get('first name', '')} {cells.get('name', '')}".strip()
        name, team = _name_and_team(answers.meaning("name", typed) or typed)
        spot = answers.meaning("position", cells["position"]) or cells["position"]
        if cells.get("team", "").upper() in ("DST", "DEF", _DEFENSE):  # then the name says whose it is
            spot = _DEFENSE
        else:
            team = answers.meaning("team", cells.get("team", team)) or cells.get("team", team)
        position, team = _position_in(spot), "" if _NO_TEAM.fullmatch(team) else team
        if name == IGNORE or not (name or (team and position == _DEFENSE)):
            skipped["no player"].append(place)
        elif not position:
            skipped["no position that the game has"].append(place)
            if spot != IGNORE and not _OTHER_POSITION.fullmatch(spot):
                odd.setdefault(spot, place)
        elif team == IGNORE or _MANY_TEAMS.fullmatch(team) or (not team and position != _DEFENSE):
            skipped["no team, or more than one team"].append(place)
        else:
            yield Ranked(name, team, position, place, cells)
    if odd:
        first, place = next(iter(odd.items()))
        remedies = [means(f"{quoted(first)} is {each}", "position", [first], each) for each in POSITIONS]
        leave = means(f"Leave out the players with {quoted(odd)}", "position", odd, IGNORE)
        raise ask(place, f"We know no position {quoted(odd)}.", leave, *remedies)
    for reason, places in skipped.items():
        read_log.notes.append(f"Skipped {count(len(places), 'row')} with {reason}, from {places[0]} on.")


def _set_figures(players: list[Ranked], measure: str, letter: str, answers: Answers, is_alone: bool) -> None:
    """Rate one list's players by the ranks or points in a column."""
    places = {player.cells[letter]: player.place for player in reversed(players)}  # each text's first
    numbers = set(map(_digits, places)) - {""}
    if measure == RANK and all(map(_PICK.fullmatch, numbers)) and {n[-3:] for n in numbers} > {".10"}:
        raise HuddleError("The ranks are rounds and picks, where 1.10 follows 1.9; write 1.09 for 1.9.")
    said = [mark for mark, word in _MARKS.items() if answers.assumes(word)]
    decimal = said[0] if said else _decimal_mark(numbers, is_alone)
    figures = {text: _figure(text, places[text], decimal) for text in sorted(places, key=places.__getitem__)}
    for player in players:
        figure = figures[player.cells[letter]]
        is_unranked = measure == RANK and (figure or 0) <= 0  # sites give 0 or -1 for no rank
        player.measure, player.figure = measure, None if is_unranked else figure


def _decimal_mark(numbers: set[str], is_alone: bool) -> str:
    """The mark that starts a column's decimals, as `20.5` shows it. Blank if its numbers do not settle it."""
    unsure = set(filter(_THOUSANDS.fullmatch, numbers))
    if is_alone and unsure == numbers and len({number[-4] for number in unsure}) == 1:
        return "."  # either reading gives the same order
    marks = {found[1] for number in numbers - unsure if (found := _DECIMALS.search(number))}
    return marks.pop() if len(marks) == 1 else ""


def _figure(text: str, place: Place, decimal: str) -> float | None:
    """`#3` or `1 010,25`. `1,204` could be thousands or decimals, so it needs the column's `decimal` mark."""
    if _NO_NUMBER.fullmatch(text):
        return None
    digits = _digits(text)
    if not _THOUSANDS.fullmatch(digits):
        decimal = max(".,", key=digits.rfind)  # the last mark
    elif not decimal:
        mark, other = (".", ",") if "." in digits else (",", ".")
        remedies = [answer(f"Decimals: it is about {digits[:-4]}", "assume", _MARKS[mark])]
        remedies.append(answer(f"Thousands: it is {digits.replace(mark, '')}", "assume", _MARKS[other]))
        raise ask(place, f"Does {quoted(text)} have thousands or decimals?", *remedies)
    plain = digits.replace("," if decimal == "." else ".", "").replace(",", ".")
    if not plain or plain.count(".") > 1:
        raise ask(place, f"{quoted(text)} is not a number; mend it, or leave it blank.")
    return float(plain)


def _team_codes(players: Sequence[Ranked], answers: Answers) -> dict[str, str]:
    """One spelling for each team as it is typed, and for each name of a defense that has no team beside it.

    A file has the teams that we know, or teams of its own.
    """
    typed: dict[str, Place] = {}  # each with its first place
    for player in players:
        if player.team:
            typed.setdefault(player.team, player.place)
    is_own = answers.assumes("own-teams") or not any(map(cities.known_code, typed))
    teams, own = {}, dict[str, str]()
    for team in typed:
        code = cities.listed_code(team) if is_own else cities.known_code(team) or _by_nickname(team)
        teams[team] = code or own.setdefault(fold(team), team)
    if (odd := list(own.values())) and not is_own:
        leave = means("They are no teams; leave out their players", "team", odd, IGNORE)
        keep = answer("They are teams too", "assume", "own-teams")
        raise ask(typed[odd[0]], f"Among teams that we know stands {quoted(odd)}.", leave, keep)
    return teams | _defense_teams(players, own)


def _defense_teams(players: Sequence[Ranked], own: dict[str, str]) -> dict[str, str]:
    """The team of each defense that has only a name. `own` has the file's own teams, by folded name."""
    teams, defenses = {}, {player.name: player.place for player in players if not player.team}
    for name in defenses:
        bare = re.sub(r"\s+(d/?st|def(en[sc]e)?|d)\.?$", "", fold(name))
        named = [team for folded, team in own.items() if f" {folded} " in f" {bare} "]
        its_own = own.get(bare) or (named[0] if len(named) == 1 else "")
        teams[name] = its_own or cities.known_code(bare) or _by_nickname(bare)
    if lost := [name for name in defenses if not teams[name]]:
        meant = {name: nearest(name, (city.name for city in CITIES.values()), 0.75) for name in lost}
        said = [f"name:{name}={city}" for name, city in meant.items() if city]
        remedies = [answer(f"Read {listed(filter(None, meant.values()))}", "read", *said)] if said else []
        leave = means("Leave them out", "name", lost, IGNORE)
        raise ask(defenses[lost[0]], f"Whose defense is {quoted(lost)}?", *remedies, leave)
    return teams


def _total(rows: list[Ranked], answers: Answers, sheets: Sequence[str]) -> Ranked:
    """A player's points added up over the games, or ranks averaged, under the team of the last week."""
    first, adds_up = rows[0], answers.assumes("add-up")
    if not adds_up:  # a row that is there twice counts once
        rows = list({(row.cells.get("week"), row.figure): row for row in rows}.values())
    if len(rows) == 1 or answers.assumes("first-row"):
        return first
    weeks = [row.cells.get("week", "") for row in rows]
    if len(set(weeks) - {""}) < len(rows) and not adds_up:
        remedies = [answer(f"Read only {quoted(name)}", "sheet", name) for name in sheets]
        remedies.append(answer("The rows are single games; add them up", "assume", "add-up"))
        remedies.append(answer("Only a player's first row counts", "assume", "first-row"))
        raise ask(rows[-1].place, f"{first.name or first.team} is also at {first.place}.", *remedies)
    figures = [row.figure for row in rows if row.figure is not None]
    divisor = len(figures) if first.measure == RANK else 1
    numbers = [int(week[:9]) if week.isdecimal() else 0 for week in weeks]
    team_in = {number: row.team for number, row in zip(numbers, rows, strict=True)}
    total = sum(figures) / divisor if figures else None
    return msgspec.structs.replace(first, team=team_in[max(team_in)], figure=total)
