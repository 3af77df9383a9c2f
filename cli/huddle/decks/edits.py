"""The editor's changes to a deck, in memory. No id is ever given to a second card."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count, cycle
from typing import Any

from msgspec.structs import replace

from huddle import words
from huddle.decks.fields import typed_value, with_field
from huddle.errors import HuddleError
from huddle.files.paths import CARDS
from huddle.games.huddle.deck import cards as records
from huddle.games.huddle.deck.assemble import code_for, free_ids, spare_colors
from huddle.games.huddle.deck.cards import POSITIONS, Card, Deck, Item, NewsCard, Player, Team, player_id
from huddle.games.huddle.deck.checks import NEW_PLAYER, news_piles, too_few_players
from huddle.games.huddle.deck.load import DeckSource, load_deck

SETTINGS = "deck:"  # the key of the deck's own settings
SMALL_DECK = CARDS / "starter"

_WEEKS_OF_NEWS = 7  # six managers meet once each, and then have their playoffs
# Fields that change bit by bit as the user types or drags.
_CONTINUOUS_FIELDS = (
    "name",
    "title",
    "text",
    "nickname",
    "code",
    "number",
    "focus",
    "zoom",
    "color",
    "accent",
)


class Edit:
    """One unsaved change to a deck. `opened` is the key of the card or team that is open, if any."""

    def __init__(self, source: DeckSource, opened: str = "") -> None:
        self.source, self.opened = source, opened
        self.items = source.deck.items  # by the keys that they had before the edit
        self.settings: dict[str, str] = {}
        self.shown = opened  # the key of the item to show afterwards
        self.label = ""  # for Undo: "the new card"
        self.reply = ""
        self.topic: object = None  # edits in a row on one topic, such as a name's letters, are undone as one
        self._used = {key.removeprefix(records.TEAM_KEY).upper() for key in (*self.items, *source.reserved)}

    @property
    def deck(self) -> Deck:
        return replace(self.source.deck, **self.settings).with_items(self.items.values())

    @property
    def item(self) -> Item:
        if self.opened not in self.items:
            raise HuddleError("The deck has no such card now. It may have been changed in the file.")
        return self.items[self.opened]

    def change(self, typed: Mapping[str, str]) -> None:
        """Apply the text typed into some fields of the open item, given by field name."""
        self.topic = tuple(typed) if typed.keys() <= set(_CONTINUOUS_FIELDS) else None
        if self.opened == SETTINGS:
            given = [key for key in ("name", "layout") if key in typed]
            self.settings = {key: typed_value(str, key, typed[key], "the deck") for key in given}
            self.label = f"the deck's {words.listed(given)}"
            return
        new = self.item
        for field, text in typed.items():
            new = with_field(new, field, text, self.source.deck)
        self.label = f"the change to {new.label}"
        self.shown = self._change_team(new) if isinstance(new, Team) else self._change_card(new)

    def _change_card(self, new: Card) -> str:
        """Store a card and return its id. A generated id follows a change of team, position or pile."""
        old = self.item
        assert not isinstance(old, Team)
        if _id_prefix(new) != _id_prefix(old) and old.id.rstrip("0123456789") == _id_prefix(old):
            new = self._with_free_id(new)
        self.items[old.id] = new
        return new.id

    def _change_team(self, new: Team) -> str:
        """Store a team and return its key. A new code also goes into the team's cards and their ids."""
        old = self.item
        assert isinstance(old, Team)
        other_codes = self._used - {old.code}
        if new.name != old.name and self._code_follows_name(old):
            new = replace(new, code=code_for(new.name, other_codes))
        if new.code in other_codes:
            raise HuddleError("Another team has that code.")
        self.items[old.key] = new
        if new.code == old.code:
            return new.key
        for card in self.source.deck.cards_of(old):
            moved = replace(card, team=new.code)
            if card.id.startswith(f"{old.code}-"):
                moved = replace(moved, id=new.code + card.id.removeprefix(old.code))
                if moved.id.upper() in self._used:
                    moved = self._with_free_id(moved)
                self._used.add(moved.id.upper())
            self.items[card.id] = moved
        return new.key

    def _code_follows_name(self, team: Team) -> bool:
        """Whether renaming the team changes its code: not if the user typed it, or the team is inherited."""
        entry = self.source.entries.get(team.key)
        built_in = (*load_deck().deck.teams, *load_deck(SMALL_DECK).deck.teams)
        is_typed = entry and "code" in entry.values and team_names(team) not in map(team_names, built_in)
        return not (is_typed or team.key in self.source.inherited)

    def add(self, kind: str, team: str = "") -> None:
        """Add a `player`, a `team` or `news`."""
        self.label = "the new team" if kind == "team" else "the new card"
        if kind == "team":
            self.shown = self._add_team(Team(code="", name="New Team", color=""))
        elif kind == "news":
            self.shown = self._add_card(NewsCard(id="", title="Our Own News", slot=POSITIONS[0], dice=1))
        else:
            self.shown = self._add_card(_new_player(self.deck, team))

    def copy(self) -> None:
        item = self.item
        self.label, self.reply = f"the copy of {item.label}", "This is the copy."
        if isinstance(item, Team):
            self.shown = self._add_team(replace(item, name=f"{item.name} 2"))
        else:
            self.shown = self._add_card(item)

    def remove(self) -> None:
        """Remove a card, or a team with its players and its News."""
        item = self.item
        cards = self.deck.cards_of(item) if isinstance(item, Team) else []
        for gone in (item, *cards):
            self.items.pop(gone.key)
        if not self.deck.players:
            raise HuddleError("A deck needs a player, so its last one cannot be removed.")
        also = f" and its {words.count(len(cards), 'card')}" if cards else ""
        self.label, self.shown = f"the removal of {item.label}", ""
        self.reply = f"Removed {item.label}{also}. Undo brings that back."

    def put_picture(self, name: str, zoom: float) -> None:
        """Put a photo on a card or a logo on a team. Where nothing is open, a photo gets a new card."""
        if not self.opened:
            people = [position for position in POSITIONS if position != "D/ST"]
            self.shown = self._add_card(_new_player(self.deck, positions=people))
        item = self.item if self.opened else self.items[self.shown]
        values = {"logo": name} if isinstance(item, Team) else {"picture": name, "focus": (), "zoom": zoom}
        self.items[item.key] = replace(item, **values)
        self.label = f"the picture of {item.label}"

    def rename(self, names: Mapping[str, str]) -> None:
        """Give players new names, by id."""
        self.label = "the names from the photos"
        for card_id, name in names.items():
            self.items[card_id] = replace(self.items[card_id], name=name)

    def fill_up(self, managers: int) -> None:
        """Add made-up players and News of the default deck until there are enough for so many managers."""
        if managers not in records.MANAGERS:
            raise HuddleError(f"A deck is not filled up for {managers} managers.")
        names = {card.name for card in self.deck.players}
        spare = [card for card in load_deck().deck.players if card.name not in names]
        while any(too_few_players(self.deck, managers)):
            new = _new_player(self.deck)
            alike = (card for card in spare if card.position == new.position)
            if model := min(alike, key=lambda card: abs(card.stars - new.stars), default=None):
                spare.remove(model)
                new = replace(new, name=model.name, text=model.text)
            self._add_card(new)
        added = words.count(len(self.deck.players) - len(self.source.deck.players), "made-up player")
        news = [self._add_card(card) for card in _lacking_news(self.deck, managers)]
        if news:
            added += f" and {words.count(len(news), 'News card')}"
        self.label, self.reply = "the added cards", f"Added {added}, so the deck serves {managers} managers."

    def _add_team(self, model: Team) -> str:
        """Add a team in spare colours, with copies of the model's players or else one new one, and News."""
        deck = self.deck
        color, accent = next(spare_colors(team.color for team in deck.teams))
        team = replace(model, code=code_for(model.name, self._used), color=color, accent=accent)
        self.items[team.key] = team
        players = [card for card in deck.players if card.team == model.code]
        for card in players or [_new_player(deck, team.code)]:
            self._add_card(replace(card, team=team.code))
        if any(card.team for card in deck.news):
            self._add_card(replace(_team_stories(deck)[0], team=team.code))
        return team.key

    def _add_card(self, model: Card) -> str:
        card = self._with_free_id(model)
        self.items[card.id] = card
        return card.id

    def _with_free_id(self, card: Card) -> Card:
        if isinstance(card, NewsCard):
            ids = free_ids(_id_prefix(card), ())
        else:
            ids = (player_id(card.team, card.position, nth) for nth in count(1))
        card_id = next(each for each in ids if each not in self._used)
        self._used.add(card_id)
        return replace(card, id=card_id)


