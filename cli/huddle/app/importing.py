"""Recording a season that was typed up elsewhere: a season file, a results table or a filled-in workbook."""

import contextlib
import functools
import os
from pathlib import Path
from typing import Any, NamedTuple

from huddle import games
from huddle.app.league import League, now, view_of
from huddle.app.settings import Preferences, introduction, place_from
from huddle.errors import Fault, HuddleError
from huddle.files.seasons.found import TableOptions
from huddle.files.seasons.plan import Importer, ImportPlan, Source
from huddle.files.seasons.settings import Settings
from huddle.files.seasons.sources import open_source, text_source
from huddle.games import game_named
from huddle.league.houserules import read_rules
from huddle.league.ledger import Addition, Ledger
from huddle.reports.reply import Reply, reply_to
from huddle.words import option


class ImportRequest(NamedTuple):
    replace: bool = False  # where the file contradicts the ledger, the file is right
    force: bool = False
    game: str | None = None  # for a new ledger
    preferences: Preferences = Preferences()  # they go before the file's own
    table: TableOptions = TableOptions()
    encoding: str = ""  # of a text file that is not UTF-8; guessed, if empty


class Imported(NamedTuple):
    ledger: Ledger[Any]
    reply: Reply | None  # None where the file held nothing new
    notes: list[str]  # warnings about the file
    rearranged: bool  # weeks to come were paired anew in a ledger that existed


def load_season(file: Path) -> Ledger[Any]:
    """The ledger that a file would start, in memory only."""
    return _plan(open_source(file, TableOptions()), None, file, ImportRequest()).ledger


def parse_season(text: str, file: Path = Path("season.yaml")) -> Ledger[Any]:
    """As `load_season`, from a season file's text. `file` is its name in messages."""
    return _plan(text_source(text, file), None, file, ImportRequest()).ledger


def import_file(file: Path, league: League, request: ImportRequest | None = None) -> Imported:
    """Record all of a file or nothing, starting the ledger if there is none.

    It raises `Contradiction` where `replace` would settle the faults, `Forbidden` where `force` would, and
    `UnclearColumns` where a table's `columns` would.
    """
    path, journal, request = league.path, league.journal, request or ImportRequest()
    with contextlib.suppress(OSError):
        if path.samefile(file):
            raise HuddleError(f"{file} is the ledger itself; import a season file or a results table.")
    guesses: list[Fault] = []
    opened = functools.partial(open_source, file, request.table, request.encoding, guesses)
    if not os.path.lexists(path):
        plan = _plan(opened(), None, path, request)  # a bad file leaves not even a lock
        with journal.locked():
            if not os.path.lexists(path):
                journal.create(plan.ledger)
                return _imported(plan, introduction(path, plan.ledger), guesses)
    source = opened()
    with journal.locked():
        plan = _plan(source, journal.read_to_write(), path, request)
        if plan.step:
            journal.append(plan.step.line)
    return _imported(plan, [], guesses)


def _imported(plan: ImportPlan, started: list[str], guesses: list[Fault]) -> Imported:
    view = view_of(plan.ledger)
    reply = reply_to(view, plan.step) if plan.step else Reply([], [], view.next_step(plan.ledger.season))
    reply = reply._replace(changes=[*started, *reply.changes])
    rearranged = plan.step is not None and not started and _rearranged(plan.step)
    return Imported(
        plan.ledger, reply if reply.changes else None, [*map(str, guesses), *plan.notes], rearranged
    )


def _plan(source: Source, ledger: Ledger[Any] | None, path: Path, request: ImportRequest) -> ImportPlan:
    game, given = game_named(_game(source, ledger, request.game)), request.preferences
    settings = Settings(
        league=given.name,
        length=given.length,
        rules=read_rules(game.rules.settings, given.rules),
        deck=None if given.deck is None else game.deck(given.deck),
    )
    folder_name = functools.partial(place_from, path)
    return Importer(
        game.season_format(),
        game.view().describe,
        folder_name,
        now(),
        settings,
        request.replace,
        request.force,
    ).plan(source, ledger)


def _game(source: Source, ledger: Ledger[Any] | None, asked: str | None) -> str:
    if ledger and asked not in (None, ledger.game.name):
        raise HuddleError(f"This ledger keeps {ledger.game.title}; name another with {option('ledger')}.")
    wanted, node = ledger.game.name if ledger else asked, source.game()
    named = source.reader.choice(node, "the game", tuple(games.REGISTRY))
    if node and named and wanted not in (None, named):
        source.reader.fault(node, f"This is a season of {named}, not {wanted}; it needs a ledger of its own.")
    if node:
        source.reader.check()
    return wanted or named or games.DEFAULT


def _rearranged(step: Addition[Any]) -> bool:
    was = {(match.week, frozenset(match.sides)) for match in step.before.season.matches}
    coming = (match for match in step.after.season.regular_matches if not match.complete)
    return any(
        (m.week, frozenset(m.sides)) not in was for m in coming if m.week <= len(step.before.season.schedule)
    )
