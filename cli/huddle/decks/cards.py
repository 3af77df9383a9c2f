"""Changing, adding, copying and removing cards. Other cards keep their ids, so printed ones stay good."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from itertools import count, cycle
from typing import Any, NamedTuple

from msgspec.structs import fields, replace

from huddle.decks.opened import Card, Item, OpenDeck, Rewrite, kind_of
from huddle.decks.values import Values
from huddle.errors import HuddleError
from huddle.games.huddle.deck.cards import (
    MANAGERS,
    POSITIONS,
    STAR_CURVE,
    STARS,
    Deck,
    NewsCard,
    Player,
    player_id,
)
from huddle.games.huddle.deck.checks import news_piles, too_few_players
from huddle.games.huddle.deck.defaults import free_ids
from huddle.games.huddle.deck.files import deck_as_data, load_deck

_WEEKS_OF_NEWS = 7  # six managers meet once each, and then have their playoffs


class Edited(NamedTuple):
    opened: OpenDeck
    key: str = ""  # of the item that it concerns, afterwards


def as_entry(item: Item) -> dict[str, Any]:
    only: dict[str, Any] = {kind_of(item): (item,)}
    entry: dict[str, Any] = deck_as_data(Deck(**only))[kind_of(item)][0]
    return entry


def with_values(item: Any, values: Values) -> Any:
    usual = {field.name: field.default for field in fields(item)}
    return replace(item, **{key: usual[key] if value is None else value for key, value in values.items()})


def with_news_written(opened: OpenDeck) -> OpenDeck:
    """The default News that the deck has without listing it would go as soon as it listed one card."""
    rewrite = Rewrite(opened)
    unwritten = [card for card in opened.deck.news if not opened.entry(card) and not opened.inherits(card)]
    rewrite.add("news", [as_entry(card) for card in unwritten])
    return rewrite.done()


def with_teams_written(opened: OpenDeck) -> OpenDeck:
    """Teams that only the players name get their colours by their order, which a change could upset."""
    rewrite = Rewrite(opened)
    if not opened.parts.teams and not opened.parts.extends:
        rewrite.add("teams", [as_entry(team) for team in opened.deck.teams])
    return rewrite.done()


def _ready(opened: OpenDeck, card: Card) -> OpenDeck:
    return with_teams_written(opened) if isinstance(card, Player) else with_news_written(opened)


def _series(card: Card) -> str:
    return player_id(card.team, card.position) if isinstance(card, Player) else "T" if card.team else "P"


def _is_dealt(card: Card) -> bool:
    """Whether its id is one that follows from the card, and not the user's own."""
    return re.fullmatch(rf"{re.escape(_series(card))}\d*", card.id) is not None


def _taken(opened: OpenDeck) -> set[str]:
    return {key.upper() for key in (*opened.source.places, *opened.items)}


def _free_id(card: Card, taken: set[str]) -> str:
    if isinstance(card, NewsCard):
        return next(free_ids(_series(card), taken))
    return next(new for nth in count(1) if (new := player_id(card.team, card.position, nth)) not in taken)


def keep_ids(rewrite: Rewrite, leaving: Iterable[Card]) -> None:
    """Write down the ids of the cards that would move up into the place of those that leave."""
    opened, gone = rewrite.opened, {card.id: _series(card) for card in leaving}
    gaps = {_series(card) for card in leaving if opened.inherits(card) or "id" in _written(opened, card)}
    cards: tuple[Card, ...] = (*opened.deck.players, *opened.deck.news)
    for card in cards:
        if card.id in gone:
            gaps.add(gone[card.id])
        elif _series(card) in gaps and (entry := opened.entry(card)) and "id" not in entry.values:
            rewrite.change(entry, {"id": card.id})


def _written(opened: OpenDeck, card: Card) -> Container[str]:
    return entry.values if (entry := opened.entry(card)) else ()


def change_card(opened: OpenDeck, card: Card, values: Values) -> Edited:
    wanted: Card = with_values(card, values)
    if wanted == card:
        return Edited(opened, card.id)
    moves = _series(wanted) != _series(card)
    if moves or not opened.entry(card):
        opened = _ready(opened, card)
    rewrite, entry = Rewrite(opened), opened.entry(card)
    if moves and _is_dealt(card):
        wanted = replace(wanted, id=_free_id(wanted, _taken(opened)))
        values = {**values, "id": wanted.id}
        keep_ids(rewrite, [card])
    if entry and not opened.inherits(card):
        rewrite.change(entry, values)
        return Edited(rewrite.done(), wanted.id)
    if not moves and (changed := _overridden(opened, wanted, values)):
        return Edited(changed, card.id)
    rewrite.add("remove", [card.id])  # an entry cannot take a key away from a card of the default deck
    rewrite.add(kind_of(card), [as_entry(wanted)])
    rewrite.remove([entry])
    return Edited(rewrite.done(), wanted.id)


