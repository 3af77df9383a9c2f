"""What the shared ledger commands need from Huck + Monster."""

from pathlib import Path
from typing import Any

import msgspec

from huddle.commands.ledger.opening import LedgerPart
from huddle.reports.ultimate.view import VIEW
from huddle.ultimate import typed


def _deck(named: str | None) -> tuple[dict[str, Any], Path | None]:
    from huddle.files.ultimate import load_gear

    own = named and (named.lower() not in ("default", "none") or Path(named).exists())
    source = load_gear(Path(named) if named and own else None)
    return msgspec.to_builtins(source.gear), source.folder


PART = LedgerPart(VIEW, _deck, typed.scores)
