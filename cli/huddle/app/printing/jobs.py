"""A request to print, the `Job` that it becomes, and where its files go."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from huddle import games
from huddle.app import OUTPUT
from huddle.errors import HuddleError
from huddle.games.kit import Job
from huddle.league.bracket import check_ending
from huddle.league.houserules import read_rules
from huddle.league.parse import plain_text, side_names
from huddle.render.cards.sizes import POKER, CardSize
from huddle.render.pdf.document import title_of
from huddle.words import listed, option

if TYPE_CHECKING:
    from huddle.app.league import League

SET_BY_A_LEDGER = ("managers", "season", "weeks", "first_to", "rule")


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


def start_job(request: PrintRequest, league: "League | None" = None) -> Job[Any]:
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
        starter=request.starter,
    )


def check_ledger_request(request: PrintRequest) -> None:
    """Refuse a request that sets what a ledger supplies."""
    for name in SET_BY_A_LEDGER:
        if getattr(request, name) not in (None, ()):
            raise OptionClash(f"The ledger supplies managers, season and rules; leave out {option(name)}.")


def file_for(output: Path | None, name: str, endings: Sequence[str] = (".pdf",)) -> Path:
    """Where the file called `name` goes: to `output`, into it if it is a folder, or else into output/."""
    if output is None or output.is_dir() or not output.suffix:
        return (output or OUTPUT) / f"{name}{endings[0]}"
    if output.suffix.lower() not in endings:
        remedy = f"end it in {listed(endings, 'or')}, or name a folder"
        raise HuddleError(f"{output} is no name for this file; {remedy}.")
    return output


def own_folder(job: Job[Any], folder: Path, files: Iterable[str]) -> tuple[Path, list[str]]:
    """`folder`; or, with a warning, one inside it where these files would replace another game's."""
    for name in files:
        if (title := title_of(folder / name)) and (other := _game_of(title, job)) != job.kit.game.title:
            own = folder / job.kit.game.name
            return own, [f"{folder / name} belongs to {other} and was left as it is; this went to {own}."]
    return folder, []


def _game_of(pdf_title: str, job: Job[Any]) -> str:
    """A PDF's title starts with its game's, except that the default game's cards bear their deck's name."""

    def titles() -> Iterable[str]:
        yield job.kit.game.title
        yield from (games.game_named(name).kit().game.title for name in games.REGISTRY)

    found = (
        title for title in titles() if pdf_title.startswith(f"{title}: ") or pdf_title == f"{title} cards"
    )
    return next(found, "") or games.game_named(games.DEFAULT).kit().game.title


def check_folder(folder: Path, reason: str) -> Path:
    """Refuse a file's name where several files must go. `reason` reads as `A kit is several PDFs`."""
    if folder.suffix.lower() in (".pdf", ".png") and not folder.is_dir():
        raise HuddleError(f"{reason}; give {option('output')} a folder, not {folder}.")
    return folder


def _from_league(request: PrintRequest, league: "League") -> Job[Any]:
    check_ledger_request(request)
    season = league.read().season
    setup, names = season.setup, tuple(season.names[seat] for seat in sorted(season.names))
    kit = games.game_named(setup.game).kit()
    if request.game not in (None, setup.game):
        raise HuddleError(f"{league.path} is a ledger of {kit.game.title}; leave out {option('game')}.")
    still_possible = setup.length.most_weeks(season.box_size) - len(
        season.schedule
    )  # in a race to so many wins
    return Job(
        kit=kit,
        names=names,
        length=setup.length,
        schedule=[*season.schedule, *season.schedule[-1:] * still_possible],
        rules=setup.rules,
        league=setup.league,
        season=season,
        ledger=league.path,
    )


def _from_request(request: PrintRequest) -> Job[Any]:
    kit = games.game_named(request.game or games.DEFAULT).kit()
    who = str(kit.usual_sides) if request.managers is None else request.managers.strip()
    named = () if who.isdecimal() and len(who) < 10 else _names(who, kit.game.side)
    sides = len(named) or int(who)
    try:
        length = kit.game.length(sides, request.season, request.weeks, request.first_to)
    except HuddleError as error:
        if request.first_to is None or request.managers is not None:
            raise
        raise HuddleError(f"{error} Say who plays with {option(f'{kit.game.side}s')}.") from None
    rules = read_rules(kit.game.settings, request.rule)
    check_ending(rules, sides)
    return Job(
        kit=kit,
        names=named or ("",) * sides,
        length=length,
        schedule=kit.schedule(sides, length.most_weeks(sides)),
        rules=rules,
    )


def _names(typed: str, side: str) -> tuple[str, ...]:
    names = side_names(name for name in typed.split(",") if name.strip())
    if len(names) < 2:
        raise HuddleError(f"Give the {side}s with commas between them, as Ana,Ben,Cho, or say how many play.")
    return names
