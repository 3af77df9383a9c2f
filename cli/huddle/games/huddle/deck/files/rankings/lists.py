"""Finding the lists of players in a file, and keeping only the columns that matter."""

import sys
from collections.abc import Iterator
from itertools import chain, islice, starmap, takewhile
from pathlib import Path

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.columns import (
    Condition,
    UnclearColumns,
    chosen_columns,
    column_named,
    heading_key,
    no_such_column,
)
from huddle.files.sheets import SheetRow, as_row, column_letter, raw_sheets
from huddle.files.tables import SheetStream, few, stray_cell, within
from huddle.files.text import read_bytes
from huddle.files.workbooks import TableLimits, past_limit
from huddle.files.yamlnodes import Reader
from huddle.games.huddle.deck.files.rankings import cells
from huddle.games.huddle.deck.files.rankings.candidates import candidates
from huddle.games.huddle.deck.files.rankings.headings import STAGE, YEAR
from huddle.games.huddle.deck.files.rankings.identity import ListColumns, identify
from huddle.games.huddle.deck.files.rankings.shapes import (
    is_header,
    parted,
    position_alone,
    position_of_ranks,
    repeats,
    side_by_side,
    starts_anew,
)
from huddle.games.huddle.deck.rankings import ImportOptions

_LIMITS = TableLimits(
    limits.RANKINGS_WORKBOOK_BYTES,
    limits.RANKINGS_ROWS,
    limits.RANKINGS_COLUMNS,
    limits.RANKINGS_CELLS,
)
_SAMPLE = 200  # rows by which the columns are judged


class PlayerList:
    """The rows of one list, column by column."""

    def __init__(self, layout: ListColumns, title: str, position: str | None, options: ImportOptions) -> None:
        self.layout, self.title, self.position = layout, title, position
        self.wanted: list[tuple[int, Condition]] = []  # with the column of each
        for condition in starmap(Condition.read, options.where):
            if (number := column_named(layout.header, condition.label)) is None:
                raise no_such_column(layout.reading(), condition.label)
            self.wanted.append((number, condition))
        self.period = {role: numbers[0] for role in ("week", YEAR, STAGE) if (numbers := layout.headed(role))}
        self.period |= {role: number for role, number in layout.found.items() if role == "week"}
        self.measures = candidates(layout, options.by, dict(self.wanted))
        kept = (*layout.found.values(), *self.period.values(), *self.measures)
        self.texts: dict[int, list[str]] = {number: [] for number in kept}
        self.lines: list[int] = []
        self.positions: list[str | None] = []  # of each row, by the title above it
        self.problems: dict[tuple[int, int], str] = {}  # by line and column
        self.asides: list[Fault] = []

    def add(self, row: SheetRow) -> None:
        if position := position_alone(row):
            self.position = position
        elif any(row.cells) and all(each.is_met_by(row.cell(number)) for number, each in self.wanted):
            if self._lacks_its_team(row):
                row = row._replace(cells=(*row.cells[: self.layout.found["team"]], "-"))
            for number, texts in self.texts.items():
                texts.append(sys.intern(cells.unescaped(row.cell(number))))
            self.lines.append(row.place.line)
            self.positions.append(self.position)
            self.problems |= {
                (row.place.line, n): text for n, text in row.problems.items() if n in self.texts
            }

    def _lacks_its_team(self, row: SheetRow) -> bool:
        """A short row with a number for its team: a site left that cell out, and the rest moved up."""
        team = self.layout.found.get("team")
        return team is not None and 0 < row.width < self.layout.header.width and row.cell(team).isdecimal()


_Span = tuple[range | None, PlayerList]  # a list, with its columns where others stand beside it


def lists_in(path: Path, options: ImportOptions, reader: Reader, notes: list[Fault]) -> list[PlayerList]:
    """There is at least one. A sheet that has none is passed over, with a warning, if another has."""
    lists: list[PlayerList] = []
    unread: list[UnclearColumns] = []
    if data := read_bytes(path, limits.RANKINGS_BYTES) or b" ":
        for raw in raw_sheets(data, path, _LIMITS, options.encoding):
            rows = (as_row(Place(raw.place.file, line), values) for line, values in raw.rows)
            sheet = SheetStream(raw.name, raw.place, (row for row in rows if row.cells))
            finder = _Finder(sheet, path, options, reader)
            for found in finder.lists():
                if len(lists) + len(unread) + len(finder.unread) >= limits.RANKINGS_FILES:
                    raise past_limit(sheet.place, limits.RANKINGS_FILES, "lists")
                lists += found
            unread += finder.unread
    if not lists and unread:
        raise max(unread, key=lambda error: sum(bool(column.role) for column in error.reading.columns))
    if not lists:
        problem = "The table is empty; it needs rows with each player's name, team and position."
        raise BadFile([Fault(Place(str(path)), problem)])
    notes += few([*filter(None, map(_passed_over, unread))])
    return lists


