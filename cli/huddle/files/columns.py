"""The one mapper from a table's columns to what they hold, for results, rankings and decks.

A column gets a role only from a heading that we know, or from the user. Whatever else matters is a
`Question`, whose remedies are answers to add to the same call.
"""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from huddle.errors import BadFile, Fault, HuddleError, Place, Question, Remedy
from huddle.files.sheets import Record, SheetRow, column_letter
from huddle.files.workbooks import MaybePadded
from huddle.names import fold, suggestion
from huddle.words import listed, shortened

IGNORE = "ignore"  # as a column's role, or as what a cell means: leave it, or its row, unread
HEADER_WITHIN = 50  # rows that are not blank
YES = ("true", "yes", "y", "x", "1")
NO = ("false", "no", "n", "0")

_MOST_OFFERED = 24
_NAMING = {"manager", "opponent", "third", "name", "team", "code", "id", "title"}  # where 007 is not 7

Answer = tuple[str, str]  # a name and a value, as a remedy's arguments have them


class Role(NamedTuple):
    """Something that a column can hold. Of the roles that share a heading, the values' check picks one."""

    name: str
    headings: str  # with commas between them, the likeliest first
    fits: Callable[[str], object] = bool  # the check of one value
    needs: Callable[[Iterable[object]], bool] | None = None  # `any` or `all` must fit, whatever the heading

    @property
    def is_harmless(self) -> bool:
        """Such a role changes nothing, and many columns may have it."""
        return self.needs is all

    def knows(self, heading: str) -> bool:
        return heading_key(heading) in _keys(self.headings)


@lru_cache(maxsize=4096)
def heading_key(text: str) -> str:
    """A heading without case, accents, spaces or punctuation."""
    return "".join(letter for letter in fold(text[:80]) if letter.isalnum() or letter in "#+%")


@cache
def _keys(*headings: str) -> dict[str, int]:
    return {heading_key(heading): order for order, heading in enumerate(",".join(headings).split(","))}


class Answers:
    """What the user has said of a file. Of two answers on one matter, the later counts."""

    def __init__(self, pairs: Iterable[Answer] = ()) -> None:
        self.pairs = list(dict.fromkeys(reversed(list(pairs))))[::-1]
        self.meanings = {
            fold(said[: cut.start()]): said[cut.end() :].strip()
            for said in self.all("read")
            for cut in re.finditer("=", said)  # a name may hold one too
        }

    def all(self, name: str) -> list[str]:
        return [value for each, value in self.pairs if each == name]

    def last(self, name: str) -> str:
        return next(reversed(self.all(name)), "")

    def assumes(self, what: str) -> bool:
        return ("assume", what) in self.pairs

    def meaning(self, kind: str, text: str) -> str | None:
        """What a text means in the cells of one kind, if the user has said."""
        return self.meanings.get(fold(f"{kind}:{text}")) if self.meanings else None


def answer(label: str, name: str, *values: str) -> Remedy:
    return Remedy(label, tuple((name, value) for value in values or [""]))


def reading(label: str, kind: str, texts: Iterable[str], meaning: str) -> Remedy:
    """The answer that gives these texts a meaning, in the cells of one kind."""
    return answer(label, "read", *(f"{kind}:{text}={meaning}" for text in texts))


def ask(place: Place, text: str, *remedies: Remedy) -> HuddleError:
    """A question about a place in a file; or a plain fault, where no answer would help."""
    offered = list(dict.fromkeys(remedies))
    offered[_MOST_OFFERED:-1] = []
    return Question.about([Fault(place, text)], *offered) if offered else BadFile([Fault(place, text)])


def quoted(texts: Collection[str], most: int = 8) -> str:
    """`'a'`, or `'a', 'b' and 3 more`."""
    texts = [texts] if isinstance(texts, str) else list(texts)
    shown = [f"'{shortened(' '.join(text.split()))}'" if text else "blank" for text in texts[:most]]
    return listed([*shown, f"{len(texts) - most:,} more"] if len(texts) > most else shown)


def known_headings(row: SheetRow, roles: Sequence[Role], named: Collection[str] = ()) -> int:
    known = _keys(*(role.headings for role in roles))
    return sum(len(key) > 1 and (key in known or key in named) for key in map(heading_key, row.cells))


def find_header(rows: Sequence[SheetRow], roles: Sequence[Role], answers: Answers) -> SheetRow:
    """The first row with the most headings that are known or that the user named.

    Short of two such headings it is the first of the widest rows, or a blank header if that row has figures.
    """
    named = {heading_key(said.partition("=")[2]) for said in answers.all("column")}
    best = max(rows[:HEADER_WITHIN], key=lambda row: known_headings(row, roles, named))
    widest = max(rows[:HEADER_WITHIN], key=lambda row: len(row.filled))
    if known_headings(best, roles, named) > 1:
        return best
    if widest.has_figures:
        return SheetRow(Place(widest.place.file), (), width=max(row.width for row in rows))
    return widest


