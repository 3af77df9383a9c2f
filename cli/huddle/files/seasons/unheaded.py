"""The columns of a results table that no heading names: found by their values, or asked for."""

import re
from collections import Counter

from huddle.errors import Fault
from huddle.files.seasons import cells
from huddle.files.seasons.columns import Columns
from huddle.files.seasons.headings import SCORE
from huddle.words import listed

_NO_SCORE = re.compile(r"time|date|day|record|^ht$|half|kickoff|season")
_REMARK = re.compile(r"note|comment|remark")


def complete(table: Columns, has_parts: bool) -> None:
    """Find by their values the columns that no heading named, or ask for them."""
    _matchup(table)
    if "manager" not in table.found and "matchup" not in table.found:
        raise table.missing("manager", [n for n in table.free() if table.holds_names(n)])
    figures = [n for n in table.free() if table.mostly(n, cells.is_number)]
    if not ({"score", "result"} & set(table.found) or has_parts):
        pairs = [n for n in table.free() if table.mostly(n, cells.score_pair) and _may_be_result(table, n)]
        if len(pairs) != 1:
            scored = [n for n in table.free() if n in table.claims and table.claims[n].thing == SCORE]
            raise table.missing("result" if pairs else "score", pairs or [*scored, *figures])
        table.take("result", pairs, by_values=True)
    if "manager" in table.found and "matchup" not in table.found:
        _opponent(table)
    if "score" in table.found and table.lacks("opponent score") and _is_one_sided(table):
        beside = table.found["score"] + 1  # under one heading, merged over both
        table.take(
            "opponent score", [n for n in figures if n == beside and not table.keys[n]], by_values=True
        )
        if table.lacks("opponent score") and (figures := [n for n in figures if n in table.free()]):
            reason = "The opponents have no rows of their own, and no column is headed as their score."
            raise table.unclear(reason, "opponent score", figures, or_none=True)
    if not {"week", "date"} & set(table.found):
        table.take("date", (n for n in table.free() if table.mostly(n, cells.is_date)), by_values=True)
    unread = [n for n in table.free() if table.values[n] and re.search("score|opp|bench", table.keys[n])]
    if unread:
        table.notes.append(
            Fault(table.header.place, f"The column {listed(map(table.named, unread))} was not read.")
        )


def _may_be_result(table: Columns, number: int) -> bool:
    clock = table.mostly(number, lambda text: re.fullmatch(r"[012]?[0-9]:[0-5][05]", text))
    return not (clock or _NO_SCORE.search(table.keys[number]))


def _matchup(table: Columns) -> None:
    """`Ana v Ben` in one cell, or a number that the rows of one matchup share."""
    if "manager" not in table.found:
        table.take("matchup", (n for n in table.free() if table.mostly(n, cells.both_names)))
    elif "opponent" not in table.found:
        week = table.found.get("week", table.found.get("date", len(table.keys)))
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
    two_sided = {"result", "opponent score"} & set(table.found) or (
        own in table.claims and table.claims[own].side
    )
    some = [n for n in rivals if managers & {text.casefold() for text in table.values[n]}]
    filled = [n for n in rivals if 2 * len(table.values[n]) > len(table.rows)]
    filled = [n for n in filled if not (_REMARK.match(table.keys[n]) or _is_own(table, n))]
    if table.lacks("opponent") and (asked := some or (filled if two_sided else [])):
        raise table.unclear(
            "A column of names is not understood; it may be the opponents.", "opponent", asked, True
        )


def _is_own(table: Columns, number: int) -> bool:
    """Such as a `Team Name` beside the manager's."""
    return number in table.claims and table.claims[number].side in ("", "home")


def _pairs_up(table: Columns, number: int) -> bool:
    """Nobody meets themselves, and where the one named has a row too, that mostly names the first."""
    when = table.found.get("week", table.found.get("date", len(table.keys)))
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
    when = table.found.get("week", table.found.get("date", len(table.keys)))
    rows = {(row.cell(when), row.cell(own).casefold()) for row in table.rows}
    met = [
        (row.cell(when), row.cell(other).casefold())
        for row in table.rows
        if not cells.is_bye(row.cell(other))
    ]
    return bool(met) and 2 * sum(each in rows for each in met) < len(met)
