"""Huddle's forms for cards: picks, News, moves and lineups. A correction's is filled in already."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.games.actions import Action, EnterScores
from huddle.games.forms import (
    WHOLE_STEP,
    Act,
    Answers,
    Enter,
    Field,
    Form,
    Option,
    fold,
    folded,
    plain_options,
    side_field,
)
from huddle.games.huddle import actions
from huddle.games.huddle.deck.cards import POSITIONS, SLOTS, STARS, Player
from huddle.games.huddle.reports.boards import draft_tokens
from huddle.games.huddle.rules import entries as kinds
from huddle.games.huddle.rules.entries import AUTOMATIC, EMPTY
from huddle.games.huddle.rules.houserules import LOWEST_BID
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Entry, Rolloff, Score, Weekly
from huddle.league.parse import numbers
from huddle.league.stage import DRAFT, Stage

_USUAL_PRICES = 12  # a higher bid is typed
_NOBODY = "-"

# The parts of a News card that is not in the deck, each as the words that type it and as its label.
_WHOM = {"self": "Me", "opponent": "My opponent"}
_PICKED = {"highest": "Most stars", "lowest": "Fewest stars", "choice": "I choose"}
_WHERE = {slot: slot for slot in SLOTS} | _PICKED
_DICE = {"+1": "+1 die", "+2": "+2 dice", "-1": "-1 die", "-2": "-2 dice"}
_TOKENS = {"tokens+1": "+1 token", "tokens+2": "+2 tokens", "tokens-1": "-1 token", "tokens-2": "-2 tokens"}
_WHAT = _DICE | {"out": "Sits out", "injury": "Injury", "no_stacks": "No stack dice"}


def team_color(season: HuddleSeason, team: str) -> str:
    return next((each.color for each in season.deck.teams if each.code == team), "")


def _options(cards: Iterable[Player]) -> list[Option]:
    """Cards in the order of a board: by position, and then the fewest stars first."""
    ordered = sorted(cards, key=lambda card: (POSITIONS.index(card.position), card.stars))
    return [Option(card.id, card.name, f"{card.team} {card.position} {'★' * card.stars}") for card in ordered]


def _card_fields(season: HuddleSeason, among: Iterable[str], value: str = "") -> list[Field]:
    """What asks for a card. A ledger without a deck needs its stars too."""
    colors = {team.code: team.color for team in season.deck.teams}
    cards = [season.cards[card] for card in among]
    offered = [Option(card.id, card.name, "★" * card.stars, colors.get(card.team, "")) for card in cards]
    if season.deck.players:
        return [Field("card", "Card", "search", offered, value, hint="A few letters of its name or team")]
    stars = str(season.cards[value].stars) if value in season.cards else ""
    return [
        Field("card", "Card", "search", offered, value, hint="Team and position, as MIA-QB"),
        Field("stars", "Stars", "one", plain_options(STARS), stars),
    ]


def _card_in(answers: Answers) -> str:
    """The card that `_card_fields` were answered with. Only the field for stars can tell any."""
    card = answers["card"].replace(":", " ")
    return f"{card}:{answers['stars']}" if "stars" in answers else card


def _who(season: HuddleSeason, seats: Sequence[int], chosen: int | None = None) -> list[Field]:
    """The field that asks which manager, unless it can be only one."""
    return [side_field(season, "Manager", seats, chosen)] if len(seats) > 1 else []


def _seat(answers: Answers, seats: Sequence[int]) -> int:
    return int(answers.get("seat", seats[0]))


def _price(most: int, old: kinds.Pick | kinds.Waiver | None) -> Field:
    if old:
        return Field("price", "Price", "number", value=str(old.price))
    prices = range(LOWEST_BID, min(_USUAL_PRICES, most) + 1)
    return Field("price", "Price", "tap", plain_options(prices), hint="Another price")


def _drop(season: HuddleSeason, week: Stage, seats: Sequence[int], old: str = "") -> Field:
    """The field for the card to drop. If it is left empty and the roster is full, the ledger asks."""
    held = [
        card._replace(label=f"{season.names[seat]}: {card.label}") if len(seats) > 1 else card
        for seat in seats
        for card in _options(season.weeks[week].hands[seat].cards)
    ]
    was = _options([season.cards[old]]) if old in season.cards else []
    offered = [Option(_NOBODY, "Ask, if the roster is full"), *was, *held]
    return Field("drop", "Dropping", "list", offered, old or _NOBODY, optional=True)


def _own(seats: Sequence[int]) -> Sequence[int]:
    """A form that asks who is the commissioner's alone."""
    return seats if len(seats) == 1 else ()


