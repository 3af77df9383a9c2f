"""What the shared ledger commands need from Huddle."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from huddle.commands.ledger.opening import LedgerPart
from huddle.games.huddle.reports.view import VIEW
from huddle.games.huddle.rules import parse
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Entry
from huddle.league.parse import week_to_score

NO_DECK = "none"


def _deck(named: str | None) -> tuple[dict[str, Any], Path | None]:
    if named and named.lower() == NO_DECK:
        return {}, None
    from huddle.games.huddle.deck.files import load_deck

    own = Path(named) if named and (named != "default" or Path(named).exists()) else None
    source = load_deck(own)
    return msgspec.to_builtins(source.deck), source.folder if own else None


def _scores(season: HuddleSeason, by_seat: Mapping[int, str], week: int | None) -> Sequence[Entry]:
    week = week or week_to_score(season, list(by_seat))
    return [parse.score(week, seat, text) for seat, text in by_seat.items()]


_USUAL_DECK = "It uses our cards; 'set --deck' takes your own deck, or none for the boxed game's."

PART = LedgerPart(VIEW, _deck, _scores, _USUAL_DECK)
