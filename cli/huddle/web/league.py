"""The league's pages. Each is built in app/screen/, and takes the answers to its own forms."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from huddle import games
from huddle.app.screen import starting
from huddle.app.screen.room import perform
from huddle.games.screen.blocks import Page, Panel
from huddle.web.guards import KEYED, venue, viewer
from huddle.web.showing import notice_of, render

pages = Blueprint("league", __name__, url_prefix=KEYED)


@pages.route("/", methods=["GET", "POST"])
def night() -> ResponseReturnValue:
    if venue().has_league:
        from huddle.app.league import view_of

        ledger = venue().room.ledger()
        page = Page("Standings", [Panel("Standings", [view_of(ledger).standings(ledger.season)])])
        return render("page.html", page=page, title=page.title)
    if not viewer().commissioner:
        abort(403)
    page, notice = starting.start_page(venue(), request.args.get("game", games.DEFAULT)), None
    if request.method == "POST":
        notice = notice_of(lambda sent: perform(page, viewer(), sent))
        if notice.moves_on:
            return redirect(url_for(".night"), 303)
    return render("page.html", page=page, title=page.title, notice=notice), notice.status if notice else 200
