"""A deck as tables and sentences: its cards, and how it was made from rankings."""

from collections.abc import Iterator

from huddle.errors import Place
from huddle.games.huddle.deck.cards import POSITIONS, STARS, Deck, Player
from huddle.games.huddle.deck.cities import CITIES
from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.deck.rankings import TEAMS, Chosen, Rankings
from huddle.reports.table import Table, columns
from huddle.words import count, listed, option

_MOST_SHOWN = 12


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


def import_notes(rankings: Rankings, chosen: Chosen, asked: bool) -> Iterator[str]:
    """What an import of rankings read, chose, skipped and filled in. `asked`: the user chose teams."""
    players, readings = count(len(rankings.players), "player"), rankings.readings
    if len(ways := list(dict.fromkeys(reading.used() for reading in readings))) == 1:
        yield f"Read {players}{f' from {len(readings)} lists' if len(readings) > 1 else ''}, with {ways[0]}."
    else:
        yield f"Read {players} from {len(readings)} lists:"
        yield from dict.fromkeys(f"  {reading.place.file}: {reading.used()}." for reading in readings)
    yield from (
        f"Took the players of {file} for the position {position}." for file, position in rankings.assumed
    )
    which = f"the best {TEAMS} teams" if chosen.left_out and not asked else count(len(chosen.teams), "team")
    yield f"Chose the best at each position for {which}: {_some([team.code for team in chosen.teams], 40)}."
    if chosen.left_out:
        names = [CITIES[team].name + f" ({team})" if team in CITIES else team for team in chosen.left_out]
        teams = count(len(names), "other team" if asked else "weaker team")
        remedy = "" if asked else f" Choose your own with {option('teams')}, by their codes, or as all."
        yield f"Left out {teams}: {_some(names, 40)}.{remedy}"
    yield f"Dealt stars by {rankings.measure}, on the default curve, and fitted the News to these teams."
    several = len({reading.place.file for reading in readings}) > 1
    if rankings.unrated:
        where = _lines(rankings.unrated, several)
        yield f"Put last {count(len(rankings.unrated), 'player')} without a number: {where}."
    for reason, places in rankings.skipped.items():
        yield f"Skipped {count(len(places), 'row')} with {reason}: {_lines(places, several)}."
    if chosen.backups:
        yield f"Skipped {count(chosen.backups, 'player')} with a better teammate at the same position."
    for position in POSITIONS:
        if lacking := [card.team for card in chosen.players if card.stand_in and card.position == position]:
            whom = "any team" if len(lacking) == len(chosen.teams) > 1 else _some(lacking, TEAMS)
            yield f"Could not fill {position} for {whom}: added {count(len(lacking), 'marked stand-in')}."
    yield from _best_cards(chosen)


def _best_cards(chosen: Chosen) -> Iterator[str]:
    """For a fan to see at a glance whether the file was read rightly."""
    stars = max(card.stars for cards in chosen.best.values() for card, _ in cards)
    yield "The five-star cards:" if stars == STARS[-1] else f"The best cards, with {stars} stars:"
    for position, cards in chosen.best.items():
        if names := [
            f"{card.name} ({', '.join(filter(None, (card.team, figure)))})" for card, figure in cards
        ]:
            yield f"  {position:<5}{_some(names)}"


def _lines(places: list[Place], with_files: bool) -> str:
    if with_files:
        return _some([str(place) for place in places], 4)
    return f"{'line' if len(places) == 1 else 'lines'} {_some([str(place.line) for place in places])}"


def _some(items: list[str], most: int = _MOST_SHOWN) -> str:
    rest = [f"{len(items) - most:,} more"] if len(items) > most else []
    return listed(items[:most] + rest)
