"""The folder's other seasons: starting the next, opening another, and the history of all."""

from pathlib import Path

from huddle.app.league import League
from huddle.app.screen.starting import own_files
from huddle.app.screen.venue import Venue
from huddle.app.screen.visit import Visit
from huddle.games.screen.blocks import Block, Group, Panel
from huddle.games.screen.forms import Answers, Done, Form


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
    blocks: list[Block] = [Group(others)]
    return [Panel("Other seasons", blocks)]


def _opening(venue: Venue, path: Path) -> Form:
    def turn_to(_: Answers) -> Done:
        League(path).read()
        venue.open(path)
        return Done("", moves_on=True)

    return Form(id=f"open:{path.name}", button=f"Open {path.name}", act=turn_to, look="plain")
