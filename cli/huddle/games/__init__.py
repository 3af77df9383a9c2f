"""The games by name. Each is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from huddle.errors import HuddleError
from huddle.words import shortened

if TYPE_CHECKING:
    from huddle.games.protocol import Game

REGISTRY = {"huddle": "huddle.games.huddle.game", "huck": "huddle.games.huck.game"}  # each has its `GAME`
DEFAULT = "huddle"


def game_named(name: str) -> "Game[Any]":
    if name not in REGISTRY:
        raise HuddleError(f"This release does not know the game '{shortened(name)}'; a newer one may.")
    return cast("Game[Any]", import_module(REGISTRY[name]).GAME)
