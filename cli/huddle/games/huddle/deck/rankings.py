"""From a list of players, best first, to the teams and cards of a deck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from huddle import limits
from huddle.errors import Fault, HuddleError, Place
from huddle.files.columns import ColumnChoice, ColumnReading
from huddle.games.huddle.deck.cards import (
    POSITION_NAMES,
    POSITIONS,
    STAR_CURVE,
    STARS,
    Player,
    Team,
    player_id,
)
from huddle.games.huddle.deck.cities import (
    CITIES,
    TODAY,
    code_by_nickname,
    known_code,
    listed_code,
    place_name,
)
from huddle.games.huddle.deck.defaults import free_code, looks_like_code, spare_colors
from huddle.names import find, matches
from huddle.words import count, listed, option, shortened

TEAMS = sum(STAR_CURVE)

_BEST_FIRST = [stars for stars, cards in zip(STARS, STAR_CURVE, strict=True) for _ in range(cards)][::-1]


MEASURES = ("rank", "points")
ALL_TEAMS = "all"


class ImportOptions(NamedTuple):
    """What the user says of a rankings file, and of the deck to make from it."""

    by: str | None = None  # one of MEASURES, for a file that has both
    columns: Sequence[ColumnChoice] = ()
    position: str | None = None  # of the players of a file that gives none
    where: Sequence[tuple[str, str]] = ()  # read only the rows with this value under this heading
    encoding: str = ""
    teams: str = ""  # codes or names with commas, or `all`; if blank, the best twenty


class Ranked(NamedTuple):
    name: str  # blank for a defense that is known only by its team
    team: str  # one spelling for each team
    position: str
    figure: str = ""  # what it is rated by, as `388.9 points`


class Rankings(NamedTuple):
    players: list[Ranked]  # at each position, the best first
    teams: list[str]  # in the order of their best players
    readings: list[ColumnReading]  # one for each list that was read
    assumed: list[tuple[str, str]]  # each file without positions, and the one that its players were given
    measure: str  # what the order comes from, to follow "by"
    skipped: dict[str, list[Place]]  # by reason
    unrated: list[Place]  # rows without a number, which come last
    warnings: list[Fault]


class Chosen(NamedTuple):
    teams: tuple[Team, ...]
    players: tuple[Player, ...]
    left_out: list[str]  # teams
    backups: int  # players behind a better one of their team and position
    best: dict[str, list[tuple[Player, str]]]  # by position: the top real cards, with their figures


def choose(rankings: Rankings, wanted: str = "") -> Chosen:
    """Each team's best at each position, with stars on the default curve. `wanted` names the teams."""
    piles: dict[str, dict[str, Ranked]] = {position: {} for position in POSITIONS}  # by team, best first
    for player in rankings.players:
        piles[player.position].setdefault(player.team, player)
    by_strength = _by_strength(piles, rankings.teams)
    kept = _wanted(by_strength, wanted)
    teams = _teams(sorted(kept))

    cards, best = {}, {}
    for position, pile in piles.items():
        real = [team for team in pile if team in teams]
        # Stand-ins come after the real cards, and the better ones go to the weaker teams.
        order = real + [team for team in kept[::-1] if team not in pile]
        for place, team in enumerate(order):
            cards[team, position] = _card(teams[team], position, pile.get(team), stars_at(place, len(order)))
        top = [team for team in real if cards[team, position].stars == stars_at(0, len(order))]
        best[position] = [(cards[team, position], pile[team].figure) for team in top]
    return Chosen(
        teams=tuple(teams.values()),
        players=tuple(cards[team, position] for team in teams for position in POSITIONS),
        left_out=sorted(set(by_strength) - set(kept)),
        backups=len(rankings.players) - sum(map(len, piles.values())),
        best=best,
    )


def _wanted(teams: list[str], typed: str) -> list[str]:
    """Those of `teams` that the user asked for, in the same order."""
    if not typed.strip():
        return teams[:TEAMS]
    if typed.strip().lower() != ALL_TEAMS:
        names = {team: (team, place_name(team, teams)) if team in CITIES else (team,) for team in teams}
        asked = {_team_named(name.strip(), names) for name in typed.split(",") if name.strip()}
        teams = [team for team in teams if team in asked]
    if not 0 < len(teams) <= (most := limits.CARDS // (len(POSITIONS) + 2)):
        raise HuddleError(f"A deck made from rankings has 1 to {most:,} teams; name them as MIA,CHI.")
    return teams


def _team_named(typed: str, names: Mapping[str, tuple[str, ...]]) -> str:
    if (code := known_code(typed) or code_by_nickname(typed, names)) in names and typed not in names:
        return str(code)
    if not matches(typed, names) or (code and typed not in names and listed_code(typed)):
        known = ", ".join(sorted(names)[:40])
        raise HuddleError(f"The rankings have no team '{shortened(typed)}'; they have {known}.")
    return find(typed, names, "team")


def stars_at(place: int, cards: int) -> int:
    """The stars of the card at `place`, from 0 for the best, in a pile of `cards`."""
    return _BEST_FIRST[((2 * place + 1) * TEAMS - 1) // (2 * cards)]


def _by_strength(piles: dict[str, dict[str, Ranked]], teams: list[str]) -> list[str]:
    """By the sum of a team's places in the piles, where having no card is last."""
    strength: Counter[str] = Counter()
    for pile in piles.values():
        strength.update({team: len(teams) - place for place, team in enumerate(pile)})
    return sorted(teams, key=lambda team: -strength[team])


def _teams(spellings: list[str]) -> dict[str, Team]:
    teams, spare = {}, spare_colors(())
    taken = set(filter(looks_like_code, spellings))
    for typed in spellings:
        code = typed if looks_like_code(typed) else free_code(typed, taken)
        taken.add(code)
        city = CITIES.get(typed)
        worn = city or CITIES.get(code_by_nickname(typed, TODAY) or "")
        color, accent = (worn.color, worn.accent) if worn else next(spare)
        teams[typed] = Team(
            code=code, name=place_name(code, spellings) if city else typed, color=color, accent=accent
        )
    return teams


def _card(team: Team, position: str, player: Ranked | None, stars: int) -> Player:
    return Player(
        id=player_id(team.code, position),
        name=(player and player.name) or f"{team.name} {POSITION_NAMES[position].split(' /')[0]}",
        team=team.code,
        position=position,
        stars=stars,
        stand_in=player is None,
    )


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


def _some(items: list[str], most: int = 12) -> str:
    rest = [f"{len(items) - most:,} more"] if len(items) > most else []
    return listed(items[:most] + rest)
