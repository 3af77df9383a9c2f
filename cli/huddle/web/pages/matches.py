"""Matchups in any game: as results, and the forms for one that is not played."""

from huddle.games.actions import CancelGame, GiveForfeit, PairUp, PostponeGame
from huddle.games.forms import Field, Form, button, fold, plain_options, side_field
from huddle.games.night import Step
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import Stage
from huddle.league.standings import records
from huddle.reports.sentences import how_decided, named
from huddle.web.blocks import Block, Figure, Group, Link, Panel, Scoreboard, Side, why
from huddle.web.pages import PageRequest
from huddle.words import capital


def link_to(match: Match, text: str = "Details") -> Link:
    return Link(text, "game", {"week": int(match.week), "seat": match.sides[0]})


def result(season: Season, match: Match) -> Scoreboard:
    """A matchup with its totals, and nothing to fill in."""
    names = season.as_of(match.week).names
    before = records(names, (each for each in season.regular_matches if each.week < match.week))
    sides = []
    for seat in match.sides:
        side = Side(names[seat], won=seat == match.winner, note="" if match.complete else str(before[seat]))
        if seat in match.points:
            side = side._replace(total=Figure(str(match.points[seat]), "", why("score", seat, match.week)))
        sides.append(side._replace(note="forfeits") if seat in match.forfeits else side)
    caption = ", ".join(filter(None, [match.for_place and f"for {match.for_place}", how_decided(match)]))
    link = link_to(match, "Play it now" if match.postponed else "Details")
    return Scoreboard(sides, capital(caption), link)


def heading(season: Season, match: Match, shown: Stage) -> str:
    """Its pool or round, table and time; and its week, if that is not the one `shown`."""
    fixture = season.fixture_of(match)
    week = capital(match.week.name)
    parts = [season.rules.name_of(match.week)] if match.week != shown and match.week.is_regular else []
    parts += [fixture.title if fixture.title != week else "", fixture.where]
    return capital(", ".join(filter(None, parts)))


def next_games(request: PageRequest, step: Step, may_begin: bool) -> Panel:
    """A team's next game, unless it is on the screen. The laptop has those whose teams are both free."""
    season, own, blocks = request.season, request.viewer.seat, list[Block]()
    upcoming = [season.next_game(seat) for seat in ([own] if own else season.active)]
    for game in (fixture for fixture in season.timetable if fixture in upcoming):
        match = game.match
        both_free = all(season.next_game(seat) == game for seat in game.sides if seat)
        if match in step.matches or not (own or (match and both_free)):
            continue
        sides = game.names(season.names)
        blocks.append(", ".join(filter(None, [f"{game.title}: {' v '.join(sides)}", game.where])) + ".")
        if may_begin and match and both_free and (own or request.viewer.commissioner):
            blocks.append(Group([link_to(match, "Begin it now")]))
    return Panel("Your next game" if own else "Next to play", blocks)


def byes(season: Season, week: Stage) -> str:
    resting = season.resting(week)
    verb = "have byes" if len(resting) > 1 else "has the bye"
    return f"{named(season.as_of(week), resting)} {verb}." if resting else ""


def week_results(season: Season, week: Stage, title: str = "") -> Panel:
    games = Group([result(season, match) for match in season.matches_in(week)], "games")
    return Panel(title or capital(season.rules.name_of(week)), [games, byes(season, week)])


def is_unplayed(season: Season, week: Stage) -> bool:
    return not any(match.points or match.complete for match in season.matches_in(week))


def not_played(season: Season, match: Match) -> list[Form]:
    week, first = match.week, match.sides[0]
    forms = []
    if week.is_regular and (match.cancelled or not (match.complete or match.postponed)):
        label = "Play it after all" if match.cancelled else "Postpone"
        forms.append(button(f"postpone:{week}:{first}", label, PostponeGame(first, week=week)))
    if week.is_regular and not match.complete:
        forms.append(
            button(f"cancel:{week}:{first}", "Cancel it", CancelGame(first, week=week), look="grave")
        )
    if not match.cancelled:
        who = side_field(season.as_of(week), "Who forfeits", match.sides)
        forms.append(
            fold(f"forfeit:{week}", "A forfeit", [who], lambda a: GiveForfeit([int(a["seat"])], week=week))
        )
    return forms


def pairing(season: Season, week: Stage) -> list[Form]:
    """Nothing where everyone plays in one box."""
    names = [season.names[seat] for seat in season.taking_part(week)]
    games = len(season.matches_in(week))
    if games < 2:
        return []
    now = [season.names[seat] for match in season.matches_in(week) for seat in match.sides]
    fields = [
        Field(f"side{n}", "against" if n % 2 else f"Game {n // 2 + 1}", "list", plain_options(names), name)
        for n, name in enumerate(now)
    ]
    title = "Change the pairings"
    return [fold(f"pair:{week}", title, fields, lambda answers: PairUp(list(answers.values()), week=week))]


def week_links(season: Season) -> Group:
    weeks = dict.fromkeys(match.week for match in season.matches)
    return Group([Link(str(week.label), "week", {"week": int(week)}) for week in weeks], "weeks")
