"""The one mapper from a table's columns to what they hold, for results, rankings and decks.

A column gets a role only from a heading that we know, or from the user. Whatever else matters is a
`Question`, whose remedies are answers to add to the same call.
"""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from huddle.errors import BadFile, Fault, HuddleError, Place, Question, Remedy
from huddle.files.sheets import Record, Sheet, SheetRow, column_letter
from huddle.files.workbooks import MaybePadded
from huddle.names import fold
from huddle.words import capital, listed, shortened

IGNORE = "ignore"  # as a column's role, or as what a cell means: leave it, or its row, unread
HARMLESS = "harmless"  # the name of every role that cannot change a result, and so is not read
HEADER_WITHIN = 50  # rows that are not blank
TRUTH = dict.fromkeys(("true", "yes", "y", "x", "1"), "yes") | dict.fromkeys(("false", "no", "n", "0"), "no")

_MOST_OFFERED = 24
# The roles in which 007 is not 7.
_NAMING = ("manager", "opponent", "third", "winner", "name", "team", "code", "id", "title")

Answer = tuple[str, str]  # a name and a value, as a remedy's arguments have them


class Role(NamedTuple):
    """Something that a column can hold. It needs a known heading, and a value that fits."""

    name: str
    headings: str  # with commas between them, the likeliest first
    fits: Callable[[str], object] = bool  # the check of one value

    def knows(self, heading: str) -> bool:
        return heading_key(heading) in _ranks(self.headings)

    def suits(self, values: Collection[str]) -> int:
        """How many of a column's values fit. In a harmless column all must."""
        fitting = sum(bool(self.fits(text)) for text in values)
        return 0 if self.name == HARMLESS and fitting < len(values) else fitting


@lru_cache(maxsize=4096)
def heading_key(text: str) -> str:
    """A heading without case, accents, spaces or punctuation."""
    return "".join(letter for letter in fold(text[:80]) if letter.isalnum() or letter in "#+%")


@cache
def _ranks(*headings: str) -> dict[str, int]:
    """The key of each of these headings, with its place among them."""
    return {heading_key(heading): rank for rank, heading in enumerate(",".join(headings).split(","))}


class Answers:
    """What the user has said of a file. Of two answers on one matter, the later counts."""

    def __init__(self, pairs: Iterable[Answer] = ()) -> None:
        self.pairs = list(pairs)
        self._meanings = {}  # from `kind:text=meaning`
        for said in self.all("read"):
            for equals in re.finditer("=", said):  # either side may hold one too
                self._meanings[fold(said[: equals.start()])] = said[equals.end() :].strip()

    def adding(self, more: Iterable[Answer]) -> "Answers":
        return Answers([*self.pairs, *more])

    def all(self, name: str) -> list[str]:
        return [value for each, value in self.pairs if each == name]

    def last(self, name: str) -> str:
        return next(reversed(self.all(name)), "")

    def assumes(self, what: str) -> bool:
        return ("assume", what) in self.pairs

    def meaning(self, kind: str, text: str) -> str:
        """What the user says that a text means in the cells of one kind, if anything."""
        return self._meanings.get(fold(f"{kind}:{text}"), "") if self._meanings else ""


def answer(label: str, name: str, *values: str) -> Remedy:
    return Remedy(label, tuple((name, value) for value in values or [""]))


def means(label: str, kind: str, texts: Iterable[str], meaning: str) -> Remedy:
    """The answer that gives these texts a meaning, in the cells of one kind."""
    return answer(label, "read", *(f"{kind}:{text}={meaning}" for text in texts))


def ask(place: Place, text: str, *remedies: Remedy) -> HuddleError:
    """A question about a place in a file; or a plain fault, where no answer would help."""
    offered = list(dict.fromkeys(remedies))
    del offered[_MOST_OFFERED:-1]  # the last is often the way out
    return Question.about([Fault(place, text)], *offered) if offered else BadFile([Fault(place, text)])


def quoted(texts: Collection[str], most: int = 8) -> str:
    """`'a'`, or `'a', 'b' and 3 more`."""
    texts = [texts] if isinstance(texts, str) else list(texts)
    shown = [f"'{shortened(' '.join(text.split()))}'" if text else "blank" for text in texts[:most]]
    return listed([*shown, f"{len(texts) - most:,} more"] if len(texts) > most else shown)


