"""A season's settings as a file or the user gives them, and how they meet a ledger's."""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import msgspec

from huddle.errors import BadFile, Fault, HuddleError, Place, Question, Remedy
from huddle.files.seasons.reading import DeckCopy, SeasonFormat, faults_at
from huddle.files.yamlnodes import Reader
from huddle.league.bracket import check_ending
from huddle.league.card_ids import same_deck
from huddle.league.entries import Change, Setup
from huddle.league.houserules import as_typed, unfit_rules
from huddle.league.ledger import Ledger, Ruleset
from huddle.league.schedule import in_pools
from huddle.league.stage import Length, Stage
from huddle.words import listed

Asked = tuple[str | None, int | None, int | None]  # a season's name, its weeks, or the wins to reach
FolderName = Callable[[Path | None], dict[str, Any]]  # the fields that say where a deck is

UNASKED: Asked = (None, None, None)
_MOST_NAMED = 20  # managers, in a message


class Settings(NamedTuple):
    """None, or nothing, for what is not mentioned."""

    managers: tuple[str, ...] = ()
    league: str | None = None
    length: Asked = UNASKED
    rules: Mapping[str, Any] = MappingProxyType({})
    deck: DeckCopy | None = None
    later_decks: tuple[tuple[Stage, DeckCopy], ...] = ()  # each with the week from which it holds
    places: Mapping[str, Place] = MappingProxyType({})  # by field or rule

    def under(self, other: "Settings") -> "Settings":
        """These, but for what `other` mentions."""
        return self._replace(
            league=self.league if other.league is None else other.league,
            length=self.length if other.length == UNASKED else other.length,
            rules={**self.rules, **other.rules},
            deck=other.deck or self.deck,
            later_decks=() if other.deck else self.later_decks,
        )


def length_of(settings: Settings, game: Ruleset[Any], ledger: Ledger[Any] | None, reader: Reader) -> Length:
    """Raises the faults so far where no season can start, since the rest cannot be read without one."""
    sides = ledger.season.members.size if ledger else len(settings.managers)
    before = ledger.season.setup.rules if ledger else {}
    rules = {**game.default_rules, **before, **settings.rules}
    usual = ledger.season.setup.length if ledger else None
    if not usual and (sides or not reader.faults):
        try:
            usual = game.length(sides, *UNASKED)
        except HuddleError as error:  # in a table, one too many is often a name spelled two ways
            names = f" The file has {listed(settings.managers)}." if 0 < sides <= _MOST_NAMED else ""
            reader.fault(settings.places["managers"], f"{error}{names}")
    if not usual:
        raise BadFile(reader.faults)
    length = in_pools(usual, sides, rules["pools"], before=before.get("pools", 1))
    if settings.length != UNASKED:
        faults = len(reader.faults)
        with faults_at(reader, settings.places["length"]):
            length = game.length(sides, *settings.length)
        if len(reader.faults) > faults:
            reader.check()
        _, weeks, _ = settings.length
        length = length if weeks else in_pools(length, sides, rules["pools"])
    if "pools" in unfit_rules(rules, sides) and rules["pools"] != before.get("pools"):
        with faults_at(reader, settings.places["pools"]):
            check_ending({"pools": rules["pools"]}, sides)
    return length


def first_line(
    settings: Settings, length: Length, form: SeasonFormat[Any], folder_name: FolderName, time: str
) -> Setup:
    data, folder = settings.deck or form.named_deck(None)
    return Setup(
        game=form.game.name,
        league=settings.league or "",
        id=os.urandom(6).hex(),
        managers=settings.managers,
        length=length,
        rules={**form.game.default_rules, **settings.rules},
        time=time,
        deck=data,
        **folder_name(folder),
    )


def change_to(settings: Settings, length: Length, setup: Setup) -> Change:
    """What `settings` would change, but for the deck. An empty Change, where that is nothing."""
    return Change(
        league=None if settings.league in (None, setup.league) else settings.league,
        length=None if length == setup.length else length,
        rules={
            name: value
            for name, value in settings.rules.items()
            if _plain(value) != _plain(setup.rules.get(name))
        },
    )


def deck_changes(
    settings: Settings, ledger: Ledger[Any], folder_name: FolderName, created: bool
) -> list[Change]:
    """A new ledger gets a file's later decks. Another takes in its last deck, if it plays with another."""
    later = settings.later_decks
    if created:
        return [Change(deck=data, week=week, **folder_name(path)) for week, (data, path) in later]
    week, last = later[-1] if later else (None, settings.deck)
    if last is None or same_deck(last[0], ledger.season.setup.deck):
        return []
    try:
        return [msgspec.structs.replace(ledger.new_deck(last[0], week), **folder_name(last[1]))]
    except Question:
        text = "This deck is not the league's, and it is not certain which of its cards the managers hold."
        remedy = Remedy("Take the deck in first", (("deck", str(last[1] or "DECK")),), "ledger set")
        raise BadFile([Fault(settings.places["deck"], text, remedies=(remedy,))]) from None


def _plain(value: object) -> bytes:
    """The same for a value and for its copy from a journal, where tuples have become lists."""
    return msgspec.json.encode(value, order="sorted")


def differences(
    change: Change, other_deck: bool, setup: Setup, places: Mapping[str, Place]
) -> Iterator[Fault]:
    """Where a change contradicts the ledger. To name a league that had no name does not."""
    if change.league is not None and setup.league:
        yield Fault(places["league"], f"The league is {change.league} here; the ledger has {setup.league}.")
    if change.length:
        yield Fault(places["length"], f"The season is {change.length} here; the ledger has {setup.length}.")
    for name, value in change.rules.items():
        was = as_typed(setup.rules.get(name))
        yield Fault(places[name], f"The rule {name} is {as_typed(value)} here; the ledger has {was}.")
    if other_deck:
        yield Fault(places["deck"], "The deck here is not the one that the ledger has.")
