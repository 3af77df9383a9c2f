"""Huddle's forms for cards: picks, News, moves and lineups, and the corrections of each."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import asdict, replace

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
    Outcome,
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
_STARS = Field("stars", "Stars", "one", plain_options(STARS))

# The parts of a News card that is not in the deck, each as the words that type it and as its label.
_WHOM = {"self": "Me", "opponent": "My opponent"}
_PICKED = {"highest": "Most stars", "lowest": "Fewest stars", "choice": "I choose"}
_DICE = {"+1": "+1 die", "+2": "+2 dice", "-1": "-1 die", "-2": "-2 dice"}
_ON_PLAYERS = _DICE | {"out": "Sits out", "injury": "Injury"}
_ON_TEAMS = _ON_PLAYERS | {"no_stacks": "No stack dice"}
_TOKENS = {"tokens+1": "+1 token", "tokens+2": "+2 tokens", "tokens-1": "-1 token", "tokens-2": "-2 tokens"}


def team_colors(season: HuddleSeason) -> dict[str, str]:
    return {team.code: team.color for team in season.deck.teams}


def _options(cards: Iterable[Player]) -> list[Option]:
    """Cards in the order of a board: by position, and then the fewest stars first."""
    ordered = sorted(cards, key=lambda card: (POSITIONS.index(card.position), card.stars))
    return [Option(card.id, card.name, f"{card.team} {card.position} {'★' * card.stars}") for card in ordered]


def _card_fields(season: HuddleSeason, among: Iterable[str]) -> list[Field]:
    """What asks for a card. A ledger without a deck needs its stars too."""
    colors, cards = team_colors(season), (season.cards[card] for card in among)
    offered = [Option(card.id, card.name, "★" * card.stars, colors.get(card.team, "")) for card in cards]
    if season.deck.players:
        return [Field("card", "Card", "search", offered, hint="A few letters of its name or team")]
    return [Field("card", "Card", "search", offered, hint="Team and position, as MIA-QB"), _STARS]


def _card_in(answers: Answers) -> str:
    """The card that `_card_fields` were answered with. Only the field for stars can tell any."""
    card = answers["card"].replace(":", " ")
    return f"{card}:{answers['stars']}" if "stars" in answers else card


def _price(most: int) -> Field:
    prices = range(LOWEST_BID, min(_USUAL_PRICES, most) + 1)
    return Field("price", "Price", "tap", plain_options(prices), hint="Another price")


def _drop(season: HuddleSeason, week: Stage, seats: Sequence[int]) -> Field:
    offered = [Option("", "Ask, if the roster is full")]
    for seat in seats:
        whose = f"{season.names[seat]}: " if len(seats) > 1 else ""
        held = _options(season.weeks[week].hands[seat].cards)
        offered += [card._replace(label=whose + card.label) for card in held]
    return Field("drop", "Dropping", "list", offered, optional=True)


def _signing(
    form_id: str, label: str, act: Act, fields: list[Field], seats: Sequence[int], week: Stage
) -> Form:
    """A form by which one of `seats` gets a card. If it has to ask who, it is the commissioner's alone."""
    form = Form(form_id, label, act, fields, owners=seats if len(seats) == 1 else (), week=week)
    return form._replace(prompt=form.kind.capitalize(), skip=WHOLE_STEP if week else "")


def pick(season: HuddleSeason, seats: Sequence[int]) -> Form:
    def act(answers: Answers) -> Action:
        return actions.Draft(int(answers["seat"]), [(_card_in(answers), answers["price"])])

    fields = [*_card_fields(season, season.unheld()), side_field(season, "Manager", seats)]
    fields.append(_price(max(draft_tokens(season, seat) for seat in seats)))
    return _signing("pick", "Draft", act, fields, seats, DRAFT)


def waiver(season: HuddleSeason, week: Stage, seats: Sequence[int]) -> Form:
    def act(answers: Answers) -> Action:
        seat, card = int(answers["seat"]), _card_in(answers)
        return actions.WinWaiver(seat, card, answers["price"], answers["drop"], week=week)

    fields = [*_card_fields(season, season.unheld()), side_field(season, "Manager", seats)]
    fields += [_drop(season, week, seats), _price(max(map(season.balance, seats)))]
    return _signing(f"waiver:{week}", "Win", act, fields, seats, week)


