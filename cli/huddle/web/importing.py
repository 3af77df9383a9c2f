"""The import screen, for a season and for a deck: a file's reading, its questions and what would result."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from huddle import limits
from huddle.app.keys import COMMISSIONER_KEY
from huddle.app.league import League, view_of
from huddle.app.upload import Upload
from huddle.errors import HuddleError, Question
from huddle.files.columns import IGNORE, Answers, ReadLog, answer
from huddle.league.ledger import Ledger
from huddle.reports.table import Table, without
from huddle.web.editor import deck_folder
from huddle.web.pages.leagues import game_titles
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


class Choice(NamedTuple):
    """A list to choose from. Each option is an answer."""

    name: str  # of the answer
    label: str
    options: dict[str, str]  # each value, with its words
    chosen: str
    note: str = ""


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
    """Read the file anew with the answers so far. `refusal` is why it could not be recorded just now."""
    slug = request.args.get("deck")
    tabs = {"Tonight" if folder().has_league else "Start": url_for("league.night")}
    shown: dict[str, Any] = {"title": "Bring in a season", "tabs": tabs, "slug": slug, "upload": None}
    if upload := _upload():
        shown |= {"title": upload.names, "upload": upload, "settings": [], "ratings": ()}
        shown |= _deck(slug) if slug else _season(upload)
        read_log, error = shown["read_log"], refusal or shown.get("error")
        if error:
            shown |= {"lines": upload.told(error).splitlines(), "is_question": isinstance(error, Question)}
            shown["offered"] = [remedy for remedy in error.remedies if not remedy.job]
        found = [f"The file's letters are saved as {each}." for each in read_log.encodings if each]
        shown["notes"] = dict.fromkeys([*found, *map(upload.plain, read_log.notes)])
        shown["columns"] = list(_columns(read_log, shown["ratings"]))
        if (given := upload.answers.last("encoding")) or set(read_log.encodings) - {"", "ascii"}:
            shown["settings"].append(Choice("encoding", "If accents look wrong, try", _ENCODINGS, given))
    return render_template("import.html", **shown)


def _columns(read_log: ReadLog, more_roles: Sequence[str]) -> Iterator[Choice]:
    """The role of each column, with its first values. Tables with the same header are shown once."""
    for table in {table.header.cells: table for table in read_log.tables}.values():
        roles = [IGNORE, *table.role_names, *more_roles]
        words = {role: _ROLE_LABELS.get(role, capital(role).replace("_", " ")) for role in roles}
        used = {number: role for role, number in table.used.items()}
        for number in range(table.width):
            label, values = table.label(number), table.values(number)
            if heading := table.header.cell(number) or (values and f"Column {label}"):
                options = {f"{role}={label}": text for role, text in words.items()}
                chosen = f"{used[number]}={label}" if number in used else ""
                yield Choice("column", heading, options, chosen, shortened(", ".join(values[:3]), 80))


def _deck(slug: str) -> dict[str, Any]:
    """What the screen shows of a table of players or of rankings: its cards, or else the error."""
    from huddle.decks import gallery, tasks, upload

    read_log, source, error = deck_folder().upload(slug).trial()
    shown: dict[str, Any] = {"brand": "Deck editor", "tabs": {"Decks": url_for("decks.home")}}
    shown["asks_teams"] = read_log.tables and "stars" not in read_log.tables[0].used
    if source:
        shown["previews"] = previews = deck_folder().previews(slug)
        shown["tiles"] = [card for row in gallery.Gallery(previews).rows() for card in row.cards]
        shown["outcome"] = tasks.summary(source.deck)
        shown["deck_name"] = request.args.get("title") or source.deck.name
    return shown | {"read_log": read_log, "error": error, "ratings": upload.RATINGS}


def _season(upload: Upload) -> dict[str, Any]:
    """What the screen shows of a season: the standings that would result, or else the error."""
    from huddle.files.seasons.plan import Contradiction

    read_log, places = ReadLog(), {}
    shown: dict[str, Any] = {"read_log": read_log, "seen": folder().version}
    try:
        places = _places()
        before, after, reply, warnings = _bring_in(upload, read_log, preview=True)
    except Contradiction as error:
        doubt = f"The file differs from the open season.\n{textwrap.indent(upload.told(error), ' ')}"
        ways = [answer(f"It is {to.lower()}", "into", key) for key, to in places.items() if key != "open"]
        shown["error"] = Question(doubt, *ways, *error.remedies)
    except HuddleError as error:
        shown["error"] = error
    else:
        read_log.notes += [*warnings, *(found.text for found in (reply.warnings if reply else ()))]
        ledgers = {"Now": before, "With this file": after if reply else None}
        shown["standings"] = {when: _standings(ledger) for when, ledger in ledgers.items() if ledger}
        shown["is_new"] = reply is not None
    into, game = upload.answers.last("into"), upload.answers.last("game")
    shown["settings"] = [Choice("into", "It goes into", places, into)] if places else []
    if read_log.tables and (into == "new" or not places):
        shown["settings"].append(Choice("game", "The game", game_titles(), game))
    return shown


def _bring_in(upload: Upload, read_log: ReadLog, preview: bool) -> "Imported":
    """Take the file into the open season, a new league or the league's history, as the user chose."""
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
    done = bring_in(file, league, upload.answers.adding([("game", first.game.name)]), read_log, preview=True)
    earlier = as_earlier_season(done.after, first, file.stem.replace("-", " "))
    if not preview:
        League.create(league.path, earlier)
    return done


def _places() -> dict[str, str]:
    """Where a season may go, once there is a league."""
    if not folder().has_league:
        return {}
    earlier = {"earlier": "An earlier season of this league"} if folder().own_seasons() else {}
    return {"open": "The open season", **earlier, "new": "A new league"}


def _into(upload: Upload) -> str:
    return chosen if (chosen := upload.answers.last("into")) in _places() else "open"


def _standings(ledger: Ledger[Any]) -> Table:
    return without(view_of(ledger).standings(ledger.season), "Tiebreak")._replace(title="", notes=())


@imports.post("/file")
def take() -> ResponseReturnValue:
    request.max_content_length = limits.JOURNAL_BYTES
    file = request.files.get("file") or abort(400)
    upload = Upload()
    upload.take(file.read(), file.filename or "")
    _replace_upload(upload)
    return _again()


@imports.post("/answer")
def take_answer() -> ResponseReturnValue:
    """A form without answers starts again."""
    if upload := _upload():
        more = [(name, value) for name, value in request.form.items(multi=True) if name in _ANSWERS]
        upload.answers = upload.answers.adding(more) if more else Answers()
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
    key = folder().keys.key(COMMISSIONER_KEY)
    if _into(upload) == "earlier":  # Undo would not take it back, so go to a page that has Remove and no Undo
        earlier = folder().own_seasons()[0].setup.season_id
        return redirect(url_for("league.leagues", key=key, earlier=earlier), 303)
    return redirect(url_for("league.standings", key=key), 303)
