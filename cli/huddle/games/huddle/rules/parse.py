"""Parses typed cards, scores, lineups, trades and News into Huddle's entries."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from msgspec.structs import replace

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.huddle.deck.cards import POSITIONS, SLOTS, STARS, Effect, Player, player_id, slot_named
from huddle.games.huddle.deck.cities import known_code
from huddle.games.huddle.deck.effects import KEYWORDS, WHAT, does_something, nonsense
from huddle.games.huddle.rules.entries import AUTOMATIC, EMPTY, CardAsRead, Lineup, News, Offer, Stack, Trade
from huddle.games.huddle.rules.lineup import Hand
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Score
from huddle.league.parse import number, numbers, plain_text, week_to_score
from huddle.league.stage import Stage
from huddle.names import find, fold, matches, tidy
from huddle.words import listed, shortened

_CODE_LENGTH = 3
_CARD_ID = re.compile(r"(\w{1,20}|[\w.' ]{1,30}(?=-))[- ]([a-z/]{1,4})([2-9]?)", re.IGNORECASE)


def as_card_id(text: str) -> tuple[str, str, str] | None:
    """Parse `mia-qb`, `MIA DEF` or `Kansas City-QB` into (id, team, position), or return None."""
    parts = _CARD_ID.fullmatch(text.strip())
    position = slot_named(parts[2]) if parts else None
    if not parts or position not in POSITIONS:
        return None
    team = tidy(parts[1]).upper()
    return player_id(team, position or "", int(parts[3] or 1)), team, position or ""


class Cards:
    """Finds player cards by id or name. `MIA-QB:4` also tells the ledger a card's stars."""

    def __init__(self, season: HuddleSeason) -> None:
        self.season = season
        self.known = dict(season.cards)
        self.corrections: list[CardAsRead] = []  # to be recorded ahead of the entries that use them

    def find(self, text: str, among: Iterable[Player] = ()) -> str:
        """Return the id of the card that `text` names. Try a partial name or a position `among` first."""
        if starred := re.fullmatch(r"(.+):\s*(\d+)\s*\*?", text.strip()):
            return self.correct(starred[1], starred[2])
        parsed = self._parse_id(text)
        if parsed and parsed[0] in self.known:
            return parsed[0]
        near = {card.id: card for card in among}
        position = slot_named(text)
        at_position = [card for card in near.values() if card.position == position]
        if position and at_position:
            return find(position, {card.id: (card.id, position) for card in at_position}, "card")
        if matches(text, _names(near)):
            return find(text, _names(near), "card")
        if not self.season.deck.players and (parsed or not matches(text, _names(self.known))):
            example = f"{parsed[0] if parsed else 'MIA-QB'}:4"
            raise HuddleError(f"'{shortened(text)}' is not known yet; add its stars, as in {example}.")
        return find(text, _names(self.known), "card")

    def _parse_id(self, text: str) -> tuple[str, str, str] | None:
        """Parse as `as_card_id` does, but also accept the full name of a team in the deck."""
        parsed, teams = as_card_id(text), self.season.deck.teams
        if parsed and all(team.code != parsed[1] for team in teams):
            code = next((team.code for team in teams if fold(team.name) == fold(parsed[1])), parsed[1])
            return parsed[0].replace(parsed[1], code, 1), code, parsed[2]
        return parsed

    def correct(self, text: str, stars: str, name: str = "") -> str:
        """Note the stars and name printed on a card, which need not be in the deck. Return its id."""
        rating = number(stars, "A card's stars", STARS[0], STARS[-1])
        if parsed := self._parse_id(text):
            card, team, position = parsed
        elif self.known and (self.season.deck.players or matches(text, _names(self.known))):
            found = self.known[find(text, _names(self.known), "card")]
            card, team, position = found.id, found.team, found.position
        else:
            raise HuddleError(f"'{shortened(text)}' is not a card; type its team and position, as in MIA-QB.")
        was = self.known.get(card)
        name = plain_text(name, "name", limits.NOTE_LENGTH) or (was.name if was else card)
        if was is None or (was.stars, was.name) != (rating, name):
            as_read = CardAsRead(card=card, team=team, position=position, stars=rating, name=name)
            self.known[card] = as_read.as_player()
            self.corrections.append(as_read)
        return card


def _names(cards: Mapping[str, Player]) -> dict[str, tuple[str, ...]]:
    return {card.id: (card.id, card.name) for card in cards.values()}


def price(text: str) -> int:
    return number(text, "A price", 0, limits.TOKENS)


def amount(text: str) -> int:
    return number(text, "A number of tokens", -limits.TOKENS, limits.TOKENS)


