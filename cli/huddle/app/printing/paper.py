"""Single files: a piece of the kit, the calibration sheet, a week's sheets and the recap."""

from pathlib import Path

from huddle import games
from huddle.app.printing.jobs import file_for
from huddle.errors import HuddleError
from huddle.games.kit import Job, Printout
from huddle.league.parse import week_of
from huddle.league.season import Season
from huddle.league.stage import Stage
from huddle.words import listed

_PICTURE_WIDTH = 1080  # pixels


def draw_piece(job: Job, name: str) -> Printout:
    renderers = job.renderers()
    if name not in renderers:
        names = listed(piece.name for piece in job.pieces)
        raise HuddleError(f"{job.game.title} has no {name} to print; its pieces are {names}.")
    return Printout(name, *renderers[name](job))


def draw_calibration(job: Job, back_offset: tuple[float, float]) -> Printout:
    from huddle.render.paper.calibration import render_calibration

    return Printout("calibration", *render_calibration(back_offset, job.style._replace(low_ink=True)))


def draw_week(job: Job, week: str | None = None) -> Printout:
    """The matchup sheets of `week`, or of the week being played."""
    return job.week_sheets(_stage(job, week))


def draw_recap(job: Job, week: str | None = None, *, png: bool = False) -> Printout:
    """The recap of `week`, or of the latest that was played."""
    from huddle.render.paper.recap import cards_shown, render_paper, render_picture
    from huddle.reports.recap import recap_after

    recap = recap_after(games.game_named(job.game.name).view(), _season(job), _stage(job, week))
    name = f"recap-{recap.title.lower().removeprefix('the ').replace(' ', '-')}"
    style = job.style._replace(for_picture=png)
    cards = job.portraits(cards_shown(recap, style))
    if not png:
        return Printout(name, *render_paper(recap, style, cards), f"{recap.title} recap")
    from huddle.render.pdf.raster import as_png

    picture = as_png(*render_picture(recap, style, cards), width=_PICTURE_WIDTH)
    return Printout(name, picture, 1, f"{recap.title} recap")


def draw_certificate(job: Job) -> Printout:
    from huddle.render.paper.champion import render_certificate
    from huddle.reports.recap import Recap

    recap = Recap(games.game_named(job.game.name).view(), _season(job))
    if recap.champion is None:
        raise HuddleError("This season has no champion yet, so there is no certificate to print.")
    cards = job.portraits(recap.champion.roster)
    return Printout("certificate", *render_certificate(recap, recap.champion, job.style, cards))


def wants_picture(output: Path | None, png: bool) -> bool:
    """Whether to write a PNG: `png` is set, or `output` ends in .png. Refuses a wrong file ending."""
    return file_for(output, "", (".png",) if png else (".pdf", ".png")).name.lower().endswith(".png")


def _season(job: Job) -> Season:
    assert job.season, "this page is filled in from a ledger"
    return job.season


def _stage(job: Job, week: str | None) -> Stage | None:
    return None if week is None else _season(job).numbered(week_of(week))
