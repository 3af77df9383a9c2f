"""One spelling for each team of a rankings file, and the team of a defense that names none."""

import re
from collections.abc import Sequence

from huddle.games.huddle.deck.cities import TODAY, code_by_nickname, known_code, listed_code
from huddle.games.huddle.deck.files.rankings.cells import DEFENSE
from huddle.games.huddle.deck.rankings import Ranked
from huddle.names import fold

_AS_DEFENSE = re.compile(r"(?i)\s+(d/?st|def(en[sc]e)?(\W*(st|special teams))?|d)\.?$")


class TeamSpellings:
    def __init__(self, players: Sequence[Ranked]) -> None:
        """`players` have their teams as typed."""
        typed = list(dict.fromkeys(player.team for player in players if player.team))
        codes = {team: code for team in typed if (code := known_code(team))}
        if 2 * len(codes) <= len(typed) or any(" state" in fold(team) for team in codes):
            # Among other teams than the league's, two names that start with one place are two teams.
            places = {fold(team): code for team, code in codes.items() if not listed_code(team)}
            shared = {code for code in places.values() if list(places.values()).count(code) > 1}
            codes = {team: code for team, code in codes.items() if code not in shared or listed_code(team)}
        first: dict[str, str] = {}
        self.codes = set(codes.values())
        by_nickname = 2 * len(codes) >= len(typed)
        self.teams = {
            team: codes.get(team)
            or (by_nickname and code_by_nickname(team, self.codes))
            or first.setdefault(fold(team), team)
            for team in typed
        }

    def settled(self, player: Ranked) -> Ranked | None:
        """The player with the team's one spelling. None for a defense whose team cannot be told."""
        team = self.teams.get(player.team) or self._of_defense(player.name)
        if not team:
            return None
        unnamed = player.position == DEFENSE and listed_code(player.name) == team
        return player._replace(team=team, name="" if unnamed else player.name)

    def _of_defense(self, name: str) -> str | None:
        bare = fold(_AS_DEFENSE.sub("", name))
        fitting = {
            team
            for typed, team in self.teams.items()
            if f" {fold(typed)}".endswith(f" {bare}")
            or f" {bare}".endswith(f" {fold(typed)}")
            or bare.startswith(f"{fold(typed)} ")
        }
        if len(fitting) == 1 and known_code(bare) not in self.codes:
            return fitting.pop()
        return known_code(bare) or code_by_nickname(bare, self.codes if self.teams else TODAY)
