"""`serve`: the league in the browser."""

import json
from pathlib import Path
from typing import Any

import click

from huddle.app.folder import LeagueFolder
from huddle.commands import terminal
from huddle.commands.options import PATH
from huddle.commands.session import Session, on_ledger

_port = click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="The port; 0 takes any free one."
)
_no_browser = click.option("--no-browser", is_flag=True, help="Do not open the page.")
_as_json = click.option("--json", "as_json", is_flag=True, help="Print the links as one line of JSON.")


@click.command("serve")
@_port
@click.option("--phones", is_flag=True, help="Let phones on the home network join, each by a QR code.")
@_no_browser
@_as_json
@on_ledger
def serve(session: Session, phones: bool, **options: Any) -> None:
    """Open the league in the browser, or start one there. It runs until Ctrl-C."""
    at = "phones" if phones and session.path.exists() else ""
    _run(LeagueFolder(session.chosen, terminal.warn), at, phones, **options)


@click.command("edit")
@click.argument("path", required=False, type=PATH)
@_port
@_no_browser
@_as_json
def edit_command(path: Path | None, **options: Any) -> None:
    """Make or change a deck in the browser, with photos, and print it. It runs until Ctrl-C."""
    from huddle.decks.folder import NAMED, check_place

    folder = LeagueFolder(Session().chosen, terminal.warn, path and check_place(path))
    _run(folder, f"deck/{NAMED}/" if path else "deck/", phones=False, **options)


def _run(
    folder: LeagueFolder, at: str, phones: bool, port: int | None, no_browser: bool, as_json: bool
) -> None:
    """Serve, and open the commissioner's page called `at`."""
    import threading
    import webbrowser

    from huddle.web import server

    serving = server.Server(folder, port, *(server.home_addresses() if phones else ([], [])))
    if phones and not folder.phones:
        terminal.warn("This computer is on no home network, so phones cannot join. Connect, and start again.")
    links, editing = serving.links(), at.startswith("deck/")
    address = links["commissioner"] + at
    if as_json:
        print(json.dumps(links | {"editor": address} if editing else links), flush=True)
    else:
        terminal.suggest("The deck editor:" if editing else "The commissioner's screen:", address)
        if folder.phones:
            terminal.say("Its Phones page has a code for each to scan. The home network is not encrypted.")
        terminal.say("Everything is saved as it is entered. Leave this window open; Ctrl-C stops it.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    serving.run()
