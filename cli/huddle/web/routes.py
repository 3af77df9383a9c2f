"""The addresses of the league's pages. Each is built in pages/, and takes the answers to its own forms."""

import io
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from flask import Blueprint, Response, abort, g, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from huddle.app.keys import COMMISSIONER_KEY
from huddle.app.live import CHOSEN, FORCE, NotYours, Sent, Stale, find_form
from huddle.errors import HuddleError, Question, Remedy
from huddle.files.paths import file_stem
from huddle.games.forms import SURE, Answers, Form, FormResult
from huddle.league.ledger import Ledger
from huddle.reports.league import league_name
from huddle.web.pages import (
    Gone,
    Page,
    Screens,
    cards,
    forms_in,
    leagues,
    panel,
    part,
    start,
    tonight,
    tournament,
)
from huddle.web.site import KEYED, TYPES, commissioner_only, folder, link, viewer

pages = Blueprint("league", __name__, url_prefix=KEYED)

_FOR_ALL: dict[str, Callable[[Screens[Any]], Page]] = {
    "night": tonight.night,
    "standings": tonight.standings,
    "tournament": tournament.board,
    "week": tonight.week,
    "game": tonight.game,
    "side": tonight.side,
    "rosters": tonight.rosters,
    "tool": tonight.tool,
    "why": tonight.reasons,
    "change": tonight.change,
    "log": tonight.log,
}
PAGES = _FOR_ALL | {
    "entry": tonight.entry,
    "phones": leagues.phones,
    "new-cards": leagues.new_cards,
    "manage": leagues.manage,
    "history": leagues.history,
}
_FOLDER_PAGES = {
    "start": start.page,
    "setup": tournament.setup,
    "leagues": leagues.page,
}  # they need no league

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


class Notice(NamedTuple):
    """What a screen says about the form that it sent."""

    tone: str  # saved, warned, asked or refused
    lines: Sequence[str]
    remedies: Sequence[Remedy] = ()
    status: int = 200


def _serve() -> ResponseReturnValue:
    """Screens wait while an entry is answered: it is the quicker for it, and they get the newer page."""
    name = str(request.endpoint).removeprefix("league.")
    if name not in _FOR_ALL:
        commissioner_only()
    with _ENTERING:
        if request.method == "POST":
            return _shown(name, _answer(name))
    if request.headers.get("X-Version") == folder().version:  # that of the page which it shows already
        return "", 204
    return _shown(name, None)


def _answer(name: str) -> Notice:
    """Take the answer to one of a page's forms."""
    given = request.form
    waited = min(max(given.get("_waited", 0, int), 0), _DAY)
    seen, season, token = (
        given.get("_seen", type=int),
        given.get("_season", ""),
        given.get("_token", "")[:100],
    )
    sent = Sent(given.get("_form", ""), given.to_dict(flat=False), seen, season, token, waited)

    def forms(ledger: Ledger[Any]) -> Iterator[Form]:
        screens = Screens.of(ledger)
        yield from forms_in(folder().live.undo(ledger))
        yield from forms_in(PAGES[name](screens))
        yield from screens.overtaken() if waited else ()

    try:
        if name in PAGES and folder().has_league:
            result = folder().live.send(viewer(), forms, sent)
        else:
            form = find_form(forms_in(_FOLDER_PAGES.get(name, start.page)()), sent, viewer())
            result = next(each for each in form.outcomes(sent.values) if isinstance(each, FormResult))
    except msgspec.DecodeError:
        abort(400)
    except HuddleError as error:
        tone = "asked" if isinstance(error, Question) else "refused"
        status = {NotYours: 403, Stale: 409}.get(type(error), 422)
        return Notice(tone, str(error).splitlines(), _usable(error, SURE, CHOSEN, *given), status)
    if result.leads_to:
        abort(_going_to(result.leads_to))
    return Notice("warned" if result.warnings else "saved", [*result.warnings, *result.lines])


