"""The deck editor: its pages, the pictures on them, and what they send.

What they need of decks/ is loaded when one is asked for, so that a game night starts without it.
"""

import atexit
import functools
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cachetools import LRUCache
from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    g,
    jsonify,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.huddle.deck import cards as records
from huddle.games.huddle.deck import looks
from huddle.web.site import KEYED, commissioner_only, folder

if TYPE_CHECKING:
    from huddle.decks.editor import Editor, EditResult
    from huddle.decks.folder import DeckFolder

decks = Blueprint("decks", __name__, url_prefix=f"{KEYED}/deck")
decks.before_request(commissioner_only)

LASTING = {"Cache-Control": f"private, max-age={365 * 24 * 60 * 60}"}

_FIRST_USE, _ANSWERING = threading.Lock(), threading.Lock()
_answers: LRUCache[str, dict[str, Any]] = LRUCache(200)  # by the token that a page sent with its request


def deck_folder() -> "DeckFolder":
    with _FIRST_USE:
        if "decks" not in current_app.extensions:
            from huddle.decks.folder import DeckFolder

            current_app.extensions["decks"] = DeckFolder(folder())
            atexit.register(current_app.extensions["decks"].close)
    made: DeckFolder = current_app.extensions["decks"]
    return made


def page(
    template: str, title: str, brand: str, slug: str = "", editor: "Editor | None" = None, **values: Any
) -> str:
    """A page that extends deck_base.html. `brand` stands in its top corner."""
    from huddle.decks import photos
    from huddle.decks.upload import TABLE_SUFFIXES

    def address(view: str, **arguments: Any) -> str:
        return url_for(f"decks.{view}", slug=slug, **arguments)

    def here(**changes: Any) -> str:
        arguments = request.args.to_dict() | changes
        return address("cards", **{key: value for key, value in arguments.items() if value})

    accepted = {"photos": photos.ACCEPTED, "tables": ",".join(TABLE_SUFFIXES)}
    values |= {"address": address, "here": here, "accepted": accepted, "limits": limits}
    return render_template(
        template,
        title=title,
        brand=brand,
        tabs=_tabs(slug if editor else ""),
        slug=slug,
        editor=editor,
        **values,
    )


def _tabs(slug: str) -> dict[str, str]:
    """`slug` is that of the deck being edited, if any. A league that is started from here plays with it."""
    own = {"Cards": url_for("decks.cards", slug=slug), "Print": url_for("printing.show", slug=slug)}
    night = url_for("league.night", deck=slug if slug and not folder().has_league else None)
    return {**(own if slug else {}), "Decks": url_for("decks.home"), "Game night": night}


def unchanged(version: str) -> bool:
    """Whether the page that asks already shows this version."""
    g.version = version
    return request.headers.get("X-Version") == version


@decks.get("/")
def home() -> str:
    return page("deck_home.html", "Make a deck", "Deck editor", listed=deck_folder().listing(), place=None)


@decks.get("/<slug>/")
def cards(slug: str) -> ResponseReturnValue:
    from huddle.decks.folder import NoSuchDeck

    if deck_folder().is_empty(slug):
        return page("deck_home.html", "Make a deck", "Deck editor", listed=[], place=deck_folder().path(slug))
    try:
        if deck_folder().is_spreadsheet(slug):
            deck_folder().upload(slug)
            return redirect(url_for("imports.screen", deck=slug, title=request.args.get("title")))
        editor = deck_folder().editor(slug)
    except NoSuchDeck:
        return redirect(url_for(".home"))
    with editor.lock:
        return ("", 204) if unchanged(editor.version()) else _cards_page(editor, slug)


def _cards_page(editor: "Editor", slug: str) -> str:
    from huddle.decks import fields, gallery
    from huddle.games.huddle.deck.assemble import PALETTE

    shown, faults, asked = editor.previews(), editor.faults(), request.args
    if shown is None:
        return page("deck_cards.html", "Cards", editor.path.name, slug, editor, faults=faults, deck=None)
    deck, key = shown.deck, asked.get("card", "")
    return page(
        "deck_cards.html",
        "Cards",
        deck.name or editor.path.name,
        slug,
        editor,
        faults=faults,
        deck=deck,
        gallery=gallery.gallery(
            shown, asked.get("pile", ""), asked.get("find", ""), asked.get("page", 1, int), key
        ),
        opened=None if faults else gallery.open_item(shown, key),
        statistics=gallery.statistics(deck),
        verdict=editor.verdict if editor.verdict and editor.verdict.mark == gallery.play_mark(deck) else None,
        file_names=editor.names_from_files(deck),
        records=records,
        looks=looks,
        palette=PALETTE,
        effects=fields,
    )


