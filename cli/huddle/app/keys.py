"""The keys that links carry. They are kept beside the ledger and never in it, since ledgers get mailed."""

import secrets
import threading
from pathlib import Path
from typing import Any

from huddle.app.notes import identity
from huddle.files.sidecar import Sidecar
from huddle.league.ledger import Ledger

COMMISSIONER_KEY, WATCH_KEY = "commissioner", "watch"  # the two holders that have no seat


def holders(ledger: Ledger[Any]) -> dict[int, str]:
    """A name for whoever has each seat. It lasts through a rename, and not through a handover."""
    league = identity(ledger)
    handed = {entry.seats[0]: entry.id for entry in ledger.in_force if entry.kind in ("join", "handover")}
    return {seat: f"{league}/{seat}/{handed.get(seat, 0)}" for seat in ledger.season.names}


class Keyring:
    def __init__(self, ledger: Path) -> None:
        self.file: Sidecar[dict[str, str]] = Sidecar(ledger, "keys", dict[str, str], {})
        self._lock = threading.RLock()

    def key(self, holder: str) -> str:
        """The holder's key, made on first use."""
        with self._lock:
            return self.file.read().get(holder) or self.renew(holder)

    def renew(self, holder: str, key: str = "") -> str:
        """Give a holder another key. The old one opens nothing from now on."""
        key = key or secrets.token_hex(16)
        with self._lock:
            self.file.write({**self.file.read(), holder: key})
        return key

    def holder(self, key: str) -> str | None:
        given, kept = ascii(key), self.file.read().items()
        return next((holder for holder, own in kept if secrets.compare_digest(ascii(own), given)), None)
