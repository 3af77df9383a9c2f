"""How the columns of a table were read, and how a user settles one that is unclear."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files.sheets import SheetRow, column_letter
from huddle.names import fold, suggestion
from huddle.words import listed, option, shortened

IGNORE = "ignore"  # as a role: leave the column unread
NONE = "none"  # as a heading: no column has the role

ColumnChoice = tuple[str, str]  # a role, and the label of the column that has it

_TRUTHS = dict.fromkeys(("true", "yes", "y", "x"), "1") | dict.fromkeys(("false", "no", "n"), "0")
_SAMPLES = 3
_MOST_LISTED = 40
_MOST_OFFERED = 6


class TableColumn(NamedTuple):
    number: int  # from 0
    heading: str
    label: str  # what names it in a choice: its heading, or its letter if that is blank or repeated
    samples: tuple[str, ...]
    role: str = ""  # what it was read as, if anything

    def __str__(self) -> str:
        return f"'{shortened(self.heading)}'" if self.label == self.heading else f"column {self.label}"


class ColumnReading(NamedTuple):
    """How one table was read."""

    place: Place  # of its header
    columns: tuple[TableColumn, ...]  # all that have a heading or a value
    roles: tuple[str, ...]  # all that a column could be given

    def used(self) -> str:
        """`'Player' as name and 'Tm' as team`."""
        return listed(f"{column} as {column.role}" for column in self.columns if column.role)


class UnclearColumns(BadFile):
    """A table that could be read in more than one way. Any one of `choices`, added to the earlier ones,
    settles this question; so may any other role for any column of `reading`.
    """

    def __init__(self, reading: ColumnReading, reason: str, choices: Iterable[ColumnChoice]) -> None:
        self.reading, self.reason, self.choices = reading, reason, tuple(dict.fromkeys(choices))
        offered = [column_option(*choice) for choice in self.choices[:_MOST_OFFERED]]
        remedy = f"Settle it with {listed(offered, 'or')}." if offered else ""
        super().__init__([Fault(reading.place, f"{reason} {remedy}".strip() + f"\n{self.listing()}")])

    def listing(self) -> str:
        """The columns with their first values, a line each. Of very many, the ones in question."""
        columns, asked = self.reading.columns, {label for _, label in self.choices}
        shown = sorted(sorted(columns, key=lambda c: not (c.role or c.label in asked))[:_MOST_LISTED])
        width = max((len(shortened(column.heading)) for column in shown), default=0)
        lines = [
            f"  {column_letter(column.number):<2} {shortened(column.heading):<{width}}  "
            + ", ".join(column.samples)
            + (f"  (read as {column.role})" if column.role else "")
            for column in shown
        ]
        rest = [f"  and {len(columns) - len(shown)} more"] if len(shown) < len(columns) else []
        return "\n".join(["The columns are:", *map(str.rstrip, lines), *rest])


def column_option(role: str, label: str) -> str:
    """A choice, to mention in a message."""
    role, label = role.replace(" ", "-"), " ".join(label.split())
    return option("column", f"{role}={label}" if label.replace("_", "").isalnum() else f'{role}="{label}"')


def where_option(label: str, value: str, equal: bool = True) -> str:
    """Reading only the rows that have this value, or another, to mention in a message."""
    plain = f"{label}{value}".replace("_", "").isalnum()  # PowerShell ends a word at a quote that began it
    typed = f"{label}{'=' if equal else '!='}{value}"
    return option("where", typed if plain else f'"{typed}"')


def heading_key(text: str) -> str:
    """A heading without case, accents, spaces or punctuation."""
    return "".join(letter for letter in fold(text[:80]) if letter.isalnum() or letter in "#+%")


def column_reading(
    header: SheetRow, rows: Sequence[SheetRow], found: Mapping[str, int], roles: Iterable[str]
) -> ColumnReading:
    """`rows` are some or all of those below the header; `found` has the column of each role that has one."""
    role_of = {number: role for role, number in reversed(list(found.items()))}
    keys, rows = [heading_key(cell) for cell in header.cells], rows[:200]
    columns = []
    for number in range(max(len(row.cells) for row in (header, *rows))):
        heading = " ".join(header.cell(number).split())
        values = list(dict.fromkeys(filter(None, (row.cell(number) for row in rows))))[:_SAMPLES]
        samples = tuple(shortened(" ".join(value.split()), 24) for value in values)
        plain = heading and keys[number] not in ("", NONE) and keys.count(keys[number]) == 1
        label = heading if plain and not set(heading) & set('"$`!\\') else column_letter(number)
        if label != heading and label.lower() in keys:
            label += "1"  # as a cell is named, since another column has that letter for its heading
        if heading or samples:
            columns.append(TableColumn(number, heading, label, samples, role_of.get(number, "")))
    return ColumnReading(header.place, tuple(columns), tuple(roles))


def checked_choices(choices: Iterable[ColumnChoice], roles: Collection[str]) -> list[ColumnChoice]:
    """The user's choices, each with its role as `roles` spells it. `ignore` is always a role."""
    known = {heading_key(role): role for role in (*roles, IGNORE)}
    checked = []
    for typed, label in choices:
        if heading_key(typed) not in known:
            raise HuddleError(
                f"A column cannot be read as '{shortened(typed)}'; write {listed(known.values(), 'or')}."
            )
        checked.append((known[heading_key(typed)], label.strip() or NONE))
    return checked


