"""A results table as a grid of weeks and managers."""

import re
from collections.abc import Collection, Mapping, Sequence
from statistics import fmean, median

from huddle import limits
from huddle.errors import BadFile, Fault
from huddle.files import tables
from huddle.files.columns import IGNORE, heading_key
from huddle.files.seasons import cells
from huddle.files.seasons.columns import Columns
from huddle.files.seasons.found import Found, trusting
from huddle.files.sheets import Sheet
from huddle.files.tables import TableRow
from huddle.words import shortened

_ROLLED = 20  # where scores are usually lower, as in Ultimate, a weak team is far below the rest
_MOST_COMPARED = 40
_SUMMARY = re.compile(
    r"(?i)\b(totals?|sum|average|avg|mean|median|margin|diff(erence)?)$"
    r"|^(average|avg|median) (score|points|pts)"
)
_NESTING = re.compile(r"^(results?|scores?|points)\.(?=\w)")  # of names that are keys in JSON
_WINS = ("w", "wins", "won", "record", "wl")
_RECORD = re.compile(r"[0-9]{1,2}([-–][0-9]{1,2}){0,2}")
_EXTREME = re.compile(r"(?i)(week(ly)? )?(high(est)?|low(est)?|max|min|best|worst|top)( score)?:?")


def grid_in(sheet: Sheet, columns: Columns) -> Found | None:
    """Scores with the weeks across the top and the managers down the side, or the other way round."""
    header, found = columns.header, columns.found
    headings = {n: header.cell(n) for n in range(len(header.cells)) if n not in columns.chosen.ignored}
    if "week" in found or "date" in found:
        down = "week" if "week" in found else "date"
        across = {
            n: {"manager": _NESTING.sub("", text)}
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
        if wins := [n for n in headings if columns.keys[n] in _WINS and columns.mostly(n, _RECORD.fullmatch)]:
            read["wins"] = wins[0]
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
    if not columns.known and (odd := _unlike_the_others(_by_name(records, when))):
        name, how = odd
        reason = (
            f"'{shortened(name)}' {how}, so it may not be a manager. If it is one, run 'ledger new' first"
        )
        if numbers := [number for number, label in across.items() if label.get("manager") == name]:
            raise columns.unclear(f"{reason}.", IGNORE, numbers)
        place = next(place for place, values in records if values.get("manager") == name)
        raise BadFile([Fault(place, f"{reason}; if not, delete the row.")])
    return Found(
        header.place,
        records,
        {"manager", "score", when},
        notes,
        {role: columns.label(n) for role, n in read.items()},
    )


def _by_name(records: Sequence[TableRow], when: str) -> dict[str, dict[str, str]]:
    """The scores by name and week."""
    scores: dict[str, dict[str, str]] = {}
    for _, values in records:
        name, week = values.get("manager", ""), values.get(when, "")
        if name and "score" in values and not any(map(cells.SUMS.fullmatch, (name, week))):
            scores.setdefault(name, {})[week] = values["score"]
    return scores


def _unlike_the_others(texts: Mapping[str, Mapping[str, str]]) -> tuple[str, str] | None:
    """A name such as `Margin`, `Pot` or `League avg`, and what gives it away. The last is the likeliest."""
    scores = {
        name: {week: cells.amount(text) for week, text in own.items() if cells.is_number(text)}
        for name, own in list(texts.items())[:_MOST_COMPARED]
    }
    usual = median([score for own in scores.values() for score in own.values() if score] or [0])
    if worded := [name for name in scores if _SUMMARY.search(name)]:
        return worded[-1], "is named like a summary"
    for name in reversed(scores) if len(scores) > 2 and usual >= _ROLLED else ():
        own = {week: score for week, score in scores[name].items() if score}
        rest = {week: [each[week] for each in scores.values() if week in each] for week in own}
        if own and max(own.values()) < usual / (3 if len(own) > 1 else 4):
            return name, "has far less than the others"
        if own and min(own.values()) > 2.5 * usual:
            return name, "has far more than the others"
        if len(own) > 2 and len(set(own.values())) == 1:
            return name, "has the same figure every week"
        if len(own) > 2 and all(abs(own[week] - fmean(rest[week])) < 0.5 for week in own):
            return name, "has the average of the others"
    return None


def _extremes(records: Sequence[TableRow], when: str) -> list[str]:
    """Such as `High score`. Max may be a manager, so the scores must bear it out."""
    scores = _by_name(records, when)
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
            raise columns.unclear(reason, IGNORE, [number])
