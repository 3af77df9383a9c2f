"""Managing leagues: starting one, its settings, members and phones, and the other leagues in the folder."""

import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from flask import request

from huddle import games, limits
from huddle.app import merging, next_season, settings
from huddle.app.folder import LedgerFile, own_files, read_season
from huddle.app.history import history as history_of
from huddle.app.keys import WATCH_KEY
from huddle.app.league import started
from huddle.app.settings import ChangeSettings, Preferences
from huddle.decks.folder import deck_name, decks_in
from huddle.errors import HuddleError, Question, Remedy
from huddle.files.paths import CARDS, TEMPLATES
from huddle.files.safe import numbered
from huddle.games.actions import GiveName, HandOver, JoinLeague, LeaveLeague
from huddle.games.forms import Answers, Field, Form, FormResult, Option, folded, side_field
from huddle.league.houserules import as_typed, in_words
from huddle.league.ledger import Ledger, Ruleset
from huddle.league.line_ids import mark_of
from huddle.league.parse import number, split_pair
from huddle.league.season import Season
from huddle.reports.history import History, tables
from huddle.reports.sentences import named, state
from huddle.reports.table import Table
from huddle.web.pages import cards, task
from huddle.web.site import folder, viewer
from huddle.words import capital, count, listed

_SAME_CARDS = Field("card", "", "hidden", optional=True)  # takes the answers about which card is which
_DECK_ENDINGS = (".yaml", ".yml", ".csv", ".xlsx")
_NAME = Field("league", "League name", optional=True)
_MOST_NAMED = 4  # managers, in the name of a league that has none


class Row(NamedTuple):
    """A season or a deck in a list."""

    name: str
    about: Sequence[str]
    forms: Sequence[Form]
    is_open: bool = False
    slug: str = ""  # a deck's, to open it in the editor


def game_titles() -> dict[str, str]:
    return {name: games.game_named(name).rules.title for name in games.REGISTRY}


def game_asked_for() -> str:
    return games.game_named(request.args.get("game", games.DEFAULT)).rules.name


def new_league(game: str) -> Form:
    def start(answers: Answers) -> FormResult:
        return start_league(game, names_in(answers["names"]), answers)

    rules, deck = games.game_named(game).rules, deck_field(game, request.args.get("deck", ""))
    names = Field("names", f"{capital(rules.side)}s", "lines", hint="One name a line, in seat order.")
    fields = [names, _NAME, *_length_fields(rules), deck, *rule_fields(rules, rules.default_rules)]
    return Form(f"start:{game}", "Start the league", start, fields)


def samples() -> Iterator[Form]:
    for game, title in game_titles().items():
        yield task(f"sample:{game}", f"See the {title} sample", partial(folder().open_sample, game))


def names_in(typed: str) -> list[str]:
    """Split typed names: one a line or, on a single line, with commas between them."""
    return [name for name in re.split(r"[\r\n]+" if "\n" in typed else ",", typed) if name.strip()]


def start_league(game: str, names: Sequence[str], answers: Answers, page: str = "night") -> FormResult:
    rules, path = games.game_named(game).rules, folder().path_for(answers["league"])
    rules.length(len(names))  # `start` would add advice that is for a terminal
    settings.start(path, names, game, _preferences(answers, rules.default_rules))
    folder().open(path)
    return FormResult(leads_to=page)


def _settings_form(ledger: Ledger[Any]) -> Form:
    setup, rules = ledger.season.setup, ledger.game
    way, count = "weeks" if setup.length.weeks else "first_to", setup.length.weeks or setup.length.first_to
    now = {**rules.default_rules, **setup.rules}

    def change(answers: Answers) -> ChangeSettings:
        wanted = _preferences(answers, now)
        if (answers["length"], answers["count"]) == (way, str(count)):
            wanted = wanted._replace(weeks=None, first_to=None)
        if wanted.league == setup.league:
            wanted = wanted._replace(league=None)
        return ChangeSettings(wanted, same_cards=_same_cards(answers))

    deck = Field("deck", "Cards", "list", [Option("", "As they are"), *_decks(rules.name)], optional=True)
    fields = [_NAME, *_length_fields(rules), deck, *rule_fields(rules, now), _SAME_CARDS]
    hint = "New cards hold from the first week without scores, and all else from the season’s start."
    form = Form("settings", "Change the settings", change, fields, "Change the settings", hint)
    return form.filled(league=setup.league, length=way, count=count)


