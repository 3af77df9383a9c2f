"""Huddle Kit: a printable kit and a season ledger for two tabletop dice games.

The names below are the public API. Every submodule is private, and may change in any release.
"""

TYPE_CHECKING = False  # `typing` is slow to import, and Ctrl-C is not yet caught here
if TYPE_CHECKING:
    from huddle.api import load_deck, run, status, tables
    from huddle.errors import HuddleError
del TYPE_CHECKING

__all__ = ["HuddleError", "load_deck", "run", "status", "tables"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'huddle' has no attribute '{name}'")
    from huddle import api, errors

    return getattr(errors if name == "HuddleError" else api, name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
