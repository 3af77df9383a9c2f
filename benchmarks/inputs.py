"""The decks and ledgers that the benchmarks run on."""

import random
from collections.abc import Callable
from itertools import islice, product
from pathlib import Path
from typing import Any

import msgspec
import openpyxl
import photos
import yaml
from msgspec.structs import replace

from huddle.files.journal import Journal
from huddle.games.huck.data import load_gear
from huddle.games.huck.rules.houserules import HuckRules
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason
from huddle.games.huddle.balance.play import SimulatedSeason
from huddle.games.huddle.deck.cards import POSITIONS, Deck, deck_as_data, player_id
from huddle.games.huddle.deck.cities import CITIES
from huddle.games.huddle.deck.load import load_deck
from huddle.games.huddle.rules.entries import Tokens
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Score, Setup
from huddle.league.ledger import Ledger, Line
from huddle.league.schedule import in_pools
from huddle.league.stage import Length, Stage

_SEED = 1


def write_deck(path: Path, times: int) -> None:
    """The 220 default cards so many times over, each with an id and a name of its own."""
    deck = load_deck().deck
    players = tuple(
        replace(card, id=player_id(card.team, card.position, n), name=f"{card.name} {n}")
        for n in range(1, times + 1)
        for card in deck.players
    )
    news = tuple(
        replace(card, id=f"{card.id}-{n}", title=f"{card.title} {n}", text=f"{card.text} ({n})")
        for n in range(1, times + 1)
        for card in deck.news
    )
    data = deck_as_data(Deck(teams=deck.teams, players=players, news=news))
    path.write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False), "utf-8")


def season(weeks: int, played: int | None = None, managers: int = 6) -> Ledger[HuddleSeason]:
    """A season with every pick, News card, move and slot recorded."""
    setup = Setup(
        game=HUDDLE.name,
        managers=tuple(f"Sample {seat}" for seat in range(1, managers + 1)),
        length=Length(weeks=weeks),
        rules=dict(HUDDLE.default_rules),
        deck=msgspec.to_builtins(load_deck().deck),
    )
    simulated = SimulatedSeason(setup, _SEED, {})
    list(islice(simulated.weeks(), played))
    return simulated.ledger()


def corrected_until(ledger: Ledger[HuddleSeason], entries: int) -> Ledger[HuddleSeason]:
    """With its scores entered again, in turn, until it holds so many entries."""
    lines, scores = list(ledger.lines), [entry for entry in ledger.in_force if isinstance(entry, Score)]
    for entry_id in range(len(ledger.entries) + 1, entries + 1):
        old = scores.pop(0)
        scores.append(replace(old, id=entry_id, replaces=(old.id,)))
        lines.append(Line(lines[-1].time, (scores[-1],)))
    return Ledger(HUDDLE, ledger.setup, lines)


def with_tokens(entries: int) -> Ledger[HuddleSeason]:
    """A drafted season with so many token entries in week 1, which give and take by turns."""
    ledger = season(5, played=0)
    ids = range(ledger.last_id + 1, ledger.last_id + 1 + entries)
    tokens = (Tokens(id=n, week=Stage(1), manager=1, amount=(-1) ** (n - ids[0])) for n in ids)
    return Ledger(HUDDLE, ledger.setup, [*ledger.lines, *(Line("", (entry,)) for entry in tokens)])


def tournament(teams: int, **rules: object) -> Ledger[HuckSeason]:
    """A tournament of Huck + Monster, played to its end with a line for each round."""
    names, house = tuple(f"Sample {seat}" for seat in range(1, teams + 1)), {**HUCK.default_rules, **rules}
    length = in_pools(HUCK.length(teams), teams, HuckRules.of(house).pools)
    setup = Setup(
        game=HUCK.name, managers=names, length=length, rules=house, deck=msgspec.to_builtins(load_gear().gear)
    )
    ledger, dice = Ledger(HUCK, setup), random.Random(_SEED)
    while ledger.season.phase != "over":
        scores = [
            Score(week=match.week, manager=seat, points=points)
            for match in ledger.season.matches_in(ledger.season.week)
            for seat, points in zip(match.sides, dice.sample([7, dice.randrange(7)], 2), strict=True)
        ]
        ledger = ledger.adding(scores, "").after
    return ledger


def write_ledger(path: Path, ledger: Ledger[Any]) -> None:
    Journal(path, lambda _: ledger.game, print).create(ledger)


def write_rankings(path: Path, columns: int) -> None:
    """20,000 rows, one for each game of 1,250 players. With 150 columns it has 20 MB."""
    dice, codes = random.Random(_SEED), list(CITIES)[:32]
    unused = range(columns - 5)
    with path.open("w", encoding="utf-8") as file:
        print("player,team,position,week,fantasy_points", *(f"stat_{n}" for n in unused), sep=",", file=file)
        for week, n in product(range(1, 17), range(1250)):
            row = (
                f"Sample Player {n}",
                codes[n % 32],
                POSITIONS[n // 32 % 6],
                week,
                f"{dice.random() * 30:.1f}",
            )
            print(*row, *(f"{dice.random() * 1000:.2f}" for _ in unused), sep=",", file=file)


def write_rankings_workbook(path: Path) -> None:
    """The same 20,000 rows, with 100 columns."""
    write_rankings(text := path.with_suffix(".txt"), 100)
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Players")
    for line in text.read_text("utf-8").splitlines():
        sheet.append([float(cell) if cell[0].isdigit() else cell for cell in line.split(",")])
    book.save(path)


# By file name. An input is written only if the command of a chosen job names it.
WRITERS: dict[str, Callable[[Path], None]] = {
    "pools.jsonl": lambda path: write_ledger(
        path, tournament(32, pools=4, quarterfinals=True, placement=True)
    ),
    "one-pool.jsonl": lambda path: write_ledger(path, tournament(32)),
    "tokens-1000.jsonl": lambda path: write_ledger(path, with_tokens(1000)),
    "tokens-10000.jsonl": lambda path: write_ledger(path, with_tokens(10_000)),
    "tokens-100000.jsonl": lambda path: write_ledger(path, with_tokens(100_000)),
    "220.yaml": lambda path: write_deck(path, 1),
    "2200.yaml": lambda path: write_deck(path, 10),
    "pages.pdf": photos.write_pages,
    "jpeg.yaml": lambda path: photos.write_deck(path, (4000, 3000), ".jpg"),
    "png.yaml": lambda path: photos.write_deck(path, (1600, 1200), ".png"),
    "wide.csv": lambda path: write_rankings(path, 150),
    "wide.xlsx": write_rankings_workbook,
    "long.jsonl": lambda path: write_ledger(path, season(10)),
    "twelve.jsonl": lambda path: write_ledger(path, season(22, managers=12)),
    "drafted.jsonl": lambda path: write_ledger(path, season(10, played=0)),
    "tenfold.jsonl": lambda path: write_ledger(
        path, corrected_until(season(52), 10 * len(season(10).entries))
    ),
}
