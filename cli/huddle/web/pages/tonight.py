"""Tonight, and the pages of one week, one game and one side."""

from huddle.league.entries import Personal
from huddle.reports.sentences import versus
from huddle.web.blocks import Block, Group, Link, Page, Panel
from huddle.web.pages import downloads, leagues, log, matches, standings
from huddle.web.request import Gone, PageRequest
from huddle.words import capital


def night_page(request: PageRequest) -> Page:
    season = request.season
    if season.phase == "over":
        panels = [standings.recap_panel(request.ledger), downloads.panel(request)]
        page = Page("The season is over", leagues.among_others(request, panels))
    else:
        page = request.board.night(request.scene)
        if any(match.decided for match in season.matches) and not page.steps:
            page = page._replace(panels=[*page.panels, standings.recap_panel(request.ledger, whole=False)])
    if request.folder.phones and request.viewer.commissioner and not request.ledger.lines:
        codes = Panel("", [Group([Link("First, let everyone scan their code", "phones")])], "bare")
        page = page._replace(panels=[codes, *page.panels])
    return page._replace(panels=[*leagues.sample(request), *log.conflicts(request), *page.panels])


def week_page(request: PageRequest) -> Page:
    season, week = request.season, request.week
    if not (games := season.matches_in(week)):
        raise Gone
    unplayed = not any(match.points or match.complete for match in games)
    forms = [*request.board.late_entries(season, week), *(matches.pairing(season, week) if unplayed else ())]
    panels = [matches.week_results(season, week, "Games"), Panel("Add to this week", forms, "half")]
    return Page(capital(week.name), [*panels, Panel("Other weeks", [matches.week_links(season)], "half")])


def game_page(request: PageRequest) -> Page:
    season, week = request.season, request.week
    if (match := season.match_of(week, request.seat)) is None:
        raise Gone
    early = week > season.week or season.phase == "draft"
    board = request.board.scoreboard(request.scene, match)
    if early and not request.viewer.commissioner:
        board = matches.result(season, match)
    told = [
        entry
        for entry in reversed(season.entries)
        if isinstance(entry, Personal) and entry.week == week and entry.manager in match.sides
    ]
    more: list[Block] = [Group(matches.not_played(season, match)), log.lines(request, told)]
    more.append(Group([Link(f"All of {week.name}", "week", {"week": int(week)})]))
    panels = [Panel("", [board._replace(link=None)], "board"), Panel("This game", more, "minor")]
    return Page(versus(season.as_of(week), match.sides), panels, under=capital(week.name))


def side_page(request: PageRequest) -> Page:
    season, seat = request.season, request.seat
    panels = [*request.board.side(request.scene, seat), Panel("Games", [standings.games_of(season, seat)])]
    return Page(season.names[seat], panels, under=str(season.record(seat)))


def rosters_page(request: PageRequest) -> Page:
    return Page("Rosters", request.board.rosters(request.scene))


def tool_page(request: PageRequest) -> Page:
    board = request.board
    if request.args:
        return Page(board.tool_name, board.tool(request.season, request.args))
    return Page(
        board.tool_name, request.folder.live.once("tool", lambda ledger: board.tool(ledger.season, {}))
    )