def claim(season: HuddleSeason, week: Stage, seats: Sequence[int], agents: Sequence[str]) -> Form:
    def act(answers: Answers) -> Action:
        return actions.ClaimCard(int(answers["seat"]), answers["card"], answers["drop"], week=week)

    offered = _options(season.cards[card] for card in agents)
    card = Field("card", "Free agent", "one", offered, agents[0] if len(agents) == 1 else "")
    fields = [card, side_field(season, "Manager", seats), _drop(season, week, seats)]
    return _signing(
        f"claim:{week}:{seats[0] if len(seats) == 1 else 'any'}", "Claim", act, fields, seats, week
    )


def news(season: HuddleSeason, week: Stage, holder: int | None) -> Form:
    """The form for a News card: Team News if it has no holder. Without a pile, it asks for the effect."""

    def act(answers: Answers) -> Action:
        return actions.ReadNews([(holder, _news_in(season, answers, holder))], week=week)

    colors, cards = team_colors(season), season.decks.news_in(week).values()
    pile = [
        Option(c.id, c.title, c.team, colors.get(c.team, "")) for c in cards if bool(c.team) != bool(holder)
    ]
    label = f"{season.names[holder]}’s News" if holder else "Team News"
    fields = (
        [Field("card", label, "search", pile, hint="Its number")] if pile else _effect_fields(season, holder)
    )
    form = Form(f"news:{week}:{holder or 0}", "Read", act, fields, week=week, prompt=label, skip=WHOLE_STEP)
    return (
        form._replace(owners=[holder], prompt=f"{season.names[holder]}'s News", skip=form.id)
        if holder
        else form
    )


def _effect_fields(season: HuddleSeason, holder: int | None) -> list[Field]:
    def chips(name: str, label: str, choices: dict[str, str], value: str = "") -> Field:
        return Field(name, label, "one", [Option(*pair) for pair in choices.items()], value, optional=True)

    if holder is None:
        teams = {team: team for team in sorted({card.team for card in season.cards.values()})}
        other = Field("card", "Or another team’s code", optional=True)
        return [chips("where", "Which team", teams), other, chips("what", "What", _ON_TEAMS)]
    where = chips("where", "Where", {slot: slot for slot in SLOTS} | _PICKED)
    what = chips("what", "What", _ON_TEAMS | _TOKENS | {"nothing": "Nothing to count"})
    return [
        chips("whom", "Whom", _WHOM, "self"),
        where,
        what,
        Field("card", "Or type it, as K +3", optional=True),
    ]


def _news_in(season: HuddleSeason, answers: Answers, holder: int | None) -> str:
    """The card that was named, or its parts as they would be typed."""
    typed, what = answers["card"], answers.get("what", "")
    if typed and not what:
        return news_id(season, typed, holder)
    if what == "nothing":
        return what
    where, needs_place = typed or answers["where"], holder is None or what in _ON_PLAYERS
    if not what or (needs_place and not where):
        raise HuddleError(f"Choose {'where it strikes' if what else 'what the card does'}.")
    return f"{answers.get('whom', '')} {where if needs_place else ''} {what}"


def news_id(season: HuddleSeason, typed: str, holder: int | None) -> str:
    """A News card is its number: `9` is P09, or T09 for the teams."""
    if not typed.isdecimal() or season.deck.news_card(typed):
        return typed
    pile = (card.id for card in season.deck.news if bool(card.team) != bool(holder))
    numbered = [card for card in pile if re.sub(r"\D", "", card).lstrip("0") == typed.lstrip("0")]
    return numbered[0] if len(numbered) == 1 else f"{'P' if holder else 'T'}{typed}"


