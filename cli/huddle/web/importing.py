"""The import screen, for a season and for a deck: a file's reading, its questions and what would result."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from huddle import games, limits
from huddle.app.keys import COMMISSIONER_KEY
from huddle.app.league import League, view_of
from huddle.app.upload import Upload
from huddle.errors import HuddleError, Question
from huddle.files.columns import IGNORE, Answers, Columns, ReadLog, answer
from huddle.league.ledger import Ledger
from huddle.reports.table import Table, without
from huddle.web.editor import deck_folder
from huddle.web.site import KEYED, commissioner_only, folder
from huddle.words import capital, shortened

if TYPE_CHECKING:
    from huddle.app.importing import Imported

imports = Blueprint("imports", __name__, url_prefix=f"{KEYED}/import")
imports.before_request(commissioner_only)

# What a browser may answer. Nothing here names a file.
_ANSWERS = {"column", "where", "read", "sheet", "assume", "yes", "round", "encoding", "weeks", "rule", "game"}
_ANSWERS |= {"into", "replace", "force", "keep", "by", "position", "teams"}
_ROLE_LABELS = {"manager": "Manager or team", "text": "Line of flavour", "number": "Shirt number"}
_ROLE_LABELS |= {"stars": "Stars, 1 to 5", "color": "Team colour", IGNORE: "Not used"}
_ENCODINGS = {"": "As they were found", "utf-8": "Unicode (UTF-8)", "cp1252": "Western, Windows"}
_ENCODINGS |= {"mac-roman": "Western, Mac", "cp1250": "Central European", "cp1257": "Baltic"}
_ENCODINGS |= {"cp1251": "Cyrillic", "cp1253": "Greek", "cp1254": "Turkish"}


class ColumnChoice(NamedTuple):
    heading: str
    values: str  # its first few
    options: dict[str, str]  # each answer about it, with its words
    chosen: str  # the answer that stands, if the column is used


def _upload() -> Upload | None:
    """The deck that the address names, or else the season's file, if one was dropped."""
    if slug := request.args.get("deck"):
        return deck_folder().upload(slug)
    upload: Upload | None = current_app.extensions.get("upload")
    return upload


def _replace_upload(new: Upload | None) -> None:
    if old := current_app.extensions.get("upload"):
        old.close()
    current_app.extensions["upload"] = new


def _again() -> ResponseReturnValue:
    return redirect(url_for(".screen", deck=request.args.get("deck"), title=request.args.get("title")), 303)


@imports.get("")
def screen(refusal: HuddleError | None = None) -> ResponseReturnValue:
    upload, slug = _upload(), request.args.get("deck")
    shown = _deck(slug) if slug else _season(upload)
    error, found = refusal or shown.get("error"), set(shown["read_log"].encodings)
    tables = {table.header.cells: table for table in shown["read_log"].tables}.values()  # alike ones once
    return render_template(
        "import.html",
        **shown,
        upload=upload,
        slug=slug,
        lines=upload.told(error).splitlines() if upload and error else [],
        offered=[remedy for remedy in error.remedies if not remedy.job] if error else [],
        is_question=isinstance(error, Question),
        tables=[list(_choices(table, shown.get("ratings", ()))) for table in tables],
        encodings=_ENCODINGS if upload and (found - {"", "ascii"} or upload.answers.all("encoding")) else {},
    )


def _choices(table: Columns, more_roles: Sequence[str]) -> Iterator[ColumnChoice]:
    roles = [IGNORE, *table.role_names, *more_roles]
    used = {number: role for role, number in table.used.items()}
    for number in range(table.width):
        label, values = table.label(number), table.values(number)
        options = {f"{r}={label}": _ROLE_LABELS.get(r, capital(r)).replace("_", " ") for r in roles}
        if heading := table.header.cell(number) or (values and f"Column {label}"):
            chosen = f"{used[number]}={label}" if number in used else ""
            yield ColumnChoice(heading, shortened(", ".join(values[:3]), 80), options, chosen)


def _deck(slug: str) -> dict[str, Any]:
    """What the template needs of a table of players or of rankings."""
    from huddle.decks import gallery, tasks, upload

    tried = deck_folder().upload(slug)
    read_log, source, error = tried.trial()
    shown: dict[str, Any] = {"title": tried.names, "tabs": {"Decks": url_for("decks.home")}}
    if source:
        previews = deck_folder().previews(slug)
        shown["tiles"] = [card for row in gallery.Gallery(previews).rows() for card in row.cards]
        shown |= {"outcome": tasks.summary(source.deck), "previews": previews, "deck_name": source.deck.name}
    return shown | {"brand": "Deck editor", "read_log": read_log, "error": error, "ratings": upload.RATINGS}


