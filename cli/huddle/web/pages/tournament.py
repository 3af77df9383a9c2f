"""A tournament: choosing a format for the time at hand, the board with pools and bracket, and who is next."""

from collections.abc import Iterator, Sequence
from typing import Any

from flask import request

from huddle import games
from huddle.errors import HuddleError
from huddle.games.actions import PairUp
from huddle.games.forms import Answers, Field, Form, FormResult, Option, folded
from huddle.league.houserules import MOST_TABLES, LeagueRules, as_typed, read_rules
from huddle.league.members import by_pool
from huddle.league.parse import number, side_names
from huddle.league.season import Season
from huddle.league.stage import Stage
from huddle.league.standings import results_grid
from huddle.league.timetable import FORMAT_RULES, Fixture, Format, clock, formats
from huddle.reports.sentences import how_decided, joined
from huddle.reports.table import Table, without
from huddle.web.pages import Screens, leagues
from huddle.web.site import link
from huddle.words import capital, count, listed

_EVENT = ("tables", "start", "minutes")  # the house rules that the first form asks for
_MOST_IN_A_GRID = 8
_LONGEST = 7 * 24 * 60  # minutes
_TIME_CAP = (
    "Each format has a time cap: when a game’s minutes are up, the team ahead wins, even at 5–3. "
    "To play every game out, change that under House rules."
)


def event_fields(game: str) -> list[Field]:
    """The fields about the event. They record nothing, and can be changed until a format fits."""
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


def choice(game: str) -> tuple[list[tuple[object, ...]], list[str | Form]]:
    """The formats for the event that was sent, and the form that starts one; or else what is wrong."""
    try:
        asked = {field.name: field.value for field in event_fields(game)}
        return _choice(game, asked) if "names" in request.args else ([], [])
    except HuddleError as error:
        return [], [str(error)]


def _choice(game: str, asked: Answers) -> tuple[list[tuple[object, ...]], list[str | Form]]:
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
    options = [Option(str(n), each.name) for n, each in enumerate(offered)]
    fields = [
        Field(
            "format", "Format", "one", options, "0", hint=_TIME_CAP if "time_cap" in rules.settings else ""
        ),
        Field("league", "Tournament name", optional=True),
        leagues.deck_field(game),
        *leagues.rule_fields(rules, own, without=(*FORMAT_RULES, *_EVENT)),
    ]
    form = Form(f"setup:{game}", "Start the tournament", begin, fields)
    return [_described(each, names, at_hand) for each in offered], [form, "Next you can change the pairings."]


def _described(format: Format, names: Sequence[str], at_hand: int) -> tuple[object, ...]:
    """A format's name, each side's games, its length, how that fits, and its pools."""
    rules, minutes = format.rules, format.turns * format.rules.minutes
    length = f"{minutes // 60} h {minutes % 60:02} min" if minutes >= 60 else f"{minutes} min"
    fit = f"ends at {clock(rules, format.turns)}" if rules.start else "in all"
    fit = f"{count(minutes - at_hand, 'minute')} too long" if minutes > at_hand else fit
    dealt = by_pool(range(1, len(names) + 1), rules.pools) if rules.pools > 1 else {}
    pools = [f"Pool {pool}: {listed(names[seat - 1] for seat in seats)}" for pool, seats in dealt.items()]
    return format.name, " to ".join(map(str, sorted({format.games[0], format.games[-1]}))), length, fit, pools


def coming(season: Season) -> Table:
    """The games of the next two turns."""
    waiting = [game for game in season.timetable if game.is_to_come]
    turns = sorted({game.turn for game in waiting})[:2]
    soon = [game for game in waiting if game.turn in turns]
    rows = [(g.time, g.table or None, " v ".join(g.names(season.names)), g.title) for g in soon]
    table = Table.of("", ("Time", "Table", "Game", "For"), rows)
    return without(table, "For") if season.week.is_regular else table


def later_rounds(season: Season) -> range:
    return range(season.week + 1, len(season.schedule) + 1)


def pools(season: Season) -> Iterator[tuple[object, ...]]:
    """Each pool's title and standings, the seats across its grid of results, and those results."""
    results = results_grid(season.regular_matches)
    for pool, rows in (season.pools or {"": list(season.standings)}).items():
        across = [row.manager for row in rows] if len(rows) <= _MOST_IN_A_GRID else []
        yield f"Pool {pool}" if pool else "Round robin", rows, across, results


def bracket(season: Season) -> tuple[list[list[object]], list[list[object]]]:
    """Round by round, the games for the title and those for places."""
    plan = season.bracket
    shown = {game.number: _in_bracket(season, game) for game in season.timetable if game.number}
    for_places = [[shown[g.number] for g in plan.games_in(week) if g.place > 1] for week in plan.weeks]
    for_title = [[shown.get(number) for number in numbers] for numbers in plan.tree(1)]
    return for_title, for_places if any(for_places) else []


def _in_bracket(season: Season, game: Fixture) -> object:
    """A game's title, address and note, and each side's name, score and look."""
    match, sides = game.match, []
    for seat, name in zip(game.sides, game.names(season.as_of(game.week).names), strict=True):
        look = "" if seat else "open"  # open: who plays here is not decided yet
        if match and seat == match.winner:
            look = "won"
        sides.append((name, match.points.get(seat, "") if match else "", look))
    note = joined(f"Game {game.number}", how_decided(match) if match and match.complete else game.where)
    address = link("game", week=game.week, seat=game.sides[0]) if match else ""
    return game.title, address, note, sides


def pairing(season: Season, week: Stage) -> list[Form]:
    """The form that changes a week's pairings, while it has several games and none has a result."""
    matches = season.matches_in(week)
    if len(matches) < 2 or any(match.points or match.complete for match in matches):
        return []
    pool_of = {row.manager: f"pool {pool}" for pool, rows in season.pools.items() for row in rows}
    names = [Option(season.names[s], season.names[s], pool_of.get(s, "")) for s in season.taking_part(week)]
    fields = []
    for n, seat in enumerate(seat for match in matches for seat in match.sides):
        label = "against" if n % 2 else f"Game {n // 2 + 1}"
        fields.append(Field(f"side{n}", label, "list", names, season.names[seat]))

    def act(answers: Answers) -> PairUp:
        return PairUp([answers[field.name] for field in fields], week=week)

    return [folded(f"pair:{week}", "Change the pairings", act, *fields)]


def next_games(screens: Screens[Any]) -> Iterator[tuple[str, Fixture | None]]:
    """A team's next game, unless it is on the screen, or for the laptop those whose teams are both free.

    Each is put in words, and comes with its fixture if the viewer may begin it now.
    """
    season, own = screens.season, screens.viewer.seat
    upcoming = {seat: season.next_game(seat) for seat in season.active}
    for game in (game for game in season.timetable if game.match not in screens.step.matches):
        both_free = game.match is not None and all(upcoming.get(seat) == game for seat in game.sides)
        is_shown = upcoming.get(own) == game if own else both_free
        if is_shown:
            text = joined(f"{game.title}: {' v '.join(game.names(season.names))}", game.where)
            may_begin = both_free and season.rules.weeks_overlap and (own or screens.viewer.commissioner)
            yield f"{text}.", game if may_begin else None
