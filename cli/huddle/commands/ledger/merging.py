"""`ledger merge`."""

from pathlib import Path

import click

from huddle.app import merging
from huddle.commands import terminal
from huddle.commands.options import PATH
from huddle.commands.session import Session, on_ledger
from huddle.errors import HuddleError


@click.command("merge")
@click.argument("others", nargs=-1, type=PATH, metavar="[OTHER.jsonl]...")
@click.option("--replace", is_flag=True, help="Where the two contradict, the other copy is right.")
@click.option("--keep", is_flag=True, help="Where the two contradict, this ledger is right.")
@on_ledger
def merge_command(session: Session, others: tuple[Path, ...], replace: bool, keep: bool) -> None:
    """Take in another copy of this ledger, as when two laptops wrote to it in a shared folder.

    The other copy is left as it is. Without one, it takes the conflicted copies beside the ledger,
    and parts two copies that were joined in the ledger's own file.
    """
    if replace and keep:
        raise click.UsageError("Give --replace or --keep, not both.")
    league = session.open()
    paths = others or [copy.path for copy in merging.copies_beside(league)]
    try:
        reply = merging.merge(league, paths, "theirs" if replace else "ours" if keep else None)
    except merging.CopiesDisagree as contradictions:
        raise HuddleError(
            f"{contradictions}\nNothing was merged. If the other copy is right, merge again with --replace; "
            "if this ledger is, with --keep."
        ) from None
    if reply:
        session.show(reply)
    elif paths:
        terminal.say("This ledger already holds all of that; nothing changed.")
    else:
        terminal.say(f"No conflicted copy with anything new lies beside {session.path}; nothing changed.")
