"""The editor's changes to a deck, in memory. No id is ever given to a second card."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count, cycle
from typing import Any, NamedTuple

from msgspec.structs import fields, replace

from huddle.errors import HuddleError
from huddle.games.huddle.deck.assemble import code_for, free_ids, spare_colors
from huddle.games.huddle.deck.cards import (
    MANAGERS,
    POSITIONS,
    STAR_CURVE,
    STARS,
    Card,
    Deck,
    Item,
    NewsCard,
    Player,
    Team,
    player_id,
)
from huddle.games.huddle.deck.checks import NEW_PLAYER, news_piles, too_few_players
from huddle.games.huddle.deck.load import load_deck

_WEEKS_OF_NEWS = 7  # six managers meet once each, and then have their playoffs


class Edit(NamedTuple):
    """A deck on its way to being saved. Each method gives the next edit."""

    deck: Deck
    used: frozenset[str]  # in capitals: every id and team code that the deck has or had
    key: str = ""  # of the item that the edit concerns, afterwards
    moved: Mapping[str, str] = {}  # each key that changes, with what it becomes

    def _with(self, items: Iterable[Item], key: str = "") -> "Edit":
        deck = self.deck.with_items(items)
        names = {*(card.id.upper() for card in deck.cards), *(team.code for team in deck.teams)}
        return self._replace(deck=deck, used=self.used | names, key=key)

    def change_card(self, card: Card, values: Mapping[str, Any]) -> "Edit":
        """A card that moves to another team, position or pile gets a new id, unless the user chose its id."""
        new = with_values(card, values)
        if _id_prefix(new) != _id_prefix(card) and card.id.rstrip("0123456789") == _id_prefix(card):
            new = replace(new, id=_free_id(new, self.used))
        items = (new if item is card else item for item in self.deck.items.values())
        return self._with(items, new.id)._replace(moved={card.id: new.id})

    def change_team(self, team: Team, values: Mapping[str, Any]) -> "Edit":
        """Change a team's fields. A new code also goes into its cards and their ids."""
        new = with_values(team, values)
        changed: dict[str, Item] = {team.key: new}
        if new.code != team.code:
            for card in self.deck.cards_of(team):
                has_default_id = card.id.startswith(f"{team.code}-")
                card_id = new.code + card.id.removeprefix(team.code) if has_default_id else card.id
                changed[card.id] = replace(card, team=new.code, id=card_id)
        moved = {key: item.key for key, item in changed.items()}
        return self._with((self.deck.items | changed).values(), new.key)._replace(moved=moved)

    def add_cards(self, cards: Iterable[Card], after: Card | None = None) -> "Edit":
        used, new = set(self.used), []
        for card in cards:
            new.append(replace(card, id=_free_id(card, used)))
            used.add(new[-1].id)
        items = list(self.deck.items.values())
        at = items.index(after) + 1 if after else len(items)
        return self._with([*items[:at], *new, *items[at:]], new[0].id if new else "")

    def add_player(self, team: str = "", **values: Any) -> "Edit":
        people = [position for position in POSITIONS if position != "D/ST"]  # a photo is of somebody
        card = with_values(_new_player(self.deck, team, people if "picture" in values else POSITIONS), values)
        mates = [other for other in self.deck.players if other.team == card.team]
        return self.add_cards([card], mates[-1] if mates else None)

    def add_news(self) -> "Edit":
        return self.add_cards([NewsCard(id="", title="Our Own News", slot=POSITIONS[0], dice=1)])

    def add_team(self, like: Team | None = None) -> "Edit":
        """A team with one player and a News card, or a copy of a team and its players in other colours."""
        deck, name = self.deck, f"{like.name} 2" if like else "New Team"
        color, accent = next(spare_colors(team.color for team in deck.teams))
        team = replace(like or Team(code="", name="", color=""), name=name, color=color, accent=accent)
        team = replace(team, code=code_for(name, self.used))
        edit = self._with([*deck.items.values(), team])
        players = [replace(card, team=team.code) for card in deck.players if like and card.team == like.code]
        edit = edit.add_cards(players) if players else edit.add_player(team.code)
        if team_news := [card for card in deck.news if card.team]:
            edit = edit.add_cards([replace(_team_stories(deck)[0], team=team.code)], team_news[-1])
        return edit._replace(key=team.key)

    def remove(self, item: Item) -> "Edit":
        """Remove a card, or a team with its players and its News."""
        gone = [item, *self.deck.cards_of(item)] if isinstance(item, Team) else [item]
        edit = self._with(other for other in self.deck.items.values() if other not in gone)
        if not edit.deck.players:
            raise HuddleError("A deck needs a player, so its last one cannot be removed.")
        return edit

    def fill_up(self, managers: int) -> "Edit":
        """Add made-up players and News of the default deck until there are enough for so many managers."""
        if managers not in MANAGERS:
            raise HuddleError(f"A deck is filled up for {MANAGERS[0]} to {MANAGERS[-1]} managers.")
        edit, names = self, {card.name for card in self.deck.players}
        spare = [card for card in load_deck().deck.players if card.name not in names]
        while any(too_few_players(edit.deck, managers)):
            new = _new_player(edit.deck)
            alike = (card for card in spare if card.position == new.position)
            if model := min(alike, key=lambda card: abs(card.stars - new.stars), default=None):
                spare.remove(model)
                new = replace(new, name=model.name, text=model.text)
            edit = edit.add_cards([new])
        return edit.add_cards(_lacking_news(edit.deck, managers))._replace(key="")


