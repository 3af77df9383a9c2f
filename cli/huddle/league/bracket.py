"""A season's last games: the semifinals, the final and the game for third place.

A game that was played stays played, whoever should have been in it; that is then a conflict.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.league.entries import Entry, Matchups, Result
from huddle.league.matches import Match
from huddle.league.problems import Problem
from huddle.league.stage import FINAL, SEMIFINAL, Pairing, Stage
from huddle.words import listed

SEMIFINALISTS = 4


class LastGames(NamedTuple):
    matches: tuple[Match, ...] = ()  # the semifinals, the final, then the game for third place
    champion: int | None = None
    problems: tuple[Problem, ...] = ()
    waiting: str = ""  # what the final still waits for, if anything


class Knockout(NamedTuple):
    entries: Sequence[Entry]
    names: Mapping[int, str]
    play: Callable[[Stage, Pairing], Match]  # the game's result for a pairing
    most_sides: int | None = None  # in one matchup

    def bracket(self, seeds: Pairing, waiting: str, semifinals: bool, third_place: bool) -> LastGames:
        """`seeds` have qualified, best first; one alone is champion. Until then, `waiting` says for what."""
        matches: list[Match] = []
        problems: list[Problem] = []
        finalists: Pairing = seeds
        losers: Pairing = ()
        if semifinals:
            boxes, problems = self._semifinals(seeds, waiting)
            matches = [self.play(SEMIFINAL, box) for box in boxes]
            done = len(matches) == 2 and all(match.decided for match in matches)
            waiting = "" if done else waiting or SEMIFINAL.name
            order = dict.fromkeys([*seeds, *self.names] if done else ())
            finalists = tuple(seat for seat in order if any(seat == match.winner for match in matches))
            losers = tuple(seat for seat in order if any(seat in match.losers for match in matches))
        due = (finalists if len(finalists) > 1 else (), losers if third_place and len(losers) == 2 else ())
        (final, third), more = self._final_week(due, waiting)
        champion = finalists[0] if len(finalists) == 1 else None
        if final:
            matches.append(self.play(FINAL, final))
            champion = matches[-1].winner
        if third:
            matches.append(replace(self.play(FINAL, third), third_place=True))
        return LastGames(tuple(matches), champion, (*problems, *more), waiting)

    def _told(self, week: Stage) -> list[Result | Matchups]:
        told = (e for e in self.entries if isinstance(e, Result | Matchups) and e.week == week)
        return sorted(told, key=lambda entry: entry.id)

    def _named(self, seats: Sequence[int]) -> str:
        return listed(self.names[seat] for seat in sorted(seats))

    def _semifinals(self, seeds: Pairing, waiting: str) -> tuple[list[Pairing], list[Problem]]:
        told = self._told(SEMIFINAL)
        due: list[Pairing] = [(seeds[0], seeds[3]), (seeds[1], seeds[2])] if seeds else []
        played: list[Pairing] = []
        for box in (box for entry in told for box in entry.pins):
            played = [*(other for other in played if set(box).isdisjoint(other)), box][-2:]
        boxes, problems = due, []
        if wrong := [box for box in played if set(box) not in map(set, due)]:
            rest = [seat for seat in seeds if not any(seat in box for box in played)]
            boxes = sorted(played, key=min) + ([(rest[0], rest[-1])] if len(played) == 1 and rest[1:] else [])
            why = f"pair {' and '.join(' v '.join(self.names[s] for s in box) for box in due)}"
            problems = [
                Problem(
                    entry.id,
                    f"A semifinal between {self._named(box)} goes against the standings, "
                    f"which {why if due else f'wait for {waiting}'}.",
                )
                for box in wrong
                for entry in told
                if set(box) & set(entry.seats)
            ]
        return boxes, problems + self._strangers(told, boxes, SEMIFINAL)

    def _final_week(self, due: tuple[Pairing, Pairing], waiting: str) -> tuple[list[Pairing], list[Problem]]:
        """Who plays the final, and who for third place; either may be nobody."""
        told, boxes = self._told(FINAL), list(due)
        results = [entry for entry in told if isinstance(entry, Result)]
        scorers = tuple(
            dict.fromkeys(e.manager for e in results if not e.third_place and e.manager not in due[1])
        )
        if len(scorers) > 1 and not set(scorers) <= set(due[0]):
            boxes[0] = scorers[: self.most_sides]
        for entry in told:
            if isinstance(entry, Result):
                boxes[entry.third_place] = entry.box or boxes[entry.third_place]
            elif [set(box) for box in entry.boxes] != [set(due[1])]:
                boxes[: len(entry.boxes)] = entry.boxes[:2]
        if set(boxes[0]) & set(boxes[1]):
            boxes[1] = ()
        problems: list[Problem] = []
        for place, what in enumerate(("final", "game for third place")):
            box, right = boxes[place], due[place]
            if set(box) == set(right):
                boxes[place] = right
            elif box:
                why = (
                    f"send {self._named(right)}"
                    if right
                    else f"wait for {waiting}"
                    if waiting
                    else "need none"
                )
                text = f"A {what} between {self._named(box)} goes against the standings, which {why}."
                problems += (Problem(e.id, text) for e in told if not set(e.seats) <= set(boxes[1 - place]))
        return boxes, problems or self._strangers(told, boxes, FINAL)

    def _strangers(self, told: Sequence[Entry], boxes: Sequence[Pairing], week: Stage) -> list[Problem]:
        playing = [seat for box in boxes for seat in box]
        return [
            Problem(
                entry.id, f"{self.names[entry.manager]} is not in {week.name}; {self._named(playing)} are."
            )
            for entry in told
            if playing and isinstance(entry, Result) and entry.manager not in playing
        ]


def check_ending(rules: Mapping[str, Any], sides: int) -> None:
    """Refuse rules for the season's last games that would quietly do nothing."""
    if rules.get("semifinals") and sides < SEMIFINALISTS:
        raise HuddleError(f"Semifinals take four, and this league has {sides}.")
    if rules.get("third_place") and not rules.get("semifinals"):
        raise HuddleError(
            "The game for third place is between the semifinals' losers, so it needs semifinals=true."
        )


def awaited(matches: Sequence[Match], names: Mapping[int, str]) -> str:
    """The first thing that the regular season still lacks, if any."""
    match = next((match for match in matches if not match.decided), None)
    if match and match.rolloff:
        return (
            f"the roll-off between {listed(names[seat] for seat in match.rolloff.tied)} in {match.week.name}"
        )
    if match and match.postponed:
        return (
            f"the postponed game between {listed(names[seat] for seat in match.sides)} in {match.week.name}"
        )
    return f"the scores of {match.week.name}" if match else ""


def why_not_yet(week: Stage, waiting: str) -> str:
    """Why there is no semifinal or final to record anything in."""
    what = week.name.removeprefix("the ")
    return f"The {what} must wait for {waiting}." if waiting else f"This season has no {what}."