class Columns:
    """One table's columns, with the roles that their headings and the user's answers give them."""

    def __init__(self, header: SheetRow, rows: Sequence[SheetRow], roles: Sequence[Role], answers: Answers):
        """`rows` are all or the first of the sheet's. Titles, with one cell, say nothing of a column."""
        self.header, self.roles, self.answers = header, {role.name: role for role in roles}, answers
        self.width = max(len(row.cells) for row in (header, *rows))
        self.unknown_labels: list[str] = []  # in the answers, but not in this header
        self.chosen = self._chosen()  # by column: the role that the user gave it
        self.filters = self._filters()  # by column: the values to keep, if any, and those to leave out
        self.rows = [row for row in rows if self.is_in_table(row) and self.is_wanted(row)]
        self.claims = self._claims()  # by role: the columns that could have it, the likeliest first
        self.used = {role: numbers[0] for role, numbers in self.claims.items()}

    def _chosen(self) -> dict[int, str]:
        chosen: dict[int, str] = {}
        names = {heading_key(name): name for name, role in self.roles.items() if not role.is_harmless}
        for said in self.answers.all("column"):
            typed, _, label = said.partition("=")
            if not (role := (names | {IGNORE: IGNORE}).get(heading_key(typed))):
                raise HuddleError(f"No column can be {quoted(typed)}; write {listed(names.values(), 'or')}.")
            is_none = label.strip().lower() in ("", "none")  # no column has that role
            if (number := -1 - len(chosen) if is_none else self._number_of(label)) is not None:
                chosen = {
                    n: other
                    for n, other in chosen.items()
                    if n != number and (other != role or role == IGNORE)
                }
                chosen[number] = role
        return chosen

    def _filters(self) -> dict[int, tuple[set[str], set[str]]]:
        filters: dict[int, tuple[set[str], set[str]]] = {}
        for said in self.answers.all("where"):
            label, _, value = said.partition("=")
            if label.endswith(("<", ">")) or value.startswith("="):
                raise HuddleError(f"Rows are chosen by = or !=, not as in {quoted(said)}.")
            if (number := self._number_of(label.removesuffix("!"))) is not None:
                keep, drop = filters.setdefault(number, (set(), set()))
                (drop if label.endswith("!") else keep).add(_as_compared(value))
        return filters

    def _claims(self) -> dict[str, list[int]]:
        claims = {role: [n] for n, role in self.chosen.items() if n >= 0 and role != IGNORE}
        found = []
        for number in (number for number in range(self.width) if number not in self.chosen):
            heading = self.header.cell(number)
            known = [role for role in self.roles.values() if role.knows(heading)]
            values = self.values(number) if known else []
            fitting = [role for role in known if (role.needs or any)(map(role.fits, values))]
            for role in fitting[:1] or [role for role in known[:1] if not role.needs]:
                found.append((not values, _keys(role.headings)[heading_key(heading)], number, role.name))
        for is_empty, _, number, name in sorted(found):
            if name not in self.chosen.values() and not (is_empty and name in claims):
                claims.setdefault(name, []).append(number)
        return claims

    def _number_of(self, label: str) -> int | None:
        """The column with this heading, or else with this letter."""
        label, headings = label.strip(), list(enumerate(self.header.cells))
        hits = [n for n, heading in headings if heading == label]
        hits = hits or [n for n, heading in headings if heading_key(heading) == heading_key(label) != ""]
        hits = hits or [n for n in range(self.width) if column_letter(n) == label.upper().removesuffix("1")]
        if len(hits) > 1:
            raise self.ask(f"Several columns are headed {quoted(label)}; name one by its letter.")
        if not hits:
            self.unknown_labels.append(label)
        return hits[0] if hits else None

    def label(self, number: int) -> str:
        """What names a column in an answer: its heading, or its letter where that is blank or repeated."""
        heading, keys = " ".join(self.header.cell(number).split()), list(map(heading_key, self.header.cells))
        if heading_key(heading) not in ("", "none") and keys.count(keys[number]) == 1 and "=" not in heading:
            return heading
        letter = column_letter(number)
        return f"{letter}1" if letter.lower() in keys else letter  # as a cell is named

    def name(self, number: int) -> str:
        """What names a column in a sentence."""
        is_heading = heading_key(self.label(number)) == heading_key(self.header.cell(number))
        return quoted(self.label(number)) if is_heading else f"column {column_letter(number)}"

    def at(self, role: str) -> int:
        """The column that has a role, or else a blank one past the last."""
        return self.used.get(role, self.width)

    def values(self, number: int) -> list[str]:
        return [text for text in dict.fromkeys(row.cell(number) for row in self.rows) if text]

    def role_of(self, number: int) -> str:
        """A column's role. Empty for one that is not read."""
        roles = [role for role, used in self.used.items() if used == number]
        roles += [
            role for role, all_ in self.claims.items() if self.roles[role].is_harmless and number in all_
        ]
        return roles[0] if roles else ""

    def unread(self, fits: Callable[[str], object] = bool) -> list[int]:
        """The columns of which nothing is known or said, and in which some value fits."""
        free = (n for n in range(self.width) if n not in self.chosen and n not in self.filters)
        return [number for number in free if not self.role_of(number) and any(map(fits, self.values(number)))]

    def is_repeated(self, role: str) -> bool:
        """Whether two columns claim a role by the very same heading."""
        headings = [heading_key(self.header.cell(number)) for number in self.claims.get(role, [])]
        return len(set(headings)) < len(headings)

    def is_in_table(self, row: SheetRow) -> bool:
        """Whether a row is below the header, and neither a title nor the header again."""
        return (
            row.place.line > self.header.place.line and len(row.filled) > 1 and row.cells != self.header.cells
        )

    def is_wanted(self, row: SheetRow) -> bool:
        for number, (keep, drop) in self.filters.items():
            if (value := _as_compared(row.cell(number))) in drop or (keep and value not in keep):
                return False
        return not self.answers.meanings or self.answers.meaning("row", row.summary) != IGNORE

    def record(self, row: SheetRow, dates: Collection[str] = ()) -> Record:
        """A row's cells by role. Only in the roles of `dates` may a workbook hold a date or an error."""
        if len(row.cells) > self.header.width:
            stray = f"{quoted(row.cells[-1])} stands past the last heading"
            raise ask(row.place, f"{stray}; put a cell with a comma in quotes, or head its column.")
        if row.problems:
            for role, number in self.used.items():
                if number in row.problems and role not in dates and not self.roles[role].is_harmless:
                    raise ask(row.place, row.problems[number])
        cells = {role: text for role, number in self.used.items() if (text := row.cell(number))}
        for role in _NAMING & cells.keys():
            if isinstance(text := cells[role], MaybePadded):
                cause = f"The {role} is the number {text}, which this workbook may show as 00{text}"
                raise ask(row.place, f"{cause}; format the cell as text, and type it again.")
        return Record(row.place, cells)

    def giving(self, *roles: tuple[str, int], label: str = "") -> Remedy:
        """The answer that gives each of these roles its column."""
        shown = [
            f"{self.name(n)} ({quoted(self.values(n)[:1])}) as {role}" for role, n in roles if role != IGNORE
        ]
        said = [f"{role.replace(' ', '-')}={self.label(number)}" for role, number in roles]
        return answer(label or f"Read {listed(shown)}", "column", *said)

    def keeping(self, number: int, values: Iterable[str]) -> list[Remedy]:
        """For each of a column's values, the answer that reads only its rows."""
        only = f"Read only the rows where {self.name(number)} is"
        return [
            answer(f"{only} {quoted(value)}", "where", f"{self.label(number)}={value}") for value in values
        ]

    def ask(self, text: str, *remedies: Remedy, showing: Iterable[int] = ()) -> HuddleError:
        """A question about the header, which ends with these columns and their values."""
        lines = [f"\n  {self.name(n)}: {quoted(self.values(n), 5)}" for n in list(showing)[:30]]
        return ask(self.header.place, text + "".join(lines), *remedies)


