"""The kinds of entry that only Huddle has. Journals store them, so fields may be added but never changed."""

from collections.abc import Hashable
from typing import Annotated

import msgspec

from huddle import limits
from huddle.games.huddle.deck.cards import STARS, Effect, Player
from huddle.league.entries import SHARED, Entry, Personal, Rolloff, Seasonlong, Weekly

Amount = Annotated[int, msgspec.Meta(ge=-limits.TOKENS, le=limits.TOKENS)]


class CardAsRead(Entry, frozen=True, kw_only=True, tag="card"):
    """A correction that replaces the deck's version of a player card for the whole season."""

    card: str
    team: str
    position: str
    stars: Annotated[int, msgspec.Meta(ge=STARS[0], le=STARS[-1])]
    name: str = ""

    @property
    def subject(self) -> Hashable:
        return "card", self.card

    def as_player(self) -> Player:
        name = self.name or self.card
        return Player(id=self.card, name=name, team=self.team, position=self.position, stars=self.stars)


class Pick(Seasonlong, frozen=True, kw_only=True, tag="pick"):
    card: str
    price: Amount


class Start(Entry, frozen=True, kw_only=True, tag="start"):
    """The end of the draft."""

    @property
    def subject(self) -> Hashable:
        return "start"


class Carryover(Seasonlong, frozen=True, kw_only=True, tag="carryover"):
    """The draft tokens left to a manager whose picks were not recorded."""

    tokens: Amount

    @property
    def subject(self) -> Hashable:
        return "carryover", self.manager


class News(Weekly, frozen=True, kw_only=True, tag="news"):
    card: str = ""  # the id of a News card in the deck
    effect: Effect | None = None  # the typed effect of a card that is not in the deck
    manager: int | None = None  # who drew it; nobody, for Team News
    player: str = ""  # the holder's choices, where the card leaves any
    opponent: int | None = None

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(seat for seat in (self.manager, self.opponent) if seat is not None)


class Signing(Personal, frozen=True, kw_only=True):
    add: str
    drop: str = ""


class Waiver(Signing, frozen=True, kw_only=True, tag="waiver"):
    price: Amount


class Claim(Signing, frozen=True, kw_only=True, tag="claim"):
    """A signing, at no cost, of a card that somebody dropped this week."""


class Offer(msgspec.Struct, frozen=True, omit_defaults=True):
    """The cards and tokens that one side of a trade gives."""

    manager: int
    cards: tuple[str, ...] = ()
    tokens: Amount = 0


class Trade(Weekly, frozen=True, kw_only=True, tag="trade"):
    offers: tuple[Offer, Offer]

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(offer.manager for offer in self.offers)


class Tokens(Personal, frozen=True, kw_only=True, tag="tokens"):
    amount: Amount
    note: str = ""


EMPTY, AUTOMATIC = "empty", "auto"


class Lineup(Personal, frozen=True, kw_only=True, tag="lineup"):
    slots: dict[str, str]  # slot to card id, EMPTY or AUTOMATIC; kept until changed or the card leaves


class Stack(Personal, frozen=True, kw_only=True, tag="stack"):
    cards: tuple[str, ...]  # who gets the stack dice this week; the ledger places any left over

    @property
    def subject(self) -> Hashable:
        return "stack", self.week, self.manager


_WEEKLY = (News, Waiver, Claim, Trade, Tokens, Lineup, Stack, Rolloff)
KINDS: tuple[type[Entry], ...] = (*SHARED, CardAsRead, Pick, Start, Carryover, *_WEEKLY)
