"""Builds the print `Job` for a table or a league, and decides where its files go."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from huddle import games
from huddle.app import OUTPUT
from huddle.errors import HuddleError, Remedy
from huddle.files import outputs
from huddle.games.kit import Job
from huddle.league.houserules import check_enough_sides, read_rules
from huddle.league.parse import side_names
from huddle.league.schedule import in_pools, planned_schedule
from huddle.words import listed

if TYPE_CHECKING:
    from huddle.app.league import League


class OptionClash(HuddleError):
    """Parts of a request contradict each other."""


class Written(NamedTuple):
    """What to tell the user about files that were saved."""

    folder: Path
    report: list[str]
    warnings: list[str]


def table_job(
    game: str | None = None,
    managers: str | None = None,
    season: str | None = None,
    weeks: int | None = None,
    first_to: int | None = None,
    rule: Sequence[str] = (),
) -> Job:
    """Build a job without a ledger. `managers` is a count, or names with commas. A `rule` is NAME=VALUE."""
    kit = games.game_named(game or games.DEFAULT).kit()
    side = kit.game.side
    who = str(kit.usual_sides) if managers is None else managers.strip()
    named = () if who.isdecimal() and len(who) < 10 else _names(who, side)
    sides = len(named) or int(who)
    try:
        length = kit.game.length(sides, season, weeks, first_to)
    except HuddleError as error:
        if first_to is None or managers is not None:
            raise
        raise HuddleError(str(error), Remedy("Say who plays", ((f"{side}s", "2"),))) from None
    rules = read_rules(kit.game.settings, rule)
    check_enough_sides(rules, sides)
    house = kit.game.house_rules.of(rules)
    if weeks is None:
        length = in_pools(length, sides, house.pools)
    schedule = planned_schedule(sides, length.most_weeks(sides), house)
    return kit(names=named or ("",) * sides, length=length, schedule=schedule, rules=rules)


def _names(typed: str, side: str) -> tuple[str, ...]:
    names = side_names(name for name in typed.split(",") if name.strip())
    if len(names) < 2:
        raise HuddleError(f"Give the {side}s with commas between them, as Ana,Ben,Cho, or say how many play.")
    return names


def league_job(league: "League") -> Job:
    """A job with a league's managers, season, deck and rules."""
    season = league.read().season
    setup = season.setup
    # A race to so many wins may need more weeks than are scheduled yet.
    still_possible = setup.length.most_weeks(season.box_size) - len(season.schedule)
    kit = games.game_named(setup.game).kit()
    return kit(
        names=tuple(season.names[seat] for seat in sorted(season.names)),
        length=setup.length,
        schedule=[*season.schedule, *season.schedule[-1:] * still_possible],
        rules=setup.rules,
        league=setup.league,
        season=season,
        ledger=league.path,
    )


def file_for(output: Path | None, name: str, endings: Sequence[str] = (".pdf",)) -> Path:
    """Choose the path for the file `name`: `output` itself, a file in that folder, or one in output/."""
    if output is None or output.is_dir() or not output.suffix:
        return (output or OUTPUT) / f"{name}{endings[0]}"
    if output.suffix.lower() not in endings:
        remedy = f"end it in {listed(endings, 'or')}, or name a folder"
        raise HuddleError(f"{output} is no name for this file; {remedy}.")
    return output


def check_folder(folder: Path, reason: str) -> Path:
    """Refuse a file name where a folder is needed. `reason` begins the error: `A kit is several PDFs`."""
    if folder.suffix.lower() in (".pdf", ".png") and not folder.is_dir():
        remedy = Remedy("Name a folder", (("output", str(folder.with_suffix(""))),))
        raise HuddleError(f"{reason}, so they need a folder, not {folder}.", remedy)
    return folder


def save(job: Job, folder: Path, files: Mapping[str, bytes], *, named: bool) -> tuple[list[Path], list[str]]:
    """Write a job's files, all or none. Gives their paths, and a note for each that had to go elsewhere.

    Unless the user `named` them, each game keeps its files together.
    """
    used = folder if named else game_folder(job, folder, files)
    paths = outputs.save_all(used, files, job.owner)
    notes = [note for name, path in paths.items() for note in outputs.beside(used / name, path)]
    if used != folder:
        notes.append(f"{folder} holds another game's files, which were kept; this went to {used}.")
    return list(paths.values()), notes


def game_folder(job: Job, folder: Path, names: Collection[str]) -> Path:
    """Return `folder`, or a subfolder named for the game if another game's files there have these `names`."""
    if any((folder / name).exists() for name in names):
        owners = outputs.untouched(folder)
        if {owners[name].game for name in names if name in owners} - {"", job.game.name}:
            return folder / job.game.name
    return folder
