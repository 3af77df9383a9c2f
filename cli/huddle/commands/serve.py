"""`serve`: the league in the browser."""

import json

import click

from huddle.commands import terminal
from huddle.commands.session import Session, on_ledger


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port; 0 takes any free one.")
@click.option("--phones", is_flag=True, help="Let phones on the home network join, each by a QR code.")
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
@click.option("--json", "as_json", is_flag=True, help="Print the links as one line of JSON.")
@on_ledger
def serve(session: Session, port: int | None, phones: bool, no_browser: bool, as_json: bool) -> None:
    """Open the league in the browser, or start one there. It runs until Ctrl-C."""
    run(session, port, phones, no_browser, as_json, "phones" if phones and session.path.exists() else "")


def run(session: Session, port: int | None, phones: bool, no_browser: bool, as_json: bool, at: str) -> None:
    """Serve, and open the commissioner's page called `at`."""
    import threading
    import webbrowser

    from huddle.app.screen.venue import Venue
    from huddle.web import server

    home = server.home_addresses() if phones else []
    if phones and not home:
        terminal.warn("This computer is on no home network, so phones cannot join. Connect, and start again.")
    serving = server.Server(Venue(session.path, terminal.warn), port, home)
    links = serving.links()
    if as_json:
        print(json.dumps(links), flush=True)
    else:
        terminal.suggest("The commissioner's screen:", links["commissioner"] + at)
        if home:
            terminal.say("Its Phones page has a code for each to scan. The home network is not encrypted.")
        terminal.say("Everything is saved as it is entered. Leave this window open; Ctrl-C stops it.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[links["commissioner"] + at], daemon=True).start()
    serving.run()
