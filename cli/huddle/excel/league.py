"""The workbook that is sent round, and the standings as CSV."""

import csv
import io
from collections.abc import Sequence

from openpyxl.styles import Font
from openpyxl.worksheet.worksheet import Worksheet

from huddle.excel.chart import race_chart
from huddle.excel.saving import new_workbook, sealed
from huddle.excel.sheet import FONT, GOLD, INK, RULE, Margins, add_sheet, fill
from huddle.league.season import Season
from huddle.reports.league import HEAD_TO_HEAD, RACE
from huddle.reports.sentences import state
from huddle.reports.table import Cell, Table

_FORMULA_STARTS = ("=", "+", "-", "@", "#", "\t", "\r")
_CM_A_CHARACTER = 0.185


def league_workbook(season: Season, game_title: str, tables: Sequence[Table]) -> bytes:
    """A sheet for each table. The first is the standings, with the chart of the season below it."""
    league = season.setup.league or f"{game_title} league"
    book, margins = new_workbook(league), Margins(league, state(season))
    standings, *others = tables
    front = add_sheet(
        book, standings._replace(notes=standings.notes or (_progress(season),)), margins, league
    )
    _honours(front, season, len(standings.columns))
    for table in others:
        sheet = add_sheet(book, table, margins)
        if table.title == HEAD_TO_HEAD:
            for place in range(2, len(table.rows) + 2):
                sheet.cell(place, place).fill = fill(RULE)
        if table.title == RACE and len(table.rows) > 1:
            width = sum(column.width for column in front.column_dimensions.values()) * _CM_A_CHARACTER
            front.add_chart(race_chart(table, int(width), int(width / 2.6)), f"A{len(standings.rows) + 3}")
            front.page_setup.fitToHeight = 1
    return sealed(book)


def _progress(season: Season) -> str:
    return f"{state(season)}."


def _honours(sheet: Worksheet, season: Season, columns: int) -> None:
    """Names are bold, and the champion's row is gold."""
    for number, row in enumerate(season.standings, 2):
        sheet.cell(number, 2).font = Font(name=FONT, size=12, bold=True, color=INK)
        for column in range(1, columns + 1) if row.manager == season.champion else ():
            sheet.cell(number, column).fill = fill(GOLD)


def table_csv(table: Table) -> bytes:
    """With the byte-order mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    rows = [tuple(column.name for column in table.columns), *table.rows]
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
