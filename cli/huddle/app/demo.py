"""The demo: a game's kit, a sample season and its workbook."""

import hashlib
import json
import tempfile
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from huddle.app import Progress, unwatched
from huddle.app.exporting import export
from huddle.app.importing import load_season
from huddle.app.league import League
from huddle.app.printing.cards import CardOptions
from huddle.app.printing.jobs import PrintRequest, start_job
from huddle.app.printing.kit import WrittenKit, write_kit
from huddle.files.safe import write_files
from huddle.games import game_named
from huddle.league.ledger import Ledger
from huddle.reports.table import Table

_LEDGER, _WORKBOOK = "sample-league.jsonl", "sample-league.xlsx"


class WrittenDemo(NamedTuple):
    kit: WrittenKit  # its folder holds the samples too
    ledger: Path
    samples: dict[str, str]  # what each is, by file name
    side: str  # the game's word for one who plays
    standings: Table


def write_demo(output: Path, game_name: str, paper: str, progress: Progress = unwatched) -> WrittenDemo:
    """Write into `output`, or into a folder inside it if other work would be replaced."""
    game = game_named(game_name)
    sample = game.demo()
    ledger = load_season(sample.season)
    with tempfile.TemporaryDirectory() as scratch:
        unplayed = League.create(Path(scratch) / _LEDGER, Ledger(ledger.game, ledger.setup))
        job, made = start_job(PrintRequest(paper=paper), unplayed), Path(scratch) / "made"
        kit = write_kit(job, made, CardOptions(), progress)
        League.create(made / _LEDGER, ledger)
        export(ledger, made / _WORKBOOK)
        files = {path.name: path.read_bytes() for path in made.iterdir()}
        files |= {extra.name: extra.make(ledger, job).data for extra in sample.extras}
    folder = _write_where_free(files, output, game_name)
    samples = {_LEDGER: "Its ledger", _WORKBOOK: "Its workbook", **{e.name: e.about for e in sample.extras}}
    standings = game.view().standings(ledger.season)
    return WrittenDemo(kit._replace(folder=folder), folder / _LEDGER, samples, ledger.game.side, standings)


def _write_where_free(files: Mapping[str, bytes], wanted: Path, game: str) -> Path:
    """Write into `wanted`, or else the first folder inside it where no work is lost."""
    listing = f".demo-{game}.json"
    inside = (wanted / (f"demo-{game}-{n}" if n > 1 else f"demo-{game}") for n in count(1))
    folder = next(folder for folder in chain([wanted], inside) if _is_free(folder, files, listing))
    digests = json.dumps([_digest(data) for data in files.values()]).encode()
    write_files({folder / name: data for name, data in {**files, listing: digests}.items()})
    return folder


def _is_free(folder: Path, files: Mapping[str, bytes], listing: str) -> bool:
    """Whether each file to be replaced equals its replacement, or is as the last demo left it."""
    ours = (folder / listing).read_bytes() if (folder / listing).is_file() else b""
    for name, data in files.items():
        path = folder / name
        if path.exists() and not name.startswith("."):
            there = path.read_bytes() if path.is_file() else b""
            if there != data and _digest(there).encode() not in ours:
                return False
    return True


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
