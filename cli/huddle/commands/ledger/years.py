"""The commands that reach over seasons: `ledger next` and `ledger history`."""

from pathlib import Path

import click

from huddle.commands import terminal
from huddle.commands.options import PATH, PATH_TEXT, completing, json_option, managers, with_value
from huddle.commands.session import Session, on_ledger
from huddle.league.parse import split_pair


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
    left as it is.
    """
    from huddle.app import sequel

    if prices and (output or keep):
        raise click.UsageError("--prices only lists; leave it out to start the season.")
    if prices:
        terminal.show(sequel.keepers_table(session.open().read()))
        return
    if output is None or (more and not keep):
        raise click.UsageError("Name the new ledger with -o FILE, and any keepers with --keep Ana=MIA-QB.")
    pairs = (split_pair(word, "Ana=MIA-QB") for word in (*keep, *more))
    kept = [(who, card.strip()) for who, cards in pairs for card in cards.split(",") if card.strip()]
    Session(output).show(sequel.start_next(session.open(), output, kept, league))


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
    from huddle.reports.history import history_data, tables

    told = history.history(history.ledgers_in(ledgers or [session.open().path]), terminal.warn)
    if output is not None:
        wanted = exporting.target(output, "history", (".xlsx", ".html"))
        if (used := history.export(told, wanted)) != wanted:
            terminal.warn(f"{wanted} was edited since, or was not written by this command, so it was kept.")
        (terminal.warn if as_json else terminal.say)(f"Wrote {used}: {told.subtitle.lower()}.")
    if as_json:
        terminal.say_json(history_data(told))
    elif output is None:
        terminal.headline(f"{told.title}: {told.subtitle.lower()}")
        for table in tables(told):
            terminal.show("", table)
