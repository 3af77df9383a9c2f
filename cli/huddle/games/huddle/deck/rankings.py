"""From fantasy rankings to a deck: each team's best at each position, with stars on the default curve."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.columns import Answers, ReadLog, quoted
from huddle.files.safe import write_new_file
from huddle.games.huddle.deck import cards, cities
from huddle.games.huddle.deck.assemble import free_code, looks_like_code, refitted, spare_colors
from huddle.games.huddle.deck.cards import POSITIONS, STAR_CURVE, STARS, Deck, Player, Team
from huddle.games.huddle.deck.cities import CITIES
from huddle.games.huddle.deck.export import deck_as_yaml
from huddle.games.huddle.deck.keys import PLAYER, read_value
from huddle.games.huddle.deck.load import YAML_SUFFIXES, load_deck
from huddle.games.huddle.deck.ranking_files import ROWS, Progress, Ranked, read_rankings
from huddle.names import fold
from huddle.words import count, listed, shortened

_TEAMS = sum(STAR_CURVE)
_BEST_FIRST = [stars for stars, many in zip(STARS, STAR_CURVE, strict=True) for _ in range(many)][::-1]
_HEADING = """Made from a rankings file, and yours to edit. Stars go from 1 to 5.
A card with `stand_in: true` fills a position that the file lacked: name it, and delete that key."""


def deck_from_rankings(
    files: Sequence[Path], answers: Answers, read_log: ReadLog, progress: Progress = lambda rows, *_: rows
) -> Deck:
    """`read_log` gets how the files were read, what was chosen and skipped, and the best cards."""
    players, notes = read_rankings(files, answers, read_log, progress), read_log.notes
    piles: dict[str, dict[str, Ranked]] = {position: {} for position in POSITIONS}  # by team, the best first
    for player in players:
        piles[player.position].setdefault(player.team, player)
    # A team is as strong as the sum of its places in the piles, where having no card is last.
    strength = Counter(dict.fromkeys((player.team for player in players), 0))
    for pile in piles.values():
        strength.update({team: len(strength) - place for place, team in enumerate(pile)})
    kept = _wanted([team for team, _ in strength.most_common()], answers.last("teams"))
    measures = listed(dict.fromkeys(player.measure for player in players))
    notes.append(f"Dealt stars to the best of {count(len(players), 'player')} by {measures}.")
    if unrated := sum(player.figure is None for player in players):
        notes.append(f"Put last {count(unrated, 'player')} without a number.")
    if left_out := sorted(strength.keys() - kept):
        notes.append(f"Kept {count(len(kept), 'team')}, and left out {shortened(listed(left_out), 300)}.")
    teams, made = _teams(sorted(kept)), {}
    for position, pile in piles.items():
        # Stand-ins come after the real cards, and the better ones go to the weaker teams.
        real, lacking = [team for team in pile if team in teams], [t for t in kept[::-1] if t not in pile]
        for place, team in enumerate(real + lacking):
            made[team, position] = _card(teams[team], position, pile.get(team), stars_at(place, len(kept)))
        if best := [_described(made[team, position], pile[team]) for team in real[:3]]:
            notes.append(f"Best at {position}: {listed(best)}.")
        if lacking:
            whom = shortened(listed(sorted(lacking)), 150) if real else "any team"
            notes.append(f"Could not fill {position} for {whom}: added {count(len(lacking), 'stand-in')}.")
    return Deck(
        teams=tuple(teams.values()),
        players=tuple(made[team, position] for team in teams for position in POSITIONS),
        news=tuple(refitted(load_deck().deck.news, tuple(teams.values()), ())),
    )


def save_deck(deck: Deck, output: Path) -> None:
    if output.suffix.lower() not in YAML_SUFFIXES:
        raise HuddleError(f"The deck is written as YAML, so {output} should end in .yaml.")
    write_new_file(output, deck_as_yaml(deck, _HEADING).encode())


def stars_at(place: int, size: int) -> int:
    """The stars of the card at `place`, from 0 for the best, in a pile of this size."""
    return _BEST_FIRST[((2 * place + 1) * _TEAMS - 1) // (2 * size)]


def _wanted(teams: list[str], typed: str) -> list[str]:
    """The teams that the user asked for, in the order of `teams`; or else as many as our deck has."""
    if not typed.strip():
        return teams[:_TEAMS]
    if typed.strip().lower() != "all":
        by_name, asked = {fold(team): team for team in teams}, set()
        for name in filter(str.strip, typed.split(",")):
            team = by_name.get(fold(name)) or cities.known_code(name) or cities.code_by_nickname(name, teams)
            if team not in teams:
                raise HuddleError(f"There is no team {quoted(name)}, only {quoted(sorted(teams), 40)}.")
            asked.add(team)
        teams = [team for team in teams if team in asked]
    if not 0 < len(teams) <= (most := limits.CARDS // (len(POSITIONS) + 2)):
        raise HuddleError(f"A deck made from rankings has 1 to {most:,} teams; name them as MIA,CHI.")
    return teams


def _teams(spellings: list[str]) -> dict[str, Team]:
    """A team for each code or name. One that we know gets its place's name and colours."""
    teams, spare, taken = {}, spare_colors(()), set(filter(looks_like_code, spellings))
    for typed in spellings:
        code = typed if looks_like_code(typed) else free_code(typed, taken)
        taken.add(code)
        city = CITIES.get(typed) or CITIES.get(cities.code_by_nickname(typed, cities.TODAY) or "")
        color, accent = (city.color, city.accent) if city else next(spare)
        name = cities.place_name(code, spellings) if typed in CITIES else typed
        teams[typed] = Team(code=code, name=name, color=color, accent=accent)
    return teams


def _card(team: Team, position: str, player: Ranked | None, stars: int) -> Player:
    """A player's card, or a stand-in. What a deck could not hold is refused here, at its row."""
    keys: dict[str, Any] = {"name": f"{team.name} {cards.POSITION_NAMES[position].split(' /')[0]}"}
    if player:
        place, cells = player.row
        name = "" if cities.listed_code(player.name) == team.code else player.name  # as a defense's may be
        texts = {"name": name, "team": player.team, "text": cells.get("text"), "number": cells.get("number")}
        keys |= {key: read_value(PLAYER[key], key, text, name, place) for key, text in texts.items() if text}
    keys |= {"id": cards.player_id(team.code, position), "team": team.code}
    return Player(**keys, position=position, stars=stars, stand_in=player is None)


def _described(card: Player, player: Ranked) -> str:
    """`Rex Calloway (MIA, points: 388.9)`, by which the user can check the reading."""
    if player.measure == ROWS or player.figure is None:
        return f"{card.name} ({card.team})"
    return f"{card.name} ({card.team}, {player.measure}: {round(player.figure, 1):g})"
