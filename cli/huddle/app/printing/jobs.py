"""A request to print, the `Job` that it becomes, and where its files go."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from huddle import games
from huddle.app import OUTPUT
from huddle.errors import HuddleError, Remedy
from huddle.files import outputs
from huddle.games.kit import Job
from huddle.league.houserules import check_enough_sides, read_rules
from huddle.league.parse import plain_text, side_names
from huddle.league.schedule import in_pools, planned_schedule
from huddle.render.cards.sizes import POKER, CardSize
from huddle.words import listed

if TYPE_CHECKING:
    from huddle.app.league import League


class OptionClash(HuddleError):
    """Parts of a request contradict each other."""


class PrintRequest(NamedTuple):
    game: str | None = None
    managers: str | None = None  # names with commas between them, or how many
    season: str | None = None
    weeks: int | None = None
    first_to: int | None = None
    rule: tuple[str, ...] = ()  # house rules, as NAME=VALUE
    league: str | None = None  # the name for headings
    deck: Path | None = None
    paper: str = "letter"
    size: CardSize = POKER
    low_ink: bool = False
    font: Path | None = None
    starter: bool = False
    rest: bool = False  # what a starter kit leaves out; it goes before `starter`
    spares: bool = True  # unless it is a starter kit, or the rest of one


def start_job(request: PrintRequest, league: "League | None" = None) -> Job:
    """Check a request. A league supplies the managers, season, deck and rules."""
    job = _from_league(request, league) if league else _from_request(request)
    return replace(
        job,
        league=plain_text(request.league, "league's name") if request.league else job.league,
        deck_path=request.deck,
        paper=request.paper,
        size=request.size,
        low_ink=request.low_ink,
        font=request.font,
        starter=request.starter and not request.rest,
        rest=request.rest,
        spares=request.spares and not (request.starter or request.rest),
    )


def file_for(output: Path | None, name: str, endings: Sequence[str] = (".pdf",)) -> Path:
    """Where the file called `name` goes: to `output`, into it if it is a folder, or else into output/."""
    if output is None or output.is_dir() or not output.suffix:
        return (output or OUTPUT) / f"{name}{endings[0]}"
    if output.suffix.lower() not in endings:
        remedy = f"end it in {listed(endings, 'or')}, or name a folder"
        raise HuddleError(f"{output} is no name for this file; {remedy}.")
    return output


def check_folder(folder: Path, reason: str) -> Path:
    """Refuse a file's name where several files must go. `reason` reads as `A kit is several PDFs`."""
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
    """`folder`; or one inside it, named for the game, if another game has files of these names there."""
    if any((folder / name).exists() for name in names):
        owners = outputs.untouched(folder)
        if {owners[name].game for name in names if name in owners} - {"", job.game.name}:
            return folder / job.game.name
    return folder


def _from_league(request: PrintRequest, league: "League") -> Job:
    season = league.read().season
    setup, names = season.setup, tuple(season.names[seat] for seat in sorted(season.names))
    kit = games.game_named(setup.game).kit()
    if request.game not in (None, setup.game):
        raise HuddleError(f"{league.path} is a ledger of {kit.game.title}, and prints only that game.")
    # A race to so many wins may need more weeks than are scheduled yet.
    still_possible = setup.length.most_weeks(season.box_size) - len(season.schedule)
    return kit(
        names=names,
        length=setup.length,
        schedule=[*season.schedule, *season.schedule[-1:] * still_possible],
        rules=setup.rules,
        league=setup.league,
        season=season,
        ledger=league.path,
    )


def _from_request(request: PrintRequest) -> Job:
    kit = games.game_named(request.game or games.DEFAULT).kit()
    who = str(kit.usual_sides) if request.managers is None else request.managers.strip()
    named = () if who.isdecimal() and len(who) < 10 else _names(who, kit.game.side)
    sides = len(named) or int(who)
    try:
        length = kit.game.length(sides, request.season, request.weeks, request.first_to)
    except HuddleError as error:
        if request.first_to is None or request.managers is not None:
            raise
        raise HuddleError(str(error), Remedy("Say who plays", ((f"{kit.game.side}s", "2"),))) from None
    rules = read_rules(kit.game.settings, request.rule)
    check_enough_sides(rules, sides)
    house = kit.game.house_rules.of(rules)
    if request.weeks is None:
        length = in_pools(length, sides, house.pools)
    return kit(
        names=named or ("",) * sides,
        length=length,
        schedule=planned_schedule(sides, length.most_weeks(sides), house),
        rules=rules,
    )


def _names(typed: str, side: str) -> tuple[str, ...]:
    names = side_names(name for name in typed.split(",") if name.strip())
    if len(names) < 2:
        raise HuddleError(f"Give the {side}s with commas between them, as Ana,Ben,Cho, or say how many play.")
    return names