@lru_cache(maxsize=4096)
def _as_compared(text: str) -> str:
    text = re.sub(r"(?<=\d)[.,]0+$", "", fold(text))
    if text in YES:
        return "1"
    return "0" if text in NO else text


class ReadLog:
    """How a file was read, as far as the reading got. Every import shows it."""

    def __init__(self) -> None:
        self.encodings: list[str] = []
        self.tables: list[Columns] = []
        self.notes: list[str] = []

    def check_labels(self) -> None:
        """Refuse an answer about a column that none of the tables has."""
        first = self.tables[0]
        for label in first.unknown_labels:
            if all(label in table.unknown_labels for table in self.tables):
                raise first.ask(
                    f"No column is headed {quoted(label)}.{suggestion(label, first.header.cells)}"
                )

    def sentences(self) -> list[str]:
        said = [f"The text's encoding: {encoding}." for encoding in self.encodings if encoding]
        for table in self.tables:
            used = {number: role for role, number in table.used.items() if not table.roles[role].is_harmless}
            way = listed(f"{table.name(number)} as {role}" for number, role in sorted(used.items()))
            others = [table.header.cell(n) for n in range(table.width) if n not in used and table.values(n)]
            unused = f" Not used: {quoted(others)}." if others else ""
            said.append(f"Read {table.header.place.file} with {way}.{unused}")
        return list(dict.fromkeys([*said, *self.notes]))
