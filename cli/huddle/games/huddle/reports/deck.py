"""A deck as tables and sentences."""

from huddle.games.huddle.deck.cards import POSITIONS, STARS, Deck, Player
from huddle.games.huddle.deck.effects import effect_line
from huddle.reports.table import Table, columns
from huddle.words import count


def tables(deck: Deck) -> list[Table]:
    return [table for table in (_teams(deck), _players(deck), _news(deck), _stars(deck)) if table.rows]


def summary(deck: Deck) -> str:
    """`20 teams, 120 player cards and 100 News cards (20 Team, 80 Player)`, copies included."""
    players = count(sum(card.copies for card in deck.players), "player card")
    news = sum(card.copies for card in deck.news)
    for_teams = sum(card.copies for card in deck.news if card.team)
    piles = f" ({for_teams} Team, {news - for_teams} Player)" if news else ""
    return f"{count(len(deck.teams), 'team')}, {players} and {count(news, 'News card')}{piles}"


def _teams(deck: Deck) -> Table:
    stars = dict.fromkeys((team.code for team in deck.teams), 0)
    for card in deck.players:
        stars[card.team] += card.stars
    return Table(
        "Teams",
        columns("Code", "Name", "Nickname", "Colour", "Stars"),
        [(team.code, team.name, team.nickname, team.color, stars[team.code]) for team in deck.teams],
    )


def _players(deck: Deck) -> Table:
    def name(card: Player) -> str:
        return f"{card.name} (stand-in)" if card.stand_in else card.name

    return Table(
        "Players",
        columns("Id", "Name", "Team", "Position", "Stars", "Copies"),
        [(p.id, name(p), p.team, p.position, p.stars, _copies(p.copies)) for p in deck.players],
    )


def _news(deck: Deck) -> Table:
    names = {team.code: team.name for team in deck.teams}
    return Table(
        "News",
        columns("Id", "Title", "Effect", "Copies"),
        [
            (n.id, n.title, effect_line(n, names.get(n.team, "")) or "As its text says.", _copies(n.copies))
            for n in deck.news
        ],
    )


def _stars(deck: Deck) -> Table:
    def cards(position: str, stars: int) -> int:
        return sum(card.copies for card in deck.players if (card.position, card.stars) == (position, stars))

    return Table(
        "Cards by stars",
        columns("Position", *(count(stars, "star") for stars in STARS)),
        [(position, *(cards(position, stars) for stars in STARS)) for position in POSITIONS],
    )


def _copies(copies: int) -> int | None:
    return copies if copies > 1 else None
