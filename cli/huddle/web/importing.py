"""The import screen, for a season and for a deck: a file's reading, its questions and what would result."""

import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from huddle import games, limits
from huddle.app.keys import COMMISSIONER_KEY
from huddle.app.league import League, view_of
from huddle.app.upload import Upload
from huddle.errors import HuddleError, Question, Remedy
from huddle.files.columns import IGNORE, Answers, Columns, ReadLog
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
_ROLE_LABELS = {
    "manager": "Manager or team",
    "text": "Line of flavour",
    "number": "Shirt number",
    "stars": "Stars, 1 to 5",
    "color": "Team colour",
}
_ENCODINGS = {
    "": "As they were found",
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Western, Windows",
    "mac-roman": "Western, Mac",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
}
_MOST_LINES = 30


class ColumnChoice(NamedTuple):
    heading: str
    values: str  # its first few
    options: list[tuple[str, str]]  # each answer about it, with its words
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
    read_log, ratings = shown["read_log"], shown.pop("ratings", ())
    error = refusal or shown.get("error")
    lines = upload.told(error).splitlines() if upload and error else []
    return render_template(
        "import.html",
        **shown,
        upload=upload,
        slug=slug,
        lines=lines
        if len(lines) <= _MOST_LINES
        else [*lines[:_MOST_LINES], f"And {len(lines) - _MOST_LINES} more."],
        remedies=[remedy for remedy in error.remedies if not remedy.job] if error else [],
        is_question=isinstance(error, Question),
        tables=[_choices(table, ratings) for table in {t.header.cells: t for t in read_log.tables}.values()],
        asks_encoding=set(read_log.encodings) - {"", "ascii"} or (upload and upload.answers.all("encoding")),
        encodings=_ENCODINGS,
        tabs={"Decks": url_for("decks.home")}
        if slug
        else {"Tonight" if folder().has_league else "Start": url_for("league.night")},
    )


def _choices(table: Columns, more_roles: Sequence[str]) -> list[ColumnChoice]:
    roles = [*(name for name, role in table.roles.items() if not role.is_harmless), *more_roles]
    choices = []
    for number in range(table.width):
        label, role, values = table.label(number), table.role_of(number), table.values(number)
        options = {f"{IGNORE}={label}": "Not needed" if role and role not in roles else "Not used"}
        options |= {
            f"{each}={label}": _ROLE_LABELS.get(each, capital(each).replace("_", " ")) for each in roles
        }
        if heading := table.header.cell(number) or (values and f"Column {label}"):
            chosen, shown = f"{role}={label}" if role in roles else "", shortened(", ".join(values[:3]), 80)
            choices.append(ColumnChoice(heading, shown, list(options.items()), chosen))
    return choices


def _deck(slug: str) -> dict[str, Any]:
    from huddle.decks import gallery
    from huddle.decks.tasks import summary
    from huddle.decks.upload import RATINGS

    tried = deck_folder().upload(slug)
    trial = tried.trial()
    shown = {"title": tried.names, "brand": "Deck editor", "read_log": trial.read_log, "error": trial.error}
    if trial.source:
        showing = deck_folder().previews(slug)
        tiles = [card for row in gallery.Gallery(showing).rows() for card in row.cards]
        shown |= {"outcome": summary(showing.deck), "tiles": tiles, "deck_name": showing.deck.name}
        shown["previews"] = showing
    return shown | {"ratings": RATINGS}


def _season(upload: Upload | None) -> dict[str, Any]:
    from huddle.files.seasons.plan import Contradiction

    read_log = ReadLog()
    titles = {name: games.game_named(name).rules.title for name in games.REGISTRY}
    shown = {"title": upload.names if upload else "Bring in a season", "read_log": read_log, "games": titles}
    if upload is None:
        return shown
    seen = folder().version
    places = {}
    try:
        shown["places"] = places = _places()
        done = _bring_in(upload, read_log, preview=True)
    except Contradiction as error:
        doubt = f"The file differs from the open season.\n{textwrap.indent(upload.told(error), ' ')}"
        ways = [
            Remedy(f"It is {to.lower()}", (("into", key),)) for key, to in places.items() if key != "open"
        ]
        return shown | {"error": Question(doubt, *ways, *error.remedies)}
    except HuddleError as error:
        return shown | {"error": error}
    read_log.notes += [*done.warnings, *(found.text for found in (done.reply.warnings if done.reply else ()))]
    standings = {"Now": _standings(done.before)} if done.before and done.reply else {}
    standings["With this file" if done.reply else "Now"] = _standings(done.after)
    return shown | {"standings": standings, "outcome": done.reply and "Record it", "seen": seen}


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
def answer() -> ResponseReturnValue:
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
            return redirect(
                url_for("decks.cards", slug=deck_folder().keep(slug, request.form.get("title", ""))), 303
            )
        if upload is None:
            return _again()
        if request.form.get("seen") != folder().version:
            raise HuddleError(
                "The league changed meanwhile, so nothing was recorded. Look again, then record it."
            )
        _bring_in(upload, ReadLog(), preview=False)
    except HuddleError as error:
        return screen(error)
    _replace_upload(None)
    shown = "league.history" if _into(upload) == "earlier" else "league.standings"
    return redirect(url_for(shown, key=folder().keys.key(COMMISSIONER_KEY)), 303)
