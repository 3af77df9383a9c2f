"""What all screens share: who may see them, their templates, and their styles, scripts and fonts."""

import functools
import ipaddress
import time
from collections.abc import Collection
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from flask import Flask, Response, abort, current_app, g, get_template_attribute, request, send_file, url_for
from markupsafe import Markup

from huddle.app.folder import LeagueFolder
from huddle.games.forms import Viewer
from huddle.render.html import STYLESHEET
from huddle.reports.table import Table, cell_text
from huddle.web.blocks import CardFace, Link, Template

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
_HERE = Path(__file__).parent
_FONTS = {
    "FiraSansCondensed-ExtraBoldItalic": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-SemiBold": "fontpkg_fira_sans_condensed",
    "FiraSans-Regular": "fontpkg_fira_sans",
    "FiraSans-Bold": "fontpkg_fira_sans",
}
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}  # Windows may say otherwise
# What base.html shows where a screen gives it nothing but a `title`.
_PLAIN_FRAME: dict[str, Any] = {
    "tabs": (),
    "brand": "Game night",
    "under": "",
    "undo": None,
    "notice": None,
    "step": "",
    "taken_back": {},
}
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


def _guard(app: Flask, hosts: Collection[str]) -> None:
    """Install the checks and headers on `app`. `hosts` are the values that a Host header may have."""
    app.config["MAX_CONTENT_LENGTH"] = FORM_BYTES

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
        if (known := folder().viewer(g.key)) is None:
            abort(403, "This link opens nothing now: another league is open, or you have a new code to scan.")
        if known.commissioner and not ipaddress.ip_address(request.remote_addr or "0.0.0.0").is_loopback:
            abort(403, "The commissioner's link works only on the computer that keeps the league.")
        g.viewer = known

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def empty_site(folder: LeagueFolder, hosts: Collection[str]) -> Flask:
    """An application without screens. `hosts` are the values that a Host header may have."""
    app = Flask(__name__, static_folder=None)
    _guard(app, hosts)
    own = {path.name: path for path in (STYLESHEET, *(_HERE / "static").iterdir()) if path.suffix in _TYPES}

    app.jinja_options = {"undefined": jinja2.StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        _PLAIN_FRAME,
        kind=lambda block: type(block).__name__.lower(),
        now=time.time,
        cell_text=cell_text,
        filled=_filled,
        href=_href,
        picture=_picture,
        may=lambda form: viewer().may(form),
        qr=_qr,
        draw=_draw,
    )
    app.extensions.update(folder=folder)

    @app.get("/static/<name>")
    def static(name: str) -> Response:
        path = own.get(name) or abort(404)
        return send_file(path, _TYPES[path.suffix])

    @app.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        package = _FONTS.get(name) or abort(404)
        return send_file(str(files(package) / "files" / f"{name}.ttf"), "font/ttf", max_age=_YEAR)

    return app


def _filled(table: Table) -> dict[int, bool]:
    """The columns that hold anything, each with whether that is numbers."""
    cells = {n: [row[n] for row in table.rows if row[n] not in (None, "")] for n in range(len(table.columns))}
    return {n: all(isinstance(cell, int | float) for cell in held) for n, held in cells.items() if held}


def _href(link: Link) -> str:
    return _address(g.key, link.page, tuple(link.args.items()))


@functools.lru_cache(maxsize=4096)
def _address(key: str, page: str, args: tuple[tuple[str, Any], ...]) -> str:
    return url_for(page if "." in page else f"league.{page}", key=key, **dict(args))


def _draw(block: Template) -> Markup:
    return Markup(get_template_attribute("special.html", block.name)(**block.values))


def _picture(face: CardFace) -> str:
    return _href(Link("", "card", {"id": face.id, "deck": g.deck})) if face.pictured else ""


@functools.lru_cache(maxsize=32)
def _qr(address: str, name: str) -> Markup:
    import segno

    return Markup(segno.make(address).svg_inline(omitsize=True, dark="#0F1A2B", light="#FFF", title=name))
