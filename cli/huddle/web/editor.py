"""The deck editor: its pages, the pictures on them, and what they send.

The views import decks/ only when they run, so that a game night starts without it.
"""

import atexit
import functools
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import cachetools
import flask
from flask import Response, abort, request, url_for
from flask.typing import ResponseReturnValue

from huddle import limits
from huddle.errors import HuddleError
from huddle.games.huddle.deck import cards as records
from huddle.games.huddle.deck import looks
from huddle.web.site import KEYED, commissioner_only, folder

if TYPE_CHECKING:
    from huddle.decks.editor import Editor
    from huddle.decks.folder import DeckFolder

decks = flask.Blueprint("decks", __name__, url_prefix=f"{KEYED}/deck")
decks.before_request(commissioner_only)

LASTING = {"Cache-Control": f"private, max-age={365 * 24 * 60 * 60}"}

_FIRST_USE = threading.Lock()


def deck_folder() -> "DeckFolder":
    from huddle.decks.folder import DeckFolder

    extensions = flask.current_app.extensions
    with _FIRST_USE:
        if "decks" not in extensions:
            extensions["decks"] = DeckFolder(folder())
            atexit.register(extensions["decks"].close)
    made: DeckFolder = extensions["decks"]
    return made


def page(template: str, brand: str, slug: str = "", editor: "Editor | None" = None, **values: Any) -> str:
    """Render a page that extends deck_base.html. `brand` is the text in its top corner."""
    from huddle.decks.upload import TABLE_SUFFIXES

    def address(view: str, **arguments: Any) -> str:
        return url_for(f"decks.{view}", slug=slug, **arguments)

    def here(**changes: Any) -> str:
        arguments = request.args.to_dict() | changes
        return address("cards", **{key: value for key, value in arguments.items() if value})

    tabs = {"Cards": address("cards"), "Print": url_for("printing.show", slug=slug)} if editor else {}
    plays_with = slug if editor and not folder().has_league else None  # a league that is started from here
    tabs |= {"Decks": url_for("decks.home"), "Game night": url_for("league.night", deck=plays_with)}
    values |= {"address": address, "here": here, "limits": limits, "tables": ",".join(TABLE_SUFFIXES)}
    return flask.render_template(template, brand=brand, tabs=tabs, slug=slug, editor=editor, **values)


def unchanged(version: str) -> bool:
    """Note `version` for the response, and return whether the requesting page already shows it."""
    flask.g.version = version
    return request.headers.get("X-Version") == version


@decks.get("/")
def home() -> str:
    return page("deck_home.html", "Deck editor", listed=deck_folder().listing(), place=None)


@decks.get("/<slug>/")
def cards(slug: str) -> ResponseReturnValue:
    from huddle.decks.folder import NAMED, NoSuchDeck

    if slug == NAMED and (place := deck_folder().still_to_start()):
        return page("deck_home.html", "Deck editor", listed=[], place=place)
    try:
        if deck_folder().is_spreadsheet(slug):
            deck_folder().upload(slug)
            return flask.redirect(url_for("imports.screen", deck=slug, title=request.args.get("title")))
        editor = deck_folder().editor(slug)
    except NoSuchDeck:
        return flask.redirect(url_for(".home"))
    with editor.lock:
        return ("", 204) if unchanged(editor.version()) else _cards_page(editor, slug)


def _cards_page(editor: "Editor", slug: str) -> str:
    from huddle.decks import fields, gallery, previews
    from huddle.games.huddle.deck.assemble import PALETTE

    shown, faults, key = editor.previews(), editor.faults(), _parameter("card")
    if shown is None:
        return page("deck_cards.html", editor.path.name, slug, editor, faults=faults, shown=None)
    deck, balance, number = shown.deck, editor.balance, request.args.get("page", 1, int)
    values: dict[str, Any] = {
        "shown": shown,
        "faulty": previews.faulty,
        "gallery": gallery.Gallery(shown, _parameter("pile"), _parameter("find"), number, key),
        "opened": None if faults else gallery.open_item(shown, key),
        "statistics": gallery.statistics(deck),
        "balance": balance if balance and balance.findings.deck == deck else None,
        "file_names": editor.names_from_files(deck),
    }
    values |= {"records": records, "looks": looks, "palette": PALETTE, "effects": fields}
    return page("deck_cards.html", deck.name or editor.path.name, slug, editor, faults=faults, **values)


