"""Applying the editor's fields to a card or team. Typed text is read as it would be in a deck's file."""

import random
from typing import Any

from msgspec.structs import fields, replace

from huddle import limits
from huddle.errors import BadFile, HuddleError, Place
from huddle.files.sandbox import is_template
from huddle.games.huddle.deck import keys, looks
from huddle.games.huddle.deck.cards import SLOTS, Deck, Item, NewsCard, Player
from huddle.games.huddle.deck.effects import PICKS
from huddle.games.huddle.deck.load import news_text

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

_EFFECT_FIELDS = {"whom": WHOM, "where": WHERE, "what": WHAT}
_REQUIRED = ("name", "title", "position", "stars", "code", "color", "team", "dice")
_LABELS = {"title": "headline", "color": "colour", "dice": "number of dice"}
_COUNTS = {"copies": range(1, limits.COPIES + 1), "dice": range(1, limits.NEWS_DICE + 1)}  # a file may say 0


def typed_value(value_type: keys.KeyReader, key: str, text: str, owner: str) -> Any:
    """Parse the text of one key, or raise an error. `owner` names the card or deck in the message."""
    try:
        return keys.read_value(value_type, key, text.replace("\r\n", "\n"), owner, Place(""))
    except BadFile as error:
        raise HuddleError(error.faults[0].text) from None


def with_field(item: Item, field: str, text: str, deck: Deck) -> Item:
    """Return a copy of `item` with one field set from `text`. Most fields are keys of a deck's file."""
    if field == "colors":
        color, _, accent = text.partition(" ")
        return _with_key(_with_key(item, "color", color), "accent", accent)
    if field == "picture" and not text:
        for key in keys.PICTURE:
            item = _with_key(item, key, "")
        return item
    if isinstance(item, Player) and field == "look":
        return _another_look(item)
    if isinstance(item, Player) and field == "name":
        item = replace(item, stand_in=False)
    if isinstance(item, NewsCard) and text in _EFFECT_FIELDS.get(field, ()):
        return _with_effect(item, field, text, deck)
    if isinstance(item, NewsCard) and field == "amount":
        amount = _read(item, "dice", text)
        return replace(item, dice=amount if item.dice > 0 else -amount)
    if field == "team" and text not in {team.code for team in deck.teams}:
        raise HuddleError("The deck has no such team now.")
    new = _with_key(item, field, text)
    if isinstance(new, NewsCard) and new.team and new.tokens:
        raise HuddleError("Nobody holds Team News, so it cannot give or take tokens.")
    return new


def _with_key(item: Item, key: str, text: str) -> Item:
    return replace(item, **{key: _read(item, key, text)})


def _read(item: Item, key: str, text: str) -> Any:
    """Parse a key's text, where empty text gives the default. Ids and picture names cannot be typed."""
    if key not in keys.KEYS[item.kind] or key == "id" or (key in ("picture", "logo") and text):
        raise HuddleError("That cannot be changed here.")
    value_type, label = _COUNTS.get(key, keys.KEYS[item.kind][key]), _LABELS.get(key, key)
    value = typed_value(value_type, key, text, item.label) if text.strip() else ""
    if value == "" and key in _REQUIRED:
        raise HuddleError(f"The {label} cannot be empty.")
    if value == "":
        return next(field.default for field in fields(item) if field.name == key)
    return value


def _another_look(player: Player) -> Player:
    """Give the player a random other pose, backdrop, uniform and facing."""
    now = looks.look_of(player)
    pools = {key: looks.CHOICES[key] for key in ("uniform", "facing")}
    pools["backdrop"] = tuple(looks.backdrops_of(player.team))
    pools["pose"] = looks.POSES[player.position]
    look = {key: random.choice([each for each in pool if each != now[key]]) for key, pool in pools.items()}
    return replace(player, **look)


def effect_choices(card: NewsCard) -> dict[str, str]:
    """Describe a card's effect as one choice from each of WHOM, WHERE and WHAT."""
    does = {"out": card.out, "injury": card.injury, "more": card.dice > 0, "fewer": card.dice < 0}
    return {
        "whom": "team" if card.team else card.who,
        "where": card.slot or card.pick or "nobody",
        "what": next((what for what in does if does[what]), "nothing"),
    }


def _with_effect(card: NewsCard, field: str, choice: str, deck: Deck) -> NewsCard:
    """Set one of the three choices, and adjust the other two so that the effect stays valid."""
    whom, where, what = (effect_choices(card) | {field: choice}).values()
    is_incomplete = (where == "nobody") != (what == "nothing")
    if whom == "team":
        where = "nobody"
    elif is_incomplete and field == "where":
        what = "nothing" if where == "nobody" else "more"
    elif is_incomplete:
        where = "nobody" if what == "nothing" else SLOTS[0]
    new = replace(
        card,
        who="opponent" if whom == "opponent" else "self",
        team=(card.team or deck.teams[0].code) if whom == "team" else "",
        slot=where if where in SLOTS else "",
        pick=where if where in PICKS else "",
        dice=(abs(card.dice) or 1) * {"more": 1, "fewer": -1}.get(what, 0),
        out=what == "out",
        injury=what == "injury",
        tokens=0 if whom == "team" else card.tokens,
    )
    if is_template(card.text) and ((card.team and not new.team) or (card.slot and not new.slot)):
        return replace(new, text=news_text(card, deck))  # it could no longer be filled in
    return new
