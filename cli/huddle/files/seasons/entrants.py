"""Who plays, where a results table has to start the ledger."""

import difflib
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from huddle.errors import Fault, Place
from huddle.files.seasons.cells import FORFEITS, is_bye, says_bye
from huddle.files.seasons.outcomes import points_of
from huddle.files.seasons.reading import faults_at
from huddle.files.seasons.rows import WeekRow, names_in, one_or_two
from huddle.files.yamlnodes import Reader
from huddle.league.parse import plain_text
from huddle.league.stage import Stage
from huddle.names import fold

_ALIKE = 0.65  # one slip in a name of three letters
_FEW = 6  # among so few, one name too many stands out, and a warning is enough
_MOST_COMPARED = 40  # more names than any game takes


class _Entrant(NamedTuple):
    name: str
    place: Place
    weeks: set[Stage]


def entrants(
    reader: Reader, rows: Sequence[WeekRow], notes: list[Fault], later: Collection[str], gone: Collection[str]
) -> tuple[str, ...]:
    """In the order that they first appear, and as first spelled, but for those who come `later`.

    Those who are `gone` have said why they miss weeks.
    """
    own_rows = {row.cells["manager"].casefold() for row in rows}
    scorers = {name for (_, name), points in points_of(rows).items() if points}
    named_so = set(filter(says_bye, own_rows & scorers)) - {"bye"}  # such as a team called Bye Week
    found: dict[str, _Entrant] = {}
    for week, cells, place in rows:
        for text in (cells.get(column, "") for column in ("manager", "opponent", "third")):
            rests = is_bye(text) and text.casefold() not in named_so
            for each in () if rests else one_or_two(text, lambda name: name.casefold() in own_rows):
                with faults_at(reader, place):
                    name = plain_text(each, "name")
                    found.setdefault(name.casefold(), _Entrant(name, place, set())).weeks.add(week)
    found = {key: entrant for key, entrant in found.items() if key not in later}
    if slips := [pair for pair in combinations([*found.values()][:_MOST_COMPARED], 2) if _one_person(*pair)]:
        for pair in slips:
            usual, odd = sorted(pair, key=lambda entrant: -len(entrant.weeks))
            reader.fault(
                odd.place,
                f"'{odd.name}' looks like another spelling of {usual.name} (line {usual.place.line}); spell "
                "them alike or, if they are two, start the ledger with 'ledger new' first.",
            )
        reader.check()
    staying = [entrant for key, entrant in found.items() if key not in gone][:_MOST_COMPARED]
    if len(found) > _FEW and (two := _in_turns(staying)):
        odd, usual = two
        reader.fault(
            odd.place,
            f"{odd.name} plays only in weeks that {usual.name} misses. If they are one, spell them alike; if "
            "one took over, add a row with the week, the name and, for the score, 'hands over to' the other; "
            "if they are two, start the ledger with 'ledger new' first.",
        )
        reader.check()
    notes += _seldom_seen(staying, {row.week for row in rows if row.week.is_regular})
    return tuple(entrant.name for entrant in found.values())


def _in_turns(found: Sequence[_Entrant]) -> list[_Entrant]:
    """Two who never share a week, and miss more of the fullest weeks than byes explain; the rarer first."""
    sizes = Counter(week for entrant in found for week in entrant.weeks if week.is_regular)
    full = {week for week, size in sizes.items() if size == max(sizes.values()) and 2 * size > len(found)}
    for pair in combinations(found, 2):
        fewer, more = sorted(len(full - entrant.weeks) for entrant in pair)
        if not pair[0].weeks & pair[1].weeks and (more > 1 or (fewer and len(found) % 2 == 0)):
            return sorted(pair, key=lambda entrant: len(entrant.weeks))
    return []


def _seldom_seen(found: Iterable[_Entrant], weeks: set[Stage]) -> Iterator[Fault]:
    """Byes do not explain a name in one week of three or more; a nickname would."""
    for entrant in found:
        if len(entrant.weeks) == 1 and len(weeks) > 2:
            yield Fault(
                entrant.place, f"{entrant.name} is in only one week; is that another name for somebody?"
            )


def scoreless(rows: Sequence[WeekRow]) -> Iterator[Fault]:
    """A name that never scores while play goes on: a word for a bye, say, or somebody's team."""
    points = {key: score for key, score in points_of(rows).items() if score}
    last, seen = max((week for week, _ in points), default=0), {name for _, name in points}
    for week, cells, place in rows:
        excused = "status" in cells or any(text.casefold() in FORFEITS for text in cells.values())
        for name in names_in(cells) if week < last and not (excused or "forfeit" in cells) else ():
            if name.casefold() not in seen and len(one_or_two(name, lambda one: one.casefold() in seen)) == 1:
                seen.add(name.casefold())
                yield Fault(
                    place,
                    f"'{name}' has no score in any week, and was taken for one who plays. If that stands for "
                    "a bye or for somebody else, write bye or their name, and import into a new ledger.",
                )


def _one_person(first: _Entrant, second: _Entrant) -> bool:
    """Two who are real turn up in the same week sooner or later. `Team 1` and `Team 2` are no slip."""
    one, other = fold(first.name), fold(second.name)
    if first.weeks & second.weeks or (one != other and re.sub(r"\d", "", one) == re.sub(r"\d", "", other)):
        return False
    return one in other or other in one or difflib.SequenceMatcher(None, one, other).ratio() >= _ALIKE
