"""The few columns of a wide table that could rate its players."""

from collections.abc import Collection

from huddle.errors import BadFile, Fault
from huddle.files.columns import column_option, where_option
from huddle.games.huddle.deck.files.rankings import cells
from huddle.games.huddle.deck.files.rankings.headings import EITHER, is_a_tier, is_a_week, suggested
from huddle.games.huddle.deck.files.rankings.identity import MOST, ListColumns
from huddle.games.huddle.deck.rankings import MEASURES
from huddle.words import capital

_MOST_COMPARED = 8  # columns, of those with a known heading and of the others


def candidates(layout: ListColumns, by: str | None, filtered: Collection[int]) -> list[int]:
    """The columns that could rate the players, which are all that is kept of a large table."""
    if chosen := [layout.found[role] for role in MEASURES if role in layout.found]:
        return chosen
    hints = {
        number: suggested(layout.header.cell(number)) for number in layout.free() if number not in filtered
    }
    for number, hint in hints.items():
        if hint.role == EITHER and {text.lower() for text in layout.values[number]} == {"true", "false"}:
            column = layout.columns[number]
            problem = f"{capital(str(column))} marks two kinds of row, whose numbers may not be comparable"
            one, both = where_option(column.label, "true"), column_option("ignore", column.label)
            ways = f"{one}, or both with {both}"
            raise BadFile([Fault(layout.header.place, f"{problem}; read one kind with {ways}.")])
    figures = [
        n
        for n in hints
        if layout.share(n, cells.is_figure) >= MOST or (hints[n].is_whole and not layout.values[n])
    ]
    known = [
        n
        for n in figures
        if hints[n].role in (*MEASURES, EITHER) and hints[n].role not in layout.chosen.absent
    ]
    known = sorted(known, key=lambda number: hints[number].order)[:_MOST_COMPARED]
    telling = [n for n in known if len(set(filter(cells.is_figure, layout.values[n]))) > 1]
    if any(hints[number].role in ([by] if by else MEASURES) for number in telling):
        return known
    others = [n for n in figures if hints[n].role in ("", "position") or is_a_tier(layout.header.cell(n))]
    weeks = [number for number in others if is_a_week(layout.header.cell(number))]
    others = [number for number in others if number not in weeks]
    return (
        known
        + weeks[:25]
        + others[: _MOST_COMPARED // 2]
        + others[_MOST_COMPARED // 2 :][-_MOST_COMPARED // 2 :]
    )
