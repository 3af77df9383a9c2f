"""`huddle demo`: a game's kit, a sample season and its workbook."""

import hashlib
import json
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any

import click

from huddle import games
from huddle.commands import terminal
from huddle.commands.hints import hint, quoted
from huddle.commands.ledger.exporting import export
from huddle.commands.ledger.importing import load_season
from huddle.commands.ledger.opening import journal_at, view_of
from huddle.commands.printing.kit import Printed, describe, write_kit
from huddle.commands.printing.options import ledger_job
from huddle.files.safe import write_files
from huddle.games import game_named
from huddle.games.kit import OUTPUT, Demo
from huddle.league.ledger import Ledger

_LEDGER, _WORKBOOK = "sample-league.jsonl", "sample-league.xlsx"


@click.command()
@click.option("-o", "--output", type=click.Path(path_type=Path), default=OUTPUT, metavar="DIR")
@click.option("--game", type=click.Choice(tuple(games.REGISTRY), case_sensitive=False), default=games.DEFAULT)
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), default="letter")
def demo(output: Path, game: str, paper: str) -> None:
    """Make the whole kit, a sample season's ledger, and its workbook.

    It replaces only files that an earlier demo made and that nobody has changed since.
    """
    sample: Demo = game_named(game).demo()
    ledger = load_season(sample.season)
    files, printed = _made(sample, ledger, paper)
    folder = _write(files, output, game)
    if folder != output:
        terminal.warn(f"{output} holds other work under the same names, so this went to {folder}.")

    describe(printed, folder)
    terminal.say(f"\nA sample season, with made-up {ledger.game.side}s:")
    about = {_LEDGER: "Its ledger", _WORKBOOK: "Its workbook", **{e.name: e.about for e in sample.extras}}
    for name, text in about.items():
        terminal.say(f"  {name:<{max(map(len, about))}}  {text}")
    terminal.say()
    terminal.show(view_of(ledger).standings(ledger.season))
    terminal.say()
    choice = "" if game == games.DEFAULT else f" --game {game}"
    terminal.suggest("Look inside it: ", hint(f"ledger status --ledger {quoted(folder / _LEDGER)}"))
    terminal.suggest("Start your own: ", hint(f"ledger new NAME NAME{choice}"))


def _made(sample: Demo, ledger: Ledger[Any], paper: str) -> tuple[dict[str, bytes], list[Printed]]:
    """The files by name. The kit is that of the season before its first entry, ready to be played."""
    with tempfile.TemporaryDirectory() as scratch:
        unplayed, made = Path(scratch) / _LEDGER, Path(scratch) / "made"
        journal_at(unplayed).create(Ledger(ledger.game, ledger.setup))
        job = replace(ledger_job(unplayed), paper=paper)
        printed = write_kit(job, made)
        journal_at(made / _LEDGER).create(ledger)
        export(ledger, made / _WORKBOOK)
        extras = {extra.name: extra.make(ledger, job.style) for extra in sample.extras}
        return {path.name: path.read_bytes() for path in made.iterdir()} | extras, printed


def _write(files: Mapping[str, bytes], wanted: Path, game: str) -> Path:
    """Into `wanted`, or else the first folder inside it where that destroys nothing."""
    listing = f".demo-{game}.json"
    inside = (wanted / (f"demo-{game}-{n}" if n > 1 else f"demo-{game}") for n in count(1))
    folder = next(folder for folder in chain([wanted], inside) if _is_free(folder, files, listing))
    digests = json.dumps([_digest(data) for data in files.values()]).encode()
    write_files({folder / name: data for name, data in {**files, listing: digests}.items()})
    return folder


def _is_free(folder: Path, files: Mapping[str, bytes], listing: str) -> bool:
    """Whether all that would be replaced is the same as what replaces it, or as the last demo left it."""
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
