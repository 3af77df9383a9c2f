"""The log, newest first, and the page on which the commissioner corrects an entry."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from huddle.app.league import view_of
from huddle.games.actions import Accept, StrikeOut
from huddle.games.forms import button
from huddle.league.entries import Entry, Score, Void, Weekly
from huddle.league.ledger import Addition, Ledger
from huddle.reports.league import CONFLICT, FORCED, WARNING, fate, findings
from huddle.reports.reply import consequences
from huddle.reports.sentences import in_log
from huddle.reports.table import Cell, Column, Table, columns
from huddle.web.blocks import Block, Group, Link, LinkedTable, Page, Panel
from huddle.web.pages import Gone, PageRequest
from huddle.words import capital

_A_PAGE = 60  # entries


def _words(ledger: Ledger[Any], entry: Entry) -> str:
    return capital(in_log(view_of(ledger), ledger.season, entry))


def _link(text: str, entry_id: int) -> Link:
    return Link(text, "entry", {"id": entry_id})


def _changed(request: PageRequest, entry: Entry) -> list[str]:
    """What a correction changed when it was made. It is worked out again from the ledger up to its line."""
    if not (entry.replaces or (isinstance(entry, Void) and not entry.undo)):
        return []

    def work(ledger: Ledger[Any]) -> list[str]:
        at = next((n for n, line in enumerate(ledger.lines) if line.entries[-1].id == entry.id), None)
        if at is None:
            return []
        before, after = (Ledger(ledger.game, ledger.setup, ledger.lines[:end]) for end in (at, at + 1))
        return consequences(view_of(ledger), Addition(before, after))

    return request.folder.live.once(("changed", entry.id), work)


def lines(request: PageRequest, entries: Sequence[Entry]) -> LinkedTable:
    """For the commissioner, each leads to its own page."""
    ledger, rows = request.ledger, list[tuple[Cell, ...]]()
    for entry in entries:
        status, changed = fate(ledger, entry.id), _changed(request, entry)
        words = f"{_words(ledger, entry)} ({status})" if status else _words(ledger, entry)
        stands = entry.id not in ledger.voided and entry.id not in ledger.replaced
        week = str(entry.week.label) if isinstance(entry, Weekly) else None
        text = " ".join([f"{words}.", *changed]) if changed else words
        rows.append((entry.id, week, text, "Correct" if stands and request.viewer.commissioner else None))
    links = {(r, 3): _link("", entry.id) for r, entry in enumerate(entries)}
    return LinkedTable(Table("", columns("ID", Column("Week", "Wk"), "Entry", "Change"), rows), links)


def conflicts(request: PageRequest, *kinds: str) -> list[Panel]:
    """What the commissioner has to look at: conflicts, and findings of any other `kinds`."""
    if not request.viewer.commissioner:
        return []
    blocks: list[Block] = []
    for found in findings(request.season, CONFLICT, *kinds):
        known = [_link(f"Entry {each}", each) for each in found.entries if each in request.ledger.entries]
        blocks += [f"{capital(found.kind)}: {found.text}", Group(known)]
    return [Panel("To look at", blocks)]


def page(request: PageRequest) -> Page:
    before = request.number("before")
    newest = [entry for entry in reversed(request.ledger.entries.values()) if not before or entry.id < before]
    shown = newest[:_A_PAGE]
    blocks: list[Block] = [lines(request, shown) if shown else "Nothing has been recorded yet."]
    if len(newest) > _A_PAGE:
        blocks.append(Group([Link("Earlier entries", "log", {"before": shown[-1].id})]))
    return Page("The log", [*conflicts(request, WARNING, FORCED), Panel("Every entry", blocks)])


def entry_page(request: PageRequest) -> Page:
    ledger, season = request.ledger, request.season
    if (entry := ledger.entries.get(request.number("id"))) is None:
        raise Gone
    number, blocks = entry.id, list[Block]([f"{_words(ledger, entry)}.", *_changed(request, entry)])
    found = [each for each in findings(season) if number in each.entries]
    blocks += [f"{capital(each.kind)}: {each.text}" for each in found]
    buttons: list[Block] = [Link("Back to the log", "log")]
    form = None
    if later := ledger.voided.get(number) or ledger.replaced.get(number):
        blocks.append(f"It was {fate(ledger, number)}, so it no longer counts.")
        buttons.append(_link(f"Entry {later}", later))
    else:
        label = "Bring them back" if isinstance(entry, Void) else "Strike it out"
        buttons.append(button(f"void:{number}", label, StrikeOut([number]), look="grave"))
        if any(each.kind == CONFLICT for each in found):
            buttons.append(button(f"accept:{number}", "Let it stand", Accept(number)))
        if set(entry.seats) <= season.names.keys():
            form = request.screens.correction(season, entry)
    panels = [Panel("What it says", [*blocks, Group(buttons)], "half")]
    if form:
        correcting = None if isinstance(entry, Score) else number  # a score replaces the old one by itself
        how = {"title": "", "folded": False, "owners": (), "look": "main", "button": "Correct it"}
        panels.append(
            Panel("Correct it", [replace(form, id=f"fix:{number}", correcting=correcting, **how)], "half")
        )
    return Page(
        f"Entry {number}", panels, under=capital(entry.week.name) if isinstance(entry, Weekly) else ""
    )