def scores(season: HuddleSeason, typed: Mapping[int, str], week: Stage | None) -> list[Score]:
    week = week or week_to_score(season, list(typed))
    return [score(week, seat, text) for seat, text in typed.items()]


def score(week: Stage, seat: int, text: str) -> Score:
    """Parse a score: one total, or a number for each slot in rolling order."""
    values = numbers(text, "A score")
    if len(values) == 1:
        return Score(week=week, manager=seat, points=values[0])
    if len(values) != len(SLOTS):
        raise HuddleError(f"A score is one total, or seven numbers for {listed(SLOTS)}; not {len(values)}.")
    return slot_score(week, seat, dict(zip(SLOTS, values, strict=True)))


def slot_score(week: Stage, seat: int, parts: Mapping[str, int]) -> Score:
    total = number(str(sum(parts.values())), "A score")
    return Score(week=week, manager=seat, points=total, parts={s: parts[s] for s in SLOTS if s in parts})


def slot(text: str) -> str:
    return slot_named(text) or find(text, {name: (name,) for name in SLOTS}, "slot")


def lineup(cards: Cards, week: Stage, seat: int, typed: Iterable[tuple[str, str]]) -> Lineup:
    slots, roster = {}, cards.season.rosters[seat]
    for name, text in typed:
        word = {"none": EMPTY, "-": EMPTY, "automatic": AUTOMATIC}.get(text.lower(), text.lower())
        slots[slot(name)] = word if word in (EMPTY, AUTOMATIC) else cards.find(text, roster)
    placed = [card for card in slots.values() if card not in (EMPTY, AUTOMATIC)]
    if len(set(placed)) < len(placed):
        raise HuddleError("A card can start in only one slot.")
    return Lineup(week=week, manager=seat, slots=slots)


def stack(season: HuddleSeason, week: Stage, seat: int, cards: Sequence[str]) -> Stack:
    """Make the entry that gives these cards stack dice, keeping other teams' choices. No cards clears all."""
    hand = season.weeks[week].hands[seat] if week in season.weeks else Hand(())
    team_of = {card.id: card.team for card in hand.cards}
    teams = [team_of[card] for card in cards if card in team_of]
    if alone := [team for team in teams if team not in hand.stacks()]:
        raise HuddleError(f"{season.names[seat]} holds only one {alone[0]} card, which is no stack.")
    kept = [card for card in hand.chosen if cards and team_of.get(card) in set(hand.stacks()) - set(teams)]
    return Stack(week=week, manager=seat, cards=tuple(dict.fromkeys([*kept, *cards])))


def trade(cards: Cards, week: Stage, gives: Mapping[int, Sequence[str]]) -> Trade:
    """Make a trade from what each of two managers gives: cards, a number of tokens, or `nothing`."""
    if len(gives) != 2:
        raise HuddleError("A trade is between two; say what each gives, as in Ana=MIA-TE,2 Ben=CHI-TE.")
    offers = []
    for seat, items in gives.items():
        things = [item.strip() for item in items if item.strip().lower() not in ("", "-", "nothing")]
        amounts = [item for item in things if item.lstrip("+-").isdigit()]
        tokens = sum(map(price, amounts))
        named = [cards.find(item, cards.season.rosters[seat]) for item in things if item not in amounts]
        offers.append(Offer(seat, tuple(dict.fromkeys(named)), price(str(tokens))))
    if not any(offer.cards or offer.tokens for offer in offers):
        raise HuddleError("In that trade nobody gives anything.")
    return Trade(week=week, offers=(offers[0], offers[1]))


_EFFECT_WORDS = {**KEYWORDS, "nothing": {}}


def news(cards: Cards, week: Stage, holder: int | None, text: str) -> News:
    """Parse a News card given by id or title, or typed as its effect. `holder` is the seat that drew it."""
    deck = {card.id: card for card in cards.season.deck.news}
    titles = {card.id: (card.id, card.title) for card in deck.values()}
    named = re.sub(r"(?i)^([tp])o?(\d)$", r"\g<1>0\2", text.strip())  # T3 and TO3 both mean T03
    is_card = any(named.casefold() == name.casefold() for names in titles.values() for name in names)
    if not is_card and (not deck or _looks_like_effect(text)):
        effect, player = _effect(cards, text, holder)
        return News(week=week, effect=effect, manager=None if effect.team else holder, player=player)
    of_team = [card.id for card in deck.values() if card.team == named.upper() and holder is None]
    card = deck[of_team[0] if len(of_team) == 1 and not is_card else find(named, titles, "News card")]
    if card.team and holder is not None:
        raise HuddleError(f"{card.id} is Team News, which no manager holds; give it by itself.")
    return News(week=week, card=card.id, manager=holder)


