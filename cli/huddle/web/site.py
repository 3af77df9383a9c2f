"""What all screens share: who may see them, their templates, and their styles, scripts and fonts."""

import functools
import ipaddress
from collections.abc import Collection
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from flask import Flask, Response, abort, current_app, g, request, send_file, url_for
from markupsafe import Markup
from werkzeug.local import LocalProxy

from huddle import words
from huddle.app.folder import LeagueFolder
from huddle.games.forms import Form, Viewer
from huddle.render.html import STYLESHEET
from huddle.reports import sentences
from huddle.reports.table import Column, Table, cell_text, percent

FORM_BYTES = 65_536
KEYED = "/<key>"  # the prefix of every blueprint: a route without it must hold no data

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}  # Windows may say otherwise
_FONT_PACKAGES = ("fontpkg_fira_sans", "fontpkg_fira_sans_condensed")
_YEAR = 365 * 24 * 60 * 60


def folder() -> LeagueFolder:
    served: LeagueFolder = current_app.extensions["folder"]
    return served


def viewer() -> Viewer:
    known: Viewer = g.viewer
    return known


def commissioner_only() -> None:
    """Refuse everybody but the commissioner. Call it in a view, or as a blueprint's `before_request`."""
    if not viewer().commissioner:
        abort(403, "This page is the commissioner's.")


def link(page: str, **arguments: Any) -> str:
    """The viewer's address for one of the league's pages, or for an endpoint such as `decks.home`."""
    return _address(page if "." in page else f"league.{page}", key=g.key, **arguments)


_address = functools.lru_cache(maxsize=4096)(url_for)


def _filled(table: Table) -> list[tuple[int, Column, bool]]:
    """The columns that hold anything, each with its number and whether it holds numbers."""
    cells = {n: [row[n] for row in table.rows if row[n] not in (None, "")] for n in range(len(table.columns))}
    numeric = {n: all(isinstance(cell, int | float) for cell in held) for n, held in cells.items() if held}
    return [(n, table.columns[n], numeric[n]) for n in numeric]


def _offer(form: Form) -> bool:
    """Note that the page has this form, so that it takes answers to it. True if the viewer may see it."""
    g.forms.append(form)
    return viewer().may(form)


@functools.lru_cache(maxsize=32)
def _qr(address: str, name: str) -> Markup:
    import segno

    return Markup(segno.make(address).svg_inline(omitsize=True, dark="#0F1A2B", light="#FFF", title=name))


def empty_site(served: LeagueFolder, hosts: Collection[str]) -> Flask:
    """An application without screens. `hosts` are the values that a Host header may have."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = FORM_BYTES
    app.extensions["folder"] = served
    app.jinja_options = {"undefined": jinja2.StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.add_extension("jinja2.ext.do")
    known = app.jinja_env.globals  # what every template can use
    known.update(words=words, sentences=sentences, cell_text=cell_text, percent=percent, filled=_filled)
    known.update(offer=_offer, folder=served, link=link, qr=_qr, viewer=LocalProxy(viewer))
    known.update(screens=LocalProxy(lambda: g.screens), season=LocalProxy(lambda: g.screens.season))
    folders = [Path(app.root_path, "static"), *(Path(str(files(name)), "files") for name in _FONT_PACKAGES)]
    static = {path.name: path for each in folders for path in (STYLESHEET, *each.iterdir())}

    @app.url_value_preprocessor
    def take_key(endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.key = values.pop("key", None) if values else None

    @app.url_defaults
    def give_key(endpoint: str, values: dict[str, Any]) -> None:
        if app.url_map.is_endpoint_expecting(endpoint, "key"):
            values.setdefault("key", g.key)

    @app.before_request
    def check_request() -> None:
        host = request.headers.get("Host", "").lower()
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "That request came by way of another site, so it was refused.")
        if g.key is None:
            return
        if (holder := served.viewer(g.key)) is None:
            abort(403, "This link opens nothing now: another league is open, or you have a new code to scan.")
        if holder.commissioner and not ipaddress.ip_address(request.remote_addr or "0.0.0.0").is_loopback:
            abort(403, "The commissioner's link works only on the computer that keeps the league.")
        g.viewer = holder

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.get("/static/<name>")
    def static_file(name: str) -> Response:
        path = static.get(name) or abort(404)
        return send_file(path, _TYPES.get(path.suffix), max_age=_YEAR if path.suffix == ".ttf" else None)

    return app
