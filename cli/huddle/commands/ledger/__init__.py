"""`huddle ledger`: the commands that keep a season."""

from pathlib import Path

import click

from huddle.commands.options import PATH
from huddle.commands.root import LazyGroup

_COMMANDS = {
    "play": "play",
    "recording": "new set rename score forfeit matchups undo void accept postpone cancel join leave handover",
    "showing": "status standings log check",
    "importing": "import",
    "exporting": "export summary blank dump",
    "leagues": "open next history merge",
    "huddle": "draft card start news waiver claim trade tokens lineup stack rolloff dice roster odds",
    "huck": "point upcall",
}
_HEADINGS = {
    "play": "Start",
    "score": "Record results",
    "undo": "Correct",
    "postpone": "When the league changes",
    "status": "Look",
    "import": "Files",
    "open": "Leagues, seasons and copies",
    "draft": "Huddle",
    "point": "Huck + Monster",
}


@click.group(
    "ledger",
    cls=LazyGroup,
    lazy={
        name: "importing:ledger_command" if name == "import" else f"ledger.{module}:{name}_command"
        for module, names in _COMMANDS.items()
        for name in names.split()
    },
    headings=_HEADINGS,
)
@click.option("--ledger", type=PATH, hidden=True)
def group(ledger: Path | None) -> None:
    """Keep a season: record what the dice rolled, and see where it stands.

    The ledger is the one that is open in this folder, league.jsonl at first,
    unless --ledger or HUDDLE_LEDGER names another.
    """
