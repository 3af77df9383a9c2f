"""The fill-in workbook's Standings, which follow the typed scores. They start with the ledger's values."""

from collections.abc import Sequence

from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from huddle.files.seasons import fillin
from huddle.league.parse import goal
from huddle.league.season import Season
from huddle.league.stage import PLAYOFF
from huddle.render.excel.book import BAD, HAIRLINE, WHITE, Book, Look, fill, put_formula, tint
from huddle.render.excel.ranking import Ranker
from huddle.render.excel.sheet import Margins, heading, length, notes_below, set_page, style_where
from huddle.render.excel.typed import check_rows, read_rows
from huddle.render.excel.workings import Workings
from huddle.reports.digest import finishes
from huddle.reports.showcase import Ranking, Showcase
from huddle.reports.table import Cell, Table
from huddle.words import capital

_FIGURE = Look(11, align="center", bottom=HAIRLINE)
_TEXT = Look(bold=True, bottom=HAIRLINE)


def add_live_standings(
    book: Book, season: Season, results: Table, parts: Sequence[str], show: Showcase, margins: Margins
) -> Workings:
    assert show.ranking
    sheet, work = book.create_sheet("Standings", 1), Workings(book)
    read_rows(work, season, results, parts, show.ranking)
    Ranker(work, season, show.ranking, show.places).write()
    check_rows(work, season, show.ranking)
    _in_words(work, season, show.ranking)
    name_width = max(16, *(length(name) * 1.3 + 4 for name in season.names.values()))
    columns = [
        ("Rank", "rank", 8, _FIGURE.but(color=WHITE, fill=book.dark, bold=True)),
        (results.columns[1].name, "called", name_width, _TEXT.but(size=12, italic=True)),
        ("Wins", "wins", 9, _FIGURE.but(bold=True)),
        ("Losses", "losses", 9, _FIGURE.but(bold=True)),
        ("Points For", "scored", 10, _FIGURE),
        ("Points Against", "conceded", 10, _FIGURE),
        ("Point Difference", "extra", 13, _FIGURE.but(number="+0;-0;0")),
        ("Finish", "finish", 14, _TEXT),
    ]
    if show.ranking.consolation is not None:
        columns[6] = ("Consolation Tokens", "extra", 14, _FIGURE)
        columns.insert(7, ("Roll-off Due", "roll_off", 18, _TEXT.but(color=BAD)))
    now = [
        _as_in_the_ledger(season, row.manager, show.ranking) | {"rank": row.rank} for row in season.standings
    ]
    for column, (title, name, width, look) in enumerate(columns, 1):
        heading(sheet, column, title, width, look.align)
        for rank, values in enumerate(now, 1):
            formula = work.elsewhere(f"INDEX({{{name}:all}},MATCH({rank},{{rank:all}},0))")
            put_formula(sheet, rank + 1, column, formula, values[name], look)
    _faults(sheet, work, len(columns) + 1, len(now))
    cells, finish = (
        f"B2:{get_column_letter(len(columns))}{len(now) + 1}",
        f"${get_column_letter(len(columns))}2",
    )
    for test, strength in ((f'{finish}="Champion"', 0.7), (f'AND({finish}<>"",{finish}<>"Left")', 0.2)):
        style_where(sheet, cells, test, DifferentialStyle(fill=fill(tint(book.accent, strength))))
    notes_below(sheet, _notes(show.ranking), len(now), len(columns))
    set_page(sheet, margins, landscape=True)
    sheet.freeze_panes, sheet.protection.sheet, sheet.sheet_properties.tabColor = "A2", True, book.accent
    return work


def _in_words(work: Workings, season: Season, ranking: Ranking) -> None:
    extra = "{scored}-{conceded}" if ranking.consolation is None else f"{ranking.consolation}*{{consoled}}"
    work.formulas("extra", "seat", extra)
    work.formulas("earliest", "seat", "SUMPRODUCT(MAX(({side:all}={seat})*{due:all}*(1000-{stage:all})))")
    due = {
        "{earliest}>0": '"Week "&(1000-{earliest})',
        "{tied}=1": f'"For {goal(season)}"',
        "{semi_due}=1": '"Semifinal"',
        "{final_due}=1": '"Final"',
    }
    finish = {
        "{champion}=1": '"Champion"',
        "{final_box}*{final_win}=2": '"Third"',
        "{final_box}=1": '"Finalist"',
        "{semi_box}>0": '"Semifinalist"',
        "{gone}=1": '"Left"',
    }
    for name, cases in (("roll_off", due), ("finish", finish)):
        tests = "".join(f"IF({test},{words}," for test, words in cases.items())
        work.formulas(name, "seat", tests + '""' + ")" * len(cases))


def _as_in_the_ledger(season: Season, seat: int, ranking: Ranking) -> dict[str, Cell]:
    record = season.record(seat)
    consoled = sum(seat in match.losers and seat not in match.forfeits for match in season.regular_matches)
    due = min((due.week for due in season.due if seat in due.contest.tied), default=None)
    when = due and (
        f"For {goal(season)}" if due == PLAYOFF else capital(due.name) if due.is_regular else due.label
    )
    paid = ranking.consolation
    return {
        "called": season.names[seat],
        "wins": record.wins,
        "losses": record.losses,
        "scored": record.points_for,
        "conceded": record.points_against,
        "extra": record.points_for - record.points_against if paid is None else paid * consoled,
        "roll_off": when,
        "finish": finishes(season).get(seat, "Left" if seat in season.left else ""),
    }


def _faults(sheet: Worksheet, work: Workings, column: int, rows: int) -> None:
    """The first rows that cannot be counted as they stand. Any such row turns the header red."""
    heading(sheet, column, f"To Mend in {fillin.RESULTS}", 50, "left")
    last = get_column_letter(column)
    style_where(sheet, f"A1:{last}1", f'${last}$2<>""', DifferentialStyle(fill=fill(BAD)))
    for nth in range(1, rows + 1):
        line = f"SMALL({{faulty:all}},{nth})"
        formula = f'IF(COUNT({{faulty:all}})<{nth},"","Row "&{line}&": "&INDEX({{fault:all}},{line}-1))'
        put_formula(sheet, nth + 1, column, work.elsewhere(formula), "", _TEXT.but(color=BAD))
        sheet.row_dimensions[nth + 1].height = 23


def _notes(ranking: Ranking) -> list[str]:
    words = {"among": "among those level", "common": "against common opponents", "average": "points per game"}
    steps = ", ".join(" ".join(words.get(word, word) for word in step.split()) for step in ranking.steps)
    notes = [f"These standings follow what you type on {fillin.RESULTS}. Order: wins minus losses, {steps}."]
    if ranking.consolation is not None:
        notes.append(
            "A tie counts as a win and a loss once its benches are typed, and whoever wins a roll-off for a "
            "place goes ahead. The tokens here are only those paid for losses."
        )
    return notes
