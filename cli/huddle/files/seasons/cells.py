"""What the cells of a results table say. One that is not understood is a question."""

import math
import re
from collections.abc import Collection, Sequence

from huddle.errors import HuddleError, Place, Remedy
from huddle.files.columns import IGNORE, Answers, ReadLog, answer, ask, quoted, reading
from huddle.files.seasons import headings as words
from huddle.files.seasons.headings import SIDES, amount, change_in, score_word, stage_of
from huddle.files.seasons.rows import one_or_two
from huddle.files.sheets import Record
from huddle.league.stage import PLAYOFF
from huddle.names import tidy
from huddle.words import count

_SCORES = tuple(SIDES.values())
_PUT_OFF = (words.UNPLAYED, words.POSTPONED, words.CANCELLED)
_LABELS = {
    words.UNPLAYED: "Such a game is still to be played",
    words.POSTPONED: "Such a game is postponed",
    words.CANCELLED: "Such a game is cancelled",
    words.FORFEIT: "That side forfeited",
    words.BYE: "It is a bye",
    words.PLAYED: "Such a game was played, and counts",
    words.REGULAR: "Such a game is a regular one, and counts",
    words.LEVEL: "The game was level",
}
_MANGLED = re.compile(r"(?i)\d+([-./:])\d+\1\d+.*|\d+[- ][a-z]{3}|[a-z]{3}[- ]\d+|\d{5}")  # 7-6, as a date
_CLOCK = re.compile(r"[012]?[0-9]:[0-5][05]")  # a fixture list has the time where the result will be
_FORFEITS = re.compile(r"(?i)^forfeit(?:ed)? by | forfeit(?:s|ed)$")


def meanings(kind: str, text: str, possible: Sequence[str]) -> list[Remedy]:
    return [reading(_LABELS.get(each, f"Read it as: {each}"), kind, [text], each) for each in possible]


def understood(
    records: Sequence[Record], parts: Collection[str], answers: Answers, read_log: ReadLog
) -> list[Record]:
    """The rows in our own words: a score or `forfeit` for each side, a `status`, and an `outcome`."""
    cells = _Cells(records, parts, answers)
    rows = [row for record in records if (row := cells.read(record))]
    if cells.unknown:
        raise cells.question()
    if len(rows) < len(records):
        read_log.notes.append(f"Rows that were left out, or name nobody yet: {len(records) - len(rows):,}.")
    if rounded := [(row.place, score) for row in rows for score in _round(row.values, parts)]:
        if not answers.all("round"):
            text = f"Dice give whole numbers, but there are scores such as {rounded[0][1]}."
            raise ask(rounded[0][0], text, answer("Round them; no winner changes", "round"))
        read_log.notes.append(f"Rounded {count(len(rounded), 'score')}.")
    return rows


def _round(cells: dict[str, str], parts: Collection[str]) -> list[str]:
    """Round a row's scores. Those that had fractions are returned, and stay as `score exactly` and so on."""
    if any((amount(cells.get(part, "")) or 0) % 1 for part in parts):
        total = sum(amount(cells.pop(part, "")) or 0 for part in parts)
        cells.setdefault("score", f"{total:.4f}")
    exact = {role: cells[role] for role in _SCORES if (amount(cells.get(role, "")) or 0) % 1}
    for role, text in exact.items():
        cells |= {f"{role} exactly": text, role: str(math.floor((amount(text) or 0) + 0.5))}
    return list(exact.values())


