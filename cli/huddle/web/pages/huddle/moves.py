"""The forms that change a roster. Each is filled in from an entry where it corrects one."""

from collections.abc import Sequence

from huddle.games.forms import (
    Answers,
    Deed,
    Enter,
    Field,
    Form,
    Option,
    fold,
    plain_options,
    side_field,
)
from huddle.games.huddle.actions import (
    ClaimCard,
    Draft,
    MakeTrade,
    MoveTokens,
    ReadNews,
    SetLineup,
    WinWaiver,
)
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.rules.entries import (
    AUTOMATIC,
    EMPTY,
    Claim,
    Lineup,
    News,
    Offer,
    Pick,
    Stack,
    Tokens,
    Waiver,
)
from huddle.games.huddle.rules.houserules import LOWEST_BID
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.stage import Stage
from huddle.web.pages.huddle import cards

_USUAL_PRICES = 12  # a higher bid is typed
_NOBODY = "-"


def _who(season: HuddleSeason, seats: Sequence[int], chosen: int | None = None) -> list[Field]:
    """Nothing to ask where it can be only one."""
    return [side_field(season, "Manager", seats, chosen)] if seats[1:] else []


def _seat(answers: Answers, seats: Sequence[int]) -> int:
    return int(answers.get("seat", seats[0]))


def _price(season: HuddleSeason, seats: Sequence[int], old: Pick | Waiver | None) -> Field:
    if old:
        return Field("price", "Price", "number", value=str(old.price))
    most = min(_USUAL_PRICES, max(map(season.balance, seats)))
    return Field("price", "Price", "tap", plain_options(range(LOWEST_BID, most + 1)), hint="Another price")


def _drop(season: HuddleSeason, week: Stage, seats: Sequence[int], old: str = "") -> Field:
    """With a full roster and no answer here, the ledger asks."""
    held = [
        Option(card.id, f"{season.names[seat]}: {card.name}" if seats[1:] else card.name, card.position)
        for seat in seats
        for card in season.weeks[week].hands[seat].cards
    ]
    was = [Option(old, season.cards[old].name)] if old in season.cards else []
    offered = [Option(_NOBODY, "Ask, if the roster is full"), *was, *held]
    return Field("drop", "Dropping", "list", offered, old or _NOBODY, optional=True)


def _dropped(answers: Answers) -> str:
    return "" if answers["drop"] == _NOBODY else answers["drop"]


def pick(season: HuddleSeason, seats: Sequence[int], old: Pick | None = None) -> Form:
    fields = [
        *cards.card_fields(season, season.unheld(), old.card if old else ""),
        *_who(season, seats, old.manager if old else None),
        _price(season, seats, old),
    ]

    def act(answers: Answers) -> Deed:
        return Draft(_seat(answers, seats), [(cards.card_in(answers), answers["price"])])

    return Form(id="pick", button="Draft", fields=fields, act=act, owners=() if seats[1:] else seats)


def waiver(season: HuddleSeason, week: Stage, seats: Sequence[int], old: Waiver | None = None) -> Form:
    fields = [
        *cards.card_fields(season, season.unheld(), old.add if old else ""),
        *_who(season, seats, old.manager if old else None),
        _drop(season, week, seats, old.drop if old else ""),
        _price(season, seats, old),
    ]

    def act(answers: Answers) -> Deed:
        card = cards.card_in(answers)
        return WinWaiver(_seat(answers, seats), card, answers["price"], _dropped(answers), week=week)

    return Form(id=f"waiver:{week}", button="Win", fields=fields, act=act, owners=() if seats[1:] else seats)


def claim(
    season: HuddleSeason, week: Stage, seats: Sequence[int], agents: Sequence[str], old: Claim | None = None
) -> Form:
    offered = cards.chips(season.cards[card] for card in agents if card in season.cards)
    fields = [
        Field("card", "Free agent", "one", offered, old.add if old else "" if agents[1:] else agents[0]),
        *_who(season, seats, old.manager if old else None),
        _drop(season, week, seats, old.drop if old else ""),
    ]

    def act(answers: Answers) -> Deed:
        return ClaimCard(_seat(answers, seats), answers["card"], _dropped(answers), week=week)

    owners = () if seats[1:] else seats
    return Form(id=f"claim:{week}:{_key(seats)}", button="Claim", fields=fields, act=act, owners=owners)


def _key(seats: Sequence[int]) -> str:
    return "any" if seats[1:] else str(seats[0])


