"""`huddle print week` and `huddle print recap`: paper that is filled in from the ledger."""

from typing import Any

import click

from huddle.commands import terminal
from huddle.commands.printing.options import print_options, save
from huddle.errors import HuddleError
from huddle.files.safe import file_stem, write_file
from huddle.games.huddle.printing.recap import as_png, render_recap
from huddle.games.huddle.printing.week import render_week
from huddle.games.huddle.reports.matchups import week_sheets
from huddle.games.huddle.reports.recap import recap
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.kit import Job
from huddle.league.parse import week_of

_from_a_ledger = print_options(idle=("backs", "only", "starter"), needs_ledger=True)


def _season(job: Job[Any]) -> HuddleSeason:
    if not isinstance(job.season, HuddleSeason):
        command = click.get_current_context().info_name
        raise HuddleError(f"'print {command}' is for Huddle, and this ledger keeps {job.kit.title}.")
    return job.season


@click.command("week")
@click.option("--week", metavar="N|final", help="The week, if not the one being played.")
@_from_a_ledger
def week_command(job: Job[Any], week: str | None) -> None:
    """A sheet for each of the week's matchups: lineups, News, dice and odds, from the ledger."""
    season = _season(job)
    sheets = week_sheets(season, None if week is None else season.numbered(week_of(week)))
    save(job, _stem(sheets.title), *render_week(sheets, job.style))
    if all(matchup.result for matchup in sheets.matchups):
        terminal.say(f"{sheets.title} has been played, so its scores are filled in.")


@click.command("recap")
@click.option("--week", metavar="N|final", help="The week, if not the latest that was played.")
@click.option("--png", is_flag=True, help="A picture, for a group chat; so does -o with a name in .png.")
@_from_a_ledger
def recap_command(job: Job[Any], week: str | None, png: bool) -> None:
    """One page for the group chat: results, standings, the race and what is at stake, from the ledger."""
    season = _season(job)
    told = recap(season, None if week is None else season.numbered(week_of(week)))
    name = "recap-season" if told.honours else f"recap-{_stem(told.week)}"
    target = job.target(name, (".png",) if png else (".pdf", ".png"))
    page = render_recap(told, job.style)
    write_file(target, as_png(page) if target.suffix.lower() == ".png" else page.data)
    terminal.say(f"Wrote {target}: {told.title.lower()}, on one page. Send it round.")


def _stem(week: str) -> str:
    return file_stem(week.lower().removeprefix("the "))
