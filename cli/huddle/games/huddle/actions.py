"""What a user can record in a Huddle season. A card is its id or part of its name."""

from collections.abc import Sequence
from typing import ClassVar

from huddle import limits
from huddle.games.actions import Action, ActionContext, WeeklyAction
from huddle.games.huddle.rules import parse
from huddle.games.huddle.rules.entries import Carryover, Claim, Pick, Start, Tokens, Waiver
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Entry
from huddle.league.parse import BySide, Who, numbers, plain_text, rolloffs, week_to_play, week_to_roll

_At = ActionContext[HuddleSeason]


class _DraftAction(Action, frozen=True):
    only_for: ClassVar = HUDDLE


class _WeekAction(WeeklyAction, frozen=True):
    only_for: ClassVar = HUDDLE


class TellCards(_DraftAction, frozen=True):
    """Cards as they read on the table, in place of the deck's."""

    stars: Sequence[tuple[str, str]]  # each card, with its stars
    name: str = ""

    def entries(self, at: _At) -> Sequence[Entry]:
        cards = parse.Cards(at.season)
        for card, stars in self.stars:
            cards.tell(card, stars, self.name)
        return cards.told


class Draft(_DraftAction, frozen=True):
    manager: Who
    picks: Sequence[tuple[str, str]]  # each card, with its price

    def entries(self, at: _At) -> Sequence[Entry]:
        seat, cards = at.seat(self.manager), parse.Cards(at.season)
        made = [
            Pick(manager=seat, card=cards.find(card), price=parse.price(paid)) for card, paid in self.picks
        ]
        return [*cards.told, *made]


class EndDraft(_DraftAction, frozen=True):
    carryover: BySide = ()  # the tokens left to managers whose picks were not recorded

    def entries(self, at: _At) -> Sequence[Entry]:
        left = at.by_seat(self.carryover, "Cho=2")
        told = [Carryover(manager=seat, tokens=parse.amount(text)) for seat, text in left.items()]
        return told or ([Start()] if at.season.phase == "draft" else [])


class ReadNews(_WeekAction, frozen=True):
    drawn: Sequence[tuple[Who | None, str]]  # the holder, if any, and the card or its effect
    players: Sequence[str] = ()  # the holders' choices, in the order of the cards
    opponents: Sequence[Who] = ()

    def entries(self, at: _At) -> Sequence[Entry]:
        cards = parse.Cards(at.season)
        held = [(at.seat(holder) if holder else None, card) for holder, card in self.drawn]
        week = self.week or week_to_play(at.season, *(holder for holder, _ in held if holder))
        read = [parse.news(cards, week, holder, card) for holder, card in held]
        read = parse.with_choices(cards, read, self.players, list(map(at.seat, self.opponents)))
        return [*cards.told, *read]


class WinWaiver(_WeekAction, frozen=True):
    manager: Who
    card: str
    price: str
    drop: str | None = None

    def entries(self, at: _At) -> Sequence[Entry]:
        seat, cards = at.seat(self.manager), parse.Cards(at.season)
        won = Waiver(
            week=self.week or week_to_play(at.season, seat),
            manager=seat,
            add=cards.find(self.card),
            price=parse.price(self.price),
            drop=cards.find(self.drop, at.season.rosters[seat]) if self.drop else "",
        )
        return [*cards.told, won]


class ClaimCard(_WeekAction, frozen=True):
    manager: Who
    card: str
    drop: str | None = None

    def entries(self, at: _At) -> Sequence[Entry]:
        seat, cards = at.seat(self.manager), parse.Cards(at.season)
        week = self.week or week_to_play(at.season, seat)
        drop = cards.find(self.drop, at.season.rosters[seat]) if self.drop else ""
        claimed = Claim(
            week=week, manager=seat, add=cards.find(self.card, at.season.free_agents(week)), drop=drop
        )
        return [*cards.told, claimed]


class MakeTrade(_WeekAction, frozen=True):
    gives: BySide  # cards and a number of tokens, with commas between them

    def entries(self, at: _At) -> Sequence[Entry]:
        cards = parse.Cards(at.season)
        gives = {seat: text.split(",") for seat, text in at.by_seat(self.gives, "Ana=MIA-TE,2").items()}
        traded = parse.trade(cards, self.week or week_to_play(at.season, *gives), gives)
        return [*cards.told, traded]


class MoveTokens(_WeekAction, frozen=True):
    changes: BySide
    note: str = ""

    def entries(self, at: _At) -> Sequence[Entry]:
        week = self.week or week_to_roll(at.season) or at.season.matches[-1].week
        note = plain_text(self.note, "note", limits.NOTE_LENGTH)
        amounts = at.by_seat(self.changes, "Cho=-2").items()
        return [
            Tokens(week=week, manager=seat, amount=parse.amount(text), note=note) for seat, text in amounts
        ]


class SetLineup(_WeekAction, frozen=True):
    manager: Who
    slots: Sequence[tuple[str, str]]  # each slot, with a card, `empty` or `auto`

    def entries(self, at: _At) -> Sequence[Entry]:
        seat = at.seat(self.manager)
        week = self.week or week_to_play(at.season, seat)
        return [parse.lineup(parse.Cards(at.season), week, seat, self.slots)]


class PlaceStackDice(_WeekAction, frozen=True):
    manager: Who
    cards: Sequence[str]  # with none, the ledger places them all

    def entries(self, at: _At) -> Sequence[Entry]:
        season, seat = at.season, at.seat(self.manager)
        named = [parse.Cards(season).find(card, season.rosters[seat]) for card in self.cards]
        return [parse.stack(season, self.week or week_to_play(season, seat), seat, named)]


class EnterRolls(_WeekAction, frozen=True):
    """The next rounds of a roll-off: the benches, then single dice."""

    rolls: BySide

    def entries(self, at: _At) -> Sequence[Entry]:
        rolls = {seat: numbers(text, "A roll") for seat, text in at.by_seat(self.rolls, "Ana=9").items()}
        return rolloffs(at.season, rolls, self.week)
