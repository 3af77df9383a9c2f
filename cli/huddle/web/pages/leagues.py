"""The commissioner's pages: the league's members and settings, the phones, and the folder's other leagues."""

import os
import re
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from huddle import games
from huddle.app import merging, settings
from huddle.app.folder import REMOVED, LedgerFile, read_season
from huddle.app.keys import COMMISSIONER_KEY, WATCH_KEY
from huddle.app.league import started
from huddle.errors import HuddleError, Question, Remedy
from huddle.files.safe import numbered
from huddle.games.actions import GiveName, HandOver, JoinLeague, LeaveLeague
from huddle.games.forms import Answers, Field, Form, FormResult, Option, folded, side_field
from huddle.league.houserules import as_typed, in_words
from huddle.league.ledger import Ledger
from huddle.league.line_ids import mark_of
from huddle.league.stage import DRAFT
from huddle.web.pages import Page, Part, Screens, cards, panel, part, start, task
from huddle.web.site import folder
from huddle.words import count, listed

_MOST_NAMED = 4  # managers, in the name of a league that has none


def manage(screens: Screens[Any]) -> Page:
    season, usual = screens.season, screens.ledger.game.default_rules
    who, name = side_field(season, "Who", season.active), Field("name", "Name")
    heir = Field("name", "Who takes over")
    members = [
        folded("join", "Somebody joins", lambda a: JoinLeague(a["name"]), name),
        folded("leave", "Somebody leaves", lambda a: LeaveLeague(int(a["seat"])), who),
        folded("handover", "Somebody takes over", lambda a: HandOver(int(a["seat"]), a["name"]), who, heir),
        folded("rename", "Change a name", lambda a: GiveName(int(a["seat"]), a["name"]), who, name),
    ]
    rules = {
        name: in_words(v) for name, v in season.setup.rules.items() if as_typed(v) != as_typed(usual[name])
    }
    forms = [start.settings_form(screens.ledger), *screens.late_entries(DRAFT)]
    parts = [part("league.manage", members=members, rules=rules, more=forms), cards.downloads_part(screens)]
    if screens.ledger.game.name == games.DEFAULT:
        parts.append(part("league.own_cards"))
    kept = "" if folder().sample else f"Kept in {folder().path.absolute()}"
    return Page("The league", [notices(screens), *among_others(screens, parts)], kept)


def notices(screens: Screens[Any]) -> Part:
    """For the commissioner: the way out of the sample, or the question whether to take a changed deck in."""
    leave = task("leave-sample", "Leave the sample", folder().close) if folder().sample else None
    return part("league.notice", leave=leave, question=_taking_in(screens))


def _taking_in(screens: Screens[Any]) -> list[str | Form]:
    ledger, deck = screens.ledger, cards.changed_deck(folder()) if screens.viewer.commissioner else None
    if deck is None:
        return []

    def take_in(answers: Answers) -> settings.ChangeSettings:
        wanted = settings.Preferences(deck=str(deck.absolute()))
        return settings.ChangeSettings(wanted, same_cards=start.same_cards(answers))

    week = settings.first_unrolled(folder().path, ledger)
    text = f"“{deck.name}” has been changed, and the league still plays with the old cards."
    if ledger.game.name == games.DEFAULT and week > 1:
        text += f" The new ones would hold from {week.name}. Played weeks keep their stars."
    return [text, Form("new-cards", "Take the new cards in", take_in, [start.SAME_CARDS])]


def new_cards(screens: Screens[Any]) -> Page:
    """Where the deck editor leads after a download of cards that the league does not have yet."""
    return Page("New cards", [part("league.new_cards", question=_taking_in(screens))])


def phones(screens: Screens[Any]) -> Page:
    def revoke(holder: str, said: str) -> Form:
        words = {"title": "Replace the link", "hint": "The old link stops working at once."}
        return task(f"revoke:{keys.key(holder)}", "Replace it", partial(keys.renew, holder), said, **words)

    keys, at = folder().keys, folder().phones
    codes = [
        [
            name,
            f"{at}/{keys.key(holder)}/",
            revoke(holder, f"{name} has a new link. The old one opens nothing now."),
        ]
        for name, holder in [*folder().holders().items(), ("Watching", WATCH_KEY)]
    ]
    others = [
        task(
            f"address:{address}", f"Use {address}", use, f"The codes now lead to {address}. Scan them again."
        )
        for address, use in folder().addresses.items()
        if address != urlsplit(at).hostname
    ]
    return Page(
        "Phones", [part("league.phones", codes=codes, others=others, own=revoke(COMMISSIONER_KEY, ""))]
    )


def _seasons_of(ledger: Ledger[Any]) -> list[LedgerFile]:
    league = ledger.setup.league_id
    return [file for file in folder().seasons() if file.ledger and file.ledger.setup.league_id == league]


def among_others(screens: Screens[Any], parts: list[Part]) -> list[Part]:
    """Add links to other seasons below `parts`, and a notice above them if a later season exists."""
    if folder().sample or not screens.viewer.commissioner:
        return parts
    for file in _seasons_of(screens.ledger):
        if file.ledger and started(file.ledger) > started(screens.ledger):
            go = task(f"open:{file.path.name}", "Go to the next season", partial(folder().open, file.path))
            return [part("league.earlier_season", onward=go), *parts, part("league.other_seasons", next=None)]
    return [*parts, part("league.other_seasons", next=_next_season_form(screens.ledger))]


