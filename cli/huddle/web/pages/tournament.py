"""A tournament: choosing a format for the time at hand, and the board with its pools and bracket."""

from collections.abc import Mapping, Sequence

from huddle import games
from huddle.app.folder import LeagueFolder
from huddle.errors import HuddleError
from huddle.games.forms import Answers, Field, Form, FormResult, Option
from huddle.league.houserules import MOST_TABLES, LeagueRules, read_rules
from huddle.league.members import by_pool
from huddle.league.parse import number, side_names
from huddle.league.season import Season
from huddle.league.stage import regular_weeks
from huddle.league.standings import Standing, results_grid
from huddle.league.timetable import FORMAT_RULES, Fixture, Format, clock, formats
from huddle.reports.sentences import how_decided, state
from huddle.reports.table import Table, without
from huddle.web.blocks import Block, Group, Link, Page, Panel, Query, Template
from huddle.web.pages import PageRequest, matches, start
from huddle.words import capital, count, listed

_EVENT = ("tables", "start", "minutes")  # the house rules that the first form asks for
_MOST_IN_A_GRID = 8
_LONGEST = 7 * 24 * 60  # minutes


def setup_page(folder: LeagueFolder, args: Mapping[str, str]) -> Page:
    """The first form only asks, so that its answers can be changed until a format suits."""
    game = args.get("game", games.DEFAULT)
    rules = games.game_named(game).rules
    fields = [
        Field("game", "", "hidden", value=game),
        Field("names", f"{capital(rules.side)}s", "lines", hint="One name a line, the strongest first."),
        Field("tables", "Tables", "number", value="2"),
        Field("time", "Minutes at hand", "number", value="180"),
        Field("minutes", "Minutes for a game", "number", value=str(LeagueRules().minutes)),
        Field("start", "First game at", hint="Such as 10:00 or 19:30.", optional=True),
    ]
    fields = [field._replace(value=args.get(field.name, field.value)) for field in fields]
    panels = [Panel("Your event", [Query("Show formats", fields, "setup")], "minor")]
    if "names" in args:
        try:
            choice = _choice(folder, game, {field.name: field.value for field in fields})
        except HuddleError as error:
            choice = [str(error)]
        panels.append(Panel("Choose a format", choice, "major"))
    return Page("Set up a tournament", panels, under=rules.title)


def _choice(folder: LeagueFolder, game: str, asked: Answers) -> list[Block]:
    rules, names = games.game_named(game).rules, side_names(start.names_in(asked["names"]))
    rules.length(len(names))
    number(asked["tables"], "The tables", 1, MOST_TABLES)
    at_hand = number(asked["time"], "The minutes at hand", 1, _LONGEST)
    event = read_rules(rules.settings, [f"{name}={asked[name]}" for name in _EVENT])
    offered = formats(rules.house_rules.of(event), len(names), at_hand)

    def begin(answers: Answers) -> FormResult:
        chosen = offered[int(answers["format"])].rules
        fixed = {name: getattr(chosen, name) for name in (*FORMAT_RULES, *_EVENT)}
        return start.start_league(folder, game, names, {**answers, "length": "standard"}, fixed)

    own = {**rules.default_rules, "time_cap": True}  # so that a slow game need not hold up a table
    fields = [
        Field("format", "Format", "one", [Option(str(n), each.name) for n, each in enumerate(offered)], "0"),
        Field("league", "Tournament name", optional=True),
        start.deck_field(folder, game),
        *start.rule_fields(rules, own, without=(*FORMAT_RULES, *_EVENT)),
    ]
    form = Form(id=f"setup:{game}", button="Start the tournament", fields=fields, act=begin)
    shown = [(each, _length(each, at_hand), _pools(names, each.rules.pools)) for each in offered]
    return [Template("formats", {"formats": shown}), form, "Next you can change the pairings."]


