"""A deck as the editor shows it: its cards in rows, the one that is open, and how the deck will play."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from huddle.decks import photos, previews
from huddle.decks.editor import SETTINGS
from huddle.decks.fields import effect_choices
from huddle.decks.previews import DeckPreviews, Proof, digest
from huddle.files.paths import TEMPLATES
from huddle.games.huddle.deck import looks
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
)
from huddle.games.huddle.deck.checks import Worry, seats, worries
from huddle.games.huddle.deck.effects import effect_line, mood
from huddle.names import fold
from huddle.words import count

PAGE = 240  # cards
_MOST_WORRIES, _MOST_TEAMS, _NEAR = 6, 8, 7
_FIRST_LOOKS = ("pose", "backdrop", "skin", "hair", "hair_color", "build")


class Tile(NamedTuple):
    key: str
    name: str
    team: str
    about: str
    mark: str  # changes whenever its picture would
    copies: int
    faulty: bool


class Row(NamedTuple):
    title: str
    team: Team | None
    tiles: list[Tile]
    adds: str = ""  # what it offers to add: player or news


class Gallery(NamedTuple):
    pile: str
    sizes: dict[str, int]  # of the piles
    rows: list[Row]
    keys: list[str]  # of all that was found, in order
    page: int
    pages: int
    near: list[Tile]  # round the card that is open


def gallery(shown: DeckPreviews, pile: str = "", search: str = "", page: int = 1, at: str = "") -> Gallery:
    """One page of a pile, or of all the cards that `search` finds. The card `at` chooses pile and page."""
    piles, words = _piles(shown), fold(search).split()
    holding = [name for name, cards in piles.items() if any(card.id == at for card in cards)]
    if pile not in (holding or piles):
        pile = holding[0] if holding else "players"
    found = piles[pile]
    if words:
        every = (*piles["players"], *piles["news"])
        pile, found = "", [card for card in every if all(word in _words(card, shown) for word in words)]
    keys, pages = [card.id for card in found], max(1, math.ceil(len(found) / PAGE))
    page = keys.index(at) // PAGE + 1 if at in keys else min(max(page, 1), pages)

    rows = _rows(shown, pile, found, page, is_last=page == pages)
    first = max(0, min(keys.index(at) - _NEAR // 2, len(keys) - _NEAR)) if at in keys else len(keys)
    sizes = {name: len(cards) for name, cards in piles.items()}
    return Gallery(pile, sizes, rows, keys, page, pages, _tiles(shown, found[first : first + _NEAR]))


def _rows(shown: DeckPreviews, pile: str, found: Sequence[Card], page: int, is_last: bool) -> list[Row]:
    """Players go by team, and teams without any come on the last page. News goes by its two piles."""
    tiles = _tiles(shown, found[(page - 1) * PAGE : page * PAGE])
    if pile == "players":
        rows, playing = [], {card.team for card in found}
        for team in shown.deck.teams:
            own = [tile for tile in tiles if tile.team == team.code]
            if own or (is_last and team.code not in playing):
                rows.append(Row(f"{team.name} {team.nickname}", team, own, "player"))
        return rows
    if pile == "news":
        rows = [Row("Player News", None, [tile for tile in tiles if not tile.team], "news")]
        team_news = [tile for tile in tiles if tile.team]
        return [*rows, Row("Team News", None, team_news)] if team_news else rows
    title = count(len(found), "card") + (" with a photo" if pile else " found")
    return [Row(title, None, tiles)] if tiles else []


def _piles(shown: DeckPreviews) -> dict[str, Sequence[Card]]:
    deck, order = shown.deck, {code: n for n, code in enumerate(shown.teams)}
    piles: dict[str, Sequence[Card]] = {
        "players": sorted(deck.players, key=lambda card: (order[card.team], POSITIONS.index(card.position))),
        "news": sorted(deck.news, key=lambda card: bool(card.team)),
    }
    if pictured := [card for card in deck.cards if card.picture]:
        piles["photos"] = sorted(pictured, key=lambda card: shown.stamp(card.picture))
    return piles


def _words(card: Card, shown: DeckPreviews) -> str:
    team = shown.teams.get(card.team)
    position = card.position if isinstance(card, Player) else ""
    return fold(f"{card.id} {card.label} {position} {f'{team.name} {team.nickname}' if team else ''}")


def _tiles(shown: DeckPreviews, cards: Sequence[Card]) -> list[Tile]:
    tiles = []
    for card in cards:
        mark, about = shown.mark(card), _about(shown, card)
        tiles.append(Tile(card.id, card.label, card.team, about, mark, card.copies, mark in previews.faulty))
    return tiles


def _about(shown: DeckPreviews, card: Card) -> str:
    if isinstance(card, Player):
        return f"{card.position}, {count(card.stars, 'star')}"
    return effect_line(card, shown.teams[card.team].name if card.team else "", shown.deck.words)


class LookField(NamedTuple):
    key: str
    own: str  # empty where it follows from the card
    now: str
    choices: tuple[str, ...]


class OpenItem(NamedTuple):
    """What the editor offers for one card or team, or for the deck's settings."""

    key: str
    kind: str  # players, news, teams or deck
    title: str
    mark: str
    item: Item | None = None
    seen: str = ""
    proof: Proof | None = None
    framing: photos.Framing | None = None
    looks: Sequence[LookField] = ()
    number: str = ""  # that the player wears
    effect: Mapping[str, str] = {}  # its choices, its line and its mood
    layouts: Sequence[str] = ()


