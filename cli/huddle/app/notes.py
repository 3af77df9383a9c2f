"""What a night notes beside its ledger, such as a score half rolled. The page and the prompt share it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from huddle.files.sidecar import Sidecar
from huddle.games.actions import ROLLED, Jot, rolls_of
from huddle.league.entries import Result, Void
from huddle.league.ledger import Addition, Ledger
from huddle.reports.problems import WARNING, Finding
from huddle.words import listed

_UNDOABLE = 200
_STRIKE = "undo"  # the key of a jot that takes back the note with that number


def identity(ledger: Ledger[Any]) -> str:
    """What tells a league from another that is later started under the same file name."""
    import hashlib

    setup = ledger.setup
    return hashlib.sha256(ascii((setup.game, setup.time, setup.managers)).encode()).hexdigest()[:12]


_Noted = tuple[Any, int]  # a value, and the ledger's last entry when it was noted


class Note(msgspec.Struct, frozen=True):
    number: int
    after: int  # the ledger's last entry at the time
    said: str
    values: dict[str, Any]

    @property
    def undoing(self) -> Jot:
        return Jot(_STRIKE, self.number, f"Undone: {self.said}")


class _Kept(msgspec.Struct, frozen=True):
    league: str = ""
    written: int = 0
    settled: dict[str, _Noted] = {}  # beyond the reach of undo
    recent: tuple[Note, ...] = ()

    def adding(self, note: Note) -> Self:
        kept = replace(self, written=note.number)
        if _STRIKE in note.values:
            return replace(kept, recent=tuple(n for n in self.recent if n.number != note.values[_STRIKE]))
        if not note.said:
            return replace(kept, settled=_merged(self.settled, [note]))
        recent = (*self.recent, note)
        return replace(kept, settled=_merged(self.settled, recent[:-_UNDOABLE]), recent=recent[-_UNDOABLE:])


def _merged(settled: dict[str, _Noted], notes: Sequence[Note]) -> dict[str, _Noted]:
    merged = dict(settled)
    for note in notes:
        for key, value in note.values.items():
            merged.pop(key, None)
            if value is not None:
                merged[key] = value, note.after
    return merged


def _whose(key: str) -> str:
    return key.rpartition(":")[0]


def _struck_results(ledger: Ledger[Any]) -> dict[str, int]:
    """The id of the last result that was voided, for the start of each roll's key."""
    voids = ((ledger.entries.get(old), ledger.entries[by]) for old, by in sorted(ledger.voided.items()))
    return {
        rolls_of(entry.week, entry.manager): entry.id
        for entry, void in voids
        if isinstance(entry, Result) and isinstance(void, Void) and not void.undo
    }


class Notes:
    def __init__(self, ledger: Path) -> None:
        self._file = Sidecar(ledger, "night", _Kept, _Kept())

    @property
    def written(self) -> int:
        return self._file.read().written

    def values(self, ledger: Ledger[Any]) -> dict[str, Any]:
        """The value of each key, in the order that they were last written.

        Rolls end with a score that is struck out. They outlast one that is undone, which is a step back.
        """
        kept = self._on(ledger)
        noted = _merged(kept.settled, kept.recent)
        struck = _struck_results(ledger) if noted else {}
        return {key: value for key, (value, after) in noted.items() if after >= struck.get(_whose(key), 0)}

    def rolls(self, ledger: Ledger[Any]) -> dict[str, Any]:
        """The values that are parts of scores."""
        noted = self.values(ledger) if self.written else {}
        return {key: points for key, points in noted.items() if key.startswith(ROLLED)}

    def upset_by(self, step: Addition[Any]) -> Iterator[Finding]:
        """Scores that are half rolled, and whose lineup or opponent the new line changes."""
        slots: dict[str, list[str]] = {}
        for key in self.rolls(step.before):
            slots.setdefault(_whose(key), []).append(key.rpartition(":")[2])
        before, after, fielded = step.before.season, step.after.season, step.after.game.fielded
        for match in before.matches if slots else ():
            for seat in filter(match.awaits, match.sides):
                rolled, now = slots.get(rolls_of(match.week, seat)), after.match_of(match.week, seat)
                if not rolled or (now and not now.awaits(seat)):
                    continue
                if not now or set(now.sides) != set(match.sides):
                    change = "another opponent" if now else "no game"
                elif fielded(before, match.week, seat) != fielded(after, match.week, seat):
                    change = "other cards or dice"
                else:
                    continue
                text = (
                    f"{before.names[seat]} has rolled {listed(rolled)} in {match.week.name}, and now has "
                    f"{change}. If this came too late, undo it."
                ) + " The rolls stand, unless you enter a whole score." * bool(now)
                yield Finding(WARNING, [entry.id for entry in step.line.entries], text)

    def since_last_line(self, ledger: Ledger[Any]) -> list[Note]:
        """Those that an undo takes back before it comes to the ledger, oldest first."""
        line = ledger.last_line()
        return [note for note in self._on(ledger).recent if not line or note.after >= line.entries[-1].id]

    def write(self, ledger: Ledger[Any], jots: Sequence[Jot]) -> None:
        """Call it under the journal's lock."""
        kept = self._on(ledger)
        note = Note(kept.written + 1, ledger.last_id, jots[0].said, {jot.key: jot.value for jot in jots})
        self._file.write(kept.adding(note))

    def _on(self, ledger: Ledger[Any]) -> _Kept:
        kept, league = self._file.read(), identity(ledger)
        return kept if kept.league == league else _Kept(league, kept.written)
