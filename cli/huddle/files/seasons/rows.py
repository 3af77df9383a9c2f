"""From the rows of a results table to entries. What two rows both say counts once, if they agree."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle import limits
from huddle.errors import HuddleError, Place
from huddle.files.columns import NO, YES
from huddle.files.seasons import headings as words
from huddle.files.seasons.headings import BYE, SIDES, UNPLAYED, amount, change_in, score_word
from huddle.files.seasons.reading import Reading
from huddle.files.seasons.seasonfile import read_members
from huddle.files.text import plain_digits, whole_number
from huddle.files.yamlnodes import Scalar, YamlList, YamlMap
from huddle.league import parse
from huddle.league.comparison import tells_all
from huddle.league.entries import Cancel, Entry, Forfeit, Postpone, PutOff, Result, Rolloff, Score
from huddle.league.matches import Scorebook, settle
from huddle.league.stage import PLAYOFF, Pairing, Stage
from huddle.words import capital, listed, shortened

_AND = re.compile(r"\s*(?:,|/|&|\+|\band\b)\s*")


class WeekRow(NamedTuple):
    week: Stage
    cells: dict[str, str]  # by role; `manager` is always there
    place: Place


def names_in(cells: Mapping[str, str]) -> list[str]:
    return [cells[role] for role in SIDES if cells.get(role, BYE) != BYE]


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


def _given(cells: Mapping[str, str], role: str) -> str:
    text = cells.get(role, "")
    return "" if score_word(text) in (UNPLAYED, BYE) else text


class Rows:
    """Tells a `Reading` what rows say. `parts` are the game's roles that add up to a score."""

    def __init__(self, reading: Reading[Any], parts: Sequence[str]) -> None:
        self.reading, self.parts = reading, parts
        self.said: dict[tuple[Stage, str, int], tuple[Entry, Place]] = {}  # by week, what it is, and seat
        self.boxes: dict[Stage, dict[int, tuple[Pairing, Place]]] = {}  # by week and seat
        self.put_off: dict[tuple[Stage, frozenset[int]], tuple[PutOff, Place]] = {}  # by week and sides
        self.exact: dict[tuple[Stage, int], float] = {}  # scores before they were rounded
        self.outcomes: dict[tuple[Stage, int], tuple[str, Place]] = {}  # won, lost or level, as a row says
        self.named_winners: dict[tuple[Stage, int], int] = {}  # by a level game's week and first seat

    def read(self, rows: Iterable[WeekRow]) -> None:
        games, changes = [], []
        for row in sorted(rows, key=lambda row: row.week):
            if change := change_in(row.cells.get("score", "")):
                keys = {change[0]: row.cells["manager"], "week": row.week.typed, "to": change[1]}
                nodes = {key: Scalar(text, row.place) for key, text in keys.items() if text}
                changes.append(YamlMap.of(nodes, row.place))
            else:
                games.append(row)
        if changes:
            read_members(self.reading, YamlList(tuple(changes), changes[0].place))
        for week, cells, place in games:
            with self.reading.at(place):
                self._row(week, cells, place)
        self._settle_level_games()
        self._tell()

    def _name(self, seat: int) -> str:
        return str(self.reading.season.names[seat])

    def _row(self, week: Stage, cells: Mapping[str, str], place: Place) -> None:
        seat = self.reading.names.seat(cells["manager"])
        named = {role: self._opponents(cells.get(role, "")) for role in ("opponent", "third")}
        box = (seat, *named["opponent"], *named["third"])
        if len(set(box)) < len(box):
            raise HuddleError(f"{cells['manager']}'s matchup has a name twice; nobody plays themselves.")
        if len(box) == 1 and _given(cells, "opponent score"):
            raise HuddleError("This row has an opponent's score but no opponent; add the name.")
        said = [score_word(cells.get(role, "")) for role in ("score", "opponent")]
        if week != PLAYOFF and (len(box) > 1 or BYE in said):
            self._pair(week, box, place)
        if (state := cells.get("status", said[0])) in (words.POSTPONED, words.CANCELLED):
            self._put_off(week, box, state, place)
            return
        self._side(week, seat, cells, place)
        for role, seats in named.items():
            if len(seats) == 1:  # two names in one cell share no score
                keys = {own: f"{role} {own}" for own in ("score", "score exactly", "bench")}
                self._side(week, seats[0], {own: cells.get(key, "") for own, key in keys.items()}, place)

    def _opponents(self, text: str) -> list[int]:
        names = self.reading.names
        if score_word(text) in (UNPLAYED, BYE) and not names.get(text):
            return []
        return [names.seat(name) for name in one_or_two(text, names.get)]

    def _side(self, week: Stage, seat: int, cells: Mapping[str, str], place: Place) -> None:
        """One side's score or forfeit, and its roll-off."""
        bench, singles = _given(cells, "bench"), _given(cells, "single dice")
        if singles and not bench:
            raise HuddleError(f"{self._name(seat)} has single dice but no bench; an empty bench scores 0.")
        if bench:
            self._note(Rolloff(week=week, manager=seat, rolls=_rolls(bench) + _rolls(singles)), place)
        if result := self._result(week, seat, cells):
            if week == PLAYOFF:
                raise HuddleError(
                    "Here 'playoff' is the roll-off for places, which takes rolls and no scores."
                )
            if (match := self.reading.season.match_of(week, seat)) and match.cancelled:
                raise HuddleError("The ledger has this game as cancelled; to play it, postpone it first.")
            self._note(result, place)
        if exact := amount(cells.get("score exactly", "")):
            self.exact[week, seat] = exact
        if "outcome" in cells:
            self.outcomes[week, seat] = cells["outcome"], place

    def _result(self, week: Stage, seat: int, cells: Mapping[str, str]) -> Result | None:
        total, forfeit = _given(cells, "score"), _given(cells, "forfeit").casefold()
        if forfeit and forfeit not in (*YES, *NO) and score_word(forfeit) != words.FORFEIT:
            raise HuddleError(f"Forfeit cannot be '{shortened(forfeit)}'; write yes, or leave it empty.")
        if score_word(total) == words.FORFEIT or (forfeit and forfeit not in NO):
            if amount(total):
                raise HuddleError(f"{self._name(seat)} has both a score and a forfeit; delete one.")
            season, match = self.reading.season, self.reading.season.match_of(week, seat)
            has_left = seat in season.left and (
                week >= season.left[seat] or (match and seat in match.forfeits)
            )
            return None if has_left else Forfeit(week=week, manager=seat)  # a leaver's need no entry
        parts = {
            part: points_in(cells[part], f"the score at {part}") for part in self.parts if _given(cells, part)
        }
        if not total and not parts:
            return None
        points = points_in(total or str(sum(parts.values())), "the score")
        if parts and points != sum(parts.values()):
            added = f"{self._name(seat)}'s slots add up to {sum(parts.values())}"
            raise HuddleError(f"{added}, but the score is {points}; mend one, or leave the score empty.")
        return Score(week=week, manager=seat, points=points, parts=parts)

    def _note(self, entry: Result | Rolloff, place: Place) -> None:
        key = entry.week, "rolloff" if isinstance(entry, Rolloff) else "result", entry.manager
        earlier, where = self.said.setdefault(key, (entry, place))
        if tells_all(earlier, entry):
            return
        if not tells_all(entry, earlier):
            two_games = (
                "give one another week" if entry.week.is_regular else "add the two up: a final is one game"
            )
            raise HuddleError(
                f"In {entry.week.name} {self._name(entry.manager)} has {_figure(entry)} here, but "
                f"{_figure(earlier)} {_at(where, place)}; make them agree. For two games, {two_games}."
            )
        self.said[key] = entry, place

    def _pair(self, week: Stage, box: Pairing, place: Place) -> None:
        season = self.reading.season
        if season.box_size == len(season.names) and week.is_regular:
            if len(box) < season.box_size:
                together = f"{listed(season.names.values())} all play each other every week"
                raise HuddleError(
                    f"{together}, and the highest score wins; give each a row, without opponents."
                )
            return
        known = self.boxes.setdefault(week, {})
        for seat in box:
            earlier, where = known.get(seat, (box, place))
            if set(earlier) != set(box):
                raise HuddleError(
                    f"In {week.name} {self._name(seat)} {self._meets(seat, box)} here, "
                    f"but {self._meets(seat, earlier)} {_at(where, place)}. "
                    "Nobody has two games in one week; mend the name, or give one of them another week."
                )
        for seat in box:
            known.setdefault(seat, (box, place))

    def _meets(self, seat: int, box: Pairing) -> str:
        others = listed(self._name(other) for other in box if other != seat)
        return f"plays {others}" if others else "has the bye"

    def _put_off(self, week: Stage, named: Pairing, state: str, place: Place) -> None:
        """A game that the ledger has seen played is no longer postponed."""
        season, kind = self.reading.season, Cancel if state == words.CANCELLED else Postpone
        if not week.is_regular and kind is Cancel:
            raise HuddleError(f"A game in {week.name} cannot be cancelled; give a score or a forfeit.")
        match = season.match_of(week, named[0])
        match = match if match and set(named) <= set(match.sides) else None
        if not week.is_regular or (match and match.complete and not match.cancelled and kind is Postpone):
            return
        sides = frozenset(match.sides if match else named)
        recorded = (e for e in reversed(season.entries) if isinstance(e, PutOff) and e.week == week)
        entry = kind(week=week, manager=next((e.manager for e in recorded if e.manager in sides), named[0]))
        earlier, where = self.put_off.setdefault((week, sides), (entry, place))
        if not isinstance(earlier, kind):
            raise HuddleError(f"This game is {state} here, but not {_at(where, place)}; make them agree.")

    def _settle_level_games(self) -> None:
        """A level game goes to its named winner, or else to the higher unrounded score."""
        for week, seat in dict.fromkeys([*self.outcomes, *self.exact]):
            match = self.reading.season.match_of(week, seat)
            box = self.boxes.get(week, {}).get(seat, (match.sides if match else (),))[0]
            results = {side: self.said.get((week, "result", side), (None,))[0] for side in box}
            scores = {side: score.points for side, score in results.items() if isinstance(score, Score)}
            said, place = self.outcomes.get((week, seat)) or ("", self.said[week, "result", seat][1])
            if len(scores) < max(2, len(box)):
                if said in (words.WON, words.LOST) and len(box) > 1 and not any(results.values()):
                    self.reading.reader.fault(place, "This row says who won, but has no scores; add them.")
                continue
            exact = {side: self.exact.get((week, side), points) for side, points in scores.items()}
            best = [side for side in box if exact[side] == max(exact.values())]
            winners = {words.WON: [seat], words.LOST: [side for side in best if side != seat]}.get(said, best)
            if not winners or not set(winners) <= set(best) or (said == words.LEVEL and len(best) == 1):
                figures = listed(f"{self._name(side)} {exact[side]:g}" for side in box)
                self.reading.reader.fault(place, f"Who won is not as the scores say ({figures}); mend one.")
            elif len(winners) == 1 and len(level := [s for s in box if scores[s] == scores[best[0]]]) > 1:
                self._name_winner(week, level, winners[0], place)

    def _name_winner(self, week: Stage, level: list[int], winner: int, place: Place) -> None:
        """A roll-off, in the table or on record, goes first. It and every row must agree."""
        entries = (*self.reading.season.entries_in(week), *(entry for entry, _ in self.said.values()))
        rolled = settle(level, 1, Scorebook(entries).rolls(week)).through
        first = self.named_winners.setdefault((week, min(level)), rolled[0] if rolled else winner)
        if first != winner:
            source = "The roll-off" if rolled else "Another row"
            self.reading.reader.fault(place, f"{source} says that {self._name(first)} won; mend one.")
        if not rolled:
            for side in level:
                score, where = self.said[key := (week, "result", side)]
                self.said[key] = replace(score, tie="won" if side == winner else "lost"), where

    def _tell(self) -> None:
        """Tell the entries in the order of play, whatever the order of the rows."""
        season = self.reading.season
        for week in sorted({*self.boxes, *(key[0] for key in self.said), *(key[0] for key in self.put_off)}):
            boxes = list(dict.fromkeys(self.boxes.get(week, {}).values()))
            if season.left:  # a leaver's opponent may rest too, and that needs no pairing
                boxes = [(box, place) for box, place in boxes if len(box) > 1]
            if boxes:
                with self.reading.at(boxes[0][1]):
                    paired = parse.matchups(season, week, [box for box, _ in boxes])
                    if week > PLAYOFF and season.rules.pools > 1:  # the rows' order is not the games'
                        paired = replace(paired, games=(0,) * len(boxes))
                    self.reading.add(paired, boxes[0][1], in_passing=True)
            for entry, place in self._of_week(week):
                self.reading.add(entry, place, in_passing=isinstance(entry, Rolloff))

    def _of_week(self, week: Stage) -> Iterator[tuple[Entry, Place]]:
        for (its_week, sides), (entry, place) in self.put_off.items():
            is_played = all((week, "result", side) in self.said for side in sides)
            if its_week == week and not (is_played and isinstance(entry, Postpone)):
                yield entry, place
        for what in ("result", "rolloff"):
            yield from (said for key, said in self.said.items() if key[:2] == (week, what))


def _figure(entry: Entry) -> str:
    if isinstance(entry, Rolloff):
        return f"the roll-off {', '.join(map(str, entry.rolls))}"
    if isinstance(entry, Score):
        return f"{entry.points} ({', '.join(map(str, entry.parts.values()))})".removesuffix(" ()")
    return "a forfeit"


def _at(there: Place, here: Place) -> str:
    return f"on line {there.line}" if there.file == here.file else f"at {there}"