def _season(upload: Upload | None) -> dict[str, Any]:
    """What the template needs of a season: the standings that would result, or else the error."""
    from huddle.files.seasons.plan import Contradiction

    tabs, read_log = {"Tonight" if folder().has_league else "Start": url_for("league.night")}, ReadLog()
    shown: dict[str, Any] = {"title": "Bring in a season", "read_log": read_log, "tabs": tabs}
    if upload is None:
        return shown
    shown["games"] = {name: games.game_named(name).rules.title for name in games.REGISTRY}
    try:
        shown |= {"title": upload.names, "seen": folder().version, "places": _places()}
        before, after, reply, warnings = _bring_in(upload, read_log, preview=True)
    except Contradiction as error:
        doubt = f"The file differs from the open season.\n{textwrap.indent(upload.told(error), ' ')}"
        ways = [answer(f"It is {to.lower()}", "into", key) for key, to in _places().items() if key != "open"]
        return shown | {"error": Question(doubt, *ways, *error.remedies)}
    except HuddleError as error:
        return shown | {"error": error}
    read_log.notes += [*warnings, *(found.text for found in (reply.warnings if reply else ()))]
    ledgers = {"Now": before, "With this file": after if reply else None}
    standings = {when: _standings(ledger) for when, ledger in ledgers.items() if ledger}
    return shown | {"standings": standings, "outcome": reply and "Record it"}


def _bring_in(upload: Upload, read_log: ReadLog, preview: bool) -> "Imported":
    from huddle.app.history import as_earlier_season
    from huddle.app.importing import bring_in

    file, into = upload.files[0], _into(upload)
    league = folder().live.league if into == "open" else League(folder().path_for(file.stem))
    if into != "earlier":
        done = bring_in(file, league, upload.answers, read_log, preview)
        if into == "new" and not preview:
            folder().open(league.path)
        return done
    first = folder().own_seasons()[0]
    done = bring_in(file, league, Answers([*upload.answers.pairs, ("game", first.game.name)]), read_log, True)
    earlier = as_earlier_season(done.after, first, file.stem.replace("-", " "))
    if not preview:
        League.create(league.path, earlier)
    return done


def _places() -> dict[str, str]:
    """Where a season may go, once there is a league."""
    earlier = {"earlier": "An earlier season of this league"} if folder().own_seasons() else {}
    return {"open": "The open season", **earlier, "new": "A new league"} if folder().has_league else {}


def _into(upload: Upload) -> str:
    return chosen if (chosen := upload.answers.last("into")) in _places() else "open"


def _standings(ledger: Ledger[Any]) -> Table:
    return without(view_of(ledger).standings(ledger.season), "Tiebreak")._replace(title="", notes=())


@imports.post("/file")
def take() -> ResponseReturnValue:
    request.max_content_length = limits.JOURNAL_BYTES
    file = request.files.get("file") or abort(400)
    (upload := Upload()).take(file.read(), file.filename or "")
    _replace_upload(upload)
    return _again()


@imports.post("/answer")
def take_answer() -> ResponseReturnValue:
    """A form without answers starts again."""
    if upload := _upload():
        more = [(name, value) for name, value in request.form.items(multi=True) if name in _ANSWERS]
        upload.answers = Answers([*upload.answers.pairs, *more] if more else [])
    return _again()


@imports.post("/record")
def record() -> ResponseReturnValue:
    """A season is recorded only over the ledger that its preview was shown beside."""
    upload, slug = _upload(), request.args.get("deck")
    try:
        if slug:
            made = deck_folder().keep(slug, request.form.get("title", ""))
            return redirect(url_for("decks.cards", slug=made), 303)
        if upload is None:
            return _again()
        if request.form.get("seen") != folder().version:
            raise HuddleError("The league changed meanwhile, so nothing was recorded. Look again first.")
        _bring_in(upload, ReadLog(), preview=False)
    except HuddleError as error:
        return screen(error)
    _replace_upload(None)
    shown = "league.history" if _into(upload) == "earlier" else "league.standings"
    return redirect(url_for(shown, key=folder().keys.key(COMMISSIONER_KEY)), 303)
