"""Every page of a league by its name, and the menu."""

from collections.abc import Callable
from typing import Any, NamedTuple

from huddle.app.screen import downloads, log, managing, seasons, watching
from huddle.app.screen.visit import Gone, Visit, board_of
from huddle.games.screen import matches
from huddle.games.screen.blocks import Block, Group, Link, Page, Panel
from huddle.games.screen.scene import Scene
from huddle.league.entries import Personal
from huddle.reports.sentences import state, versus
from huddle.words import capital


def _night(visit: Visit) -> Page:
    season = visit.season
    if season.phase == "over":
        panels = [
            *watching.champion(season),
            *matches.bracket(season),
            watching.standings(visit.ledger, "major"),
            downloads.panel(visit, "minor"),
        ]
        page = Page("The season is over", seasons.among_others(visit, panels))
    else:
        page = visit.board.night(visit.scene)
        if any(match.decided for match in season.matches) and not page.steps:
            page = page._replace(panels=[*page.panels, watching.standings(visit.ledger)])
    if visit.venue.phones and visit.scene.viewer.commissioner and not visit.ledger.lines:
        codes = Panel("", [Group([Link("First, let everyone scan their code", "phones")])], "bare")
        page = page._replace(panels=[codes, *page.panels])
    return page._replace(panels=[*seasons.sample(visit), *log.conflicts(visit), *page.panels])


def _weeks(visit: Visit) -> Group:
    weeks = matches.weeks_of(visit.season)
    return Group([Link(str(week.label), "week", {"week": int(week)}) for week in weeks], "weeks")


def _standings(visit: Visit) -> Page:
    season, ledger = visit.season, visit.ledger
    history = [Link("Every season’s history", "history")] * visit.scene.viewer.commissioner
    panels = [*watching.champion(season), *matches.bracket(season), watching.standings(ledger, "major")]
    panels += [Panel("Week by week", [_weeks(visit), Group(history)], "minor"), *watching.race(ledger)]
    return Page("Standings", [*panels, downloads.panel(visit)], under=state(season))


def _week(visit: Visit) -> Page:
    season, week = visit.season, visit.week
    if not (games := season.matches_in(week)):
        raise Gone
    unplayed = not any(match.points or match.complete for match in games)
    forms = [*visit.board.late_entries(season, week), *(matches.pairing(season, week) if unplayed else ())]
    panels = [matches.week_results(season, week, "Games"), Panel("Add to this week", forms, "half")]
    return Page(capital(week.name), [*panels, Panel("Other weeks", [_weeks(visit)], "half")])


def _game(visit: Visit) -> Page:
    season, week = visit.season, visit.week
    if (match := season.match_of(week, visit.seat)) is None:
        raise Gone
    early = week > season.week or season.phase == "draft"
    board = visit.board.scoreboard(visit.scene, match)
    if early and not visit.scene.viewer.commissioner:
        board = matches.result(season, match)
    told = [
        entry
        for entry in reversed(season.entries)
        if isinstance(entry, Personal) and entry.week == week and entry.manager in match.sides
    ]
    more: list[Block] = [Group(matches.not_played(season, match)), log.lines(visit, told)]
    more.append(Group([Link(f"All of {week.name}", "week", {"week": int(week)})]))
    panels = [Panel("", [board._replace(link=None)], "board"), Panel("This game", more, "minor")]
    return Page(versus(season.as_of(week), match.sides), panels, under=capital(week.name))


def _side(visit: Visit) -> Page:
    season, seat = visit.season, visit.seat
    panels = [*visit.board.side(visit.scene, seat), Panel("Games", [watching.games_of(season, seat)])]
    return Page(season.names[seat], panels, under=str(season.record(seat)))


def _rosters(visit: Visit) -> Page:
    return Page("Rosters", visit.board.rosters(visit.scene))


def _tool(visit: Visit) -> Page:
    board = visit.board
    if visit.asked:
        return Page(board.tool_name, board.tool(visit.season, visit.asked))
    return Page(board.tool_name, visit.venue.room.once("tool", lambda ledger: board.tool(ledger.season, {})))


class Route(NamedTuple):
    build: Callable[[Visit], Page]
    for_all: bool = True  # else it is the commissioner's


PAGES = {
    "night": Route(_night),
    "standings": Route(_standings),
    "week": Route(_week),
    "game": Route(_game),
    "side": Route(_side),
    "rosters": Route(_rosters),
    "tool": Route(_tool),
    "why": Route(watching.reasons),
    "log": Route(log.page),
    "entry": Route(log.entry_page, for_all=False),
    "phones": Route(managing.phones, for_all=False),
    "manage": Route(managing.page, for_all=False),
    "history": Route(seasons.history_page, for_all=False),
}


def tabs(scene: Scene[Any]) -> list[Link]:
    board, viewer = board_of(scene.ledger), scene.viewer
    return [
        Link("Tonight", "night"),
        *[Link("My team", "side")] * (viewer.seat is not None),
        Link("Standings", "standings"),
        *[Link("Rosters", "rosters")] * board.has_rosters,
        Link(board.tool_name, "tool"),
        Link("Log", "log"),
        *[Link("Phones", "phones"), Link("League", "manage")] * viewer.commissioner,
    ]