def trade(season: HuddleSeason, week: Stage, one: int, other: int) -> Form:
    def act(answers: Answers) -> Action:
        gives = {s: [*answers[f"cards{s}"].splitlines(), answers[f"tokens{s}"]] for s in (one, other)}
        return actions.MakeTrade({seat: ",".join(things) for seat, things in gives.items()}, week=week)

    fields = []
    for seat in (one, other):
        name, held = season.names[seat], _options(season.weeks[week].hands[seat].cards)
        fields.append(Field(f"cards{seat}", f"{name} gives", "many", held, optional=True))
        fields.append(Field(f"tokens{seat}", f"and tokens of {name}’s", "number", optional=True))
    return Form(f"trade:{week}:{one}:{other}", "Trade", act, fields, f"With {season.names[other]}")


def _typed_trade(season: HuddleSeason, week: Stage, seats: Sequence[int]) -> Form:
    def act(answers: Answers) -> Action:
        return actions.MakeTrade(
            {int(answers["one"]): answers["gives"], int(answers["two"]): answers["gets"]}, week=week
        )

    gives = Field(
        "gives", "gives", hint="Cards and a number of tokens, with commas between them.", optional=True
    )
    fields = [
        side_field(season, "One side", seats, "one"),
        gives,
        side_field(season, "The other side", seats, "two"),
    ]
    return folded(
        f"late-trade:{week}", "A trade", act, *fields, Field("gets", "gives in return", optional=True)
    )


def _tokens(season: HuddleSeason, week: Stage, seats: Sequence[int]) -> Form:
    def act(answers: Answers) -> Action:
        return actions.MoveTokens({int(answers["seat"]): answers["amount"]}, answers["note"], week=week)

    fields = [
        Field("amount", "Tokens", hint="2 gives two; -2 takes two."),
        Field("note", "What for", optional=True),
    ]
    return folded(f"tokens:{week}", "Give or take tokens", act, side_field(season, "Manager", seats), *fields)


def _lineup(season: HuddleSeason, week: Stage, seat: int, always: Iterable[str] = ()) -> Form:
    """It records the slots that were changed, and `always` those that a corrected entry had set."""
    hand, fields = season.weeks[week].hands[seat], []
    for slot in SLOTS:
        now = hand.pinned.get(slot, AUTOMATIC) or EMPTY
        fit = (card for card in hand.cards if season.rules.allows(slot, card.position) or card.id == now)
        offered = [Option(AUTOMATIC, "Whoever rolls most"), *_options(fit), Option(EMPTY, "Nobody")]
        fields.append(Field(slot, slot, "list", offered, now))

    def act(answers: Answers) -> Action | list[Outcome]:
        changed = [
            (f.name, answers[f.name]) for f in fields if answers[f.name] != f.value or f.name in always
        ]
        return actions.SetLineup(seat, changed, week=week) if changed else []

    form = Form(f"lineup:{week}:{seat}", "Set it", act, fields, "Set the lineup", owners=[seat])
    return form._replace(week=week, prompt="Lineups", skip=WHOLE_STEP)


def _stacks(season: HuddleSeason, week: Stage, seat: int) -> Form:
    hand, fields = season.weeks[week].hands[seat], []
    for n, team in enumerate(hand.paying_stacks()):
        held = [card for card in hand.cards if card.team == team]
        now = next((card.id for card in held if card.id in hand.chosen), AUTOMATIC)
        offered = [Option(AUTOMATIC, "Where it counts most"), *_options(held)]
        fields.append(Field(f"stack{n}", f"{team}’s die", "one", offered, now))

    def act(answers: Answers) -> Action:
        chosen = tuple(answers[field.name] for field in fields if answers[field.name] != AUTOMATIC)
        return Enter(kinds.Stack(week=week, manager=seat, cards=chosen))

    return Form(f"stack:{week}:{seat}", "Place", act, fields, "Place the stack dice", owners=[seat])


def choices(season: HuddleSeason, week: Stage, seat: int) -> list[Form]:
    """What a manager who plays this week, with a roster on file, decides before the dice."""
    both = [_lineup(season, week, seat), _stacks(season, week, seat)] if season.lineup(week, seat) else []
    return [form for form in both if form.fields]


