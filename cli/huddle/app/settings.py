"""Starting a league, and changing what it started with."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.app.league import League, now
from huddle.app.notes import Notes
from huddle.errors import HuddleError
from huddle.files.paths import deck_fields, folder_stored_as
from huddle.files.seasons.settings import UNASKED, LengthAsked, Settings
from huddle.games import game_named
from huddle.games.actions import Action, ActionContext
from huddle.games.protocol import Game
from huddle.league.card_ids import same_deck
from huddle.league.entries import Change, Entry
from huddle.league.houserules import check_enough_sides, read_rules
from huddle.league.ledger import Ledger
from huddle.league.parse import plain_text, side_names
from huddle.league.season import Season
from huddle.league.stage import Stage
from huddle.reports.league import WARNING, Finding
from huddle.reports.reply import Reply
from huddle.reports.sentences import house_rules
from huddle.words import listed


class Preferences(NamedTuple):
    """A league's settings as a user types them. None or an empty value leaves a setting unchanged."""

    season: str | None = None  # short, standard or long
    weeks: int | None = None
    first_to: int | None = None
    deck: str | None = None  # a path, `none` or `default`
    rules: Sequence[str] = ()  # each as `flex=any`
    league: str | None = None  # its name

    @property
    def length(self) -> LengthAsked:
        return self.season, self.weeks, self.first_to

    def read(self, game: Game[Any]) -> Settings:
        """Validate the settings and load the deck."""
        return Settings(
            league=None if self.league is None else plain_text(self.league, "league's name"),
            length=self.length,
            rules=read_rules(game.rules.settings, self.rules),
            deck=None if self.deck is None else game.deck(self.deck),
        )


class ChangeSettings(Action, frozen=True):
    """A change of settings. It applies to the whole season, except that a new deck spares played weeks."""

    to: Preferences
    deck_from: Stage | None = None  # the deck's first week, in place of the first without scores
    same_cards: Sequence[tuple[str, str]] = ()  # answers: an old card, with the new card that it is

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        settings, season = self.to.read(game_named(at.ledger.game.name)), at.season
        check_enough_sides(settings.rules, len(season.active))
        length = settings.season_length(at.ledger.game, season.members.size, season.setup)
        change = replace(
            self._new_deck(at, *settings.deck) if settings.deck else Change(),
            league=settings.league,
            length=None if settings.length == UNASKED and length == season.setup.length else length,
            rules=dict(settings.rules),
        )
        return [] if change == Change() else [change]

    def _new_deck(self, at: ActionContext[Any], data: dict[str, Any], source: Path | None) -> Change:
        change = at.ledger.new_deck(data, self.deck_from, self.same_cards)
        change = replace(change, **deck_fields(at.path, source))
        if change.week and not self.deck_from:
            change = replace(change, week=first_unrolled(at.path, at.ledger))
        setup = at.season.setup
        in_place = (change.deck_folder, change.deck_file) == (setup.deck_folder, setup.deck_file)
        is_new = self.deck_from or change.cards or not (in_place and same_deck(data, setup.deck))
        return change if is_new else Change()


def first_unrolled(path: Path, ledger: Ledger[Any]) -> Stage:
    """Return the week after the last one in which anybody has a score or has begun to roll."""
    season: Season = ledger.season
    begun = [week for week, _ in (*season.scores(), *Notes(path).half_rolled(ledger))]
    return season.week_after(max(begun, default=0))


def deck_path(path: Path, ledger: Ledger[Any]) -> Path | None:
    """Return the path that the league's deck came from. Before format 3, only its folder was stored."""
    setup = ledger.season.setup
    return folder_stored_as(path, setup.deck_folder) / setup.deck_file if setup.deck_folder else None


def changed_deck(path: Path, ledger: Ledger[Any]) -> Path | None:
    """Return the path of the league's deck if its files now differ from the ledger's copy, else None."""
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


def start(path: Path, names: Sequence[str], game_name: str, given: Preferences) -> Reply:
    """Write a new ledger for these managers or teams, in seat order."""
    game = game_named(game_name)
    settings, rules = given.read(game)._replace(managers=side_names(names)), game.rules
    ledger = settings.new_ledger(rules, settings.deck or game.deck(None), path, now())
    setup, sides = ledger.setup, len(settings.managers)
    check_enough_sides(setup.rules, sides)
    League.create(path, ledger)
    said, warnings = introduction(path, ledger), []
    if setup.deck_file:
        said.append("It keeps a copy of the deck as it is now, and will tell you when yours has changed.")
    elif given.deck is None and game.usual_deck:
        said.append(game.usual_deck)
    if setup.deck_file and (most := rules.deck_serves(ledger.season)) is not None:
        serves = f"The deck has player cards for {most or 'fewer than 2'} {rules.side}s"
        if most < sides:
            text = f"{serves}, and this league has {sides}; add cards, or some spots will stay open."
            warnings.append(Finding(WARNING, [], text))
        else:
            said.append(f"{serves}.")
    return Reply(said, warnings, game.view().next_step(ledger.season))


def introduction(path: Path, ledger: Ledger[Any]) -> list[str]:
    """Return the sentences that describe a newly started ledger."""
    setup, game = ledger.season.setup, ledger.game
    called = f"{setup.league}, " if setup.league else ""
    length = setup.length.in_words(ledger.season.rules.week_word)
    said = [f"Started {path}: {called}{game.title} for {listed(setup.managers)}, {length}."]
    if len(setup.managers) > game.rulebook_sides:
        said.append(f"The rulebook stops at {game.rulebook_sides} {game.side}s; more follow our rulings.")
    return [*said, *house_rules(ledger.season, game.default_rules)]
