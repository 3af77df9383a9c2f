"""Single files: a piece of the kit, the calibration sheet, a week's sheets and the recap."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from huddle import games
from huddle.app.printing.jobs import file_for, own_folder
from huddle.errors import HuddleError
from huddle.files.safe import write_file
from huddle.games.kit import Job, Printout
from huddle.league.parse import week_of
from huddle.league.stage import Stage
from huddle.words import listed


def draw_piece(job: Job[Any], name: str) -> Printout:
    return Printout(name, *job.kit.piece(name).render(job))


def draw_calibration(
    job: Job[Any], back_offset: tuple[float, float], wording: Callable[[str, str], str]
) -> Printout:
    """`wording` words the options that the sheet tells its reader to use."""
    from huddle.render.paper.calibration import render_calibration

    return Printout(
        "calibration", *render_calibration(back_offset, job.style._replace(low_ink=True), wording)
    )


def draw_week(job: Job[Any], week: str | None = None) -> Printout:
    """The matchup sheets of `week`, or of the week being played."""
    if job.kit.week is None:
        raise _not_in_this_game(job, "week")
    return job.kit.week(job, _stage(job, week))


def draw_recap(job: Job[Any], week: str | None = None, *, png: bool = False) -> Printout:
    """The recap of `week`, or of the latest that was played."""
    if job.kit.recap is None:
        raise _not_in_this_game(job, "recap")
    return job.kit.recap(job, _stage(job, week), png)


def write_printout(job: Job[Any], printout: Printout, output: Path | None) -> tuple[Path, list[str]]:
    """Where it went, and a warning if another game's file kept it from the usual place."""
    path = file_for(output, printout.name)
    folder, moved = own_folder(job, path.parent, [] if path == output else [path.name])
    write_file(folder / path.name, printout.data)
    return folder / path.name, moved


def wants_picture(output: Path | None, png: bool) -> bool:
    """An `output` that ends in .png also asks for one."""
    return file_for(output, "", (".png",) if png else (".pdf", ".png")).name.lower().endswith(".png")


def write_picture(printout: Printout, output: Path | None) -> Path:
    write_file(path := file_for(output, printout.name, (".png",)), printout.as_picture().data)
    return path


def write_recap(job: Job[Any], output: Path | None, week: str | None, *, png: bool) -> tuple[Path, Printout]:
    recap = draw_recap(job, week, png=(png := wants_picture(output, png)))
    write_file(path := file_for(output, recap.name, (".png" if png else ".pdf",)), recap.data)
    return path, recap


def _stage(job: Job[Any], week: str | None) -> Stage | None:
    if job.season is None:
        raise HuddleError("This page is filled in from a ledger, and none was named.")
    return None if week is None else job.season.numbered(week_of(week))


def _not_in_this_game(job: Job[Any], page: str) -> HuddleError:
    kits = (games.game_named(name).kit() for name in games.REGISTRY)
    titles = listed(kit.game.title for kit in kits if getattr(kit, page))
    return HuddleError(f"'print {page}' is for {titles}, and this ledger keeps {job.kit.game.title}.")
