"""From the rows of a results table to entries. What two rows both say counts once, if they agree."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from huddle import limits
from huddle.errors import Fault, HuddleError, Place
from huddle.files.seasons.cells import (
    CANCELLED,
    FORFEITS,
    is_bye,
    is_number,
    is_third_place,
    says_bye,
)
from huddle.files.seasons.reading import Reading
from huddle.files.text import plain_digits, whole_number
from huddle.league import parse
from huddle.league.comparison import tells_all
from huddle.league.entries import Cancel, Entry, Forfeit, Postpone, PutOff, Result, Rolloff, Score
from huddle.league.ledger import uncancelling
from huddle.league.season import Season
from huddle.league.stage import FINAL, PLAYOFF, Pairing, Stage
from huddle.words import capital, listed, shortened

# What a row without a result says of who meets whom: in somebody's own table, all; in the fill-in workbook,
# nothing; in an export, nothing once the ledger has gone on.
Origin = Literal["own", "fill-in", "export"]
_AND = re.compile(r"\s*(?:,|/|&|\+|\band\b)\s*")


def names_in(cells: Mapping[str, str]) -> list[str]:
    given = (cells.get(role, "") for role in ("manager", "opponent", "third"))
    return [name for name in given if not is_bye(name)]


class WeekRow(NamedTuple):
    week: Stage
    cells: Mapping[str, str]  # by column; `manager` is always there
    place: Place

    @property
    def is_for_third_place(self) -> bool:
        return any(is_third_place(self.cells.get(role, "")) for role in ("week", "stage"))


def one_or_two(text: str, is_name: Callable[[str], object]) -> list[str]:
    """With three in a box a cell names both opponents, whose own names may have an & or a comma."""
    cuts = () if is_name(text) else _AND.finditer(text[: 2 * limits.NAME_LENGTH + 10])
    splits = ([text[: cut.start()], text[cut.end() :]] for cut in cuts)
    return next((both for both in splits if all(map(is_name, both))), [text])


def points_in(text: str, what: str) -> int:
    try:
        return parse.number(str(whole_number(text)), capital(what))
    except ValueError as error:
        remedy = "; dice give no fractions, so round it" if "whole" in str(error) and is_number(text) else ""
        raise HuddleError(f"{capital(what)} {error}{remedy}.") from None


def _rolls(text: str) -> tuple[int, ...]:
    """`9`, `9,0` as a spreadsheet writes 9, or several: `4, 6`."""
    one = re.fullmatch(r"[0-9]+([.,]0+)?", plain_digits(text))
    if not one and re.fullmatch(r"[1-6]\.[1-6]", text):  # as a spreadsheet with decimal commas keeps 4,6
        raise HuddleError(
            f"The roll {text} is not a whole number; for two rolls, type {text.replace('.', ' ')}."
        )
    return tuple(
        points_in(part, "the roll") for part in ([text] if one else re.split(r"[\s,;/]+", text)) if part
    )


class Rows:
    def __init__(self, reading: Reading[Any], parts: tuple[str, ...], origin: Origin) -> None:
        self.reading, self.parts, self.origin = reading, parts, origin
        self.names = reading.season.names
        self.box_size = reading.season.box_size
        self.said: dict[tuple[Stage, str, int], tuple[Entry, Place]] = {}  # by week, what it is, and seat
        self.boxes: dict[Stage, dict[int, tuple[Pairing, Place]]] = {}  # by week and seat
        self.put_off: dict[tuple[Stage, frozenset[int]], tuple[PutOff, Place]] = {}  # by week and sides
        self.in_twos: dict[Stage, Place] = {}  # weeks with a pairing, where three play in one box
        self.unplayed: dict[tuple[Stage, frozenset[int]], Place] = {}  # likewise, in the fill-in workbook

    def read(self, rows: Iterable[WeekRow]) -> None:
        for week, cells, place in rows:
            with self.reading.at(place):
                self._row(week, cells, place)
        self._check_twos()
        self._tell()
        self.reading.notes += list(self._pairings_unread())[:1]

    def _row(self, week: Stage, cells: Mapping[str, str], place: Place) -> None:
        if is_bye(cells["manager"]) and not self.reading.names.get(cells["manager"]):
            return
        seat = self.reading.names.seat(cells["manager"])
        others = [*self._opponents(cells.get("opponent", "")), *self._opponents(cells.get("third", ""))]
        if len({seat, *others}) <= len(others):
            raise HuddleError(f"{cells['manager']}'s matchup has a name twice; nobody plays themselves.")
        entries = [self._result(week, seat, cells), self._rolloff(week, seat, cells)]
        columns = [name for name in ("opponent", "third") if self._opponents(cells.get(name, ""))]
        if len(columns) == len(others):  # two names in one cell share no score
            for column, other in zip(columns, others, strict=True):
                theirs = {
                    key: cells[name] for key in ("score", "bench") if (name := f"{column} {key}") in cells
                }
                entries += [self._result(week, other, theirs), self._rolloff(week, other, theirs)]
        rests = not others and any(says_bye(cells.get(role, "")) for role in ("opponent", "score"))
        if (
            not others
            and not is_bye(against := cells.get("opponent score", ""))
            and not (rests and against == "0")
        ):
            raise HuddleError("This row has an opponent's score but no opponent; add the name.")
        _check_ending(self.reading.season, WeekRow(week, cells, place), entries)
        if "status" in cells:
            self._put_off(week, (seat, *others), cells["status"], place)
        elif any(entries) and (match := self.reading.season.match_of(week, seat)) and match.cancelled:
            again = uncancelling(self.reading.season.names[seat], week)
            raise HuddleError(f"The ledger has this game as cancelled; to play it, first use `{again}`.")
        if self.origin == "fill-in" and not (any(entries) or "status" in cells):
            self.unplayed.setdefault((week, frozenset((seat, *others))), place)
        elif week != PLAYOFF and (others or rests):
            self._pair(week, (seat, *others), place)
        for entry in filter(None, entries):
            self._note(entry, place)

    def _put_off(self, week: Stage, named: Pairing, state: str, place: Place) -> None:
        """A game that the ledger has seen played is no longer postponed."""
        season, kind = self.reading.season, Cancel if state == CANCELLED else Postpone
        if not week.is_regular:
            if kind is Cancel:
                raise HuddleError(f"A game in {week.name} cannot be cancelled; give a score or a forfeit.")
            return
        match = season.match_of(week, named[0])
        match = match if match and set(named) <= set(match.sides) else None
        if match and match.complete and not match.cancelled and kind is Postpone:
            return
        sides = frozenset(match.sides if match else named)
        recorded = (e for e in reversed(season.entries) if isinstance(e, PutOff) and e.week == week)
        entry = kind(week=week, manager=next((e.manager for e in recorded if e.manager in sides), named[0]))
        earlier, where = self.put_off.setdefault((week, sides), (entry, place))
        if not isinstance(earlier, kind):
            raise HuddleError(f"This game is {state} here, but not {_at(where, place)}; make them agree.")

    def _opponents(self, text: str) -> list[int]:
        names = self.reading.names
        if is_bye(text) and not names.get(text):
            return []
        return [names.seat(name) for name in one_or_two(text, names.get)]

    def _result(self, week: Stage, seat: int, cells: Mapping[str, str]) -> Result | None:
        total = cells.get("score", "")
        if total.casefold() in FORFEITS or self._forfeited(cells.get("forfeit", "")):
            if not is_bye(total) and total.casefold() not in (*FORFEITS, "0"):
                raise HuddleError(f"{self.names[seat]} has both a score and a forfeit; delete one.")
            return None if self._has_left(week, seat) else Forfeit(week=week, manager=seat)
        given = (part for part in self.parts if not is_bye(cells.get(part, "")))
        parts = {part: points_in(cells[part], f"the score at {part}") for part in given}
        if is_bye(total) and not parts:
            return None
        points = points_in(str(sum(parts.values())) if is_bye(total) else total, "the score")
        if parts and points != sum(parts.values()):
            added = f"{self.names[seat]}'s slots add up to {sum(parts.values())}"
            raise HuddleError(f"{added}, but the score is {points}; mend one, or leave the score empty.")
        return Score(week=week, manager=seat, points=points, parts=parts)

    def _has_left(self, week: Stage, seat: int) -> bool:
        """A leaver's forfeits follow from the leaving."""
        season = self.reading.season
        if seat not in season.left:
            return False
        match = season.match_of(week, seat)
        return week >= season.left[seat] or bool(match and seat in match.forfeits)

    def _forfeited(self, text: str) -> bool:
        if is_bye(text) or text.casefold() in ("no", "n", "false", "0"):
            return False
        if text.casefold() not in (*FORFEITS, "yes", "y", "x", "true", "1"):
            raise HuddleError(f"Forfeit cannot be '{shortened(text)}'; write yes, or leave it empty.")
        return True

    def _rolloff(self, week: Stage, seat: int, cells: Mapping[str, str]) -> Rolloff | None:
        bench, singles = (
            "" if is_bye(text := cells.get(key, "")) else text for key in ("bench", "single dice")
        )
        if singles and not bench:
            raise HuddleError(f"{self.names[seat]} has single dice but no bench; an empty bench scores 0.")
        return Rolloff(week=week, manager=seat, rolls=_rolls(bench) + _rolls(singles)) if bench else None

    def _note(self, entry: Result | Rolloff, place: Place) -> None:
        key = entry.week, "rolloff" if isinstance(entry, Rolloff) else "result", entry.manager
        earlier, where = self.said.setdefault(key, (entry, place))
        if tells_all(earlier, entry):
            return
        if not tells_all(entry, earlier):
            raise HuddleError(
                f"In {entry.week.name} {self.names[entry.manager]} has {_figure(entry)} here, "
                f"but {_figure(earlier)} {_at(where, place)}; make them agree or, if these are two games "
                "in one week, give one another week."
            )
        self.said[key] = entry, place

    def _pair(self, week: Stage, box: Pairing, place: Place) -> None:
        if self.box_size == len(self.names) and week != FINAL:
            if 1 < len(box) < self.box_size:
                self.in_twos.setdefault(week, place)
            return
        known = self.boxes.setdefault(week, {})
        for seat in box:
            if seat in known and set(known[seat][0]) != set(box):
                earlier, where = known[seat]
                raise HuddleError(
                    f"In {week.name} {self.names[seat]} {self._meets(seat, box)} here, "
                    f"but {self._meets(seat, earlier)} {_at(where, place)}. "
                    "Nobody has two games in one week; mend the name, or give one of them another week."
                )
        for seat in box:
            known.setdefault(seat, (box, place))

    def _check_twos(self) -> None:
        """Three who take turns to meet in twos would never finish a week."""
        together = f"{listed(self.names.values())} all play each week, and the highest score wins"
        last = max((week for week, _, _ in self.said), default=0)
        for week, place in self.in_twos.items():
            if week < last and sum((week, "result", seat) in self.said for seat in self.names) == 2:
                self.reading.reader.fault(place, f"{together}; add the third score of {week.name}.")
                return
        for place in list(self.in_twos.values())[:1]:
            self.reading.notes.append(Fault(place, f"Opponents were not read: {together}."))

    def _meets(self, seat: int, box: Pairing) -> str:
        others = listed(self.names[other] for other in box if other != seat)
        return f"plays {others}" if others else "has the bye"

    def _tell(self) -> None:
        """Tell the entries in the order of play, whatever the order of the rows."""
        for week in sorted(
            {*self.boxes, *(week for week, _, _ in self.said), *(week for week, _ in self.put_off)}
        ):
            boxes = list(dict.fromkeys(self.boxes.get(week, {}).values()))
            if self.reading.season.left:  # a leaver's opponent may rest too, and that needs no pairing
                boxes = [(box, place) for box, place in boxes if len(box) > 1]
            follows = not week.is_regular and self.reading.season.entries  # from standings that may change
            if self.origin == "export" and (self._is_older or follows):
                boxes = [(box, place) for box, place in boxes if self._has_results(week, box)]
            if boxes:
                with self.reading.at(boxes[0][1]):
                    paired = parse.matchups(self.reading.season, week, [box for box, _ in boxes])
                    self.reading.tell(paired, boxes[0][1], in_passing=True)
            for entry, place in self._of_week(week):
                self.reading.tell(entry, place, in_passing=isinstance(entry, Rolloff))

    def _has_results(self, week: Stage, seats: Iterable[int]) -> bool:
        return any((week, "result", seat) in self.said for seat in seats)

    @functools.cached_property
    def _is_older(self) -> bool:
        """Whether the ledger has results that the file lacks."""
        results = (entry for entry in self.reading.season.entries if isinstance(entry, Result))
        return any(not self._has_results(entry.week, [entry.manager]) for entry in results)

    def _pairings_unread(self) -> Iterator[Fault]:
        """In the week to be played. Later ones may differ just because the workbook is older."""
        season = self.reading.season
        for (week, seats), place in self.unplayed.items():
            match = season.match_of(week, min(seats)) if week == season.week and len(seats) > 1 else None
            if match and set(match.sides) != seats and not (self.boxes.get(week) or self._is_older):
                yield Fault(place, "These opponents are not the ledger's; they count once they have a score.")

    def _of_week(self, week: Stage) -> Iterator[tuple[Entry, Place]]:
        yield from (said for key, said in self.put_off.items() if key[0] == week)
        for what in ("result", "rolloff"):
            yield from (said for key, said in self.said.items() if key[:2] == (week, what))


def _check_ending(season: Season, row: WeekRow, entries: Iterable[Entry | None]) -> None:
    if row.week == PLAYOFF and any(isinstance(entry, Score) for entry in entries):
        raise HuddleError(
            "Here 'playoff' is the roll-off for places, which takes rolls and no scores; "
            "for a game, write semifinal or final."
        )
    if row.is_for_third_place and not season.has_semifinals:
        raise HuddleError(
            "A game for third place needs semifinals, and this season has none; delete the row."
        )


def _figure(entry: Entry) -> str:
    if isinstance(entry, Rolloff):
        return f"the roll-off {', '.join(map(str, entry.rolls))}"
    if isinstance(entry, Score):
        return f"{entry.points} ({', '.join(map(str, entry.parts.values()))})".removesuffix(" ()")
    return "a forfeit"


def _at(there: Place, here: Place) -> str:
    return f"on line {there.line}" if there.file == here.file else f"at {there}"
