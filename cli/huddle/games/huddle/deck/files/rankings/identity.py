"""Which columns say who a player is: the name, the team and the position."""

from collections.abc import Callable, Iterable, Sequence

from huddle.errors import Fault
from huddle.files.columns import (
    NONE,
    ChosenColumns,
    ColumnChoice,
    ColumnReading,
    UnclearColumns,
    column_reading,
)
from huddle.files.sheets import SheetRow
from huddle.games.huddle.deck.cities import is_nickname, known_code, listed_code
from huddle.games.huddle.deck.files.rankings import cells
from huddle.games.huddle.deck.files.rankings.cells import share
from huddle.games.huddle.deck.files.rankings.headings import ROLES, is_of_another_team, mentions, suggested
from huddle.words import capital, listed, option

MOST = 0.6  # of a column's values
_FEW = 0.3
_SOME = 0.2  # a page that was pasted may have several rows for each player


class ListColumns:
    """A list's header and first rows, with the roles that its columns have been given so far."""

    def __init__(self, header: SheetRow, sample: Sequence[SheetRow], chosen: ChosenColumns) -> None:
        self.header, self.sample, self.chosen = header, sample, chosen
        self.found = dict(chosen.found)
        self.notes: list[Fault] = []
        width = max(len(row.cells) for row in (header, *sample))
        self.values = {
            number: [text for row in sample if not cells.is_no_number(text := row.cell(number))]
            for number in range(width)
        }
        self.columns = {column.number: column for column in self.reading().columns}

    def reading(self) -> ColumnReading:
        return column_reading(self.header, self.sample, self.found, ROLES)

    def free(self, role: str = "") -> list[int]:
        """The columns that could still be given the role."""
        taken = self.found.values()
        return [
            number for number in self.columns if number not in taken and self.chosen.is_free(role, number)
        ]

    def headed(self, role: str) -> list[int]:
        """The free columns with one of the role's usual headings, the likeliest first."""
        hints = {number: suggested(self.header.cell(number)) for number in self.free(role)}
        return sorted(
            (n for n, hint in hints.items() if hint.role == role and hint.is_whole), key=hints.__getitem__
        )

    def share(self, number: int, test: Callable[[str], object]) -> float:
        return share(self.values[number][:: len(self.values[number]) // 60 + 1], test)

    def unclear(self, reason: str, choices: Iterable[tuple[str, int | None]]) -> UnclearColumns:
        labelled: list[ColumnChoice] = [
            (role, NONE if n is None else self.columns[n].label) for role, n in choices
        ]
        return UnclearColumns(self.reading(), reason, labelled)

    def warn(self, text: str) -> None:
        self.notes.append(Fault(self.header.place, text))

    def named(self, numbers: Iterable[int], joiner: str = "and") -> str:
        return listed((self.columns[number] for number in numbers), joiner)


def identify(layout: ListColumns, position: str | None) -> None:
    """Give the columns their roles. `position` is what a title or the user says of the whole list."""
    _position(layout)
    _team(layout)
    _name(layout)
    found = layout.found
    if "name" not in found and "team" in found and _are_defenses(layout, position):
        found["name"] = found["team"]
    names = layout.values[found["name"]] if "name" in found else []
    parts = [cells.taken_apart(name) for name in names[:100]]
    lacking = [] if "name" in found else ["name"]
    some = _SOME * len(parts) or 1
    if (
        "team" not in found
        and sum(bool(p.team) for p in parts) < some
        and not _are_defenses(layout, position)
    ):
        lacking.append("team")
    if "position" not in found and not position and sum(bool(p.position) for p in parts) < some:
        lacking.append("position")
    if lacking:
        raise _lacking(layout, lacking)


def _lacking(layout: ListColumns, roles: list[str]) -> UnclearColumns:
    reason = f"The header has no column for {listed(roles, 'or')}; "
    reason += "a deck needs each player's name, team and position."
    if "position" in roles:
        reason += f" If they all play one position, give it as {option('position', 'QB')}."
    for number in layout.free():
        heading = layout.header.cell(number)
        if mentions(heading, "id") and mentions(heading, *roles) and len(set(layout.values[number])) > 1:
            reason += f" {capital(str(layout.columns[number]))} has only a site's own numbers."
    offered = [number for number in layout.free() if _could_hold(layout, number, roles[0])]
    if not offered and roles != ["position"]:
        reason += " Add what it lacks, or take another file."
    return layout.unclear(reason, [(roles[0], number) for number in offered])


def _could_hold(layout: ListColumns, number: int, role: str) -> bool:
    """Whether the column is worth offering for a role that none was found for."""
    if role == "position":
        return layout.share(number, cells.position_in) > 0
    of_person = role == "team" and mentions(layout.header.cell(number), "first", "last", "status")
    flags = {text.lower() for text in layout.values[number]} <= {"true", "false", "yes", "no"}
    return _is_text(layout, number) and len(set(layout.values[number])) > 1 and not (of_person or flags)


def _is_text(layout: ListColumns, number: int) -> bool:
    return bool(layout.values[number]) and layout.share(number, cells.is_figure) < MOST


def _are_defenses(layout: ListColumns, position: str | None) -> bool:
    if "position" not in layout.found:
        return position == cells.DEFENSE
    return layout.share(layout.found["position"], lambda text: cells.position_in(text) == cells.DEFENSE) == 1


def _give(
    layout: ListColumns, role: str, numbers: list[int], meaning: Callable[[str], object] = str.casefold
) -> None:
    """Give the role to the first of the columns, which must all say the same."""
    if not numbers:
        return
    said = {tuple(meaning(row.cell(number)) for row in layout.sample) for number in numbers}
    if len(said) > 1:
        reason = f"{layout.named(numbers, 'or')} could be the {role}."
        raise layout.unclear(reason[0].upper() + reason[1:], [(role, number) for number in numbers])
    layout.found[role] = number = numbers[0]
    if suggested(heading := layout.header.cell(number)).role != role and not mentions(
        heading, role, "player", "pos"
    ):
        layout.warn(f"Took {layout.columns[number]} for the {role}, by its values.")


def _likeliest(layout: ListColumns, headed: list[int]) -> list[int]:
    """The first column, and any other with the very same heading."""
    return [n for n in headed if suggested(layout.header.cell(n)) == suggested(layout.header.cell(headed[0]))]


def _position(layout: ListColumns) -> None:
    def holds(number: int, least: float) -> bool:
        return layout.share(number, cells.is_position) >= least

    headed = [number for number in layout.headed("position") if holds(number, 0.01)]
    by_values = [n for n in layout.free("position") if holds(n, MOST) and layout.share(n, cells.position_in)]
    mentioned = [n for n in by_values if mentions(layout.header.cell(n), "position", "pos")]
    _give(layout, "position", _likeliest(layout, headed) or mentioned or by_values, cells.position_in)


def _team(layout: ListColumns) -> None:
    def could_be(number: int) -> bool:
        return _is_text(layout, number) and layout.share(number, cells.is_position) < 1

    def is_of_the_league(text: str) -> bool:
        return bool(known_code(text)) or is_nickname(text)

    heading = layout.header.cell
    free = [
        number
        for number in layout.free("team")
        if could_be(number) and not is_of_another_team(heading(number))
    ]
    headed = _likeliest(layout, [n for n in layout.headed("team") if n in free or not layout.values[n]])
    mentioned = [number for number in free if mentions(heading(number), "team", "tm", "club")]
    mentioned = [number for number in mentioned if layout.share(number, cells.has_team) < MOST]
    coded = [number for number in free if layout.share(number, listed_code) >= MOST]
    if headed and coded and layout.share(headed[0], is_of_the_league) < _FEW:
        _give(layout, "team", coded + headed[:1])  # the latter may be the fantasy team
    elif headed:
        _give(layout, "team", headed, known_code if coded else str.casefold)
    else:
        unnamed = [number for number in free if suggested(heading(number)).role != "name"]
        places = [number for number in coded or unnamed if layout.share(number, known_code) >= MOST]
        places = [number for number in places if not _belies_the_names(layout, number)]
        _give(
            layout,
            "team",
            [n for n in places if n in mentioned] or places or mentioned,
            lambda t: known_code(t) or t,
        )


def _belies_the_names(layout: ListColumns, number: int) -> bool:
    """Whether the names have other teams after them. The column is then of opponents, or of another list."""
    named = [layout.found["name"]] if "name" in layout.found else layout.columns
    for names in (n for n in named if n != number and layout.share(n, cells.has_team) >= MOST):
        pairs = [(cells.taken_apart(row.cell(names)).team, row.cell(number)) for row in layout.sample]
        same = [known_code(own) == known_code(given) for own, given in pairs if own and given]
        return 2 * sum(same) < len(same)
    return False


def _name(layout: ListColumns) -> None:
    def is_full(text: str) -> bool:
        return 0 < text.count(" ") < 8 and cells.without_marks(text)[:1].isupper() and ":" not in text

    def is_full_or_initialed(text: str) -> bool:
        return is_full(text) or bool(cells.INITIALED.match(text))

    def is_short_form(text: str) -> bool:
        """`R.Calloway`, or a key such as `REXCALLOWAY` or `rex-calloway`."""
        key = len(text) > 5 and " " not in text and (text.isupper() or text.islower())
        return key or bool(cells.INITIALED.match(text))

    def spelled_out(numbers: list[int]) -> list[int]:
        return [number for number in numbers if layout.share(number, is_short_form) < MOST]

    heading = layout.header.cell
    free = [number for number in layout.free("name") if _is_text(layout, number)]
    headed = [number for number in layout.headed("name") if number in free]
    firsts, lasts = (
        [
            number
            for number in free
            if mentions(heading(number), *words) and mentions(heading(number), "name", "surname")
        ]
        for words in (("first", "given"), ("last", "family", "surname"))
    )
    if not headed and len(firsts) == len(lasts) == 1:
        headed = lasts
    worded = [number for number in free if layout.share(number, is_full_or_initialed) >= MOST]
    worded = [number for number in worded if not is_of_another_team(heading(number))]
    mentioned = [
        n for n in worded if mentions(heading(n), "name", "player") and not mentions(heading(n), "team", "id")
    ]
    if headed:
        _give(layout, "name", _likeliest(layout, spelled_out(headed) or spelled_out(mentioned)[:1] or headed))
    else:
        _give(layout, "name", spelled_out(mentioned) or mentioned or spelled_out(worded) or worded)
    firsts = layout.headed("first name") or [n for n in firsts if n in layout.free("first name")]
    if firsts and "name" in layout.found and layout.share(layout.found["name"], is_full) < MOST:
        layout.found["first name"] = firsts[0]
    elif "name" in layout.chosen.found and layout.share(name := layout.found["name"], is_full) < _FEW:
        beside = [n for n in layout.free("first name") if abs(n - name) == 1 and not heading(n)]
        if beside := [n for n in beside if layout.share(n, str.istitle) >= MOST]:
            reason = f"The names are single words, and {layout.named(beside, 'or')} may hold the first names."
            raise layout.unclear(reason, [*(("first name", n) for n in beside), ("first name", None)])
