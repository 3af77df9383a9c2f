"""The Flask application: its templates, its own files, and the pages for errors."""

import functools
import time
from collections.abc import Collection
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from flask import Flask, Response, abort, g, send_file, url_for
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from huddle.app.folder import LeagueFolder
from huddle.errors import HuddleError
from huddle.render.html.recap import STYLESHEET
from huddle.reports.table import Table, cell_text
from huddle.web import editor, guards, importing, printing, routes
from huddle.web.blocks import Face, Link, Template
from huddle.web.showing import render

BLUEPRINTS = [routes.pages, importing.imports, editor.decks, printing.pages]

_HERE = Path(__file__).parent
_FONTS = {
    "FiraSansCondensed-ExtraBoldItalic": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-SemiBold": "fontpkg_fira_sans_condensed",
    "FiraSans-Regular": "fontpkg_fira_sans",
    "FiraSans-Bold": "fontpkg_fira_sans",
}
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}  # Windows may say otherwise
_YEAR = 365 * 24 * 60 * 60
_TROUBLES = {
    404: ("Nothing here", "There is no such page. To see a league, open your own link, or scan your code."),
    413: ("Too much", "That was more than this page takes, so nothing was recorded."),
    500: ("Something broke", "That did not work. Everything that was confirmed is safe in the ledger."),
}


def create_app(folder: LeagueFolder, hosts: Collection[str]) -> Flask:
    """`hosts` are the values that a Host header may have."""
    app = Flask(__name__, static_folder=None)
    guards.guard(app, hosts)
    own = {path.name: path for path in (STYLESHEET, *(_HERE / "static").iterdir()) if path.suffix in _TYPES}

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(
        kind=lambda block: type(block).__name__.lower(),
        now=time.time,
        cell_text=cell_text,
        filled=_filled,
        href=_href,
        picture=_picture,
        may=lambda form: guards.viewer().may(form),
        seen=lambda: g.get("seen", 0),
        season_id=lambda: g.get("season_id", ""),
        url_for=url_for,
        qr=_qr,
        draw=_draw,
    )
    app.extensions.update(folder=folder, templates=templates)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)

    @app.get("/static/<name>")
    def static(name: str) -> Response:
        path = own.get(name) or abort(404)
        return send_file(path, _TYPES[path.suffix])

    @app.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        package = _FONTS.get(name) or abort(404)
        return send_file(str(files(package) / "files" / f"{name}.ttf"), "font/ttf", max_age=_YEAR)

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[str, int]:
        title, text = _TROUBLES.get(error.code or 500, ("Not this way", error.description or ""))
        return routes.error_page(title, text), error.code or 500

    @app.errorhandler(HuddleError)
    def failed(error: HuddleError) -> tuple[str, int]:
        text = str(error) if "viewer" in g else "The commissioner's screen says why."
        return routes.error_page("That cannot be shown", text, routes.job_forms(error)), 422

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
    return Markup(render(block.name, **block.values))


def _picture(face: Face) -> str:
    return _href(Link("", "card", {"id": face.id, "deck": g.deck})) if face.pictured else ""


@functools.lru_cache(maxsize=32)
def _qr(address: str, name: str) -> Markup:
    import segno

    return Markup(segno.make(address).svg_inline(omitsize=True, dark="#0F1A2B", light="#FFF", title=name))
