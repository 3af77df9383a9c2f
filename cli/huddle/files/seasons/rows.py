"""From rows of results to entries: what each row says, joined by week and name, and then recorded.

Results tables and our own workbooks both come this way. A row is its cells by role.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

import msgspec

from huddle import limits
from huddle.errors import HuddleError, Place
from huddle.files.columns import quoted
from huddle.files.seasons import headings as words
from huddle.files.seasons.headings import BYE, FORFEIT, PLAYED, PUT_OFF, UNPLAYED, amount, word_in
from huddle.files.seasons.reading import Reading
from huddle.files.seasons.seasonfile import read_members
from huddle.files.text import whole_number
from huddle.files.yamlnodes import Reader, Scalar, YamlMap
from huddle.league import entries, parse
from huddle.league.matches import Scorebook, settle
from huddle.league.stage import DRAFT, PLAYOFF, Pairing, Stage
from huddle.words import capital, listed

SIDES = {"manager": "", "opponent": "opponent ", "third": "third "}  # with how their other roles start
ANSWERED = "answered status"  # in place of the role `status`, once the user has said what it means

_AND = re.compile(r"\s*(?:,|/|&|\+|\band\b)\s*")
_CHANGE = re.compile(
    r"(?i)(?P<join>join(s|ed)?)|(?P<leave>leaves?|left)|hand(s|ed)? ?over to (?P<handover>.+)"
)
_FORFEITED = re.compile(r"(?i)^forfeit(?:ed)? by | forfeit(?:s|ed)$")  # around a name


class WeekRow(NamedTuple):
    week: Stage
    cells: dict[str, str]
    place: Place


class Side(msgspec.Struct):
    """What is said of one name in one week. None is for what is not said."""

    name: str
    place: Place
    opponents: frozenset[str] | None = None  # empty for a bye
    score: float | None = None  # before any rounding
    slots: dict[str, int] | None = None
    state: str | None = None  # forfeit, postponed or cancelled
    rolls: tuple[int, ...] | None = None  # the bench, then single dice
    outcome: str | None = None  # won, lost or level


Weeks = dict[Stage, dict[str, Side]]  # in the order of play, and then by name


class UnknownCell(HuddleError):
    def __init__(self, kind: str, text: str) -> None:
        advice = "If it is a slip, mend it."
        if kind in ("result", "score") and words.is_date(text):
            advice = "A spreadsheet turns 7-6 into such a date; format the column as text, and type it again."
        super().__init__(f"What does {quoted(text)} mean as this game's {kind}? {advice}")
        self.kind, self.text = kind, text


def one_or_two(text: str, is_name: Callable[[str], object]) -> list[str]:
    """Split a cell that names two opponents. A name may itself hold an & or a comma."""
    cuts = () if is_name(text) else _AND.finditer(text[: 2 * limits.NAME_LENGTH + 10])
    splits = ([text[: cut.start()], text[cut.end() :]] for cut in cuts)
    return next((both for both in splits if all(map(is_name, both))), [text])


def points_in(text: str, what: str) -> int:
    try:
        return parse.number(str(whole_number(text)), capital(what))
    except ValueError as error:
        raise HuddleError(f"{capital(what)} {error}.") from None


def read_own_rows(reading: Reading[Any], rows: Iterable[WeekRow], parts: Collection[str]) -> None:
    """Record the rows of a workbook that we wrote. It asks nothing: an unknown cell is a fault."""
    games = []
    for week, cells, place in sorted(rows, key=lambda row: row.week):
        with reading.at(place):
            games.append(Row(place, cells | {"week": week.typed}, parts, reading.names.get))
            for role in ("score", *parts):
                if (amount(cells.get(role, "")) or 0) % 1:
                    raise HuddleError(f"The score {quoted(cells[role])} is not a whole number.")
    record(reading, games, by_week(games, reading.reader))


class Row:
    """What one row says: a whole game, one side of a game, or a change of members."""

    def __init__(
        self, place: Place, cells: dict[str, str], parts: Collection[str], is_name: Callable[[str], object]
    ) -> None:
        """`parts` are the roles that add up to a score. `is_name` knows the names that surely are names."""
        self.place, self.cells, self.parts = place, defaultdict(str, cells), parts
        self.week = self._week()
        self.state = self._status()  # a word in place of a score or a name can change it
        self.sides: list[Side] = []
        self.change: dict[str, str] = {}  # with the keys that a season file has for it
        if change := _CHANGE.fullmatch(self.cells["score"] or self.cells["result"]):
            self.change = {str(change.lastgroup): self.cells["manager"], "to": change["handover"] or ""}
            return
        if self.cells["match"] and not self.cells["manager"]:
            raise UnknownCell("match", self.cells["match"])
        self._split_result()
        self._read_sides(is_name)
        if self.state != PLAYED:
            self._drop_scores()
        elif self.sides:
            self._read_winner(is_name)

    def _drop_scores(self) -> None:
        """A game that was not played has none, and neither has a bye."""
        is_bye = self.state == BYE and len(self.sides) == 1
        for side in self.sides:
            if side.score and not (is_bye or self.cells[ANSWERED]):
                raise HuddleError(f"This game is marked {self.state}, but {side.name} has a score; mend one.")
            side.score = side.slots = None
            side.state = self.state if self.state in PUT_OFF else None
            if is_bye:
                side.opponents = frozenset()

    def accounts_for(self, side: Side) -> bool:
        """Whether the row gives this side a score, or a reason to have none."""
        has_state = any(each.state for each in self.sides)  # a forfeit explains the opponent's blank too
        return bool(side.score is not None or has_state or self.state == BYE or self.cells[ANSWERED])

    def _week(self) -> Stage:
        """DRAFT if the row does not say. A stage such as `Championship` goes before the week's number."""
        stage, typed = self.cells["stage"], self.cells["week"]
        if (week := words.stage_of(stage)) and week > PLAYOFF:
            return week
        if stage and word_in(stage) != words.REGULAR:
            raise UnknownCell("stage", stage)
        week, has_score = words.stage_of(typed), self.cells["score"] or self.cells["result"]
        if typed and (not week or (week == PLAYOFF and has_score)):  # our playoff is only a roll-off
            raise UnknownCell("week", typed)
        return week or DRAFT

    def _status(self) -> str:
        """Scores beside a game that was not played are dropped only once the user has said so."""
        cells = self.cells
        text = cells[ANSWERED] or cells["status"] or PLAYED
        status = word_in(text)
        has_score = re.search("[1-9]", cells["score"] + cells["opponent score"] + cells["result"])
        is_in_doubt = status != PLAYED and has_score and not cells[ANSWERED]
        if is_in_doubt or status not in (PLAYED, UNPLAYED, BYE, *PUT_OFF):
            raise UnknownCell("status", text)
        return status

    def _split_result(self) -> None:
        """Move `96-90` or `Forfeit by Ana` to the scores, or a word such as `postponed` to the first."""
        cells, text = self.cells, self.cells["result"]
        pair, (loser, is_forfeit) = words.score_pair(text), _FORFEITED.subn("", text)
        starts = {cells[role].casefold(): start for role, start in SIDES.items()} if is_forfeit else {}
        if pair:
            cells["outcome"] = words.outcome_before(text) or cells["outcome"]
        elif loser.casefold() in starts:
            cells[f"{starts[loser.casefold()]}forfeit"] = FORFEIT
        else:
            if word_in(text) not in (UNPLAYED, *PUT_OFF, BYE):
                raise UnknownCell("result", text)
            cells["score"] = cells["score"] or text
        for role, score in zip(("score", "opponent score"), pair, strict=False):
            if cells[role] and amount(cells[role]) != amount(score):
                raise HuddleError(f"The result is {text}, but a score is {cells[role]}; mend one.")
            cells[role] = score

    def _read_sides(self, is_name: Callable[[str], object]) -> None:
        """A word such as `bye` or `TBD` names nobody, unless it is somebody's name."""
        if len(others := one_or_two(self.cells["opponent"], is_name)) == 2:
            # Beside two names, the opponent's score is only the higher one.
            self.cells.update({"opponent": others[0], "third": others[1], "opponent score": ""})
        for role, start in SIDES.items():
            side = self._side(self.cells[role], start)
            if side.score and not side.name:
                raise HuddleError(f"This row has a score, but no {role}; add the name.")
            word = "" if side.score or is_name(side.name) else word_in(side.name)
            if word == BYE:
                self.state = BYE
            elif word != UNPLAYED:
                self.sides.append(side)
        if len(names := frozenset(side.name for side in self.sides)) < len(self.sides):
            raise HuddleError("This matchup has a name twice; nobody plays themselves.")
        for side in self.sides:
            side.opponents = names - {side.name} or None

    def _side(self, name: str, start: str) -> Side:
        """One side's own cells, whose roles begin with `start`."""
        cells, text = self.cells, self.cells[f"{start}score"]
        side, word = Side(name, self.place, score=amount(text)), word_in(text)
        if side.score is None and word not in words.MEANINGS["score"]:
            raise UnknownCell("score", text)
        if side.score is not None and side.score.is_integer():
            side.score = points_in(text, "the score")  # which refuses 1,000: it could be 1 or 1000
        if word in (*PUT_OFF, BYE):
            self.state = word
        slots = {part: cells[start + part] for part in self.parts if word_in(cells[start + part]) != UNPLAYED}
        if slots:
            points = {part: _slot_points(typed, part) for part, typed in slots.items()}
            if not any(each % 1 for each in points.values()):  # of fractions only the total is kept
                side.slots = {part: int(each) for part, each in points.items()}
            if side.score not in (None, total := round(sum(points.values()), 9)):
                raise HuddleError(f"{name}'s slots add up to {total}, but the score is {text}; mend one.")
            side.score = total
        mark = cells[f"{start}forfeit"]
        if mark.casefold() not in words.FORFEITS:
            raise UnknownCell("forfeit", mark)
        if word == FORFEIT or words.FORFEITS[mark.casefold()] == "yes":
            if side.score:
                raise HuddleError(f"{name} has both a score and a forfeit; delete one.")
            side.score, side.state = None, FORFEIT
        bench, singles = _rolls(cells[f"{start}bench"]), _rolls(cells[f"{start}single dice"])
        if singles and not bench:
            raise HuddleError(f"{name} has single dice but no bench; an empty bench scores 0.")
        side.rolls = bench + singles or None
        return side

    def _read_winner(self, is_name: Callable[[str], object]) -> None:
        """The cell names the winner, or says how the game went for the first side."""
        text, first = self.cells["winner"] or self.cells["outcome"], self.sides[0]
        if winner := next((side for side in self.sides if side.name == text), None):
            winner.outcome = words.WON
        elif (outcome := words.outcome_in(text)) in (words.WON, words.LOST, words.LEVEL):
            first.outcome = outcome
        elif outcome != UNPLAYED and (first.opponents or not is_name(text)):  # a lone side may lose to any
            raise UnknownCell("winner", text)


