"""Making, checking, listing and exporting a Huddle deck. Each use case imports only what it needs."""

import os
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from huddle import games, limits
from huddle.errors import Fault, HuddleError, Place
from huddle.files import outputs
from huddle.files.paths import CARDS, inside
from huddle.files.safe import write_files, write_new_file
from huddle.files.text import read_bytes
from huddle.games.huddle.deck.cards import MANAGERS, MOST_MANAGERS, POSITIONS, STARS, Deck
from huddle.games.huddle.deck.checks import deck_warnings, news_piles
from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.deck.load import YAML_SUFFIXES, DeckSource, load_deck, yaml_files
from huddle.reports.table import Rows, Table
from huddle.words import count


class ExportedDeck(NamedTuple):
    path: Path
    deck: Deck  # as much of it as the file holds
    notes: list[str]
    warnings: list[Fault]


def deck_name(path: Path | None) -> str:
    return str(path or "The default deck")


def new_deck(folder: Path) -> Path:
    """Write the starter deck into a folder, or to a name that ends in .yaml."""
    path = folder if folder.suffix.lower() in YAML_SUFFIXES else folder / "deck.yaml"
    if folder.is_dir() and (found := yaml_files(folder)):
        raise HuddleError(f"{folder} already holds {found[0].name}; choose another folder.")
    write_new_file(path, (CARDS / "starter" / "deck.yaml").read_bytes())
    return path


def check_deck(path: Path | None, managers: str | None = None) -> tuple[Deck, list[Fault]]:
    """Raise a deck's faults, or return it with its warnings. `managers` is a count, or names with commas."""
    from huddle.games.huddle.printing.cards import card_set
    from huddle.render.cards.painter import proofread

    at_table = MANAGERS[0] if managers is None else _manager_count(managers)
    source, whole = load_deck(path), Place(deck_name(path))
    warnings = [
        Fault(source.places.get(about, whole), text) for about, text in deck_warnings(source.deck, at_table)
    ]
    warnings += [*source.doubts, *source.unread, *proofread(card_set(source))]
    return source.deck, sorted(dict.fromkeys(warnings))


def export_deck(path: Path | None, output: Path, encoding: str = "") -> ExportedDeck:
    """Write a deck as a workbook, or its players as CSV. Its pictures and fonts are copied beside it."""
    from huddle.games.huddle.deck.export import deck_workbook, players_csv

    if (suffix := output.suffix.lower()) not in (".xlsx", ".csv"):
        raise HuddleError(f"A deck is exported as a table, so {output} should end in .xlsx or .csv.")
    source, notes = load_deck(path, encoding), []
    deck = source.deck
    if suffix == ".csv":
        playing = {player.team for player in deck.players}
        deck = Deck(teams=tuple(team for team in deck.teams if team.code in playing), players=deck.players)
        notes.append(
            "A CSV holds the players alone, with their teams' names and colours, and gets our News when "
            "it is read. To keep the deck's own News, name, layout, fonts and words, export it as .xlsx."
        )
    data = players_csv(deck) if suffix == ".csv" else deck_workbook(deck)
    copies = _files_to_copy(source._replace(deck=deck), output.parent)
    write_files(copies)
    used = outputs.save(output, data, outputs.Owner(games.DEFAULT))
    notes += outputs.beside(output, used)
    if copies:
        notes.append(f"Copied {count(len(copies), 'file')} that it needs to {output.parent.absolute()}.")
    return ExportedDeck(used, deck, notes, [*source.doubts, *source.unread])


def _files_to_copy(source: DeckSource, folder: Path) -> dict[Path, bytes]:
    """Read the pictures, fonts and templates that `folder` lacks. One that differs there is an error."""
    from huddle.decks.photos import strip_copies, stripped

    deck, home = source.deck, source.folder
    if home is None or home.is_relative_to(CARDS) or home.resolve() == folder.resolve():
        return {}
    strip_copies(home)
    pictures = {*(team.logo for team in deck.teams), *(card.picture for card in deck.cards)} - {""}
    others = [file.relative_to(home).as_posix() for file in (home / "templates").rglob("*") if file.is_file()]

    copies = {}
    for name in sorted({*pictures, *deck.fonts.values(), *others}):
        own, target = read_bytes(source.asset(name), limits.PICTURE_BYTES), inside(folder, name)
        copy = stripped(own, name) if name in pictures else own
        existing = read_bytes(target, limits.PICTURE_BYTES) if os.path.lexists(target) else None
        if existing is not None and existing != copy and name in pictures:
            with suppress(HuddleError):  # an earlier release copied pictures as they were
                if stripped(existing, name) == copy:
                    existing = None
        if existing is None:
            copies[target] = copy
        elif existing != copy:
            raise HuddleError(f"{target} is not the deck's own {name}; export to another folder.")
    return copies


def _manager_count(typed: str) -> int:
    names = [name.strip() for name in typed.split(",") if name.strip()]
    number = int(names[0]) if len(names) == 1 and names[0].isdecimal() and len(names[0]) < 9 else len(names)
    if not MANAGERS[0] <= number <= MOST_MANAGERS:
        most = f"{MANAGERS[0]} to {MOST_MANAGERS}"
        raise HuddleError(f"A table has {most} managers; say how many, or name them as Ana,Ben,Cho.")
    return number


def tables(deck: Deck) -> list[Table]:
    """Tabulate a deck's teams, players and News, and how many cards have each rating."""
    stars, rated, players, news = Counter[str](), Counter[tuple[str, int]](), [], []
    for card in deck.players:
        stars[card.team] += card.stars
        rated[card.position, card.stars] += card.copies
        name = f"{card.name} (stand-in)" if card.stand_in else card.name
        players.append((card.id, name, card.team, card.position, card.stars, _copies(card.copies)))
    names = {team.code: team.name for team in deck.teams}
    for item in deck.news:
        effect = effect_line(item, names.get(item.team, "")) or "As its text says."
        news.append((item.id, item.title, effect, _copies(item.copies)))
    teams = [(team.code, team.name, team.nickname, team.color, stars[team.code]) for team in deck.teams]
    ratings: Rows = [(position, *(rated[position, rating] for rating in STARS)) for position in POSITIONS]
    found = [
        Table.of("Teams", ("Code", "Name", "Nickname", "Colour", "Stars"), teams),
        Table.of("Players", ("Id", "Name", "Team", "Position", "Stars", "Copies"), players),
        Table.of("News", ("Id", "Title", "Effect", "Copies"), news),
        Table.of("Cards by stars", ("Position", *(count(rating, "star") for rating in STARS)), ratings),
    ]
    return [table for table in found if table.rows]


def _copies(copies: int) -> int | None:
    return copies if copies > 1 else None


def summary(deck: Deck) -> str:
    """Count a deck's cards, copies included: `20 teams, 120 player cards and 100 News cards (…)`."""
    players = count(sum(card.copies for card in deck.players), "player card")
    team_news, player_news = news_piles(deck)
    news = count(team_news + player_news, "News card")
    piles = f" ({team_news} Team, {player_news} Player)" if deck.news else ""
    return f"{count(len(deck.teams), 'team')}, {players} and {news}{piles}"