def _next_season_form(ledger: Ledger[Any]) -> Form:
    from huddle.app import next_season

    season, keepable = ledger.season, next_season.keepable(ledger)
    first = folder().directory / (re.sub(r"-\d{1,2}$", "", folder().path.stem) + ".jsonl")
    path = next(path for path in numbered(first) if path != first and not os.path.lexists(path))
    fields = [Field("league", "Its name", value=season.setup.league, optional=True)]
    for seat, held in keepable.items():
        offered = [Option(card, label, f"for {price}") for card, label, price in held]
        fields.append(Field(str(seat), f"{season.names[seat]} keeps", "many", offered, optional=True))

    def begin(answers: Answers) -> FormResult:
        keep = [(seat, card) for seat in keepable for card in answers[str(seat)].splitlines()]
        next_season.start_next(folder().live.league, path, keep, answers["league"])
        folder().open(path)
        return FormResult(leads_to="night")

    hint = "" if season.phase == "over" else "This season is not over yet. "
    hint += "This season stays as it is, and everyone’s phone follows."
    return Form(f"next:{path.name}", "Start it", begin, fields, "Start the next season", hint)


def history(screens: Screens[Any]) -> Page:
    from huddle.app.history import history
    from huddle.reports.history import tables

    files = [] if folder().sample else folder().seasons()
    paths = [file.path for file in files if file.ledger and _same_league(file.ledger, screens.ledger)]
    notes = [f"{file.path.name} is left out. {file.fault}" for file in files if file.fault]
    summary = history(paths or [folder().live.league.path], notes.append)
    panels = [panel(table.title, [table._replace(title="")]) for table in tables(summary)]
    return Page(summary.subtitle, [*panels, panel("", notes)], summary.most_titles)


def _same_league(one: Ledger[Any], other: Ledger[Any]) -> bool:
    """Ledgers from before format 3 do not name their league, so most of their managers have to match."""
    if one.setup.league_id == other.setup.league_id:
        return True
    ours, theirs = ({*each.setup.managers, *each.season.names.values()} for each in (one, other))
    alike = one.game is other.game and 2 * len(ours & theirs) > min(len(ours), len(theirs))
    return alike and not (one.setup.id and other.setup.id)


def page() -> Page:
    """Every league and deck in the folder, and what was removed from it."""
    from huddle.decks.folder import deck_name, decks_in

    seasons, decks, removed = folder().seasons(), [], []
    in_use = [(settings.deck_path(file.path, file.ledger), _name(file)) for file in seasons if file.ledger]
    for deck in decks_in(folder().directory):
        path = folder().directory / deck.slug  # while a league uses it, printing needs its pictures
        users = {
            name: name for used, name in in_use if used and used.resolve().is_relative_to(path.resolve())
        }
        decks.append([deck, listed(users), None if users else _remove(deck.name, [path])])
    for paths in folder().removed():
        file = read_season(paths[0]) if paths[0].suffix == ".jsonl" else None
        name, restore = _name(file) if file else deck_name(paths[0]), partial(folder().restore, paths)
        removed.append(
            [name, file, task(f"restore:{paths[0].parent.name}", "Get it back", restore, f"{name} is back.")]
        )
    rows, titles = [_season_row(file) for file in reversed(seasons)], start.game_titles()
    lists = part("league.leagues", titles=titles, seasons=rows, decks=decks, removed=removed, place=REMOVED)
    return Page("Leagues and decks", [lists], f"Kept in {folder().directory}")


def _name(file: LedgerFile) -> str:
    if file.ledger is None:
        return file.path.name
    season = file.ledger.season
    names = [season.names[seat] for seat in season.active]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [count(len(names) - _MOST_NAMED + 1, "other")]
    return str(season.setup.league or listed(names))


def _season_row(file: LedgerFile) -> list[object]:
    """A season's name, its file, whether it is the open one, and its buttons."""
    name, is_open = _name(file), folder().is_open(file.path) and not folder().sample
    if file.ledger is None:
        return [name, file, is_open, [_remove(name, [file.path])]]
    if len(alike := [each for each in _seasons_of(file.ledger) if _name(each) == name]) > 1:
        name += f", season {alike.index(file) + 1}"
    remove = _remove(
        name, [copy.path for copy in folder().copies_of(file.ledger)], file.ledger.setup.season_id
    )
    opening = task(f"open:{file.path.name}", "Open", partial(folder().open, file.path))
    return [name, file, is_open, [remove] if is_open else [opening, remove]]


def _remove(name: str, paths: list[Path], season: str = "") -> Form:
    said = f"Removed: {name}. You can get it back at the bottom of this screen."
    return task(f"remove:{paths[0].name}:{season}", "Remove", partial(folder().remove, *paths), said)


def merge(answers: Answers) -> None:
    """Merge the conflicted copies of the ledger, and any other copy in the folder that has a line it lost."""
    league, directory = folder().live.league, folder().directory
    copies = league.journal.copies()
    lost = league.read(despite_loss=True).losses if len(copies) == 1 else ()
    paths = [directory / loss.copy for loss in lost if loss.copy]
    marks = {loss.mark for loss in lost if not loss.copy}
    for file in folder().copies_of(copies[0]):
        if file.ledger and marks & {"", *map(mark_of, file.ledger.lines)}:
            paths.append(file.path)
    try:
        _, reply = merging.merge(league, list(dict.fromkeys(paths)), answers)
    except Question as question:  # each button carries the answers so far
        so_far = [(name, answers[name]) for name in ("replace", "keep") if name in answers]
        jobs = (Remedy(each.label, (*so_far, *each.arguments), "ledger merge") for each in question.remedies)
        raise HuddleError(str(question), *jobs) from None
    if lost and reply is None:
        raise HuddleError(
            f"No copy here has what is missing. If you have one, put it in {directory}, under a name "
            "of its own that ends in .jsonl.",
            Remedy("Look again", job="ledger merge"),
            Remedy("Go on without it", job="ledger accept"),
        )
