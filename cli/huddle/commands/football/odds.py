"""`huddle ledger odds`."""

from pathlib import Path

import click

from huddle.commands import terminal
from huddle.commands.ledger.opening import ledger_option, only, read_ledger
from huddle.commands.ledger.options import json_option
from huddle.games.huddle.analysis.odds.forecast import Forecast, forecast
from huddle.games.huddle.reports import odds as report
from huddle.games.huddle.reports.luck import luck_table
from huddle.games.huddle.reports.stakes import stake_sentences
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.reports.sentences import state
from huddle.words import capital


@click.command("odds")
@json_option
@ledger_option
def odds_command(as_json: bool, ledger: Path | None) -> None:
    """Show the chances of each matchup, the final and the title; who needs what; and who has been lucky."""
    season = only(HUDDLE, read_ledger()).season
    odds = forecast(season)
    if as_json:
        terminal.say_json(report.odds_data(odds))
        return
    if season.phase == "over":
        terminal.say(f"{state(season)}, so there are no odds left to give.")
    else:
        _show(odds)
    if (luck := luck_table(odds.model)).rows:
        terminal.say()
        terminal.show(luck)


def _show(odds: Forecast) -> None:
    if odds.matchups:
        terminal.say(capital(odds.model.season.week.name))
        for line in report.matchup_lines(odds):
            terminal.say(f"  {line}")
        terminal.say()
    terminal.show(report.season_table(odds))
    for paragraph in (stake_sentences(odds), report.notes(odds)):
        terminal.say()
        terminal.say("\n".join(paragraph))
