"""A deck as a page shows it: its cards in rows, and the facts that say how it will play."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from huddle.decks.opened import Card, key_of, name_of
from huddle.decks.previews import DeckPreviews, digest
from huddle.games.huddle.deck.cards import MANAGERS, POSITIONS, STAR_CURVE, STARS, Deck, Player, Team
from huddle.games.huddle.deck.checks import Worry, seats, worries
from huddle.games.huddle.deck.effects import effect_line
from huddle.names import fold
from huddle.words import count

PAGE = 240  # cards
PILES = {"players": "Players", "news": "News", "photos": "Photos"}
_MOST_WORRIES, _MOST_TEAMS, _NEAR = 6, 8, 7


class Tile(NamedTuple):
    key: str
    name: str
    about: str
    mark: str
    copies: int
    faulty: bool


class Row(NamedTuple):
    title: str
    team: Team | None
    tiles: list[Tile]
    adds: str = ""  # what its last place offers to add: player or news


class Gallery(NamedTuple):
    pile: str
    sizes: dict[str, int]  # of the piles
    rows: list[Row]
    keys: list[str]  # of all that was found, in order
    page: int
    pages: int
    near: list[Tile]  # round the card that is open


def gallery(showing: DeckPreviews, pile: str = "", search: str = "", page: int = 1, at: str = "") -> Gallery:
    """One page of a pile, or of all the cards that `search` finds. The card `at` chooses the page."""
    deck, teams = showing.deck, showing.teams
    order = {code: n for n, code in enumerate(teams)}
    players = sorted(deck.players, key=lambda card: (order[card.team], POSITIONS.index(card.position)))
    news = sorted(deck.news, key=lambda card: bool(card.team))
    every: list[Card] = [*players, *news]
    piles = {"players": every[: len(players)], "news": every[len(players) :]}
    piles["photos"] = sorted((card for card in every if card.picture), key=lambda c: showing.stamp(c.picture))
    pile = pile if piles.get(pile) or pile == "news" else "players"
    if all(card.id != at for card in piles[pile]):
        pile = next((name for name, cards in piles.items() if any(card.id == at for card in cards)), pile)
    words = fold(search).split()
    found = [c for c in every if all(word in _words(c, teams) for word in words)] if words else piles[pile]
    keys, pages = [card.id for card in found], max(1, -(-len(found) // PAGE))
    page = keys.index(at) // PAGE + 1 if at in keys else min(max(page, 1), pages)

    rows: dict[str, Row] = {}
    if not words and pile == "news" and page == 1:
        rows[""] = Row("Player News", None, [], "news")
    for card in found[(page - 1) * PAGE : page * PAGE]:
        if words or pile == "photos":
            key, row = "", Row(count(len(found), "card") + (" found" if words else " with a photo"), None, [])
        elif isinstance(card, Player):
            key, row = card.team, _team_row(teams[card.team])
        else:
            key, row = (
                ("team", Row("Team News", None, [])) if card.team else ("", Row("Player News", None, []))
            )
        rows.setdefault(key, row).tiles.append(_tile(showing, card))
    if not words and pile == "players" and page == pages:
        playing = {card.team for card in players}
        rows |= {team.code: _team_row(team) for team in deck.teams[:PAGE] if team.code not in playing}
    sizes = {name: len(cards) for name, cards in piles.items() if cards or name != "photos"}
    first = max(0, min(keys.index(at) - _NEAR // 2, len(keys) - _NEAR)) if at in keys else len(keys)
    near = [_tile(showing, card) for card in found[first : first + _NEAR]]
    return Gallery("" if words else pile, sizes, list(rows.values()), keys, page, pages, near)


def _team_row(team: Team) -> Row:
    return Row(f"{team.name} {team.nickname}".strip(), team, [], "player")


def _words(card: Card, teams: dict[str, Team]) -> str:
    team = teams.get(card.team)
    position = card.position if isinstance(card, Player) else ""
    return fold(f"{card.id} {name_of(card)} {position} {f'{team.name} {team.nickname}' if team else ''}")


def _tile(showing: DeckPreviews, card: Card) -> Tile:
    mark = showing.mark(card)
    if isinstance(card, Player):
        about = f"{card.position}, {count(card.stars, 'star')}"
    else:
        about = effect_line(card, showing.teams[card.team].name if card.team else "")
    return Tile(key_of(card), name_of(card), about, mark, card.copies, mark in showing.cache.faulty)


class Curve(NamedTuple):
    position: str
    cards: Sequence[int]  # of one to five stars


class Facts(NamedTuple):
    seats: int  # how many managers it serves; 0 if not even two
    larger: Sequence[int]  # tables that it could be filled up for
    curves: list[Curve]
    shares: list[tuple[float, float]]  # of one to five stars, in this deck and in ours
    teams: list[tuple[Team, float]]  # with their average stars: the strongest and the weakest
    worries: list[Worry]


def facts(deck: Deck) -> Facts:
    held, cards, stars = Counter[tuple[str, int]](), Counter[str](), Counter[str]()
    for card in deck.players:
        held[card.position, card.stars] += card.copies
        cards[card.team] += card.copies
        stars[card.team] += card.stars * card.copies
    curves = [Curve(position, [held[position, each] for each in STARS]) for position in POSITIONS]
    shares = [
        (sum(curve.cards[n] for curve in curves) / max(1, cards.total()), usual / sum(STAR_CURVE))
        for n, usual in enumerate(STAR_CURVE)
    ]
    teams = [(team, stars[team.code] / cards[team.code]) for team in deck.teams if cards[team.code]]
    teams.sort(key=lambda pair: -pair[1])
    if len(teams) > _MOST_TEAMS:
        teams = teams[:3] + teams[-3:]
    served = seats(deck)
    larger = [managers for managers in MANAGERS if managers > served]
    table = min(max(served, MANAGERS[0]), MANAGERS[-1])
    return Facts(served, larger, curves, shares, teams, worries(deck, table)[:_MOST_WORRIES])


def play_mark(deck: Deck) -> str:
    """It changes with whatever the deck's balance, or what is said of it, depends on."""
    players = [(card.id, card.name, card.stars, card.copies) for card in deck.players]
    return digest(players, [(n.id, n.title, n.copies, effect_line(n)) for n in deck.news], deck.teams)
