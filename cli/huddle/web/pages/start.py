"""The page that starts a league, and the form for a league's settings."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from huddle import games, limits
from huddle.app import settings
from huddle.app.folder import LeagueFolder, own_files
from huddle.app.settings import ChangeSettings, Preferences
from huddle.errors import HuddleError
from huddle.files.paths import CARDS, TEMPLATES
from huddle.games.forms import Answers, Field, Form, FormResult, Option
from huddle.league.houserules import as_typed, in_words
from huddle.league.ledger import Ledger, Ruleset
from huddle.league.parse import number
from huddle.web.blocks import Banner, Block, Group, Link, Page, Panel
from huddle.web.pages import cards
from huddle.words import capital

_DECK_ENDINGS = (".yaml", ".yml", ".csv", ".xlsx")
_EDITED = "edited"  # the choice of the deck that Huddle Kit was started to edit, wherever it is
_RULE = "rule."
_LENGTHS = [
    Option("standard", "Standard"),
    Option("long", "Long"),
    Option("weeks", "So many weeks"),
    Option("first_to", "First to so many wins"),
]

WAITING = Page(
    "Not started yet",
    [Panel("", [Banner("Game night", "Soon", "The league appears here once it is started.")], "bare")],
)


def start_page(folder: LeagueFolder, args: Mapping[str, str]) -> Page:
    game = args.get("game", games.DEFAULT)
    rules = games.game_named(game).rules
    sides = f"{capital(rules.side)}s"

    def start(answers: Answers) -> FormResult:
        return start_league(folder, game, names_in(answers["names"]), answers, {})

    fields = [
        Field("names", sides, "lines", hint="One name a line, in seat order."),
        Field("league", "League name", optional=True),
        *_length_fields(rules, "standard", ""),
        deck_field(folder, game, args.get("deck", "")),
        *rule_fields(rules, rules.default_rules),
    ]
    titles = {name: games.game_named(name).rules.title for name in games.REGISTRY}
    others = [
        Link(f"Play {titles[name]} instead", "start", {"game": name}) for name in titles if name != game
    ]
    others.insert(0, Link("Set up a tournament", "setup", {"game": game}))
    form = Form(id=f"start:{game}", button="Start the league", fields=fields, act=start)
    samples = [_sample(folder, name, title) for name, title in titles.items()]
    look: list[Block] = ["A league half played, to try everything on. Nothing in it is kept.", Group(samples)]
    welcome = Banner("Game night", rules.title, "The dice stay real. This page is the pencil.")
    panels = [
        Panel("", [welcome], "bare"),
        _stock_kits(),
        Panel(
            f"A new league of {rules.title}",
            [Group([*others, Link("Bring in a season", "imports.screen")]), form],
            "major",
        ),
        Panel(
            "Look around first",
            [*look, *own_cards(game), Group([Link("Leagues and decks", "leagues")])],
            "minor",
        ),
    ]
    return Page("Start a league", panels)


def names_in(typed: str) -> list[str]:
    """One a line, or else with commas between them."""
    return [name for name in re.split(r"[\r\n]+" if "\n" in typed else ",", typed) if name.strip()]


def start_league(
    folder: LeagueFolder, game: str, names: Sequence[str], answers: Answers, fixed: Mapping[str, Any]
) -> FormResult:
    """Start and open a league from a form's answers. `fixed` are house rules that it did not ask for."""
    rules = games.game_named(game).rules
    rules.length(len(names))  # `start` would add advice that is for a terminal
    answers = {**answers, **{f"{_RULE}{name}": as_typed(value) for name, value in fixed.items()}}
    path = folder.path_for(answers["league"])
    settings.start(path, names, game, _preferences(folder, answers, rules.default_rules))
    folder.open(path)
    return FormResult("The league has started.", moves_on=True)


def deck_field(folder: LeagueFolder, game: str, first: str = "") -> Field:
    decks = _decks(folder, game, first)
    return Field("deck", "Cards", "list", decks, decks[0].value)


def _stock_kits() -> Panel:
    titles = {name: games.game_named(name).rules.title for name in games.REGISTRY}
    links = [cards.print_link(f"Print {title}", cards.slug_of(name)) for name, title in titles.items()]
    about = "A small starter kit or the whole game, for your table and your paper, as one PDF."
    return Panel("Print the game", [about, Group(links)])


def own_cards(game: str) -> list[Block]:
    """The way to the deck editor, for the game whose decks it edits."""
    about = "Put your family, your office or this year’s league on cards, and print them."
    editor = Group([Link("Make or edit a deck", "decks.home")])
    return [about, editor] if game == games.DEFAULT else []


def _sample(folder: LeagueFolder, game: str, title: str) -> Form:
    def show(_: Answers) -> FormResult:
        folder.open_sample(game)
        return FormResult("This is the sample league.", moves_on=True)

    return Form(id=f"sample:{game}", button=f"See the {title} sample", act=show, look="plain")


