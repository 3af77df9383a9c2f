"""`huddle deck balance`."""

from pathlib import Path

import click
import msgspec

from huddle import limits
from huddle.commands import terminal
from huddle.commands.hints import hint, quoted
from huddle.errors import HuddleError
from huddle.games.huddle.analysis.balance.findings import Findings, findings
from huddle.games.huddle.analysis.balance.measure import Measures
from huddle.games.huddle.analysis.balance.play import play_season
from huddle.games.huddle.deck.cards import MANAGERS, Deck
from huddle.games.huddle.deck.checks import seats
from huddle.games.huddle.deck.files import load_deck
from huddle.games.huddle.reports import balance as report
from huddle.games.huddle.reports.advice import advice
from huddle.games.huddle.rules.formats import season_length
from huddle.games.huddle.rules.houserules import SETTINGS, HuddleRules
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.league.entries import Setup
from huddle.league.houserules import read_rules
from huddle.words import count


@click.command()
@click.argument("path", required=False, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--managers",
    type=click.IntRange(MANAGERS[0], MANAGERS[-1]),
    help="How many play.  [default: as many as the deck seats]",
)
@click.option(
    "--seasons",
    type=click.IntRange(2, limits.BALANCE_SEASONS),
    default=50,
    show_default=True,
    help="More take longer, and give steadier figures.",
)
@click.option("--seed", type=int, default=1, show_default=True, help="Another gives other seasons.")
@click.option("--rule", "rules", multiple=True, metavar="NAME=VALUE", help="A house rule, as flex=any.")
@click.option("--json", "as_json", is_flag=True, help="Every figure, for a script.")
def balance(
    path: Path | None, managers: int | None, seasons: int, seed: int, rules: tuple[str, ...], as_json: bool
) -> None:
    """Play seeded seasons with a deck, or the default one, and say what is too strong or too weak."""
    deck, name = load_deck(path).deck, str(path or "The default deck")
    table = _table_size(deck, name, managers)
    setup = Setup(
        game=HUDDLE.name,
        managers=tuple(f"Manager {seat}" for seat in range(1, table + 1)),
        length=season_length(table),
        rules={**HUDDLE.default_rules, **read_rules(SETTINGS, rules)},
        deck=msgspec.to_builtins(deck),
    )
    tally = Measures()
    for nth in terminal.progress(range(seasons), "Playing seasons", seasons):
        tally.add(play_season(setup, seed * limits.BALANCE_SEASONS + nth).season)
    found = findings(deck, tally)
    to_change = advice(found, HuddleRules.of(setup.rules))
    if as_json:
        terminal.say_json({"managers": table, "seed": seed, **report.balance_data(found, to_change)})
        return
    terminal.say(f"{name}, over {seasons} seeded seasons for {table} managers ({setup.length}):")
    _show(found, to_change)
    if not to_change:
        terminal.suggest("Print it:", hint(f"print kit --deck {quoted(path)}" if path else "print kit"))


def _table_size(deck: Deck, name: str, asked: int | None) -> int:
    most = seats(deck)
    if not most:
        raise HuddleError(
            f"{name} has too few player cards for even two managers to fill their rosters, "
            "so no season can be played with it; `deck check` says what it lacks."
        )
    if asked and asked > most:
        raise HuddleError(f"{name} has enough player cards for {count(most, 'manager')}, not for {asked}.")
    return asked or most


def _show(found: Findings, to_change: list[str]) -> None:
    terminal.say()
    terminal.say("\n".join(report.summary(found)))
    for table in report.tables(found):
        terminal.say()
        terminal.show(table)
    terminal.say()
    terminal.say("What to change:" if to_change else "Nothing is out of line.")
    for sentence in to_change:
        terminal.say(f"- {sentence}")
