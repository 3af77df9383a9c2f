"""The options that every print command takes, resolved into one `Job`."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from huddle import games
from huddle.commands import terminal
from huddle.errors import HuddleError
from huddle.files.safe import write_file
from huddle.games import game_named
from huddle.games.kit import Job, Kit
from huddle.league.houserules import read_rules
from huddle.league.parse import plain_text, side_names
from huddle.words import count

Command = Callable[..., None]

_PATH = click.Path(path_type=Path, readable=False)
_SET_BY_A_LEDGER = ("managers", "season", "weeks", "first_to", "rule")


def choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def _unsplit(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    """Of `Ana, Ben` a shell hands over only `Ana,`."""
    if typed and typed.endswith(",") and typed.count(",") == 1:
        raise click.BadParameter("leave out the spaces after the commas, or put quotes round all the names.")
    return typed


_option = partial(partial, click.option)  # so that a command can still hide it
_OPTIONS = {
    "output": _option("-o", "--output", type=_PATH, help="Where to write.  [default: output/]"),
    "deck": _option("--deck", type=_PATH, help="A deck of your own: a file or a folder."),
    "paper": _option("--paper", type=choice("letter", "a4"), default="letter", show_default=True),
    "game": _option("--game", type=choice(*tuple(games.REGISTRY)), help=f"[default: {games.DEFAULT}]"),
    "managers": _option(
        "--managers",
        "--teams",
        "managers",
        metavar="NAMES",
        callback=_unsplit,
        help="Who plays: Ana,Ben,Cho, or how many.",
    ),
    "season": _option("--season", type=choice("short", "standard", "long"), help="A usual length."),
    "weeks": _option("--weeks", type=int, metavar="N", help="Or a number of weeks."),
    "first_to": _option("--first-to", type=int, metavar="N", help="Or the wins to reach."),
    "rule": _option("--rule", multiple=True, metavar="NAME=VALUE", help="A house rule, as flex=any."),
    "ledger": _option("--ledger", type=_PATH, help="Take managers, season, deck and rules from it."),
    "league": _option("--league", metavar="NAME", help="The league's name, for headings."),
    "low_ink": _option("--low-ink", is_flag=True, help="Outlines in place of filled colour."),
    "font": _option("--font", type=_PATH, help="A .ttf font for letters that ours lack."),
    "starter": _option(
        "--starter", is_flag=True, help="Only the boards, tokens and News that this table uses."
    ),
}
BACKS = choice("none", "duplex", "fold")
_FOR_CARDS = {"backs": _option("--backs", type=BACKS), "only": _option("--only", multiple=True)}


def print_options(*, idle: Collection[str] = (), needs_ledger: bool = False) -> Callable[[Command], Command]:
    """Give a command the common options. It is called with a `Job` first, then its own options.

    So that one set of options serves every print command, those named in `idle` are taken, though they
    change nothing here, and are left out of the help. `needs_ledger` finds the ledger as `ledger` does.
    """
    hidden = {*idle, *((*_SET_BY_A_LEDGER, "game", "deck") if needs_ledger else ())}
    options = _OPTIONS | {name: _FOR_CARDS[name] for name in _FOR_CARDS if name in idle}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_job(**typed: Any) -> None:
            common = {name: typed.pop(name) for name in options}
            common["starter"] |= "starter" in idle  # a piece by itself is always for this table
            command(job := _job(common, needs_ledger), **typed)
            for warning in job.warnings():
                terminal.warn(f"Warning: {warning}")

        decorated: Command = with_job
        for name, option in reversed(options.items()):
            decorated = option(hidden=name in hidden)(decorated)
        return decorated

    return decorate


def kit_of(game: str) -> Kit[Any]:
    kit: Kit[Any] = game_named(game).kit()
    return kit


def ledger_job(path: Path) -> Job[Any]:
    """A job for the managers, season, deck and rules of a ledger."""
    from huddle.commands.ledger.opening import read_season

    season = read_season(path)
    kit, names = kit_of(season.setup.game), tuple(season.names[seat] for seat in sorted(season.names))
    still_possible = kit.schedule(len(names), season.setup.length.most_weeks(len(names)))
    return Job(
        kit=kit,
        names=names,
        length=season.setup.length,
        schedule=[*season.schedule, *still_possible[len(season.schedule) :]],
        rules=season.setup.rules,
        league=season.setup.league,
        season=season,
        ledger=path,
    )


def save(job: Job[Any], name: str, data: bytes, pages: int) -> None:
    """Write one PDF where the job asks, and say so."""
    write_file(target := job.target(name), data)
    terminal.say(f"Wrote {target}: {count(pages, 'page')}. Print at 100%, not fit to page.")


def _job(typed: dict[str, Any], needs_ledger: bool) -> Job[Any]:
    if needs_ledger:
        from huddle.commands.ledger.opening import ledger_path

        typed["ledger"] = ledger_path(typed["ledger"])
    job = _from_ledger(typed) if typed["ledger"] else _from_options(typed)
    return replace(
        job,
        league=plain_text(typed["league"], "league's name") if typed["league"] else job.league,
        deck_path=typed["deck"],
        paper=typed["paper"],
        low_ink=typed["low_ink"],
        font=typed["font"],
        starter=typed["starter"],
        output=typed["output"],
    )


def _from_ledger(typed: dict[str, Any]) -> Job[Any]:
    for name in _SET_BY_A_LEDGER:
        if typed[name] not in (None, ()):
            option = f"--{name.replace('_', '-')}"
            raise click.UsageError(f"The ledger supplies managers, season and rules; leave out {option}.")
    job = ledger_job(typed["ledger"])
    if typed["game"] and kit_of(typed["game"]) is not job.kit:
        raise HuddleError(f"{job.ledger} is a ledger of {job.kit.title}; leave out --game.")
    return job


def _from_options(typed: dict[str, Any]) -> Job[Any]:
    kit = kit_of(typed["game"] or games.DEFAULT)
    who = str(kit.usual_sides) if typed["managers"] is None else typed["managers"].strip()
    named = () if who.isdecimal() and len(who) < 10 else _names(who, kit.side)
    sides = len(named) or int(who)
    try:
        length = kit.length(sides, typed["season"], typed["weeks"], typed["first_to"])
    except HuddleError as error:
        if typed["first_to"] is None or typed["managers"] is not None:
            raise
        raise HuddleError(f"{error} Say who plays with --{kit.side}s.") from None
    return Job(
        kit=kit,
        names=named or ("",) * sides,
        length=length,
        schedule=kit.schedule(sides, length.most_weeks(sides)),
        rules=read_rules(kit.settings, typed["rule"]),
    )


def _names(typed: str, side: str) -> tuple[str, ...]:
    names = side_names(name for name in typed.split(",") if name.strip())
    if len(names) < 2:
        raise HuddleError(f"Give the {side}s with commas between them, as Ana,Ben,Cho, or say how many play.")
    return names
