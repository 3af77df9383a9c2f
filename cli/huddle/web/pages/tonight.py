"""Tonight, which draws the step that the table is at; and the pages of one week, one game and one side."""

from huddle.games.night import OVER, POSTPONED, RESULT, Step
from huddle.league.entries import Personal
from huddle.league.stage import PLAYOFF
from huddle.reports.sentences import versus
from huddle.web.blocks import Block, Group, Link, Page, Panel, Place
from huddle.web.pages import Gone, PageRequest, cards, leagues, log, matches, standings, tournament
from huddle.words import capital

_WORDS = ("postponed", "totals", "back")  # the step's buttons that Tonight has at its foot


def night_page(request: PageRequest) -> Page:
    season, step = request.season, request.step()
    panels = request.screens.step(request, step)
    if step.name == OVER:
        whole = [standings.recap_panel(request.ledger), standings.downloads_panel(request)]
        panels = leagues.among_others(request, [*panels, *whole])
    else:
        panels += _around(request, step)
    if request.folder.phones and request.viewer.commissioner and not request.ledger.lines:
        panels.insert(0, Panel("", [Group([Link("First, let everyone scan their code", "phones")])], "bare"))
    notices = [*leagues.notices(request), *cards.notice(request), *log.conflicts(request)]
    under = ""
    if step.name == OVER and season.champion:
        under = f"{season.names[season.champion]} is the champion"
    elif step.name == RESULT and not request.viewer.commissioner:
        under = "Waiting for the commissioner"
    title, moment = _title(request, step), _moment(request, step)
    return Page(title, [*notices, *panels], _path(step), step.onward, under, moment)


def _moment(request: PageRequest, step: Step) -> str:
    """It changes with the step, and when a manager's own turn comes within it."""
    own = next((form.kind for form in step.forms if request.viewer.seat in form.owners), "")
    return f"{step.week} {step.name} {own}"


def _title(request: PageRequest, step: Step) -> str:
    weeks = request.season.setup.length.weeks
    week = "The roll-off" if step.week == PLAYOFF else capital(request.season.rules.name_of(step.week))
    usual = f"{week} of {weeks}" if step.week.is_regular and weeks else week
    return {OVER: "The season is over", POSTPONED: "Postponed games", RESULT: f"{week}: the result"}.get(
        step.name, usual
    )


def _path(step: Step) -> list[Place]:
    now = list(step.path).index(step.name) if step.path else 0
    steps = list(step.path.items())
    done = [Place(name, "done", form) for name, form in steps[:now]]
    return done + [Place(name, "now" if name == step.name else "later", form) for name, form in steps[now:]]


def _around(request: PageRequest, step: Step) -> list[Panel]:
    """Below the step: the games that wait, the bracket and the standings."""
    season = request.season
    late = [matches.result(season, m) for m in season.matches if m.postponed and m not in step.matches]
    buttons = [step.words[word] for word in _WORDS if word in step.words and step.week]
    panels = [Panel("Postponed", [Group(late, "games")])]
    if step.week in season.bracket.weeks and len(season.bracket.games) > 1:
        panels.append(Panel("The bracket", [tournament.bracket(season)]))
    if any(match.decided for match in season.matches) and not step.path:
        panels.append(
            request.folder.live.once("standings", lambda now: standings.recap_panel(now, whole=False))
        )
    return [*panels, Panel("", [Group([form for form in buttons if form.kind != "step"])], "bare")]


def week_page(request: PageRequest) -> Page:
    season, week = request.season, request.week
    if not season.matches_in(week):
        raise Gone
    unplayed = matches.is_unplayed(season, week)
    forms = [
        *request.screens.late_entries(season, week),
        *(matches.pairing(season, week) if unplayed else ()),
    ]
    panels = [matches.week_results(season, week, "Games"), Panel("Add to this week", forms, "half")]
    return Page(
        capital(season.rules.name_of(week)),
        [*panels, Panel("Other weeks", [matches.week_links(season)], "half")],
    )


def game_page(request: PageRequest) -> Page:
    season, week = request.season, request.week
    if (match := season.match_of(week, request.seat)) is None:
        raise Gone
    told = [
        entry
        for entry in reversed(season.entries)
        if isinstance(entry, Personal) and entry.week == week and entry.manager in match.sides
    ]
    more: list[Block] = [Group(matches.not_played(season, match)), log.lines(request, told)]
    more.append(Group([Link(f"All of {season.rules.name_of(week)}", "week", {"week": int(week)})]))
    panels = [*request.screens.game(request, match), Panel("This game", more)]
    return Page(versus(season.as_of(week), match.sides), panels, under=capital(season.rules.name_of(week)))


def change_page(request: PageRequest) -> Page:
    """One roll or point. It opens over the page on which it was tapped."""
    return Page(
        "Change it", [Panel("", request.screens.change(request) or ["That is not yours to change now."])]
    )


def side_page(request: PageRequest) -> Page:
    season, seat = request.season, request.seat
    panels = [*request.screens.side(request), Panel("Games", [standings.games_of(season, seat)])]
    return Page(season.names[seat], panels, under=str(season.record(seat)))


def rosters_page(request: PageRequest) -> Page:
    rosters = request.screens.rosters
    return Page("Rosters", rosters(request.season) if rosters else [])


def tool_page(request: PageRequest) -> Page:
    screens = request.screens
    if request.args:
        return Page(screens.tool_name, screens.tool(request.season, request.args))
    return Page(
        screens.tool_name, request.folder.live.once("tool", lambda ledger: screens.tool(ledger.season, {}))
    )
