"""What every request must pass, and the headers that every answer carries."""

import ipaddress
from collections.abc import Collection
from typing import Any

from flask import Flask, Response, abort, current_app, g, request

from huddle.app.folder import LeagueFolder
from huddle.games.forms import Viewer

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


def guard(app: Flask, hosts: Collection[str]) -> None:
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
