"""The actions that only Huddle has. A card is named by its id or by part of its name."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, ClassVar

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.actions import Action, ActionContext, WeeklyAction
from huddle.games.huddle.rules import parse
from huddle.games.huddle.rules.entries import Carryover, Claim, Pick, Start, Tokens, Waiver
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league import parse as league
from huddle.league.entries import Entry, Weekly
from huddle.league.ledger import Addition
from huddle.league.parse import BySide, Who, has_result, in_week, numbers, plain_text
from huddle.league.problems import Problem
from huddle.league.stage import Stage

_Context = ActionContext[HuddleSeason]


class _DraftAction(Action, frozen=True):
    only_for: ClassVar = HUDDLE


class _WeekAction(WeeklyAction, frozen=True):
    only_for: ClassVar = HUDDLE


class _BeforeTheDice(_WeekAction, frozen=True):
    """News, a roster move or a lineup, which must be recorded before the manager starts to roll."""

    def make_entries(self, at: _Context, week: Stage, cards: parse.Cards) -> Sequence[Entry]:
        raise NotImplementedError

    def entries(self, at: _Context) -> Sequence[Entry]:
        cards = parse.Cards(at.season)
        entries = self.make_entries(at, self.week or league.week_to_play(at.season), cards)
        return [*cards.corrections, *entries]

    def objections(self, step: Addition[Any], half_rolled: Collection[tuple[int, int]]) -> Iterator[Problem]:
        yield from super().objections(step, half_rolled)
        before = step.before.season
        for entry in (entry for entry in step.line.entries if isinstance(entry, Weekly)):
            week, when = entry.week, before.name_of(entry.week)
            for seat in _affected_seats(entry, before, step.after.season):
                name, match = before.names[seat], before.match_of(week, seat)
                if (week, seat) in half_rolled and match and match.awaits(seat):
                    yield Problem(entry.id, f"{name} has begun to roll in {when}, so this is too late.")
                if self.week is None and has_result(before, week, seat):
                    text = f"There is already a result for {name} in {when}, so this comes too late."
                    raise HuddleError(text, in_week(before, week, "It came before the dice of"))


def _affected_seats(entry: Weekly, before: HuddleSeason, after: HuddleSeason) -> list[int]:
    """Return the seats that an entry names, and for News the seats that it affects."""
    seats, hit = list(entry.seats), after.hits.get(entry.id)
    if hit and hit.target:
        seats.append(hit.target)
    elif hit and entry.week in before.weeks:
        hands = before.weeks[entry.week].hands
        seats += (seat for seat in hands if any(card.team == hit.effect.team for card in hands[seat].cards))
    return seats


class TellCards(_DraftAction, frozen=True):
    """Correct the deck's stars or name for cards that are printed differently."""

    stars: Sequence[tuple[str, str]]  # each card, with its stars
    name: str = ""

    def entries(self, at: _Context) -> Sequence[Entry]:
        cards = parse.Cards(at.season)
        for card, stars in self.stars:
            cards.correct(card, stars, self.name)
        return cards.corrections


class Draft(_DraftAction, frozen=True):
    manager: Who
    picks: Sequence[tuple[str, str]]  # each card, with its price

    def entries(self, at: _Context) -> Sequence[Entry]:
        seat, cards = at.seat(self.manager), parse.Cards(at.season)
        picks = [Pick(manager=seat, card=cards.find(c), price=parse.price(paid)) for c, paid in self.picks]
        return [*cards.corrections, *picks]


class EndDraft(_DraftAction, frozen=True):
    carryover: BySide = ()  # the tokens left to managers whose picks were not recorded

    def entries(self, at: _Context) -> Sequence[Entry]:
        left = at.by_seat(self.carryover, "Cho=2")
        carried = [Carryover(manager=seat, tokens=parse.amount(text)) for seat, text in left.items()]
        return carried or ([Start()] if at.season.phase == "draft" else [])


class ReadNews(_BeforeTheDice, frozen=True):
    drawn: Sequence[tuple[Who | None, str]]  # the holder, if any, and the card or its effect
    players: Sequence[str] = ()  # the holders' choices, in the order of the cards
    opponents: Sequence[Who] = ()

    def make_entries(self, at: _Context, week: Stage, cards: parse.Cards) -> Sequence[Entry]:
        read = [parse.news(cards, week, at.seat(who) if who else None, card) for who, card in self.drawn]
        return parse.with_choices(cards, read, self.players, list(map(at.seat, self.opponents)))


class WinWaiver(_BeforeTheDice, frozen=True):
    manager: Who
    card: str
    price: str
    drop: str | None = None

    def make_entries(self, at: _Context, week: Stage, cards: parse.Cards) -> Sequence[Entry]:
        seat, card, price = at.seat(self.manager), cards.find(self.card), parse.price(self.price)
        drop = cards.find(self.drop, at.season.rosters[seat]) if self.drop else ""
        return [Waiver(week=week, manager=seat, add=card, price=price, drop=drop)]


class ClaimCard(_BeforeTheDice, frozen=True):
    manager: Who
    card: str
    drop: str | None = None

    def make_entries(self, at: _Context, week: Stage, cards: parse.Cards) -> Sequence[Entry]:
        seat, card = at.seat(self.manager), cards.find(self.card, at.season.free_agents(week))
        drop = cards.find(self.drop, at.season.rosters[seat]) if self.drop else ""
        return [Claim(week=week, manager=seat, add=card, drop=drop)]


class MakeTrade(_BeforeTheDice, frozen=True):
    gives: BySide  # cards and a number of tokens, with commas between them

    def make_entries(self, at: _Context, week: Stage, cards: parse.Cards) -> Sequence[Entry]:
        gives = {seat: text.split(",") for seat, text in at.by_seat(self.gives, "Ana=MIA-TE,2").items()}
        return [parse.trade(cards, week, gives)]


class MoveTokens(_WeekAction, frozen=True):
    changes: BySide
    note: str = ""

    def entries(self, at: _Context) -> Sequence[Entry]:
        week = self.week or league.week_to_roll(at.season) or at.season.matches[-1].week
        note = plain_text(self.note, "note", limits.NOTE_LENGTH)
        amounts = {seat: parse.amount(text) for seat, text in at.by_seat(self.changes, "Cho=-2").items()}
        return [Tokens(week=week, manager=seat, amount=amount, note=note) for seat, amount in amounts.items()]


class SetLineup(_BeforeTheDice, frozen=True):
    manager: Who
    slots: Sequence[tuple[str, str]]  # each slot, with a card, `empty` or `auto`

    def make_entries(self, at: _Context, week: Stage, cards: parse.Cards) -> Sequence[Entry]:
        return [parse.lineup(cards, week, at.seat(self.manager), self.slots)]


class PlaceStackDice(_BeforeTheDice, frozen=True):
    manager: Who
    cards: Sequence[str]  # if empty, the ledger places all the stack dice

    def make_entries(self, at: _Context, week: Stage, cards: parse.Cards) -> Sequence[Entry]:
        seat = at.seat(self.manager)
        named = [cards.find(card, at.season.rosters[seat]) for card in self.cards]
        return [parse.stack(at.season, week, seat, named)]


class EnterRolls(_WeekAction, frozen=True):
    """Record the next rounds of a roll-off: the benches, then single dice."""

    rolls: BySide

    def entries(self, at: _Context) -> Sequence[Entry]:
        rolls = {seat: numbers(text, "A roll") for seat, text in at.by_seat(self.rolls, "Ana=9").items()}
        return league.rolloffs(at.season, rolls, self.week)