def known_headings(row: SheetRow, roles: Sequence[Role]) -> int:
    known = _ranks(*(role.headings for role in roles))
    return sum(len(key) > 1 and key in known for key in map(heading_key, row.cells))


def find_header(rows: Sequence[SheetRow], roles: Sequence[Role]) -> SheetRow:
    """The first row with the most known headings, if it has two. Else the first of the widest rows.

    If that one has figures, the table has no header, and gets a blank one.
    """
    best = max(rows[:HEADER_WITHIN], key=lambda row: known_headings(row, roles))
    widest = max(rows[:HEADER_WITHIN], key=lambda row: len(row.filled))
    if known_headings(best, roles) > 1:
        return best
    return SheetRow(Place(widest.place.file), [""] * len(widest.values)) if widest.has_figures else widest


class Columns:
    """One table's columns, with the roles that their headings and the user's answers give them."""

    def __init__(self, header: SheetRow, rows: Sequence[SheetRow], roles: Sequence[Role], answers: Answers):
        """`rows` are all or the first of the sheet's."""
        self.header, self.roles, self.answers = header, roles, answers
        self.role_names = [role.name for role in roles if role.name != HARMLESS]
        self.width = max(len(row.cells) for row in (header, *rows))
        self.unknown_labels: set[str] = set()  # in the answers, but not in this header
        self.chosen: dict[int, str] = {}  # by column: the role that the user gave it
        self.filters: dict[int, tuple[set[str], set[str]]] = {}  # by column: values to keep, and to leave out
        for said in answers.all("column"):
            self._choose(*said.split("=", 1))
        for said in answers.all("where"):
            self._filter(*said.split("=", 1))
        self.rows = [row for row in rows if len(row.filled) > 1 and self.is_wanted(row)]  # without titles
        self.claims = self._claims()  # by role: the columns that could have it, the likeliest first
        self.used = {name: found[0] for name, found in self.claims.items() if name != HARMLESS}

    def _choose(self, typed: str, label: str = "") -> None:
        """Give a column the role that the user typed, and take that role from any other."""
        names = [*self.role_names, IGNORE]
        role = next((name for name in names if heading_key(name) == heading_key(typed)), "")
        if not role:
            raise HuddleError(f"No column can be {quoted(typed)}; write {listed(names, 'or')}.")
        if (number := self._number_of(label)) is not None:
            self.chosen = {n: other for n, other in self.chosen.items() if other != role or role == IGNORE}
            self.chosen[number] = role

    def _filter(self, label: str, value: str = "") -> None:
        """Keep only the rows with a value, or leave them out if the label ends in `!`."""
        if label.endswith(("<", ">")) or value.startswith("="):
            raise HuddleError(f"Rows are chosen by = or !=, not as in '{label}={value}'.")
        if (number := self._number_of(label.removesuffix("!"))) is not None:
            keep, drop = self.filters.setdefault(number, (set(), set()))
            (drop if label.endswith("!") else keep).add(_as_compared(value))

    def _number_of(self, label: str) -> int | None:
        """The column with this heading, or else with this letter."""
        hits = [n for n, cell in enumerate(self.header.cells) if heading_key(cell) == heading_key(label)]
        hits = hits or [n for n in range(self.width) if column_letter(n) == label.upper().removesuffix("1")]
        if len(hits) > 1:
            raise self.ask(f"Several columns are headed {quoted(label)}; name one by its letter.")
        if not hits:
            self.unknown_labels.add(label)
        return hits[0] if hits else None

    def _claims(self) -> dict[str, list[int]]:
        """The user's choices, and then the columns by their headings. An empty one is a role's last resort.

        Of the roles that know a column's heading, the one whose check suits its values best claims it.
        """
        claims, found = {role: [number] for number, role in self.chosen.items() if role != IGNORE}, []
        for number in set(range(self.width)) - self.chosen.keys():
            heading = self.header.cell(number)
            known = [role for role in self.roles if role.knows(heading)]
            values = self.values(number) if known else []
            if fitting := [role for role in known if not values or role.suits(values)]:
                role = max(fitting, key=lambda role: role.suits(values))
                found.append((not values, _ranks(role.headings)[heading_key(heading)], number, role.name))
        for is_empty, _rank, number, name in sorted(found):
            if name not in self.chosen.values() and not (is_empty and name in claims):
                claims.setdefault(name, []).append(number)
        return claims

    def label(self, number: int) -> str:
        """What names a column in an answer: its heading, or its letter where that is blank or repeated."""
        heading, keys = " ".join(self.header.cell(number).split()), list(map(heading_key, self.header.cells))
        if heading_key(heading) and keys.count(keys[number]) == 1 and "=" not in heading:
            return heading
        letter = column_letter(number)
        return f"{letter}1" if letter.lower() in keys else letter  # K1, where another column is headed K

    def name(self, number: int) -> str:
        """What names a column in a sentence."""
        is_heading = heading_key(self.label(number)) == heading_key(self.header.cell(number))
        return quoted(self.label(number)) if is_heading else f"column {column_letter(number)}"

    def at(self, role: str) -> int:
        """The column that has a role, or else a blank one past the last."""
        return self.used.get(role, self.width)

    def has(self, roles: Iterable[str]) -> int:
        """How many of these roles have a column."""
        return len(self.used.keys() & roles)

    def headed_as(self, *roles: str) -> list[int]:
        """The columns whose heading would suit one of these roles, whatever they hold."""
        known = _ranks(*(role.headings for role in self.roles if role.name in roles))
        return [n for n, heading in enumerate(self.header.cells) if heading_key(heading) in known]

    def values(self, number: int) -> list[str]:
        return [text for text in dict.fromkeys(row.cell(number) for row in self.rows) if text]

    def unread(self, fits: Callable[[str], object] = bool) -> list[int]:
        """The columns of which nothing is known or said, and in which some value fits."""
        known = {*self.chosen, *self.filters, *self.used.values(), *self.claims.get(HARMLESS, ())}
        return [n for n in range(self.width) if n not in known and any(map(fits, self.values(n)))]

    def is_repeated(self, role: str) -> bool:
        """Whether two columns claim a role by the very same heading."""
        headings = [heading_key(self.header.cell(number)) for number in self.claims.get(role, [])]
        return len(set(headings)) < len(headings)

    def is_wanted(self, row: SheetRow) -> bool:
        """Whether a row is below the header, is not the header again, and is not filtered out."""
        for number, (keep, drop) in self.filters.items():
            if (value := _as_compared(row.cell(number))) in drop or (keep and value not in keep):
                return False
        is_header = row.values == self.header.values
        return row.place.line > self.header.place.line and not is_header

    def record(self, row: SheetRow, dates: Collection[str] = ()) -> Record:
        """A row's cells by role. Only in the roles of `dates` may a workbook hold a date or an error."""
        if len(row.values) > (width := len(self.header.values)) and len(row.cells) > width:
            stray = f"{quoted(row.cells[-1])} stands past the last heading"
            raise ask(row.place, f"{stray}; put a cell with a comma in quotes, or head its column.")
        cells = {}
        for role, number in self.used.items():
            if not (text := row.cell(number)):
                continue
            if role not in dates and (problem := row.problem(number)):
                raise ask(row.place, problem)
            is_unsure = role in _NAMING and isinstance(row.values[number], MaybePadded)
            cells[role] = self._as_shown(text, row.place) if is_unsure else text
        return Record(row.place, cells)

    def _as_shown(self, figures: str, place: Place) -> str:
        """A name that is stored as a number, with the zeros that the user sees before it."""
        if shown := self.answers.meaning("number", figures):
            return shown
        ways = [figures.zfill(width) for width in (1, 2, 3)]
        remedies = [means(f"It shows as {way}", "number", [figures], way) for way in ways]
        text = f"Does the name {figures} show with zeros before it? If it is retyped as text, we can tell."
        raise ask(place, text, *remedies)

    def giving(self, roles: dict[int, str], label: str = "") -> Remedy:
        """The answer that gives each of these columns its role."""
        said = [f"{role.replace(' ', '-')}={self.label(number)}" for number, role in roles.items()]
        return Remedy(label, tuple(("column", each) for each in said))

    @cached_property
    def example(self) -> SheetRow:
        """The row whose cells the answers show: the first of the fullest."""
        return max(self.rows, key=lambda row: len(row.filled), default=self.header)

    def choices(self, candidates: dict[str, list[int]], openings: Sequence[str] = ()) -> list[Remedy]:
        """An answer for each way to give these roles one of their candidates.

        It reads `The week is 3 (column A)`, unless `openings` has other words, such as `Ana has`.
        """
        openings = openings or [f"the {role} is" for role in candidates]
        first_few = (numbers[:12] for numbers in candidates.values())
        ways = [way for way in product(*first_few) if len(set(way)) == len(way)]
        remedies = []
        for way in sorted(ways, key=lambda way: max(way) - min(way)):  # neighbours are the likeliest
            cells = [f"{shortened(self.example.cell(n)) or 'blank'} (in {self.name(n)})" for n in way]
            label = capital(listed(f"{words} {cell}" for words, cell in zip(openings, cells, strict=False)))
            remedies.append(self.giving(dict(zip(way, candidates, strict=True)), label))
        return remedies

    def keeping(self, number: int, values: Iterable[str]) -> list[Remedy]:
        """For each of a column's values, the answer that reads only its rows."""
        only, label = f"Read only the rows where {self.name(number)} is", self.label(number)
        return [answer(f"{only} {quoted(value)}", "where", f"{label}={value}") for value in values]

    def check_alike(self, number: int, values: Collection[str]) -> None:
        """Ask which rows count, if they differ in a column such as the season."""
        if len(values) > 1 and number not in self.filters:
            text = f"Which rows count? {self.name(number)} has {quoted(values)}."
            if "" in values:
                raise self.ask(f"{text} Fill it in for every row.")
            remedies = self.keeping(number, sorted(values, reverse=True))
            raise self.ask(text, *remedies, self.giving({number: IGNORE}, "They all count"))

    def ask(self, text: str, *remedies: Remedy, showing: Iterable[int] = ()) -> HuddleError:
        """A question about the header, which ends with these columns and their values."""
        lines = [f"\n  {self.name(n)}: {quoted(self.values(n), 5)}" for n in list(showing)[:30]]
        return ask(self.header.place, text + "".join(lines), *remedies)


