"""Which drawing stands for each team: one of our mascots, or a badge that no other team has."""

import zlib
from collections import Counter
from collections.abc import Sequence

from huddle.games.huddle.deck.artwork import EMBLEMS, MASCOTS, SIGNS
from huddle.games.huddle.deck.cards import Team
from huddle.names import fold

_FRAMES = ("shield", "disc", "hexagon", "banner", "diamond", "rosette", "plate", "arch")
_STUDS = ("stud_1", "stud_2", "stud_3", "stud_4")


def team_emblems(teams: Sequence[Team]) -> dict[str, str]:
    """The name of a drawing for each team's code.

    Teams choose in the deck's order, so one that is added at the end changes no other's, unless it names
    the very emblem that the other had.
    """
    chosen = {team.code: team.emblem for team in teams if team.emblem in EMBLEMS}
    takers = Counter(chosen.values())
    for team in teams:
        if team.code not in chosen:
            free = (name for name in _spelled(team) if name in EMBLEMS and not takers[name])
            chosen[team.code] = next(free, "") or _rarest_sign(team, takers)
            takers[chosen[team.code]] += 1
    drawings, earlier = {}, Counter[str]()
    for code, name in chosen.items():
        drawings[code] = emblem_drawing(name, earlier[name])
        earlier[name] += 1
    return drawings


def emblem_drawing(name: str, nth: int = 0) -> str:
    """The drawing for one of EMBLEMS. A sign gets another frame, and then studs, for each `nth` of 128."""
    if name in MASCOTS:
        return f"emblems/{name}"
    frame = _FRAMES[(SIGNS.index(name) + nth) % len(_FRAMES)]
    studs = (stud for bit, stud in enumerate(_STUDS) if nth // len(_FRAMES) >> bit & 1)
    return "+".join(f"badges/{part}" for part in (frame, name, *studs))


def _spelled(team: Team) -> list[str]:
    """What the team's names could mean: `moon_boot`, `moon` and `boot` for the Moon Boots."""
    names = (fold(name).split() for name in (team.nickname, team.name))
    return [word.removesuffix("s") for words in names for word in ("_".join(words), *words)]


def _rarest_sign(team: Team, takers: Counter[str]) -> str:
    """The search starts from the team's code, so that a team tends to keep its sign from deck to deck."""
    start = zlib.crc32(team.code.encode(errors="replace")) % len(SIGNS)
    return min(SIGNS[start:] + SIGNS[:start], key=takers.__getitem__)