def _card(season: HuddleSeason) -> Form:
    def act(answers: Answers) -> Action:
        return actions.TellCards([(answers["card"], answers["stars"])], answers["name"])

    card, name = _card_fields(season, season.cards)[0], Field("name", "Name", optional=True)
    return folded("card", "A card reads differently", act, card, _STARS, name)


def _carryover(season: HuddleSeason, seats: Sequence[int]) -> Form:
    title = "Tokens left from a draft that was not recorded"
    fields = [side_field(season, "Manager", seats), Field("tokens", "Tokens left from the draft", "number")]
    return folded("carryover", title, lambda a: actions.EndDraft({int(a["seat"]): a["tokens"]}), *fields)


def late_entries(season: HuddleSeason, week: Stage) -> list[Form]:
    """The forms for what was not entered in its turn: in a week, or in the DRAFT."""
    if week == DRAFT:
        unknown = [seat for seat in season.active if seat not in season.with_roster]
        late = pick(season, season.active)._replace(title="A pick that was left out", late=True)
        return [late, _card(season), *([_carryover(season, season.active)] if unknown else [])]
    if week not in season.weeks or season.phase == "draft":
        return []
    seats, agents = season.taking_part(week), list(season.weeks[week].free_agents)
    readers = [None, *(seat for match in season.matches_in(week) for seat in match.sides)]
    forms = [form._replace(title=form.prompt) for form in (news(season, week, each) for each in readers)]
    forms.append(waiver(season, week, seats)._replace(title="A waiver"))
    if agents:
        forms.append(claim(season, week, seats, agents)._replace(title="A claim"))
    return [*forms, _typed_trade(season, week, seats), _tokens(season, week, seats)]


def correction(season: HuddleSeason, entry: Entry) -> Form | None:
    """The form that replaces an entry, filled in with what it says."""
    if isinstance(entry, Weekly) and entry.week not in season.weeks and not isinstance(entry, Rolloff):
        return None
    everyone = list(season.names)
    said = asdict(entry)  # most forms name their fields as their entries do
    said |= {"seat": said.get("manager"), "card": said.get("add", said.get("card"))}
    if said["card"] in season.cards:
        said.setdefault("stars", season.cards[said["card"]].stars)
    match entry:
        case Score():
            form = _score(entry)
        case Rolloff():
            rolls = Field("rolls", "Rolls", hint="The bench first, then each single die.")
            form = folded("", "", lambda a: Enter(replace(entry, rolls=numbers(a["rolls"], "A roll"))), rolls)
            said["rolls"] = ", ".join(map(str, entry.rolls))
        case kinds.Pick():
            form = pick(season, everyone)
        case kinds.News():
            form = news(season, entry.week, entry.manager)
        case kinds.Waiver():
            form = waiver(season, entry.week, everyone)
        case kinds.Claim():
            form = claim(season, entry.week, everyone, list(season.weeks[entry.week].free_agents))
        case kinds.Trade():
            form = trade(season, entry.week, *(offer.manager for offer in entry.offers))
            for offer in entry.offers:
                said |= {
                    f"cards{offer.manager}": "\n".join(offer.cards),
                    f"tokens{offer.manager}": offer.tokens,
                }
        case kinds.Tokens():
            form = _tokens(season, entry.week, everyone)
        case kinds.Lineup():
            form = _lineup(season, entry.week, entry.manager, entry.slots)
        case kinds.Stack():
            form = _stacks(season, entry.week, entry.manager)
        case kinds.CardAsRead():
            form = _card(season)
        case kinds.Carryover():
            form = _carryover(season, [entry.manager])
        case _:
            return None
    return form.filled(**said) if form.fields else None


def _score(old: Score) -> Form:
    now = {slot: old.parts.get(slot, 0) for slot in SLOTS} if old.parts else {"Total": old.points}
    fields = [Field(name, name, "number", value=str(points)) for name, points in now.items()]
    return folded(
        "", "", lambda a: EnterScores({old.manager: ",".join(a[n] for n in now)}, week=old.week), *fields
    )