def with_values(item: Any, values: Mapping[str, Any]) -> Any:
    """A copy of the item with these values. None resets a key to its default."""
    usual = {field.name: field.default for field in fields(item)}
    return replace(item, **{key: usual[key] if value is None else value for key, value in values.items()})


def _id_prefix(card: Card) -> str:
    """What the ids of such cards begin with."""
    if isinstance(card, Player):
        return player_id(card.team, card.position)
    return "T" if card.team else "P"


def _free_id(card: Card, used: frozenset[str] | set[str]) -> str:
    if isinstance(card, NewsCard):
        return next(free_ids(_id_prefix(card), used))
    return next(new for nth in count(1) if (new := player_id(card.team, card.position, nth)) not in used)


def _new_player(deck: Deck, team: str = "", positions: Sequence[str] = POSITIONS) -> Player:
    """A new player for the team and position with fewest cards, with the most under-represented rating."""
    sizes = Counter(card.team for card in deck.players)
    team = team or min((each.code for each in deck.teams), key=lambda code: sizes[code])
    mates = Counter(card.position for card in deck.players if card.team == team)
    piles = Counter(card.position for card in deck.players)
    position = min(positions, key=lambda position: (mates[position], piles[position]))
    held = Counter(card.stars for card in deck.players if card.position == position)
    stars = min(STARS, key=lambda stars: (held[stars] + 0.5) / STAR_CURVE[stars - 1])
    return Player(id="", name=NEW_PLAYER, team=team, position=position, stars=stars)


def _team_stories(deck: Deck) -> list[NewsCard]:
    """Our Team News, with the stories that the deck lacks first."""
    titles = {card.title for card in deck.news}
    ours = [card for card in load_deck().deck.news if card.team]
    return sorted(ours, key=lambda card: card.title in titles)


def _lacking_news(deck: Deck, managers: int) -> Sequence[NewsCard]:
    """The News cards to add so that every team has one, and neither pile runs out in a short season."""
    (team_news, player_news), stories, added = news_piles(deck), cycle(_team_stories(deck)), list[NewsCard]()
    per_team = {card.team: 0 for card in deck.players}
    per_team |= Counter(card.team for card in deck.news if card.team in per_team)
    while team_news + len(added) < _WEEKS_OF_NEWS or not all(per_team.values()):
        team = min(per_team, key=lambda code: per_team[code])
        per_team[team] += 1
        added.append(replace(next(stories), team=team))
    titles = {card.title for card in deck.news}
    spare = [card for card in load_deck().deck.news if not card.team and card.title not in titles]
    wanted = min(managers * _WEEKS_OF_NEWS - player_news, len(spare))
    return added + [spare[n * len(spare) // wanted] for n in range(wanted)]  # ours are in order of position
