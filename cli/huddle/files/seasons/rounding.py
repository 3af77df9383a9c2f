"""Scores with fractions, as fantasy sites keep them. The ledger takes whole numbers."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence

from huddle.errors import Fault
from huddle.files.seasons import cells
from huddle.files.seasons.outcomes import SCORE_OF, points_of
from huddle.files.seasons.rows import WeekRow, names_in
from huddle.words import count, option

_SLIPS = 3  # so few fractions are named one by one
_THOUSANDS = re.compile(r"[0-9]{1,3},[0-9]{3}")


def _fractions(rows: Sequence[WeekRow]) -> list[WeekRow]:
    """The rows that have a score with a fraction, once for each."""
    return [
        row for row in rows for role in SCORE_OF.values() if (cells.figure(row.cells.get(role, "")) or 0) % 1
    ]


def unrounded(rows: Sequence[WeekRow]) -> Fault | None:
    """One fault for a whole table of them."""
    if len(found := _fractions(rows)) <= _SLIPS:
        return None
    return Fault(
        min(row.place for row in found),
        f"{len(found):,} scores are not whole numbers, the first on this line; "
        f"dice give no fractions, so add {option('round')} to round them.",
    )


def rounded(rows: Sequence[WeekRow], notes: list[Fault]) -> Iterator[WeekRow]:
    """Whoever had more keeps more: than their opponent or, where none is named, than anyone that week."""
    if found := _fractions(rows):
        said = f"Rounded {count(len(found), 'score')}, and raised any that would then have tied a lower one."
        notes.append(Fault(min(row.place for row in found), said))
    points = points_of(rows)
    boxes: dict[tuple[int, str], frozenset[str]] = {}
    for row in rows:
        if len(box := frozenset(map(str.casefold, names_in(row.cells)))) > 1:
            boxes |= {(row.week, name): box for name in box}
    rivals: dict[tuple[int, frozenset[str] | None], list[float]] = {}
    for (week, name), score in points.items():
        rivals.setdefault((week, boxes.get((week, name))), []).append(score)
    wholes = {game: _in_order(scores) for game, scores in rivals.items()}
    for row in rows:
        whole = wholes.get((row.week, boxes.get((row.week, row.cells["manager"].casefold()))), {})
        texts = {role: row.cells.get(role, "") for role in SCORE_OF.values()}
        changed = {
            role: str(whole[cells.amount(text)])
            for role, text in texts.items()
            if cells.is_number(text) and cells.amount(text) in whole and not _THOUSANDS.fullmatch(text)
        }
        yield row._replace(cells={**row.cells, **changed})


def _in_order(scores: Iterable[float]) -> dict[float, int]:
    """The nearest whole number to each, but above that of any lower score."""
    whole: dict[float, int] = {}
    for score in sorted(set(scores)):
        nearest = math.floor(score + 0.5)
        whole[score] = max(nearest, next(reversed(whole.values()), nearest - 1) + 1)
    return whole
