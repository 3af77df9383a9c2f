"""The league's pages. Each is built in pages/, and takes the answers to its own forms."""

import functools
import io
import json
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from flask import Blueprint, Response, abort, g, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from huddle.app.folder import LeagueFolder
from huddle.app.keys import COMMISSIONER_KEY
from huddle.app.live import CHOSEN, NotYours, Saved, Sent, Stale, perform
from huddle.errors import HuddleError, Question, Remedy
from huddle.games.forms import Answers, FormResult
from huddle.league.ledger import Ledger
from huddle.web.blocks import Button, Group, Link, Page, Panel, forms_in
from huddle.web.pages import (
    Gone,
    PageRequest,
    cards,
    leagues,
    log,
    manage,
    standings,
    start,
    tonight,
    tournament,
)
from huddle.web.site import KEYED, commissioner_only, folder, viewer

pages = Blueprint("league", __name__, url_prefix=KEYED)

_TYPES = {
    "pdf": "application/pdf",
    "png": "image/png",
    "html": "text/html",
    "txt": "text/plain",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_ENTERING = threading.Lock()
_MOST_CHOICES = 8  # that one entry can leave open
_LONGEST_WAIT = 24 * 60 * 60  # seconds
_TROUBLES = {
    404: ("Nothing here", "There is no such page. To see a league, open your own link, or scan your code."),
    413: ("Too much", "That was more than this page takes, so nothing was recorded."),
    500: ("Something broke", "That did not work. Everything that was confirmed is safe in the ledger."),
}
_DAY = 24 * 60 * 60


class Route(NamedTuple):
    build: Callable[[PageRequest], Page]
    for_all: bool = True  # else it is the commissioner's


PAGES = {
    "night": Route(tonight.night_page),
    "standings": Route(standings.page),
    "tournament": Route(tournament.board_page),
    "week": Route(tonight.week_page),
    "game": Route(tonight.game_page),
    "side": Route(tonight.side_page),
    "rosters": Route(tonight.rosters_page),
    "tool": Route(tonight.tool_page),
    "why": Route(standings.reasons),
    "change": Route(tonight.change_page),
    "log": Route(log.page),
    "entry": Route(log.entry_page, for_all=False),
    "phones": Route(manage.phones, for_all=False),
    "new-cards": Route(cards.new_cards_page, for_all=False),
    "manage": Route(manage.page, for_all=False),
    "history": Route(leagues.history_page, for_all=False),
}


# Pages that need no open league, and whose forms give a `FormResult`. They are the commissioner's.
FOLDER_PAGES: dict[str, Callable[[LeagueFolder, Mapping[str, str]], Page]] = {
    "start": start.start_page,
    "setup": tournament.setup_page,
    "leagues": leagues.page,
}

# What the button of a remedy does, by the remedy's `job`. The arguments come from the browser: check them.
JOBS: dict[str, Callable[[LeagueFolder, Answers], FormResult]] = {
    "ledger merge": leagues.merge,
    "ledger accept": leagues.accept_loss,
}


class Notice(NamedTuple):
    """What a screen says about the form that it sent."""

    status: int
    tone: str  # saved, warned, asked or refused
    lines: list[str]
    again: Sequence[Button] = ()
    moves_on: bool = False


def _sent() -> Sent:
    form = request.form
    try:
        chosen = [json.loads(text[:200]) for text in form.getlist(CHOSEN)]
        seen = int(form["_seen"]) if "_seen" in form else None
        waited = min(max(int(form.get("_waited", 0)), 0), _LONGEST_WAIT)
    except ValueError:
        abort(400)
    if len(chosen) > _MOST_CHOICES or not all(isinstance(choice, str | int) for choice in chosen):
        abort(400)
    values = {**form.to_dict(flat=False), CHOSEN: list(map(json.dumps, chosen))}
    token = form.get("_token", "")[:100]
    return Sent(form.get("_form", ""), values, seen, form.get("_season", ""), token, waited)


def _resending(remedy: Remedy) -> Button:
    """A button that sends the form again, with the remedy's arguments."""
    added = [(name, value or "yes") for name, value in remedy.arguments]
    return Button(remedy.label, [*request.form.items(multi=True), *added], request.full_path)


def _notice_of(send: Callable[[Sent], Saved]) -> Notice:
    try:
        saved = send(_sent())
    except HuddleError as error:
        buttons = [_resending(remedy) for remedy in error.remedies if not remedy.job]
        tone = "asked" if isinstance(error, Question) else "refused"
        status = {NotYours: 403, Stale: 409}.get(type(error), 422)
        return Notice(status, tone, str(error).splitlines(), [*buttons, *_job_buttons(error)])
    tone = "warned" if saved.warnings else "saved"
    return Notice(200, tone, [*saved.warnings, *saved.lines], moves_on=saved.moves_on)


def _tabs(asked: PageRequest) -> list[Link]:
    tabs = [Link("Tonight", "night")]
    if asked.viewer.seat:
        tabs.append(Link("My team", "side"))
    if asked.season.rules.is_tournament:
        tabs.append(Link("Bracket", "tournament"))
    tabs.append(Link("Standings", "standings"))
    if asked.screens.rosters:
        tabs.append(Link("Rosters", "rosters"))
    tabs += [Link(asked.screens.tool_name, "tool"), Link("Log", "log")]
    if asked.viewer.commissioner:
        tabs += [Link("Phones", "phones"), Link("League", "manage")]
    return tabs


def _page(name: str) -> ResponseReturnValue:
    """Screens wait while an entry is answered: it is the quicker for it, and they get the newer page."""
    with _ENTERING:
        if request.method == "POST":
            return _answer(name)
    return _answer(name)


def _answer(name: str) -> ResponseReturnValue:
    """A page that asks with the version that it shows is told when there is nothing new."""
    g.version = folder().version
    if request.method == "GET" and request.headers.get("X-Version") == g.version:
        return "", 204
    if name in FOLDER_PAGES or not PAGES[name].for_all:
        commissioner_only()
    if name in FOLDER_PAGES or not folder().has_league:
        return _folder_page(name if name in FOLDER_PAGES else "start")

    def build(ledger: Ledger[Any]) -> Page:
        return PAGES[name].build(PageRequest(folder(), ledger, viewer(), request.args))

    live, notice, seat = folder().live, None, viewer().seat
    if request.method == "POST":
        notice = _notice_of(lambda sent: live.send(viewer(), lambda now: forms_in(build(now)), sent))
        if notice.moves_on:
            return _home()
        g.version = folder().version
    ledger = live.ledger()
    g.seen, g.season_id = ledger.last_id, ledger.setup.season_id
    g.deck = live.once(cards.deck_mark, cards.deck_mark)
    try:
        page = build(ledger)
    except Gone as gone:
        if notice is None:
            raise
        page = Page("Gone", [Panel("", [str(gone)])])  # by what was just saved, which must still be said
    who = ledger.season.names.get(seat, "" if viewer().commissioner else "Watching")
    return _shown(
        page,
        notice,
        tabs=_tabs(PageRequest(folder(), ledger, viewer(), {})),
        brand=ledger.season.setup.league or ledger.game.title,
        under="Sample: nothing is kept" if folder().sample else who,
        undo=live.undo(ledger) if viewer().commissioner else None,
        taken_back=live.taken_back(ledger, seat) if seat else {},
    )


def _folder_page(name: str) -> ResponseReturnValue:
    def build() -> Page:
        return FOLDER_PAGES[name](folder(), request.args) if viewer().commissioner else start.WAITING

    notice = None
    if request.method == "POST":
        notice = _notice_of(lambda sent: perform(forms_in(build()), viewer(), sent))
        if notice.moves_on:
            return _home()
    tabs = [Link("Tonight", "night"), Link("Leagues", "leagues")]
    return _shown(build(), notice, tabs=tabs if viewer().commissioner else [])


def _job_buttons(error: HuddleError) -> list[Button]:
    """For the commissioner, a button for each remedy that is a job of the page's."""
    if "viewer" not in g or not viewer().commissioner:
        return []
    return [
        Button(remedy.label, remedy.arguments, url_for("league.job", name=remedy.job))
        for remedy in error.remedies
        if remedy.job in JOBS
    ]


@pages.post("/job/<name>")
def job(name: str) -> ResponseReturnValue:
    commissioner_only()
    (JOBS.get(name) or abort(404))(folder(), request.form)
    return _home()


@pages.app_errorhandler(HTTPException)
def refused(error: HTTPException) -> tuple[str, int]:
    title, text = _TROUBLES.get(error.code or 500, ("Not this way", error.description or ""))
    return _error_page(title, text), error.code or 500


@pages.app_errorhandler(HuddleError)
def failed(error: HuddleError) -> tuple[str, int]:
    text = str(error) if "viewer" in g else "The commissioner's screen says why."
    return _error_page("That cannot be shown", text, _job_buttons(error)), 422


def _error_page(title: str, text: str, jobs: Sequence[Button] = ()) -> str:
    """With the ways back that the viewer has. In place of one of the league's pages, it keeps trying that."""
    if (request.endpoint or "").removeprefix("league.") in PAGES:
        g.version = "error"
    ways = [Link("Back to the league", "night")] if "viewer" in g else []
    if ways and viewer().commissioner:
        ways.append(Link("Leagues and decks", "leagues"))
    page = Page(title, [Panel("", [text, *jobs, Group(ways)], "half")])
    return render_template("page.html", page=page, title=title)


def _shown(page: Page, notice: Notice | None, **more: Any) -> ResponseReturnValue:
    status = notice.status if notice else 200
    more["tabs"] = {tab.text: url_for(f".{tab.page}") for tab in more["tabs"]}
    return render_template(
        "page.html", page=page, title=page.title, step=page.step, notice=notice, **more
    ), status


def _home() -> ResponseReturnValue:
    """After something that only the commissioner can do, and that may have changed their key."""
    return redirect(url_for(".night", key=folder().keys.key(COMMISSIONER_KEY)), 303)


for _name in PAGES | FOLDER_PAGES:
    _path = "/" if _name == "night" else f"/{_name}"
    pages.add_url_rule(_path, _name, functools.partial(_page, _name), methods=["GET", "POST"])


@pages.get("/files/<name>")
def download(name: str) -> Response:
    files = standings.downloads(folder().live.ledger()) if folder().has_league else {}
    wanted = files.get(name) or abort(404)
    data = io.BytesIO(standings.fetch(folder(), wanted))
    saved_as = standings.saved_as(folder().live.ledger(), name)
    response = send_file(data, _TYPES[name.rpartition(".")[2]], as_attachment=True, download_name=saved_as)
    response.headers["Cache-Control"] = "no-store"
    return response


@pages.get("/card")
def card() -> Response:
    picture = (folder().has_league and cards.picture(folder(), request.args.get("id", ""))) or abort(404)
    return Response(picture, mimetype="image/webp", headers={"Cache-Control": f"private, max-age={_DAY}"})
