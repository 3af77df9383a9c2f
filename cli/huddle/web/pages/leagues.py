"""Screens that open, remove and restore leagues and decks, start a season, merge copies and show history."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from huddle import games
from huddle.app import merging, settings
from huddle.app.folder import REMOVED, LeagueFolder, LedgerFile, read_season
from huddle.app.league import started
from huddle.errors import HuddleError, Question, Remedy
from huddle.files.safe import numbered
from huddle.games.forms import Answers, Field, Form, FormResult, Option, fold
from huddle.league.ledger import Ledger
from huddle.league.line_ids import mark_of
from huddle.web.blocks import Block, Group, Link, Page, Panel, Template
from huddle.web.pages import PageRequest
from huddle.words import capital, count, listed

_MOST_NAMED = 4  # managers, in the name of a league that has none


def _button(form_id: str, label: str, act: Callable[[], FormResult], **more: Any) -> Form:
    return Form(id=form_id, button=label, act=lambda _: act(), **{"look": "plain", **more})


def _rows(rows: list[dict[str, Any]]) -> Template:
    """Each row has a `name`, lines `about` it, and `ways`: its links and forms."""
    forms = [way for row in rows for way in row["ways"] if isinstance(way, Form)]
    return Template("leagues", {"rows": rows}, forms)


def page(folder: LeagueFolder, args: Mapping[str, str]) -> Page:
    titles = {name: games.game_named(name).rules.title for name in games.REGISTRY}
    new = Group([Link(f"New league of {title}", "start", {"game": name}) for name, title in titles.items()])
    seasons = folder.seasons()
    panels = [
        Panel("Leagues", [_rows([_season_row(folder, file, seasons) for file in reversed(seasons)]), new]),
        Panel("Decks", [_rows(_deck_rows(folder, seasons)), Group([Link("New deck", "decks.home")])]),
    ]
    if removed := folder.removed():
        kept = f"These wait in the folder “{REMOVED}” until you delete them there."
        panels.append(Panel("Removed", [_rows([_removed_row(folder, paths) for paths in removed]), kept]))
    return Page("Leagues and decks", panels, under=f"Kept in {folder.directory}")


def _name(file: LedgerFile) -> str:
    if file.ledger is None:
        return file.path.name
    season = file.ledger.season
    names = [season.names[seat] for seat in season.active]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [count(len(names) - _MOST_NAMED + 1, "other")]
    return str(season.setup.league or listed(names))


def _about(file: LedgerFile) -> list[str]:
    if file.ledger is None:
        return file.fault.splitlines()[:1]
    season, game = file.ledger.season, file.ledger.game
    if season.champion:
        state = f"Won by {season.names[season.champion]}"
    elif season.phase == "over":
        state = "Over"
    else:
        state = capital(season.week.name) if season.scores() else "Not begun"
    sides = count(len(season.active), game.side)
    return [f"{state} · {game.title} · {sides}", f"Started {season.setup.time[:10]} · {file.path.name}"]


def _league_of(ledger: Ledger[Any], seasons: list[LedgerFile]) -> list[LedgerFile]:
    return [file for file in seasons if file.ledger and file.ledger.setup.league_id == ledger.setup.league_id]


def _season_row(folder: LeagueFolder, file: LedgerFile, seasons: list[LedgerFile]) -> dict[str, Any]:
    name, is_open = _name(file), folder.is_open(file.path) and not folder.sample
    league = _league_of(file.ledger, seasons) if file.ledger else []
    if len(alike := [each for each in league if _name(each) == name]) > 1:
        name += f", season {alike.index(file) + 1}"
    files = [copy.path for copy in folder.copies_of(file.ledger)] if file.ledger else [file.path]
    ways: list[Form | Link] = [
        _remove_button(folder, name, files, file.ledger.setup.season_id if file.ledger else "")
    ]
    if is_open:
        ways.insert(0, Link("Go to it", "night"))
    elif file.ledger:
        ways.insert(0, _open_button(folder, file.path, "Open"))
    return {"name": name, "about": _about(file), "is_open": is_open, "ways": ways}


def _open_button(folder: LeagueFolder, path: Path, label: str, look: str = "plain") -> Form:
    def act() -> FormResult:
        folder.open(path)
        return FormResult("", moves_on=True)

    return _button(f"open:{path.name}", label, act, look=look)


def _remove_button(folder: LeagueFolder, name: str, paths: list[Path], season: str = "") -> Form:
    def act() -> FormResult:
        folder.remove(*paths)
        return FormResult(f"Removed: {name}. You can get it back at the bottom of this screen.")

    return _button(f"remove:{paths[0].name}:{season}", "Remove", act, look="grave")


def _deck_rows(folder: LeagueFolder, seasons: list[LedgerFile]) -> list[dict[str, Any]]:
    """A row for each deck. One that a league uses cannot be removed, since printing needs its pictures."""
    from huddle.decks.folder import decks_in

    in_use = [(settings.deck_path(file.path, file.ledger), _name(file)) for file in seasons if file.ledger]
    rows = []
    for deck in decks_in(folder.directory):
        path = (folder.directory / deck.slug).resolve()
        users = dict.fromkeys(name for used, name in in_use if used and used.resolve().is_relative_to(path))
        ways: list[Form | Link] = [Link("Open", "decks.cards", {"slug": deck.slug})]
        if not users:
            ways.append(_remove_button(folder, deck.name, [folder.directory / deck.slug]))
        about = f"{deck.slug} · It stays while {listed(users)} plays with it" if users else deck.slug
        rows.append({"name": deck.name, "about": [about], "is_open": False, "ways": ways})
    return rows


def _removed_row(folder: LeagueFolder, paths: list[Path]) -> dict[str, Any]:
    from huddle.decks.folder import deck_name

    first = paths[0]
    if first.suffix == ".jsonl":
        name, about = _name(file := read_season(first)), _about(file)
    else:
        name, about = deck_name(first), [f"A deck · {first.name}"]

    def act() -> FormResult:
        return FormResult(f"{name} is back, as {folder.restore(paths).name}.")

    restore = _button(f"restore:{first.parent.name}", "Get it back", act)
    return {"name": name, "about": about, "is_open": False, "ways": [restore]}


def notices(request: PageRequest) -> list[Panel]:
    """The commissioner's "Leave the sample" button, shown above each page of the sample league."""
    folder = request.folder
    if not (folder.sample and request.viewer.commissioner):
        return []

    def leave() -> FormResult:
        folder.close()
        return FormResult("", moves_on=True)

    return [Panel("", [Group([_button("leave-sample", "Leave the sample", leave)])], "bare")]


