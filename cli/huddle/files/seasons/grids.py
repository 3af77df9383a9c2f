"""A results table as a grid of weeks and managers."""

import re
from collections.abc import Collection, Mapping, Sequence

from huddle import limits
from huddle.errors import BadFile, Fault
from huddle.files import tables
from huddle.files.columns import heading_key
from huddle.files.seasons import cells
from huddle.files.seasons.columns import Columns
from huddle.files.seasons.found import Found, trusting
from huddle.files.sheets import Sheet
from huddle.files.tables import TableRow

_EXTREME = re.compile(r"(?i)(week(ly)? )?(high(est)?|low(est)?|max|min|best|worst|top)( score)?:?")


def grid_in(sheet: Sheet, columns: Columns) -> Found | None:
    """Scores with the weeks across the top and the managers down the side, or the other way round."""
    header, found = columns.header, columns.found
    headings = {n: header.cell(n) for n in range(len(header.cells)) if n not in columns.chosen.ignored}
    if "week" in found or "date" in found:
        down = "week" if "week" in found else "date"
        across = {
            n: {"manager": text}
            for n, text in headings.items()
            if n in columns.free()
            and text
            and not cells.SUMS.fullmatch(text)
            and columns.mostly(n, cells.is_number)
        }
        labels = columns.values[found[down]]
        if len(across) < 2 or len(set(labels)) < len(labels) or {"manager", "opponent"} & set(found):
            return None
        read = {down: found[down]}
    else:
        across = {
            n: {"week": str(week.label)} for n, text in headings.items() if (week := cells.week_in(text))
        }
        numbered = {n: {"week": text} for n, text in headings.items() if cells.as_stage(text)}
        if len(numbered) > len(across) and not _is_cross_table(columns, list(numbered)):
            across = numbered | across
        names = (
            [found["manager"]]
            if "manager" in found
            else [n for n in columns.free() if columns.holds_names(n)]
        )
        if names and not across:
            _refuse_cross_table(columns, names[0])
        if not (across and names):
            return None
        read = {"manager": names[0]}
    _check_unread(columns, read, across)
    rows = [trusting(row, [found.get("date", -1)]) for row in sheet.rows]
    table = tables.table_below(sheet._replace(rows=rows), header, read | {str(n): n for n in across}, ())
    records = [
        TableRow(
            place, {**label, **{role: values[role] for role in read if role in values}, **_score(values, n)}
        )
        for n, label in across.items()
        for place, values in table.records[: limits.SEASON_ENTRIES]
        if str(n) in values or n == min(across) or "manager" in label
    ]
    if "manager" not in read:
        records.sort(key=lambda row: row.place)
    when, notes = "date" if "date" in read else "week", [*table.notes]
    for name in _extremes(records, when):
        notes.append(Fault(header.place, f"'{name}' only repeats a score of each week, and was not read."))
        records = [record for record in records if record.values.get("manager") != name]
    return Found(header.place, records, {"manager", "score", when}, notes)


def _extremes(records: Sequence[TableRow], when: str) -> list[str]:
    """Such as `High score`. Max may be a manager, so the scores must bear it out."""
    scores: dict[str, dict[str, str]] = {}  # by name and week
    for _, values in records:
        if "score" in values and not cells.SUMS.fullmatch(values.get(when, "")):
            scores.setdefault(values.get("manager", ""), {})[values.get(when, "")] = values["score"]
    worded = [name for name in scores if _EXTREME.fullmatch(name)][:6]
    others = {each for name, own in scores.items() if name not in worded for each in own.items()}
    return [name for name in worded if len(scores[name]) > 1 and scores[name].items() <= others]


def _refuse_cross_table(columns: Columns, own: int) -> None:
    names = {heading_key(text) for text in columns.values[own]}
    if len(names.intersection(filter(None, columns.keys))) > 1:
        problem = (
            "This table has everybody against everybody, and no weeks; give each game a row, under "
            "week, manager, score, opponent and opponent score."
        )
        raise BadFile([Fault(columns.header.place, problem)])


def _score(values: Mapping[str, str], number: int) -> dict[str, str]:
    return {"score": values[str(number)]} if str(number) in values else {}


def _is_cross_table(columns: Columns, numbers: Sequence[int]) -> bool:
    """There the numbers across the top are opponents, and nobody meets themselves."""
    pairs = zip(columns.rows, numbers, strict=False)
    return len(numbers) == len(columns.rows) and not any(cells.is_number(row.cell(n)) for row, n in pairs)


def _check_unread(columns: Columns, read: Mapping[str, int], across: Collection[int]) -> None:
    """A grid has no place for opponents, so a column that seems to give them must not be passed over."""
    if "manager" not in read:
        return
    own = read["manager"]
    names = {text.casefold() for text in columns.values[own]}
    for number in set(range(len(columns.keys))) - {own, *across, *columns.chosen.ignored}:
        if (
            columns.mostly(number, lambda text: text.casefold() in names)
            and columns.values[number] != columns.values[own]
        ):
            reason = (
                "With the weeks across the top the schedule pairs the managers, but "
                f"{columns.named(number)} seems to name opponents; to keep them, give each game a row."
            )
            raise columns.unclear(reason, "ignore", [number])
