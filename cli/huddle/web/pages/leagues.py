"""The commissioner's pages: the league's members and settings, the phones, and the folder's other leagues."""

import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from huddle import games
from huddle.app import merging, next_season, settings
from huddle.app.folder import LedgerFile, read_season
from huddle.app.history import history as history_of
from huddle.app.league import started
from huddle.decks.folder import deck_name, decks_in
from huddle.errors import HuddleError, Question, Remedy
from huddle.files.safe import numbered
from huddle.games.actions import GiveName, HandOver, JoinLeague, LeaveLeague
from huddle.games.forms import Answers, Field, Form, FormResult, Option, folded, side_field
from huddle.league.houserules import as_typed, in_words
from huddle.league.ledger import Ledger
from huddle.league.line_ids import mark_of
from huddle.league.season import Season
from huddle.reports.history import History, tables
from huddle.reports.table import Table
from huddle.web.pages import cards, start, task
from huddle.web.site import folder
from huddle.words import count, listed

_MOST_NAMED = 4  # managers, in the name of a league that has none


def member_forms(season: Season) -> list[Form]:
    who, name = side_field(season, "Who", season.active), Field("name", "Name")
    heir = Field("name", "Who takes over")
    return [
        folded("join", "Somebody joins", lambda a: JoinLeague(a["name"]), name),
        folded("leave", "Somebody leaves", lambda a: LeaveLeague(int(a["seat"])), who),
        folded("handover", "Somebody takes over", lambda a: HandOver(int(a["seat"]), a["name"]), who, heir),
        folded("rename", "Change a name", lambda a: GiveName(int(a["seat"]), a["name"]), who, name),
    ]


def own_rules(ledger: Ledger[Any]) -> dict[str, str]:
    """The house rules that differ from the game's own, in words."""
    usual, rules = ledger.game.default_rules, ledger.season.setup.rules
    changed = [name for name in usual if name in rules and as_typed(rules[name]) != as_typed(usual[name])]
    return {ledger.game.settings[name].label: in_words(rules[name]) for name in changed}


def leave_sample() -> Form | None:
    return task("leave-sample", "Leave the sample", folder().close) if folder().sample else None


def new_cards(ledger: Ledger[Any]) -> list[str | Form]:
    """The question whether to take the league's deck in, if that has changed."""
    if (deck := cards.changed_deck(folder())) is None:
        return []

    def take_in(answers: Answers) -> settings.ChangeSettings:
        wanted = settings.Preferences(deck=str(deck.absolute()))
        return settings.ChangeSettings(wanted, same_cards=start.same_cards(answers))

    week = settings.first_unrolled(folder().path, ledger)
    text = f"“{deck.name}” has been changed, and the league still plays with the old cards."
    if ledger.game.name == games.DEFAULT and week > 1:
        text += f" The new ones would hold from {week.name}. Played weeks keep their stars."
    return [text, Form("new-cards", "Take the new cards in", take_in, [start.SAME_CARDS])]


def revoke(holder: str, name: str = "") -> Form:
    """The form that replaces a link. The commissioner's own has no `name`, and leads to their new link."""
    keys, said = folder().keys, name and f"{name} has a new link. The old one opens nothing now."
    form = task(f"revoke:{keys.key(holder)}", "Replace it", partial(keys.renew, holder), said)
    return form._replace(title="Replace the link", hint="The old link stops working at once.")


def other_addresses() -> Iterator[Form]:
    for address, use in folder().addresses.items():
        if address != urlsplit(folder().phones).hostname:
            said = f"The codes now lead to {address}. Scan them again."
            yield task(f"address:{address}", f"Use {address}", use, said)


def _seasons_of(ledger: Ledger[Any]) -> list[LedgerFile]:
    league = ledger.setup.league_id
    return [file for file in folder().seasons() if file.ledger and file.ledger.setup.league_id == league]


def _open(file: LedgerFile, label: str) -> Form:
    return task(f"open:{file.path.name}", label, partial(folder().open, file.path))


def later_season(ledger: Ledger[Any]) -> Form | None:
    """The button that opens the next season, if that has been started."""
    later = [file for file in _seasons_of(ledger) if file.ledger and started(file.ledger) > started(ledger)]
    return _open(later[0], "Go to the next season") if later else None


def next_season_form(ledger: Ledger[Any]) -> Form:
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


def history(ledger: Ledger[Any]) -> tuple[History, list[Table], list[str]]:
    """The history of a league's seasons, its tables, and notes on what it leaves out."""
    files = [] if folder().sample else folder().seasons()
    paths = [file.path for file in files if file.ledger and _same_league(file.ledger, ledger)]
    notes = [f"{file.path.name} is left out. {file.fault}" for file in files if file.fault]
    summary = history_of(paths or [folder().live.league.path], notes.append)
    return summary, tables(summary), notes


def _same_league(one: Ledger[Any], other: Ledger[Any]) -> bool:
    """Ledgers from before format 3 do not name their league, so most of their managers have to match."""
    if one.setup.league_id == other.setup.league_id:
        return True
    ours, theirs = ({*each.setup.managers, *each.season.names.values()} for each in (one, other))
    alike = one.game is other.game and 2 * len(ours & theirs) > min(len(ours), len(theirs))
    return alike and not (one.setup.id and other.setup.id)


def season_rows() -> Iterator[tuple[str, LedgerFile, bool, list[Form]]]:
    """Each season in the folder, the latest first: its name and file, whether it is open, and its buttons."""
    for file in reversed(folder().seasons()):
        name, is_open = _name(file), folder().is_open(file.path) and not folder().sample
        if file.ledger is None:
            yield name, file, is_open, [_remove(name, [file.path])]
            continue
        if len(alike := [each for each in _seasons_of(file.ledger) if _name(each) == name]) > 1:
            name += f", season {alike.index(file) + 1}"
        copies = [copy.path for copy in folder().copies_of(file.ledger)]
        remove = _remove(name, copies, file.ledger.setup.season_id)
        yield name, file, is_open, [remove] if is_open else [_open(file, "Open"), remove]


def deck_rows() -> Iterator[tuple[object, str, Form | None]]:
    """Each deck, with who uses it or else the button that removes it. Printing needs a deck's pictures."""
    used = [(settings.deck_path(f.path, f.ledger), _name(f)) for f in folder().seasons() if f.ledger]
    for deck in decks_in(folder().directory):
        path = folder().directory / deck.slug
        users = {name: name for own, name in used if own and own.resolve().is_relative_to(path.resolve())}
        yield deck, listed(users), None if users else _remove(deck.name, [path])


def removed_rows() -> Iterator[tuple[str, LedgerFile | None, Form]]:
    for paths in folder().removed():
        file = read_season(paths[0]) if paths[0].suffix == ".jsonl" else None
        name, restore = _name(file) if file else deck_name(paths[0]), partial(folder().restore, paths)
        yield name, file, task(f"restore:{paths[0].parent.name}", "Get it back", restore, f"{name} is back.")


def _name(file: LedgerFile) -> str:
    if file.ledger is None:
        return file.path.name
    season = file.ledger.season
    names = [season.names[seat] for seat in season.active]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [count(len(names) - _MOST_NAMED + 1, "other")]
    return str(season.setup.league or listed(names))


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
