"""The addresses of the league's pages. A page takes the answers to just those forms that it draws."""

import io
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import msgspec
from flask import Blueprint, Response, abort, g, get_template_attribute, render_template, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from huddle.app.keys import COMMISSIONER_KEY
from huddle.app.live import CHOSEN, FORCE, NotYours, Sent, Stale, find_form
from huddle.errors import HuddleError, Question
from huddle.files.paths import file_stem
from huddle.games.forms import SURE, Answers, Form, FormResult
from huddle.league.ledger import Ledger
from huddle.reports.league import league_name
from huddle.web.pages import Gone, cards, leagues, screens_for, tournament
from huddle.web.site import KEYED, commissioner_only, folder, link, viewer

pages = Blueprint("league", __name__, url_prefix=KEYED)

# A macro draws each page: /week is `week_page`. Those for all are in tonight.html, the rest in league.html.
FOR_ALL = {"night", "standings", "tournament", "side", "rosters", "tool", "log"}  # these have tabs
FOR_ALL |= {"week", "game", "why", "change"}
_NEED_NO_LEAGUE = {"start", "setup", "leagues"}
PAGES = FOR_ALL | _NEED_NO_LEAGUE | {"entry", "phones", "new_cards", "manage", "history"}

# What the button of a remedy does, by the remedy's `job`. The arguments come from the browser: check them.
_JOBS: dict[str, Callable[[Answers], object]] = {
    "ledger merge": leagues.merge,
    "ledger accept": lambda _: folder().live.league.accept_loss(),
}
_TROUBLES = {
    404: ("Nothing here", "There is no such page. To see a league, open your own link, or scan your code."),
    413: ("Too much", "That was more than this page takes, so nothing was recorded."),
    500: ("Something broke", "That did not work. Everything that was confirmed is safe in the ledger."),
}
_DAY = 24 * 60 * 60  # seconds
_ENTERING = threading.Lock()
_DRAWING = threading.Lock()  # one download is made at a time, so that entries are still answered


def _serve() -> ResponseReturnValue:
    """Serve any of the PAGES. Others wait while an answer is recorded, and then get the newer page."""
    name = str(request.endpoint).removeprefix("league.")
    if name not in FOR_ALL:
        commissioner_only()
    with _ENTERING:
        if request.method == "POST":
            status = _answer(name)
            try:
                return _draw(name), status
            except Gone as gone:  # the answer removed what the page showed; its notice is still shown
                return _error_page("Gone", str(gone)), status
    if request.headers.get("X-Version") == folder().version:  # the browser's page is up to date
        return "", 204
    return _draw(name)


def _draw(name: str, ledger: Ledger[Any] | None = None) -> str:
    g.version, g.frame = folder().version, {}
    if name not in _NEED_NO_LEAGUE and folder().has_league:
        g.screens = screens_for(ledger or folder().live.ledger())
        g.season_id, g.frame = g.screens.season.setup.season_id, g.screens.frame()
    elif name not in _NEED_NO_LEAGUE:
        name = "start" if viewer().commissioner else "waiting"
    return _framed("tonight.html" if name in FOR_ALL else "league.html", f"{name}_page")


def _framed(file: str, macro: str, *arguments: object) -> str:
    """A page's HTML. Drawing it gathers its forms in `g.forms`, and adds its title to `g.frame`."""
    g.forms = []
    body = get_template_attribute(file, macro)(*arguments)
    if "tabs" not in g.frame and "viewer" in g and viewer().commissioner:
        g.frame["tabs"] = {"Tonight": link("night"), "Leagues": link("leagues")}
    return render_template("page.html", body=body, **g.frame)


