"""The commands that show a season, in any game."""

import click

from huddle.app import settings
from huddle.app.league import view_of
from huddle.commands import terminal
from huddle.commands.options import json_option
from huddle.commands.session import Session, on_ledger
from huddle.league.season import Season
from huddle.reports import league
from huddle.reports.sentences import entry_ids
from huddle.reports.table import without
from huddle.words import capital


def _warn_of(season: Season, *kinds: str) -> None:
    for found in league.findings(season, *kinds):
        terminal.warn(f"{capital(found.kind)} ({entry_ids(found.entries)}): {found.text}")


@click.command("standings")
@json_option
@on_ledger
def standings_command(session: Session, as_json: bool) -> None:
    """Show the standings, with what separates those level on record."""
    ledger = session.open().read()
    if as_json:
        terminal.say_json(league.status_data(view_of(ledger), ledger.season))
        return
    terminal.show(*league.headed(league.standings_report(view_of(ledger), ledger.season), ledger.season))
    _warn_of(ledger.season, league.CONFLICT)


@click.command("status")
@json_option
@on_ledger
def status_command(session: Session, as_json: bool) -> None:
    """Show where the season stands: results, standings, and what comes next."""
    ledger = session.open().read()
    view, season = view_of(ledger), ledger.season
    if as_json:
        terminal.say_json(league.status_data(view, season))
        return
    terminal.show(*league.status_report(view, season))
    _warn_of(season, league.CONFLICT, league.WARNING)
    if deck := settings.changed_deck(session.path, ledger):
        terminal.say(f"The deck {deck} has changed, and the league still plays with the old cards.")
        terminal.suggest("To take the new ones in:", session.hint("set", "--deck", str(deck)))
    session.say_next(view.next_step(season))


@click.command("log")
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the latest entries.")
@json_option
@on_ledger
def log_command(session: Session, last: int | None, as_json: bool) -> None:
    """List every entry ever made, with its ID and what became of it."""
    ledger = session.open().read(despite_loss=True)
    latest = slice(-last if last else None, None)
    if as_json:
        terminal.say_json({"entries": league.log_data(view_of(ledger), ledger)[latest]})
        return
    table = league.log_table(view_of(ledger), ledger)
    terminal.show(without(table._replace(rows=table.rows[latest]), "Kind"))


@click.command("check")
@json_option
@on_ledger
def check_command(session: Session, as_json: bool) -> None:
    """List conflicts, forced entries and warnings."""
    ledger = session.open().read(despite_loss=True)
    season = ledger.season
    if as_json:
        terminal.say_json(league.check_data(season))
        return
    table = league.problems_table(season)
    if ledger.losses:  # the usual advice, to void an entry, does not help with lost lines
        table = table._replace(notes=())
    terminal.show(table if table.rows else table._replace(title=""))
    if ledger.losses:
        copy = session.path.with_name(ledger.losses[0].copy or "COPY.jsonl")
        terminal.suggest("To bring those lines in: ", session.hint("merge", str(copy)))
        terminal.suggest("To go on without them:   ", session.hint("accept"))
    elif conflicts := league.findings(season, league.CONFLICT):
        entry = str(conflicts[0].entries[0])
        terminal.suggest("To let an entry stand:", session.hint("accept", entry))
        terminal.suggest("To strike it out:     ", session.hint("void", entry))
        terminal.say(f"To correct it, enter it again with --replace {entry}.")