class _Cells:
    def __init__(self, records: Sequence[Record], parts: Collection[str], answers: Answers) -> None:
        self.records, self.figures, self.answers = records, (*_SCORES, *parts), answers
        self.unknown: dict[tuple[str, str], tuple[Place, Sequence[str]]] = {}  # with what each could mean
        self.place, self.is_ignored = Place(""), False  # of the row in hand
        self.spellings: dict[str, str] = {}  # each name as it is first written
        self.scorers = set()  # such a name is somebody's, even if it is `Bye Week`
        for _, cells in records:
            _, *in_result = words.score_pair(cells.get("result", "")) or ("", "", "")
            for (side, score), points in zip(SIDES.items(), (*in_result, ""), strict=True):
                if (name := self._name(cells.get(side, ""))) and amount(cells.get(score, points)):
                    self.scorers.add(name)
        self.managers = {self._name(cells["manager"]) for _, cells in records if "manager" in cells}

    def _name(self, text: str) -> str:
        """One spelling for a name, whatever its case or its apostrophes, so that names compare as text."""
        return self.spellings.setdefault(tidy(text).casefold().replace("’", "'"), tidy(text))

    def read(self, record: Record) -> Record | None:
        self.place, self.is_ignored = record.place, False
        cells = {role: text for role, text in record.values.items() if text}
        for step in (self._week, self._names, self._result, self._scores, self._status, self._winner):
            step(cells)
            if self.is_ignored:
                return None
        return Record(record.place, cells) if "manager" in cells else None

    def _meant(self, kind: str, text: str) -> str:
        meaning = self.answers.meaning(kind, text)
        self.is_ignored |= meaning == IGNORE
        return text if meaning is None else meaning

    def _doubt(self, kind: str, text: str, *possible: str) -> None:
        if not self.is_ignored:
            self.unknown.setdefault((kind, text), (self.place, possible))

    def question(self) -> HuddleError:
        """The question about the first cell not understood. It offers to leave out all of that kind."""
        (kind, text), (place, possible) = next(iter(self.unknown.items()))
        alike = [other for its_kind, other in self.unknown if its_kind == kind]
        values = dict.fromkeys(cells.get(kind, "") for _, cells in self.records)
        shown = f"\n  Its column has {quoted(values)}." if kind in ("status", "stage") else ""
        leave = reading(f"Leave out every row with {quoted(alike)}", kind, alike, IGNORE)
        asked = f"What does {quoted(text)} mean as this game's {kind}?{shown}"
        is_a_game = kind == "status" and words.status_word(text)  # to leave it out could lose its sides
        return ask(place, asked, *meanings(kind, text, possible), *([] if is_a_game else [leave]))

    def _week(self, cells: dict[str, str]) -> None:
        """A stage such as `Championship` goes before the week's number."""
        typed = cells.pop("stage", words.REGULAR)
        if words.is_last_game(kind := self._meant("stage", typed)):
            cells["week"] = kind
        elif not words.stage_word(kind):
            self._doubt("stage", typed, words.REGULAR, "final")
        if typed := cells.get("week", ""):
            stage = stage_of(typed)
            cells["week"] = week = self._meant("week", str(stage) if stage and stage.is_regular else typed)
            if not stage_of(week) or (stage_of(week) == PLAYOFF and cells.keys() & {"score", "result"}):
                self._doubt("week", typed, "final", "semifinal", "quarterfinal", "third place")

    def _names(self, cells: dict[str, str]) -> None:
        if (both := cells.pop("both names", "")) and "manager" not in cells:
            cells.update(zip(SIDES, words.both_names(self._meant("match", both)), strict=False))
            if "manager" not in cells:
                self._doubt("match", both)
        typed = words.bare_name(cells.get("opponent", ""))
        others = one_or_two(typed, lambda name: self._name(name) in self.managers)
        cells.update(zip(("opponent", "third"), others, strict=False))
        if len(others) > 1:
            cells.pop("opponent score", "")  # it is the higher of two
        for role in SIDES:
            name = self._name(self._meant("name", cells.pop(role, "")))
            if name in self.scorers or score_word(name) not in (words.BYE, words.UNPLAYED):
                cells[role] = name
            elif score_word(name) == words.BYE:
                cells["status"] = words.BYE
        if "manager" not in cells and cells.get("status") == words.BYE and "opponent" in cells:
            cells["manager"] = cells.pop("opponent")
        elif "manager" not in cells and cells.keys() & {*_SCORES} and not self.unknown:
            raise ask(self.place, "This row has a score, but lacks a name; add it.")

    def _result(self, cells: dict[str, str]) -> None:
        """Split a result cell into scores. After a W or an L, the winner gets the higher one in any order."""
        text = self._meant("result", typed := cells.pop("result", ""))
        score_of = {cells[name]: score for name, score in SIDES.items() if name in cells}
        if _CLOCK.fullmatch(text):
            self._doubt("result", typed, words.UNPLAYED, text.replace(":", "-"))
        elif pair := words.score_pair(text):
            letter, *scores = pair
            if (said := words.outcome_word(letter)) in (words.WON, words.LOST):
                scores.sort(key=lambda score: amount(score) or 0, reverse=said == words.WON)
                cells["winner"] = said
            for role, score in zip(_SCORES, scores, strict=False):
                if amount(cells.setdefault(role, score)) != amount(score):
                    raise ask(self.place, f"The result is {typed}, but a score is {cells[role]}; mend one.")
        elif _FORFEITS.search(text) and (loser := self._name(_FORFEITS.sub("", text))) in score_of:
            cells[score_of[loser]] = words.FORFEIT
        elif score_word(text) not in ("", words.FORFEIT) or change_in(text):
            cells.setdefault("score", text)
        elif _MANGLED.fullmatch(text):
            cause = f"The result {quoted(text)} is a date or time, as spreadsheets make of 7-6"
            raise ask(self.place, f"{cause}; format the column as text, and type it again.")
        else:
            self._doubt("result", typed, *_PUT_OFF)

    def _scores(self, cells: dict[str, str]) -> None:
        for role in self.figures:
            word = score_word(text := self._meant("score", typed := cells.pop(role, "")))
            if word in (words.POSTPONED, words.CANCELLED, words.BYE):
                cells["status"] = word
            elif word == words.FORFEIT or amount(text) is not None:
                cells[role] = text
            elif role == "score" and (change := change_in(text)):
                cells[role] = text.removesuffix(change[1]) + self._name(change[1])
            elif not word:
                self._doubt("score", typed, *_PUT_OFF, words.FORFEIT, words.BYE)

    def _status(self, cells: dict[str, str]) -> None:
        """A bye earns no points. Scores beside a game that was not played go only when the user says so."""
        typed = cells.pop("status", words.PLAYED)
        word = typed if typed == words.BYE else words.status_word(self._meant("status", typed))
        has_score = any(amount(cells.get(role, "")) for role in self.figures)
        if not word:
            self._doubt("status", typed, *_PUT_OFF, words.PLAYED)
        elif word in _PUT_OFF and has_score and not self.answers.meaning("status", typed):
            self._doubt("status", typed, word)
        elif word != words.PLAYED:
            for role in (*self.figures, "winner"):
                cells.pop(role, "")
            cells.setdefault("opponent" if word == words.BYE else "status", word)

    def _winner(self, cells: dict[str, str]) -> None:
        text = self._meant("winner", typed := cells.pop("winner", ""))
        name, word = self._name(self._meant("name", text)), words.outcome_word(text)
        sides = [cells[role] for role in SIDES if role in cells]
        if name in (sides if "opponent" in cells else self.managers):
            cells["outcome"] = words.WON if name in sides[:1] else words.LOST
        elif word in (words.WON, words.LOST, words.LEVEL):
            cells["outcome"] = word
        elif text and word != words.UNPLAYED:
            self._doubt("winner", typed, words.LEVEL)
