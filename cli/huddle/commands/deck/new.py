"""`huddle deck new`."""

from pathlib import Path

import click

from huddle.commands import terminal
from huddle.commands.hints import hint, quoted
from huddle.errors import HuddleError
from huddle.files.safe import write_new_file
from huddle.files.shipped import CARDS
from huddle.games.huddle.deck.files.load import YAML_SUFFIXES


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
def new(folder: Path) -> None:
    """Write a small, commented deck to edit. It prints as it is."""
    target = folder if folder.suffix.lower() in YAML_SUFFIXES else folder / "deck.yaml"
    if folder.is_dir() and (
        found := sorted(p.name for p in folder.iterdir() if p.suffix.lower() in YAML_SUFFIXES)
    ):
        raise HuddleError(f"{folder} already holds {found[0]} and was left as it is; choose another folder.")
    write_new_file(target, (CARDS / "starter" / "deck.yaml").read_bytes())
    terminal.say(f"Wrote {target}: a small deck for two. Open it in a text editor and make it yours.")
    terminal.suggest("Check it:", hint(f"deck check {quoted(folder)}"))
    terminal.suggest("Print it:", hint(f"print kit --deck {quoted(folder)}"))
