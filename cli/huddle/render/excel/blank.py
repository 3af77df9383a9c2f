"""The fill-in workbook: a row for each side of each week, to type the paper sheets into."""

from collections.abc import Sequence
from copy import copy

from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from huddle import limits
from huddle.files.seasons import fillin
from huddle.league.ledger import Ledger, S
from huddle.render.excel.book import HAIRLINE, SOFT, Book, Look, tint
from huddle.render.excel.live import add_live_standings
from huddle.render.excel.saving import sealed
from huddle.render.excel.sheet import Margins, Mark, add_sheet
from huddle.reports.digest import league_name
from huddle.reports.showcase import Showcase
from huddle.reports.table import Table


def fill_in_workbook(ledger: Ledger[S], parts: Sequence[str], show: Showcase | None = None) -> bytes:
    """`parts` are the columns that add up to a score, if the game has any."""
    season, show = ledger.season, show or Showcase()
    league = league_name(season, ledger.game.title)
    book, margins = Book(league, show.dark, show.accent), Margins(league, "")
    table = fillin.results(ledger, parts)
    sheet = add_sheet(book, table, margins, "How to fill this in", _grid(table, book))
    add_sheet(book, fillin.league(ledger), margins)
    _open_at_next_score(sheet, table)
    names = f"{quote_sheetname(fillin.LEAGUE)}!$B$2:$B${len(season.setup.managers) + 1}"
    if show.ranking:
        work = add_live_standings(book, season, table, parts, show, margins)
        if tuple(season.names.values()) != season.setup.managers:
            names = work.elsewhere("{known:all}")
    _validate(
        sheet,
        table,
        (1, 2) if season.box_size == 2 else (1,),
        _choice(names, f"Choose a {ledger.game.side}."),
    )
    headings = [column.name for column in table.columns]
    numbers = [index for index, name in enumerate(headings) if name in ("Bench", *parts)]
    error = f"Type a whole number from 0 to {limits.POINTS}."
    points = DataValidation("whole", "0", str(limits.POINTS), operator="between", error=error)
    _validate(sheet, table, numbers, points)
    score = copy(points)  # only a warning, since the cell also takes words
    score.errorStyle, score.error = "warning", f"{error} Go on only if you typed postponed or cancelled."
    _validate(sheet, table, [headings.index("Score")], score)
    _validate(sheet, table, [headings.index("Forfeit")], _choice('"yes"', "Type yes, or leave it empty."))
    return sealed(book)


def _open_at_next_score(sheet: Worksheet, table: Table) -> None:
    sheet.freeze_panes = "C2"
    row = next((n for n, cells in enumerate(table.rows, 2) if cells[3] is None and not cells[-1]), 2)
    view = sheet.sheet_view
    assert view.pane
    view.pane.topLeftCell = f"C{max(2, row - 12)}"
    view.selection[-1].activeCell = view.selection[-1].sqref = f"D{row}"


def _grid(table: Table, book: Book) -> Mark:
    """Boxes to type in, with the Score column tinted and a line under each week."""

    def mark(row: int, column: int, look: Look) -> Look:
        name, ends_week = table.columns[column].name, [cells[0] for cells in table.rows[row : row + 2]]
        look = look.but(bottom=HAIRLINE if ends_week[:1] == ends_week[1:] else ("thin", book.dark))
        if column in (1, 2):  # as text, or a name such as 007 would become a number
            return look.but(number="@", bold=True) if column == 1 else look.but(number="@", color=SOFT)
        look = look.but(right=HAIRLINE)
        if name == "Score":
            return look.but(fill=tint(book.accent, 0.25), bold=True)
        return look.but(number="@") if name == fillin.SINGLE_DICE else look  # else `4, 6` may become a date

    return mark


def _choice(among: str, error: str) -> DataValidation:
    return DataValidation(type="list", formula1=among, error=error)


def _validate(sheet: Worksheet, table: Table, columns: Sequence[int], rule: DataValidation) -> None:
    rule.allowBlank = rule.showErrorMessage = True
    letters = (get_column_letter(index + 1) for index in columns)
    rule.sqref = " ".join(f"{letter}2:{letter}{len(table.rows) + 1}" for letter in letters)
    if columns:
        sheet.add_data_validation(rule)