def with_choices(
    cards: Cards, drawn: Sequence[News], players: Sequence[str], opponents: Sequence[int]
) -> list[News]:
    """Assign the chosen `players` and `opponents` to the News cards that need a choice, in order."""
    season, entries = cards.season, list(drawn)
    deck = {card.id: card for card in season.deck.news}
    effects = [entry.effect or deck[entry.card] for entry in entries]
    aimed = [place for place, effect in enumerate(effects) if effect.who == "opponent"]
    picking = [place for place, e in enumerate(effects) if (e.pick or e.injury) and not e.team]
    if len(opponents) > len(aimed) or len(players) > len(picking):
        raise HuddleError("More choices were given than these News cards leave to their holders.")
    for place, opponent in zip(aimed, opponents, strict=False):
        entries[place] = replace(entries[place], opponent=opponent)
    reach = {place: _in_reach(season, entries[place], effects[place]) for place in picking}
    for text in players:
        card = cards.find(text, chain(*reach.values()))
        fitting = (place for place, held in reach.items() if any(each.id == card for each in held))
        place = next(fitting, min(reach))
        entries[place] = replace(entries[place], player=card)
        del reach[place]
    return entries


def _in_reach(season: HuddleSeason, entry: News, effect: Effect) -> list[Player]:
    """Return the player cards that a Player News entry could affect."""
    if entry.manager is None:
        return []
    seats: Sequence[int] = [entry.manager]
    if effect.who == "opponent":
        match = season.match_of(entry.week, entry.manager)
        opponents = match.opponents(entry.manager) if match else ()
        seats = [entry.opponent] if entry.opponent else opponents
    return [card for seat in seats for card in season.rosters[seat]]


def _effect_words(text: str) -> list[str]:
    """Split a typed effect into words, with `+2 tokens` as `tokens+2` and `no stacks` as `no_stacks`."""
    spaced = re.sub(r"(?i)no[- ]stacks?", "no_stacks", text.replace("–", "-").replace("−", "-"))
    spaced = re.sub(r"(?i)tokens?[\s:]*([+-]\d+)|([+-]\d+)[\s:]*tokens?", r" tokens\1\2 ", spaced)
    return re.findall(r"tokens[+-]\d+|[+-]\d+|[^\s:,+-]+(?:-[^\s:,+\d-][^\s:,+-]*)*", spaced)


def _looks_like_effect(text: str) -> bool:
    does = "|".join([r"(?i)(tokens)?[+-]\d+|nothing", *(key for key in WHAT if key in KEYWORDS)])
    return any(re.fullmatch(does, word) for word in _effect_words(text))


def _effect(cards: Cards, text: str, holder: int | None) -> tuple[Effect, str]:
    """Parse `MIA:-1` or `opponent:highest:injury`, in any order, into an effect and any card it names."""
    fields: dict[str, Any] = {}
    player, place = "", []
    for word in _effect_words(text):
        if word.lower() in _EFFECT_WORDS:
            fields.update(_EFFECT_WORDS[word.lower()])
        elif word.startswith(("tokens+", "tokens-")):
            fields["tokens"] = amount(word.removeprefix("tokens"))
        elif word[0] in "+-":
            fields["dice"] = number(word, "A News card's dice", -limits.NEWS_DICE, limits.NEWS_DICE)
        elif word.lower() in ("die", "dice"):
            continue
        elif slot_named(word):
            fields["slot"] = slot_named(word)
        elif holder is None and word.replace(".", "").isalnum():
            place.append(word)
        elif as_card_id(word):
            fields["pick"], player = "choice", cards.find(word)
        else:
            fields, place = {}, []
            break
    if place:
        fields["team"] = team(cards, " ".join(place))
    effect = Effect(**fields)
    if nonsense(effect) or not (does_something(effect) or text.strip().lower() == "nothing"):
        raise HuddleError(
            f"'{shortened(text)}' does not say where and what; type News like MIA:-1 for a team, "
            "or K:+1, opponent:highest:injury or tokens:+2 for a manager."
        )
    return effect, player


def team(cards: Cards, text: str) -> str:
    """Return the code of the team that `text` names. Without a deck, accept any short code as a new team."""
    teams: dict[str, tuple[str, ...]] = {card.team: (card.team,) for card in cards.known.values()}
    teams.update({team.code: (team.code, team.name) for team in cards.season.deck.teams})
    if cards.season.deck.teams:
        return find(text, teams, "team")
    if not teams or text.upper() in teams or len(text) <= _CODE_LENGTH:
        return text.upper()
    if same := [team for team in teams if known_code(text) and known_code(team) == known_code(text)]:
        return same[0]
    known = listed(list(teams)[:6], "or")
    raise HuddleError(f"No card so far is of '{shortened(text)}'; give a team's code, such as {known}.")
