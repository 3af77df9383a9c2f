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
    """A row for each such score."""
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
    points, paired = points_of(rows), any("opponent" in row.cells for row in rows)
    if found := _fractions(rows):
        said = f"Rounded {count(len(found), 'score')}; where that would make a tie, the higher gains a point."
        notes.append(Fault(min(row.place for row in found), said))
    by_week: dict[int, dict[str, float]] = {}
    for (week, name), score in points.items():
        by_week.setdefault(week, {})[name] = score
    unpaired = {week: _in_order(scores.values()) for week, scores in by_week.items()}
    for row in rows:
        scores = by_week.get(row.week, {})
        names = [name for name in map(str.casefold, names_in(row.cells)) if name in scores]
        whole = _in_order(scores[name] for name in names) if paired else unpaired.get(row.week, {})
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
