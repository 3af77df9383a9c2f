"""The keys that links carry. They are kept in the leagues' folder and never in a ledger, which gets mailed.

The commissioner has one key for the folder. Everybody else has one for a league, through all its seasons.
"""

import contextlib
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from huddle.files.safe import Sidecar
from huddle.league.ledger import Ledger

COMMISSIONER_KEY, WATCH_KEY = "commissioner", "watch"  # the two holders that have no seat


def holders(ledger: Ledger[Any]) -> dict[int, str]:
    """A name for whoever has each seat in this season. It lasts through a rename, and not a handover."""
    season = ledger.setup.season_id
    handed = {entry.seats[0]: entry.id for entry in ledger.in_force if entry.kind in ("join", "handover")}
    return {seat: f"{season}/{seat}/{handed.get(seat, 0)}" for seat in ledger.season.names}


def _carried_over(earlier: Ledger[Any], later: Ledger[Any]) -> Iterator[tuple[str, str]]:
    """Yield the old and new holder id of each manager who ended one season and began the next."""
    founders = {name: seat for seat, name in enumerate(later.setup.managers, 1)}
    before = holders(earlier)
    for seat in earlier.season.active:
        if founder := founders.get(earlier.season.names[seat]):
            yield before[seat], f"{later.setup.season_id}/{founder}/0"


class Keyring:
    def __init__(
        self, ledger: Path, league_id: Callable[[], str], seasons: Callable[[], Sequence[Ledger[Any]]]
    ) -> None:
        """`league_id` is the open league's, if there is one, and `seasons` are its ledgers, oldest first."""
        self.file: Sidecar[dict[str, str]] = Sidecar(ledger.with_name("huddle"), "keys", dict[str, str], {})
        self._league_id, self._seasons = league_id, seasons
        self._lock = threading.RLock()
        if not self.file.read():
            self._take_over(ledger)

    def _take_over(self, ledger: Path) -> None:
        """Release 2.0.0 kept a file for each season. Only the open one's keys are sure not to be replaced."""
        if old := Sidecar(ledger, "keys", dict[str, str], {}).read():
            self.file.write(old)
        for path in ledger.parent.glob(".*.jsonl.keys"):
            with contextlib.suppress(OSError):
                path.unlink()

    def key(self, holder: str) -> str:
        """The holder's key, made on first use unless they have one from another season."""
        with self._lock:
            keys, name = dict(self.file.read()), self._stored_as(holder)
            if name not in keys:
                # The link for watching that was given out before there was a league goes to the first one.
                known = keys.pop(WATCH_KEY, "") if holder == WATCH_KEY else self._from_other_seasons(holder)
                keys[name] = known or secrets.token_hex(16)
                self.file.write(keys)
            return keys[name]

    def renew(self, holder: str) -> None:
        """Give a holder another key. The old one opens nothing from now on, in any season."""
        with self._lock:
            old, new = self.key(holder), secrets.token_hex(16)
            self.file.write({name: new if key == old else key for name, key in self.file.read().items()})

    def knows(self, key: str) -> bool:
        """Whether it is anybody's key, in any league of the folder."""
        return any(_same(key, own) for own in self.file.read().values())

    def belongs_to(self, key: str, holder: str) -> bool:
        return _same(key, self.key(holder))

    def _stored_as(self, holder: str) -> str:
        league = self._league_id() if holder == WATCH_KEY else ""
        return f"{league}/{holder}" if league else holder

    def _from_other_seasons(self, holder: str) -> str:
        seasons = self._seasons() if holder != COMMISSIONER_KEY else ()
        pairs = [pair for two in pairwise(seasons) for pair in _carried_over(*two)]
        before, after = {later: earlier for earlier, later in pairs}, dict(pairs)
        same_person = []
        for step in (before, after):
            name = holder
            while name in step:
                name = step[name]
                same_person.append(name)
        keys = self.file.read()
        return next((keys[name] for name in same_person if name in keys), "")


def _same(key: str, other: str) -> bool:
    return secrets.compare_digest(ascii(key), ascii(other))