def _same_cards(answers: Answers) -> list[tuple[str, str]]:
    return [split_pair(line, "MIA-QB=CHI-QB") for line in answers[_SAME_CARDS.name].splitlines()]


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
        typed = field._replace(kind="number" if isinstance(value, int) else "text")
        fields.append(field if options else typed)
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
    """The decks to choose from. First is the file called `first`, or the one that `deck edit` opened."""
    directory, is_default = folder().directory, game == games.DEFAULT
    edited = deck.resolve() if (deck := folder().deck) and is_default else None
    titles, own = {each.slug: each.name for each in decks_in(directory)}, {}  # these are the default game's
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
    """Whether a file or folder looks like a user's deck. Huddle Kit's own cards and templates do not."""
    if (path.parent / "cli" / "huddle").is_dir() and path.name in (CARDS.name, TEMPLATES.name):
        return False
    if path.is_dir():
        return any(path.glob("*.y*ml"))
    return path.suffix.lower() in _DECK_ENDINGS and path.exists()


def members(season: Season) -> list[str | Form]:
    who, name = side_field(season, "Who", season.active), Field("name", "Name")
    heir = Field("name", "Who takes over")
    return [
        f"{named(season, season.active)}.",
        folded("join", "Somebody joins", lambda a: JoinLeague(a["name"]), name),
        folded("leave", "Somebody leaves", lambda a: LeaveLeague(int(a["seat"])), who),
        folded("handover", "Somebody takes over", lambda a: HandOver(int(a["seat"]), a["name"]), who, heir),
        folded("rename", "Change a name", lambda a: GiveName(int(a["seat"]), a["name"]), who, name),
    ]


def settings_of(ledger: Ledger[Any]) -> Iterator[str | Form]:
    """The season's length and its own house rules in words, and the form that changes them."""
    game, setup = ledger.game, ledger.season.setup
    yield f"{game.title}, {setup.length.in_words(ledger.season.rules.week_word)}."
    for name, usual in game.default_rules.items():
        if as_typed(setup.rules.get(name, usual)) != as_typed(usual):
            yield f"{capital(game.settings[name].label)}: {in_words(setup.rules[name])}."
    yield _settings_form(ledger)


def leave_sample() -> Form | None:
    return task("leave-sample", "Leave the sample", folder().close) if folder().sample else None


def new_cards(ledger: Ledger[Any]) -> list[str | Form]:
    """The question whether to take the league's deck in, if that has changed."""
    if (deck := cards.changed_deck(folder())) is None:
        return []

    def take_in(answers: Answers) -> ChangeSettings:
        return ChangeSettings(Preferences(deck=str(deck.absolute())), same_cards=_same_cards(answers))

    week = settings.first_unrolled(folder().path, ledger)
    text = f"“{deck.name}” has been changed, and the league still plays with the old cards."
    if ledger.game.name == games.DEFAULT and week > 1:
        text += f" The new ones would hold from {ledger.season.name_of(week)}. Played weeks keep their stars."
    return [text, Form("new-cards", "Take the new cards in", take_in, [_SAME_CARDS])]


def revoke(holder: str, name: str = "") -> Form:
    """The form that replaces a link. The commissioner's own has no `name`, and leads to their new link."""
    keys = folder().keys
    said = f"{name} has a new link. The old one opens nothing now." if name else ""
    form = task(f"revoke:{keys.key(holder)}", "Replace it", partial(keys.renew, holder), said)
    return form._replace(title="Replace the link", hint="The old link stops working at once.")


