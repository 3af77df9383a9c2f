"""Which column of a results table is which, by its heading, where its values bear that out."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from huddle.errors import Fault
from huddle.files.columns import (
    NONE,
    ColumnChoice,
    ColumnReading,
    UnclearColumns,
    chosen_columns,
    column_reading,
    heading_key,
    no_such_column,
)
from huddle.files.seasons import cells
from huddle.files.seasons.headings import (
    NAME,
    NUMBERED,
    OWN,
    PLAIN_MANAGER,
    PLAIN_OPPONENT,
    SCORE,
    SIDES,
    WINNER,
    claim,
    likeliest,
)
from huddle.files.sheets import SheetRow
from huddle.words import listed

MAIN = ("manager", "score", "opponent", "opponent score")

REMARK = re.compile(r"note|comment|remark")

_PLAYED_AFTER_ALL = re.compile(r"(?i)(?<!be )\b(replayed|then played)")
_SAMPLE = 1000  # rows
_FLAGS = ({"true", "false"}, {"home", "away"}, {"v", "vs", "vs.", "@", "at", "-"}, {"w", "l", "t", "d"})
TABLE_POINTS = {"0", "1", "2", "3"}  # what a league gives for a win, a draw or a loss


def games_among(rows: Iterable[SheetRow], header: SheetRow) -> list[SheetRow]:
    """Without titles, and without repeats of the header."""
    return [row for row in rows if row.cells != header.cells and sum(map(bool, row.cells)) > 1]


class Columns:
    """The columns of one sheet. `judge` fills in `found`."""

    def __init__(
        self,
        header: SheetRow,
        below: Sequence[SheetRow],
        others: Mapping[str, str],
        choices: Sequence[ColumnChoice],
        known: Collection[str],
    ) -> None:
        """`others` has the headings of each role that is not in MAIN; `known`, a ledger's names."""
        self.header, self.others, self.known = header, others, {name.casefold() for name in known}
        self.rows = games_among(below[:_SAMPLE], header)
        width = max(len(row.cells) for row in (header, *self.rows))
        self.keys = [heading_key(header.cell(number)) for number in range(width)]
        self.values = [[text for row in self.rows if (text := row.cell(n))] for n in range(width)]
        self.chosen = chosen_columns(header, choices, width)
        self.found = dict(self.chosen.found)
        self.notes: list[Fault] = []
        self.sides = OWN
        self.high_first = False  # the scores are headed as the winner's and the loser's, and the names not
        claims = {n: claim(header.cell(n)) for n in range(width)}
        if any(each and each.side == "home" for each in claims.values()):
            claims = {n: claim(header.cell(n), True) for n in range(width)}
        self.claims = {number: each for number, each in claims.items() if each}

    @property
    def roles(self) -> tuple[str, ...]:
        return (*MAIN, *self.others)

    @property
    def turned(self) -> bool:
        """Whether the opponent stands to the left of the manager."""
        return self.found.get("manager", -1) > self.found.get("opponent", len(self.keys))

    @property
    def when(self) -> int:
        """The column of weeks, or else of dates, or else one past the last."""
        return self.found.get("week", self.found.get("date", len(self.keys)))

    def free(self) -> list[int]:
        taken = {*self.found.values(), *self.chosen.ignored}
        return [number for number in range(len(self.keys)) if number not in taken]

    def whens(self) -> list[str]:
        """Each row's week or date, or else that of the row above."""
        labels = [row.cell(self.when) for row in self.rows]
        for at in range(1, len(labels)):
            labels[at] = labels[at] or labels[at - 1]
        return labels

    def lacks(self, role: str) -> bool:
        return role not in self.found and role not in self.chosen.absent

    def take(self, role: str, numbers: Iterable[int], by_values: bool = False) -> None:
        """Give the role to the first of these that is free. A reading by values alone is said."""
        number = next((each for each in numbers if each in self.free()), None)
        if number is not None and self.lacks(role):
            self.found[role] = number
            if by_values:
                said = f"By its values, {self.named(number)} was read as the {role}."
                self.notes.append(Fault(self.header.place, said))

    def reading(self) -> ColumnReading:
        return column_reading(self.header, self.rows, self.found, self.roles)

    def named(self, number: int) -> str:
        return next(str(column) for column in self.reading().columns if column.number == number)

    def label(self, number: int) -> str:
        return next(column.label for column in self.reading().columns if column.number == number)

    def unclear(
        self, reason: str, role: str, numbers: Iterable[int], or_none: bool = False
    ) -> UnclearColumns:
        reading = self.reading()
        labels = {column.number: column.label for column in reading.columns}
        choices = [(role, labels[number]) for number in numbers if number in labels]
        return UnclearColumns(reading, reason, [*choices, *([(role, NONE)] if or_none else [])])

    def mostly(self, number: int, fits: Callable[[str], object]) -> bool:
        """Whether at least half of what the column says is of a kind. Games without a score say nothing."""
        said = [text for text in self.values[number] if not cells.is_no_result(text)]
        return bool(said) and 2 * sum(bool(fits(text)) for text in said) >= len(said)

    def holds_scores(self, number: int) -> bool:
        return self.mostly(number, cells.is_number) or all(map(cells.is_no_result, self.values[number]))

    def holds_names(self, number: int) -> bool:
        kinds = (cells.is_number, cells.score_pair, cells.is_date)
        return bool(self.values[number]) and not (
            self._holds_flags(number) or self.mostly(number, lambda text: any(fits(text) for fits in kinds))
        )

    def _holds_flags(self, number: int) -> bool:
        texts = {text.casefold() for text in self.values[number]} - self.known
        return bool(texts) and any(texts <= flags for flags in _FLAGS)

    def headed(self, role: str) -> list[int]:
        return likeliest(self.others[role], ((number, self.keys[number]) for number in self.free()))

    def judge(self) -> None:
        """Every column that its heading names, where its values bear that out."""
        if self.chosen.missing:
            raise no_such_column(
                column_reading(self.header, self.rows, {}, self.roles), self.chosen.missing[0]
            )
        if "score" in self.found and self.mostly(self.found["score"], cells.score_pair):
            self.found["result"] = self.found.pop("score")
        weeks = self.headed("week")
        dates = [n for n in (*self.headed("date"), *weeks) if self.mostly(n, cells.is_date)]
        self.take(
            "week", (n for n in weeks if n not in dates and not all(map(cells.is_to_come, self.values[n])))
        )
        self.take("week", () if dates else weeks)
        if "week" not in self.found:
            self.take("date", dates or self.headed("date"))
        late = ("week", "date", "result", "winner", "matchup", "status")
        for role in (role for role in self.others if role not in late):
            self._one(role, self.headed(role))
        self._names()
        if "result" not in self.found:
            self._scores()
        if "score" not in self.found:
            self.take("result", (n for n in self.headed("result") if self._holds_pairs(n)))
        self.take("winner", self.headed("winner"))
        self.take("status", self.headed("status"))
        self.take("status", filter(self._holds_status, self.free()))

    def _holds_status(self, number: int) -> bool:
        """Beside a score, only a plain remark can say that the game does not count."""
        scores = [self.found[role] for role in ("score", "result") if role in self.found]
        for row in (row for row in self.rows if cells.says_status(row.cell(number))):
            scored = any(re.search("[1-9]", row.cell(score)) for score in scores)
            is_remark = REMARK.match(self.keys[number]) or not self.keys[number]
            text = row.cell(number)
            if not scored or cells.forfeiter(text) or (is_remark and not _PLAYED_AFTER_ALL.search(text)):
                return True
        return False

    def _one(self, role: str, numbers: Sequence[int]) -> None:
        same = [number for number in numbers if self.keys[number] == self.keys[numbers[0]]]
        if len(same) > 1 and self.lacks(role):
            if not (
                self.lacks(f"opponent {role}")
                and f"opponent {role}" in self.roles
                and "opponent" in self.keys
            ):
                raise self.unclear(f"Several columns are headed '{self.header.cell(same[0])}'.", role, same)
            self.take(f"opponent {role}", same[1:])
        self.take(role, numbers)

    def _holds_pairs(self, number: int) -> bool:
        """Or what a spreadsheet has made of them. `Result` may also be empty so far."""
        fits = self.mostly(number, lambda text: cells.score_pair(text) or cells.is_date(text))
        return fits or all(map(cells.is_no_result, self.values[number]))

    def _claimed(self, thing: str) -> dict[str, list[int]]:
        """The free columns that are headed as names, or as scores, by side, the likeliest first."""
        worded = any(self.holds_names(n) for n, each in self.claims.items() if each.thing != SCORE)
        by_side: dict[str, list[int]] = {}
        for number in sorted(set(self.free()) & set(self.claims), key=lambda n: (self.claims[n].rank, n)):
            each, figures = self.claims[number], self.mostly(number, cells.is_number)
            plain = self.keys[number] in PLAIN_OPPONENT
            scored = any(other.thing == SCORE and other.side == each.side for other in self.claims.values())
            claimed = each.thing or (SCORE if figures and worded and not (scored and plain) else NAME)
            if claimed == thing == SCORE:
                fits = self.holds_scores(number) and not self.mostly(number, cells.is_date)
            else:
                fits = claimed == thing and not self._holds_flags(number)
            if fits:
                by_side.setdefault(each.side, []).append(number)
        return by_side

    def _names(self) -> None:
        names = {
            side: sorted(numbers, key=lambda n: (not self.holds_names(n), not self.values[n]))
            for side, numbers in self._claimed(NAME).items()
        }
        scores = self._claimed(SCORE)
        names = self._plainest(names, scores)
        whole = [sides for sides in SIDES if set(sides) <= set(names)]
        whole.sort(key=lambda sides: not set(sides) <= set(scores))
        if whole:
            self.sides = whole[0]
            firsts, seconds = (names[side] for side in self.sides)
            firsts = sorted(firsts, key=lambda n: not self.shares_names(n, seconds[0]))
        else:
            firsts = [n for sides in SIDES[:3] for n in names.get(sides[0], ())]
            seconds = [n for sides in SIDES[:3] for n in names.get(sides[1], ())]
            seconds += [n for n in firsts[1:] if self.keys[n] == self.keys[firsts[0]]]
        self.take("manager", firsts)
        self.take("opponent", seconds)

    def _plainest(self, names: dict[str, list[int]], scored: Collection[str]) -> dict[str, list[int]]:
        """Beside a plain `Manager` or `Home`, a `Host`, an `ID` or a `Team Name` is something else."""
        own = [number for side in ("", "home") for number in names.get(side, ())]
        plain = [n for n in own if self.keys[n] in PLAIN_MANAGER and self.holds_names(n)]
        away = names.get("away", ())
        if not plain or (away and not any(self.keys[number] in PLAIN_OPPONENT for number in away)):
            return names
        kept = {side: [n for n in found if n in plain or n not in own] for side, found in names.items()}
        beside = WINNER if scored and "winner" not in scored else ()
        return {side: found for side, found in kept.items() if found and side not in beside}

    def shares_names(self, one: int, other: int) -> bool:
        return not {*map(str.casefold, self.values[one])}.isdisjoint(map(str.casefold, self.values[other]))

    def _scores(self) -> None:
        scores, sides = self._claimed(SCORE), self.sides
        whole = [each for each in (sides, *SIDES) if set(each) <= set(scores)]
        plain = scores.get("", [])
        twice = [number for number in plain if self.keys[number] == self.keys[plain[0]]]
        if whole:
            own, other = (scores[side] for side in whole[0])
            self.high_first = whole[0] == WINNER != sides and bool(self.headed("winner"))
            if (
                whole[0] != sides
                and WINNER in (whole[0], sides)
                and self.lacks("score")
                and not self.high_first
            ):
                reason = "The scores are not headed as the names are, so whose is which is unclear."
                raise self.unclear(reason, "score", (own[0], other[0]))
            if self.turned and whole[0] == NUMBERED != sides:
                own, other = other, own
            if own is plain:  # beside `Points For`, a plain `Points` is the league's
                own.sort(key=lambda n: (self.keys[n] != "score", not self.claims[n].says_side))
            self._score("score", own)
            noun = self.claims[self.found["score"]].noun if self.found.get("score") in self.claims else ""
            self.take("opponent score", sorted(other, key=lambda n: self.claims[n].noun != noun))
        elif len(twice) == 2 and "opponent" in self.found:
            self.take("score", twice[::-1] if self.turned else twice)
            self.take("opponent score", twice)
        else:
            self._score("score", [n for each in SIDES[:3] for n in scores.get(each[0], ())])
            self.take("opponent score", (n for each in SIDES[:3] for n in scores.get(each[1], ())))

    def _score(self, role: str, numbers: Sequence[int]) -> None:
        """Of several, the likeliest counts, unless it has a twin or looks like a league table's points."""
        filled = [number for number in numbers if self.values[number]]
        if len(filled) > 1 and self.lacks(role):
            first, second = (self.claims[number] for number in filled[:2])
            small = {*self.values[filled[0]]} <= TABLE_POINTS and first.noun != "score"
            if small or first == second:
                raise self.unclear(
                    f"{self._either(filled)} could be the {role}.", role, filled[::-1] if small else filled
                )
        self.take(role, filled or numbers)

    def _either(self, numbers: Sequence[int]) -> str:
        return f"Either {listed(map(self.named, numbers[:4]), 'or')}"

    def missing(self, role: str, numbers: Iterable[int], or_none: bool = False) -> UnclearColumns:
        numbers = list(numbers)
        remedy = "" if numbers or or_none else "; add one"
        return self.unclear(f"The header has no column for {role}{remedy}.", role, numbers, or_none)
