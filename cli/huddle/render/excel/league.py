"""The workbook that is sent round, and the standings as CSV."""

import csv
import io
from collections.abc import Sequence

from openpyxl.styles import Border, Side
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from huddle.league.season import Season
from huddle.render.excel.book import WHITE, Book, Look, book_of, tint
from huddle.render.excel.chart import place, wins_chart
from huddle.render.excel.marks import add_bars, marks
from huddle.render.excel.overview import add_overview
from huddle.render.excel.saving import sealed
from huddle.render.excel.sheet import Margins, add_sheet, band, notes_below, style_where
from huddle.render.excel.squads import add_squads
from huddle.reports import digest
from huddle.reports.badges import badge
from huddle.reports.league import RACE
from huddle.reports.sentences import state
from huddle.reports.showcase import Showcase
from huddle.reports.table import Cell, Column, Table

_FORMULA_STARTS = ("=", "+", "-", "@", "#", "\t", "\r")
_CHART_ROWS = 20


def league_workbook(season: Season, game_title: str, tables: Sequence[Table], show: Showcase) -> bytes:
    """The standings, which are the first table; the sheets to look at; then a sheet for each other table."""
    league = digest.league_name(season, game_title)
    book, margins = Book(league, show.dark, show.accent), Margins(league, state(season))
    front = _add_standings(book, _with_honours(tables[0], season), season, show, margins)
    add_overview(book, season, game_title, tables[0], show)
    if show.squads:
        add_squads(book, show, margins)
    for shown in book.worksheets:
        shown.sheet_properties.tabColor = book.accent
    for table in tables[1:]:
        sheet = add_sheet(book, table, margins, mark=marks(table, show))
        sheet.sheet_properties.tabColor = book.dark
        add_bars(sheet, table)
        band(sheet, table)
        if table.title == RACE and len(table.rows) > 1:
            _chart_below(front, table, season)
    for hidden in [sheet for sheet in book.worksheets if sheet.sheet_state == "hidden"]:
        book.move_sheet(hidden, len(book.worksheets))
    return sealed(book)


def _with_honours(standings: Table, season: Season) -> Table:
    """The standings are in regular-season order, so the final's outcome needs a column of its own."""
    if not (honours := digest.finishes(season)):
        progress = () if season.phase == "playoff" else (f"{state(season)}.",)
        return standings._replace(notes=(*progress, *standings.notes))
    pairs = zip(standings.rows, season.standings, strict=True)
    rows = [(*cells, honours.get(row.manager)) for cells, row in pairs]
    return standings._replace(columns=(*standings.columns, Column("Finish")), rows=rows)


def _add_standings(book: Book, table: Table, season: Season, show: Showcase, margins: Margins) -> Worksheet:
    """The champion's row has the accent, and those above the cut a tint of it."""
    above, common = digest.above_the_cut(season, show.places), marks(table, show)

    def mark(row: int, column: int, look: Look) -> Look:
        seat, look = season.standings[row].manager, common(row, column, look)
        if column == 0:
            return look.but(fill=badge(seat).color[1:], color=WHITE, bold=True, size=12)
        strength = 0.7 if seat == season.champion else 0.2 if seat in above else 0
        look = look.but(fill=tint(book.accent, strength)) if strength else look
        return look.but(bold=True, italic=True, size=12) if column == 1 else look

    sheet = add_sheet(book, table, margins, f"{margins.league}: notes", mark)
    sheet.column_dimensions["B"].width *= 1.3
    if above:
        last = max(row.rank for row in season.standings if row.manager in above)
        _cut_line(sheet, len(table.columns), len(table.rows), str(last))
    notes = (*table.notes, *filter(None, [digest.cut_caption(season, show.places)]))
    notes_below(sheet, notes, len(table.rows), len(table.columns))
    return sheet


def _cut_line(sheet: Worksheet, columns: int, rows: int, rank: str) -> None:
    """A dashed line under that rank. It is a rule, since a plain border stays behind when rows are sorted."""
    line = DifferentialStyle(border=Border(bottom=Side("dashed", book_of(sheet).dark)))
    style_where(sheet, f"A2:{get_column_letter(columns)}{rows + 1}", f"$A2={rank}", line)


def _chart_below(sheet: Worksheet, race: Table, season: Season) -> None:
    top = book_of(sheet).text_boxes[sheet.title].end[0] + 1
    chart = wins_chart(race, [badge(row.manager).color[1:] for row in season.standings])
    place(sheet, chart, (top, 0), (top + _CHART_ROWS, sheet.max_column))
    sheet.page_setup.fitToHeight, sheet.page_setup.orientation = 1, "landscape"


def table_csv(table: Table) -> bytes:
    """The table as CSV, with the byte-order mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    rows = [tuple(column.name for column in table.columns), *table.rows]
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: Cell) -> Cell:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