def team_names(team: Any) -> tuple[str, ...]:
    """Return every name by which a card may refer to this team."""
    return team.code, team.name, team.nickname


def _id_prefix(card: Card) -> str:
    """Return the start of a generated id for this card: `MIA-QB`, or `T` or `P` for News."""
    if isinstance(card, Player):
        return player_id(card.team, card.position)
    return "T" if card.team else "P"


def _new_player(deck: Deck, team: str = "", positions: Sequence[str] = POSITIONS) -> Player:
    """Make a player for the team and position with fewest cards, with the rating that is most lacking."""
    sizes = Counter(card.team for card in deck.players)
    team = team or min((each.code for each in deck.teams), key=lambda code: sizes[code])
    mates = Counter(card.position for card in deck.players if card.team == team)
    piles = Counter(card.position for card in deck.players)
    position = min(positions, key=lambda position: (mates[position], piles[position]))
    held = Counter(card.stars for card in deck.players if card.position == position)
    stars = min(records.STARS, key=lambda stars: (held[stars] + 0.5) / records.STAR_CURVE[stars - 1])
    return Player(id="", name=NEW_PLAYER, team=team, position=position, stars=stars)


def _team_stories(deck: Deck) -> list[NewsCard]:
    """List the default deck's Team News, starting with the stories that `deck` lacks."""
    titles = {card.title for card in deck.news}
    built_in = [card for card in load_deck().deck.news if card.team]
    return sorted(built_in, key=lambda card: card.title in titles)


def _lacking_news(deck: Deck, managers: int) -> Sequence[NewsCard]:
    """List News to add so that every team has a card, and neither pile runs out in a short season."""
    team_news, player_news = news_piles(deck)
    stories, added = cycle(_team_stories(deck)), list[NewsCard]()
    per_team = {card.team: 0 for card in deck.players}
    per_team |= Counter(card.team for card in deck.news if card.team in per_team)
    while team_news + len(added) < _WEEKS_OF_NEWS or not all(per_team.values()):
        team = min(per_team, key=lambda code: per_team[code])
        per_team[team] += 1
        added.append(replace(next(stories), team=team))
    titles = {card.title for card in deck.news}
    spare = [card for card in load_deck().deck.news if not card.team and card.title not in titles]
    wanted = min(managers * _WEEKS_OF_NEWS - player_news, len(spare))
    return added + [spare[n * len(spare) // wanted] for n in range(wanted)]  # evenly over the positions
