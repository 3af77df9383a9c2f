"""What the user says of a results table, and what one sheet holds before it is put into weeks."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from huddle.errors import Fault, Place
from huddle.files.columns import ColumnChoice
from huddle.files.sheets import SheetRow
from huddle.files.tables import TableRow


class TableOptions(NamedTuple):
    columns: Sequence[ColumnChoice] = ()  # what columns hold, where that is unclear
    where: Sequence[tuple[str, str]] = ()  # headings and values: only such rows are read
    round: bool = False  # scores with fractions


class Found(NamedTuple):
    """One sheet's results."""

    place: Place  # of the header
    records: list[TableRow]
    roles: Collection[str]
    notes: list[Fault]
    labels: Mapping[str, str]  # by role: what names its column in an option
    winner_first: bool = False
    home_first: bool = False
    opponent_first: bool = False  # among the columns
    high_first: bool = False  # by the headings of the scores, while another column names the winner


def trusting(row: SheetRow, numbers: Collection[int]) -> SheetRow:
    """A date is no fault in a column of dates, and in these others it gets a message of its own."""
    return row._replace(problems={n: text for n, text in row.problems.items() if n not in numbers})
