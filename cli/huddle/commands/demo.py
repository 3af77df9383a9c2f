"""`huddle demo`: a game's kit, a sample season and its workbook."""

from pathlib import Path

import click

from huddle import games
from huddle.app import OUTPUT
from huddle.commands import terminal
from huddle.commands.hints import hint, quoted
from huddle.commands.options import GAME, PATH
from huddle.render.pdf.document import PAPERS


@click.command()
@click.option("-o", "--output", type=PATH, default=OUTPUT, metavar="DIR")
@click.option("--game", type=GAME, default=games.DEFAULT)
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="letter")
def demo(output: Path, game: str, paper: str) -> None:
    """Make the whole kit, a sample season's ledger, and its workbook.

    It replaces only files that an earlier demo made and that nobody has changed since.
    """
    from huddle.app.demo import LEDGER, write_demo
    from huddle.commands.printing.documents import show_written

    kit, samples, ledger = write_demo(output, game, paper, terminal.progress)
    show_written(kit)
    terminal.say(f"\nA sample season, with made-up {ledger.game.side}s:")
    width = max(len(sample.file) for sample in samples)
    for sample in samples:
        terminal.say(f"  {sample.file:<{width}}  {sample.about}")
    terminal.show("", games.game_named(game).view().standings(ledger.season), "")
    choice = "" if game == games.DEFAULT else f" --game {game}"
    terminal.suggest("Look inside it: ", hint(f"ledger status --ledger {quoted(kit.folder / LEDGER)}"))
    terminal.suggest("Start your own: ", hint(f"ledger new NAME NAME{choice}"))