def _answer(name: str) -> int:
    """Take the answer to a form, and return the status. `g.notice` gets a tone, lines and remedies."""
    given = request.form
    waited, token = min(max(given.get("_waited", 0, int), 0), _DAY), given.get("_token", "")[:100]
    sent = Sent(given.get("_form", ""), given.to_dict(flat=False), given.get("_season", ""), token, waited)

    def forms(ledger: Ledger[Any] | None = None) -> Iterator[Form]:
        if ledger and name == "night":  # most answers are to these, and need no drawing
            yield from filter(None, [folder().live.undo(ledger), *screens_for(ledger).step.forms])
        _draw(name, ledger)
        yield from g.forms
        if ledger and waited:
            yield from g.screens.overtaken()

    try:
        if name not in _NEED_NO_LEAGUE and folder().has_league:
            result = folder().live.send(viewer(), forms, sent)
        else:
            outcomes = find_form(forms(), sent, viewer()).outcomes(sent.values)
            result = next(each for each in outcomes if isinstance(each, FormResult))
    except msgspec.DecodeError:
        abort(400)
    except HuddleError as error:
        tone = "asked" if isinstance(error, Question) else "refused"
        g.notice = tone, str(error).splitlines(), _remedy_buttons(error, SURE, CHOSEN, *given)
        return {NotYours: 403, Stale: 409}.get(type(error), 422)
    if result.leads_to:
        abort(_going_to(result.leads_to))
    if result.lines or result.warnings:
        g.notice = "warned" if result.warnings else "saved", [*result.warnings, *result.lines], []
    return 200


def _remedy_buttons(error: HuddleError, *arguments: str) -> list[object]:
    """A label, an address and values for each remedy that the viewer can take.

    That is a job, or the form once more if the remedy adds only these `arguments` to it.
    """
    ways: list[object] = []
    known = {*arguments, FORCE} if arguments and viewer().commissioner else set(arguments)
    for remedy in error.remedies:
        if remedy.job in _JOBS and viewer().commissioner:
            ways.append((remedy.label, link("job", name=remedy.job), remedy.arguments))
        elif known and not remedy.job and known.issuperset(dict(remedy.arguments)):
            ways.append((remedy.label, request.full_path, [*request.form.items(True), *remedy.arguments]))
    return ways


def _going_to(page: str) -> Response:
    """Redirect the commissioner to a page, with their present key: they may just have replaced it."""
    g.key = folder().keys.key(COMMISSIONER_KEY)
    return Response(status=303, headers={"Location": link(page)})


for _name in PAGES:
    pages.add_url_rule("/" if _name == "night" else f"/{_name}", _name, _serve, methods=["GET", "POST"])
for _module in (cards, leagues, tournament):  # templates call their functions, as `leagues.members(…)`
    pages.add_app_template_global(_module, _module.__name__.rpartition(".")[2])  # type: ignore[arg-type]


@pages.post("/job/<name>")
def job(name: str) -> Response:
    commissioner_only()
    (_JOBS.get(name) or abort(404))(request.form)
    return _going_to("night")


@pages.get("/files/<name>")
def download(name: str) -> Response:
    """It is saved as `Cup-recap.png`, or as `Cup.xlsx` for the whole league."""
    ledger = folder().live.ledger() if folder().has_league else abort(404)
    _, make = cards.downloads(ledger).get(name) or abort(404)
    saved_as = f"{file_stem(league_name(ledger.season, ledger.game.title))}-{name}".replace("-league.", ".")
    with _DRAWING:
        response = send_file(io.BytesIO(make()), as_attachment=True, download_name=saved_as)
    response.headers["Cache-Control"] = "no-store"
    return response


@pages.get("/card")
def card() -> Response:
    picture = (folder().has_league and cards.picture(folder(), request.args.get("id", ""))) or abort(404)
    return Response(picture, mimetype="image/webp", headers={"Cache-Control": f"private, max-age={_DAY}"})


@pages.app_errorhandler(HTTPException)
def refused(error: HTTPException) -> tuple[str, int]:
    title, text = _TROUBLES.get(error.code or 500, ("Not this way", error.description or ""))
    return _error_page(title, text), error.code or 500


@pages.app_errorhandler(HuddleError)
def failed(error: HuddleError) -> tuple[str, int]:
    if "viewer" not in g:
        return _error_page("That cannot be shown", "The commissioner's screen says why."), 422
    return _error_page("That cannot be shown", str(error), _remedy_buttons(error)), 422


def _error_page(title: str, text: str, ways: Sequence[object] = ()) -> str:
    """The page for an error. At the address of one of the PAGES, it keeps asking for that page."""
    g.frame = {}
    g.version = "error" if str(request.endpoint).removeprefix("league.") in PAGES else ""
    return _framed("league.html", "error_page", title, text, ways)
