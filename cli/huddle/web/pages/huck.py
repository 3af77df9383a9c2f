"""How Huck + Monster is shown: a point is one tap, and the Up Call has a referee."""

from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.games.forms import Answers, Field, Option, plain_options
from huddle.games.huck import night, reports
from huddle.games.huck.reports import standing
from huddle.games.huck.rules.season import HuckSeason, Point
from huddle.games.huck.upcall import referee
from huddle.games.night import Step
from huddle.league.matches import Match
from huddle.reports.table import Report, without
from huddle.web.blocks import Banner, Block, Figure, Group, Link, Panel, Query, Scoreboard, why
from huddle.web.pages import GameScreens, PageRequest, matches
from huddle.words import capital

_COUNTS = {
    "throw": "Handler’s throw",
    "mark": "Mark",
    "intercept": "Intercept",
    "intercept2": "Second Intercept",
    "intercept3": "Third Intercept",
    "catch": "Receiver’s catch",
    "challenge": "Challenge",
}
_DEFENDERS = {"marks": "Mark", "intercepts": "Intercepts", "challenges": "Challenge"}
_MOST_INTERCEPTS = 3


def _step(request: PageRequest, step: Step) -> list[Panel]:
    """A phone has its own game first: the one that is under way, if it has two."""
    season, own = request.season, request.viewer.seat
    games = list(step.matches)
    if own:
        games.sort(key=lambda game: (own not in game.sides, not (game.is_due and season.tally_of(game))))
    boards = [_scoreboard(request, step, game) for game in games]
    mine = boards[:1] if own and any(own in game.sides for game in games) else []
    others = Panel("", [Group(boards[len(mine) :], "games"), matches.byes(season, step.week)], "bare")
    coming = matches.next_games(request, step, may_begin=True)
    return [Panel("", [Group(mine, "games")], "bare"), coming, others] if own else [others, coming]


def _game(request: PageRequest, game: Match) -> list[Panel]:
    step = replace(request.step(), forms=night.game_forms(request.season, [game]))
    return [Panel("", [_scoreboard(request, step, game)], "bare")]


def _scoreboard(request: PageRequest, step: Step, game: Match) -> Scoreboard:
    season, week, tally = request.season, game.week, request.season.tally_of(game)
    board = matches.result(season, game)
    points = [e for e in season.entries_in(week) if isinstance(e, Point) and e.manager in game.sides]
    is_open, sides = step.form("point", game.sides[0], week) is not None, []
    for seat, side in zip(game.sides, board.sides, strict=True):
        if point := step.form("point", seat, week):
            total = Figure(str(tally.score[seat] if tally else 0), "", why("score", seat, week))
            if tally is None:
                note = side.note
            elif tally.pulls_next == seat:
                note = "to pull"
            else:
                note = ""
            side = side._replace(total=total, note=note, form=replace(point, look="big"))
        if request.may_change(step, week, seat):
            own = [entry for entry in points if entry.manager == seat]
            side = side._replace(points=[Link(str(n), "change", {"id": e.id}) for n, e in enumerate(own, 1)])
        sides.append(side)
    more = [form for form in night.game_forms(season, [game]) if form.kind != "point"] if is_open else []
    caption = standing(season, tally) if tally and not game.complete else board.caption
    return board._replace(
        sides=sides, caption=caption, more=more, heading=matches.heading(season, game, step.week)
    )


def _change(request: PageRequest) -> list[Block]:
    season = request.season
    point = next((e for e in season.entries if e.id == request.number("id") and isinstance(e, Point)), None)
    if point is None or not request.may_change(request.step(), point.week, point.manager):
        return []
    return [f"This point went to {season.names[point.manager]}.", *night.point_changes(season, point)]


def _reasons(request: PageRequest, topic: str) -> Report:
    """A score, and a team's holds and breaks, open into the points that were kept."""
    if topic not in ("score", "holds", "breaks"):
        return []
    season, seat, week = request.season, request.seat, request.week
    kept = tuple(t for t in season.tallies if seat in t.sides and (topic != "score" or t.week == week))
    points = without(reports.points(replace(season, tallies=kept)), "Game", *(["Week"] if week else []))
    return [points._replace(title="Point by point")] if points.rows else []


def _up_call(season: HuckSeason, asked: Answers) -> list[Panel]:
    counts = [
        Field(name, label, "number", value=asked.get(name, ""), optional=name != "throw")
        for name, label in _COUNTS.items()
    ]
    either = [Option("0", "No"), Option("1", "Yes")]
    several = plain_options(range(_MOST_INTERCEPTS + 1))
    defenders = [
        Field(name, label, "one", several if name == "intercepts" else either, asked.get(name, "0"))
        for name, label in _DEFENDERS.items()
    ]
    rolls = [f"{name.rstrip('23')}={asked[name]}" for name in _COUNTS if asked.get(name, "").strip()]
    for field in defenders:
        if field.value in (option.value for option in field.options):
            rolls += [field.name[:-1]] * int(field.value)
    how = "Enter the counts that were rolled. Leave out whoever did not bid."
    called = _called(season, rolls)
    chances: list[Block] = [Query("Give the chances", defenders, "tool"), *([] if rolls else called)]
    return [
        Panel("The call", [*called, Link("Next call", "tool")] if rolls else []),
        Panel("Who has the disc?", [how, Query("Settle it", counts, "tool")], "half"),
        Panel("Should I throw?", chances, "half"),
    ]


def _called(season: HuckSeason, rolls: list[str]) -> list[Block]:
    try:
        called = referee(rolls, season)
    except HuddleError as error:
        return [str(error)]
    blocks: list[Block] = [*called.report, *called.warnings]
    if rolls and (disc := called.data["disc"]):
        verdict = "Turnover" if called.data["turnover"] else "Complete"
        blocks.insert(0, Banner("Up Call", verdict, f"The {capital(disc)} has the disc."))
    return blocks


SCREENS = GameScreens(_step, _game, _change, _reasons, night.correction, "Up Call", _up_call)
