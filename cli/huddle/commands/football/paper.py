"""`huddle print week` and `huddle print recap`: paper that is filled in from the ledger."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from huddle.commands import terminal
from huddle.commands.ledger.opening import ledger_option, ledger_path
from huddle.commands.printing.job import OUTPUT, Job
from huddle.commands.printing.options import ledger_job, save
from huddle.errors import HuddleError
from huddle.files.safe import file_stem, write_file
from huddle.football.season import HuddleSeason
from huddle.league.typed import week_of
from huddle.pdf.football.recap import as_png, render_recap
from huddle.pdf.football.week import render_week
from huddle.reports.football.matchups import week_sheets
from huddle.reports.football.recap import recap

_PATH = click.Path(path_type=Path, readable=False)
_PAPER = click.Choice(("letter", "a4"), case_sensitive=False)


def _options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("-o", "--output", type=_PATH, help="Where to write.  [default: output/]"),
        click.option("--paper", type=_PAPER, default="letter", show_default=True),
        click.option("--low-ink", is_flag=True, help="Outlines in place of filled colour."),
        click.option("--font", type=_PATH, help="A .ttf font for letters that ours lack."),
        ledger_option,
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _opened(ledger: Path | None, **how: Any) -> tuple[Job[Any], HuddleSeason]:
    job = replace(ledger_job(ledger_path(ledger)), **how)
    if not isinstance(job.season, HuddleSeason):
        command = click.get_current_context().info_name
        raise HuddleError(f"'print {command}' is for Huddle, and this ledger keeps {job.kit.title}.")
    return job, job.season


@click.command("week")
@click.option("--week", metavar="N|final", help="The week, if not the one being played.")
@_options
def week_command(week: str | None, **options: Any) -> None:
    """A sheet for each of the week's matchups: lineups, News, dice and odds, from the ledger."""
    job, season = _opened(**options)
    sheets = week_sheets(season, None if week is None else season.numbered(week_of(week)))
    save(job, _stem(sheets.title), *render_week(sheets, job.style))
    if all(matchup.result for matchup in sheets.matchups):
        terminal.say(f"{sheets.title} has been played, so its scores are filled in.")


@click.command("recap")
@click.option("--week", metavar="N|final", help="The week, if not the latest that was played.")
@click.option("--png", is_flag=True, help="A picture, for a group chat; so does -o with a name in .png.")
@_options
def recap_command(week: str | None, png: bool, **options: Any) -> None:
    """One page for the group chat: results, standings, the race and what is at stake, from the ledger."""
    job, season = _opened(**options)
    told = recap(season, None if week is None else season.numbered(week_of(week)))
    target = _target(job.output, "recap-season" if told.honours else f"recap-{_stem(told.week)}", png)
    page = render_recap(told, job.style)
    write_file(target, as_png(page) if target.suffix.lower() == ".png" else page.data)
    terminal.say(f"Wrote {target}: {told.title.lower()}, on one page. Send it round.")


def _stem(week: str) -> str:
    return file_stem(week.lower().removeprefix("the "))


def _target(output: Path | None, stem: str, png: bool) -> Path:
    if output is None or output.is_dir() or not output.suffix:
        return (output or OUTPUT) / f"{stem}.{'png' if png else 'pdf'}"
    if output.suffix.lower() not in ((".png",) if png else (".png", ".pdf")):
        endings = ".png" if png else ".pdf or .png"
        raise HuddleError(f"{output} is no name for this recap; end it in {endings}, or name a folder.")
    return output