def settings_form(folder: LeagueFolder, ledger: Ledger[Any]) -> Form:
    setup, rules = ledger.season.setup, ledger.game
    length = (
        ("weeks", str(setup.length.weeks)) if setup.length.weeks else ("first_to", str(setup.length.first_to))
    )
    now = {**rules.default_rules, **setup.rules}

    def change(answers: Answers) -> ChangeSettings:
        wanted = _preferences(folder, answers, now)
        if (answers["length"], answers["count"]) == length:
            wanted = wanted._replace(weeks=None, first_to=None)
        if wanted.league == setup.league:
            wanted = wanted._replace(league=None)
        return ChangeSettings(wanted, same_cards=cards.same_cards(answers))

    decks = [Option("keep", "As they are"), *_decks(folder, rules.name)]
    fields = [
        Field("league", "League name", value=setup.league, optional=True),
        *_length_fields(rules, *length),
        Field("deck", "Cards", "list", decks, "keep"),
        *rule_fields(rules, now),
        cards.SAME_CARDS,
    ]
    hint = "New cards hold from the first week without scores, and all else from the season’s start."
    return Form(id="settings", button="Change the settings", fields=fields, act=change, hint=hint)


def _length_fields(rules: Ruleset[Any], way: str, count: str) -> list[Field]:
    try:
        rules.length(2, None, None, limits.FIRST_TO)
        ways = _LENGTHS
    except HuddleError:
        ways = _LENGTHS[:-1]
    hint = "Standard is once round, and long is twice."
    return [
        Field("length", "Season", "one", ways, way, hint=hint),
        Field("count", "How many", "number", value=count, optional=True),
    ]


def rules_in_words(rules: Ruleset[Any], values: Mapping[str, Any]) -> list[str]:
    """A sentence for each house rule that differs from the game's own."""
    return [
        f"{capital(setting.label)}: {in_words(values[name])}."
        for name, setting in rules.settings.items()
        if name in values and as_typed(values[name]) != as_typed(rules.default_rules[name])
    ]


def rule_fields(rules: Ruleset[Any], values: Mapping[str, Any], without: Collection[str] = ()) -> list[Field]:
    fields = []
    for name, setting in rules.settings.items():
        if name in without:
            continue
        value, label = values[name], capital(setting.label)
        field = Field(
            f"{_RULE}{name}", label, "number" if type(value) is int else "text", value=as_typed(value)
        )
        if isinstance(value, bool):
            field = field._replace(kind="one", options=[Option("true", "Yes"), Option("false", "No")])
        elif setting.choices:
            field = field._replace(
                kind="one", options=[Option(c, capital(in_words(c))) for c in setting.choices]
            )
        fields.append(field)
    return fields


def _preferences(folder: LeagueFolder, answers: Answers, rules: Mapping[str, Any]) -> Preferences:
    """What the answers ask for, with only the rules that differ from `rules`."""
    way, deck = answers["length"], answers["deck"]
    count = number(answers["count"], "“How many”", 1, limits.WEEKS) if way in ("weeks", "first_to") else None
    typed = {name: answers[f"{_RULE}{name}"] for name in rules if f"{_RULE}{name}" in answers}
    return Preferences(
        season=None if count else way,
        weeks=count if way == "weeks" else None,
        first_to=count if way == "first_to" else None,
        deck=_deck_named(folder, deck),
        rules=[f"{name}={text}" for name, text in typed.items() if text != as_typed(rules[name])],
        league=answers["league"],
    )


def _deck_named(folder: LeagueFolder, choice: str) -> str | None:
    if choice == _EDITED:
        return str(folder.deck)
    if choice.startswith("./"):
        return str(folder.directory / choice[2:])
    return None if choice == "keep" else choice


def _is_ours(path: Path) -> bool:
    """The folders of a checkout, also where the copy that runs was installed from it."""
    checkout = (path.parent / "cli" / "huddle").is_dir()
    return checkout and path.name in (CARDS.name, TEMPLATES.name)


def _decks(folder: LeagueFolder, game: str, first: str = "") -> list[Option]:
    """The deck that is being edited comes first: the one that was named, or the file called `first`."""
    from huddle.decks.folder import decks_in

    edited = folder.deck.resolve() if folder.deck and game == games.DEFAULT else None
    names = {deck.slug: deck.name for deck in decks_in(folder.directory)}  # all are of the default game
    own = {
        path.name: Option(f"./{path.name}", _own(path, names.get(path.name)))
        for path in own_files(folder.directory)
        if _may_be_a_deck(path) and not _is_ours(path) and path.resolve() != edited
        if game == games.DEFAULT or path.name not in names
    }
    mine = [own.pop(first)] if first in own else []
    if edited and _may_be_a_deck(edited):
        mine.append(Option(_EDITED, f"My own: {edited.name}"))
    boxed = [Option("none", "The boxed game's")] if games.game_named(game).usual_deck else []
    return [*mine, Option("default", "The ones that come with this kit"), *boxed, *own.values()]


def _own(path: Path, name: str | None) -> str:
    """Two decks may share a name, but not a file."""
    return f"My own: {path.name}" if name in (None, path.name) else f"My own: {name} ({path.name})"


def _may_be_a_deck(path: Path) -> bool:
    return (
        any(path.glob("*.y*ml")) if path.is_dir() else path.suffix.lower() in _DECK_ENDINGS and path.exists()
    )