def _usable(error: HuddleError, *arguments: str) -> list[Remedy]:
    """The remedies that this viewer can have a button for: jobs, and those that add only these arguments."""
    jobs, known = (_JOBS, {FORCE, *arguments}) if viewer().commissioner else ((), set(arguments))
    return [r for r in error.remedies if r.job in jobs or (not r.job and known.issuperset(dict(r.arguments)))]


def _shown(name: str, notice: Notice | None) -> ResponseReturnValue:
    g.version = folder().version
    if name in PAGES and folder().has_league:
        g.screens = screens = Screens.of(folder().live.ledger())
        frame = _frame(screens)
        try:
            page = PAGES[name](screens)
        except Gone as gone:
            if notice is None:
                raise
            page = Page("Gone", [panel("", [str(gone)])])  # by what was just saved, which must still be said
    else:
        page = _FOLDER_PAGES.get(name, start.page)()
        frame = {
            "tabs": {"Tonight": link("night"), "Leagues": link("leagues")} if viewer().commissioner else {}
        }
    shown = render_template("page.html", page=page, title=page.title, notice=notice, **frame)
    return shown, notice.status if notice else 200


def _frame(screens: Screens[Any]) -> dict[str, Any]:
    """What base.html shows round each of the league's pages."""
    ledger, season, (is_commissioner, seat) = screens.ledger, screens.season, screens.viewer
    tabs = [
        ("Tonight", "night", True),
        ("My team", "side", seat),
        ("Bracket", "tournament", season.rules.is_tournament),
        ("Standings", "standings", True),
        ("Rosters", "rosters", screens.has_rosters),
        (screens.tool_name, "tool", True),
        ("Log", "log", True),
        ("Phones", "phones", is_commissioner),
        ("League", "manage", is_commissioner),
    ]
    who = season.names.get(seat, "" if is_commissioner else "Watching")
    return {
        "tabs": {label: link(page) for label, page, is_shown in tabs if is_shown},
        "brand": season.setup.league or ledger.game.title,
        "under": "Sample: nothing is kept" if folder().sample else who,
        "undo": folder().live.undo(ledger) if is_commissioner else None,
        "taken_back": folder().live.taken_back(ledger, seat) if seat else {},
    }


def _going_to(page: str) -> Response:
    """After something that only the commissioner can do, and that may have changed their key."""
    return Response(
        status=303, headers={"Location": url_for(f".{page}", key=folder().keys.key(COMMISSIONER_KEY))}
    )


for _name in (*PAGES, *_FOLDER_PAGES):
    pages.add_url_rule("/" if _name == "night" else f"/{_name}", _name, _serve, methods=["GET", "POST"])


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
        response = send_file(io.BytesIO(make()), TYPES[Path(name).suffix], True, saved_as)
    response.headers["Cache-Control"] = "no-store"
    return response


@pages.get("/card")
def card() -> Response:
    picture = (folder().has_league and cards.picture(folder(), request.args.get("id", ""))) or abort(404)
    return Response(picture, mimetype="image/webp", headers={"Cache-Control": f"private, max-age={_DAY}"})


@pages.app_errorhandler(HTTPException)
def refused(error: HTTPException) -> tuple[str, int]:
    title, text = _TROUBLES.get(error.code or 500, ("Not this way", error.description or ""))
    return _error_page(title, text, []), error.code or 500


@pages.app_errorhandler(HuddleError)
def failed(error: HuddleError) -> tuple[str, int]:
    if "viewer" not in g:
        return _error_page("That cannot be shown", "The commissioner's screen says why.", []), 422
    return _error_page("That cannot be shown", str(error), [r for r in _usable(error) if r.job]), 422


def _error_page(title: str, text: str, jobs: Sequence[Remedy]) -> str:
    """In place of one of the league's pages, it keeps trying that."""
    g.version = "error" if str(request.endpoint).removeprefix("league.") in PAGES else ""
    return render_template(
        "page.html", page=Page(title, [part("league.error", text=text, jobs=jobs)]), title=title
    )
