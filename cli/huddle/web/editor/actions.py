"""What the editor's pages send."""

import io
from typing import Any

from flask import Response, abort, request, send_file, url_for

from huddle import limits
from huddle.web.editor.common import action, shelf, upload


def _sent(name: str) -> str:
    return request.values.get(name, "")


def _number(name: str) -> int:
    number = request.values.get(name, type=int)
    return abort(400) if number is None else number


def _opened(slug: str) -> dict[str, str]:
    return {"go": url_for(".cards", slug=slug), "photos": url_for(".photo_on", slug=slug)}


@action("/start")
def start() -> Any:
    return _opened(shelf().start(_sent("model"), _sent("title")))


@action("/table")
def table() -> Any:
    from huddle.decks.folder import UPLOADED

    shelf().take_table(*upload(limits.RANKINGS_BYTES), first=not request.args.get("more"))
    return {"go": url_for(".cards", slug=UPLOADED, title=request.args.get("title") or None)}


@action("/<slug>/change")
def change(slug: str) -> Any:
    return shelf().editor(slug).change(request.args.get("item", ""), request.form.to_dict(), _sent("seen"))


@action("/<slug>/add")
def add(slug: str) -> Any:
    return shelf().editor(slug).add(_sent("kind"), _sent("team"))


@action("/<slug>/copy")
def copy(slug: str) -> Any:
    return shelf().editor(slug).copy(_sent("item"), _sent("seen"))


@action("/<slug>/remove")
def remove(slug: str) -> Any:
    return shelf().editor(slug).remove(_sent("item"), _sent("seen"))


@action("/<slug>/fill")
def fill(slug: str) -> Any:
    return shelf().editor(slug).fill_up(_number("managers"))


@action("/<slug>/photo")
def photo_on(slug: str) -> Any:
    return shelf().editor(slug).put_photo(*upload(limits.PICTURE_BYTES), _sent("item"), _sent("seen"))


@action("/<slug>/undo")
def undo(slug: str) -> Any:
    return shelf().editor(slug).undo(not _sent("redo"), _sent("item"))


@action("/<slug>/mend")
def mend(slug: str) -> Any:
    return shelf().editor(slug).mend(_number("fault"), _sent("was"), _sent("line"))


@action("/<slug>/balance")
def balance(slug: str) -> Any:
    return shelf().editor(slug).weigh()


@action("/<slug>/download")
def download(slug: str) -> Response:
    name, data = shelf().printer(slug).download(request.form.to_dict(), request.form.getlist("piece"))
    response = send_file(io.BytesIO(data), "application/pdf", as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response
