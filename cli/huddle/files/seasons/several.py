"""The parts of a sheet to read: tables below each other, weeks side by side, and the rows asked for."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import accumulate, combinations, pairwise, starmap

from huddle.errors import BadFile, Fault
from huddle.files.columns import (
    IGNORE,
    Condition,
    column_named,
    column_option,
    column_reading,
    heading_key,
    no_such_column,
)
from huddle.files.seasons import cells
from huddle.files.seasons.columns import Columns, games_among
from huddle.files.seasons.headings import OTHERS, SCORE, WINNER, claim, likeliest
from huddle.files.sheets import Sheet, SheetRow, column_letter
from huddle.files.tables import trimmed, within
from huddle.words import count, listed, shortened

_TITLES_WITHIN = 6  # rows
_BLOCK_ROWS = 100  # one week has far fewer games

Headed = tuple[Sheet, SheetRow]  # with its header


def only_where(
    headed: Sequence[Headed], where: Sequence[tuple[str, str]], notes: list[Fault]
) -> list[Headed]:
    """The tables without the rows that have another value. A table that lacks the column stays whole."""
    kept = list(headed)
    for condition in starmap(Condition.read, where):
        if all(column_named(header, condition.label) is None for _, header in kept):
            raise no_such_column(column_reading(kept[0][1], _games(*kept[0]), {}, ()), condition.label)
        kept = [(_meeting(condition, sheet, header, notes), header) for sheet, header in kept]
    if notes and not any(_games(*each) for each in kept):
        raise BadFile([Fault(notes[-1].place, f"{notes[-1].text} No row is left; name one of those values.")])
    return kept


def _meeting(condition: Condition, sheet: Sheet, header: SheetRow, notes: list[Fault]) -> Sheet:
    if (number := column_named(header, condition.label)) is None:
        return sheet
    games = _games(sheet, header)
    keys = [*enumerate(map(heading_key, header.cells))]
    carried = [n for role in ("week", "date", "season") for n in likeliest(OTHERS[role], keys)]
    filled = {row.place: row for row in accumulate(games, partial(_filled_down, carried))}
    left = {at: row.cell(number) for at, row in filled.items() if not condition.is_met_by(row.cell(number))}
    if left:
        others = listed(dict.fromkeys(f"'{text}'" if text else "nothing" for text in left.values()), "or")
        said = f"{count(len(left), 'row')} with {shortened(others, 60)} under '{shortened(condition.label)}'"
        notes.append(Fault(min(left), f"Left out {said}."))
    return sheet._replace(rows=[filled.get(row.place, row) for row in sheet.rows if row.place not in left])


def _filled_down(numbers: Collection[int], above: SheetRow, row: SheetRow) -> SheetRow:
    """A week or a season may stand only on its first row, which may be left out."""
    width = max([len(row.cells), *(number + 1 for number in numbers)])
    return row._replace(
        cells=trimmed(row.cell(n) or (above.cell(n) if n in numbers else "") for n in range(width))
    )


def _games(sheet: Sheet, header: SheetRow) -> list[SheetRow]:
    return games_among(sheet.rows[sheet.rows.index(header) + 1 :], header)


def tables_on(sheet: Sheet) -> Iterator[Sheet]:
    for block in _weeks_across(sheet):
        yield from _below_each_other(block)


def _weeks_across(sheet: Sheet) -> Iterator[Sheet]:
    """Each block of columns, where a row of titles such as `Week 2` stands over a header for each."""
    for titles, below in pairwise(sheet.rows[:_TITLES_WITHIN]):
        starts = [number for number, text in enumerate(titles.cells) if text]
        if (
            len(starts) > 1
            and len(sheet.rows) <= _BLOCK_ROWS
            and all(cells.week_in(titles.cells[number]) for number in starts)
        ):
            width = max(len(row.cells) for row in sheet.rows)
            spans = [range(*ends) for ends in pairwise([*starts, width])]
            if not any(below.cells[: starts[0]]) and all(_is_header(within(below, span)) for span in spans):
                for span in spans:
                    rows = (within(row, span) for row in sheet.rows)
                    yield sheet._replace(rows=[row._replace(width=0) for row in rows if row.cells])
                return
    yield sheet


def _below_each_other(sheet: Sheet) -> Iterator[Sheet]:
    """A new one starts at a header that is worded otherwise than the last, or at the titles above that."""
    rows, start, place = sheet.rows, 0, sheet.place
    headings: tuple[str, ...] = ()
    filled = False  # since the last header
    for at, row in enumerate(rows):
        if not _is_header(row):
            filled = filled or sum(map(bool, row.cells)) > 1
            continue
        keys = tuple(map(heading_key, row.cells))
        if headings and filled and any(one != other for one, other in zip(keys, headings, strict=False)):
            top = at
            while sum(map(bool, rows[top - 1].cells)) == 1:
                top -= 1
            yield sheet._replace(place=place, rows=rows[start:top])
            start, place = top, row.place
        headings, filled = keys, False
    yield sheet._replace(place=place, rows=rows[start:])


def _is_header(row: SheetRow) -> bool:
    """It names a score and somebody who has it. A game between Team 1 and Team 2 does not."""
    if any(map(cells.is_number, row.cells)):
        return False
    things = [each.thing if (each := claim(text)) else heading_key(text) for text in row.cells if text]
    return bool({SCORE, "result"} & set(things)) and any(
        each and each.thing != SCORE for each in map(claim, row.cells)
    )


def refuse_side_by_side(table: Columns) -> None:
    """Two games on a row, or two columns of weeks with names and scores for each."""
    used = [n for n in table.claims if table.values[n] and n not in table.chosen.ignored]
    scores = [n for n in used if table.mostly(n, cells.is_number) and table.claims[n].thing == SCORE]
    names = [n for n in used if table.holds_names(n) and table.claims[n].side not in WINNER][:12]
    twice = {n for n in names if table.claims[n].says_side and table.keys.count(table.keys[n]) > 1}
    alike = [
        (a, b)
        for a, b in combinations(names, 2)
        if table.shares_names(a, b) or table.keys[a] == table.keys[b] or {a, b} <= twice
    ]
    pool = set(alike[0]) if alike else set()
    for pair in alike * 2:
        pool |= set(pair) if pool & set(pair) else set()
    met = max((len({row.cell(n).casefold() for n in pool} - {""}) for row in table.rows), default=0)
    weeks = [n for n in table.headed("week") if table.values[n]]
    if len(pool) > 3 and len(scores) > 3 and met > 2:
        second = min(sorted(pool)[2], scores[2])
    elif len(pool) > 1 and len(scores) > 1 and weeks[1:] and table.keys[weeks[0]] == table.keys[weeks[1]]:
        second = weeks[1]
    else:
        return
    letter = column_letter(second)
    problem = (
        f"Another table of results stands beside the first, from about column {letter}. Move it below the "
        f"first or, to leave it out, add {column_option(IGNORE, letter)}, and the like for its other columns."
    )
    raise BadFile([Fault(table.header.place, problem)])