def open_item(shown: DeckPreviews, key: str) -> OpenItem | None:
    if key == SETTINGS:
        folders = (TEMPLATES, (shown.source.folder or TEMPLATES) / "templates")
        layouts = sorted({file.stem for folder in folders for file in folder.glob("layouts/*.yaml")})
        return OpenItem(key, "deck", "The deck", shown.style_mark, layouts=layouts)
    item, card = shown.deck.items.get(key), pictured(shown, key)
    if item is None or card is None:
        return None
    made = OpenItem(key, item.kind, item.label, shown.mark(card), item, digest(item))
    if isinstance(item, Team):
        return made
    made = made._replace(proof=shown.proof(item), framing=photos.framing(shown, item))
    if isinstance(item, NewsCard):
        return made._replace(effect=effect_choices(item) | {"line": _about(shown, item), "mood": mood(item)})
    now, keys = looks.look_of(item), dict.fromkeys((*_FIRST_LOOKS, *looks.CHOICES))
    poses = tuple(dict.fromkeys((*looks.POSES[item.position], *looks.CHOICES["pose"])))
    offered = {**looks.CHOICES, "pose": poses}
    fields = [LookField(key, getattr(item, key), now[key], offered[key]) for key in keys]
    return made._replace(looks=fields, number=now["number"])


def pictured(shown: DeckPreviews, key: str) -> Card | None:
    """The card with this key. A team is shown by a player of it, and the deck by its best."""
    deck = shown.deck
    if not key:
        return max(deck.players, key=lambda card: (bool(card.picture), card.stars), default=None)
    if not isinstance(item := deck.items.get(key), Team):
        return item
    nobody = Player(id=item.code, name="No players yet", team=item.code, position="QB", stars=3)
    return next((card for card in deck.players if card.team == item.code), nobody)


class Statistics(NamedTuple):
    seats: int  # how many managers it serves; 0 if not even two
    larger: Sequence[int]  # tables that it could be filled up for
    curves: dict[str, list[int]]  # by position: the cards of one to five stars
    shares: list[tuple[float, float]]  # of one to five stars, in this deck and in ours
    teams: list[tuple[Team, float]]  # with their average stars: the strongest and the weakest
    worries: list[Worry]


def statistics(deck: Deck) -> Statistics:
    held, cards, stars = Counter[tuple[str, int]](), Counter[str](), Counter[str]()
    for card in deck.players:
        held[card.position, card.stars] += card.copies
        cards[card.team] += card.copies
        stars[card.team] += card.stars * card.copies
    curves = {position: [held[position, each] for each in STARS] for position in POSITIONS}
    shares = [
        (sum(curve[n] for curve in curves.values()) / max(1, cards.total()), usual / sum(STAR_CURVE))
        for n, usual in enumerate(STAR_CURVE)
    ]
    teams = [(team, stars[team.code] / cards[team.code]) for team in deck.teams if cards[team.code]]
    teams.sort(key=lambda pair: -pair[1])
    if len(teams) > _MOST_TEAMS:
        teams = teams[:3] + teams[-3:]
    served = seats(deck)
    larger = [managers for managers in MANAGERS if managers > served]
    table = min(max(served, MANAGERS[0]), MANAGERS[-1])
    return Statistics(served, larger, curves, shares, teams, worries(deck, table)[:_MOST_WORRIES])


def play_mark(deck: Deck) -> str:
    """A hash of everything that the deck's balance report depends on."""
    players = [(card.id, card.name, card.stars, card.copies) for card in deck.players]
    return digest(players, [(n.id, n.title, n.copies, effect_line(n)) for n in deck.news], deck.teams)
