"""Filled columns of a results table that were not understood, and that could change the result."""

import re

from huddle.errors import Fault
from huddle.files.columns import IGNORE, UnclearColumns, as_compared, where_option
from huddle.files.seasons import cells
from huddle.files.seasons.columns import Columns
from huddle.words import capital, listed, shortened

_LAST_GAMES = re.compile(
    r"(?i)\b((semi-?)?finals?|semis?|championship|play-?offs?|consolation|(3rd|third) place)\b"
)
_FLAG = re.compile(r"(is|in)?(playoffs?|postseason|knockout|consolation|championship|finals?)(game|week)?")
_CORRECTED = re.compile(r"final|adj(usted)?|corrected|official")
_BEARING = re.compile("score|opp|bench|bonus|penalt|adjust")


def check_unread(table: Columns) -> None:
    """Stop where such a column plainly bears on the result, and warn where it may."""
    unread = [number for number in table.free() if table.values[number]]
    for number in unread:
        _check_corrected(table, number)
        if "status" not in table.chosen.absent:
            _check_called_off(table, number)
        if table.lacks("stage"):
            _check_flag(table, number)
            _check_remarks(table, number)
    if named := [table.named(n).removeprefix("column ") for n in unread if _BEARING.search(table.keys[n])]:
        said = f"The columns {listed(named)} were" if named[1:] else f"The column {named[0]} was"
        table.notes.append(Fault(table.header.place, f"{said} not read."))


def _check_corrected(table: Columns, number: int) -> None:
    """`Final score` beside `Score`, with other figures. Likewise for the opponent's."""
    plain = _CORRECTED.sub("", table.keys[number], 1)
    for role in ("score", "opponent score"):
        score = table.found.get(role)
        if plain == table.keys[number] or score is None or role in table.chosen.found:
            continue
        if plain == table.keys[score] or (role == "score" and plain in ("score", "points", "pts", "total")):
            pairs = ((cells.figure(row.cell(score)), cells.figure(row.cell(number))) for row in table.rows)
            if any(one != other for one, other in pairs if one is not None and other is not None):
                reason = f"{capital(table.named(number))} differs from {table.named(score)}"
                raise table.unclear(f"{reason}; either could be the {role}.", role, (number, score))


def _check_called_off(table: Columns, number: int) -> None:
    """Such a word beside a score, in a column that was not taken for the status."""
    if row := next((row for row in table.rows if cells.says_status(row.cell(number))), None):
        said = f"This game counts, though it has '{shortened(row.cell(number))}' under {table.named(number)}."
        table.notes.append(Fault(row.place, f"{said} If it should not, write cancelled for its score."))


def _check_flag(table: Columns, number: int) -> None:
    """`is_playoff`, with yes for games that have the number of a week."""
    if not (_FLAG.fullmatch(table.keys[number]) and {*map(as_compared, table.values[number])} <= {"0", "1"}):
        return
    marked = [at for at, row in enumerate(table.rows) if as_compared(row.cell(number)) == "1"]
    if marked and _are_late_and_regular(table.whens(), marked):
        mark = table.rows[marked[0]].cell(number)
        raise _last_games(
            table,
            number,
            marked[0],
            "Write semifinal, third place or final for its week, or leave such games out with "
            f"{where_option(table.label(number), mark, equal=False)}. "
            "With the column unread, they count as regular games.",
            [],
        )


def _check_remarks(table: Columns, number: int) -> None:
    """`Championship game` beside a week's number. A `Final` from the first week on only says it is over."""
    marked = [at for at, row in enumerate(table.rows) if _LAST_GAMES.search(row.cell(number))]
    if number in table.claims or not (marked and _are_late_and_regular(whens := table.whens(), marked)):
        return
    labels = [at for at in marked if cells.is_last_game(table.rows[at].cell(number))]
    if any(whens[at] == whens[-1] for at in labels):
        raise _last_games(
            table,
            number,
            labels[0],
            "Read as the stage, that column marks the last games; unread, they count as regular ones.",
            ["stage"],
        )
    row = table.rows[marked[0]]
    said = (
        f"This game is marked '{shortened(row.cell(number))}', but counts as a regular one; if it is "
        "not, write semifinal, third place or final for its week, and import into a new ledger."
    )
    table.notes.append(Fault(row.place, said))


def _are_late_and_regular(whens: list[str], marked: list[int]) -> bool:
    weeks = [cells.as_stage(whens[at]) for at in marked]
    late = all(at and (whens[at] != whens[0] or not whens[0]) for at in marked)
    return late and all(not week or week.is_regular for week in weeks)


def _last_games(table: Columns, number: int, at: int, remedy: str, roles: list[str]) -> UnclearColumns:
    row = table.rows[at]
    reason = (
        f"The game on line {row.place.line} has '{shortened(row.cell(number))}' under {table.named(number)}."
    )
    choices = [(role, table.label(number)) for role in (*roles, IGNORE)]
    return UnclearColumns(table.reading(), f"{reason} {remedy}", choices)
