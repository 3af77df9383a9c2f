"""`huddle ledger`: the commands that keep a season."""

from pathlib import Path

import click

from huddle.commands.lazy import LazyGroup

_COMMANDS = {
    "ledger.play": "play",
    "ledger.settings": "new set rename",
    "ledger.results": "score forfeit matchups",
    "ledger.showing": "status standings log check",
    "ledger.corrections": "undo void accept",
    "ledger.importing": "import",
    "ledger.exporting": "export blank dump",
    "football.drafting": "draft card start",
    "football.weekly": "news waiver claim trade tokens lineup stack rolloff",
    "football.showing": "dice roster",
    "football.odds": "odds",
    "ultimate.live": "point upcall",
}
_HEADINGS = {
    "play": "Start",
    "score": "Record results",
    "status": "Look",
    "undo": "Correct",
    "import": "Files",
    "draft": "Huddle",
    "point": "Huck + Monster",
}


@click.group(
    "ledger",
    cls=LazyGroup,
    lazy={name: f"{module}:{name}_command" for module, names in _COMMANDS.items() for name in names.split()},
    headings=_HEADINGS,
)
@click.option("--ledger", type=click.Path(path_type=Path), hidden=True)
def group(ledger: Path | None) -> None:
    """Keep a season: record what the dice rolled, and see where it stands.

    The ledger is league.jsonl in this folder, unless --ledger or HUDDLE_LEDGER names another.
    """
