"""Loads a deck from a YAML file, a folder of them or a table, and reports all of its faults at once."""

import functools
import os
import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place, Remedy
from huddle.files.paths import CARDS, TEMPLATES, check_relative, inside, own_template
from huddle.files.sandbox import Runaway, is_template, render
from huddle.files.text import in_bulk, read_text
from huddle.files.yamlnodes import Node, Parser, Reader, Scalar, YamlList, YamlMap, read_yaml
from huddle.games.huddle.deck.assemble import DeckBuilder
from huddle.games.huddle.deck.cards import KINDS, TEAM_KEY, Card, Deck, NewsCard
from huddle.games.huddle.deck.checks import likely_mistakes
from huddle.games.huddle.deck.keys import Parts, ReadItem, read_parts
from huddle.games.huddle.deck.words import say
from huddle.names import suggestion
from huddle.words import shortened

YAML_SUFFIXES = (".yaml", ".yml")

_DEFAULT = CARDS / "default"
_SECONDS_PER_STORY = 0.02


class DeckSource(NamedTuple):
    deck: Deck
    folder: Path | None = None  # none for a ledger's copy
    places: Mapping[str, Place] = {}  # by the key of a card, a team or a part of the deck
    entries: Mapping[str, ReadItem] = {}  # by key: the cards and teams that are written
    inherited: Collection[str] = ()  # the keys of the cards and teams that come from the default deck
    reserved: Collection[str] = ()  # the keys that no new card or team may have, beside those in use
    doubts: tuple[Fault, ...] = ()  # what could spoil a card, so that every print warns of it
    unread: tuple[Fault, ...] = ()  # the columns of a table that a deck has no use for

    def asset(self, relative: str) -> Path:
        """Return the path of one of the deck's pictures or fonts. The file may not exist."""
        if self.folder is None:
            remedy = Remedy("Name the deck itself", (("deck", "PATH"),))
            raise HuddleError(f"This copy of the deck lacks the file {relative}.", remedy)
        return inside(self.folder, relative)

    def template(self, name: str) -> Path:
        """Return the path of the deck's own templates/NAME, or else of ours, which may not exist."""
        check_relative(name)
        return own_template(self.folder, name) or TEMPLATES / name


def news_text(card: NewsCard, deck: Deck, place: Place | None = None) -> str:
    """Render the story of `card`, with its team or slot filled in. A fault is reported at `place`."""
    values = {}
    if card.team:
        team = next((team for team in deck.teams if team.code == card.team), None)
        name = team.name if team else card.team
        values = {"team": name, "nickname": (team and team.nickname) or name, "code": card.team}
    elif card.slot:
        key = f"{card.slot}_name"
        name = say(deck.words, key)
        values = {"slot": say(deck.words, card.slot), "position": name if key in deck.words else name.lower()}
    return render(card.text, values, place or Place("the deck"), card.id).strip()


@in_bulk()
def load_deck(path: Path | None = None, encoding: str | None = None) -> DeckSource:
    """Load a deck from a YAML file, a folder of them or a table. Without a path, load the default deck."""
    if path is None:
        return _default()
    if not path.exists():
        raise HuddleError(f"There is no deck at {path}; name a YAML file, a folder of them, or a table.")
    reader, doubts, unread = Reader(), [], []
    if path.is_dir():
        documents = _folder_documents(reader, path, encoding)
    elif is_table(path):
        from huddle.files.columns import Answers, ReadLog
        from huddle.games.huddle.deck.table import TableDocument

        table = TableDocument(reader, path, Answers([("encoding", encoding or "")]), ReadLog())
        documents, doubts, unread = [table.node], table.doubts, table.unread
    else:
        documents = [read_yaml(path, encoding)]
    source = read_deck(reader, documents, path)
    _check_files(reader, source)
    reader.check()
    doubts += (Fault(source.places[key], text) for key, text in likely_mistakes(source.deck))
    return source._replace(doubts=tuple(doubts), unread=tuple(unread))


def read_deck(reader: Reader, documents: Iterable[Node], path: Path) -> DeckSource:
    """Build the deck from parsed `documents`, without checking its pictures. Faults go to `reader`."""
    parts = read_parts(reader, map(_with_key, documents))
    source = _build_source(reader, parts, path if path.is_dir() else path.parent)
    if not source.deck.cards and not reader.faults:
        reader.fault(Place(str(path)), "The deck has no cards; list some under `players`.")
    elif not parts.items["players"] and not parts.extends and not reader.faults:
        reader.fault(Place(str(path)), "The deck has no `players`; list some, or add `extends: default`.")
    return source


def deck_from_node(node: Node, folder: Path | None) -> DeckSource:
    """Read a deck written inside a season file. It may lack players, and its pictures are not checked."""
    reader = Reader()
    source = _build_source(reader, read_parts(reader, [node]), folder)
    reader.check()
    return source


@functools.cache
def _default() -> DeckSource:
    return load_deck(_DEFAULT)


