"""The games, by the name that `--game` and a ledger's first line give them.

Each game is a package of parts with fixed names, imported only when a command needs one.
"""

from importlib import import_module
from types import ModuleType

from huddle.errors import HuddleError
from huddle.words import shortened

_PACKAGES = {"huddle": "huddle.commands.football", "huck": "huddle.commands.ultimate"}

NAMES = tuple(_PACKAGES)
DEFAULT = NAMES[0]


def part(game: str, name: str) -> ModuleType:
    if game not in _PACKAGES:
        raise HuddleError(f"This release does not know the game '{shortened(game)}'; a newer one may.")
    if moved := {"kit": "printing.kit", "play": "night", "seasonfile": "seasonfile.format"}.get(name):
        return import_module(f"huddle.games.{game}.{moved}")
    if (game, name) == ("huddle", "demo"):
        return import_module("huddle.games.huddle.printing.demo")
    return import_module(f"{_PACKAGES[game]}.{name}")