def _dropped(answers: Answers) -> str:
    return "" if answers["drop"] == _NOBODY else answers["drop"]


def _move(
    form_id: str, label: str, fields: Sequence[Field], act: Act, seats: Sequence[int], week: Stage
) -> Form:
    form = Form(id=form_id, button=label, fields=fields, act=act, owners=_own(seats), week=week)
    return replace(form, prompt=form.kind.capitalize(), skip=WHOLE_STEP)


def pick(season: HuddleSeason, seats: Sequence[int], old: kinds.Pick | None = None) -> Form:
    fields = [
        *_card_fields(season, season.unheld(), old.card if old else ""),
        *_who(season, seats, old.manager if old else None),
        _price(max(draft_tokens(season, seat) for seat in seats), old),
    ]

    def act(answers: Answers) -> Action:
        return actions.Draft(_seat(answers, seats), [(_card_in(answers), answers["price"])])

    return Form(id="pick", button="Draft", fields=fields, act=act, owners=_own(seats), prompt="Pick")


def waiver(season: HuddleSeason, week: Stage, seats: Sequence[int], old: kinds.Waiver | None = None) -> Form:
    fields = [
        *_card_fields(season, season.unheld(), old.add if old else ""),
        *_who(season, seats, old.manager if old else None),
        _drop(season, week, seats, old.drop if old else ""),
        _price(max(map(season.balance, seats)), old),
    ]

    def act(answers: Answers) -> Action:
        card = _card_in(answers)
        return actions.WinWaiver(_seat(answers, seats), card, answers["price"], _dropped(answers), week=week)

    return _move(f"waiver:{week}", "Win", fields, act, seats, week)


def claim(
    season: HuddleSeason,
    week: Stage,
    seats: Sequence[int],
    agents: Sequence[str],
    old: kinds.Claim | None = None,
) -> Form:
    offered = _options(season.cards[card] for card in agents if card in season.cards)
    only = agents[0] if len(agents) == 1 else ""
    fields = [
        Field("card", "Free agent", "one", offered, old.add if old else only),
        *_who(season, seats, old.manager if old else None),
        _drop(season, week, seats, old.drop if old else ""),
    ]

    def act(answers: Answers) -> Action:
        return actions.ClaimCard(_seat(answers, seats), answers["card"], _dropped(answers), week=week)

    return _move(f"claim:{week}:{seats[0] if len(seats) == 1 else 'any'}", "Claim", fields, act, seats, week)


def news(season: HuddleSeason, week: Stage, holder: int | None, old: kinds.News | None = None) -> Form:
    """The form for a News card: Team News if it has no holder. Without a pile, it asks for the effect."""
    pile = [
        Option(card.id, card.title, card.team, team_color(season, card.team))
        for card in season.decks.news_in(week).values()
        if bool(card.team) == (holder is None)
    ]
    label = "Team News" if holder is None else f"{season.names[holder]}’s News"
    fields = [Field("card", label, "search", pile, old.card if old else "", hint="Its number")]
    form_id = f"news:{week}:{holder or 0}"
    return Form(
        id=form_id,
        button="Read",
        fields=fields if pile else _effect_fields(season, holder),
        act=lambda answers: actions.ReadNews([(holder, _news_in(season, answers, holder))], week=week),
        owners=[holder] if holder else [],
        week=week,
        prompt=label.replace("’s News", "'s News"),
        skip=form_id if holder else WHOLE_STEP,
    )


def _effect_fields(season: HuddleSeason, holder: int | None) -> list[Field]:
    def chips(name: str, label: str, choices: dict[str, str], value: str = "") -> Field:
        return Field(name, label, "one", [Option(*pair) for pair in choices.items()], value, optional=True)

    if holder is None:
        teams = {team: team for team in sorted({card.team for card in season.cards.values()})}
        other = Field("card", "Or another team’s code", optional=True)
        return [chips("where", "Which team", teams), other, chips("what", "What", _WHAT)]
    what = chips("what", "What", _WHAT | _TOKENS | {"nothing": "Nothing to count"})
    other = Field("card", "Or type it, as K +3", optional=True)
    return [chips("whom", "Whom", _WHOM, "self"), chips("where", "Where", _WHERE), what, other]


def _news_in(season: HuddleSeason, answers: Answers, holder: int | None) -> str:
    """The card that was named, or its parts as they would be typed."""
    typed, what = answers["card"], answers.get("what", "")
    if typed and not what:
        return news_id(season, typed, holder)
    if what == "nothing":
        return what
    where, on_players = typed or answers["where"], holder is None or what in (*_DICE, "out", "injury")
    if not what or (on_players and not where):
        raise HuddleError(f"Choose {'where it strikes' if what else 'what the card does'}.")
    return f"{answers.get('whom', '')} {where if on_players else ''} {what}"


