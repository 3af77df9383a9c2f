"""A season as schedules and score sheets show it, for any game: as planned, or as its ledger has it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import AFTERWARDS, FINAL, SEMIFINAL, Pairing, Round, Stage, by_week
from huddle.render.paper.panels import CANCELLED, FORFEITED, OPEN_SEAT, POSTPONED, RoundPanel, round_panels

_OPEN = (OPEN_SEAT, OPEN_SEAT)


class Timetable(NamedTuple):
    sides: int  # seats, leavers' included
    schedule: Sequence[Round]
    rules: Mapping[str, Any] = {}
    season: Season | None = None

    @property
    def semifinals(self) -> bool:
        """Whether the season ends with them. Leavers can leave too few."""
        return self.season.has_semifinals if self.season else bool(self.rules.get("semifinals"))

    @property
    def third_place(self) -> bool:
        return self.semifinals and bool(self.rules.get("third_place"))

    def weeks(self, certain: int = 0) -> list[RoundPanel]:
        """The regular weeks. Those after the first `certain` are played only if needed."""
        panels = round_panels(self.schedule, self.sides, certain=certain)
        if (season := self.season) is None:
            return panels
        return [
            self.as_recorded(panel, week, season.matches_in(week))._replace(
                resting=[seat for seat in panel.resting if seat in season.taking_part(week)]
            )
            for week, panel in by_week(panels)
        ]

    def bracket(self) -> list[RoundPanel]:
        """The semifinals, the final and any game for third place, filled in as far as they are known."""
        if not self.semifinals:
            return []
        semifinals = self.season.matches_in(SEMIFINAL) if self.season else []
        last = self.season.matches_in(FINAL) if self.season else []
        winners = [match.winner or OPEN_SEAT for match in semifinals]
        losers = [(*match.losers, OPEN_SEAT)[0] for match in semifinals]
        pairs = (*(match.sides for match in semifinals), _OPEN, _OPEN)[:2]
        first = RoundPanel("Semifinals", pairs, "best four", special=True, hints=("1st", "4th", "2nd", "3rd"))
        panels = [self._scored(first, SEMIFINAL, semifinals)]
        for title, hint, so_far in (("Final", "Winner", winners), ("Third place", "Loser", losers)):
            played = [  # with its sides in the order of the semifinals
                replace(match, sides=(*so_far,)) if {*so_far} == {*match.sides} else match
                for match in last
                if match.third_place == (title != "Final")
            ]
            sides: Pairing = played[0].sides if played else (*so_far, *_OPEN)[:2]
            panel = RoundPanel(title, (sides,), special=True, hints=(hint,) * len(sides))
            panels.append(self._scored(panel, FINAL, played))
        return panels[: 2 + self.third_place]

    def as_recorded(self, panel: RoundPanel, week: Stage, matches: Sequence[Match]) -> RoundPanel:
        """With who held the seats in that week, and the games that were put off."""
        if (season := self.season) is None:
            return panel
        held = season.members.names_in(week)
        marks = {match.sides: mark for match in matches if (mark := _mark(match, season))}
        return panel._replace(names=[held[seat] for seat in sorted(held)], marks=marks)

    def _scored(self, panel: RoundPanel, week: Stage, matches: Sequence[Match]) -> RoundPanel:
        scores = {seat: points for match in matches for seat, points in match.points.items()}
        winners = [match.winner for match in matches if match.winner]
        return self.as_recorded(panel, week, matches)._replace(scores=scores, winners=winners)

    @property
    def champion(self) -> str:
        """Whoever won a bracket."""
        season = self.season
        return (
            season.name_in(FINAL, season.champion) if season and season.champion and self.semifinals else ""
        )

    def changes(self) -> list[str]:
        """Who joined, left or took over a seat, in order of time."""
        return [sentence for _, sentence in sorted(_changes(self.season))] if self.season else []


def _mark(match: Match, season: Season) -> str:
    if match.cancelled or match.postponed:
        return CANCELLED if match.cancelled else POSTPONED
    return FORFEITED if season.left.keys() & match.forfeits else ""


def _changes(season: Season) -> Iterator[tuple[Stage, str]]:
    def when(week: Stage) -> str:
        return "after the season" if week == AFTERWARDS else f"from {week.name}"

    for seat, held in season.members.holders.items():
        if seat in season.joined:
            yield season.joined[seat], f"{held[0].name} is in the league {when(season.joined[seat])}."
        for before, after in pairwise(held):
            yield after.since, f"{after.name} has {before.name}'s seat {when(after.since)}."
        if seat in season.left:
            yield season.left[seat], f"{held[-1].name} is out of the league {when(season.left[seat])}."
