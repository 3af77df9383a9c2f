"""The commands that deal with whole ledgers: `open`, `next`, `history` and `merge`."""

from pathlib import Path
from typing import Any

import click

from huddle.app.league import League, mark_open
from huddle.commands import terminal
from huddle.commands.completion import completing, managers, with_value
from huddle.commands.hints import with_answers
from huddle.commands.options import PATH, PATH_TEXT, json_option
from huddle.commands.session import Session, on_ledger
from huddle.league.parse import split_pair
from huddle.words import listed


@click.command("open")
@click.argument("file", type=PATH, required=False)
def open_command(file: Path | None) -> None:
    """Choose the ledger that commands and the browser use in this folder. Without one, list them."""
    from huddle.app.folder import LeagueFolder

    if file:
        League.open(file).journal.copies()
        mark_open(file, Path())
        _warn_if_overridden(file)
    folder = LeagueFolder()
    for path, ledger, _ in folder.seasons():
        if ledger and (file is None or folder.is_open(path)):
            name = ledger.season.setup.league or listed(ledger.season.names.values())
            label = "Open: " if folder.is_open(path) else "      "
            terminal.say(f"{label}{path.name}: {name} ({ledger.game.title}, from {ledger.setup.time[:10]}).")
    if file is None:
        Session(folder.path).open()  # raises an error if the open ledger no longer exists


def _warn_if_overridden(opened: Path) -> None:
    if (chosen := Session().chosen) and chosen.resolve() != opened.resolve():
        terminal.warn(f"HUDDLE_LEDGER names {chosen}, so commands use that one until you change it.")


@click.command("next")
@click.option("-o", "--output", type=PATH, metavar="FILE", help="The new ledger.")
@click.option(
    "--keep",
    multiple=True,
    metavar="MANAGER=CARD",
    shell_complete=completing(with_value(managers)),
    help="A keeper, or several: Ana=MIA-QB,CHI-RB. Repeat for more.",
)
@click.argument("more", nargs=-1, metavar="")
@click.option("--prices", is_flag=True, help="Only list what each may keep, and for how much.")
@click.option("--league", metavar="NAME", help="What the new season is called.")
@on_ledger
def next_command(
    session: Session,
    output: Path | None,
    keep: tuple[str, ...],
    more: tuple[str, ...],
    prices: bool,
    league: str | None,
) -> None:
    """Start the next season's ledger, with the same managers, rules and deck.

    A keeper costs one token more than was last paid for it, out of the draft tokens. This ledger is
    left as it is, and the new one is opened in its folder.
    """
    from huddle.app import next_season

    if prices and (output or keep):
        raise click.UsageError("--prices only lists; leave it out to start the season.")
    if prices:
        terminal.show(next_season.keepers_table(session.open().read()))
        return
    if output is None or (more and not keep):
        raise click.UsageError("Name the new ledger with -o FILE, and any keepers with --keep Ana=MIA-QB.")
    pairs = (split_pair(word, "Ana=MIA-QB") for word in (*keep, *more))
    kept = [(who, card.strip()) for who, cards in pairs for card in cards.split(",") if card.strip()]
    reply = next_season.start_next(session.open(), output, kept, league)
    mark_open(output, output.parent)
    is_used = Session().path.resolve() == output.resolve()
    if is_used:
        reply.changes.append(f"Commands in this folder now use {output}.")
    Session(None if is_used else output).show(reply)
    _warn_if_overridden(output)


@click.command("history")
@click.argument("ledgers", nargs=-1, type=PATH, metavar="[LEDGER]...")
@json_option
@click.option(
    "-o", "--output", type=PATH_TEXT, metavar="FILE.xlsx|FILE.html", help="Write it to a file, to send round."
)
@on_ledger
def history_command(session: Session, ledgers: tuple[Path, ...], as_json: bool, output: str | None) -> None:
    """Show titles, the all-time table, head to head, best and worst weeks, and streaks.

    Name each season's ledger, or a folder of them. People are known by name, through renames, and credited
    with the regular-season games that they played themselves.
    """
    from huddle.app import exporting, history
    from huddle.files import outputs
    from huddle.reports.history import history_data, tables

    record = history.history(history.ledgers_in(ledgers or [session.open().path]), terminal.warn)
    if output is not None:
        wanted = exporting.target(output, "history", (".xlsx", ".html"))
        for note in outputs.beside(wanted, used := history.export(record, wanted)):
            terminal.warn(note)
        (terminal.warn if as_json else terminal.say)(f"Wrote {used}: {record.subtitle.lower()}.")
    if as_json:
        terminal.say_json(history_data(record))
    elif output is None:
        terminal.headline(f"{record.title}: {record.subtitle.lower()}")
        for table in tables(record):
            terminal.show("", table)


@click.command("merge")
@click.argument("others", nargs=-1, type=PATH, metavar="[OTHER.jsonl]...")
@click.option("--replace", is_flag=True, help="Where the two contradict, the other copy is right.")
@click.option("--keep", is_flag=True, help="Where the two contradict, this ledger is right.")
@click.option(
    "--assume", type=click.Choice(["same", "both"]), help="Payments that differ only by note are one, or two."
)
@on_ledger
def merge_command(session: Session, others: tuple[Path, ...], **given: Any) -> None:
    """Take in another copy of this ledger, as when two laptops wrote to it in a shared folder.

    The other copy is left as it is. Without one, it takes the conflicted copies beside the ledger,
    and parts two copies that were joined in the ledger's own file.
    """
    from huddle.app import merging

    if given["replace"] and given["keep"]:
        raise click.UsageError("Give --replace or --keep, not both.")
    league, answers = session.open(), {name: value for name, value in given.items() if value}
    _, reply = with_answers(lambda more: merging.merge(league, others, answers | dict(more)))
    if reply:
        session.show(reply)
    elif others:
        terminal.say("This ledger already holds all of that; nothing changed.")
    else:
        terminal.say(f"No conflicted copy with anything new lies beside {session.path}; nothing changed.")
