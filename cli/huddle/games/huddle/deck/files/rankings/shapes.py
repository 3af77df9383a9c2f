"""Where the lists of a sheet are: below titles, one below the other, or side by side."""

from collections.abc import Iterable
from itertools import islice, pairwise

from huddle.files.columns import heading_key
from huddle.files.sheets import SheetRow
from huddle.files.tables import HEADER_WITHIN
from huddle.games.huddle.deck.cities import known_code, listed_code
from huddle.games.huddle.deck.files.rankings import cells
from huddle.games.huddle.deck.files.rankings.headings import ROLES, suggested

_HEADINGS = frozenset(("player", "name", "player name", "team", "tm", "pos", "position", "rank", "rk"))


def parted(rows: list[SheetRow]) -> tuple[list[SheetRow], SheetRow, list[SheetRow]]:
    """The rows above the header, the header, and those below. A table without a header gets a blank one."""

    def score(row: SheetRow) -> int:
        roles = {hint.role for hint in map(suggested, row.cells) if hint.is_whole} & {*ROLES}
        return 2 * len(roles & {"name", "team", "position"}) + bool(roles)

    start = rows[:HEADER_WITHIN]
    first = next((at for at, row in enumerate(start) if score(row) >= 5), None)
    if first is None:  # over a header of their own, positions are titles
        pairs = enumerate(pairwise(start))
        first = next((at for at, (row, below) in pairs if _heads_positions(row) and not score(below)), None)
    if first is None:
        widest = max(len([*filter(None, row.cells)]) for row in start)
        full = [at for at, row in enumerate(start) if 2 * len([*filter(None, row.cells)]) > widest]
        first = max(full[:3], key=lambda at: score(start[at]))
        row = start[first]
        if not score(row) and any(map(_is_of_a_player, row.cells)):
            return rows[:first], SheetRow(row.place, ()), rows[first:]
    return rows[:first], rows[first], rows[first + 1 :]


def _heads_positions(row: SheetRow) -> bool:
    """`QB`, `RB` and `WR`, each over a list of its own."""
    return len({*map(cells.position_in, row.cells)} - {None}) > 2 and not any(
        cells.is_figure(cell) or listed_code(cell) or cells.has_team(cell) for cell in row.cells
    )


def _is_of_a_player(text: str) -> bool:
    return bool(listed_code(text) or cells.position_in(text) or cells.has_team(text))


def is_header(row: SheetRow) -> bool:
    return len(_HEADINGS.intersection(map(str.lower, islice(filter(None, row.cells), 24)))) > 1


def repeats(row: SheetRow, header: SheetRow) -> bool:
    return row.cells == header.cells or (is_header(row) and not starts_anew(row, header))


def starts_anew(row: SheetRow, header: SheetRow) -> bool:
    """Whether the row is the header of another list, with other columns."""
    return is_header(row) and [*map(heading_key, row.cells)] != [*map(heading_key, header.cells)]


def side_by_side(header: SheetRow, sample: list[SheetRow]) -> Iterable[range | None]:
    """The columns of each list in the header. Each starts as far before its names as the first does.

    Names stand under `Player`, or under their position.
    """
    hints = [suggested(cell) for cell in header.cells]
    names = [number for number, hint in enumerate(hints) if hint.role == "name"]
    names = [number for number in names if hints[number] == hints[names[0]]]
    by_position = [
        number
        for number, cell in enumerate(header.cells)
        if cells.position_in(cell) and any(_is_name(row.cell(number)) for row in sample[:3])
    ]
    if not names and len(by_position) < 2:
        return _between_gaps(header, sample)
    headed, names = bool(names), names or by_position
    if len(names) < 2 or (headed and any(b - a < 2 for a, b in pairwise(names))):
        return [None]
    lead = names[0] - next(number for number, cell in enumerate(header.cells) if cell)
    if len({heading_key(header.cells[number - lead]) for number in names}) > 1:
        if headed:
            return [None]
        lead = 0
        if any(_is_name(row.cell(number)) for row in sample[:3] for number in range(names[0])):
            names = [0, *names]  # a list of all positions comes first
    starts = [0, *(max(a + 1, b - lead) for a, b in pairwise(names)), len(header.cells)]
    return [range(*ends) for ends in pairwise(starts)]


def _is_name(text: str) -> bool:
    """A defense may go by its place alone."""
    return (" " in text and not cells.is_figure(text)) or (len(text) > 3 and bool(known_code(text)))


def position_alone(row: SheetRow) -> str | None:
    """The position of a row that says no more than `Quarterbacks`."""
    filled = [*islice(filter(None, row.cells), 2)]
    return cells.position_in(filled[0]) if len(filled) == 1 else None


def position_of_ranks(header: SheetRow, sample: list[SheetRow]) -> str | None:
    """The position that heads a column of 1, 2, 3, if no other position heads one."""
    headed = [number for number, cell in enumerate(header.cells) if len(cell) > 1 and cells.position_in(cell)]
    counts = len(headed) == 1 and [row.cell(headed[0]) for row in sample[:3]] == ["1", "2", "3"]
    return cells.position_in(header.cells[headed[0]]) if counts else None


def _between_gaps(header: SheetRow, sample: list[SheetRow]) -> Iterable[range | None]:
    """Lists that only blank columns part, each with its teams after its names."""
    columns = [[row.cell(n) for row in sample[:30] if row.cell(n)] for n in range(len(header.cells))]
    gaps = [n for n, values in enumerate(columns) if not values and not header.cells[n]]
    named = {n for n, values in enumerate(columns) if cells.share(values, cells.has_team) > 0.5}
    spans = [range(a + 1, b) for a, b in pairwise([-1, *gaps, len(columns)]) if named & {*range(a + 1, b)}]
    return spans if len(spans) > 1 else [None]
