"""The parts that a page is made of. templates/parts.html has a macro for each, under its name."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from huddle.games.forms import Field, Form
from huddle.reports.table import Table


class Link(NamedTuple):
    text: str
    page: str
    args: Mapping[str, Any] = {}


class Figure(NamedTuple):
    """A number that opens its reasons."""

    text: str
    unit: str
    why: Link | None


def why(topic: str, seat: int, week: int = 0) -> Link:
    return Link("", "why", {"topic": topic, "seat": seat, "week": int(week)})


class LinkedTable(NamedTuple):
    """A table whose cells lead somewhere."""

    table: Table
    links: Mapping[tuple[int, int], Link]  # by row and column


class CardFace(NamedTuple):
    """A card."""

    id: str
    name: str
    tag: str = ""  # its position, or its pile
    stars: int = 0
    color: str = ""
    pictured: bool = False  # the printed card says the same, so its picture may stand for it
    team: str = ""


class Spot(NamedTuple):
    """A place for a card: on a roster, a score sheet or the table."""

    label: str
    face: CardFace | None = None
    figure: Figure | None = None
    note: str = ""
    form: Form | None = None


class Spread(NamedTuple):
    """Cards laid out face up."""

    spots: Sequence[Spot]
    size: Literal["small", "usual", "large"] = "usual"


class Roster(NamedTuple):
    link: Link  # whose it is
    figures: Sequence[Figure]
    spots: Sequence[Spot]
    more: Sequence[Form | Link] = ()
    stacks: Sequence[CardFace] = ()  # each team that is held twice or more


class Roll(NamedTuple):
    """One side's line of a score sheet."""

    spot: Spot
    points: int | None = None
    link: Link | None = None  # to change it, or to enter it
    is_next: bool = False


class Side(NamedTuple):
    name: str
    total: Figure | None = None
    chance: Figure | None = None
    share: float = 0  # that chance, from 0 to 1
    won: bool = False
    note: str = ""
    rolls: Sequence[Roll] = ()
    form: Form | None = None
    points: Sequence[Link] = ()  # those kept live, each to change it


class Turn(NamedTuple):
    """What the viewer rolls now."""

    form: Form
    title: str
    face: CardFace | None = None
    dice: int | None = None
    note: str = ""
    last: Link | None = None  # the roll before, to change it


class Scoreboard(NamedTuple):
    """One matchup."""

    sides: Sequence[Side]
    caption: str
    link: Link
    more: Sequence[Form] = ()
    heading: str = ""


class Banner(NamedTuple):
    over: str
    text: str
    under: str = ""


class Timer(NamedTuple):
    label: str
    ends: float  # in seconds since the epoch; 0 before it is started
    seconds: int
    form: Form


class Place(NamedTuple):
    """One of a row that is gone through in order: a step of the week, or a turn to claim."""

    label: str
    state: Literal["done", "now", "later"]
    form: Form | None = None  # goes to it
    note: str = ""


class Queue(NamedTuple):
    """Whose turn it is, among those who wait for one."""

    places: Sequence[Place]


class QrCode(NamedTuple):
    """A link to scan."""

    name: str
    address: str
    scannable: bool  # phones can reach that address
    form: Form


class Button(NamedTuple):
    """A way on from an error: it sends these values to this address."""

    label: str
    values: Sequence[tuple[str, str]]
    address: str


class Query(NamedTuple):
    """A form that only asks, which anyone may do."""

    button: str
    fields: Sequence[Field]
    page: str
    args: Mapping[str, Any] = {}


class Template(NamedTuple):
    """Anything else, drawn by the macro of this name in special.html."""

    name: str
    values: Mapping[str, Any]
    forms: Sequence[Form] = ()  # those that it draws, so that their answers are taken


class Group(NamedTuple):
    """Blocks side by side."""

    blocks: Sequence["Block"]
    look: Literal["buttons", "rosters", "games", "codes", "weeks", "pools"] = "buttons"


Block = (
    str
    | (Table | LinkedTable | Spread | Roster | Turn | Scoreboard | Banner)
    | (Timer | Queue | QrCode | Form | Button | Query | Link | Template | Group)
)


# A board is a major without a frame, and a turn a minor that stays in view.
Width = Literal["wide", "major", "minor", "half", "bare", "board", "turn"]


class Panel(NamedTuple):
    title: str
    blocks: Sequence[Block]
    look: Width = "wide"


class Page(NamedTuple):
    title: str
    panels: Sequence[Panel]
    steps: Sequence[Place] = ()
    onward: Form | None = None  # to the next step
    under: str = ""  # beside the title
    step: str = ""  # when it changes, the screen scrolls to its top


def forms_in(part: object) -> Iterator[Form]:
    if isinstance(part, Form):
        yield part
    elif isinstance(part, tuple | list) and not isinstance(
        part, Table | LinkedTable | CardFace | Figure | Link
    ):
        for inner in part:
            yield from forms_in(inner)