def _length(format: Format, at_hand: int) -> list[str]:
    """`2 h 40 min`, and then how that fits."""
    minutes = format.turns * format.rules.minutes
    length = f"{minutes // 60} h {minutes % 60:02} min" if minutes >= 60 else f"{minutes} min"
    if minutes > at_hand:
        return [length, f"{count(minutes - at_hand, 'minute')} too long"]
    return [length, f"ends at {clock(format.rules, format.turns)}" if format.rules.start else "in all"]


def _pools(names: Sequence[str], pools: int) -> list[str]:
    dealt = by_pool(range(1, len(names) + 1), pools) if pools > 1 else {}
    return [f"Pool {pool}: {listed(names[seat - 1] for seat in seats)}" for pool, seats in dealt.items()]


def board_page(request: PageRequest) -> Page:
    """For the big screen: who plays where, the pools and the bracket. What is being played comes first."""
    season = request.season
    if places := [season.names[seat] for seat in season.places]:
        first = Panel("Places", [Template("places", {"names": places})], "minor")
    else:
        first = Panel("Now and next", [_coming(season)], "minor")
    tables = season.pools or {"": list(season.standings)}
    blocks: list[Block] = [Group([_pool(season, pool, rows) for pool, rows in tables.items()], "pools")]
    if season.bracket.games:
        blocks.insert(1 if season.week.is_regular else 0, bracket(season))
    panels = [first, Panel("", blocks, "major")]
    if request.viewer.commissioner and not places:  # it leads until play begins
        panels.insert(2 if season.scores() else 0, Panel("For the organiser", _organising(season)))
    return Page("Tournament", panels, under=state(season))


def _organising(season: Season) -> list[Block]:
    """Printing, the pairings of the round in hand, and the way to those of later rounds."""
    later = [week for week in regular_weeks(len(season.schedule)) if week > season.week]
    links = [Link(f"Pairings of round {week}", "week", {"week": int(week)}) for week in later]
    pairing = matches.pairing(season, season.week) if matches.is_unplayed(season, season.week) else []
    return [*pairing, Group([Link("Print the schedule", "download", {"name": "schedule.pdf"}), *links])]


def _coming(season: Season) -> Table:
    """The games of the next two turns."""
    waiting = [game for game in season.timetable if game.is_to_come]
    turns = sorted({game.turn for game in waiting})[:2]
    rows = [
        (game.time, game.table or None, " v ".join(game.names(season.names)), game.title)
        for game in waiting
        if game.turn in turns
    ]
    table = Table.of("", ("Time", "Table", "Game", "For"), rows)
    return without(table, "For") if season.week.is_regular else table


def _pool(season: Season, pool: str, standings: Sequence[Standing]) -> Template:
    title = f"Pool {pool}" if pool else "Round robin"
    across = [row.manager for row in standings] if len(standings) <= _MOST_IN_A_GRID else []
    grid = {"across": across, "results": results_grid(season.regular_matches)}
    return Template("pool", {"title": title, "standings": standings, "names": season.names, **grid})


def bracket(season: Season) -> Template:
    """The games for the title round by round, and beneath them those for places."""
    bracket = season.bracket
    games = {game.number: _game(season, game) for game in season.timetable if game.number}
    title = [[games.get(number) for number in numbers] for numbers in bracket.tree(1)]
    places = [
        [games[game.number] for game in bracket.games_in(week) if game.place > 1] for week in bracket.weeks
    ]
    return Template("bracket", {"title": title, "places": places})


def _game(season: Season, game: Fixture) -> dict[str, object]:
    """What the bracket shows of a game. Each side has its name, its score and its look."""
    match, sides = game.match, []
    for seat, name in zip(game.sides, game.names(season.as_of(game.week).names), strict=True):
        if match:
            sides.append((name, match.points.get(seat), "won" if seat == match.winner else ""))
        else:
            sides.append((name, None, "" if seat else "open"))
    detail = how_decided(match) if match and match.complete else game.where
    note = f"Game {game.number}, {detail}" if detail else f"Game {game.number}"
    return {"heading": game.title, "note": note, "sides": sides, "link": match and matches.link_to(match)}
