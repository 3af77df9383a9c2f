"""The records of a deck. Ledgers store them, so a field may be added but never renamed or dropped."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, ClassVar, Literal

import msgspec

POSITIONS = ("QB", "RB", "WR", "TE", "D/ST", "K")
FLEX = "FLEX"
SLOTS = (*POSITIONS, FLEX)  # in rolling order
BENCH_SPOTS = 2
ROSTER_SPOTS = len(SLOTS) + BENCH_SPOTS
MANAGERS = range(2, 7)  # in the rulebook
MOST_MANAGERS = 12  # under our rulings for larger leagues
NO_DECK = "none"  # in place of a deck, for owners of the boxed game
TEAM_KEY = "team:"  # before a code, where teams are named among the ids of cards
KINDS = ("teams", "players", "news")  # the lists of a deck
STARS = range(1, 6)
STAR_CURVE = (4, 6, 5, 3, 2)  # cards of one to five stars among the twenty at a position

POSITION_NAMES = {
    "QB": "Quarterback",
    "RB": "Running Back",
    "WR": "Wide Receiver",
    "TE": "Tight End",
    "D/ST": "Defense / Special Teams",
    "K": "Kicker",
}

_SPELLINGS = {
    **{"".join(filter(str.isalpha, name)).upper(): code for code, name in POSITION_NAMES.items()},
    **{code.replace("/", ""): code for code in SLOTS},
    **dict.fromkeys(("D", "DEF", "DEFENSE", "DEFENCE"), "D/ST"),
    "PK": "K",
    "HB": "RB",
}


@lru_cache
def slot_named(text: str) -> str | None:
    """Return the position or FLEX that a spelling such as `qb`, `DEF` or `Tight End` means."""
    return _SPELLINGS.get("".join(filter(str.isalnum, text)).upper())


def player_id(team: str, position: str, nth: int = 1) -> str:
    """Make a player's id: `MIA-QB`, `MIA-DST`, or `MIA-QB2` for the second at a position."""
    return f"{team}-{position.replace('/', '')}{nth if nth > 1 else ''}"


class DeckItem(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: ClassVar[str]  # the list of a deck that holds it


class Team(DeckItem, frozen=True, kw_only=True):
    code: str
    name: str
    color: str  # "#RRGGBB"
    accent: str = ""  # a second colour
    nickname: str = ""
    logo: str = ""  # a picture, relative to the deck's folder
    emblem: str = ""  # one of looks.EMBLEMS

    kind: ClassVar[str] = "teams"

    @property
    def key(self) -> str:
        """A key that no other team or card of the deck has."""
        return TEAM_KEY + self.code

    @property
    def label(self) -> str:
        return self.name


class Player(DeckItem, frozen=True, kw_only=True):
    id: str
    name: str
    team: str  # a team's code
    position: str
    stars: int
    text: str = ""  # a line of flavour; never a template
    picture: str = ""  # relative to the deck's folder
    focus: tuple[float, ...] = ()  # of the picture: per cent from its left and from its top
    zoom: float = 0  # 1 just fills the picture's box; 0 leaves it to the layout
    stand_in: bool = False  # made up to fill a position that an imported list lacked
    copies: int = 1
    # How the player is drawn. looks.py has the choices, and picks one for each field that is empty.
    number: int | None = None
    pose: str = ""
    facing: str = ""
    build: str = ""
    skin: str = ""
    expression: str = ""
    hair: str = ""
    hair_color: str = ""
    beard: str = ""
    uniform: str = ""
    helmet: str = ""
    mask: str = ""
    eyes: str = ""
    sleeves: str = ""
    gloves: str = ""
    socks: str = ""
    boots: str = ""
    backdrop: str = ""

    kind: ClassVar[str] = "players"

    @property
    def key(self) -> str:
        return self.id

    @property
    def label(self) -> str:
        return self.name


class Effect(DeckItem, frozen=True, kw_only=True):
    """What a News card does: to whom, where, and what. `effects.py` says which fields go together."""

    who: Literal["self", "opponent"] = "self"
    team: str = ""  # with a team it is Team News
    slot: str = ""
    pick: Literal["", "highest", "lowest", "choice"] = ""
    dice: int = 0
    out: bool = False
    injury: bool = False
    tokens: int = 0
    no_stacks: bool = False


class NewsCard(Effect, frozen=True, kw_only=True):
    id: str
    title: str
    text: str = ""  # a Jinja template, filled in when the card is shown
    copies: int = 1
    subject: str = ""  # of its drawing: one of looks.SUBJECTS
    picture: str = ""  # in place of its drawing
    focus: tuple[float, ...] = ()  # as for a player
    zoom: float = 0

    kind: ClassVar[str] = "news"

    @property
    def key(self) -> str:
        return self.id

    @property
    def label(self) -> str:
        return self.title


Card = Player | NewsCard
Item = Card | Team


class Deck(DeckItem, frozen=True, kw_only=True):
    name: str = ""
    teams: tuple[Team, ...] = ()
    players: tuple[Player, ...] = ()
    news: tuple[NewsCard, ...] = ()
    layout: str = ""  # the card layout that it asks for
    fonts: dict[str, str] = {}  # role to font file, relative to the deck's folder
    back: str = ""  # the name on its backs, where that is not its own
    words: dict[str, str | dict[str, str]] = {}  # in place of those in words.OURS

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.players, *self.news)

    @property
    def items(self) -> dict[str, Item]:
        """The cards and the teams, by key."""
        every: tuple[Item, ...] = (*self.cards, *self.teams)
        return {item.key: item for item in every}

    def with_items(self, items: Iterable[Item]) -> "Deck":
        """Return a deck with the same settings, and these teams and cards."""
        every = list(items)
        lists = {kind: tuple(item for item in every if item.kind == kind) for kind in KINDS}
        return msgspec.structs.replace(self, **lists)

    def cards_of(self, team: Team) -> list[Card]:
        return [card for card in self.cards if card.team == team.code]

    def news_card(self, card_id: str) -> NewsCard | None:
        return next((card for card in self.news if card.id == card_id), None)


def deck_as_data(deck: Deck) -> dict[str, Any]:
    """Convert a deck to plain data that reads back equal. Keys with default values are left out."""
    settings = {key: getattr(deck, key) for key in ("name", "back", "layout", "fonts", "words")}
    lists = {kind: [item_data(item) for item in getattr(deck, kind)] for kind in KINDS}
    return {key: value for key, value in settings.items() if value} | lists


def item_data(record: DeckItem) -> dict[str, Any]:
    """Convert a team or card to the data of a deck's file, with its id and name first."""
    data: dict[str, Any] = msgspec.to_builtins(record)
    if "focus" in data:
        data["focus"] = [int(share) if share % 1 == 0 else share for share in data["focus"]]
    first = {key: data[key] for key in ("id", "code", "name", "title") if key in data}
    return first | data