def _build_source(reader: Reader, parts: Parts, folder: Path | None) -> DeckSource:
    builder = DeckBuilder(reader, parts, lambda: _default().deck)
    deck = builder.build()
    entries = builder.teams.entries | builder.entries
    places = {key: _default().places[key] for key in builder.base.items} | parts.places | builder.teams.places
    places |= {key: entry.place for key, entry in entries.items()}
    for card in deck.news:
        if card.team:  # News that was made for a team is mended where the team is
            places.setdefault(card.id, places.get(TEAM_KEY + card.team, Place("the deck")))
    reserved = {*parts.retired, *builder.base.items}
    source = DeckSource(deck, folder, places, entries, builder.inherited, reserved)
    _check_size(reader, source)
    if folder != _DEFAULT:  # ours are checked by a test, which spares most commands the loading of Jinja
        _check_stories(reader, source)
    return source


def is_table(path: Path) -> bool:
    if path.suffix.lower() in YAML_SUFFIXES or path.is_dir():
        return False
    from huddle.files import sheets

    return path.suffix.lower() in sheets.SUFFIXES


def yaml_files(folder: Path) -> list[Path]:
    """List the YAML files of a deck's folder, in the order in which they are read."""
    names = sorted(path.name for path in folder.iterdir() if path.suffix.lower() in YAML_SUFFIXES)
    paths = (inside(folder, name) for name in names if not name.startswith("."))
    files = [path for path in paths if path.is_file()]
    if len(files) > limits.DECK_FILES or sum(path.stat().st_size for path in files) > limits.FILE_BYTES:
        most = f"{limits.DECK_FILES} YAML files, or {limits.FILE_BYTES // limits.MIB} MiB of them"
        raise HuddleError(f"{folder} holds more than the limit of {most}.")
    return files


def _folder_documents(reader: Reader, folder: Path, encoding: str | None) -> list[Node]:
    if not (files := yaml_files(folder)):
        raise HuddleError(f"{folder} holds no .yaml file; if the deck is a table, name the table itself.")
    documents, parser = [], Parser()
    for path in files:
        try:
            documents.append(parser.parse(read_text(path, encoding), str(path)))
        except BadFile as error:
            reader.faults += error.faults
        if parser.values > limits.YAML_VALUES:
            break
    reader.check()  # without one of the files, the others would show faults that they do not have
    return documents


def _with_key(node: Node) -> Node:
    """Wrap a bare list in the key that its file is named for: teams, players or news."""
    key = Path(node.place.file).stem.lower()
    return YamlMap.of({key: node}, node.place) if isinstance(node, YamlList) and key in KINDS else node


def _check_size(reader: Reader, source: DeckSource) -> None:
    total = 0
    cards: list[Card] = [*source.deck.news, *source.deck.players]
    for card in cards:
        total += card.copies
        if total > limits.CARDS:
            problem = f"With its copies and News, the deck passes the limit of {limits.CARDS:,} cards here."
            reader.fault(source.places[card.id], problem)
            return


def _check_stories(reader: Reader, source: DeckSource) -> None:
    """Render every News text that is a template, under one shared time limit, and report faults."""
    allowed = time.process_time() + limits.TEMPLATE_SECONDS
    for card in source.deck.news:
        if not is_template(card.text):
            continue
        place = source.places.get(card.id, Place("the default deck"))
        allowed += _SECONDS_PER_STORY
        if time.process_time() > allowed:
            reader.fault(place, "The News texts above this one take longer to fill in than the limit.")
            return
        try:
            story = news_text(card, source.deck, place)
        except BadFile as error:
            reader.faults.append(error.faults[0]._replace(place=place))
            if isinstance(error, Runaway):
                return
        else:
            reader.text(Scalar(story, place), f"the text of {card.id}, filled in,", limits.CARD_TEXT_LENGTH)


def _check_files(reader: Reader, source: DeckSource) -> None:
    def check(name: str, key: str, field: str, what: str) -> None:
        if problem := _file_problem(source, name):
            reader.fault(source.places[key or field], f"{what} {problem}", key, field)

    for team in source.deck.teams:
        if team.logo:
            check(team.logo, team.key, "logo", f"The logo of {team.name}")
    for card in source.deck.cards:
        if card.picture:
            check(card.picture, card.id, "picture", f"The picture of {card.label} ({card.id})")
    for role, name in source.deck.fonts.items():
        check(name, "", "fonts", f"The {role} font")


def _file_problem(source: DeckSource, name: str) -> str:
    try:
        path = source.asset(name)
    except HuddleError as error:
        return f"cannot be used: {error}"
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        return ""
    beside = []
    with suppress(OSError):
        beside = sorted(each.name for each in path.parent.iterdir() if each.suffix not in YAML_SUFFIXES)
    close = suggestion(path.name, beside[:300]) or " Paths start from the deck's folder."
    return f"is missing: there is no file {shortened(name, 80)}.{close}"