@decks.get("/<slug>/card")
def picture(slug: str) -> Response:
    from huddle.decks import editor, gallery, previews

    shown, key = deck_folder().previews(slug), request.args.get("item", "")
    pixels = previews.LARGE if "large" in request.args else previews.SMALL
    if key == editor.SETTINGS:
        return Response(shown.back_picture(pixels), mimetype="image/webp")
    card = gallery.pictured(shown, key) or abort(404)
    headers = LASTING if request.args.get("mark") == shown.mark(card) else {}
    return Response(shown.picture(card, pixels), mimetype="image/webp", headers=headers)


@decks.get("/<slug>/photo")
def photo(slug: str) -> Response:
    from huddle.decks import gallery, photos

    shown = deck_folder().previews(slug)
    found = photos.photo_of(shown, gallery.pictured(shown, request.args.get("item", "")) or abort(404))
    return Response(found.preview, mimetype="image/jpeg" if found.opaque else "image/png")


@decks.get("/<slug>/drawing/<kind>/<name>")
def drawing(slug: str, kind: str, name: str) -> Response:
    from huddle.decks import previews

    if name not in {"emblem": looks.EMBLEMS, "subject": looks.SUBJECTS}.get(kind, ()):
        abort(404)
    team = deck_folder().previews(slug).teams.get(request.args.get("team", ""))
    return Response(previews.drawing(kind, name, team), mimetype="image/webp", headers=LASTING)


def action(rule: str) -> Callable[[Callable[..., dict[str, Any]]], Any]:
    """A POST that is answered in JSON: `key` or `go` for what to show, `text` to say, or a `fault`.

    A page that got no answer sends its request again with the same token, and it is done only once.
    """

    def register(view: Callable[..., dict[str, Any]]) -> Any:
        @functools.wraps(view)
        def answer(**values: Any) -> ResponseReturnValue:
            token = request.headers.get("X-Token", "")[:64]
            with _ANSWERING:
                if not token or token not in _answers:
                    try:
                        _answers[token] = view(**values)
                    except HuddleError as error:
                        return jsonify(fault=str(error)), 422
                return _answers[token]

        return decks.post(rule)(answer)

    return register


def _sent(name: str) -> str:
    return request.values.get(name, "")


def _number(name: str) -> int:
    number = request.values.get(name, type=int)
    return abort(400) if number is None else number


def _upload(most: int) -> tuple[bytes, str]:
    """The body of the request, and the name that it had on the user's disk."""
    name = request.args.get("name", "")[-200:]
    if (request.content_length or 0) > most:
        raise HuddleError(f"{name} is over the limit of {most // limits.MIB} MiB.")
    request.max_content_length = most
    return request.get_data(), name


@action("/start")
def start() -> dict[str, Any]:
    slug = deck_folder().start(_sent("model"), _sent("title"))
    return {"go": url_for(".cards", slug=slug), "photos": url_for(".edit", slug=slug, how="photo")}


@action("/table")
def table() -> dict[str, Any]:
    slug = deck_folder().take_table(*_upload(limits.RANKINGS_BYTES), first=not request.args.get("more"))
    return {"go": url_for(".cards", slug=slug, title=request.args.get("title") or None)}


_EDITS: dict[str, Callable[["Editor"], "EditResult"]] = {
    "change": lambda editor: editor.change(
        request.args.get("item", ""), request.form.to_dict(), _sent("seen")
    ),
    "add": lambda editor: editor.add(_sent("kind"), _sent("team")),
    "copy": lambda editor: editor.copy(_sent("item"), _sent("seen")),
    "remove": lambda editor: editor.remove(_sent("item"), _sent("seen")),
    "fill": lambda editor: editor.fill_up(_number("managers")),
    "photo": lambda editor: editor.put_photo(*_upload(limits.PICTURE_BYTES), _sent("item"), _sent("seen")),
    "names": lambda editor: editor.name_from_files(_sent("item")),
    "undo": lambda editor: editor.undo(not _sent("redo"), _sent("item")),
    "mend": lambda editor: editor.mend(_number("fault"), _sent("was"), _sent("line")),
}


@action(f"/<slug>/<any({', '.join(_EDITS)}):how>")
def edit(slug: str, how: str) -> dict[str, Any]:
    editor = deck_folder().editor(slug)
    with editor.lock:
        return _EDITS[how](editor)._asdict()


@decks.post("/<slug>/balance")
def balance(slug: str) -> ResponseReturnValue:
    """It takes some seconds, during which edits go on."""
    from huddle.decks.balance import verdict
    from huddle.decks.gallery import play_mark

    editor = deck_folder().editor(slug)
    try:
        with editor.lock:
            mark = play_mark(editor.files.sound().deck)
        editor.verdict = verdict(editor.path, mark)
    except HuddleError as error:
        return jsonify(fault=str(error)), 422
    return {}
