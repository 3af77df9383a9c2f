"""The kinds of entry that all games share. Journals store them, so fields may be added but never changed."""

from collections.abc import Hashable
from typing import Annotated, Any, ClassVar, Literal, Self

import msgspec

from huddle import limits
from huddle.league.stage import Length, Pairing, Stage

FORMAT = 3

Points = Annotated[int, msgspec.Meta(ge=0, le=limits.POINTS)]


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """A journal's first line: all that a season starts from."""

    format: int = FORMAT
    game: str
    league: str = ""
    id: str = ""  # LEAGUE, or LEAGUE-SEASON after the first season; formats 1 and 2 have none
    managers: tuple[str, ...]  # in seat order; entries name a manager by seat, from 1
    length: Length
    rules: dict[str, Any]  # every house rule, so that a later release's defaults change nothing
    time: str = ""
    deck_folder: str = ""  # where the deck's pictures and templates were, relative to the journal
    deck_file: str = ""  # the deck's name in that folder, or "." for all of it; formats 1 and 2 have none
    deck: dict[str, Any]  # the game's own data, as plain values

    @property
    def league_id(self) -> str:
        """The id that all seasons of one league share, whatever their files are called."""
        return self.id.partition("-")[0] or self.season_id

    @property
    def season_id(self) -> str:
        """An id that only this ledger and its copies have, whatever their file names."""
        import hashlib

        start = ascii((self.game, self.time, self.managers)) + self.id
        return hashlib.sha256(start.encode()).hexdigest()[:12]


class Entry(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    """One recorded fact. A kind that is stored spells out its `tag`, which must never change."""

    id: int = 0  # given when it is recorded
    replaces: tuple[int, ...] = ()
    force: bool = False  # the rules forbid the entry, and the players chose to record it anyway

    is_play: ClassVar[bool] = False  # true for results and points, which show that a game was played

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def subject(self) -> Hashable:
        """A key for what the entry settles. A new entry replaces one with the same key, unless it is None."""
        return None

    @property
    def seats(self) -> tuple[int, ...]:
        """Every seat that the entry names."""
        return ()

    @property
    def pins(self) -> tuple[Pairing, ...]:
        """The pairings that the entry fixes in its week."""
        return ()

    def as_typed(self) -> Self:
        """Return a copy without the fields that recording fills in, for comparing two entries."""
        return msgspec.structs.replace(self, id=0, replaces=(), force=False)


class Weekly(Entry, frozen=True, kw_only=True):
    """An entry that belongs to a week or round."""

    week: Stage

    begins_season: ClassVar[bool] = True  # recording it ends the draft

    def __post_init__(self) -> None:
        if type(self.week) is not Stage:
            msgspec.structs.force_setattr(self, "week", Stage(self.week))


class Personal(Weekly, frozen=True, kw_only=True):
    """An entry about one manager in one week."""

    manager: int

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.manager,)


class Seasonlong(Entry, frozen=True, kw_only=True):
    """An entry about one manager that belongs to no week."""

    manager: int

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.manager,)


class Void(Entry, frozen=True, kw_only=True, tag="void"):
    """A retraction of the earlier entries with these `ids`."""

    ids: tuple[int, ...]
    undo: bool = False  # made by undo; the next undo skips it, and so goes further back
    lost: tuple[str, ...] = ()  # the keys of lost lines that the ledger no longer waits for


class Change(Entry, frozen=True, kw_only=True, tag="change"):
    """New settings for the whole season. A new deck applies from `week` on, if that is given."""

    league: str | None = None
    length: Length | None = None
    rules: dict[str, Any] = {}
    deck_folder: str = ""
    deck_file: str = ""
    deck: dict[str, Any] | None = None
    week: Stage | None = None  # the first week of the new deck
    cards: dict[str, str] = {}  # old card id to new, for the ids that the new deck changes


class Rename(Seasonlong, frozen=True, kw_only=True, tag="rename"):
    name: str


