"""From a list of players, best first, to the teams and cards of a deck."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from huddle.errors import Place
from huddle.games.huddle.deck.cards import (
    POSITION_NAMES,
    POSITIONS,
    STAR_CURVE,
    STARS,
    Player,
    Team,
    player_id,
)
from huddle.games.huddle.deck.cities import known_code, place_name
from huddle.games.huddle.deck.defaults import free_code, looks_like_code, spare_colors

TEAMS = sum(STAR_CURVE)

_BEST_FIRST = [stars for stars, cards in zip(STARS, STAR_CURVE, strict=True) for _ in range(cards)][::-1]


class Ranked(NamedTuple):
    name: str
    team: str  # one spelling for each team
    position: str


class Rankings(NamedTuple):
    players: list[Ranked]  # the best first
    headings: dict[str, str]  # of the columns that were used, by what they were used for
    measure: str  # what the order comes from, to follow "by"
    skipped: dict[str, list[Place]]  # by reason
    unrated: list[Place]  # rows without a number, which come last


class Chosen(NamedTuple):
    teams: tuple[Team, ...]
    players: tuple[Player, ...]
    weaker_teams: list[str]
    backups: int  # players behind a better one of their team and position


def choose(ranking: Sequence[Ranked]) -> Chosen:
    """Each team's best at each position, for the best twenty teams, with stars on the default curve."""
    piles: dict[str, dict[str, str]] = {position: {} for position in POSITIONS}  # team to name, best first
    for player in ranking:
        piles[player.position].setdefault(player.team, player.name)
    by_strength = _by_strength(piles, list(dict.fromkeys(player.team for player in ranking)))
    kept = by_strength[:TEAMS]
    teams = _teams(sorted(kept))

    cards = {}
    for position, pile in piles.items():
        # Stand-ins come after the real cards, and the better ones go to the weaker teams.
        order = [team for team in pile if team in teams] + [team for team in kept[::-1] if team not in pile]
        for place, team in enumerate(order):
            cards[team, position] = _card(teams[team], position, pile.get(team), stars_at(place, len(order)))
    return Chosen(
        teams=tuple(teams.values()),
        players=tuple(cards[team, position] for team in teams for position in POSITIONS),
        weaker_teams=sorted(by_strength[TEAMS:]),
        backups=len(ranking) - sum(map(len, piles.values())),
    )


def stars_at(place: int, cards: int) -> int:
    """The stars of the card at `place`, from 0 for the best, in a pile of `cards`."""
    return _BEST_FIRST[((2 * place + 1) * TEAMS - 1) // (2 * cards)]


def _by_strength(piles: dict[str, dict[str, str]], teams: list[str]) -> list[str]:
    """By the sum of a team's places in the piles, where having no card is last."""
    strength: Counter[str] = Counter()
    for pile in piles.values():
        strength.update({team: len(teams) - place for place, team in enumerate(pile)})
    return sorted(teams, key=lambda team: -strength[team])


def _teams(spellings: list[str]) -> dict[str, Team]:
    teams = {}
    taken = set(filter(looks_like_code, spellings))
    for typed, (color, accent) in zip(spellings, spare_colors(()), strict=False):
        code = typed if looks_like_code(typed) else free_code(typed, taken)
        taken.add(code)
        name = place_name(code, spellings) if known_code(typed) == typed else typed
        teams[typed] = Team(code=code, name=name, color=color, accent=accent)
    return teams


def _card(team: Team, position: str, name: str | None, stars: int) -> Player:
    return Player(
        id=player_id(team.code, position),
        name=name or f"{team.name} {POSITION_NAMES[position].split(' /')[0]}",
        team=team.code,
        position=position,
        stars=stars,
        stand_in=name is None,
    )
