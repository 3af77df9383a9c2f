"""The fill-in workbook: a row to type into for each side in each week, and standings by formula.

The formulas only count wins and points; tiebreakers and other rules are applied when the file is imported.
Each column of the hidden Workings sheet is one array formula, so a longer season needs no more formulas.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from openpyxl.utils import absolute_coordinate, get_column_letter
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.worksheet import Worksheet

from huddle import limits
from huddle.files.seasons.fillin import RESULTS, walkovers
from huddle.league.season import Season
from huddle.render.excel.book import HAIRLINE, SOFT, WHITE, Book, Cells, Look, length, tint
from huddle.reports.table import Cell, Table

_SPARE_ROWS = 12  # for rows that somebody adds
_FIGURE = Look(11, align="center", bottom=HAIRLINE)
_NOTES = (
    f"These follow the regular games on {RESULTS}.",
    "Those level on record share a rank. Importing the workbook settles it.",
    "A tied game counts once its benches are typed.",
)

Workings = Mapping[str, str | Sequence[Cell]]  # columns by name: each one formula for all its rows, or values


def add_fill_in(book: Book, season: Season, table: Table, parts: Sequence[str]) -> None:
    """Add the Results, Standings and Workings sheets. `parts` are the columns that add up to a score."""
    sheet = book.add_table(table, partial(_input_look, book), "How to fill this in")
    sheet.auto_filter.ref, sheet.freeze_panes = None, "C2"
    # The sheet opens at the first row with no score (column D) and no forfeit (the last column).
    row = next((n for n, cells in enumerate(table.rows, 2) if cells[3] is None and not cells[-1]), 2)
    assert sheet.sheet_view.pane
    sheet.sheet_view.pane.topLeftCell, selection = f"C{max(2, row - 12)}", sheet.sheet_view.selection[-1]
    selection.activeCell = selection.sqref = f"D{row}"
    _validate(sheet, table, parts, season.box_size)
    _add_standings(book, season, table.columns[1].name)
    workings = book.add_hidden("Workings", [])
    _count_games(book, workings, table, parts, season.box_size)
    _count_totals(book, workings, season)


def _input_look(book: Book, table: Table, cells: Cells, index: int, look: Look) -> Look:
    """Return the look of a cell in the Results sheet: a box to type in, tinted in the Score column."""
    name = table.columns[index].name
    if index in (1, 2):  # as text, or a name such as 007 would become a number
        return look._replace(number="@", bold=index == 1, color=look.color if index == 1 else SOFT)
    look = look._replace(right=HAIRLINE)
    if name == "Score":
        return look._replace(fill=tint(book.accent, 0.25), bold=True)
    return look._replace(number="@") if name == "Single Dice" else look  # else `4, 6` may become a date


def _validate(sheet: Worksheet, table: Table, parts: Sequence[str], box_size: int) -> None:
    """Add data validation. The Score column only warns, since it also accepts words."""
    headings = [column.name for column in table.columns]
    whole = f"Type a whole number from 0 to {limits.POINTS}."
    words = f"{whole} Go on only if you typed postponed or cancelled."
    points = partial(DataValidation, "whole", "0", str(limits.POINTS), operator="between")
    rules = [
        (headings[1 : 3 if box_size == 2 else 2], DataValidation("list", "Names", error="Choose a name.")),
        (["Bench", *parts], points(error=whole)),
        (["Score"], points(error=words, errorStyle="warning")),
        (["Forfeit"], DataValidation("list", '"yes"', error="Type yes, or leave it empty.")),
    ]
    for names, rule in rules:
        letters = [get_column_letter(headings.index(name) + 1) for name in names if name in headings]
        rule.allowBlank = rule.showErrorMessage = True
        rule.sqref = " ".join(f"{letter}2:{letter}{len(table.rows) + 1}" for letter in letters)
        if letters:
            sheet.add_data_validation(rule)


def _name_column(book: Book, name: str, sheet: str, column: int, rows: int) -> str:
    """Define a name for the cells under a heading, for formulas to use. Returns their range."""
    letter = get_column_letter(column)
    cells = f"{letter}2:{letter}{rows + 1}"
    book.workbook.defined_names[name] = DefinedName(name, attr_text=f"{sheet}!{absolute_coordinate(cells)}")
    return cells


def _add_columns(book: Book, sheet: Worksheet, first: int, rows: int, columns: Workings) -> None:
    """Add named columns, from column `first` on."""
    for column, (name, content) in enumerate(columns.items(), first):
        book.heading(sheet, column, name.replace("_", " "), 11)
        cells = _name_column(book, name, sheet.title, column, rows)
        if isinstance(content, str):
            sheet[cells.partition(":")[0]] = ArrayFormula(cells, f"={content}")
        else:
            for row, value in enumerate(content, 2):
                book.put(sheet, row, column, value)


def _count_games(book: Book, sheet: Worksheet, table: Table, parts: Sequence[str], box_size: int) -> None:
    """Add the formulas for each typed row: the seats of both sides, the points, and the result."""
    rows, headings = len(table.rows) + _SPARE_ROWS, [column.name for column in table.columns]
    slots = {f"Slot_{part.replace('/', '')}": part for part in parts}
    typed = {"Side": headings[1], "Single_Dice": "Single Dice", **slots}
    typed |= {name: name for name in ("Week", "Opponent", "Score", "Bench", "Outcome", "Forfeit")}
    for name, heading in typed.items():
        if heading in headings:
            _name_column(book, name, RESULTS, headings.index(heading) + 1, rows)
    slots_added = f'IF({"&".join(slots)}="","",{"+".join(slots)})' if slots else '""'
    digits = 'SUBSTITUTE(SUBSTITUTE(Single_Dice,",","")," ","")'  # roll-offs are added as decimals of a score
    singles = f'IFERROR(VALUE(LEFT({digits}&"0000",4)),0)/10^7'
    rolloff = f"+Bench/1000+{singles}" if "Bench" in headings else ""
    rolloff += '+(Outcome="won")/10^8' if "Outcome" in headings else ""
    # COUNTIFS criteria for the opponents' rows: the named opponent's or, with three in a box, both others'.
    rivals = "Week,Week,Seat," + ("Rival" if box_size == 2 else '"<>"&Seat')
    others = box_size - 1
    games = {
        "Seat": "IF(ISNUMBER(Week),MMULT(1*(Side=TRANSPOSE(Names)),Number),0)",  # MATCH has wildcards
        "Rival": "IF(Seat=0,0,MMULT(1*(Opponent=TRANSPOSE(Names)),Number))",
        "Forfeits": 'IF((Forfeit="yes")+(Score="forfeit"),1,0)',
        "Walkover": f"IF(COUNTIFS({rivals},Forfeits,1)={others},1,0)",
        "Points": f'IF(Forfeits+Walkover,"",IF(ISNUMBER(Score),Score,{slots_added}))',
        "With_Rolloff": f'IF(Forfeits,-1,IF(Points="","",ROUND(Points{rolloff},8)))',
        "Played": f'IF(Points="",0,IF(COUNTIFS({rivals},With_Rolloff,">=-1")={others},1,0))',
        "Result": 'IF(Forfeits,"Loss",IF(Walkover,"Win",IF(Played=0,"",'
        f'IF(COUNTIFS({rivals},With_Rolloff,">"&With_Rolloff),"Loss",'
        f'IF(COUNTIFS({rivals},With_Rolloff,With_Rolloff),"Tie","Win")))))',
    }
    _add_columns(book, sheet, 1, rows, games)


def _count_totals(book: Book, sheet: Worksheet, season: Season) -> None:
    """Add formulas for each side's record and points. Leavers' forfeits have no rows, so are constants."""
    seats, unplayed = list(season.names), walkovers(season)
    pools = {row.manager: pool for pool, rows in season.pools.items() for row in rows}
    totals: Workings = {
        "Number": seats,
        "Names": list(season.names.values()),
        "Pool": [pools.get(seat, "") for seat in seats],
        "Section": list(_sections(season).values()),
        "Wins_Given": [sum(match.winner == seat for match in unplayed) for seat in seats],
        "Losses_Given": [sum(seat in match.losers for match in unplayed) for seat in seats],
        "Wins": 'COUNTIFS(Seat,Number,Result,"Win")+Wins_Given',
        "Losses": 'COUNTIFS(Seat,Number,Result,"Loss")+Losses_Given',
        "Points_For": "SUMIF(Seat,Number,Points)",
        "Points_Against": "SUMIF(Rival,Number,Points)",
        "Record": "Wins-Losses",
        "Order": "Record-1000*Section+Points_For/10^6-Number/10^9",
    }
    _add_columns(book, sheet, sheet.max_column + 2, len(seats), totals)


def _sections(season: Season) -> dict[int, int]:
    """Number each seat's section of the standings, which is ranked separately: a pool, or the leavers."""
    pools = {row.manager: number for number, rows in enumerate(season.pools.values()) for row in rows}
    return dict.fromkeys(season.names, 0) | pools | dict.fromkeys(season.left, len(season.pools) + 1)


