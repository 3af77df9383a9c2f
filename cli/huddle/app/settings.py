"""Starting a league, and changing what it started with."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle import games
from huddle.app.league import League, now
from huddle.app.notes import Notes
from huddle.errors import HuddleError
from huddle.files.paths import folder_stored_as, stored_folder
from huddle.games import game_named
from huddle.games.actions import Action, ActionContext
from huddle.league.bracket import check_ending
from huddle.league.card_ids import same_deck
from huddle.league.entries import Change, Entry, Setup
from huddle.league.houserules import read_rules
from huddle.league.ledger import Ledger
from huddle.league.parse import plain_text, side_names
from huddle.league.schedule import in_pools
from huddle.league.season import Season
from huddle.league.stage import Length, Stage
from huddle.reports.problems import WARNING, Finding
from huddle.reports.reply import Reply
from huddle.reports.sentences import house_rules
from huddle.words import listed, shortened


class Preferences(NamedTuple):
    """A league's settings as a user gives them. None, or nothing, leaves one as it is."""

    season: str | None = None  # short, standard or long
    weeks: int | None = None
    first_to: int | None = None
    deck: str | None = None  # a path, `none` or `default`
    rules: Sequence[str] = ()  # each as `flex=any`
    league: str | None = None  # its name

    @property
    def length(self) -> tuple[str | None, int | None, int | None]:
        return self.season, self.weeks, self.first_to

    @property
    def name(self) -> str | None:
        return None if self.league is None else plain_text(self.league, "league's name")


class ChangeSettings(Action, frozen=True):
    """New settings. They hold from the season's start, but for a deck, which leaves played weeks alone."""

    to: Preferences
    deck_from: Stage | None = None  # the deck's first week, in place of the first without scores
    same_cards: Sequence[tuple[str, str]] = ()  # answers: an old card, with the new card that it is

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        game, to, season = at.ledger.game, self.to, at.season
        rules = read_rules(game.settings, to.rules)
        check_ending(rules, len(season.active))
        change = replace(
            Change() if to.deck is None else self._new_deck(at, to.deck),
            league=to.name,
            length=self._length(at, rules.get("pools", season.rules.pools)),
            rules=rules,
        )
        return [] if change == Change() else [change]

    def _length(self, at: ActionContext[Any], pools: int) -> Length | None:
        """The length that was asked for. Without one, new pools go round as often as the old ones did."""
        season, sides = at.season, at.season.members.size
        if self.to.length != (None, None, None):
            length = at.ledger.game.length(sides, *self.to.length)
            return length if self.to.weeks else in_pools(length, sides, pools)
        length = in_pools(season.setup.length, sides, pools, before=season.rules.pools)
        return None if length == season.setup.length else length

    def _new_deck(self, at: ActionContext[Any], named: str) -> Change:
        data, source = at.game.deck(named)
        change = at.ledger.new_deck(data, self.deck_from, self.same_cards)
        change = replace(change, **place_from(at.path, source))
        if change.week and not self.deck_from:
            change = replace(change, week=first_unrolled(at.path, at.ledger))
        setup = at.season.setup
        in_place = (change.deck_folder, change.deck_file) == (setup.deck_folder, setup.deck_file)
        is_new = self.deck_from or change.cards or not (in_place and same_deck(data, setup.deck))
        return change if is_new else Change()


def first_unrolled(path: Path, ledger: Ledger[Any]) -> Stage:
    """The week from which a new deck holds: the first in which nobody has a score or has begun to roll."""
    season: Season = ledger.season
    begun = [week for week, _ in (*season.scores(), *Notes(path).half_rolled(ledger))]
    return season.week_after(max(begun, default=0))


def deck_path(path: Path, ledger: Ledger[Any]) -> Path | None:
    """Where the league's own deck was taken from. A ledger before format 3 knows only the folder."""
    setup = ledger.season.setup
    return folder_stored_as(path, setup.deck_folder) / setup.deck_file if setup.deck_folder else None


def changed_deck(path: Path, ledger: Ledger[Any]) -> Path | None:
    """The league's own deck, if its files now hold other cards than the league plays with."""
    if (deck := deck_path(path, ledger)) is None:
        return None
    try:
        data, _ = game_named(ledger.game.name).deck(str(deck.absolute()))
    except HuddleError:  # it was moved, or is being edited: there is nothing to take in
        return None
    setup = ledger.season.setup
    # Before format 3, only its name tells the league's deck from another that lies beside the ledger.
    is_known = setup.deck_file or setup.deck_folder != "." or data.get("name") == setup.deck.get("name", "")
    return deck if is_known and not same_deck(data, setup.deck) else None


def start(
    path: Path, names: Sequence[str], game: str = games.DEFAULT, given: Preferences | None = None
) -> Reply:
    """Write a new ledger for these managers or teams, in seat order."""
    chosen, sides, given = game_named(game), side_names(names), given or Preferences()
    rules = chosen.rules
    try:
        rules.length(len(sides), None, None, None)
    except HuddleError as error:
        read = shortened(listed(sides), 100)
        raise HuddleError(f"{error} The names were read as {read}.") from None
    length = rules.length(len(sides), *given.length)
    house = {**rules.default_rules, **read_rules(rules.settings, given.rules)}
    check_ending(house, len(sides))
    if not given.weeks:
        length = in_pools(length, len(sides), house["pools"])
    data, source = chosen.deck(given.deck)
    setup = Setup(
        game=game,
        league=given.name or "",
        id=os.urandom(6).hex(),
        managers=sides,
        length=length,
        rules=house,
        time=now(),
        deck=data,
        **place_from(path, source),
    )
    League.create(path, ledger := Ledger(rules, setup))
    said = introduction(path, ledger)
    if source:
        said.append("It keeps a copy of the deck as it is now, and will tell you when yours has changed.")
    elif given.deck is None and chosen.usual_deck:
        said.append(chosen.usual_deck)
    warnings = []
    if source and (most := rules.deck_serves(ledger.season)) is not None:
        serves = f"The deck has player cards for {most or 'fewer than 2'} {rules.side}s"
        if most < len(sides):
            warnings.append(
                f"{serves}, and this league has {len(sides)}; add cards, or some spots will stay open."
            )
        else:
            said.append(f"{serves}.")
    return Reply(
        said, [Finding(WARNING, [], text) for text in warnings], chosen.view().next_step(ledger.season)
    )


def introduction(path: Path, ledger: Ledger[Any]) -> list[str]:
    setup, game = ledger.season.setup, ledger.game
    called = f"{setup.league}, " if setup.league else ""
    said = [f"Started {path}: {called}{game.title} for {listed(setup.managers)}, {setup.length}."]
    if len(setup.managers) > game.rulebook_sides:
        said.append(
            f"The rulebook stops at {game.rulebook_sides} {game.side}s; a larger league follows our rulings."
        )
    return [*said, *house_rules(ledger.season, game.default_rules)]


def place_from(ledger: Path, deck: Path | None) -> dict[str, Any]:
    """The fields of a first line or a change that say where a deck's file or folder is."""
    if deck is None:
        return {}
    folder, file = (deck, ".") if deck.is_dir() else (deck.parent, deck.name)
    return {"deck_folder": stored_folder(ledger, folder), "deck_file": file}
