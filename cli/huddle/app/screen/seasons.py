"""The folder's other seasons: starting the next, opening another, and the history of all."""

import itertools
import os
import re
from pathlib import Path
from typing import Any

from huddle.app.league import League
from huddle.app.screen.keys import COMMISSIONER_KEY, WATCH_KEY
from huddle.app.screen.starting import own_files
from huddle.app.screen.venue import Venue
from huddle.app.screen.visit import Visit
from huddle.errors import HuddleError
from huddle.games.screen.blocks import Block, Group, Link, Page, Panel
from huddle.games.screen.forms import Answers, Done, Field, Form, Option, fold


def sample(visit: Visit) -> list[Panel]:
    """The way out of the sample league, while that is open."""
    venue = visit.venue

    def leave(_: Answers) -> Done:
        venue.open(venue.path)
        return Done("", moves_on=True)

    form = Form(
        id="leave-sample", button="Leave the sample, and start my own league", act=leave, look="plain"
    )
    return [Panel("", [Group([form])], "bare")] if venue.sample else []


def _ledgers(venue: Venue) -> list[Path]:
    """The other ledgers in the folder, without a shared folder's copies of this one."""
    copies = {path.name for path in (venue.path, *venue.room.league.journal.namesakes())}
    found = (path for path in own_files(venue.folder) if path.suffix == ".jsonl" and path.is_file())
    return [] if venue.sample else [path for path in found if path.name not in copies]


def onward(visit: Visit) -> list[Panel]:
    venue = visit.venue
    if venue.sample or not visit.scene.viewer.commissioner:
        return []
    others = [_opening(venue, path) for path in _ledgers(venue)]
    blocks: list[Block] = [_next(visit), Group([Link("Every season’s history", "history"), *others])]
    return [Panel("Other seasons", blocks)]


def _opening(venue: Venue, path: Path) -> Form:
    def turn_to(_: Answers) -> Done:
        League(path).read()
        venue.open(path)
        return Done("", moves_on=True)

    return Form(id=f"open:{path.name}", button=f"Open {path.name}", act=turn_to, look="plain")


def _next(visit: Visit) -> Form:
    from huddle.app import sequel

    venue, season = visit.venue, visit.season
    stem = re.sub(r"-\d{1,2}$", "", venue.path.stem)
    paths = (venue.folder / f"{stem}-{number}.jsonl" for number in itertools.count(2))
    path, keepable = next(path for path in paths if not os.path.lexists(path)), sequel.keepable(visit.ledger)
    fields = [Field("league", "Its name", value=season.setup.league, optional=True)]
    for seat, cards in keepable.items():
        offered = [Option(card, label, f"for {price}") for card, label, price in cards]
        fields.append(Field(str(seat), f"{season.names[seat]} keeps", "many", offered, optional=True))

    def start(answers: Answers) -> Done:
        keep = [(seat, card) for seat in keepable for card in answers[str(seat)].splitlines()]
        sequel.start_next(venue.room.league, path, keep, answers["league"])
        _move(venue, path)
        return Done("", moves_on=True)

    hint = f"It is kept in {path.name}, and this season stays as it is. Everyone’s phone follows."
    hint = ("" if season.phase == "over" else "This season is not over yet. ") + hint
    return fold(f"next:{path.name}", "Start the next season", fields, start, button="Start it", hint=hint)


def _move(venue: Venue, path: Path) -> None:
    """Serve the next season, in which everyone's link goes on working."""

    def holders() -> dict[Any, str]:
        return {(COMMISSIONER_KEY,): COMMISSIONER_KEY, (WATCH_KEY,): WATCH_KEY, **venue.holders()}

    keys = {name: venue.keys.key(holder) for name, holder in holders().items()}
    venue.open(path)
    for name, holder in holders().items():
        venue.keys.renew(holder, keys.get(name, ""))


def history_page(visit: Visit) -> Page:
    from huddle.app import history

    paths, notes = [visit.venue.room.league.path], list[str]()
    for path in _ledgers(visit.venue):
        try:
            paths += [path] * (League(path).read().game is visit.ledger.game)
        except HuddleError as error:
            notes.append(f"{path.name} is left out. {error}")
    page = history.history_page(history.history(paths, notes.append))
    return page._replace(panels=[*page.panels, Panel("", notes)])
