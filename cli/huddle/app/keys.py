"""The keys that links carry. They are kept in the leagues' folder and never in a ledger, which gets mailed.

The commissioner has one key for the folder. Everybody else has one for a league, through all its seasons.
"""

import contextlib
import secrets
import threading
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from huddle.files.safe import Sidecar
from huddle.league.ledger import Ledger

COMMISSIONER_KEY, WATCH_KEY = "commissioner", "watch"  # the two holders that have no seat


def holders(ledger: Ledger[Any]) -> dict[int, str]:
    """For each seat, an id for the person in it this season. A handover changes it; a rename does not."""
    season = ledger.setup.season_id
    handed = {entry.seats[0]: entry.id for entry in ledger.in_force if entry.kind in ("join", "handover")}
    return {seat: f"{season}/{seat}/{handed.get(seat, 0)}" for seat in ledger.season.names}


class Keyring:
    def __init__(
        self, ledger: Path, league_id: Callable[[], str], seasons: Callable[[], Sequence[Ledger[Any]]]
    ) -> None:
        """`league_id` is the open league's, if there is one, and `seasons` are its ledgers, oldest first."""
        self.file: Sidecar[dict[str, str]] = Sidecar(ledger.with_name("huddle"), "keys", dict[str, str], {})
        self._league_id, self._seasons = league_id, seasons
        self._lock = threading.RLock()
        if self.file.read():
            return
        # Release 2.0.0 kept a file for each season. Keep only the open one: others may hold revoked keys.
        if old := Sidecar(ledger, "keys", dict[str, str], {}).read():
            self.file.write(old)
        for path in ledger.parent.glob(".*.jsonl.keys"):
            with contextlib.suppress(OSError):
                path.unlink()

    def key(self, holder: str) -> str:
        """The holder's key, made on first use unless they have one from another season."""
        with self._lock:
            league = self._league_id() if holder == WATCH_KEY else ""
            keys, name = dict(self.file.read()), f"{league}/{holder}" if league else holder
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
        return any(secrets.compare_digest(ascii(key), ascii(own)) for own in self.file.read().values())

    def _from_other_seasons(self, holder: str) -> str:
        """The key that the same person has in another season, if any. Seasons are matched by name."""
        people: dict[str, str] = {}  # for each holder, the first holder who was that person
        for earlier, later in pairwise(self._seasons() if holder != COMMISSIONER_KEY else ()):
            before = {earlier.season.names[seat]: holders(earlier)[seat] for seat in earlier.season.active}
            for seat, name in enumerate(later.setup.managers, 1):
                if old := before.get(name):
                    people[f"{later.setup.season_id}/{seat}/0"] = people.setdefault(old, old)
        keys = self.file.read()
        return next((keys[h] for h in people if h in keys and people[h] == people.get(holder)), "")
