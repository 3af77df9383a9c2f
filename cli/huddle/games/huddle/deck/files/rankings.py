"""A fantasy site's rankings or projections, as players in order of merit."""

import math
import re
from pathlib import Path

from huddle import limits
from huddle.files.tables import Columns, TableRow, read_tables
from huddle.files.text import plain_digits
from huddle.files.yamlnodes import Reader, Scalar
from huddle.games.huddle.deck.cards import POSITIONS, slot_named
from huddle.games.huddle.deck.cities import known_code
from huddle.games.huddle.deck.rankings import Ranked, Rankings
from huddle.names import fold
from huddle.words import option, shortened

MEASURES = ("rank", "points")

_COLUMNS: Columns = {
    "name": ("player", "player name", "full name", "player display name", "last name"),
    "first name": (),
    "team": ("tm", "team abbr", "team abbrev", "team code", "team name", "pro team", "recent team", "club"),
    "position": ("pos", "fant pos", "fantasy position", "pos rank", "position rank"),
    "rank": ("rk", "overall rank", "overall", "ovr rank", "ecr", "ranking", "adp", "avg"),
    "points": (
        *("fantasy points", "fantasy pts", "fpts", "fant pt", "pts", "projected points", "proj points"),
        *("proj pts", "projection", "proj", "total points", "misc fpts", "fantasy points ppr", "ppr"),
    ),
}
_REQUIRED = ("name", "team", "position")
_NO_PLAYER = "no player"
_NO_TEAM = re.compile(r"(?i)|-+|fa\*?|free agent|none|n/?a|uns|unk|ret")
_MANY_TEAMS = re.compile(r"(?i)\dtms?|tot|[a-z]{2,3}([/,] ?[a-z]{2,3})+")
_NO_NUMBER = re.compile(r"(?i)|-+|—|n/?a|nr|nan|null|none")
_NUMBER = re.compile(r"(?i)(?:#|t-?)?([+-]?(?:\d[\d.,]{0,24}|[.,]\d{1,24}))(?:st|nd|rd|th| ?pts)?")
_GROUPING = re.compile(r"(?<=\d)[ '’](?=\d{3})")
_SITE_MARKS = re.compile(r"[*+ ]*(\\\w+)?$")  # honours, and the site's own id
_PLACE_IN_POSITION = re.compile(r"[ -]?(\d{1,4})$")


def read_rankings(path: Path, by: str | None = None) -> Rankings:
    """`by` is `rank` or `points`; without it, rank is used if the file has it."""
    # Some workbooks have a sheet for each position.
    tables = read_tables(path, _COLUMNS, (*_REQUIRED, by) if by else _REQUIRED)
    reader = Reader()
    skipped = {_NO_PLAYER: [place for table in tables for place in table.passed_over]}
    spellings: dict[str, str] = {}
    kept: list[tuple[TableRow, Ranked]] = []
    for record in (record for table in tables for record in table.records):
        if isinstance(player := _player(reader, record, spellings), Ranked):
            kept.append((record, player))
        else:
            skipped.setdefault(player, []).append(record.place)
    if not kept:
        reader.fault(tables[0].header.place, "No row below this header has a name, a team and a position.")

    measure, merits = _sort_keys(reader, [record for record, _ in kept], (by,) if by else MEASURES)
    if by and measure != by:
        reader.fault(
            tables[0].header.place, f"The {by} column holds no numbers; choose the other with {option('by')}."
        )
    reader.check()
    unrated = [record.place for (record, _), merit in zip(kept, merits, strict=True) if merit == math.inf]
    order = sorted(range(len(kept)), key=merits.__getitem__)
    headings = {
        name: table.header.cells[index]
        for table in tables
        for name, index in sorted(table.columns.items(), key=lambda column: column[1])
        if name not in MEASURES or name == measure
    }
    skipped = {reason: sorted(places) for reason, places in skipped.items() if places}
    return Rankings([kept[index][1] for index in order], headings, measure, skipped, unrated)


def _player(reader: Reader, record: TableRow, spellings: dict[str, str]) -> Ranked | str:
    """The row's player, or the reason to skip the row."""
    name, first, team, position = (
        reader.text(
            Scalar(record.values.get(key, ""), record.place), f"the {key}", limits.CARD_NAME_LENGTH - 20
        )
        for key in ("name", "first name", "team", "position")
    )
    name = _SITE_MARKS.sub("", name if name.startswith(f"{first} ") else f"{first} {name}".strip())
    if not name or not (team or position):
        return _NO_PLAYER
    slot = slot_named(bare := _PLACE_IN_POSITION.sub("", fold(position))) or slot_named(
        re.split("[/,]", bare)[0]
    )
    if slot is None or slot not in POSITIONS:
        return "a position that the game lacks"
    if slot == "D/ST" and not team:
        team = known_code(name) or ""
    if _NO_TEAM.fullmatch(team):
        return "no team"
    if _MANY_TEAMS.fullmatch(team):
        return "more than one team"
    if team not in spellings:
        spellings[team] = known_code(team) or spellings.setdefault(f"={fold(team)}", team)
    return Ranked(name, spellings[team], slot)


def _sort_keys(reader: Reader, records: list[TableRow], measures: tuple[str, ...]) -> tuple[str, list[float]]:
    """The measure that orders the players, and a sort key for each: lowest is best."""
    for measure in measures:
        numbers = _numbers(reader, records, measure)
        if any(number is not None for number in numbers):
            sign = -1 if measure == "points" else 1
            return measure, [math.inf if number is None else sign * number for number in numbers]
    places = [_PLACE_IN_POSITION.search(record.values["position"]) for record in records]
    if any(places):
        return "rank within each position", [int(place[1]) if place else math.inf for place in places]
    return "the order of the rows", [0.0] * len(records)


def _numbers(reader: Reader, records: list[TableRow], measure: str) -> list[float | None]:
    texts = [_GROUPING.sub("", plain_digits(record.values.get(measure, "")[:100])) for record in records]
    decimal = _decimal_mark(texts)
    numbers: list[float | None] = []
    for record, text in zip(records, texts, strict=True):
        try:
            numbers.append(None if _NO_NUMBER.fullmatch(text) else _number(text, decimal, measure))
        except ValueError:
            numbers.append(None)
            reader.fault(record.place, f"The {measure} '{shortened(text)}' is not a clear number; write one.")
    return numbers


def _decimal_mark(texts: list[str]) -> str:
    """`1,234` could be either; the column's other numbers tell whether its decimals follow `.` or `,`."""
    marks = {found[1] for text in texts if (found := re.search(r"([.,])(\d{1,2}|\d{4,})$", text))}
    return marks.pop() if len(marks) == 1 else ""


def _number(text: str, decimal: str, measure: str) -> float:
    if not (found := _NUMBER.fullmatch(text)):
        raise ValueError
    digits = found[1]
    if "." in digits and "," in digits:
        decimal = max(".,", key=digits.rfind)
    elif not re.fullmatch(r"[+-]?[1-9]\d{0,2}([.,]\d{3})+", digits):
        decimal = "," if "," in digits else "."
    elif not decimal and measure == "points":
        decimal = "," if "," in digits else "."  # no season's points reach a thousand
    return float(
        "".join("." if sign == decimal else sign for sign in digits if sign == decimal or sign not in ".,")
    )
