"""Testing a deck in seeded seasons, for `deck balance` and the deck editor."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from huddle import limits
from huddle.app import Progress, unwatched
from huddle.cores import on_all_cores
from huddle.decks.tasks import deck_name
from huddle.errors import HuddleError
from huddle.games.huddle.balance.findings import Findings, measure_season
from huddle.games.huddle.balance.robot import ROBOTS
from huddle.games.huddle.deck.cards import MANAGERS, Deck
from huddle.games.huddle.deck.checks import seats
from huddle.games.huddle.deck.load import load_deck
from huddle.games.huddle.reports.balance import advice, summary
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.league.entries import Setup
from huddle.league.houserules import read_rules
from huddle.league.stage import Length
from huddle.words import count

SEASONS, SEED = 50, 1


class DeckBalance(NamedTuple):
    managers: int
    length: Length
    findings: Findings
    advice: list[str]  # what to change


class Verdict(NamedTuple):
    """A balance in a few lines, for the deck editor."""

    mark: str  # of the deck as it was played
    summary: str
    advice: list[str]


def balance_deck(
    path: Path | None,
    managers: int | None,
    seasons: int,
    seed: int,
    rules: tuple[str, ...] = (),
    progress: Progress = unwatched,
    *,
    starter: bool = False,
    robot: str | None = None,
) -> DeckBalance:
    """Play seeded seasons with a deck. Without `managers`, as many play as it has cards for, up to six.

    With `starter` they play with the cards of their starter kit. `robot` is the side of its card that plays
    the last seat.
    """
    deck = load_deck(path).deck
    house = {**HUDDLE.default_rules, **read_rules(HUDDLE.settings, rules)}
    table = _table_size(seats(deck, HuddleRules.of(house).flex), deck_name(path), managers)
    if starter:
        deck = _starter_deck(deck, table, rules)
    setup = Setup(
        game=HUDDLE.name,
        managers=tuple(f"Manager {seat}" for seat in range(1, table + 1)),
        length=HUDDLE.length(table),
        rules=house,
        deck=msgspec.to_builtins(deck),
    )
    seeds = [seed * limits.BALANCE_SEASONS + nth for nth in range(seasons)]
    played = on_all_cores(partial(measure_season, setup, ROBOTS[robot] if robot else None), seeds)
    found = Findings(deck, list(progress(played, "Playing seasons", seasons)))
    return DeckBalance(table, setup.length, found, advice(found, HuddleRules.of(house)))


def verdict(path: Path, mark: str) -> Verdict:
    played = balance_deck(path, None, SEASONS, SEED)
    told = " ".join(summary(played.findings)[:2])
    return Verdict(mark, f"Over {SEASONS} seasons for {played.managers} managers: {told}", played.advice)


def _starter_deck(deck: Deck, managers: int, rules: tuple[str, ...]) -> Deck:
    """The cards of the starter kit for this table. The printing code is imported only for this."""
    from huddle.app.printing.jobs import PrintRequest, start_job
    from huddle.games.huddle.printing.job import HuddleJob

    job = start_job(PrintRequest(managers=str(managers), rule=rules))
    assert isinstance(job, HuddleJob)
    return job.starter_deck(deck)


def _table_size(most: int, name: str, asked: int | None) -> int:
    if not most:
        raise HuddleError(
            f"{name} has too few player cards for even two managers to fill their rosters, "
            "so no season can be played with it; `deck check` says what it lacks."
        )
    if asked and asked > most:
        raise HuddleError(f"{name} has enough player cards for {count(most, 'manager')}, not for {asked}.")
    return asked or min(most, MANAGERS[-1])