def _passed_over(error: UnclearColumns) -> Fault | None:
    """A warning, unless nothing in the list looked like players."""
    if not (known := [column for column in error.reading.columns if column.role]):
        return None
    where = column_letter(known[0].number)
    return Fault(error.reading.place, f"The list at column {where} was not read. {error.reason}")


class _Finder:
    def __init__(self, sheet: SheetStream, path: Path, options: ImportOptions, reader: Reader) -> None:
        self.sheet, self.path, self.options, self.reader = sheet, path, options, reader
        self.unread: list[UnclearColumns] = []

    def lists(self) -> Iterator[list[PlayerList]]:
        """The lists below each header in turn."""
        pending: list[SheetRow] = []
        while ahead := [*pending, *islice(self.sheet.rows, max(0, _SAMPLE - len(pending)))]:
            above, header, below = parted(ahead)
            sample = list(takewhile(lambda row: not starts_anew(row, header), below))  # noqa: B023
            spans = self._spans(above, header, [row for row in sample if not repeats(row, header)])
            pending, rest, last = [], iter(below), header
            for row in chain(rest, self.sheet.rows):
                if not starts_anew(row, header):
                    going_on = [] if repeats(row, header) else spans
                elif not (going_on := [each for each in spans if _goes_on(row, *each)]):
                    pending = [*([last] if len(last.cells) == 1 else []), row, *rest]
                    break
                else:
                    self._check_same_columns(row, header, [each for each in spans if each not in going_on])
                for span, found in going_on:
                    self._add(row, header, span, found)
                last = row
            yield [found for _, found in spans]

    def _check_same_columns(self, row: SheetRow, header: SheetRow, spans: list[_Span]) -> None:
        """A list may start below another while those beside it go on, if it has the same headings."""
        for number in (n for span, _ in spans for n in span or () if row.cell(n)):
            if heading_key(row.cell(number)) != heading_key(header.cell(number)):
                problem = (
                    f"A list with other columns starts at column {column_letter(number)}, beside another"
                )
                raise BadFile([Fault(row.place, f"{problem}; move it to a sheet or a file of its own.")])

    def _add(self, row: SheetRow, header: SheetRow, span: range | None, found: PlayerList) -> None:
        if (span is None or span.stop >= len(header.cells)) and any(header.cells):
            stray = stray_cell(header, row, max(found.texts))
            if stray and stray.was_split and row.cell(found.layout.found["name"]):
                self.reader.fault(stray.fault.place, stray.fault.text)
            elif stray:
                found.asides.append(stray.fault)
        found.add(within(row, span))

    def _spans(self, above: list[SheetRow], header: SheetRow, sample: list[SheetRow]) -> list[_Span]:
        width = max(len(row.cells) for row in (header, *sample))
        named = chosen_columns(
            header, [c for c in self.options.columns if c[0] == "name" and _is_letter(header, c[1])], width
        )
        spans = []
        for span in side_by_side(header, sample):
            if span and named.found and named.found["name"] not in span:
                continue
            own, rows = within(header, span), [within(row, span) for row in sample]
            layout = ListColumns(own, rows, chosen_columns(own, self.options.columns, 0 if span else width))
            titles = [" ".join(within(row, span).cells) for row in reversed(above[-2:])]
            names = [self.sheet.name, self.path.stem, self.path.parent.name]
            hints = [
                *map(position_alone, rows[:1]),
                *map(cells.position_in, own.cells if span else ()),
                position_of_ranks(own, rows),
                *map(cells.position_in_title, titles),
                *map(cells.position_in_title, names[:2]),
                cells.position_in(names[2]),
            ]
            position = self.options.position or next(filter(None, hints), None)
            try:
                identify(layout, position)
            except UnclearColumns as error:
                self.unread.append(error)
            else:
                spans.append((span, PlayerList(layout, " ".join([*titles, *names]), position, self.options)))
        return spans


def _goes_on(row: SheetRow, span: range | None, found: PlayerList) -> bool:
    """Whether one of several lists side by side has a player in a row that is another's header."""
    own = within(row, span)
    return bool(span and own.cell(found.layout.found["name"]) and not is_header(own))


def _is_letter(header: SheetRow, label: str) -> bool:
    return heading_key(label) not in map(heading_key, header.cells)
