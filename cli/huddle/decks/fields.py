"""From what was typed or chosen in one field to the keys that it sets, read as a deck's file would be."""

import random
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from huddle import limits
from huddle.errors import BadFile, HuddleError, Place
from huddle.files.sandbox import is_template
from huddle.games.huddle.deck import keys, looks
from huddle.games.huddle.deck.cards import SLOTS, Deck, Item, NewsCard, Player
from huddle.games.huddle.deck.effects import FIELDS, ON_PLAYERS, PICKS
from huddle.games.huddle.deck.load import news_text

Values = dict[str, Any]  # None takes a key out

WHOM = {"self": "Whoever draws it", "opponent": "Their opponent", "team": "A whole team"}
WHERE = {
    **{slot: slot for slot in SLOTS},
    "highest": "Most stars",
    "lowest": "Fewest stars",
    "choice": "Any one",
    "nobody": "No player",
}
WHAT = {
    "more": "More dice",
    "fewer": "Fewer dice",
    "out": "Sits out",
    "injury": "Injured",
    "nothing": "Nothing",
}

_READERS = {"players": keys.PLAYER, "news": keys.NEWS, "teams": keys.TEAM}
_NEEDED = ("name", "title", "position", "stars", "code", "color", "team")
_OURS = ("id", "picture", "logo")  # never typed
_LABELS = {"title": "headline", "color": "colour"}
_COUNTS: keys.KeyReaders = {  # they start at 1 in a field, though not in a deck's file
    "copies": range(1, limits.COPIES + 1),
    "dice": range(1, limits.NEWS_DICE + 1),
}


def setting_for(field: str, text: str, most: int = limits.CARD_NAME_LENGTH) -> str:
    """The deck's own name or layout."""
    if field not in ("name", "layout"):
        raise HuddleError("That cannot be changed here.")
    if len(text.strip()) > most:
        raise HuddleError(f"The {field} of the deck is longer than the limit of {most} characters.")
    return str(_typed(str, field, text, "the deck"))


def values_for(item: Item, typed: Mapping[str, str], deck: Deck) -> Values:
    values: Values = {}
    for field, text in typed.items():
        if field in ("picture", "logo") and not text and hasattr(item, field):
            values |= dict.fromkeys(keys.PICTURE if field == "picture" else [field])
        elif field == "colors":
            values |= values_for(item, dict(zip(("color", "accent"), text.split(), strict=False)), deck)
        elif field == "look" and isinstance(item, Player):
            values |= _another_look(item) if text else dict.fromkeys(looks.KEYS)
        elif field in ("whom", "where", "what", "amount") and isinstance(item, NewsCard):
            values |= _effect(item, field, text, deck)
        else:
            values[field] = _read(item, field, text)
    if isinstance(item, Player) and item.stand_in and "name" in values:
        values["stand_in"] = None
    if values.get("tokens") and getattr(item, "team", ""):
        raise HuddleError("Nobody holds Team News, so it cannot give or take tokens.")
    if values.get("team") and values["team"] not in {team.code for team in deck.teams}:
        raise HuddleError("The deck has no such team now.")
    return values


def _read(item: Item, key: str, text: str) -> Any:
    readers = _READERS[item.kind]
    if key not in readers or key in _OURS:
        raise HuddleError("That cannot be changed here.")
    if not text.strip():
        if key in _NEEDED:
            raise HuddleError(f"The {_LABELS.get(key, key)} cannot be empty.")
        return None
    value = _typed(_COUNTS.get(key, readers[key]), key, text, item.label)
    usual = value == 1 if key == "copies" else key != "number" and not value
    return None if usual else value


def _typed(read: keys.KeyReader, key: str, text: str, owner: str) -> Any:
    try:
        return keys.read_value(read, key, text.replace("\r\n", "\n"), owner, Place(""))
    except BadFile as error:
        raise HuddleError(error.faults[0].text) from None


def _another_look(player: Player) -> Values:
    """Another pose, backdrop and uniform for the same person."""
    now = looks.look_of(player)
    pools = {key: looks.CHOICES[key] for key in ("uniform", "facing")}
    pools["backdrop"] = tuple(looks.backdrops_of(player.team))
    pools["pose"] = looks.POSES[player.position]
    return {key: random.choice([each for each in pool if each != now[key]]) for key, pool in pools.items()}


def effect_choices(card: NewsCard) -> dict[str, str]:
    """Which of WHOM, WHERE and WHAT the card has."""
    does = {"out": card.out, "injury": card.injury, "more": card.dice > 0, "fewer": card.dice < 0}
    return {
        "whom": "team" if card.team else card.who,
        "where": card.slot or card.pick or "nobody",
        "what": next((what for what in does if does[what]), "nothing"),
    }


def _effect(card: NewsCard, field: str, text: str, deck: Deck) -> Values:
    """One choice, with whatever else has to follow for the card to make sense."""
    if field == "amount":
        amount = _read(card, "dice", text)
        if not amount:
            raise HuddleError("Say how many dice, or choose another effect.")
        return {"dice": amount if card.dice > 0 else -amount}
    if text not in {"whom": WHOM, "where": WHERE, "what": WHAT}[field]:
        raise HuddleError("That is not one of the choices.")
    whom, where, what = (effect_choices(card) | {field: text}).values()
    if whom == "team":
        where = "nobody"
    elif field == "where" and (where == "nobody") != (what == "nothing"):
        what = "nothing" if where == "nobody" else "more"
    elif (where == "nobody") != (what == "nothing"):
        where = "nobody" if what == "nothing" else SLOTS[0]
    new = replace(
        card,
        who="opponent" if whom == "opponent" else "self",
        team=(card.team or next((team.code for team in deck.teams), "")) if whom == "team" else "",
        slot=where if where in SLOTS else "",
        pick=where if where in PICKS else "",
        dice=(abs(card.dice) or 1) * {"more": 1, "fewer": -1}.get(what, 0),
        tokens=0 if whom == "team" else card.tokens,
        **{key: what == key for key in ON_PLAYERS if key != "dice"},
    )
    values = {key: getattr(new, key) or None for key in FIELDS if getattr(new, key) != getattr(card, key)}
    if values.get("who") == "self":
        values["who"] = None
    if is_template(card.text) and ((card.team and not new.team) or (card.slot and not new.slot)):
        values["text"] = news_text(card, deck)  # it could no longer be filled in
    return values
