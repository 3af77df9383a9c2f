"""The editor's pages, and the pictures on them."""

import contextlib
import io
from typing import Any

from flask import Response, g, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.huddle.deck import artwork
from huddle.games.huddle.deck import cards as records
from huddle.games.huddle.deck.defaults import PALETTE
from huddle.web.editor.common import decks, shelf
from huddle.web.showing import render

_YEAR = {"Cache-Control": f"private, max-age={365 * 24 * 60 * 60}"}


def _page(template: str, title: str, slug: str = "", **values: Any) -> str:
    from huddle.decks import importing, photos

    def address(view: str, **arguments: Any) -> str:
        return url_for(f"decks.{view}", slug=slug, **arguments)

    def here(**changes: Any) -> str:
        return address(
            "cards", **{key: value or None for key, value in (request.args.to_dict() | changes).items()}
        )

    accepted = {"photos": photos.ACCEPTED, "tables": ",".join(importing.SUFFIXES)}
    usual = {"address": address, "here": here, "accepted": accepted, "records": records, "limits": limits}
    return render(template, title=title, slug=slug, **({"editor": None} | usual | values))


def _unchanged(version: str) -> bool:
    g.version = version
    return request.headers.get("X-Version") == version


@decks.get("/")
def home() -> str:
    return _page("deck_home.html", "Make a deck", shelved=shelf().listing(), place=None)


@decks.get("/<slug>/")
def cards(slug: str) -> ResponseReturnValue:
    from huddle.decks.folder import NoSuchDeck

    if shelf().is_empty(slug):
        return _page("deck_home.html", "Make a deck", shelved=[], place=shelf().path(slug))
    try:
        return _trial(slug) if shelf().is_trial(slug) else _editor(slug)
    except NoSuchDeck:
        return redirect(url_for(".home"))


def _editor(slug: str) -> ResponseReturnValue:
    from huddle.decks import gallery, sheet, values

    editor, asked = shelf().editor(slug), request.args
    with editor.lock:
        if _unchanged(editor.version()):
            return "", 204
        showing, opened, faults = editor.showing(), editor.files.opened, editor.faults()
        shown: dict[str, Any] = {"editor": editor, "faults": faults, "sheet": None, "deck": None}
        if showing is None or opened is None:
            return _page("deck_cards.html", editor.path.name, slug, **shown)
        key, deck = asked.get("card", ""), opened.deck
        if key and not faults:
            with contextlib.suppress(HuddleError):
                shown["sheet"] = sheet.sheet(opened, showing, key)
        page = asked.get("page", 1, type=int)
        shown["gallery"] = gallery.gallery(showing, asked.get("pile", ""), asked.get("find", ""), page, key)
        stale = editor.verdict and editor.verdict.mark != gallery.play_mark(deck)
        shown |= {"deck": deck, "facts": gallery.facts(deck), "stale": stale, "piles": gallery.PILES}
        shown |= {"artwork": artwork, "palette": PALETTE, "effects": values}
        shown["has_printed"] = shelf().printer(slug).has_printed
        return _page("deck_cards.html", deck.name or editor.path.name, slug, **shown)


def _trial(slug: str) -> ResponseReturnValue:
    shelf().importing(slug)
    return redirect(url_for("imports.screen", deck=slug, title=request.args.get("title")))


@decks.get("/<slug>/print")
def printing(slug: str) -> ResponseReturnValue:
    from huddle.decks.printing import CHOICES

    printer = shelf().printer(slug)
    if _unchanged(printer.version()):
        return "", 204
    if printer.editor.faults():
        return redirect(url_for(".cards", slug=slug))
    preview = printer.preview(request.args.to_dict(), request.args.getlist("piece"))
    name = printer.editor.files.sound().deck.name or printer.editor.path.name
    return _page("deck_print.html", name, slug, editor=printer.editor, preview=preview, choices=CHOICES)


@decks.get("/<slug>/calibration.pdf")
def calibration(slug: str) -> Response:
    data = io.BytesIO(shelf().printer(slug).calibration(request.args.to_dict()))
    return send_file(data, "application/pdf", as_attachment=True, download_name="calibration.pdf")


@decks.get("/<slug>/page/<mark>/<int:file>/<int:page>")
def sheet_picture(slug: str, mark: str, file: int, page: int) -> Response:
    return Response(shelf().printer(slug).page(mark, file, page), mimetype="image/jpeg", headers=_YEAR)


@decks.get("/<slug>/card")
def picture(slug: str) -> Response:
    from huddle.decks import previews, sheet

    showing, key = shelf().showing(slug), request.args.get("item", "")
    data = sheet.picture(showing, key, previews.LARGE if "large" in request.args else previews.SMALL)
    lasting = request.args.get("mark") == sheet.mark_of(showing, key)
    return Response(data, mimetype="image/jpeg", headers=_YEAR if lasting else {})


@decks.get("/<slug>/photo")
def photo(slug: str) -> Response:
    from huddle.decks import photos, sheet

    showing = shelf().showing(slug)
    found = photos.photo_of(showing, sheet.pictured(showing, request.args.get("item", "")))
    return Response(found.preview, mimetype="image/jpeg" if found.opaque else "image/png")


@decks.get("/<slug>/drawing/<kind>/<name>")
def drawing(slug: str, kind: str, name: str) -> Response:
    from huddle.decks import sheet

    team = shelf().showing(slug).teams.get(request.args.get("team", ""))
    data = sheet.drawing(kind, name, *((team.color, team.accent) if team else ()))
    return Response(data, mimetype="image/jpeg", headers=_YEAR)
