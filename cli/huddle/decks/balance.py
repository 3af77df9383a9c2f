"""Testing a deck in seeded seasons, for `deck balance` and the deck editor."""

from functools import partial
from typing import NamedTuple

import msgspec

from huddle import limits
from huddle.app import Progress, no_progress
from huddle.cores import on_all_cores
from huddle.errors import HuddleError
from huddle.games.huddle.balance.findings import Findings, measure_season
from huddle.games.huddle.balance.robot import ROBOTS
from huddle.games.huddle.deck.cards import MANAGERS, Deck
from huddle.games.huddle.deck.checks import seats
from huddle.games.huddle.reports.balance import advice, summary
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.league.entries import Setup
from huddle.league.houserules import read_rules
from huddle.league.stage import Length

SEASONS = 50


class DeckBalance(NamedTuple):
    managers: int
    length: Length
    findings: Findings
    advice: list[str]  # what to change

    def in_brief(self) -> str:
        sentences = " ".join(summary(self.findings)[:2])
        return f"Over {SEASONS} seasons for {self.managers} managers: {sentences}"


def balance_deck(
    deck: Deck,
    managers: int | None = None,
    seasons: int = SEASONS,
    seed: int = 1,
    rules: tuple[str, ...] = (),
    progress: Progress = no_progress,
    *,
    starter: bool = False,
    robot: str | None = None,
) -> DeckBalance:
    """Play seeded seasons with a deck. Without `managers`, as many play as it has cards for, up to six.

    `starter` limits the deck to the starter kit's cards. `robot` (easy or hard) gives the last seat to the
    robot manager. `rules` are house rules as typed, such as `flex=any`.
    """
    house_rules = {**HUDDLE.default_rules, **read_rules(HUDDLE.settings, rules)}
    most = seats(deck, HuddleRules.of(house_rules).flex)
    if not most:
        raise HuddleError("The deck has too few player cards for even two managers; `deck check` says more.")
    if managers and managers > most:
        raise HuddleError(f"The deck has enough player cards for {most} managers, not for {managers}.")
    manager_count = managers or min(most, MANAGERS[-1])
    if starter:
        deck = _starter_deck(deck, manager_count, rules)
    setup = Setup(
        game=HUDDLE.name,
        managers=tuple(f"Manager {seat}" for seat in range(1, manager_count + 1)),
        length=HUDDLE.length(manager_count),
        rules=house_rules,
        deck=msgspec.to_builtins(deck),
    )
    seeds = [seed * limits.BALANCE_SEASONS + nth for nth in range(seasons)]
    played = on_all_cores(partial(measure_season, setup, ROBOTS[robot] if robot else None), seeds)
    found = Findings(deck, list(progress(played, "Playing seasons", seasons)))
    return DeckBalance(manager_count, setup.length, found, advice(found, HuddleRules.of(house_rules)))


def _starter_deck(deck: Deck, managers: int, rules: tuple[str, ...]) -> Deck:
    """Return the cards of the starter kit for this many managers. Printing code is imported only here."""
    from huddle.app.printing.jobs import table_job
    from huddle.games.huddle.printing.job import HuddleJob

    job = table_job(managers=str(managers), rule=rules)
    assert isinstance(job, HuddleJob)
    return job.starter_deck(deck)
