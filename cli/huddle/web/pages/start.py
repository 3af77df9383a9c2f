"""The page that starts a league, and the form for a league's settings."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from flask import request

from huddle import games, limits
from huddle.app import settings
from huddle.app.folder import own_files
from huddle.app.settings import ChangeSettings, Preferences
from huddle.decks.folder import decks_in
from huddle.files.paths import CARDS, TEMPLATES
from huddle.games.forms import Answers, Field, Form, FormResult, Option
from huddle.league.houserules import as_typed, in_words
from huddle.league.ledger import Ledger, Ruleset
from huddle.league.parse import number, split_pair
from huddle.web.pages import task
from huddle.web.site import folder
from huddle.words import capital

SAME_CARDS = Field("card", "", "hidden", optional=True)  # takes the answers about which card is which

_DECK_ENDINGS = (".yaml", ".yml", ".csv", ".xlsx")
_NAME = Field("league", "League name", optional=True)


def game_titles() -> dict[str, str]:
    return {name: games.game_named(name).rules.title for name in games.REGISTRY}


def new_league(game: str) -> Form:
    def start(answers: Answers) -> FormResult:
        return start_league(game, names_in(answers["names"]), answers)

    rules, deck = games.game_named(game).rules, deck_field(game, request.args.get("deck", ""))
    names = Field("names", f"{capital(rules.side)}s", "lines", hint="One name a line, in seat order.")
    fields = [names, _NAME, *_length_fields(rules), deck, *rule_fields(rules, rules.default_rules)]
    return Form(f"start:{game}", "Start the league", start, fields)


def sample(game: str) -> Form:
    label = f"See the {game_titles()[game]} sample"
    return task(f"sample:{game}", label, partial(folder().open_sample, game))


def names_in(typed: str) -> list[str]:
    """One a line, or else with commas between them."""
    return [name for name in re.split(r"[\r\n]+" if "\n" in typed else ",", typed) if name.strip()]


def start_league(game: str, names: Sequence[str], answers: Answers, page: str = "night") -> FormResult:
    rules, path = games.game_named(game).rules, folder().path_for(answers["league"])
    rules.length(len(names))  # `start` would add advice that is for a terminal
    settings.start(path, names, game, _preferences(answers, rules.default_rules))
    folder().open(path)
    return FormResult(leads_to=page)


def settings_form(ledger: Ledger[Any]) -> Form:
    setup, rules = ledger.season.setup, ledger.game
    way, count = "weeks" if setup.length.weeks else "first_to", setup.length.weeks or setup.length.first_to
    now = {**rules.default_rules, **setup.rules}

    def change(answers: Answers) -> ChangeSettings:
        wanted = _preferences(answers, now)
        if (answers["length"], answers["count"]) == (way, str(count)):
            wanted = wanted._replace(weeks=None, first_to=None)
        if wanted.league == setup.league:
            wanted = wanted._replace(league=None)
        return ChangeSettings(wanted, same_cards=same_cards(answers))

    deck = Field("deck", "Cards", "list", [Option("", "As they are"), *_decks(rules.name)], optional=True)
    fields = [_NAME, *_length_fields(rules), deck, *rule_fields(rules, now), SAME_CARDS]
    hint = "New cards hold from the first week without scores, and all else from the season’s start."
    form = Form("settings", "Change the settings", change, fields, "Change the settings", hint)
    return form.filled(league=setup.league, length=way, count=count)


def same_cards(answers: Answers) -> list[tuple[str, str]]:
    return [split_pair(line, "MIA-QB=CHI-QB") for line in answers[SAME_CARDS.name].splitlines()]


def _length_fields(rules: Ruleset[Any]) -> list[Field]:
    ways = [Option("standard", "Standard"), Option("long", "Long"), Option("weeks", "So many weeks")]
    if rules.length(2).first_to:
        ways.append(Option("first_to", "First to so many wins"))
    way = Field("length", "Season", "one", ways, "standard", hint="Standard is once round; long is twice.")
    return [way, Field("count", "How many", "number", optional=True)]


def rule_fields(rules: Ruleset[Any], values: Mapping[str, Any], without: Collection[str] = ()) -> list[Field]:
    fields = []
    for name in (name for name in rules.settings if name not in without):
        setting, value = rules.settings[name], values[name]
        options = [Option(choice, capital(in_words(choice))) for choice in setting.choices]
        if isinstance(value, bool):
            options = [Option("true", "Yes"), Option("false", "No")]
        field = Field(f"rule.{name}", capital(setting.label), "one", options, as_typed(value))
        fields.append(field if options else field._replace(kind="number" if type(value) is int else "text"))
    return fields


def _preferences(answers: Answers, rules: Mapping[str, Any]) -> Preferences:
    """What the answers ask for, with only the rules that differ from `rules`."""
    way, deck = answers["length"], answers["deck"]
    count = number(answers["count"], "“How many”", 1, limits.WEEKS) if way in ("weeks", "first_to") else None
    typed = {name: answers[f"rule.{name}"] for name in rules}
    return Preferences(
        season=None if count else way,
        weeks=count if way == "weeks" else None,
        first_to=count if way == "first_to" else None,
        deck=str(folder().directory / deck) if deck.startswith("./") else deck or None,
        rules=[f"{name}={text}" for name, text in typed.items() if text != as_typed(rules[name])],
        league=answers["league"],
    )


def deck_field(game: str, first: str = "") -> Field:
    decks = _decks(game, first)
    return Field("deck", "Cards", "list", decks, decks[0].value)


def _decks(game: str, first: str = "") -> list[Option]:
    """The deck that is being edited comes first: the file called `first`, or the one that was named."""
    directory, is_default = folder().directory, game == games.DEFAULT
    edited = named.resolve() if (named := folder().deck) and is_default else None
    titles, own = {deck.slug: deck.name for deck in decks_in(directory)}, {}  # these are the default game's
    for path in filter(_may_be_a_deck, own_files(directory)):
        title = titles.get(path.name, path.name)  # two decks may share a title, but not a file
        label = f"My own: {title}" if title == path.name else f"My own: {title} ({path.name})"
        if path.resolve() != edited and (is_default or path.name not in titles):
            own[path.name] = Option(f"./{path.name}", label)
    options = [own.pop(first)] if first in own else []
    if edited and _may_be_a_deck(edited):
        options.append(Option(str(edited), f"My own: {edited.name}"))
    options.append(Option("default", "The ones that come with this kit"))
    if games.game_named(game).usual_deck:
        options.append(Option("none", "The boxed game's"))
    return [*options, *own.values()]


def _may_be_a_deck(path: Path) -> bool:
    """A checkout's folders are not the user's own, also where the running copy was installed from it."""
    if (path.parent / "cli" / "huddle").is_dir() and path.name in (CARDS.name, TEMPLATES.name):
        return False
    if path.is_dir():
        return any(path.glob("*.y*ml"))
    return path.suffix.lower() in _DECK_ENDINGS and path.exists()
