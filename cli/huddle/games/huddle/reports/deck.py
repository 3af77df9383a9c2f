"""A deck as tables and sentences."""

from collections import Counter

from huddle.games.huddle.deck.cards import POSITIONS, STARS, Deck
from huddle.games.huddle.deck.effects import effect_line
from huddle.reports.table import Rows, Table
from huddle.words import count


def tables(deck: Deck) -> list[Table]:
    """Its teams, its players, its News, and how many cards have each rating."""
    stars, rated, players, news = Counter[str](), Counter[tuple[str, int]](), [], []
    for card in deck.players:
        stars[card.team] += card.stars
        rated[card.position, card.stars] += card.copies
        name = f"{card.name} (stand-in)" if card.stand_in else card.name
        players.append((card.id, name, card.team, card.position, card.stars, _copies(card.copies)))
    names = {team.code: team.name for team in deck.teams}
    for item in deck.news:
        effect = effect_line(item, names.get(item.team, "")) or "As its text says."
        news.append((item.id, item.title, effect, _copies(item.copies)))
    teams = [(team.code, team.name, team.nickname, team.color, stars[team.code]) for team in deck.teams]
    ratings: Rows = [(position, *(rated[position, rating] for rating in STARS)) for position in POSITIONS]
    found = [
        Table.of("Teams", ("Code", "Name", "Nickname", "Colour", "Stars"), teams),
        Table.of("Players", ("Id", "Name", "Team", "Position", "Stars", "Copies"), players),
        Table.of("News", ("Id", "Title", "Effect", "Copies"), news),
        Table.of("Cards by stars", ("Position", *(count(rating, "star") for rating in STARS)), ratings),
    ]
    return [table for table in found if table.rows]


def _copies(copies: int) -> int | None:
    return copies if copies > 1 else None


def summary(deck: Deck) -> str:
    """`20 teams, 120 player cards and 100 News cards (20 Team, 80 Player)`, copies included."""
    players = count(sum(card.copies for card in deck.players), "player card")
    news = sum(card.copies for card in deck.news)
    for_teams = sum(card.copies for card in deck.news if card.team)
    piles = f" ({for_teams} Team, {news - for_teams} Player)" if news else ""
    return f"{count(len(deck.teams), 'team')}, {players} and {count(news, 'News card')}{piles}"