def news(season: HuddleSeason, week: Stage, holder: int | None, old: News | None = None) -> Form:
    """Without a holder it is Team News."""
    pile = [
        Option(card.id, card.title, card.team, cards.color(season, card.team))
        for card in season.deck.news
        if bool(card.team) == (holder is None)
    ]
    effect = "As MIA -1" if holder is None else "As K +1"
    label = "Team News card" if holder is None else f"{season.names[holder]}’s News card"
    field = Field(
        "card", label, "search", pile, old.card if old else "", hint="Its number" if pile else effect
    )
    return Form(
        id=f"news:{week}:{holder or 0}",
        button="Read",
        fields=[field],
        act=lambda answers: ReadNews([(holder, answers["card"])], week=week),
        owners=[holder] if holder else [],
        look="plain",
    )


def trade(season: HuddleSeason, week: Stage, offers: Sequence[Offer]) -> Form:
    """Between the managers of two offers, which may be empty."""
    fields = []
    for offer in offers:
        name, seat = season.names[offer.manager], offer.manager
        held = {card.id: card for card in season.weeks[week].hands[seat].cards}
        held |= {card: season.cards[card] for card in offer.cards if card in season.cards}
        given, paid = "\n".join(offer.cards), str(offer.tokens or "")
        fields += [
            Field(f"cards{seat}", f"{name} gives", "many", cards.chips(held.values()), given, optional=True),
            Field(f"tokens{seat}", f"and tokens of {name}’s", "number", value=paid, optional=True),
        ]

    def act(answers: Answers) -> Deed:
        gives = {
            seat: ",".join([*answers[f"cards{seat}"].splitlines(), answers[f"tokens{seat}"]])
            for seat in (offer.manager for offer in offers)
        }
        return MakeTrade(gives, week=week)

    one, other = (offer.manager for offer in offers)
    return fold(f"trade:{week}:{one}:{other}", f"With {season.names[other]}", fields, act, button="Trade")


def tokens(season: HuddleSeason, week: Stage, seats: Sequence[int], old: Tokens | None = None) -> Form:
    fields = [
        *_who(season, seats, old.manager if old else None),
        Field(
            "amount", "Tokens", value=str(old.amount) if old else "", hint="2 gives two, and -2 takes two."
        ),
        Field("note", "What for", value=old.note if old else "", optional=True),
    ]

    def act(answers: Answers) -> Deed:
        return MoveTokens({_seat(answers, seats): answers["amount"]}, answers["note"], week=week)

    return fold(f"tokens:{week}", "Give or take tokens", fields, act)


def lineup(season: HuddleSeason, week: Stage, seat: int, old: Lineup | None = None) -> Form:
    hand = season.weeks[week].hands[seat]
    now = {slot: hand.pinned.get(slot, AUTOMATIC) or EMPTY for slot in SLOTS}
    fields, kept = [], old.slots if old else {}  # a correction says all that its entry said
    for slot, value in now.items():
        fit = (card for card in hand.cards if season.rules.allows(slot, card.position) or card.id == value)
        offered = [Option(AUTOMATIC, "Whoever rolls most"), *cards.chips(fit), Option(EMPTY, "Nobody")]
        fields.append(Field(slot, slot, "list", offered, value))

    def act(answers: Answers) -> list[Deed]:
        changed = [(slot, card) for slot, card in answers.items() if card != now[slot] or slot in kept]
        return [SetLineup(seat, changed, week=week)] if changed else []

    return fold(f"lineup:{week}:{seat}", "Set the lineup", fields, act, button="Set it", owners=[seat])


def stacks(season: HuddleSeason, week: Stage, seat: int) -> list[Form]:
    """Nothing where no stack gives a die."""
    hand, fields = season.weeks[week].hands[seat], []
    for n, team in enumerate(hand.paying_stacks()):
        held = [card for card in hand.cards if card.team == team]
        now = next((card.id for card in held if card.id in hand.chosen), AUTOMATIC)
        offered = [Option(AUTOMATIC, "Where it counts most"), *cards.chips(held)]
        fields.append(Field(f"stack{n}", f"{team}’s die", "one", offered, now))

    def act(answers: Answers) -> Deed:
        chosen = tuple(card for card in answers.values() if card != AUTOMATIC)
        return Enter(Stack(week=week, manager=seat, cards=chosen))

    form = fold(f"stack:{week}:{seat}", "Place the stack dice", fields, act, button="Place", owners=[seat])
    return [form] if fields else []