def _as_compared(text: str) -> str:
    """`2029.0` is `2029`, and `TRUE` is `1`."""
    text = re.sub(r"(?<=\d)[.,]0+$", "", fold(text))
    return TRUTH.get(text, text)


class ReadLog:
    """How a file was read, as far as the reading got. Every import shows it."""

    def __init__(self) -> None:
        self.encodings: list[str] = []
        self.tables: list[Columns] = []
        self.notes: list[str] = []

    def chosen_sheets(self, sheets: dict[str, Sheet], path: Path, answers: Answers) -> list[Sheet]:
        """The sheets of a file that have rows, or those that the user has named. Their encoding is noted."""
        named = answers.all("sheet")
        chosen = [sheet for sheet in sheets.values() if sheet.rows and (not named or sheet.name in named)]
        if not chosen:
            raise ask(Place(str(path)), f"No sheet is called {quoted(named)}." if named else "It is empty.")
        self.encodings.append(chosen[0].encoding)
        return chosen

    def check_labels(self) -> None:
        """Refuse an answer about a column that none of the tables has."""
        if unknown := set.intersection(*(table.unknown_labels for table in self.tables)):
            first = self.tables[0]
            raise first.ask(f"No column is headed {quoted(unknown)}, only {quoted(first.header.filled, 20)}.")

    def sentences(self) -> list[str]:
        said = [f"The text's encoding: {encoding}." for encoding in self.encodings if encoding]
        for table in self.tables:
            used = {number: role for role, number in table.used.items()}
            way = listed(f"{table.name(number)} as {role}" for number, role in sorted(used.items()))
            others = [heading for n, heading in enumerate(table.header.cells) if heading and n not in used]
            unused = f" Not used: {quoted(others)}." if others else ""
            said.append(f"Read {table.header.place.file} with {way}.{unused}")
        return list(dict.fromkeys([*said, *self.notes]))