def news_id(season: HuddleSeason, typed: str, holder: int | None) -> str:
    """A News card is its number: `9` is P09, or T09 for the teams."""
    if not typed.isdecimal() or season.deck.news_card(typed):
        return typed
    pile = (card.id for card in season.deck.news if bool(card.team) == (holder is None))
    numbered = [card for card in pile if re.sub(r"\D", "", card).lstrip("0") == typed.lstrip("0")]
    return numbered[0] if len(numbered) == 1 else f"{'T' if holder is None else 'P'}{typed}"


def trade(season: HuddleSeason, week: Stage, offers: Sequence[kinds.Offer]) -> Form:
    """Between the managers of two offers, which may be empty."""
    fields = []
    for offer in offers:
        name, seat = season.names[offer.manager], offer.manager
        held = {card.id: card for card in season.weeks[week].hands[seat].cards}
        held |= {card: season.cards[card] for card in offer.cards if card in season.cards}
        given, paid = "\n".join(offer.cards), str(offer.tokens or "")
        fields += [
            Field(f"cards{seat}", f"{name} gives", "many", _options(held.values()), given, optional=True),
            Field(f"tokens{seat}", f"and tokens of {name}’s", "number", value=paid, optional=True),
        ]

    def act(answers: Answers) -> Action:
        gives = {
            seat: ",".join([*answers[f"cards{seat}"].splitlines(), answers[f"tokens{seat}"]])
            for seat in (offer.manager for offer in offers)
        }
        return actions.MakeTrade(gives, week=week)

    one, other = (offer.manager for offer in offers)
    return fold(f"trade:{week}:{one}:{other}", f"With {season.names[other]}", fields, act, button="Trade")


def tokens(season: HuddleSeason, week: Stage, seats: Sequence[int], old: kinds.Tokens | None = None) -> Form:
    fields = [
        *_who(season, seats, old.manager if old else None),
        Field("amount", "Tokens", value=str(old.amount) if old else "", hint="2 gives two; -2 takes two."),
        Field("note", "What for", value=old.note if old else "", optional=True),
    ]

    def act(answers: Answers) -> Action:
        return actions.MoveTokens({_seat(answers, seats): answers["amount"]}, answers["note"], week=week)

    return fold(f"tokens:{week}", "Give or take tokens", fields, act)


def lineup(season: HuddleSeason, week: Stage, seat: int, old: kinds.Lineup | None = None) -> Form:
    hand = season.weeks[week].hands[seat]
    now = {slot: hand.pinned.get(slot, AUTOMATIC) or EMPTY for slot in SLOTS}
    fields, kept = [], old.slots if old else {}  # a correction says all that its entry said
    for slot, value in now.items():
        fit = (card for card in hand.cards if season.rules.allows(slot, card.position) or card.id == value)
        offered = [Option(AUTOMATIC, "Whoever rolls most"), *_options(fit), Option(EMPTY, "Nobody")]
        fields.append(Field(slot, slot, "list", offered, value))

    def act(answers: Answers) -> list[Action]:
        changed = [(slot, card) for slot, card in answers.items() if card != now[slot] or slot in kept]
        return [actions.SetLineup(seat, changed, week=week)] if changed else []

    asked = {"week": week, "prompt": "Lineups", "skip": WHOLE_STEP}
    return fold(
        f"lineup:{week}:{seat}", "Set the lineup", fields, act, button="Set it", owners=[seat], **asked
    )


def choices(season: HuddleSeason, week: Stage, seat: int) -> list[Form]:
    """What a manager who plays this week, with a roster on file, decides before the dice."""
    return [lineup(season, week, seat), *_stacks(season, week, seat)] if season.lineup(week, seat) else []


def _stacks(season: HuddleSeason, week: Stage, seat: int) -> list[Form]:
    """The form that places a manager's stack dice, if any stack gives one."""
    hand, fields = season.weeks[week].hands[seat], []
    for n, team in enumerate(hand.paying_stacks()):
        held = [card for card in hand.cards if card.team == team]
        now = next((card.id for card in held if card.id in hand.chosen), AUTOMATIC)
        offered = [Option(AUTOMATIC, "Where it counts most"), *_options(held)]
        fields.append(Field(f"stack{n}", f"{team}’s die", "one", offered, now))

    def act(answers: Answers) -> Action:
        chosen = tuple(card for card in answers.values() if card != AUTOMATIC)
        return Enter(kinds.Stack(week=week, manager=seat, cards=chosen))

    form = fold(f"stack:{week}:{seat}", "Place the stack dice", fields, act, button="Place", owners=[seat])
    return [form] if fields else []


