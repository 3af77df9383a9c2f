"""The league's pages. Each is built in app/screen/, and takes the answers to its own forms."""

import functools
import io
import threading
from typing import Any

from flask import Blueprint, Response, abort, current_app, g, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from huddle import games
from huddle.app.screen import downloads, starting
from huddle.app.screen.keys import COMMISSIONER_KEY
from huddle.app.screen.pages import PAGES, tabs
from huddle.app.screen.room import perform
from huddle.app.screen.visit import Visit
from huddle.games.screen.blocks import Page
from huddle.games.screen.scene import Scene
from huddle.web.guards import KEYED, commissioner_only, venue, viewer
from huddle.web.showing import Notice, notice_of, render

pages = Blueprint("league", __name__, url_prefix=KEYED)

_TYPES = {
    "pdf": "application/pdf",
    "png": "image/png",
    "html": "text/html",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_ENTERING = threading.Lock()
_DAY = 24 * 60 * 60


def _page(name: str) -> ResponseReturnValue:
    """Screens wait while an entry is answered: it is the quicker for it, and they get the newer page."""
    with _ENTERING:
        if request.method == "POST":
            return _answer(name)
    return _answer(name)


def _answer(name: str) -> ResponseReturnValue:
    """A page that asks with the version that it shows is told when there is nothing new."""
    g.version = venue().version
    if request.method == "GET" and request.headers.get("X-Version") == g.version:
        return "", 204
    if not PAGES[name].for_all:
        commissioner_only()
    if not venue().has_league:
        return _no_league()

    def build(scene: Scene[Any]) -> Page:
        return PAGES[name].build(Visit(venue(), scene, request.args))

    room, notice = venue().room, None
    if request.method == "POST":
        notice = notice_of(lambda sent: room.send(viewer(), build, sent))
        if notice.moves_on:
            return _home()
        g.version = venue().version
    scene = room.scene(viewer())
    season, seat = scene.season, viewer().seat
    g.seen, g.deck = scene.ledger.last_id, room.once(downloads.deck_mark, downloads.deck_mark)
    who = season.names.get(seat, "" if viewer().commissioner else "Watching")
    return _shown(
        build(scene),
        notice,
        tabs=tabs(scene),
        brand=season.setup.league or scene.ledger.game.title,
        under="Sample: nothing is kept" if venue().sample else who,
        undo=room.undo(scene.ledger) if viewer().commissioner else None,
    )


def _no_league() -> ResponseReturnValue:
    game = request.args.get("game", games.DEFAULT)
    page, notice = starting.start_page(venue(), game) if viewer().commissioner else starting.WAITING, None
    if request.method == "POST":
        notice = notice_of(lambda sent: perform(page, viewer(), sent))
        if notice.moves_on:
            return _home()
    return _shown(page, notice)


def _shown(page: Page, notice: Notice | None, **more: Any) -> ResponseReturnValue:
    status = notice.status if notice else 200
    return render("page.html", page=page, title=page.title, notice=notice, **more), status


def _home() -> ResponseReturnValue:
    """After something that only the commissioner can do, and that may have changed their key."""
    return redirect(url_for(".night", key=venue().keys.key(COMMISSIONER_KEY)), 303)


for _name in PAGES:
    _path = "/" if _name == "night" else f"/{_name}"
    pages.add_url_rule(_path, _name, functools.partial(_page, _name), methods=["GET", "POST"])


@pages.get("/files/<name>")
def download(name: str) -> Response:
    files = downloads.offered(venue().room.ledger()) if venue().has_league else downloads.stock_kits()
    wanted = files.get(name) or abort(404)
    if not wanted.for_all:
        commissioner_only()
    data = io.BytesIO(downloads.fetch(venue(), wanted))
    response = send_file(data, _TYPES[name.rpartition(".")[2]], as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


@pages.get("/card")
def card() -> Response:
    gallery: downloads.CardPictures = current_app.extensions["gallery"]
    picture = (venue().has_league and gallery.picture(request.args.get("id", ""))) or abort(404)
    return Response(picture, mimetype="image/webp", headers={"Cache-Control": f"private, max-age={_DAY}"})
