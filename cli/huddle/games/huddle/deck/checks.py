"""Warnings about a deck as a whole, such as too few cards for the table."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from huddle.games.huddle.deck.cards import MANAGERS, MOST_MANAGERS, POSITIONS, ROSTER_SPOTS, Deck
from huddle.names import fold, nearest
from huddle.words import count, listed, shortened

NEW_PLAYER = "New Player"  # the name that the editor gives a new card

_MOST_COMPARED = 100
_USUAL_FLEX = ("RB", "WR", "TE")


class DeckWarning(NamedTuple):
    about: str  # the key of a card or a team; or nothing for the deck as a whole
    text: str


def deck_warnings(deck: Deck, managers: int) -> list[DeckWarning]:
    """List all warnings about playing this deck with so many managers."""
    return [
        *too_few_players(deck, managers),
        *_too_little_news(deck, managers),
        *_faulty_news(deck),
        *likely_mistakes(deck),
    ]


def seats(deck: Deck, flex: Collection[str] = _USUAL_FLEX) -> int:
    """Return the most managers that the player cards are enough for, or 0 if not even two."""
    tables = range(MANAGERS[0], MOST_MANAGERS + 1)
    return max((managers for managers in tables if not any(too_few_players(deck, managers, flex))), default=0)


def describe_capacity(deck: Deck) -> str:
    """Say in a sentence how many managers the player cards are enough for."""
    if not (most := seats(deck)):
        return "That is too few player cards for even two managers."
    more = f", and too few cards for {most + 1} or more" if most < MOST_MANAGERS else ""
    return f"That is enough for {most} managers{more}."


def news_piles(deck: Deck) -> tuple[int, int]:
    """Count the Team News cards and the Player News cards, copies included."""
    team_news = sum(card.copies for card in deck.news if card.team)
    return team_news, sum(card.copies for card in deck.news) - team_news


def too_few_players(deck: Deck, managers: int, flex: Collection[str] = _USUAL_FLEX) -> Iterator[DeckWarning]:
    piles: Counter[str] = Counter()
    for player in deck.players:
        piles[player.position] += player.copies
    needed = managers * ROSTER_SPOTS + len(POSITIONS)
    spare = sum(piles[position] - managers for position in flex)
    if piles.total() < needed:
        problem = f"there are {piles.total()}, and full rosters with a week's waivers take {needed}"
        yield DeckWarning("", f"Too few player cards for {managers} managers: {problem}.")
    if short := [f"{piles[position]} {position}" for position in POSITIONS if piles[position] < managers]:
        yield DeckWarning("", f"Too few cards for {managers} managers to start one each: {listed(short)}.")
    elif piles.total() >= needed and spare < managers:
        left = f"{listed(flex)} have {spare} to spare"
        yield DeckWarning("", f"Too few cards for {managers} managers to start a FLEX each: {left}.")


def _too_little_news(deck: Deck, managers: int) -> Iterator[DeckWarning]:
    team_news, cards = news_piles(deck)
    if not team_news:
        yield DeckWarning("", "There is no Team News, and each week opens with a card of it.")
    if cards < managers:
        yield DeckWarning("", f"Too little Player News: {count(cards, 'card')}, and a week deals {managers}.")


def likely_mistakes(deck: Deck) -> Iterator[DeckWarning]:
    """Warn of cards that were never named, and of one-card teams whose name resembles another's."""
    if unnamed := [card.id for card in deck.players if card.name == NEW_PLAYER]:
        yield DeckWarning(unnamed[0], f"Still called {NEW_PLAYER}: {shortened(listed(unnamed), 80)}.")
    sizes = Counter(player.team for player in deck.players)
    names = [team.name for team in deck.teams[:_MOST_COMPARED] if sizes[team.code] > 1]
    for team in (team for team in deck.teams[:_MOST_COMPARED] if sizes[team.code] == 1):
        alike = [name for name in names if fold(name)[:1] == fold(team.name)[:1]]
        if close := nearest(team.name, alike, likeness=0.8):
            yield DeckWarning(team.key, f"Only one card plays for {team.name}. Did you mean {close}?")


def _faulty_news(deck: Deck) -> Iterator[DeckWarning]:
    playing = {player.team for player in deck.players}
    for card in deck.news:
        if card.team and card.team not in playing:
            yield DeckWarning(
                card.id, f"{card.id} is News for {card.team}, a team with no players in the deck."
            )
        if "{{" in card.title:
            yield DeckWarning(
                card.id, f"The title of {card.id} prints as typed; only `text` fills in {{{{ }}}}."
            )