class ImportAnswers(Entry, frozen=True, kw_only=True, tag="answers"):
    """Answers about a results table, reused for any later table that starts with these headings."""

    headings: tuple[str, ...]
    answers: tuple[tuple[str, str], ...]

    @property
    def subject(self) -> Hashable:
        return "answers", self.headings


class Matchups(Weekly, frozen=True, kw_only=True, tag="matchups"):
    """Pairings that override the schedule for a week. It may name only some seats; a box of one is a bye."""

    boxes: tuple[Pairing, ...]
    games: tuple[int, ...] = ()  # the number in the bracket of each box's game, from a file; 0 if not known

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


class InGame(Personal, frozen=True, kw_only=True):
    """An entry about one side's game. Recording it fixes that game's pairing."""

    box: Pairing = ()  # the pairing; filled in when it is recorded
    place: int = 0  # after the regular season, the best place that the game leads to; filled in too
    third_place: bool = False  # what format 2 stored in place of `place`

    @property
    def played_for(self) -> int:
        """The best place that the game leads to, read from a ledger of any format."""
        return self.place or (3 if self.third_place else 1)

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.manager, *self.box)

    @property
    def pins(self) -> tuple[Pairing, ...]:
        return (self.box,) if self.box else ()

    def as_typed(self) -> Self:
        return msgspec.structs.replace(super().as_typed(), box=(), place=0, third_place=False)


class Result(InGame, frozen=True, kw_only=True):
    """The outcome of one side's game: a score or a forfeit."""

    is_play: ClassVar[bool] = True

    @property
    def subject(self) -> Hashable:
        return "result", self.week, self.manager


class Score(Result, frozen=True, kw_only=True, tag="score"):
    points: Points
    parts: dict[str, Points] = {}  # what the points are made of, where that was recorded
    tie: Literal["", "won", "lost"] = ""  # set in a tied game whose winner was named without a roll-off
    fielded: dict[str, Any] = {}  # the lineup that played, in the game's own form; filled in when recorded

    def as_typed(self) -> Self:
        return msgspec.structs.replace(super().as_typed(), fielded={})


class Forfeit(Result, frozen=True, kw_only=True, tag="forfeit"):
    """A side's loss of its game without playing."""


class Rolloff(Personal, frozen=True, kw_only=True, tag="rolloff"):
    """All of one manager's rolls so far to break a tie."""

    rolls: tuple[Points, ...]

    @property
    def subject(self) -> Hashable:
        return "rolloff", self.week, self.manager


class PutOff(InGame, frozen=True, kw_only=True):
    """A postponement or cancellation of a game."""

    @property
    def subject(self) -> Hashable:
        return "put off", self.week, self.manager


class Postpone(PutOff, frozen=True, kw_only=True, tag="postpone"):
    """The game stays in its week, and is played later."""

    begins_season: ClassVar[bool] = False


class Cancel(PutOff, frozen=True, kw_only=True, tag="cancel"):
    """The game is never played, and gives no win, loss, points or token."""


class Membership(Personal, frozen=True, kw_only=True):
    """A change of who plays, from `week` on."""

    begins_season: ClassVar[bool] = False

    @property
    def subject(self) -> Hashable:
        return self.kind, self.manager


class Join(Membership, frozen=True, kw_only=True, tag="join"):
    """A newcomer takes the next seat."""

    name: str


class Leave(Membership, frozen=True, kw_only=True, tag="leave"):
    pass


class Handover(Membership, frozen=True, kw_only=True, tag="handover"):
    """Somebody else takes over a seat, with its cards, tokens and record."""

    name: str
    postponed: tuple[Stage, ...] = ()  # earlier weeks whose games are left for the newcomer to play

    @property
    def subject(self) -> Hashable:
        return self.kind, self.manager, self.week, self.name


SHARED: tuple[type[Entry], ...] = (
    Void, Change, Rename, Matchups, Score, Forfeit, Postpone, Cancel, Join, Leave, Handover, ImportAnswers,
)  # fmt: skip


def owners(entry: Entry) -> tuple[int, ...]:
    """Return the seats responsible for an entry: its manager, or else every seat that it names."""
    return (entry.manager,) if isinstance(entry, Personal) else entry.seats
