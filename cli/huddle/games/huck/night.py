"""A Huck + Monster night, game by game: a final score, or the points as they are scored."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from huddle.errors import HuddleError
from huddle.games.actions import Action, ActionContext, EnterScores, WeeklyAction
from huddle.games.huck.reports import tables
from huddle.games.huck.rules import parse
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason
from huddle.games.questions import (
    BACK,
    Mark,
    Marks,
    Question,
    all_numbers,
    heading_of,
    late_games_asked,
    late_heading,
    late_step,
    late_turn,
)
from huddle.league.entries import Entry
from huddle.league.matches import Match
from huddle.league.parse import Who, by_seat, seat_of
from huddle.reports.sentences import versus
from huddle.reports.table import Table, without

_PULL = re.compile(r"(?i)pulls? +(.+)|(.+) +pulls?")


class ScorePoint(WeeklyAction, frozen=True):
    """A point, who pulled first, or both. `against` starts a game out of turn."""

    only_for: ClassVar = HUCK

    team: Who | None = None
    pull: Who | None = None
    against: Who | None = None

    def entries(self, at: ActionContext[HuckSeason]) -> Sequence[Entry]:
        team, pull, against = (
            None if who is None else at.seat(who) for who in (self.team, self.pull, self.against)
        )
        return parse.live(at.season, team, pull, against=against, week=self.week, correcting=at.correcting)


def questions(season: HuckSeason, marks: Marks) -> list[Question]:
    """The games under way, and the others of the first week that has any left. Enter passes over one."""
    if late := late_games_asked(season, marks):
        return [_question(season, game, (), late_step(game), {}) for game in late]
    begun = [game for tally in reversed(season.under_way()) if (game := season.game_of(tally)).is_due]
    waiting = [*begun, *(game for game in season.matches if game.is_due and game not in begun)]
    left = [game for game in waiting if _step(game) not in marks]
    played = any(match.decided for match in season.matches)
    shown = [without(tables.standings(season), "Tiebreak")._replace(title="", notes=())] if played else []
    passed = [_step(game) for game in waiting if game not in left]
    turns = late_turn(season) | ({BACK: [Mark(drop=passed[-1:])]} if passed else {})
    games = left or waiting
    return [
        _question(season, game, shown, _step(game) * bool(left), turns)
        for game in games
        if game in begun or game.week == games[0].week
    ]


def _step(game: Match) -> str:
    return f"game:{game.week}:{min(game.sides)}"


def _question(
    season: HuckSeason, game: Match, shown: Sequence[Table], skip: str, turns: Mapping[str, Sequence[Action]]
) -> Question:
    tally, first = season.tally_of(game), season.names[game.sides[0]]
    score = (f"{season.names[seat]} {points}" for seat, points in tally.score.items()) if tally else ()
    return Question(
        id=f"{_step(game)}:{max(game.sides)}:{len(tally.scorers) if tally else 0}",
        kind="game",
        week=game.week,
        choices={season.names[seat]: season.names[seat] for seat in game.sides},
        heading=late_heading(season, game) if game.postponed else heading_of(season, game.week),
        prompt="Third place, " * game.third_place + (" v ".join(score) or versus(season, game.sides)),
        help=f"Type the final score in the order shown, as {season.target} {season.target // 2}, "
        f"or keep the game live: who pulls first (pull {first}), if you like, then who scores each point.\n"
        "For any other game, name both teams with = and their scores."
        + " Enter passes over a game."
        * bool(skip),
        tables=shown,
        skips=(skip,) * bool(skip),
        turns=turns,
        command="point",
        postponed=game.postponed,
        takes_numbers=True,
    )


def read(season: HuckSeason, asked: Sequence[Question], text: str) -> Sequence[Action]:
    week, names = asked[0].week, {seat_of(season.names, name): name for name in asked[0].choices}
    if not text:
        return []
    if text.casefold() not in map(str.casefold, names.values()):
        if "=" in text:
            return _named_scores(season, asked[0], re.findall(r"[^\s,].*?=\s*[^\s,]+", text) or [text])
        if points := all_numbers(re.sub(r"(?<=\d)\s*[-–:]\s*(?=\d)", " ", text)):
            if len(points) != len(names):
                raise HuddleError(
                    f"A final score is two numbers, in the order {versus(season, tuple(names))}."
                )
            return [EnterScores(dict(zip(names, points, strict=True)), week=week)]
        if pull := _PULL.fullmatch(text):
            return [ScorePoint(pull=seat_of(names, pull[1] or pull[2], "team"), week=week)]
    return [ScorePoint(seat_of(names, text, "team"), week=week)]


def _named_scores(season: HuckSeason, asked: Question, pairs: Sequence[str]) -> Sequence[Action]:
    """The game that is asked for goes to its own week, and any other to the first that lacks it."""
    own = by_seat(season, pairs, "Owls=7", HUCK.side).keys() == {
        seat_of(season.names, n) for n in asked.choices
    }
    return [EnterScores(pairs, week=asked.week if own and asked.postponed else None)]
