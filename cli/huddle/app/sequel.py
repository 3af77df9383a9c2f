"""The next season of a league: the same managers, rules and deck, and the cards that they keep."""

import contextlib
import os
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.app.league import League, now, view_of
from huddle.app.settings import Preferences, folder_from, introduction
from huddle.errors import HuddleError
from huddle.games.huddle.rules import keepers
from huddle.games.huddle.rules.entries import Pick
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.league.bracket import SEMIFINALISTS
from huddle.league.entries import FORMAT, Entry, Setup
from huddle.league.ledger import Ledger
from huddle.league.parse import Who, seat_of
from huddle.league.stage import Length
from huddle.reports.problems import CONFLICT, WARNING, Finding, findings
from huddle.reports.reply import Reply
from huddle.reports.table import Cell, Table, columns
from huddle.words import count, listed, option


class Keeper(NamedTuple):
    card: str
    label: str
    price: int


def keepable(ledger: Ledger[Any]) -> dict[int, list[Keeper]]:
    """What each seat may choose its keepers from. A game without cards has none."""
    if not isinstance(season := ledger.season, HuddleSeason):
        return {}
    return {
        seat: [Keeper(c, card_label(season.cards[c]), price) for c, price in offered.items()]
        for seat in season.active
        if (offered := keepers.prices(season, seat))
    }


def keepers_table(ledger: Ledger[Any]) -> Table:
    season = ledger.season
    rows: list[tuple[Cell, ...]] = [
        (season.names[seat], label, season.cards[card].stars, price - keepers.RAISE, price)
        for seat, cards in keepable(ledger).items()
        for card, label, price in cards
    ]
    note = "Nobody has a card to keep."
    if rows:
        most, budget = count(season.rules.keepers, "card"), count(season.rules.draft_tokens, "draft token")
        note = f"Each may keep up to {most}, paid out of {budget}."
    return Table("Keepers", columns("Manager", "Card", "Stars", "Last Paid", "To Keep"), rows, (note,))


def start_next(
    league: League, path: Path, keep: Sequence[tuple[Who, str]] = (), name: str | None = None
) -> Reply:
    """Write the next season's ledger at `path`. `keep` has a manager and a card for each keeper."""
    old = league.read()
    if os.path.lexists(path):
        raise HuddleError(
            f"{path} already exists and was left as it is; name another with {option('output')}."
        )
    setup, notes = _setup(old, league.path, path, name)
    new, entries = Ledger(old.game, setup), _first_entries(old, keep)
    picks = [entry for entry in entries if isinstance(entry, Pick)]
    lines: list[Sequence[Entry]] = [[entry for entry in entries if entry not in picks], picks]
    for line in filter(None, lines):  # two, so that an undo takes back the keepers alone
        new = new.adding(line, setup.time).after
    League.create(path, new)
    said = [*introduction(path, new), *notes]
    for seat in dict.fromkeys(pick.manager for pick in picks):
        kept = listed(
            f"{card_label(new.season.cards[p.card])} for {p.price}" for p in picks if p.manager == seat
        )
        left = count(new.season.balance(seat), "token")
        said.append(f"{new.season.names[seat]} keeps {kept}, and has {left} left to draft with.")
    doubts = [f"The season in {league.path} is not over; it was taken as it stands."] * (
        old.season.phase != "over"
    )
    if conflicts := findings(old.season, CONFLICT):
        doubts.append(f"{league.path} has {count(len(conflicts), 'conflict')} to settle.")
    return Reply(said, [Finding(WARNING, [], text) for text in doubts], view_of(new).next_step(new.season))


def _setup(old: Ledger[Any], old_path: Path, path: Path, name: str | None) -> tuple[Setup, list[str]]:
    """The new first line, and a sentence for whatever could not stay the same."""
    season, was = old.season, old.season.setup
    managers, rules = tuple(season.names[seat] for seat in season.active), dict(was.rules)
    notes = [f"{season.names[seat]} left, and is not in it." for seat in season.left]
    if (length := _length(old, len(managers))) != was.length:
        notes.append(f"The length follows the league's new size; it was {was.length}.")
    if rules.get("semifinals") and len(managers) < SEMIFINALISTS:
        rules.update(semifinals=False, third_place=False)
        notes.append("Semifinals take four, so this season has none.")
    setup = replace(
        was,
        format=FORMAT,
        id=was.league_id,
        league=was.league if name is None else Preferences(league=name).name or "",
        managers=managers,
        length=length,
        rules=rules,
        time=_time_after(was.time),
        deck_folder=folder_from(path, old_path.parent / was.deck_folder) if was.deck_folder else "",
    )
    return setup, notes


def _length(old: Ledger[Any], sides: int) -> Length:
    """A short or long season stays one, so that all still meet equally often in a league of another size."""
    length, founders, lengths = old.season.setup.length, len(old.setup.managers), old.game.length
    if sides != founders and length != lengths(sides, None, None, None):
        for preset in (None, "long"):
            if length == lengths(founders, preset, None, None):
                return lengths(sides, preset, None, None)
    try:
        return lengths(sides, None, length.weeks or None, length.first_to or None)
    except HuddleError:
        return lengths(sides, None, None, None)


def _time_after(earlier: str) -> str:
    """Seasons are told apart, and put in order, by when they were started."""
    time = now()
    with contextlib.suppress(ValueError, TypeError, OverflowError):
        soonest = datetime.fromisoformat(earlier) + timedelta(seconds=1)
        time = max(datetime.fromisoformat(time), soonest).isoformat(timespec="seconds")
    return time


def _first_entries(old: Ledger[Any], keep: Sequence[tuple[Who, str]]) -> list[Entry]:
    if not isinstance(season := old.season, HuddleSeason):
        if keep:
            raise HuddleError(f"{old.game.title} has no cards to keep.")
        return []
    kept: dict[int, list[str]] = {}
    for who, card in keep:
        if (seat := seat_of(season.names, who)) in season.left:
            raise HuddleError(f"{season.names[seat]} has left the league, and keeps nothing.")
        kept.setdefault(seat, []).append(card)
    return list(keepers.carried_over(season, kept, {seat: n for n, seat in enumerate(season.active, 1)}))
