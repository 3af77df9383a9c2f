"""From fantasy rankings to a deck: each team's best at each position, with stars on the default curve."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.columns import Answers, ReadLog
from huddle.files.safe import write_new_file
from huddle.games.huddle.deck.assemble import free_code, looks_like_code, refitted, spare_colors
from huddle.games.huddle.deck.cards import (
    POSITION_NAMES,
    POSITIONS,
    STAR_CURVE,
    STARS,
    Deck,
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
from huddle.games.huddle.deck.export import deck_as_yaml
from huddle.games.huddle.deck.keys import PLAYER, read_value
from huddle.games.huddle.deck.load import YAML_SUFFIXES, load_deck
from huddle.games.huddle.deck.ranking_files import POINTS, RANK, Progress, Ranked, read_rankings
from huddle.names import find, matches
from huddle.words import count, listed, shortened

_TEAMS = sum(STAR_CURVE)
_BEST_FIRST = [stars for stars, cards in zip(STARS, STAR_CURVE, strict=True) for _ in range(cards)][::-1]
_HEADING = """Made from a rankings file, and yours to edit. Stars go from 1 to 5.
A card with `stand_in: true` fills a position that the file lacked: name it, and delete that key."""

Piles = dict[str, dict[str, Ranked]]  # by position, and then by team with the best first


def deck_from_rankings(
    files: Sequence[Path], answers: Answers, read_log: ReadLog, progress: Progress = lambda rows, *_: rows
) -> Deck:
    """`read_log` gets how the files were read, what was chosen and skipped, and the best cards."""
    players = read_rankings(files, answers, read_log, progress)
    piles: Piles = {position: {} for position in POSITIONS}
    for player in players:
        piles[player.position].setdefault(player.team, player)
    by_strength = _by_strength(piles, list(dict.fromkeys(player.team for player in players)))
    kept = _wanted(by_strength, answers.last("teams"))
    teams, cards = _teams(sorted(kept)), {}
    for position, pile in piles.items():
        # Stand-ins come after the real cards, and the better ones go to the weaker teams.
        order = [team for team in pile if team in teams] + [team for team in kept[::-1] if team not in pile]
        for place, team in enumerate(order):
            cards[team, position] = _card(teams[team], position, pile.get(team), stars_at(place, len(order)))
    measures = listed(dict.fromkeys(player.measure for player in players))
    games = ", over each player's games" if any(player.games > 1 for player in players) else ""
    read_log.notes.append(f"Dealt stars to the best of {count(len(players), 'player')} by {measures}{games}.")
    if unrated := sum(player.figure is None for player in players):
        read_log.notes.append(f"Put last {count(unrated, 'player')} without a number.")
    if left_out := sorted(set(by_strength) - set(kept)):
        read_log.notes.append(
            f"Kept {count(len(kept), 'team')}, and left out {shortened(listed(left_out), 300)}."
        )
    read_log.notes += _best_cards(piles, cards)
    return Deck(
        teams=tuple(teams.values()),
        players=tuple(cards[team, position] for team in teams for position in POSITIONS),
        news=tuple(refitted(load_deck().deck.news, tuple(teams.values()), ())),
    )


def save_deck(deck: Deck, output: Path) -> None:
    if output.suffix.lower() not in YAML_SUFFIXES:
        raise HuddleError(f"The deck is written as YAML, so {output} should end in .yaml.")
    write_new_file(output, deck_as_yaml(deck, _HEADING).encode())


def _best_cards(piles: Piles, cards: Mapping[tuple[str, str], Player]) -> Iterator[str]:
    """Yield lines naming the best cards at each position, so that the user can check the reading."""
    for position, pile in piles.items():
        lacking = [card.team for (_, its), card in cards.items() if its == position and card.stand_in]
        best = []
        for team in [team for team in pile if (team, position) in cards][:3]:
            card, figure = cards[team, position], f"{round(pile[team].figure or 0, 1):g}"
            measure = {POINTS: f", {figure} points", RANK: f", rank {figure}"}.get(pile[team].measure, "")
            best.append(f"{card.name} ({card.team}{'' if pile[team].figure is None else measure})")
        if best:
            yield f"Best at {position}: {listed(best)}."
        if lacking:
            whom = shortened(listed(lacking), 150) if best else "any team"
            yield f"Could not fill {position} for {whom}: added {count(len(lacking), 'marked stand-in')}."


def _wanted(teams: list[str], typed: str) -> list[str]:
    """The teams that the user asked for, in the order of `teams`."""
    if not typed.strip():
        return teams[:_TEAMS]
    if typed.strip().lower() != "all":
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
    return _BEST_FIRST[((2 * place + 1) * _TEAMS - 1) // (2 * cards)]


def _by_strength(piles: Piles, teams: list[str]) -> list[str]:
    """Sort the teams by the sum of their ranks at each position, where having no card is last."""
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
    if player:  # refuse here, at its row, what the deck's file could not hold
        for key, text in (("name", player.name), ("team", player.team), ("text", player.text)):
            read_value(PLAYER[key], key, text, "this player", player.place)
    return Player(
        id=player_id(team.code, position),
        name=(player and player.name) or f"{team.name} {POSITION_NAMES[position].split(' /')[0]}",
        team=team.code,
        position=position,
        stars=stars,
        text=player.text if player else "",
        number=player.number if player else None,
        stand_in=player is None,
    )