def _slot_points(text: str, part: str) -> float:
    points = amount(text)
    return points if points and points % 1 else points_in(text, f"the score at {part}")


def _rolls(text: str) -> tuple[int, ...]:
    """`9`, `9,0` as a spreadsheet writes 9, or several: `4, 6`."""
    rolls = re.split(r"[\s,;/]+", re.sub(r"^([0-9]+)[.,]0+$", r"\1", text))
    return tuple(points_in(roll, "the roll") for roll in rolls if word_in(roll) != UNPLAYED)


def by_week(rows: Iterable[Row], reader: Reader) -> Weeks:
    """Join what the rows say of each name in each week. Where two differ, `reader` gets a fault."""
    weeks: Weeks = {}
    for row in sorted(rows, key=lambda row: row.week):
        for side in row.sides:
            known = weeks.setdefault(row.week, {}).setdefault(side.name, side)
            for fact in ("opponents", "score", "slots", "state", "rolls", "outcome"):
                if getattr(known, fact) is None:
                    setattr(known, fact, getattr(side, fact))
                elif getattr(side, fact) not in (None, getattr(known, fact)):
                    differ = f"This row and {known.place} differ on {side.name}'s {fact} in {row.week.name}"
                    mend = "give one another week" if row.week.is_regular else "add the two up"
                    reader.fault(side.place, f"{differ}; make them agree. For two games, {mend}.")
                    break
    return weeks


