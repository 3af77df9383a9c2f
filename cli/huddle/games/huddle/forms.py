"""Huddle's forms for cards: picks, News, moves and lineups, and the corrections of each."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from huddle.errors import HuddleError
from huddle.games.actions import Action, EnterScores
from huddle.games.forms import WHOLE_STEP, Act, Answers, Enter, Field, Form, Option, plain_options, side_field
from huddle.games.huddle import actions
from huddle.games.huddle.deck.cards import POSITIONS, SLOTS, STARS, Player
from huddle.games.huddle.reports.boards import draft_tokens
from huddle.games.huddle.rules.entries import AUTOMATIC, EMPTY, Stack
from huddle.games.huddle.rules.houserules import LOWEST_BID
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Entry, Rolloff, Score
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


def _options(cards: Iterable[Player]) -> list[Option]:
    """Cards in the order of a board: by position, and then the fewest stars first."""
    ordered = sorted(cards, key=lambda card: (POSITIONS.index(card.position), card.stars))
    return [Option(card.id, card.name, f"{card.team} {card.position} {'★' * card.stars}") for card in ordered]


def _one_of(name: str, label: str, choices: dict[str, str], value: str = "") -> Field:
    return Field(name, label, "one", [Option(*pair) for pair in choices.items()], value, optional=True)


def _card_in(answers: Answers) -> str:
    """The chosen card as a command takes it: `MIA-QB`, or `MIA-QB:4` if the form asked for stars."""
    card = answers["card"].replace(":", " ")
    return f"{card}:{answers['stars']}" if "stars" in answers else card


def news_id(season: HuddleSeason, typed: str, holder: int | None) -> str:
    """A News card is its number: `9` is P09, or T09 for the teams."""
    if not typed.isdecimal() or season.deck.news_card(typed):
        return typed
    pile = (card.id for card in season.deck.news if bool(card.team) != bool(holder))
    numbered = [card for card in pile if re.sub(r"\D", "", card).lstrip("0") == typed.lstrip("0")]
    return numbered[0] if len(numbered) == 1 else f"{'P' if holder else 'T'}{typed}"


class CardForms:
    """The forms of one week, or of the DRAFT. Each is named for the kind of entry that it records.

    A form for several `seats` asks who, and is the commissioner's alone.
    """

    def __init__(self, season: HuddleSeason, week: Stage = DRAFT) -> None:
        self.season, self.week = season, week
        self.colors = {team.code: team.color for team in season.deck.teams}

    def _form(self, form_id: str, label: str, act: Act, fields: Sequence[Field], **more: Any) -> Form:
        return Form(form_id, label, act, fields, week=self.week, **more)

    def _asked(self, prompt: str, seats: Sequence[int]) -> dict[str, Any]:
        """The arguments of `Form` that make the prompt ask it, and give it to its one manager."""
        skip = WHOLE_STEP if self.week else ""  # a stray Enter does not end the draft
        return {"prompt": prompt, "skip": skip, "owners": seats if len(seats) == 1 else ()}

    def _who(self, seats: Sequence[int]) -> Field:
        return side_field(self.season, "Manager", seats)

    def _search(self, among: Iterable[str]) -> list[Field]:
        """The fields that ask for a card. A ledger without a deck needs its stars too."""
        cards = (self.season.cards[card] for card in among)
        offered = [Option(c.id, c.name, "★" * c.stars, self.colors.get(c.team, "")) for c in cards]
        if self.season.deck.players:
            return [Field("card", "Card", "search", offered, hint="A few letters of its name or team")]
        return [Field("card", "Card", "search", offered, hint="Team and position, as MIA-QB"), _STARS]

    def _bid(self, seats: Sequence[int], most: int, *more: Field) -> list[Field]:
        prices = plain_options(range(LOWEST_BID, min(_USUAL_PRICES, most) + 1))
        price = Field("price", "Price", "tap", prices, hint="Another price")
        return [*self._search(self.season.unheld()), self._who(seats), *more, price]

    def _drop(self, seats: Sequence[int]) -> Field:
        offered = [Option("", "Ask, if the roster is full")]
        for seat in seats:
            whose = f"{self.season.names[seat]}: " if len(seats) > 1 else ""
            held = _options(self.season.weeks[self.week].hands[seat].cards)
            offered += [card._replace(label=whose + card.label) for card in held]
        return Field("drop", "Dropping", "list", offered, optional=True)

    def pick(self, *seats: int) -> Form:
        def act(answers: Answers) -> Action:
            return actions.Draft(int(answers["seat"]), [(_card_in(answers), answers["price"])])

        fields = self._bid(seats, max(draft_tokens(self.season, seat) for seat in seats))
        return self._form("pick", "Draft", act, fields, **self._asked("Pick", seats))

    def waiver(self, *seats: int) -> Form:
        def act(answers: Answers) -> Action:
            seat, card = int(answers["seat"]), _card_in(answers)
            return actions.WinWaiver(seat, card, answers["price"], answers["drop"], week=self.week)

        fields = self._bid(seats, max(map(self.season.balance, seats)), self._drop(seats))
        return self._form(f"waiver:{self.week}", "Win", act, fields, **self._asked("Waiver", seats))

    def claim(self, *seats: int, among: Sequence[str] = ()) -> Form:
        """The form that claims any free agent, or one `among` these."""

        def act(answers: Answers) -> Action:
            return actions.ClaimCard(int(answers["seat"]), answers["card"], answers["drop"], week=self.week)

        agents = _options([self.season.cards[card] for card in among] or self.season.free_agents(self.week))
        card = Field("card", "Free agent", "one", agents, agents[0].value if len(agents) == 1 else "")
        form_id = f"claim:{self.week}:{seats[0] if len(seats) == 1 else 'any'}"
        fields = [card, self._who(seats), self._drop(seats)]
        return self._form(form_id, "Claim", act, fields, **self._asked("Claim", seats))

    def news(self, holder: int | None = None, *_: int) -> Form:
        """Team News if it has no holder. Without a pile, the form asks for the card's effect."""

        def act(answers: Answers) -> Action:
            return actions.ReadNews([(holder, self._news_in(answers, holder))], week=self.week)

        cards = [c for c in self.season.decks.news_in(self.week).values() if bool(c.team) != bool(holder)]
        pile = [Option(card.id, card.title, card.team, self.colors.get(card.team, "")) for card in cards]
        form_id, label = f"news:{self.week}:{holder or 0}", "Team News"
        if holder:
            label = f"{self.season.names[holder]}’s News"
        fields = [Field("card", label, "search", pile, hint="Its number")] if pile else self._effect(holder)
        form = self._form(form_id, "Read", act, fields, prompt=label.replace("’s N", "'s N"), skip=WHOLE_STEP)
        return form._replace(owners=[holder], skip=form_id) if holder else form

    def _effect(self, holder: int | None) -> list[Field]:
        """The fields that describe a News card of the boxed game: whom it strikes, where and how."""
        other = Field("card", "Or type it, as K +3" if holder else "Or another team’s code", optional=True)
        if holder is None:
            teams = {team: team for team in sorted({card.team for card in self.season.cards.values()})}
            return [_one_of("where", "Which team", teams), other, _one_of("what", "What", _ON_TEAMS)]
        where = _one_of("where", "Where", {slot: slot for slot in SLOTS} | _PICKED)
        what = _one_of("what", "What", _ON_TEAMS | _TOKENS | {"nothing": "Nothing to count"})
        return [_one_of("whom", "Whom", _WHOM, "self"), where, what, other]

    def _news_in(self, answers: Answers, holder: int | None) -> str:
        """The card that was named, or its parts as they would be typed."""
        typed, what = answers["card"], answers.get("what", "")
        if what == "nothing":
            return what
        if typed and not what:
            return news_id(self.season, typed, holder)
        where, needs_place = typed or answers["where"], holder is None or what in _ON_PLAYERS
        if not what:
            raise HuddleError("Choose what the card does.")
        if needs_place and not where:
            raise HuddleError("Choose where it strikes.")
        return f"{answers.get('whom', '')} {where if needs_place else ''} {what}"

    def trade(self, *seats: int) -> Form:
        def act(answers: Answers) -> Action:
            gives = {s: ",".join([*answers[f"cards{s}"].splitlines(), answers[f"tokens{s}"]]) for s in seats}
            return actions.MakeTrade(gives, week=self.week)

        names, hands, fields = self.season.names, self.season.weeks[self.week].hands, []
        for seat in seats:
            held = _options(hands[seat].cards)
            fields.append(Field(f"cards{seat}", f"{names[seat]} gives", "many", held, optional=True))
            fields.append(Field(f"tokens{seat}", f"and tokens of {names[seat]}’s", "number", optional=True))
        form_id = f"trade:{self.week}:{seats[0]}:{seats[1]}"
        return self._form(form_id, "Trade", act, fields, title=f"With {names[seats[1]]}")

    def tokens(self, *seats: int) -> Form:
        def act(answers: Answers) -> Action:
            changes = {int(answers["seat"]): answers["amount"]}
            return actions.MoveTokens(changes, answers["note"], week=self.week)

        amount = Field("amount", "Tokens", hint="2 gives two; -2 takes two.")
        fields = [self._who(seats), amount, Field("note", "What for", optional=True)]
        return self._form(f"tokens:{self.week}", "Record", act, fields, title="Give or take tokens")

    def lineup(self, seat: int, *always: str) -> Form:
        """The form for a lineup. It records the slots that were changed, and those in `always` regardless."""
        hand, fields = self.season.weeks[self.week].hands[seat], []
        for slot in SLOTS:
            now = hand.pinned.get(slot, AUTOMATIC) or EMPTY
            fit = (c for c in hand.cards if self.season.rules.allows(slot, c.position) or c.id == now)
            offered = [Option(AUTOMATIC, "Whoever rolls most"), *_options(fit), Option(EMPTY, "Nobody")]
            fields.append(Field(slot, slot, "list", offered, now))

        def act(answers: Answers) -> Action | list[Any]:
            slots = [each.name for each in fields if answers[each.name] != each.value or each.name in always]
            return actions.SetLineup(seat, [(s, answers[s]) for s in slots], week=self.week) if slots else []

        form_id, asked = f"lineup:{self.week}:{seat}", self._asked("Lineups", [seat])
        return self._form(form_id, "Set it", act, fields, title="Set the lineup", **asked)

    def stack(self, seat: int) -> Form:
        hand, fields = self.season.weeks[self.week].hands[seat], []
        for n, team in enumerate(hand.paying_stacks()):
            held = [card for card in hand.cards if card.team == team]
            now = next((card.id for card in held if card.id in hand.chosen), AUTOMATIC)
            offered = [Option(AUTOMATIC, "Where it counts most"), *_options(held)]
            fields.append(Field(f"stack{n}", f"{team}’s die", "one", offered, now))

        def act(answers: Answers) -> Action:
            chosen = [answers[field.name] for field in fields if answers[field.name] != AUTOMATIC]
            return Enter(Stack(week=self.week, manager=seat, cards=tuple(chosen)))

        form_id = f"stack:{self.week}:{seat}"
        return self._form(form_id, "Place", act, fields, title="Place the stack dice", owners=[seat])

    def card(self) -> Form:
        def act(answers: Answers) -> Action:
            return actions.TellCards([(answers["card"], answers["stars"])], answers["name"])

        fields = [self._search(self.season.cards)[0], _STARS, Field("name", "Name", optional=True)]
        return self._form("card", "Record", act, fields, title="A card reads differently")

    def carryover(self, *seats: int) -> Form:
        def act(answers: Answers) -> Action:
            return actions.EndDraft({int(answers["seat"]): answers["tokens"]})

        fields = [self._who(seats), Field("tokens", "Tokens left from the draft", "number")]
        return self._form("carryover", "Record", act, fields, title="Tokens left from an unrecorded draft")

    def choices(self, seat: int) -> list[Form]:
        """A manager's lineup and stack forms, if they play this week and their roster is known."""
        both = [self.lineup(seat), self.stack(seat)] if self.season.lineup(self.week, seat) else []
        return [form for form in both if form.fields]

    def late_entries(self) -> list[Form]:
        """The forms for what was not entered in its turn."""
        season = self.season
        if self.week == DRAFT:
            unknown = [seat for seat in season.active if seat not in season.with_roster]
            late = self.pick(*season.active)._replace(title="A pick that was left out", late=True)
            return [late, self.card(), *([self.carryover(*unknown)] if unknown else [])]
        if self.week not in season.weeks or season.phase == "draft":
            return []
        seats = season.taking_part(self.week)
        forms = [self.news(), *(self.news(seat) for seat in seats if season.match_of(self.week, seat))]
        forms += [self.waiver(*seats), *([self.claim(*seats)] if season.free_agents(self.week) else [])]
        return [*(form._replace(title=form.prompt) for form in forms), self.tokens(*seats)]


