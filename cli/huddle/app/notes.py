"""Stores notes beside a ledger, such as a half-rolled score. The browser and the prompt share them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.files.safe import Sidecar
from huddle.games.forms import AddNote
from huddle.games.night import ROLLED, rolls_of
from huddle.league.entries import Result, Void
from huddle.league.ledger import Ledger

_MOST_UNDOABLE = 200
_MOST_UNDONE = 20  # undone notes are kept so that their owners' phones can say so
_UNDO_KEY = "undo"  # the key of a note that takes back the note with that number


_Noted = tuple[Any, int]  # a value, and the ledger's last entry when it was noted


class Note(msgspec.Struct, frozen=True):
    number: int
    after: int  # the ledger's last entry at the time
    said: str  # its description; a note without one cannot be undone
    values: dict[str, Any]
    seat: int | None = None

    @property
    def undoing(self) -> AddNote:
        return AddNote(_UNDO_KEY, self.number, f"Undone: {self.said}")


class _NotesFile(msgspec.Struct, frozen=True):
    league: str = ""  # the ledger's `season_id`
    written: int = 0  # the number of the last note
    settled: dict[str, _Noted] = {}  # beyond the reach of undo
    recent: tuple[Note, ...] = ()
    undone: tuple[Note, ...] = ()

    def adding(self, note: Note) -> Self:
        kept = replace(self, written=note.number)
        if _UNDO_KEY in note.values:
            struck = tuple(each for each in self.recent if each.number == note.values[_UNDO_KEY])
            recent = tuple(each for each in self.recent if each not in struck)
            return replace(kept, recent=recent, undone=(*self.undone, *struck)[-_MOST_UNDONE:])
        if not note.said:
            return replace(kept, settled=_merged(self.settled, [note]))
        recent = (*self.recent, note)
        return replace(
            kept, settled=_merged(self.settled, recent[:-_MOST_UNDOABLE]), recent=recent[-_MOST_UNDOABLE:]
        )


def _merged(settled: dict[str, _Noted], notes: Sequence[Note]) -> dict[str, _Noted]:
    merged = dict(settled)
    for note in notes:
        for key, value in note.values.items():
            merged.pop(key, None)
            if value is not None:
                merged[key] = value, note.after
    return merged


def _key_prefix(key: str) -> str:
    return key.rpartition(":")[0]


def _voided_results(ledger: Ledger[Any]) -> dict[str, int]:
    """Map the key prefix of a seat's rolls in a week to the id of its last voided result."""
    voids = ((ledger.entries.get(old), ledger.entries[by]) for old, by in sorted(ledger.voided.items()))
    return {
        rolls_of(entry.week, entry.manager): entry.id
        for entry, void in voids
        if isinstance(entry, Result) and isinstance(void, Void) and not void.undo
    }


class Notes:
    def __init__(self, ledger: Path) -> None:
        self._file = Sidecar(ledger, "night", _NotesFile, _NotesFile())

    @property
    def written(self) -> int:
        return self._file.read().written

    def values(self, ledger: Ledger[Any]) -> dict[str, Any]:
        """The value of each key, in the order that they were last written.

        Voiding a score drops the rolls noted before it. Undoing a score keeps them.
        """
        kept = self._read_for(ledger)
        noted = _merged(kept.settled, kept.recent)
        struck = _voided_results(ledger) if noted else {}
        return {
            key: value for key, (value, after) in noted.items() if after >= struck.get(_key_prefix(key), 0)
        }

    def half_rolled(self, ledger: Ledger[Any]) -> set[tuple[int, int]]:
        """Each week and seat of which part of a score is noted."""
        try:
            noted = self.values(ledger) if self.written else {}
        except HuddleError:  # the notes may be another user's
            return set()
        keys = (key.split(":") for key in noted if key.startswith(ROLLED))
        return {(int(week), int(seat)) for _, week, seat, *_ in keys}

    def undone(self, ledger: Ledger[Any], seat: int) -> list[Note]:
        """A seat's notes that were lately taken back."""
        return [note for note in self._read_for(ledger).undone if note.seat == seat]

    def since_last_line(self, ledger: Ledger[Any]) -> list[Note]:
        """The notes made since the ledger's last line, oldest first. Undo takes these back first."""
        line = ledger.last_line()
        return [
            note for note in self._read_for(ledger).recent if not line or note.after >= line.entries[-1].id
        ]

    def write(self, ledger: Ledger[Any], added: Sequence[AddNote]) -> None:
        """Store `added` as one note, which one undo takes back. Call it under the journal's lock."""
        kept = self._read_for(ledger)
        values = {each.key: each.value for each in added}
        note = Note(kept.written + 1, ledger.last_id, added[0].said, values, added[0].seat)
        self._file.write(kept.adding(note))

    def _read_for(self, ledger: Ledger[Any]) -> _NotesFile:
        """Read the notes, or start empty if they belong to another season."""
        kept, league = self._file.read(), ledger.setup.season_id
        return kept if kept.league == league else _NotesFile(league, kept.written)
