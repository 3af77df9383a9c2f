"""The columns of a results table that no heading names: found by their values, or asked for."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from itertools import combinations, pairwise

from huddle.files.seasons import cells
from huddle.files.seasons.columns import REMARK, TABLE_POINTS, Columns
from huddle.files.seasons.doubts import check_unread
from huddle.files.seasons.headings import SCORE
from huddle.words import capital

_NO_SCORE = re.compile(r"time|date|day|record|^ht$|half|kickoff|season")


def complete(table: Columns, has_parts: bool) -> None:
    """Find by their values the columns that no heading named, or ask for them."""
    if not {"week", "date"} & set(table.found):
        dates = [n for n in table.free() if table.mostly(n, cells.is_date)]
        table.take("date", (n for n in dates if not table.mostly(n, cells.score_pair)), by_values=True)
    _matchup(table)
    if "manager" not in table.found and "matchup" not in table.found:
        _manager(table)
    figures = [n for n in table.free() if table.mostly(n, cells.is_number)]
    figures.sort(key=lambda number: counts_weeks(table, number))
    if {"manager", "score"} <= set(table.found) and "score" not in table.chosen.found:
        _check_score(table, [number for number in figures if not counts_weeks(table, number)])
    if not ({"score", "result"} & set(table.found) or has_parts):
        pairs = [n for n in table.free() if table.mostly(n, cells.score_pair) and _may_be_result(table, n)]
        if len(pairs) != 1:
            scored = [n for n in table.free() if n in table.claims and table.claims[n].thing == SCORE]
            raise table.missing("result" if pairs else "score", pairs or [*scored, *figures])
        table.take("result", pairs, by_values=True)
    if "manager" in table.found and "matchup" not in table.found:
        _opponent(table)
        _team_names(table)
    if "score" in table.found and table.lacks("opponent score") and _is_one_sided(table):
        beside = table.found["score"] + 1  # under one heading, merged over both
        table.take(
            "opponent score", [n for n in figures if n == beside and not table.keys[n]], by_values=True
        )
        if table.lacks("opponent score") and (figures := [n for n in figures if n in table.free()]):
            reason = "The opponents have no rows of their own, and no column is headed as their score."
            raise table.unclear(reason, "opponent score", figures, or_none=True)
    check_unread(table)


def counts_weeks(table: Columns, number: int) -> bool:
    """Weeks repeat, and none is skipped."""
    values = table.values[number]
    weeks = {week for text in values if (week := cells.as_stage(text)) and week.is_regular}
    unbroken = bool(weeks) and max(weeks) - min(weeks) + 1 == len(weeks)
    return unbroken and len(set(values)) < len(values) and table.mostly(number, cells.as_stage)


def _manager(table: Columns) -> None:
    """Of just two columns with the same names, either will do, so long as no heading gives a side."""
    names = [number for number in table.free() if table.holds_names(number)]
    met = [(a, b) for a, b in combinations(names, 2) if table.shares_names(a, b) and _differ(table, a, b)]
    if len(met) != 1 or {"opponent", "score", "winner"} & set(table.found) or not table.lacks("manager"):
        if not names and sum(table.mostly(number, cells.is_number) for number in table.free()) > 1:
            reason = "No column names a manager. If their names are the headings, add a column headed week."
            raise table.unclear(reason, "manager", ())
        raise table.missing("manager", sorted(names, key=lambda n: not any(n in pair for pair in met)))
    table.take("manager", met[0], by_values=True)
    table.take("opponent", met[0], by_values=True)


def _differ(table: Columns, one: int, other: int) -> bool:
    return all(row.cell(one) != row.cell(other) for row in table.rows if row.cell(one))


def _check_score(table: Columns, figures: Sequence[int]) -> None:
    """`Total` may be the season's so far, and `Points` what the league gives for a win."""
    score = table.found["score"]
    if weekly := [number for number in figures if _adds_up_to(table, number, score)]:
        reason = f"{capital(table.named(score))} is the running total of {table.named(weekly[0])}."
        raise table.unclear(reason, "score", (weekly[0], score))
    larger = [number for number in figures if not {*table.values[number]} <= TABLE_POINTS]
    small = len(table.values[score]) > 3 and {"0"} < {*table.values[score]} <= TABLE_POINTS
    if small and larger and table.claims[score].noun in ("points", "pts"):
        reason = f"{capital(table.named(score))} looks like what a league gives for a win."
        raise table.unclear(reason, "score", (*larger[:4], score))


