"""A tournament: choosing a format for the time at hand, the board with pools and bracket, and who is next."""

from collections.abc import Iterator, Mapping
from typing import Any

from flask import request

from huddle import games
from huddle.errors import HuddleError
from huddle.games.actions import PairUp
from huddle.games.forms import Answers, Field, Form, FormResult, Option, folded, plain_options
from huddle.league.houserules import MOST_TABLES, LeagueRules, as_typed, read_rules
from huddle.league.members import by_pool
from huddle.league.parse import number, side_names
from huddle.league.season import Season
from huddle.league.stage import Stage
from huddle.league.standings import results_grid
from huddle.league.timetable import FORMAT_RULES, Fixture, clock, formats
from huddle.reports.table import Table, without
from huddle.web.pages import Screens, leagues
from huddle.words import capital, listed

_EVENT = ("tables", "start", "minutes")  # the house rules that the first form asks for
_LONGEST = 7 * 24 * 60  # minutes


def event_fields(game: str) -> list[Field]:
    """The first form only asks, so that its answers can be changed until a format suits."""
    side = capital(games.game_named(game).rules.side)
    fields = [
        Field("game", "", "hidden", value=game),
        Field("names", f"{side}s", "lines", hint="One name a line, the strongest first."),
        Field("tables", "Tables", "number", value="2"),
        Field("time", "Minutes at hand", "number", value="180"),
        Field("minutes", "Minutes for a game", "number", value=str(LeagueRules().minutes)),
        Field("start", "First game at", hint="Such as 10:00 or 19:30.", optional=True),
    ]
    return [field._replace(value=request.args.get(field.name, field.value)) for field in fields]


def choice(game: str) -> dict[str, Any]:
    """The `formats` for the event, its minutes `at_hand` and the form to `begin` it; or else the `fault`."""
    try:
        return _choice(game, {field.name: field.value for field in event_fields(game)})
    except HuddleError as error:
        return {"fault": str(error)}


def _choice(game: str, asked: Answers) -> dict[str, Any]:
    rules, names = games.game_named(game).rules, side_names(leagues.names_in(asked["names"]))
    rules.length(len(names))
    number(asked["tables"], "The tables", 1, MOST_TABLES)
    at_hand = number(asked["time"], "The minutes at hand", 1, _LONGEST)
    event = read_rules(rules.settings, [f"{name}={asked[name]}" for name in _EVENT])
    offered = formats(rules.house_rules.of(event), len(names), at_hand)

    def begin(answers: Answers) -> FormResult:
        chosen = offered[int(answers["format"])].rules
        fixed = {f"rule.{name}": as_typed(getattr(chosen, name)) for name in (*FORMAT_RULES, *_EVENT)}
        return leagues.start_league(game, names, {**answers, **fixed, "length": "standard"}, "tournament")

    own = {**rules.default_rules, "time_cap": True}  # so that a slow game need not hold up a table
    fields = [
        Field("format", "Format", "one", [Option(str(n), each.name) for n, each in enumerate(offered)], "0"),
        Field("league", "Tournament name", optional=True),
        leagues.deck_field(game),
        *leagues.rule_fields(rules, own, without=(*FORMAT_RULES, *_EVENT)),
    ]
    shown = []
    for each in offered:
        dealt = by_pool(range(1, len(names) + 1), each.rules.pools) if each.rules.pools > 1 else {}
        pools = {pool: listed(names[seat - 1] for seat in seats) for pool, seats in dealt.items()}
        shown.append((each, each.rules.start and clock(each.rules, each.turns), pools))
    form = Form(f"setup:{game}", "Start the tournament", begin, fields)
    return {"formats": shown, "at_hand": at_hand, "begin": form}


def coming(season: Season) -> Table:
    """The games of the next two turns."""
    waiting = [game for game in season.timetable if game.is_to_come]
    turns = sorted({game.turn for game in waiting})[:2]
    soon = [game for game in waiting if game.turn in turns]
    rows = [
        (each.time, each.table or None, " v ".join(each.names(season.names)), each.title) for each in soon
    ]
    table = Table.of("", ("Time", "Table", "Game", "For"), rows)
    return without(table, "For") if season.week.is_regular else table


def results(season: Season) -> Mapping[tuple[int, int], str]:
    return results_grid(season.regular_matches)


def pairing(season: Season, week: Stage) -> list[Form]:
    """The form that changes a week's pairings, while it has several games and none has a result."""
    matches = season.matches_in(week)
    if len(matches) < 2 or any(match.points or match.complete for match in matches):
        return []
    names, fields = plain_options(season.names[seat] for seat in season.taking_part(week)), []
    for n, seat in enumerate(seat for match in matches for seat in match.sides):
        label = "against" if n % 2 else f"Game {n // 2 + 1}"
        fields.append(Field(f"side{n}", label, "list", names, season.names[seat]))

    def act(answers: Answers) -> PairUp:
        return PairUp([answers[field.name] for field in fields], week=week)

    return [folded(f"pair:{week}", "Change the pairings", act, *fields)]


def next_games(screens: Screens[Any]) -> Iterator[tuple[Fixture, bool]]:
    """A team's next game, unless it is on the screen, or for the laptop those whose teams are both free.

    Each comes with whether the viewer may begin it now.
    """
    season, (is_commissioner, own) = screens.season, screens.viewer
    upcoming = {seat: season.next_game(seat) for seat in season.active}
    for game in (game for game in season.timetable if game.match not in screens.step.matches):
        both_free = game.match is not None and all(upcoming.get(seat) == game for seat in game.sides)
        if upcoming.get(own) == game if own else both_free:
            yield game, both_free and season.rules.weeks_overlap and bool(own or is_commissioner)
