"""Showing what only a Huddle season has: dice, rosters and tokens."""

from pathlib import Path

import click

from huddle.commands import terminal
from huddle.commands.ledger.opening import ledger_option, only, read_ledger
from huddle.commands.ledger.options import completing, json_option, managers, week_option
from huddle.errors import HuddleError
from huddle.games.huddle.reports import dice, tables
from huddle.games.huddle.reports.sentences import free_agency
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.parse import seat_of
from huddle.league.stage import FINAL, Stage
from huddle.reports.sentences import named
from huddle.reports.table import without

_managers = click.argument("names", nargs=-1, metavar="[MANAGER]...", shell_complete=completing(managers))


def _seats(season: HuddleSeason, names: tuple[str, ...]) -> list[int]:
    return list(dict.fromkeys(seat_of(season.names, name) for name in names) or season.names)


@click.command("dice")
@_managers
@week_option
@json_option
@ledger_option
def dice_command(names: tuple[str, ...], week: Stage | None, as_json: bool, ledger: Path | None) -> None:
    """Show what each manager rolls, slot by slot: stars, News and stack."""
    season = only(HUDDLE, read_ledger()).season
    week = season.numbered(week)
    if week and not season.matches_in(week):
        missing = "The final is not set" if week == FINAL else f"This season has no {week.name}"
        raise HuddleError(f"{missing}, so there are no dice to show.")
    week, seats = week or season.week, _seats(season, names)
    if as_json:
        terminal.say_json(dice.dice_data(season, week, seats))
        return
    if not season.matches_in(week):
        terminal.show(dice.playoff_table(season))
        return
    for seat, lineup in dice.lineups(season, week).items():
        if seat in seats:
            terminal.show(dice.dice_table(season, week, seat, lineup))
            terminal.say()
    if resting := [seat for seat in seats if not season.match_of(week, seat)]:
        terminal.say(f"Not playing in {week.name}: {named(season, resting)}.")
    if unknown := [seat for seat in seats if seat not in season.on_file and seat not in resting]:
        terminal.say(
            f"No roster is on file for {named(season, unknown)}, so the ledger cannot count their dice."
        )


@click.command("roster")
@_managers
@ledger_option
def roster_command(names: tuple[str, ...], ledger: Path | None) -> None:
    """Show the cards that each manager holds, and the free agents."""
    season = only(HUDDLE, read_ledger()).season
    for seat in _seats(season, names):
        terminal.show(tables.roster(season, seat))
        terminal.say()
    for line in free_agency(season):
        terminal.say(line)


def show_tokens(changes: tuple[str, ...], **_: object) -> bool:
    """For `ledger tokens` with no change in it: open the balances, and say that it is done."""
    if any("=" in text.lstrip("=") for text in changes):
        return False
    season = only(HUDDLE, read_ledger()).season
    for seat in _seats(season, changes):
        title = f"{season.names[seat]}: {season.balance(seat)}"
        terminal.show(without(tables.tokens(season, [seat]), "Manager")._replace(title=title))
        terminal.say()
    return True
