"""Showing a season, in any game."""

from pathlib import Path

import click

from huddle.commands import terminal
from huddle.commands.ledger.opening import ledger_hint, ledger_option, read_ledger, view_of
from huddle.commands.ledger.options import json_option
from huddle.commands.ledger.recording import say_next
from huddle.league.season import Season
from huddle.reports import data, league, problems
from huddle.reports.sentences import entry_ids, house_rules, state
from huddle.reports.table import Table, without
from huddle.words import capital


def _headed(table: Table, league_name: str, heading: str) -> Table:
    return table._replace(title=f"{league_name}: {heading}" if league_name else heading)


def _point_out(season: Season, *kinds: str) -> None:
    for found in problems.findings(season):
        if found.kind in kinds:
            terminal.warn(f"{capital(found.kind)} ({entry_ids(found.entries)}): {found.text}")


@click.command("standings")
@json_option
@ledger_option
def standings_command(as_json: bool, ledger: Path | None) -> None:
    """Show the standings, with what separates those level on record."""
    opened = read_ledger()
    view, season = view_of(opened), opened.season
    if as_json:
        terminal.say_json(data.status_data(view, season))
        return
    terminal.show(_headed(view.standings(season), season.setup.league, state(season)))
    _point_out(season, problems.CONFLICT)


@click.command("status")
@json_option
@ledger_option
def status_command(as_json: bool, ledger: Path | None) -> None:
    """Show where the season stands: results, standings, and what comes next."""
    opened = read_ledger()
    view, season = view_of(opened), opened.season
    if as_json:
        terminal.say_json(data.status_data(view, season))
        return
    results = league.results_table(season, view.game.side)
    terminal.show(_headed(results, season.setup.league, state(season)))
    terminal.say()
    terminal.show(view.standings(season))
    if house := house_rules(season, view.game.default_rules):
        terminal.say(f"House rules: {house}.")
    _point_out(season, problems.CONFLICT, problems.WARNING)
    say_next(opened)


@click.command("log")
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the latest entries.")
@json_option
@ledger_option
def log_command(last: int | None, as_json: bool, ledger: Path | None) -> None:
    """List every entry ever made, with its ID and what became of it."""
    opened = read_ledger()
    latest = slice(-last if last else None, None)
    if as_json:
        terminal.say_json({"entries": data.log_data(view_of(opened), opened)[latest]})
        return
    table = league.log_table(view_of(opened), opened)
    terminal.show(without(table._replace(rows=table.rows[latest]), "Kind"))


@click.command("check")
@json_option
@ledger_option
def check_command(as_json: bool, ledger: Path | None) -> None:
    """List conflicts, forced entries and warnings."""
    season = read_ledger().season
    if as_json:
        terminal.say_json(data.check_data(season))
        return
    table = problems.problems_table(season)
    terminal.show(table if table.rows else table._replace(title=""))
    conflicts = [found for found in problems.findings(season) if found.kind == problems.CONFLICT]
    if conflicts:
        entry = str(conflicts[0].entries[0])
        terminal.suggest("To let an entry stand:", ledger_hint("accept", entry))
        terminal.suggest("To strike it out:     ", ledger_hint("void", entry))
        terminal.say(f"To correct it, enter it again with --replace {entry}.")