@decks.get("/<slug>/card")
def picture(slug: str) -> Response:
    from huddle.decks import edits, gallery, previews
    from huddle.render.pdf.raster import as_webp

    shown, key = deck_folder().previews(slug), _parameter("item")
    pixels = previews.LARGE if "large" in request.args else previews.SMALL
    if key == edits.SETTINGS:
        return Response(as_webp(shown.back().pdf, pixels), mimetype="image/webp")
    card = gallery.card_to_show(shown, key) or abort(404)
    headers = LASTING if request.args.get("mark") == shown.mark(card) else {}
    return Response(shown.picture(card, pixels), mimetype="image/webp", headers=headers)


@decks.get("/<slug>/photo")
def photo(slug: str) -> Response:
    from huddle.decks import gallery, photos

    shown = deck_folder().previews(slug)
    found = photos.photo_of(shown, gallery.card_to_show(shown, _parameter("item")) or abort(404))
    return Response(found.preview, mimetype="image/jpeg" if found.opaque else "image/png")


@decks.get("/<slug>/drawing/<kind>/<name>")
def drawing(slug: str, kind: str, name: str) -> Response:
    from huddle.decks import previews

    if name not in {"emblem": looks.EMBLEMS, "subject": looks.SUBJECTS}.get(kind, ()):
        abort(404)
    team = deck_folder().previews(slug).teams.get(_parameter("team"))
    return Response(previews.drawing(kind, name, team), mimetype="image/webp", headers=LASTING)


def action(view: Callable[..., dict[str, Any]]) -> Callable[..., ResponseReturnValue]:
    """Decorate a POST view that answers in JSON: `key` or `go` for what to show, `text`, or a `fault`.

    A page that got no answer sends its request again with the same token, and it is done only once.
    """

    def token(**_: str) -> object:
        return request.headers.get("X-Token", "")[:64] or object()

    once = cachetools.cached(cachetools.LRUCache(200), token, condition=threading.Condition())(view)

    @functools.wraps(view)
    def answer(**values: str) -> ResponseReturnValue:
        try:
            return once(**values)
        except HuddleError as error:
            return {"fault": str(error)}, 422

    return answer


def _parameter(name: str) -> str:
    return request.values.get(name, "")


def _upload(most: int) -> tuple[bytes, str]:
    """Return the request's body, of at most `most` bytes, and its file name on the user's disk."""
    name = request.args.get("name", "")[-200:]
    if (request.content_length or 0) > most:
        raise HuddleError(f"{name} is over the limit of {most // limits.MIB} MiB.")
    request.max_content_length = most
    return request.get_data(), name


@decks.post("/start")
@action
def start() -> dict[str, Any]:
    return {"go": url_for(".cards", slug=deck_folder().start(_parameter("model"), _parameter("title")))}


@decks.post("/table")
@action
def table() -> dict[str, Any]:
    slug = deck_folder().take_table(*_upload(limits.RANKINGS_BYTES), first=not _parameter("more"))
    return {"go": url_for(".cards", slug=slug, title=request.args.get("title") or None)}


@decks.post("/<slug>/<any(change, add, copy, remove, fill, names, photo, undo, redo, mend):how>")
@action
def edit(slug: str, how: str) -> dict[str, Any]:
    editor, key, seen = deck_folder().editor(slug), request.args.get("item", ""), request.args.get("seen", "")
    number = request.args.get("number", 0, int)
    with editor.lock:
        if how in ("undo", "redo"):
            done = editor.undo(redo=how == "redo")
            return {"key": done.key if key else "", "text": done.text}  # no card opens where none was open
        if how == "mend":
            return editor.mend(number, _parameter("was"), _parameter("line"))._asdict()
        if how == "photo":
            return editor.put_photo(*_upload(limits.PICTURE_BYTES), key, seen)._asdict()
        edit = editor.edit(key, seen)
        changes: dict[str, Callable[[], None]] = {
            "change": lambda: edit.change(request.form.to_dict()),
            "add": lambda: edit.add(_parameter("kind"), _parameter("team")),
            "copy": edit.copy,
            "remove": edit.remove,
            "fill": lambda: edit.fill_up(number),
            "names": lambda: edit.rename(editor.names_from_files(edit.deck)),
        }
        changes[how]()
        return editor.save(edit)._asdict()


@decks.post("/<slug>/balance")
@action
def balance(slug: str) -> dict[str, Any]:
    """Run the balance test. It takes seconds, so it runs outside the lock and edits can go on."""
    from huddle.decks.balance import SEASONS, balance_deck

    editor = deck_folder().editor(slug)
    with editor.lock:
        deck = editor.valid_texts().source.deck
    editor.balance = balance_deck(deck, seasons=SEASONS)
    return {}
