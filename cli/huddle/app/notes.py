"""What a night notes beside its ledger, such as a score half rolled. The page and the prompt share it."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from huddle.files.sidecar import Sidecar
from huddle.games.actions import Jot
from huddle.league.ledger import Ledger

_UNDOABLE = 200
_STRIKE = "undo"  # the key of a jot that takes back the note with that number


def identity(ledger: Ledger[Any]) -> str:
    """What tells a league from another that is later started under the same file name."""
    setup = ledger.setup
    return hashlib.sha256(ascii((setup.game, setup.time, setup.managers)).encode()).hexdigest()[:12]


def last_id(ledger: Ledger[Any]) -> int:
    return max(ledger.entries, default=0)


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
    settled: dict[str, Any] = {}  # beyond the reach of undo
    recent: tuple[Note, ...] = ()

    def adding(self, note: Note) -> Self:
        kept = replace(self, written=note.number)
        if _STRIKE in note.values:
            return replace(kept, recent=tuple(n for n in self.recent if n.number != note.values[_STRIKE]))
        if not note.said:
            return replace(kept, settled=_merged(self.settled, [note]))
        recent = (*self.recent, note)
        return replace(kept, settled=_merged(self.settled, recent[:-_UNDOABLE]), recent=recent[-_UNDOABLE:])


def _merged(settled: dict[str, Any], notes: Sequence[Note]) -> dict[str, Any]:
    merged = dict(settled)
    for key, value in (pair for note in notes for pair in note.values.items()):
        merged.pop(key, None)
        if value is not None:
            merged[key] = value
    return merged


class Notes:
    def __init__(self, ledger: Path) -> None:
        self._file = Sidecar(ledger, "night", _Kept, _Kept())

    @property
    def written(self) -> int:
        return self._file.read().written

    def values(self, ledger: Ledger[Any]) -> dict[str, Any]:
        """The value of each key, in the order that they were last written."""
        kept = self._on(ledger)
        return _merged(kept.settled, kept.recent)

    def since_last_line(self, ledger: Ledger[Any]) -> list[Note]:
        """Those that an undo takes back before it comes to the ledger, oldest first."""
        line = ledger.last_line()
        return [note for note in self._on(ledger).recent if not line or note.after >= line.entries[-1].id]

    def write(self, ledger: Ledger[Any], jots: Sequence[Jot]) -> None:
        """Call it under the journal's lock."""
        kept = self._on(ledger)
        note = Note(kept.written + 1, last_id(ledger), jots[0].said, {jot.key: jot.value for jot in jots})
        self._file.write(kept.adding(note))

    def _on(self, ledger: Ledger[Any]) -> _Kept:
        kept, league = self._file.read(), identity(ledger)
        return kept if kept.league == league else _Kept(league, kept.written)
