"""The workbook that is sent round, and the standings as CSV."""

import csv
import io
from collections.abc import Sequence

from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.styles import Font
from openpyxl.worksheet.worksheet import Worksheet

from huddle.league.season import Season
from huddle.render.excel.chart import race_chart
from huddle.render.excel.saving import new_workbook, sealed
from huddle.render.excel.sheet import FONT, GOLD, INK, RULE, SIZE, Margins, add_sheet, fill
from huddle.reports.league import HEAD_TO_HEAD, RACE
from huddle.reports.sentences import state
from huddle.reports.table import Cell, Column, Table

_FORMULA_STARTS = ("=", "+", "-", "@", "#", "\t", "\r")
_CHART_ROWS = 24


def league_workbook(season: Season, game_title: str, tables: Sequence[Table]) -> bytes:
    """A sheet for each table. The first is the standings, with the chart of the season below it."""
    league = season.setup.league or f"{game_title} league"
    book, margins = new_workbook(league), Margins(league, state(season))
    standings = _with_honours(tables[0], season)
    front = add_sheet(book, standings, margins, f"{league}: notes")
    _highlight(front, season, len(standings.columns))
    for table in tables[1:]:
        sheet = add_sheet(book, table, margins)
        if table.title == HEAD_TO_HEAD:
            for place in range(2, len(table.rows) + 2):
                sheet.cell(place, place).fill = fill(RULE)
        if table.title == RACE and len(table.rows) > 1:
            _chart_below(front, table)
    return sealed(book)


def _with_honours(standings: Table, season: Season) -> Table:
    """The standings are in regular-season order, so the final's outcome needs a column of its own."""
    if not (season.finalists or season.champion):
        progress = () if season.phase == "playoff" else (f"{state(season)}.",)
        return standings._replace(notes=(*progress, *standings.notes))
    honours = dict.fromkeys(season.finalists, "Finalist") | {season.champion or 0: "Champion"}
    pairs = zip(standings.rows, season.standings, strict=True)
    rows = [(*cells, honours.get(row.manager)) for cells, row in pairs]
    return standings._replace(columns=(*standings.columns, Column("Finish")), rows=rows)


def _highlight(sheet: Worksheet, season: Season, columns: int) -> None:
    """Names are bold, and the champion's row is gold."""
    for number, row in enumerate(season.standings, 2):
        sheet.cell(number, 2).font = Font(name=FONT, size=SIZE, bold=True, color=INK)
        for column in range(1, columns + 1) if row.manager == season.champion else ():
            sheet.cell(number, column).fill = fill(GOLD)


def _chart_below(sheet: Worksheet, race: Table) -> None:
    chart, top = race_chart(race), sheet.max_row + 1
    corners = AnchorMarker(row=top), AnchorMarker(col=sheet.max_column, row=top + _CHART_ROWS)
    chart.anchor = TwoCellAnchor("oneCell", *corners)  # type: ignore[assignment]
    sheet.add_chart(chart)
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
