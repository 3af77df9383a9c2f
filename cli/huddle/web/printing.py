"""The Print page: for a deck in the editor, for the open league, or for a game's default kit."""

import io
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import quote

from flask import Blueprint, Response, abort, current_app, jsonify, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from huddle import games
from huddle.app import OUTPUT
from huddle.errors import HuddleError
from huddle.web.editor import LASTING, deck_folder, page, unchanged
from huddle.web.pages import cards as league_cards
from huddle.web.site import KEYED, commissioner_only, folder

if TYPE_CHECKING:
    from huddle.app.printing.choices import Preview, Printer, Subject
    from huddle.decks.editor import Editor

pages = Blueprint("printing", __name__, url_prefix=f"{KEYED}/deck")
pages.before_request(commissioner_only)

_TABLES = range(2, 13)  # the numbers of managers or teams on offer; a league can have more
_USUAL_TABLE = 4


def _printer() -> "Printer":
    from huddle.app.printing.choices import Printer

    printer: Printer = current_app.extensions.setdefault("printer", Printer(folder().directory / OUTPUT))
    return printer


def _editor(slug: str) -> "Editor | None":
    """Return the editor of the deck with this slug, or None for the league's kit or a game's."""
    is_ours = slug == league_cards.LEAGUE or slug in map(league_cards.slug_of, games.REGISTRY)
    return None if is_ours else deck_folder().editor(slug)


def _subject(slug: str) -> "Subject":
    """Describe what `slug` prints: a deck in the editor, the open league, or a game's default kit."""
    from huddle.app.printing.choices import Subject
    from huddle.app.printing.jobs import table_job
    from huddle.games.huddle.deck.checks import seats

    if editor := _editor(slug):
        with editor.lock:
            deck, version = editor.valid_texts().source.deck, editor.version()
        rules = games.game_named(games.DEFAULT).rules
        return Subject(
            deck.name or rules.title,
            lambda managers: replace(table_job(managers=managers), deck_path=editor.path),
            version,
            _TABLES,
            {"what": "kit", "managers": str(min(seats(deck), rules.rulebook_sides))},
        )
    if slug == league_cards.LEAGUE:
        ledger = folder().live.ledger() if folder().has_league else abort(404)
        setup, served = ledger.season.setup, folder()
        return Subject(
            setup.league or ledger.game.title,
            lambda _: league_cards.print_job(served, whole=True),
            served.version,
            (),
            {"what": "kit" if setup.deck_folder else "starter"},
        )
    rules = games.game_named(slug.removeprefix("~")).rules
    usual = {"what": "starter", "managers": str(_USUAL_TABLE)}
    return Subject(rules.title, partial(table_job, rules.name), slug, _TABLES, usual)


def _preview(subject: "Subject") -> "Preview":
    sent = request.values
    return _printer().preview(subject, sent.to_dict(), sent.getlist("piece"), sent.getlist("card"))


@pages.get("/<slug>/print")
def show(slug: str) -> ResponseReturnValue:
    from huddle.app.printing import choices

    if editor := _editor(slug):
        with editor.lock:
            if editor.faults():
                return redirect(url_for("decks.cards", slug=slug))
    subject = _subject(slug)
    if unchanged(_printer().version(subject)):
        return "", 204
    outdated = slug == league_cards.LEAGUE and league_cards.changed_deck(folder())
    values = {"subject": subject, "preview": _preview(subject), "choices": choices, "outdated": outdated}
    return page("deck_print.html", subject.name, slug, editor, **values)


@pages.get("/<slug>/page/<mark>/<int:file>/<int:page>")
def sheet_picture(slug: str, mark: str, file: int, page: int) -> Response:
    try:
        return Response(_printer().page(mark, file, page), mimetype="image/webp", headers=LASTING)
    except LookupError:
        abort(404)


@pages.get("/<slug>/calibration.pdf")
def calibration(slug: str) -> Response:
    return _pdf("calibration.pdf", _printer().calibration(_subject(slug), request.args.to_dict()))


@pages.post("/<slug>/download")
def download(slug: str) -> ResponseReturnValue:
    """Send the PDF. If the open league has this deck's old cards, X-Go leads on to updating them."""
    try:
        subject, backs = _subject(slug), request.values.get("side") == "backs"
        preview = _preview(subject)
        response = _pdf(*_printer().download(subject, preview, backs))
    except HuddleError as error:
        return jsonify(fault=str(error)), 422
    editor, changed = _editor(slug), league_cards.changed_deck(folder())
    if editor and changed and editor.is_at(changed) and (backs or not preview.backs):
        response.headers["X-Go"] = url_for("league.new_cards")
    return response


def _pdf(name: str, data: bytes) -> Response:
    response = send_file(io.BytesIO(data), "application/pdf", as_attachment=True, download_name=name)
    response.headers.update({"Cache-Control": "no-store", "X-Name": quote(name)})
    return response
