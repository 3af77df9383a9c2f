"""What a ledger records in any game. Journals store these, so a field may be added but never changed."""

from collections.abc import Hashable
from typing import Annotated, Any, ClassVar, Self

import msgspec

from huddle import limits
from huddle.league.roundrobin import Pairing
from huddle.league.stage import Length, Stage

FORMAT = 1

Points = Annotated[int, msgspec.Meta(ge=0, le=limits.POINTS)]


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """A journal's first line: all that a season starts from."""

    format: int = FORMAT
    game: str
    league: str = ""
    managers: tuple[str, ...]  # in seat order; entries name a manager by seat, from 1
    length: Length
    rules: dict[str, Any]  # every house rule, so that a later release's defaults change nothing
    time: str = ""
    deck_folder: str = ""  # where the deck's pictures and templates were, relative to the journal
    deck: dict[str, Any]  # the game's own data, as plain values


class Entry(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    """One recorded fact. A kind that is stored spells out its `tag`, which must never change."""

    id: int = 0  # given when it is recorded
    replaces: tuple[int, ...] = ()
    force: bool = False  # the rules forbid it, and the table allowed it

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def subject(self) -> Hashable:
        """A key for what the entry settles. A new entry replaces one with the same key, unless it is None."""
        return None

    @property
    def seats(self) -> tuple[int, ...]:
        """Every seat that it names."""
        return ()

    @property
    def pins(self) -> tuple[Pairing, ...]:
        """The pairings that it fixes in its week."""
        return ()

    def as_typed(self) -> Self:
        """Without what recording adds, to tell whether two entries say the same."""
        return msgspec.structs.replace(self, id=0, replaces=(), force=False)


class Weekly(Entry, frozen=True, kw_only=True):
    """Something that happened in a week."""

    week: Stage

    begins_season: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if type(self.week) is not Stage:
            msgspec.structs.force_setattr(self, "week", Stage(self.week))


class Personal(Weekly, frozen=True, kw_only=True):
    """Something that one manager did in a week."""

    manager: int

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.manager,)


class Void(Entry, frozen=True, kw_only=True, tag="void"):
    ids: tuple[int, ...]
    undo: bool = False  # the next undo passes over it, and so goes further back


class Change(Entry, frozen=True, kw_only=True, tag="change"):
    """New settings, which hold for the whole season."""

    league: str | None = None
    length: Length | None = None
    rules: dict[str, Any] = {}
    deck_folder: str = ""
    deck: dict[str, Any] | None = None


class Rename(Entry, frozen=True, kw_only=True, tag="rename"):
    manager: int
    name: str

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.manager,)


class Matchups(Weekly, frozen=True, kw_only=True, tag="matchups"):
    """How the table paired, where it left the schedule. It may name only some; a box of one is a bye."""

    boxes: tuple[Pairing, ...]

    begins_season: ClassVar[bool] = False

    @property
    def subject(self) -> Hashable:
        return "matchups", self.week

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(seat for box in self.boxes for seat in box)

    @property
    def pins(self) -> tuple[Pairing, ...]:
        return self.boxes


class Result(Personal, frozen=True, kw_only=True):
    """How one side's week ended."""

    box: Pairing = ()  # the pairing that it was played with; filled in when it is recorded

    @property
    def subject(self) -> Hashable:
        return "result", self.week, self.manager

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.manager, *self.box)

    @property
    def pins(self) -> tuple[Pairing, ...]:
        return (self.box,) if self.box else ()

    def as_typed(self) -> Self:
        return msgspec.structs.replace(super().as_typed(), box=())


class Score(Result, frozen=True, kw_only=True, tag="score"):
    points: Points
    parts: dict[str, Points] = {}  # what the points are made of, where that was recorded
    fielded: dict[str, Any] = {}  # the game's note of who played; filled in when it is recorded

    def as_typed(self) -> Self:
        return msgspec.structs.replace(super().as_typed(), fielded={})


class Forfeit(Result, frozen=True, kw_only=True, tag="forfeit"):
    pass


class Rolloff(Personal, frozen=True, kw_only=True, tag="rolloff"):
    """All of one manager's rolls so far to break a tie."""

    rolls: tuple[Points, ...]

    @property
    def subject(self) -> Hashable:
        return "rolloff", self.week, self.manager


SHARED: tuple[type[Entry], ...] = (Void, Change, Rename, Matchups, Score, Forfeit)
