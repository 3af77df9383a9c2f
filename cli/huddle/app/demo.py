"""The demo: a game's kit, a sample season and its workbook."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from huddle.app import Progress, unwatched
from huddle.app.exporting import exported
from huddle.app.importing import load_season
from huddle.app.league import League
from huddle.app.printing.cards import CardOptions
from huddle.app.printing.jobs import PrintRequest, start_job
from huddle.app.printing.kit import WrittenKit, contents_of, draw_kit, record_kit
from huddle.app.printing.paper import draw_recap
from huddle.files import outputs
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
        unplayed = League.create(Path(scratch) / "unplayed.jsonl", Ledger(ledger.game, ledger.setup))
        job = start_job(PrintRequest(paper=paper), unplayed)
        kit = draw_kit(job, CardOptions(), progress)
        files = contents_of(kit) | {extra.name: extra.make(ledger, job).data for extra in sample.extras}
        samples = {extra.name: extra.about for extra in sample.extras}
        if sample.recap_week:
            played = replace(job, season=ledger.season)
            files["sample-recap.png"] = draw_recap(played, sample.recap_week, png=True).data
            files["sample-recap.pdf"] = draw_recap(played).data
            samples["sample-recap.png"] = f"The recap of week {sample.recap_week}, for the group chat"
            samples["sample-recap.pdf"] = "The season's page, with the champion"
        files[_LEDGER] = League.create(Path(scratch) / _LEDGER, ledger).path.read_bytes()
        files[_WORKBOOK] = exported(ledger, ".xlsx")
    owner = outputs.Owner(game_name, sample=True)
    folder = outputs.free_folder(output, files, owner, instead=f"demo-{game_name}")
    outputs.save_all(folder, files, owner)
    written = WrittenKit(folder, kit, outputs.beside(output, folder) + record_kit(kit, folder))
    samples = {_LEDGER: "Its ledger", _WORKBOOK: "Its workbook", **samples}
    standings = game.view().standings(ledger.season)
    return WrittenDemo(written, folder / _LEDGER, samples, ledger.game.side, standings)