def column_named(header: SheetRow, label: str, width: int = 0) -> int | None:
    """The column with this heading, or else with this letter among the first `width` or the header's."""
    for same in (str.strip, heading_key):
        if same(label) and (hits := [n for n, cell in enumerate(header.cells) if same(cell) == same(label)]):
            if len(hits) > 1:
                letters = listed(map(column_letter, hits[:_MOST_OFFERED]), "or")
                problem = (
                    f"Several columns are headed '{shortened(label)}'; name one by its letter, {letters}."
                )
                raise BadFile([Fault(header.place, problem)])
            return hits[0]
    letters_of = {column_letter(number): number for number in range(max(width, len(header.cells)))}
    return letters_of.get(label.upper().removesuffix("1"))


class Condition(NamedTuple):
    """`HEADING=VALUE` or `HEADING!=VALUE`, which a row must meet to be read."""

    label: str
    value: str
    equal: bool

    @classmethod
    def read(cls, label: str, value: str) -> "Condition":
        if label.endswith(("<", ">")) or value.startswith("="):
            raise HuddleError(f"{option('where', 'HEADING=VALUE')} takes = or !=, and no other comparison.")
        return cls(label.removesuffix("!").strip(), as_compared(value), not label.endswith("!"))

    def is_met_by(self, text: str) -> bool:
        return (as_compared(text) == self.value) == self.equal


def as_compared(text: str) -> str:
    """Without case or accents, and with every yes as 1 and every no as 0."""
    return _TRUTHS.get(text := fold(text), text)


class ChosenColumns(NamedTuple):
    """The user's choices, as they apply to one header."""

    found: dict[str, int]  # by role
    absent: set[str]  # roles that no column has
    ignored: set[int]
    missing: list[str]  # labels that name no column of this header

    def is_free(self, role: str, number: int) -> bool:
        """Whether the reader may still give this role to this column."""
        taken = number in self.ignored or number in self.found.values()
        return not (taken or role in self.found or role in self.absent)


def chosen_columns(header: SheetRow, choices: Iterable[ColumnChoice], width: int = 0) -> ChosenColumns:
    """`choices` have been through `checked_choices`. Of two for one role, the later counts."""
    chosen = ChosenColumns({}, set(), set(), [])
    for role, label in choices:
        if label.lower() == NONE:
            chosen.found.pop(role, None)
            chosen.absent.add(role)
        elif (number := column_named(header, label, width)) is None:
            chosen.missing.append(label)
        elif role == IGNORE:
            chosen.ignored.add(number)
        else:
            chosen.found[role] = number
    return chosen


def no_such_column(reading: ColumnReading, label: str) -> UnclearColumns:
    close = suggestion(label, (column.heading for column in reading.columns))
    return UnclearColumns(reading, f"No column is headed '{shortened(label)}'.{close}", ())
