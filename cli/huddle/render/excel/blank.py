"""The fill-in workbook: a row for each side of each week, to type the paper sheets into."""

from collections.abc import Sequence

from openpyxl.styles import Border, Side
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from huddle import limits
from huddle.files.seasons import fillin
from huddle.league.ledger import Ledger, S
from huddle.render.excel.saving import new_workbook, sealed
from huddle.render.excel.sheet import RULE, Margins, add_sheet, fill
from huddle.reports.table import Table

_TO_FILL = "FFF8DC"


def fill_in_workbook(ledger: Ledger[S], parts: Sequence[str]) -> bytes:
    """`parts` are the columns that add up to a score, if the game has any."""
    league = ledger.season.setup.league or f"{ledger.game.title} league"
    book, margins = new_workbook(league), Margins(league, "")
    table = fillin.results(ledger, parts)
    sheet = add_sheet(book, table, margins, "How to fill this in")
    add_sheet(book, fillin.league(ledger), margins)
    sheet.freeze_panes = "C2"
    _grid(sheet, table)
    names = f"{quote_sheetname(fillin.LEAGUE)}!$B$2:$B${len(ledger.season.names) + 1}"
    in_pairs = len(ledger.season.schedule[0][0]) == 2
    _validate(sheet, table, (1, 2) if in_pairs else (1,), _choice(names, f"Choose a {ledger.game.side}."))
    headings = [column.name for column in table.columns]
    numbers = [index for index, name in enumerate(headings) if name in ("Score", "Bench", *parts)]
    error = f"Type a whole number from 0 to {limits.POINTS}."
    points = DataValidation("whole", "0", str(limits.POINTS), operator="between", error=error)
    _validate(sheet, table, numbers, points)
    _validate(sheet, table, [headings.index("Forfeit")], _choice('"yes"', "Type yes, or leave it empty."))
    return sealed(book)


def _grid(sheet: Worksheet, table: Table) -> None:
    """Give the cells to type in a border, and tint the Score column."""
    rule = Side(style="thin", color=RULE)
    for index, column in enumerate(table.columns[3:], 4):
        for row in range(2, len(table.rows) + 2):
            cell = sheet.cell(row, index)
            cell.border = Border(left=rule, right=rule, bottom=rule)
            if column.name == "Score":
                cell.fill = fill(_TO_FILL)
            elif column.name == fillin.SINGLE_DICE:
                cell.number_format = "@"  # else `4, 6` may become a decimal or a date


def _choice(among: str, error: str) -> DataValidation:
    return DataValidation(type="list", formula1=among, error=error)


def _validate(sheet: Worksheet, table: Table, columns: Sequence[int], rule: DataValidation) -> None:
    rule.allowBlank = rule.showErrorMessage = True
    for letter in (get_column_letter(index + 1) for index in columns):
        rule.add(f"{letter}2:{letter}{len(table.rows) + 1}")
    sheet.add_data_validation(rule)
