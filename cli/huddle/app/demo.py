"""The demo: a game's kit, a sample season and its workbook."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from huddle.app import Progress
from huddle.app.exporting import exported
from huddle.app.importing import load_season
from huddle.app.league import League
from huddle.app.printing.cards import CardOptions
from huddle.app.printing.jobs import Written, league_job
from huddle.app.printing.kit import contents_of, draw_kit, kit_written
from huddle.app.printing.paper import draw_recap
from huddle.files import outputs
from huddle.games import game_named
from huddle.games.kit import Job
from huddle.league.entries import Result, Rolloff, Weekly
from huddle.league.ledger import Ledger
from huddle.league.stage import Stage

LEDGER = "sample-league.jsonl"


class Sample(NamedTuple):
    file: str
    about: str
    data: bytes


def write_demo(
    output: Path, game: str, paper: str, progress: Progress
) -> tuple[Written, list[Sample], Ledger[Any]]:
    """Write the kit and the samples into `output`, or into a folder inside it if other work is there."""
    ledger = load_season(game_named(game).kit().sample_season)
    with tempfile.TemporaryDirectory() as scratch:
        unplayed = League.create(Path(scratch) / "unplayed.jsonl", Ledger(ledger.game, ledger.setup))
        job = replace(league_job(unplayed), paper=paper, spares=True)
        kit = draw_kit(job, CardOptions(), progress)
        samples = [
            Sample(LEDGER, "Its ledger", League.create(Path(scratch) / LEDGER, ledger).path.read_bytes()),
            Sample("sample-league.xlsx", "Its workbook", exported(ledger, ".xlsx")),
            *(_sample_pages(job, ledger) if job.sample_week else ()),
        ]
    files = contents_of(kit) | {sample.file: sample.data for sample in samples}
    owner = outputs.Owner(game, sample=True)
    folder = outputs.free_folder(output, files, owner, instead=f"demo-{game}")
    outputs.save_all(folder, files, owner)
    return kit_written(kit, output, folder), samples, ledger


def _sample_pages(job: Job, ledger: Ledger[Any]) -> list[Sample]:
    """Draw the sample week's matchup sheets, as they were before its dice were rolled, and two recaps."""
    week = Stage(job.sample_week)
    so_far = [
        entry
        for entry in ledger.in_force
        if not isinstance(entry, Weekly)
        or entry.week < week
        or (entry.week == week and not isinstance(entry, Result | Rolloff))
    ]
    sheets = replace(job, season=ledger.game.replay(ledger.setup, so_far)).week_sheets(week)
    played = replace(job, season=ledger.season)
    picture = draw_recap(played, str(week), png=True)
    return [
        Sample("sample-week.pdf", f"The matchup sheets for week {week}", sheets.data),
        Sample("sample-recap.png", f"The recap of week {week}, for the group chat", picture.data),
        Sample("sample-recap.pdf", "The season's page, with the champion", draw_recap(played).data),
    ]
