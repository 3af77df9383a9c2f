"""A Huck + Monster night, game by game: a final score, or the points as they are scored."""

import re
from collections.abc import Hashable, Sequence, Set
from functools import partial

from huddle.errors import HuddleError
from huddle.games.huck.reports import tables
from huddle.games.huck.rules import parse
from huddle.games.huck.rules.season import HuckSeason
from huddle.games.questions import Question, all_numbers
from huddle.league.entries import Entry
from huddle.league.matches import Match
from huddle.league.parse import by_seat, seat_of
from huddle.reports.sentences import pairings, versus
from huddle.reports.table import without

_PULL = re.compile(r"(?i)pulls? +(.+)|(.+) +pulls?")


def next_question(season: HuckSeason, skipped: Set[Hashable]) -> Question | None:
    """The game that is under way, else the next on the schedule. Enter passes over one."""
    begun = [season.game_of(tally) for tally in reversed(season.under_way())]
    waiting = [game for game in (*begun, *season.matches) if not game.complete]
    if not waiting:
        return None
    game = next((game for game in waiting if (game.week, game.sides) not in skipped), None)
    skips = () if game is None else ((game.week, game.sides),)
    game = game or waiting[0]
    tally, first = season.tally_of(game), season.names[game.sides[0]]
    played = any(match.decided for match in season.matches)
    return Question(
        f"Week {game.week}: {pairings(season, game.week)}",
        " v ".join(f"{season.names[seat]} {points}" for seat, points in tally.score.items())
        if tally
        else versus(season, game.sides),
        f"Type the final score in the order shown, as {season.target} {season.target // 2}, "
        f"or keep the game live: who pulls first (pull {first}), if you like, then who scores each point.\n"
        "For any other game, name both teams with = and their scores."
        + " Enter passes over a game."
        * bool(skips),
        partial(_answer, season, game),
        [without(tables.standings(season), "Tiebreak")._replace(title="", notes=())] if played else [],
        skips=skips,
        takes_numbers=True,
    )


def _answer(season: HuckSeason, game: Match, text: str) -> Sequence[Entry]:
    names = {seat: season.names[seat] for seat in game.sides}
    is_name = text.casefold() in map(str.casefold, names.values())
    if not is_name and "=" in text:
        pairs = re.findall(r"[^\s,].*?=\s*[^\s,]+", text) or [text]
        return parse.scores(season, by_seat(season, pairs, "Owls=7", "team"), None)
    if not is_name and (points := all_numbers(re.sub(r"(?<=\d)\s*[-–:]\s*(?=\d)", " ", text))):
        if len(points) != len(game.sides):
            raise HuddleError(f"A final score is two numbers, in the order {versus(season, game.sides)}.")
        return parse.scores(season, dict(zip(game.sides, points, strict=True)), game.week)
    if not is_name and (pull := _PULL.fullmatch(text)):
        return parse.live(season, None, seat_of(names, pull[1] or pull[2], "team"), week=game.week)
    return parse.live(season, seat_of(names, text, "team"), week=game.week)
