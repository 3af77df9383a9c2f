"""`serve`: the league in the browser."""

import json
from pathlib import Path

import click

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
def serve(session: Session, port: int | None, phones: bool, no_browser: bool, as_json: bool) -> None:
    """Open the league in the browser, or start one there. It runs until Ctrl-C."""
    run(session, port, phones, no_browser, as_json, "phones" if phones and session.path.exists() else "")


@click.command("edit")
@click.argument("path", required=False, type=PATH)
@_port
@_no_browser
@_as_json
def edit_command(path: Path | None, port: int | None, no_browser: bool, as_json: bool) -> None:
    """Make or change a deck in the browser, with photos, and print it. It runs until Ctrl-C."""
    from huddle.decks.folder import NAMED, check_place

    run(
        Session(),
        port,
        False,
        no_browser,
        as_json,
        f"deck/{NAMED}/" if path else "deck/",
        path and check_place(path),
    )


def run(
    session: Session,
    port: int | None,
    phones: bool,
    no_browser: bool,
    as_json: bool,
    at: str,
    deck: Path | None = None,
) -> None:
    """Serve, and open the commissioner's page called `at`. The editor may open `deck`."""
    import threading
    import webbrowser

    from huddle.app.folder import LeagueFolder
    from huddle.web import server

    folder = LeagueFolder(session.chosen, terminal.warn, deck)
    home, spare = server.home_addresses() if phones else ([], [])
    serving = server.Server(folder, port, home, spare)
    if phones and not folder.phones:
        terminal.warn("This computer is on no home network, so phones cannot join. Connect, and start again.")
    links, editing = serving.links(), at.startswith("deck/")
    if editing:
        links["editor"] = links["commissioner"] + at
    if as_json:
        print(json.dumps(links), flush=True)
    else:
        terminal.suggest(
            "The deck editor:" if editing else "The commissioner's screen:", links["commissioner"] + at
        )
        if folder.phones:
            terminal.say("Its Phones page has a code for each to scan. The home network is not encrypted.")
        terminal.say("Everything is saved as it is entered. Leave this window open; Ctrl-C stops it.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[links["commissioner"] + at], daemon=True).start()
    serving.run()