def _adds_up_to(table: Columns, part: int, total: int) -> bool:
    """Whether each manager's figures in one column are those of another, added up in any order of rows."""
    own: dict[str, list[tuple[float, float]]] = {}
    for row in table.rows:
        if cells.is_number(row.cell(part)) and cells.is_number(row.cell(total)):
            figures = cells.amount(row.cell(total)), cells.amount(row.cell(part))
            own.setdefault(row.cell(table.found["manager"]), []).append(figures)
    steps = [(b - a, step) for rows in own.values() for (a, _), (b, step) in pairwise(sorted(rows)) if step]
    return len(steps) > 1 and all(abs(rise - step) < 0.01 for rise, step in steps)


def _may_be_result(table: Columns, number: int) -> bool:
    return not (table.mostly(number, cells.CLOCK.fullmatch) or _NO_SCORE.search(table.keys[number]))


def _matchup(table: Columns) -> None:
    """`Ana v Ben` in one cell, or a number that the rows of one matchup share."""
    if "manager" not in table.found:
        table.take("matchup", (n for n in table.free() if table.mostly(n, cells.both_names)))
    elif "opponent" not in table.found:
        week = table.when
        for number in table.headed("matchup"):
            sizes = Counter((row.cell(week), row.cell(number)) for row in table.rows if row.cell(number))
            if sizes and max(sizes.values()) == 2:
                table.take("matchup", [number])


def _opponent(table: Columns) -> None:
    """Names of managers, but never the row's own, are the opponents."""
    own = table.found["manager"]
    managers = table.known | {text.casefold() for text in table.values[own]}
    texts = [n for n in table.free() if table.holds_names(n)]
    rivals = [n for n in texts if _pairs_up(table, n)]
    known = [n for n in rivals if table.mostly(n, lambda text: text.casefold() in managers)]
    if len(known) == 1 and 2 * len(table.values[known[0]]) > len(table.rows):
        table.take("opponent", known, by_values=True)
    unweeked = table.when == len(table.keys)  # then only a row with both sides makes sense
    two_sided = (
        {"result", "opponent score"} & set(table.found)
        or unweeked
        or (own in table.claims and table.claims[own].side)
    )
    some = [n for n in rivals if managers & {text.casefold() for text in table.values[n]}]
    filled = [n for n in rivals if 2 * len(table.values[n]) > len(table.rows)]
    filled = [n for n in filled if not (REMARK.match(table.keys[n]) or _is_own(table, n))]
    if table.lacks("opponent") and (asked := some or (filled if two_sided else [])):
        raise table.unclear(
            "A column of names is not understood; it may be the opponents.", "opponent", asked, True
        )


def _team_names(table: Columns) -> None:
    """Opponents may be given by their teams' names. Find the column that says whose team each is."""
    own, other = table.found["manager"], table.found.get("opponent")
    if other is None or table.shares_names(own, other):
        return
    for number in (n for n in table.free() if _is_own(table, n) and table.shares_names(n, other)):
        pairs = {(row.cell(number).casefold(), row.cell(own)) for row in table.rows if row.cell(number)}
        teams = dict(pairs)
        one_each = 1 < len(pairs) == len(teams) == len({name for _, name in pairs})
        if one_each and _differ(table, number, other) and table.mostly(other, partial(_is_among, teams)):
            table.take("team name", [number], by_values=True)


def _is_among(names: Collection[str], text: str) -> bool:
    return text.casefold() in names


def _is_own(table: Columns, number: int) -> bool:
    """Such as a `Team Name` beside the manager's."""
    return number in table.claims and table.claims[number].side in ("", "home")


def _pairs_up(table: Columns, number: int) -> bool:
    """Nobody meets themselves, and where the one named has a row too, that mostly names the first."""
    when = table.when
    met = {
        (row.cell(when), row.cell(table.found["manager"]).casefold()): row.cell(number).casefold()
        for row in table.rows
    }
    mutual = [met[week, other] == own for (week, own), other in met.items() if (week, other) in met]
    labelled = when < len(table.keys) and all(row.cell(when) for row in table.rows)
    return all(own != other for (_, own), other in met.items() if other) and (
        not labelled or 2 * sum(mutual) > len(mutual) or not mutual
    )


def _is_one_sided(table: Columns) -> bool:
    """Whether a game has one row, which then needs both scores."""
    if "opponent" not in table.found or "manager" not in table.found:
        return "matchup" in table.found and "manager" not in table.found
    own, other = table.found["manager"], table.found["opponent"]
    games = [
        (when, row.cell(own).casefold(), row.cell(other).casefold())
        for when, row in zip(table.whens(), table.rows, strict=True)
    ]
    # Without a week, only the same two names the other way round can be the other half of a game.
    rows = {(when or second, first) for when, first, second in games}
    met = [(when or first, second) for when, first, second in games if not cells.is_bye(second)]
    return bool(met) and 2 * sum(each in rows for each in met) < len(met)