def correction(season: HuddleSeason, entry: Entry) -> Form | None:
    """The form that replaces an entry, filled in with what it says."""
    if isinstance(entry, Weekly) and entry.week not in season.weeks and not isinstance(entry, Rolloff):
        return None
    everyone = list(season.names)
    match entry:
        case Score():
            return _score(entry)
        case Rolloff():
            return _rolloff(entry)
        case kinds.Pick():
            return pick(season, everyone, entry)
        case kinds.News():
            return news(season, entry.week, entry.manager, entry)
        case kinds.Waiver():
            return waiver(season, entry.week, everyone, entry)
        case kinds.Claim():
            agents = [entry.add, *season.weeks[entry.week].free_agents]
            return claim(season, entry.week, everyone, agents, entry)
        case kinds.Trade():
            return trade(season, entry.week, entry.offers)
        case kinds.Tokens():
            return tokens(season, entry.week, everyone, entry)
        case kinds.Lineup():
            return lineup(season, entry.week, entry.manager, entry)
        case kinds.Stack():
            return next(iter(_stacks(season, entry.week, entry.manager)), None)
        case kinds.CardAsRead():
            return _card(season, entry)
        case kinds.Carryover():
            return _carryover(season, [entry.manager], entry)
    return None


def _score(old: Score) -> Form:
    now = old.parts or {"Total": old.points}
    fields = [Field(name, name, "number", value=str(points)) for name, points in now.items()]
    if len(now) not in (1, len(SLOTS)):
        fields = [Field(slot, slot, "number", value=str(now.get(slot, 0))) for slot in SLOTS]
    return fold(
        "score", "", fields, lambda a: EnterScores({old.manager: ",".join(a.values())}, week=old.week)
    )


def _rolloff(old: Rolloff) -> Form:
    hint = "The bench first, then each single die."
    field = Field("rolls", "Rolls", value=", ".join(map(str, old.rolls)), hint=hint)
    return fold("rolls", "", [field], lambda a: Enter(replace(old, rolls=numbers(a["rolls"], "A roll"))))


def _card(season: HuddleSeason, old: kinds.CardAsRead | None = None) -> Form:
    fields = [
        _card_fields(season, season.cards, old.card if old else "")[0],
        Field("stars", "Stars", "one", plain_options(STARS), str(old.stars) if old else ""),
        Field("name", "Name", value=old.name if old else "", optional=True),
    ]

    def act(answers: Answers) -> Action:
        return actions.TellCards([(answers["card"], answers["stars"])], answers["name"])

    return fold("card", "A card reads differently", fields, act)


def _carryover(season: HuddleSeason, seats: list[int], old: kinds.Carryover | None = None) -> Form:
    fields = [
        side_field(season, "Manager", seats, old.manager if old else None),
        Field("tokens", "Tokens left from the draft", "number", value=str(old.tokens) if old else ""),
    ]
    title = "Tokens left from a draft that was not recorded"
    return fold("carryover", title, fields, lambda a: actions.EndDraft({int(a["seat"]): a["tokens"]}))


def late_entries(season: HuddleSeason, week: Stage) -> list[Form]:
    """The forms for what was not entered in its turn: in a week, or in the DRAFT."""
    if week == DRAFT:
        unknown = [seat for seat in season.active if seat not in season.with_roster]
        late = folded(pick(season, season.active), "A pick that was left out", late=True)
        return [late, _card(season), *([_carryover(season, unknown)] if unknown else [])]
    if week not in season.weeks or season.phase == "draft":
        return []
    seats, agents = season.taking_part(week), list(season.weeks[week].free_agents)
    readers = [None, *(seat for match in season.matches_in(week) for seat in match.sides)]
    forms = [folded(form := news(season, week, reader), form.prompt) for reader in readers]
    forms.append(folded(waiver(season, week, seats), "A waiver"))
    if agents:
        forms.append(folded(claim(season, week, seats, agents), "A claim"))
    return [*forms, _any_trade(season, week), tokens(season, week, seats)]


def _any_trade(season: HuddleSeason, week: Stage) -> Form:
    seats, hint = season.taking_part(week), "Cards and a number of tokens, with commas between them."
    fields = [
        side_field(season, "One side", seats, name="one"),
        Field("gives", "gives", hint=hint, optional=True),
        side_field(season, "The other side", seats, name="other"),
        Field("gets", "gives in return", optional=True),
    ]

    def act(answers: Answers) -> Action:
        return actions.MakeTrade(
            {int(answers["one"]): answers["gives"], int(answers["other"]): answers["gets"]}, week=week
        )

    return fold(f"late-trade:{week}", "A trade", fields, act)