def phone_links() -> Iterator[tuple[str, str, Form]]:
    for name, holder in [*folder().holders().items(), ("Watching", WATCH_KEY)]:
        yield name, f"{folder().phones}/{folder().keys.key(holder)}/", revoke(holder, name)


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


def next_season_forms(ledger: Ledger[Any]) -> tuple[Form | None, Form | None]:
    """For the commissioner: the button that opens the next season, or else the form that starts it."""
    if folder().sample or not viewer().commissioner:
        return None, None
    later = [file for file in _seasons_of(ledger) if file.ledger and started(file.ledger) > started(ledger)]
    return (_open(later[0], "Go to the next season"), None) if later else (None, _next_season_form(ledger))


def _next_season_form(ledger: Ledger[Any]) -> Form:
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
    """Whether two seasons are of one league. Before format 3 they have no id: most managers must match."""
    if one.setup.league_id == other.setup.league_id:
        return True
    ours, theirs = ({*each.setup.managers, *each.season.names.values()} for each in (one, other))
    alike = one.game is other.game and 2 * len(ours & theirs) > min(len(ours), len(theirs))
    return alike and not (one.setup.id and other.setup.id)


def brought_in() -> Iterator[str]:
    """Say where the earlier season in the address went, until it is removed."""
    for file in folder().seasons():
        if file.ledger and file.ledger.setup.season_id == request.args.get("earlier"):
            yield f"“{_described(file).name}” is now the first season in this league’s history."
            yield "The open season has not changed. To take the earlier one back, choose its Remove below."


def season_rows() -> Iterator[Row]:
    for file in reversed(folder().seasons()):
        row = _described(file)._replace(is_open=folder().is_open(file.path) and not folder().sample)
        if file.ledger is None:
            yield row._replace(forms=[_remove(row.name, [file.path])])
            continue
        if len(alike := [each for each in _seasons_of(file.ledger) if _described(each).name == row.name]) > 1:
            row = row._replace(name=f"{row.name}, season {alike.index(file) + 1}")
        copies = [copy.path for copy in folder().copies_of(file.ledger)]
        remove = _remove(row.name, copies, file.ledger.setup.season_id)
        yield row._replace(forms=[remove] if row.is_open else [_open(file, "Open"), remove])


def deck_rows() -> Iterator[Row]:
    """The folder's decks. One that a league uses cannot be removed, since printing needs its pictures."""
    seasons = folder().seasons()
    used = [(settings.deck_path(f.path, f.ledger), _described(f).name) for f in seasons if f.ledger]
    for deck in decks_in(folder().directory):
        path = folder().directory / deck.slug
        users = {name: name for own, name in used if own and own.resolve().is_relative_to(path.resolve())}
        about = f"{deck.slug} · It stays while {listed(users)} plays with it" if users else deck.slug
        yield Row(deck.name, [about], [] if users else [_remove(deck.name, [path])], slug=deck.slug)


def removed_rows() -> Iterator[Row]:
    for paths in folder().removed():
        first, restore = paths[0], partial(folder().restore, paths)
        is_ledger = first.suffix == ".jsonl"
        row = _described(read_season(first)) if is_ledger else Row(deck_name(first), [first.name], [])
        back = task(f"restore:{first.parent.name}", "Get it back", restore, f"{row.name} is back.")
        yield row._replace(forms=[back])


def _described(file: LedgerFile) -> Row:
    if file.ledger is None:
        return Row(file.path.name, file.fault.splitlines()[:1], [])
    season, game = file.ledger.season, file.ledger.game
    names = [season.names[seat] for seat in season.active]
    about = f"{state(season)} · {game.title} · {count(len(names), game.side)}"
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [count(len(names) - _MOST_NAMED + 1, "other")]
    started_on = f"Started {season.setup.time[:10]} · {file.path.name}"
    return Row(season.setup.league or listed(names), [about, started_on], [])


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
