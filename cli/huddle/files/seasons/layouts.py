"""Finding the results in a file's sheets: a row for each game or side, or a grid of weeks and managers."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from huddle.errors import BadFile, Fault, Place
from huddle.files import tables
from huddle.files.columns import UnclearColumns, checked_choices, heading_key
from huddle.files.seasons import cells
from huddle.files.seasons.columns import MAIN, Columns
from huddle.files.seasons.found import Found, TableOptions, trusting
from huddle.files.seasons.grids import grid_in
from huddle.files.seasons.headings import HOME, OTHERS, ROLLS, WINNER, claim
from huddle.files.seasons.several import only_where, refuse_side_by_side, tables_on
from huddle.files.seasons.unheaded import complete, counts_weeks
from huddle.files.sheets import Sheet, SheetRow
from huddle.files.tables import TableRow


class Finder:
    def __init__(
        self,
        parts: Mapping[str, tuple[str, ...]],
        rolls_off: bool,
        options: TableOptions,
        known: Collection[str],
    ) -> None:
        """`parts` are the columns that add up to a score, and `known` the names that a ledger has."""
        spelled = {part: "|".join(map(heading_key, (part, *others))) for part, others in parts.items()}
        self.parts, self.known, self.where = parts, known, options.where
        self.notes: list[Fault] = []
        self.others = {**OTHERS, **(ROLLS if rolls_off else {}), **spelled}
        self.choices = checked_choices(options.columns, (*MAIN, *self.others))

    def find(self, sheets: Sequence[Sheet], path: Path) -> list[Found]:
        """What the sheets hold, with a word on any table that shares a sheet with one that is read."""
        apart = [list(tables_on(sheet)) for sheet in sheets]
        found = self._find([table for sheet in apart for table in sheet], path)
        read = {each.place for each in found}
        found[0].notes.extend(self.notes)
        for sheet in apart:
            left = [table for table in sheet if read.isdisjoint(row.place for row in table.rows)]
            if len(left) < len(sheet):
                said = "The table that starts here has no weeks and scores like the others, and was not read."
                found[0].notes.extend(Fault(table.rows[0].place, said) for table in left)
        return found

    def _find(self, sheets: Sequence[Sheet], path: Path) -> list[Found]:
        """Every sheet that is a table of weeks and scores, since some keep a sheet a week.

        Only where none is are sheets of other shapes read: beside one, they are its summaries.
        """
        headed = [(sheet, header) for sheet in sheets if (header := self._header(sheet))]
        if not headed:
            state = "has no header row" if any(sheet.rows for sheet in sheets) else "is empty"
            wanted = "a row that names the columns week, manager and score, or Week 1, Week 2 and so on"
            raise BadFile([Fault(Place(str(path)), f"The table {state}; it needs {wanted}.")])
        judged, unclear = [], []
        for sheet, header in only_where(headed, self.where, self.notes):
            columns = Columns(
                header, sheet.rows[sheet.rows.index(header) + 1 :], self.others, self.choices, self.known
            )
            refuse_side_by_side(columns)
            try:
                columns.judge()
            except UnclearColumns as error:
                if "week" in columns.found:
                    raise
                unclear.append(error)
            else:
                judged.append((sheet, columns))
        scored = [each for each in judged if self._has_scores(each[1])]
        chosen = [each for each in scored if "week" in each[1].found or _titled(each[0], each[1].header)]
        chosen = chosen or [each for each in scored if {"date", "opponent"} & set(each[1].found)]
        if chosen:
            found = [self._rows(*each) for each in chosen]
            left = [
                sheet
                for sheet, columns in scored
                if "opponent" in columns.found and (sheet, columns) not in chosen and not sheet.place.line
            ]
            found[0].notes.extend(
                Fault(sheet.place, "This sheet has no weeks, and was not read.") for sheet in left
            )
            return found
        if grid := next(filter(None, (grid_in(*each) for each in judged)), None):
            return [grid]
        if unclear:
            raise unclear[0]
        return [self._rows(*max(judged, key=lambda each: len(each[1].found)))]

    def _has_scores(self, columns: Columns) -> bool:
        found = set(columns.found)
        return "manager" in found and bool({"score", "result"} & found or self._has_parts(columns))

    def _has_parts(self, columns: Columns) -> bool:
        return bool(self.parts) and set(self.parts) <= set(columns.found)

    def _header(self, sheet: Sheet) -> SheetRow | None:
        """The row with most headings that are known. Failing that, the first that is as wide as the next."""
        rows = [row for row in sheet.rows[: tables.HEADER_WITHIN] if sum(map(bool, row.cells)) > 1]
        best = max(rows, key=self._known_headings, default=None)
        if best is None or self._known_headings(best) > 1:
            return best
        wide = (row for row, below in pairwise(rows) if len(row.cells) >= len(below.cells))
        first = next(wide, None)
        return first if first and not any(map(cells.is_number, first.cells)) else None

    def _known_headings(self, row: SheetRow) -> int:
        texts = {text for text in row.cells if text and not cells.is_number(text)}
        known = re.compile("|".join(self.others.values()))
        named = sum(
            bool(claim(text) or known.fullmatch(heading_key(text)) or cells.week_in(text)) for text in texts
        )
        labels = {heading_key(label) for _, label in self.choices}
        counted = row.cells[1:4] in (("1", "2"), ("1", "2", "3"))
        return (
            named
            + len(labels & set(map(heading_key, texts)))
            + 2 * (counted and not (cells.is_number(row.cells[0]) or cells.is_date(row.cells[0])))
        )

    def _rows(self, sheet: Sheet, columns: Columns) -> Found:
        complete(columns, self._has_parts(columns))
        found, header = columns.found, columns.header
        week = _titled(sheet, header)
        whole = {"opponent", "matchup"} & set(found) and {"result", "opponent score"} & set(found)
        if not ({"week", "date"} & set(found) or week) and not (whole and not columns.lacks("week")):
            counts = [n for n in columns.free() if counts_weeks(columns, n)]
            if counts or not whole:
                raise columns.missing("week", counts, or_none=bool(whole))
        dated = {
            found[role] for role in ("date", "result", "stage", "season", "winner", "status") if role in found
        }
        rows = [trusting(row, dated) for row in sheet.rows if not _section(row) or found.get("week", -1) >= 0]
        table = tables.table_below(sheet._replace(rows=rows), header, found, columns.roles)
        records = table.records
        if "week" not in found and week:
            sections = [
                TableRow(row.place, {"week": label}) for row in sheet.rows if (label := _section(row))
            ]
            records = sorted(
                [TableRow(sheet.place, {"week": week}), *sections, *records], key=lambda row: row.place
            )
        roles = {*found, *(["week"] if week else [])}
        opponent_first = _opponent_first(columns)
        columns.notes += _above(sheet, header)
        return Found(
            header.place,
            records,
            roles,
            [*table.notes, *columns.notes],
            {column.role: column.label for column in table.reading.columns},
            winner_first=columns.sides == WINNER and "winner" not in columns.chosen.absent,
            home_first=columns.sides == HOME,
            opponent_first=opponent_first,
            high_first=columns.high_first,
        )


def _above(sheet: Sheet, header: SheetRow) -> list[Fault]:
    """Rows above the header that look like games, and not like titles."""
    above = sheet.rows[: sheet.rows.index(header)]
    games = [row for row in above if 1 < sum(map(cells.is_number, row.cells)) < sum(map(bool, row.cells))]
    said = f"The header is on line {header.place.line}, so the scores above it were not read."
    return [Fault(row.place, said) for row in games[:1]]


def _opponent_first(columns: Columns) -> bool:
    """Scores in one cell stand as the names do, unless their heading is like `Score (H-A)`."""
    key = columns.keys[columns.found["result"]] if "result" in columns.found else ""
    said = re.search("(ha|homeaway)$|(ah|awayhome)$", key) if columns.sides == HOME else None
    if key and columns.turned and columns.sides == HOME and not said and not _shows_order(columns.found):
        order = "The visitors stand first, so the first of the two scores was read as theirs"
        columns.notes.append(Fault(columns.header.place, f"{order}; if it is not, head them 'Score (H-A)'."))
    return bool(said[2]) if said else columns.turned


def _shows_order(found: Mapping[str, int]) -> bool:
    return "winner" in found or found["opponent"] < found["result"] < found["manager"]


def _section(row: SheetRow) -> str:
    """The label of a row that only says `Week 3`."""
    texts = [text for text in row.cells if text]
    return texts[0] if len(texts) == 1 and cells.week_in(texts[0]) else ""


def _titled(sheet: Sheet, header: SheetRow) -> str:
    """The week that a row above the first game gives, or else the sheet's name in a workbook."""
    top = sheet.rows[: sheet.rows.index(header) + 2]
    named = sheet.name if sheet.place.file.endswith("]") and cells.week_in(sheet.name) else ""
    return next(filter(None, map(_section, reversed(top))), named)
