"""The next season of a league: the same managers, rules and deck, and the cards that they keep."""

import math
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from huddle.app.league import League, now, started, view_of
from huddle.app.settings import introduction
from huddle.errors import HuddleError
from huddle.files.paths import folder_stored_as, stored_folder
from huddle.games import game_named
from huddle.games.protocol import Keeper
from huddle.league.entries import FORMAT, Setup
from huddle.league.houserules import as_typed, unfit_rules
from huddle.league.ledger import Ledger
from huddle.league.parse import Who, plain_text, seat_of
from huddle.league.schedule import in_pools
from huddle.league.season import Season, with_changes
from huddle.league.stage import Length
from huddle.reports.league import CONFLICT, WARNING, Finding, findings
from huddle.reports.reply import Reply, reply_to
from huddle.reports.table import Table
from huddle.words import count


def keepable(ledger: Ledger[Any]) -> dict[int, list[Keeper]]:
    """Map each seat to the cards that it may keep. Empty for a game without cards."""
    keepers = game_named(ledger.game.name).keepers()
    return keepers.offered(ledger.season) if keepers else {}


def keepers_table(ledger: Ledger[Any]) -> Table | str:
    keepers = game_named(ledger.game.name).keepers()
    return keepers.table(ledger.season) if keepers else "Nobody has a card to keep."


def start_next(
    league: League, path: Path, keep: Sequence[tuple[Who, str]] = (), name: str | None = None
) -> Reply:
    """Write the next season's ledger at `path`. `keep` has a manager and a card for each keeper."""
    old = league.read()
    setup, notes = _next_setup(old, name)
    if setup.deck_folder:
        deck_folder = folder_stored_as(league.path, setup.deck_folder)
        setup = replace(setup, deck_folder=stored_folder(path, deck_folder))
    new, keepers = Ledger(old.game, setup), game_named(old.game.name).keepers()
    if keepers:
        new_seats = {seat: number for number, seat in enumerate(old.season.active, 1)}
        entries = list(keepers.carried_over(old.season, _by_seat(old.season, keep), new_seats))
        for_all, for_seats = [e for e in entries if not e.seats], [e for e in entries if e.seats]
        for line in filter(None, (for_all, for_seats)):  # two, so that an undo takes back the keepers alone
            step = new.adding(line, setup.time)
            new = step.after
        if for_seats:
            notes += reply_to(view_of(new), step).changes
    elif keep:
        raise HuddleError(f"{old.game.title} has no cards to keep.")
    League.create(path, new)
    doubts = []
    if old.season.phase != "over":
        doubts.append(f"The season in {league.path} is not over; it was taken as it stands.")
    if conflicts := findings(old.season, CONFLICT):
        doubts.append(f"{league.path} has {count(len(conflicts), 'conflict')} to settle.")
    warnings = [Finding(WARNING, [], text) for text in doubts]
    return Reply([*introduction(path, new), *notes], warnings, view_of(new).next_step(new.season))


def _next_setup(old: Ledger[Any], name: str | None) -> tuple[Setup, list[str]]:
    """Return the next season's setup, and a sentence for each thing that had to change."""
    season, was, usual = old.season, old.season.setup, old.game.default_rules
    managers = tuple(season.names[seat] for seat in season.active)
    notes = [f"{season.names[seat]} left, and is not in it." for seat in season.left]
    # A rule that the old ledger never states came after it began, and starts with its usual value.
    rules = {**usual, **with_changes(old.start, old.in_force).rules}
    for rule, least in unfit_rules(rules, len(managers)).items():
        notes.append(f"The rule {rule}={as_typed(rules[rule])} takes at least {least}, so it is dropped.")
        rules[rule] = usual[rule]
    if (length := _next_length(old, len(managers), rules["pools"])) != was.length:
        notes.append(f"The length follows the league's new size; it was {was.length}.")
    seconds_ahead = max(0, math.ceil(started(old) + 1 - time.time()))  # it must sort after the old season
    setup = replace(
        was,
        format=FORMAT,
        id=f"{old.setup.league_id}-{os.urandom(3).hex()}",
        league=was.league if name is None else plain_text(name, "league's name"),
        managers=managers,
        length=length,
        rules=rules,
        time=now(seconds_ago=-seconds_ahead),
    )
    return setup, notes


def _next_length(old: Ledger[Any], sides: int, pools: int) -> Length:
    """Choose the next season's length. A standard or long season is resized for the new number of sides."""
    length, founders, old_pools = old.season.setup.length, len(old.setup.managers), old.season.rules.pools

    def preset(name: str | None, sides: int, pools: int) -> Length:
        return in_pools(old.game.length(sides, name), sides, pools)

    if (sides, pools) != (founders, old_pools) and length != preset(None, sides, pools):
        for name in (None, "long"):
            if length == preset(name, founders, old_pools):
                return preset(name, sides, pools)
    try:
        return old.game.length(sides, None, length.weeks or None, length.first_to or None)
    except HuddleError:
        return preset(None, sides, pools)


def _by_seat(season: Season, keep: Sequence[tuple[Who, str]]) -> dict[int, list[str]]:
    kept: dict[int, list[str]] = {}
    for who, card in keep:
        seat = seat_of(season.names, who)
        if seat in season.left:
            raise HuddleError(f"{season.names[seat]} has left the league, and keeps nothing.")
        kept.setdefault(seat, []).append(card)
    return kept
