"""The commissioner's own pages: the codes for phones, who plays, and the settings."""

from urllib.parse import urlsplit

from huddle.app.folder import LeagueFolder
from huddle.app.keys import COMMISSIONER_KEY, WATCH_KEY
from huddle.games.actions import GiveName, HandOver, JoinLeague, LeaveLeague
from huddle.games.forms import Answers, Field, Form, FormResult, fold, folded, side_field
from huddle.league.stage import DRAFT
from huddle.reports.sentences import named
from huddle.web.blocks import Block, Group, Link, Page, Panel, QrCode
from huddle.web.pages import PageRequest, cards, leagues, standings
from huddle.web.pages.start import own_cards, rules_in_words, settings_form
from huddle.words import capital

_SHUT = (
    "Phones cannot reach this computer now. To let them, close Huddle Kit's text window and double-click "
    "“Start with phones”."
)
_OPEN = "Each scans their own code, on the same Wi-Fi as this computer. The home network is not encrypted."


def _revoke(folder: LeagueFolder, holder: str, whose: str) -> Form:
    def renew(_: Answers) -> FormResult:
        folder.keys.renew(holder)
        return FormResult(
            f"{whose} has a new link. The old one opens nothing now.", holder == COMMISSIONER_KEY
        )

    hint = "The old link stops working at once."
    form_id = f"revoke:{folder.keys.key(holder)}"
    return fold(form_id, "Replace the link", [], renew, button="Replace it", look="grave", hint=hint)


def _use(folder: LeagueFolder, address: str) -> Form:
    def choose(_: Answers) -> FormResult:
        folder.addresses[address]()
        return FormResult(f"The codes now lead to {address}. Scan them again.")

    return Form(id=f"address:{address}", button=f"Use {address}", act=choose, look="plain")


def phones(request: PageRequest) -> Page:
    folder = request.folder
    holders = [*folder.holders().items(), ("Watching", WATCH_KEY)]
    at = folder.phones
    codes = [
        QrCode(name, f"{at}/{folder.keys.key(holder)}/", bool(at), _revoke(folder, holder, name))
        for name, holder in holders
    ]
    blocks: list[Block] = [_OPEN if at else _SHUT, Group(codes, "codes")]
    if others := [_use(folder, address) for address in folder.addresses if address != urlsplit(at).hostname]:
        blocks += ["If a phone cannot connect, try another of this computer’s addresses.", Group(others)]
    own: list[Block] = [
        "It works on this computer alone.",
        _revoke(folder, COMMISSIONER_KEY, "The commissioner"),
    ]
    return Page("Phones", [Panel("Scan to join", blocks), Panel("Your own link", own, "half")])


def _members(request: PageRequest) -> list[Block]:
    season = request.season
    who, name = side_field(season, "Who", season.active), Field("name", "Name")
    heir = name._replace(label="Who takes over")
    return [
        f"{named(season, season.active)}.",
        fold("join", "Somebody joins", [name], lambda a: JoinLeague(a["name"])),
        fold("leave", "Somebody leaves", [who], lambda a: LeaveLeague(int(a["seat"]))),
        fold("handover", "Somebody takes over", [who, heir], lambda a: HandOver(int(a["seat"]), a["name"])),
        fold("rename", "Change a name", [who, name], lambda a: GiveName(int(a["seat"]), a["name"])),
    ]


def page(request: PageRequest) -> Page:
    season, rules = request.season, request.ledger.game
    settings: list[Block] = [
        f"{rules.title}, {season.setup.length}.",
        *rules_in_words(rules, season.setup.rules),
        folded(settings_form(request.folder, request.ledger), "Change the settings"),
        Link("Bring in a season", "imports.screen"),
        *request.screens.late_entries(season, DRAFT),
    ]
    panels = [
        Panel(f"{capital(rules.side)}s", _members(request), "half"),
        Panel("Settings", settings, "half"),
    ]
    own = [Panel("Cards of your own", blocks)] if (blocks := own_cards(rules.name)) else []
    panels = leagues.among_others(request, [*panels, standings.downloads_panel(request), *own])
    kept = "" if request.folder.sample else f"Kept in {request.folder.path.absolute()}"
    return Page("The league", [*leagues.notices(request), *cards.notice(request), *panels], under=kept)