def merge(folder: LeagueFolder, answers: Answers) -> FormResult:
    """Merge the conflicted copies of the ledger, and any other copy in the folder that has a line it lost."""
    league = folder.live.league
    copies = league.journal.copies()
    lost = league.read(despite_loss=True).losses if len(copies) == 1 else ()
    paths = [folder.directory / loss.copy for loss in lost if loss.copy]
    marks = {loss.mark for loss in lost if not loss.copy}
    for file in folder.copies_of(copies[0]):
        if file.ledger and marks & {"", *map(mark_of, file.ledger.lines)}:
            paths.append(file.path)
    try:
        _, reply = merging.merge(league, list(dict.fromkeys(paths)), answers)
    except Question as question:  # each button carries the answers so far
        so_far = [(name, answers[name]) for name in ("replace", "keep") if name in answers]
        jobs = (Remedy(each.label, (*so_far, *each.arguments), "ledger merge") for each in question.remedies)
        raise HuddleError(str(question), *jobs) from None
    if lost and reply is None:
        raise HuddleError(
            f"No copy here has what is missing. If you have one, put it in {folder.directory}, under a name "
            "of its own that ends in .jsonl.",
            Remedy("Look again", job="ledger merge"),
            Remedy("Go on without it", job="ledger accept"),
        )
    return FormResult("", moves_on=True)


def accept_loss(folder: LeagueFolder, answers: Answers) -> FormResult:
    folder.live.league.accept_loss()
    return FormResult("", moves_on=True)


def among_others(request: PageRequest, panels: list[Panel]) -> list[Panel]:
    """Add links to other seasons below `panels`, and a notice above them if a later season exists."""
    folder, ledger = request.folder, request.ledger
    if folder.sample or not request.viewer.commissioner:
        return panels
    links = Group([Link("Leagues and decks", "leagues"), Link("Every season’s history", "history")])
    own = _league_of(ledger, folder.seasons())
    later = [file for file in own if file.ledger and started(file.ledger) > started(ledger)]
    if not later:
        return [*panels, Panel("Other seasons and leagues", [_next_season_form(request), links])]
    pointer: list[Block] = [
        "The next season has been started. If that was too early, remove it under “Leagues and decks”.",
        Group([_open_button(folder, later[0].path, "Go to the next season", "main")]),
    ]
    return [Panel("This is an earlier season", pointer), *panels, Panel("Other seasons and leagues", [links])]


def _next_season_form(request: PageRequest) -> Form:
    from huddle.app import next_season

    folder, season = request.folder, request.season
    series = re.sub(r"-\d{1,2}$", "", folder.path.stem)
    first = folder.directory / f"{series}.jsonl"
    path = next(path for path in numbered(first) if path != first and not os.path.lexists(path))
    keepable = next_season.keepable(request.ledger)
    fields = [Field("league", "Its name", value=season.setup.league, optional=True)]
    for seat, cards in keepable.items():
        offered = [Option(card, label, f"for {price}") for card, label, price in cards]
        fields.append(Field(str(seat), f"{season.names[seat]} keeps", "many", offered, optional=True))

    def start(answers: Answers) -> FormResult:
        keep = [(seat, card) for seat in keepable for card in answers[str(seat)].splitlines()]
        next_season.start_next(folder.live.league, path, keep, answers["league"])
        folder.open(path)
        return FormResult("", moves_on=True)

    hint = "This season stays as it is, and everyone’s phone follows."
    if season.phase != "over":
        hint = f"This season is not over yet. {hint}"
    return fold(f"next:{path.name}", "Start the next season", fields, start, button="Start it", hint=hint)


def history_page(request: PageRequest) -> Page:
    from huddle.app import history
    from huddle.reports.history import tables

    files = request.folder.seasons() if not request.folder.sample else []
    paths = [file.path for file in files if file.ledger and _same_league(file.ledger, request.ledger)]
    notes = [f"{file.path.name} is left out. {file.fault}" for file in files if file.fault]
    summary = history.history(paths or [request.folder.live.league.path], notes.append)
    panels = [Panel(table.title, [table._replace(title="")]) for table in tables(summary)]
    return Page(summary.subtitle, [*panels, Panel("", notes)], under=summary.most_titles)


def _same_league(one: Ledger[Any], other: Ledger[Any]) -> bool:
    """Ledgers from before format 3 do not name their league, so most of their managers have to match."""
    if one.setup.league_id == other.setup.league_id:
        return True
    ours, theirs = ({*each.setup.managers, *each.season.names.values()} for each in (one, other))
    alike = one.game is other.game and 2 * len(ours & theirs) > min(len(ours), len(theirs))
    return alike and not (one.setup.id and other.setup.id)
