"""Starting a ledger, and changing what it started with."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from huddle import games
from huddle.commands import terminal
from huddle.commands.ledger.opening import journal_at, ledger_hint, ledger_option, ledger_path
from huddle.commands.ledger.options import completing, managers
from huddle.commands.ledger.recording import now, playing, records, say_next
from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.league.entries import Change, Entry, Rename, Setup
from huddle.league.houserules import read_rules
from huddle.league.ledger import Ledger
from huddle.league.parse import plain_text, seat_of, side_names, split_pair
from huddle.reports.sentences import house_rules
from huddle.words import listed, shortened


def setting_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("--season", type=click.Choice(["short", "standard", "long"], case_sensitive=False)),
        click.option("--weeks", type=int, metavar="N", help="The weeks of the regular season."),
        click.option("--first-to", type=int, metavar="N", help="The wins to reach, for 2 or 3 managers."),
        click.option(
            "--deck", metavar="PATH|none", help="Your own deck, or none for the boxed game's cards."
        ),
        click.option(
            "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="A house rule; repeat for more."
        ),
        click.option("--league", metavar="NAME", help="What the league is called."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def folder_from(ledger: Path, deck_folder: Path | None) -> str:
    """A deck's folder as the journal keeps it: relative, so that the two can move together."""
    try:
        return Path(os.path.relpath(deck_folder, ledger.absolute().parent)).as_posix() if deck_folder else ""
    except ValueError:  # another drive, on Windows
        return ""


def create(path: Path, ledger: Ledger[Any]) -> None:
    """Write a new journal. An existing one is never overwritten."""
    journal = journal_at(path)
    with journal.locked():
        if os.path.lexists(path):
            raise HuddleError(f"{path} already exists and was left as it is; name another with --ledger.")
        journal.create(ledger)


def introduce(path: Path, ledger: Ledger[Any]) -> None:
    setup, game = ledger.season.setup, ledger.game
    called = f"{setup.league}, " if setup.league else ""
    terminal.say(f"Started {path}: {called}{game.title} for {listed(setup.managers)}, {setup.length}.")
    if house := house_rules(ledger.season, game.default_rules):
        terminal.say(f"House rules: {house}.")


def _parted(words: Sequence[str]) -> Sequence[str]:
    """`Ana,Ben` and `Ana, Mary Jo` part at their commas. Among quoted names, a comma is part of its name."""
    if len(words) == 1 or any(word.endswith(",") for word in words):
        return [name for name in " ".join(words).split(",") if name.strip()]
    return words


@click.command("new")
@click.argument("names", nargs=-1, required=True)
@click.option("--game", type=click.Choice(tuple(games.REGISTRY), case_sensitive=False), default=games.DEFAULT)
@setting_options
@ledger_option
def new_command(
    names: tuple[str, ...],
    game: str,
    season: str | None,
    weeks: int | None,
    first_to: int | None,
    deck: str | None,
    rules: tuple[str, ...],
    league: str | None,
    ledger: Path | None,
) -> None:
    """Start a ledger for these managers or teams, in seat order."""
    chosen, path = game_named(game), ledger_path(ledger)
    played = chosen.rules
    sides = side_names(_parted(names))
    try:
        played.length(len(sides), None, None, None)
    except HuddleError as error:
        read = shortened(listed(sides), 100)
        raise HuddleError(
            f"{str(error).removesuffix('.')} ({read}); put quotes round a name with a space."
        ) from None
    length = played.length(len(sides), season, weeks, first_to)
    house = {**played.default_rules, **read_rules(played.settings, rules)}
    data, folder = chosen.deck(deck)
    setup = Setup(
        game=game,
        league=plain_text(league or "", "league's name"),
        managers=sides,
        length=length,
        rules=house,
        time=now(),
        deck_folder=folder_from(path, folder),
        deck=data,
    )
    started = Ledger(played, setup)
    create(path, started)
    introduce(path, started)
    if folder:
        terminal.say(
            "It keeps a copy of the deck as it is now; after editing yours, give it to 'set --deck'."
        )
    elif deck is None and chosen.usual_deck:
        terminal.say(chosen.usual_deck)
    say_next(started)
    if not playing():
        terminal.suggest("Or be led through the night:", ledger_hint("play"))


@click.command("set")
@setting_options
@records()
def set_command(
    ledger: Ledger[Any],
    season: str | None,
    weeks: int | None,
    first_to: int | None,
    deck: str | None,
    rules: tuple[str, ...],
    league: str | None,
) -> Sequence[Entry]:
    """Change the season's length, house rules, deck or name. The change holds from the season's start."""
    game = ledger.game
    lengths = (season, weeks, first_to)
    data, folder = (None, None) if deck is None else game_named(game.name).deck(deck)
    change = Change(
        league=None if league is None else plain_text(league, "league's name"),
        length=None if lengths == (None, None, None) else game.length(len(ledger.season.names), *lengths),
        rules=read_rules(game.settings, rules),
        deck_folder=folder_from(ledger_path(), folder),
        deck=data,
    )
    if change == Change():
        rule_help = "".join(f"\n  {name}: {setting.about}" for name, setting in game.settings.items())
        raise click.UsageError(f"Say what to change. The house rules for --rule are:{rule_help}")
    return [change]


@click.command("rename")
@click.argument("old", shell_complete=completing(managers))
@click.argument("new", required=False)
@records()
def rename_command(ledger: Ledger[Any], old: str, new: str | None) -> Sequence[Entry]:
    """Give a manager or team a new name: rename Ana Anna."""
    names = ledger.season.names
    old, new = split_pair(old, "Ana=Anna") if new is None else (old, new)
    seat = seat_of(names, old, ledger.game.side)
    return [Rename(manager=seat, name=side_names({**names, seat: new}.values())[seat - 1])]
