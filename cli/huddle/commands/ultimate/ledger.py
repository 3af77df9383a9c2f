"""What the shared ledger commands need from Huck + Monster."""

from pathlib import Path
from typing import Any

import msgspec

from huddle.commands.ledger.opening import LedgerPart
from huddle.games.huck.reports.view import VIEW
from huddle.games.huck.rules import parse


def _deck(named: str | None) -> tuple[dict[str, Any], Path | None]:
    from huddle.games.huck.data import load_gear

    own = named and (named.lower() not in ("default", "none") or Path(named).exists())
    source = load_gear(Path(named) if named and own else None)
    return msgspec.to_builtins(source.gear), source.folder


PART = LedgerPart(VIEW, _deck, parse.scores)
