"""The folder's other seasons: starting the next, opening another, and the history of all."""

import contextlib
import itertools
import os
import re
from datetime import datetime
from pathlib import Path
from typing import Any

from huddle.app.folder import LeagueFolder, own_files
from huddle.app.keys import COMMISSIONER_KEY, WATCH_KEY, Keyring
from huddle.app.league import League
from huddle.errors import HuddleError
from huddle.games.forms import Answers, Field, Form, FormResult, Option, fold
from huddle.web.blocks import Block, Group, Link, Page, Panel
from huddle.web.request import PageRequest


def sample(request: PageRequest) -> list[Panel]:
    """The way out of the sample league, while that is open."""
    folder = request.folder

    def leave(_: Answers) -> FormResult:
        folder.open(folder.path)
        return FormResult("", moves_on=True)

    form = Form(
        id="leave-sample", button="Leave the sample, and start my own league", act=leave, look="plain"
    )
    return [Panel("", [Group([form])], "bare")] if folder.sample else []


def _ledgers(folder: LeagueFolder) -> list[Path]:
    """The other ledgers in the folder, without a shared folder's copies of this one."""
    copies = {path.name for path in (folder.path, *folder.live.league.journal.namesakes())}
    found = (path for path in own_files(folder.directory) if path.suffix == ".jsonl" and path.is_file())
    return [] if folder.sample else [path for path in found if path.name not in copies]


def among_others(request: PageRequest, panels: list[Panel]) -> list[Panel]:
    """A page's panels with the ways to other seasons. One that follows this season is pointed to first."""
    folder = request.folder
    if folder.sample or not request.viewer.commissioner:
        return panels
    later = _successor(request)
    others = [_opening(folder, path) for path in _ledgers(folder) if path != later]
    blocks: list[Block] = [Group([Link("Every season’s history", "history"), *others])]
    if later is None:
        return [*panels, Panel("Other seasons", [_next(request), *blocks])]
    pointer: list[Block] = [
        f"The next season has been started, in {later.name}.",
        Group([_opening(folder, later, True)]),
    ]
    return [Panel("This is an earlier season", pointer), *panels, Panel("Other seasons", blocks)]


def _series(path: Path) -> str:
    return re.sub(r"-\d{1,2}$", "", path.stem)


def _successor(request: PageRequest) -> Path | None:
    """The first later ledger that is numbered on from this one or, once this is over, has its managers."""
    folder, season, later = request.folder, request.season, []
    staying = {season.names[seat] for seat in season.active} if season.phase == "over" else None
    for path in _ledgers(folder):
        with contextlib.suppress(HuddleError, ValueError, TypeError):  # no ledger, or an edited time
            other = League(path).read()
            follows = _series(path) == _series(folder.path) or set(other.setup.managers) == staying
            wait = datetime.fromisoformat(other.setup.time) - datetime.fromisoformat(
                request.ledger.setup.time
            )
            if follows and other.game is request.ledger.game and wait.total_seconds() > 0:
                later.append((wait, len(path.name), path))
    return min(later)[-1] if later else None


def _opening(folder: LeagueFolder, path: Path, follows: bool = False) -> Form:
    def turn_to(_: Answers) -> FormResult:
        League(path).read()
        if follows and not Keyring(path).file.read():  # it was started in a terminal
            _move(folder, path)
        else:
            folder.turn_to(path)
        return FormResult("", moves_on=True)

    label = "Go to the next season" if follows else f"Open {path.name}"
    return Form(id=f"open:{path.name}", button=label, act=turn_to, look="main" if follows else "plain")


def _next(request: PageRequest) -> Form:
    from huddle.app import sequel

    folder, season = request.folder, request.season
    paths = (folder.directory / f"{_series(folder.path)}-{number}.jsonl" for number in itertools.count(2))
    path, keepable = (
        next(path for path in paths if not os.path.lexists(path)),
        sequel.keepable(request.ledger),
    )
    fields = [Field("league", "Its name", value=season.setup.league, optional=True)]
    for seat, cards in keepable.items():
        offered = [Option(card, label, f"for {price}") for card, label, price in cards]
        fields.append(Field(str(seat), f"{season.names[seat]} keeps", "many", offered, optional=True))

    def start(answers: Answers) -> FormResult:
        keep = [(seat, card) for seat in keepable for card in answers[str(seat)].splitlines()]
        sequel.start_next(folder.live.league, path, keep, answers["league"])
        _move(folder, path)
        return FormResult("", moves_on=True)

    hint = f"It is kept in {path.name}, and this season stays as it is. Everyone’s phone follows."
    hint = ("" if season.phase == "over" else "This season is not over yet. ") + hint
    return fold(f"next:{path.name}", "Start the next season", fields, start, button="Start it", hint=hint)


def _move(folder: LeagueFolder, path: Path) -> None:
    """Serve the next season, in which everyone's link goes on working."""

    def holders() -> dict[Any, str]:
        return {(COMMISSIONER_KEY,): COMMISSIONER_KEY, (WATCH_KEY,): WATCH_KEY, **folder.holders()}

    keys = {name: folder.keys.key(holder) for name, holder in holders().items()}
    folder.turn_to(path)
    for name, holder in holders().items():
        folder.keys.renew(holder, keys.get(name, ""))


def history_page(request: PageRequest) -> Page:
    from huddle.app import history

    paths, notes = [request.folder.live.league.path], list[str]()
    for path in _ledgers(request.folder):
        try:
            paths += [path] * (League(path).read().game is request.ledger.game)
        except HuddleError as error:
            notes.append(f"{path.name} is left out. {error}")
    page = history.history_page(history.history(paths, notes.append))
    return page._replace(panels=[*page.panels, Panel("", notes)])
