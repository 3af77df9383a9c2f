"""From typed News to entries: a card of the deck, or the effect of one that the ledger does not know."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import Any

from msgspec.structs import replace

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.huddle.deck.cards import Effect, Player, slot_named
from huddle.games.huddle.deck.effects import KEYWORDS, WHAT, does_something, nonsense
from huddle.games.huddle.rules.entries import News
from huddle.games.huddle.rules.parse import Cards, amount, as_card_id
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.parse import number
from huddle.league.stage import Stage
from huddle.names import find
from huddle.words import shortened

_EFFECT_WORDS = {**KEYWORDS, "nothing": {}}


def news(cards: Cards, week: Stage, holder: int | None, text: str) -> News:
    """A News card by its id or title, or typed as its effect."""
    deck = {card.id: card for card in cards.season.deck.news}
    titles = {card.id: (card.id, card.title) for card in deck.values()}
    named = re.sub(r"(?i)^([tp])o?(\d)$", r"\g<1>0\2", text.strip())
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
    """Hand the holders' choices to the News cards that leave any, in the order of the cards."""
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
    """The cards on the rosters that Player News could fall on."""
    if entry.manager is None:
        return []
    seats: Sequence[int] = [entry.manager]
    if effect.who == "opponent":
        match = season.match_of(entry.week, entry.manager)
        seats = [entry.opponent] if entry.opponent else match.opponents(entry.manager) if match else ()
    return [card for seat in seats for card in season.rosters[seat]]


def _effect_words(text: str) -> list[str]:
    spaced = re.sub(r"(?i)no[- ]stacks?", "no_stacks", text.replace("–", "-").replace("−", "-"))
    spaced = re.sub(r"(?i)tokens?[\s:]*([+-]\d+)|([+-]\d+)[\s:]*tokens?", r" tokens\1\2 ", spaced)
    return re.findall(r"tokens[+-]\d+|[+-]\d+|[^\s:,+-]+(?:-[^\s:,+\d-][^\s:,+-]*)*", spaced)


def _looks_like_effect(text: str) -> bool:
    does = "|".join([r"(?i)(tokens)?[+-]\d+|nothing", *(key for key in WHAT if key in KEYWORDS)])
    return any(re.fullmatch(does, word) for word in _effect_words(text))


def _effect(cards: Cards, text: str, holder: int | None) -> tuple[Effect, str]:
    """`MIA:-1`, `K:+1`, `opponent:highest:injury`, `tokens:+2`: words in any order."""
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
            "or Ana=K:+1, Ana=opponent:highest:injury or Ana=tokens:+2 for a manager."
        )
    return effect, player


def team(cards: Cards, text: str) -> str:
    """A team of the deck; without one, any code, since its cards may be picked up later that week."""
    teams: dict[str, tuple[str, ...]] = {card.team: (card.team,) for card in cards.known.values()}
    teams.update({team.code: (team.code, team.name) for team in cards.season.deck.teams})
    return find(text, teams, "team") if cards.season.deck.teams else text.upper()
