"""Stores notes beside a ledger, such as a half-rolled score. The browser and the prompt share them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.files.safe import Sidecar
from huddle.games.forms import AddNote
from huddle.games.night import ROLLED
from huddle.league.entries import Result, Void
from huddle.league.ledger import Ledger

UNDO = "undo"  # the key of an `AddNote` that takes back the note whose number is its value
_MOST_UNDOABLE = 200

_Values = dict[str, tuple[Any, int]]  # by key: a value, and the ledger's last entry when it was noted


class Note(msgspec.Struct, frozen=True):
    number: int
    after: int  # the ledger's last entry at the time
    said: str  # its description; a note without one cannot be undone
    values: dict[str, Any]
    seat: int | None = None
    undone: bool = False  # it is kept so that its owner's phone can say so


class _NotesFile(msgspec.Struct, frozen=True):
    league: str = ""  # the ledger's `season_id`
    written: int = 0  # the number of the last note
    settled: _Values = {}  # what the notes that are too old to undo have left
    recent: tuple[Note, ...] = ()


def _merged(settled: _Values, notes: Sequence[Note]) -> _Values:
    """The values after these notes. A key that is written again moves to the end."""
    merged = dict(settled)
    for note in (note for note in notes if not note.undone):
        for key, value in note.values.items():
            merged.pop(key, None)
            if value is not None:
                merged[key] = value, note.after
    return merged


class Notes:
    def __init__(self, ledger: Path) -> None:
        self._file = Sidecar(ledger, "night", _NotesFile, _NotesFile())

    @property
    def written(self) -> int:
        return self._file.read().written

    def _read(self, ledger: Ledger[Any]) -> _NotesFile:
        """Read the notes, or start empty if they belong to another season."""
        kept, league = self._file.read(), ledger.setup.season_id
        return kept if kept.league == league else _NotesFile(league, kept.written)

    def recent(self, ledger: Ledger[Any]) -> Sequence[Note]:
        return self._read(ledger).recent

    def values(self, ledger: Ledger[Any]) -> dict[str, Any]:
        """The value of each key, in the order that they were last written.

        Voiding a score drops the rolls noted before it. Undoing a score keeps them.
        """
        kept, struck = self._read(ledger), {}
        for old, by in sorted(ledger.voided.items()):
            result, void = ledger.entries.get(old), ledger.entries[by]
            if isinstance(result, Result) and isinstance(void, Void) and not void.undo:
                struck[f"{ROLLED}:{result.week}:{result.manager}"] = result.id
        noted = _merged(kept.settled, kept.recent).items()
        return {key: value for key, (value, after) in noted if after >= struck.get(key.rpartition(":")[0], 0)}

    def half_rolled(self, ledger: Ledger[Any]) -> set[tuple[int, int]]:
        """Each week and seat of which part of a score is noted."""
        try:
            keys = [key.split(":") for key in self.values(ledger)] if self.written else []
        except HuddleError:  # the notes may be another user's
            return set()
        return {(int(key[1]), int(key[2])) for key in keys if key[0] == ROLLED}

    def write(self, ledger: Ledger[Any], added: Sequence[AddNote]) -> None:
        """Store `added` as one note, which one undo takes back. Call it under the journal's lock."""
        kept, first = self._read(ledger), added[0]
        number = kept.written + 1
        if first.key == UNDO:
            recent = [replace(each, undone=each.undone or each.number == first.value) for each in kept.recent]
        else:
            values = {each.key: each.value for each in added}
            recent = [*kept.recent, Note(number, ledger.last_id, first.said, values, first.seat)]
        settled = _merged(kept.settled, recent[:-_MOST_UNDOABLE])
        self._file.write(_NotesFile(kept.league, number, settled, tuple(recent[-_MOST_UNDOABLE:])))
