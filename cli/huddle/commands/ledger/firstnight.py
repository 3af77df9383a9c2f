"""What `ledger play` asks where there is no ledger yet."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from huddle import games
from huddle.commands import terminal, typed
from huddle.commands.ledger.recording import new_command, parted
from huddle.commands.session import Session
from huddle.errors import HuddleError
from huddle.league.ledger import Ruleset
from huddle.league.parse import side_names
from huddle.names import find
from huddle.words import capital

T = TypeVar("T")


def first_night(session: Session) -> None:
    """Start the ledger. Giving up raises EOFError, as the end of the input does."""
    terminal.say(f"There is no ledger at {session.path} yet, so we start one.")
    game = games.game_named(_ask_game())
    side = game.rules.side
    terminal.say(f"Name the {side}s in seat order. Put commas between names that have spaces.")
    terminal.say("Options of 'ledger new' can follow them.")

    def start(*arguments: str) -> None:
        with new_command.make_context("new", ["--game", game.rules.name, *arguments], obj=session) as inner:
            new_command.invoke(inner)

    def with_sides(text: str) -> None:
        names, dashes, options = text.partition(" --")
        sides = typed.words(f'"{names}"' if "," in names and '"' not in names else names)
        if dashes:
            return start(*sides, *typed.words(dashes + options))
        length = _ask_length(game.rules, len(side_names(parted(sides))))
        if not game.usual_deck:
            return start(*sides, *length)

        def with_deck(deck: str) -> None:
            start(*sides, *length, *(("--deck", typed.path(deck)) if deck else ()))

        terminal.say("Which cards? Enter for ours; none for the boxed game's; or drag your deck in.")
        return _until_right("Deck", with_deck, terminal.Offers(paths=True))

    _until_right(f"{capital(side)}s", with_sides)


def _until_right(prompt: str, read: Callable[[str], T], offers: terminal.Offers | None = None) -> T:
    while (text := terminal.ask(prompt, offers)).lower() not in ("q", "quit"):
        try:
            return read(text)
        except HuddleError as error:
            terminal.warn(str(error))
        except click.ClickException as error:
            terminal.warn(error.format_message())
        except click.exceptions.Exit:  # after --help
            pass
    raise EOFError


def _ask_game() -> str:
    known = {
        name: (games.game_named(name).rules.title, name, str(n)) for n, name in enumerate(games.REGISTRY, 1)
    }
    terminal.say(f"Which game? Enter for {known[games.DEFAULT][0]}.")
    for title, _, number in known.values():
        terminal.say(f"  {number}  {title}")
    return _until_right("Game", lambda text: find(text, known, "game") if text else games.DEFAULT)


def _ask_length(rules: Ruleset[Any], sides: int) -> list[str]:
    """The options of `ledger new` for it."""
    usual, long = rules.length(sides), rules.length(sides, "long")

    def read(text: str) -> list[str]:
        if not (counted := re.fullmatch(r"(?i)(first to *)?(\d{1,4}) *(weeks?|wins?)?", text)):
            presets = {name: (name,) for name in ("standard", "short", "long")}
            return ["--season", find(text, presets, "length")] if text else []
        wins = (
            counted[1] or (counted[3] or "").lower().startswith("wi") or (usual.first_to and not counted[3])
        )
        number = int(counted[2])
        rules.length(sides, None, *((None, number) if wins else (number, None)))
        return ["--first-to" if wins else "--weeks", str(number)]

    other = "a number of wins; or as in 6 weeks" if usual.first_to else "or a number of weeks"
    terminal.say(f"How long a season? Enter for {usual}; long for {long}; {other}.")
    return _until_right("Length", read)