def _overridden(opened: OpenDeck, wanted: Card, values: Values) -> OpenDeck | None:
    """With just these keys over the default deck's card, if that gives the card that is wanted."""
    rewrite = Rewrite(opened)
    if "name" in values and wanted.text:
        values = {**values, "text": wanted.text}
    if entry := opened.entry(wanted):
        rewrite.change(entry, values)
    else:
        given = {key: value for key, value in values.items() if value is not None}
        rewrite.add(kind_of(wanted), [{"id": wanted.id, **given}])
    try:
        changed = rewrite.done()
    except HuddleError:
        return None
    return changed if changed.items.get(wanted.id) == wanted else None


def add_cards(opened: OpenDeck, cards: list[Card], after: Card | None = None) -> Edited:
    """Cards of one kind, each under a new id."""
    opened = _ready(opened, cards[0])
    rewrite, taken, new = Rewrite(opened), _taken(opened), []
    for card in cards:
        new.append(replace(card, id=_free_id(card, taken)))
        taken.add(new[-1].id)
    rewrite.add(kind_of(new[0]), [as_entry(card) for card in new], opened.entry(after) if after else None)
    return Edited(rewrite.done(), new[0].id)


def new_player(deck: Deck, team: str = "") -> Player:
    """Where the deck is thinnest, with the stars that its curve lacks most."""
    sizes, mates = Counter(card.team for card in deck.players), Counter[str]()
    team = team or min((each.code for each in deck.teams), key=sizes.__getitem__, default="")
    if not team:
        raise HuddleError("Add a team first.")
    mates.update(card.position for card in deck.players if card.team == team)
    piles = Counter(card.position for card in deck.players)
    position = min(POSITIONS, key=lambda position: (mates[position], piles[position]))
    held = Counter(card.stars for card in deck.players if card.position == position)
    stars = min(STARS, key=lambda stars: (held[stars] + 0.5) / STAR_CURVE[stars - 1])
    return Player(id="", name="New Player", team=team, position=position, stars=stars)


def add_player(opened: OpenDeck, team: str) -> Edited:
    last = next((card for card in reversed(opened.deck.players) if card.team == team), None)
    return add_cards(opened, [new_player(opened.deck, team)], last)


def add_news(opened: OpenDeck) -> Edited:
    return add_cards(opened, [NewsCard(id="", title="Our Own News", slot=POSITIONS[0], dice=1)])


def fill_up(opened: OpenDeck, managers: int) -> Edited:
    """Add made-up players and News of the default deck until there are enough for so many managers."""
    deck, added = opened.deck, list[Card]()
    names = {card.name for card in deck.players}
    spare = [card for card in load_deck().deck.players if card.name not in names]
    while managers in MANAGERS and any(too_few_players(deck, managers)):
        new = new_player(deck)
        alike = (card for card in spare if card.position == new.position)
        if model := min(alike, key=lambda card: abs(card.stars - new.stars), default=None):
            spare.remove(model)
            new = replace(new, name=model.name, text=model.text)
        added.append(new)
        deck = replace(deck, players=(*deck.players, new))
    for more in (added, _lacking_news(deck, managers) if managers in MANAGERS else []):
        opened = add_cards(opened, more).opened if more else opened
    return Edited(opened)


def _lacking_news(deck: Deck, managers: int) -> list[Card]:
    """So that every team has a card, and neither pile runs out in a short season."""
    titles, (team_news, player_news) = {card.title for card in deck.news}, news_piles(deck)
    ours, added = load_deck().deck.news, list[Card]()
    stories = cycle(sorted((card for card in ours if card.team), key=lambda card: card.title in titles))
    told = {card.team: 0 for card in deck.players}
    told |= Counter(card.team for card in deck.news if card.team in told)
    while told and (team_news + len(added) < _WEEKS_OF_NEWS or not all(told.values())):
        told[team := min(told, key=told.__getitem__)] += 1
        added.append(replace(next(stories), team=team))
    spare = [card for card in ours if not card.team and card.title not in titles]
    wanted = min(managers * _WEEKS_OF_NEWS - player_news, len(spare))
    return added + [spare[n * len(spare) // wanted] for n in range(wanted)]  # ours are in order of position


def remove_card(opened: OpenDeck, card: Card) -> Edited:
    if opened.deck.players == (card,):
        raise HuddleError("A deck needs a player, so its last one cannot be removed.")
    opened = _ready(opened, card)
    rewrite = Rewrite(opened)
    keep_ids(rewrite, [card])
    rewrite.add("remove", [card.id] * opened.inherits(card))
    rewrite.remove([opened.entry(card)])
    if len((left := rewrite.done()).items) >= len(opened.items):
        raise HuddleError("A team that is added to our deck always has a News card; change this one instead.")
    return Edited(left)
