"""Putting off the modules that a library imports for features which we may never use."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


class _StandIn(ModuleType):
    def __getattr__(self, name: str) -> object:
        self.step_down()
        return getattr(import_module(self.__name__), name)

    def step_down(self) -> None:
        if sys.modules.get(self.__name__) is self:
            sys.modules.pop(self.__name__, None)


@contextmanager
def deferred(*names: str) -> Iterator[None]:
    """Code that imports these modules inside the block gets stand-ins, which load them on first use."""
    stand_ins = [_StandIn(name) for name in names]
    for stand_in in stand_ins:
        sys.modules.setdefault(stand_in.__name__, stand_in)
    try:
        yield
    finally:
        for stand_in in stand_ins:
            stand_in.step_down()