def _add_standings(book: Book, season: Season, side: str) -> None:
    sheet = book.add_page("Standings", landscape=True)
    shown = {side: "Names", "Wins": "Wins", "Losses": "Losses", "Points For": "Points_For"}
    if season.box_size == 2:
        shown["Points Against"] = "Points_Against"
    if season.pools:
        shown["Pool"] = "Pool"
    book.heading(sheet, 1, "Rank", 8)
    name_width = max(16, *(length(name) * 1.3 + 4 for name in season.names.values()))
    for column, heading in enumerate(shown, 2):
        book.heading(sheet, column, heading, name_width if column == 2 else 10)
    sections = sorted(_sections(season).values())
    for place, section in enumerate(sections, 1):
        row = place + 1
        first_rank = 1 if season.pools else sections.index(section) + 1
        rank = book.put(sheet, row, 1, None, _FIGURE._replace(color=WHITE, fill=book.dark, bold=True))
        rank.value = f'={first_rank}+COUNTIFS(Section,{section},Record,">"&C{row}-D{row})'
        for column, name in enumerate(shown.values(), 2):
            cell = book.put(sheet, row, column, None, _FIGURE._replace(bold=column < 5))
            cell.value = f"=INDEX({name},MATCH(LARGE(Order,{place}),Order,0))"
        sheet.row_dimensions[row].height = 23
    book.notes(sheet, len(shown) + 2, "Notes", _NOTES, len(sections))
    sheet.freeze_panes, sheet.protection.sheet, sheet.sheet_properties.tabColor = "A2", True, book.accent