def correction(season: HuddleSeason, entry: Entry) -> Form | None:
    """The form that replaces an entry, filled in with what it says."""
    if isinstance(entry, Score | Rolloff):
        return _correct_rolls(entry)
    said = asdict(entry)  # the forms name most of their fields as the entries do
    forms = CardForms(season, said.get("week") or DRAFT)
    if not hasattr(forms, entry.kind) or (forms.week and forms.week not in season.weeks):
        return None
    said |= {"seat": said.get("manager"), "card": said.get("add", said.get("card"))}
    if said["card"] in season.cards:
        said.setdefault("stars", season.cards[said["card"]].stars)
    for offer in said.get("offers", ()):
        said |= {f"cards{offer.manager}": "\n".join(offer.cards), f"tokens{offer.manager}": offer.tokens}
    seats = season.names if entry.kind in ("pick", "waiver", "claim", "tokens") else entry.seats
    # The method that is named for the entry's kind makes its form. Only a lineup has `slots`.
    form: Form = getattr(forms, entry.kind)(*seats, *said.get("slots", ()))
    return form.filled(**said) if form.fields else None


def _correct_rolls(old: Score | Rolloff) -> Form:
    if isinstance(old, Rolloff):
        now, hint = ", ".join(map(str, old.rolls)), "The bench first, then each single die."
        fields = [Field("rolls", "Rolls", value=now, hint=hint)]
        return Form("", "", lambda a: Enter(replace(old, rolls=numbers(a["rolls"], "A roll"))), fields)

    def act(answers: Answers) -> Action:
        return EnterScores({old.manager: ",".join(answers[name] for name in parts)}, week=old.week)

    parts = {slot: old.parts.get(slot, 0) for slot in SLOTS} if old.parts else {"Total": old.points}
    return Form("", "", act, [Field(name, name, "number", value=str(parts[name])) for name in parts])