def record(reading: Reading[Any], rows: Iterable[Row], weeks: Weeks) -> None:
    """Tell `reading` who joins and leaves, and then each week's pairings and results."""
    for row in sorted((row for row in rows if row.change), key=lambda row: row.week):
        keys = row.change | {"week": row.week.typed}
        nodes = {key: Scalar(text, row.place) for key, text in keys.items() if text}
        read_members(reading, YamlMap.of(nodes, row.place))
    for week, sides in weeks.items():
        _Week(reading, week, sides.values()).record()


class _Week:
    """Makes the entries of one week."""

    def __init__(self, reading: Reading[Any], week: Stage, sides: Iterable[Side]) -> None:
        self.reading, self.season, self.week = reading, reading.season, week
        self.sides: dict[int, Side] = {}  # by seat
        self.boxes: dict[int, Pairing] = {}  # by seat, as the rows pair them
        self.put_off: set[int] = set()  # the seats whose game has had such an entry
        for side in sides:
            with reading.at(side.place):
                seat = reading.names.seat(side.name)
                if self.sides.setdefault(seat, side) is not side:
                    raise HuddleError(f"{side.name} is also called {self.sides[seat].name}; write one name.")
                if side.opponents is not None and week != PLAYOFF:
                    box = (seat, *sorted(map(reading.names.seat, side.opponents)))
                    self.boxes.update({other: box for other in box if other not in self.boxes})

    def record(self) -> None:
        # A leaver's opponent may rest too, and that needs no pairing.
        boxes = [box for box in dict.fromkeys(self.boxes.values()) if len(box) > 1 or not self.season.left]
        if boxes:
            with self.reading.at(place := self.sides[boxes[0][0]].place):
                if self.week.is_regular and len(boxes[0]) == 2 and self.season.box_size > 2:
                    together = f"{listed(self.season.names.values())} all play each other every week"
                    raise HuddleError(f"{together}; give each a row, without opponents.")
                paired = parse.matchups(self.season, self.week, boxes)
                if self.week > PLAYOFF and self.season.rules.pools > 1:  # the rows' order is not the games'
                    paired = msgspec.structs.replace(paired, games=(0,) * len(boxes))
                self.reading.add(paired, place, in_passing=True)
        for make in (self._put_off, self._result, self._rolloff):
            for seat, side in self.sides.items():
                with self.reading.at(side.place):
                    if entry := make(seat, side):
                        self.reading.add(entry, side.place, in_passing=isinstance(entry, entries.Rolloff))

    def _box(self, seat: int) -> Pairing:
        match = self.season.match_of(self.week, seat)
        return self.boxes.get(seat) or (match.sides if match else (seat,))

    def _put_off(self, seat: int, side: Side) -> entries.Entry | None:
        """A game has one such entry, under the name that the ledger has. Once played, it needs none."""
        if side.state not in PUT_OFF or seat in self.put_off:
            return None
        box, match = self._box(seat), self.season.match_of(self.week, seat)
        self.put_off.update(box)
        recorded = (e.manager for e in self.season.entries_in(self.week) if isinstance(e, entries.PutOff))
        named = next((other for other in recorded if other in box), seat)
        if side.state == words.CANCELLED:
            return entries.Cancel(week=self.week, manager=named)
        is_played = match and set(match.sides) == set(box) and match.complete and not match.cancelled
        is_due = self.week.is_regular and not is_played and side.score is None
        return entries.Postpone(week=self.week, manager=named) if is_due else None

    def _result(self, seat: int, side: Side) -> entries.Entry | None:
        week, left, match = self.week, self.season.left, self.season.match_of(self.week, seat)
        if side.score is not None:
            if match and match.cancelled:
                raise HuddleError("The ledger has this game as cancelled; to play it, postpone it first.")
            points, slots = points_in(str(_rounded(side.score)), "the score"), side.slots or {}
            return entries.Score(week=week, manager=seat, points=points, parts=slots, tie=self._tie(seat))
        has_left = seat in left and (week >= left[seat] or (match and seat in match.forfeits))
        return entries.Forfeit(week=week, manager=seat) if side.state == FORFEIT and not has_left else None

    def _rolloff(self, seat: int, side: Side) -> entries.Entry | None:
        return entries.Rolloff(week=self.week, manager=seat, rolls=side.rolls) if side.rolls else None

    def _tie(self, seat: int) -> Any:
        """`won` or `lost`, in a level game with a named winner or a higher score before rounding."""
        box = {other: self.sides[other] for other in self._box(seat) if other in self.sides}
        scores = {other: side.score for other, side in box.items() if side.score is not None}
        if len(scores) < max(2, len(self._box(seat))):
            return ""
        winner = _winner(box, scores)
        level = [other for other in box if _rounded(scores[other]) == _rounded(max(scores.values()))]
        if winner is None or len(level) < 2 or seat not in level:
            return ""
        rolls = Scorebook(self.season.entries_in(self.week)).rolls(self.week)
        rolls |= {other: side.rolls for other, side in box.items() if side.rolls}
        through = settle(level, 1, rolls).through
        if not through:
            return words.WON if seat == winner else words.LOST
        if through[0] != winner:
            raise HuddleError(f"The roll-off says that {box[through[0]].name} won; mend one.")
        return ""


def _winner(box: dict[int, Side], scores: dict[int, float]) -> int | None:
    """The seat that won by the scores and by what the rows say, which must agree. None in a level game."""
    leaders = [seat for seat in box if scores[seat] == max(scores.values())]
    named = [seat for seat in box if box[seat].outcome == words.WON]
    winners = named or [seat for seat in leaders if box[seat].outcome != words.LOST]
    is_called_level = any(side.outcome == words.LEVEL for side in box.values())
    if len(named) > 1 or not winners or winners[0] not in leaders or (is_called_level and len(leaders) == 1):
        figures = listed(f"{side.name} {side.score:g}" for side in box.values())
        raise HuddleError(f"Who won is not as the scores say ({figures}); mend one.")
    return winners[0] if len(winners) == 1 else None


def _rounded(score: float) -> int:
    return math.floor(score + 0.5)
