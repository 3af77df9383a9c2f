"""The commissioner's own pages: the codes for phones, who plays, and the settings."""

from huddle.app.screen import downloads, seasons
from huddle.app.screen.keys import COMMISSIONER_KEY, WATCH_KEY
from huddle.app.screen.starting import own_cards, rules_in_words, settings_form
from huddle.app.screen.venue import Venue
from huddle.app.screen.visit import Visit
from huddle.games.actions import GiveName, HandOver, JoinLeague, LeaveLeague
from huddle.games.screen.blocks import Block, Code, Group, Page, Panel
from huddle.games.screen.forms import Answers, Done, Field, Form, fold, folded, side_field
from huddle.league.stage import DRAFT
from huddle.reports.sentences import named
from huddle.words import capital

_SHUT = (
    "Phones cannot reach this computer now. To let them, close Huddle Kit's text window and double-click "
    "“Start with phones”, or start it with: huddle serve --phones"
)
_OPEN = "Each scans their own code, on the same Wi-Fi as this computer. The home network is not encrypted."


def _revoke(venue: Venue, holder: str, whose: str) -> Form:
    def renew(_: Answers) -> Done:
        venue.keys.renew(holder)
        return Done(f"{whose} has a new link. The old one opens nothing now.", holder == COMMISSIONER_KEY)

    hint = "The old link stops working at once."
    form_id = f"revoke:{venue.keys.key(holder)}"
    return fold(form_id, "Replace the link", [], renew, button="Replace it", look="grave", hint=hint)


def phones(visit: Visit) -> Page:
    venue = visit.venue
    holders = [*venue.holders().items(), ("Watching", WATCH_KEY)]
    codes = [Code(name, venue.keys.key(holder), _revoke(venue, holder, name)) for name, holder in holders]
    own: list[Block] = [
        "It works on this computer alone.",
        _revoke(venue, COMMISSIONER_KEY, "The commissioner"),
    ]
    panels = [Panel("Scan to join", [_OPEN if venue.phones else _SHUT, Group(codes, "codes")])]
    return Page("Phones", [*panels, Panel("Your own link", own, "half")])


def _members(visit: Visit) -> list[Block]:
    season = visit.season
    who, name = side_field(season, "Who", season.active), Field("name", "Name")
    heir = name._replace(label="Who takes over")
    return [
        f"{named(season, season.active)}.",
        fold("join", "Somebody joins", [name], lambda a: JoinLeague(a["name"])),
        fold("leave", "Somebody leaves", [who], lambda a: LeaveLeague(int(a["seat"]))),
        fold("handover", "Somebody takes over", [who, heir], lambda a: HandOver(int(a["seat"]), a["name"])),
        fold("rename", "Change a name", [who, name], lambda a: GiveName(int(a["seat"]), a["name"])),
    ]


def page(visit: Visit) -> Page:
    season, rules = visit.season, visit.ledger.game
    settings: list[Block] = [
        f"{rules.title}, {season.setup.length}.",
        *rules_in_words(rules, season.setup.rules),
        folded(settings_form(visit.venue.folder, visit.ledger), "Change the settings"),
        *visit.board.late_entries(season, DRAFT),
    ]
    panels = [Panel(f"{capital(rules.side)}s", _members(visit), "half"), Panel("Settings", settings, "half")]
    cards = [Panel("Cards of your own", blocks)] if (blocks := own_cards(rules.name)) else []
    panels = seasons.among_others(visit, [*panels, downloads.panel(visit), *cards])
    kept = "" if visit.venue.sample else f"Kept in {visit.venue.path.absolute()}"
    return Page("The league", [*seasons.sample(visit), *panels], under=kept)
