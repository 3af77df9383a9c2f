"""The games by name. Each is imported only when it is asked for."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from huddle.errors import HuddleError
from huddle.words import shortened

if TYPE_CHECKING:
    from huddle.games.protocol import Game


def _huddle() -> "Game[Any]":
    from huddle.games.huddle.game import GAME

    return GAME


def _huck() -> "Game[Any]":
    from huddle.games.huck.game import GAME

    return GAME


REGISTRY: dict[str, Callable[[], "Game[Any]"]] = {"huddle": _huddle, "huck": _huck}
DEFAULT = "huddle"


def game_named(name: str) -> "Game[Any]":
    if name not in REGISTRY:
        raise HuddleError(f"This release does not know the game '{shortened(name)}'; a newer one may.")
    return REGISTRY[name]()
