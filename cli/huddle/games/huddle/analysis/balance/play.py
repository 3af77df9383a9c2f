"""Simulates a season from a seed, and returns its ledger."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from random import Random

import msgspec
from msgspec.structs import replace

from huddle.games.huddle.analysis.balance.draft import Piles, SimulatedDraft
from huddle.games.huddle.analysis.balance.week import SimulatedWeek, rolled
from huddle.games.huddle.deck.cards import Deck
from huddle.games.huddle.rules.entries import Start
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Entry, Rolloff, Setup
from huddle.league.ledger import Ledger, Line
from huddle.league.season import Due, seated

_BETWEEN_LINES = timedelta(minutes=2)


def play_season(setup: Setup, seed: int, weeks: int | None = None) -> Ledger[HuddleSeason]:
    """Played to its champion, or only for the draft and so many weeks. The same seed gives the same ledger.

    Lines are timed from `setup.time`, where there is one.
    """
    random = Random(seed)
    piles = Piles(msgspec.convert(setup.deck, Deck), random)
    draft = SimulatedDraft(seated(setup), HuddleRules.of(setup.rules), piles, random)
    ledger = _extended(Ledger(HUDDLE, setup), [*draft.rounds(), [Start()]])
    while (season := ledger.season).phase != "over":
        if season.due:
            ledger = _extended(ledger, [_roll_off(ledger, season.due[0], random)])
        elif weeks is not None and season.week > weeks:
            break
        else:
            week = SimulatedWeek(season, piles, random)
            ledger = _extended(ledger, [week.news(), *([move] for move in week.moves()), week.scores()])
    return ledger


def _roll_off(ledger: Ledger[HuddleSeason], due: Due, random: Random) -> Iterator[Rolloff]:
    for seat in due.contest.tied:
        roll = rolled(1 if due.contest.stage else ledger.season.bench_dice(due.week, seat) or 0, random)
        entry = Rolloff(week=due.week, manager=seat, rolls=(*due.contest.rolls[seat], roll))
        earlier = ledger.by_subject.get(entry.subject)
        yield replace(entry, replaces=(earlier.id,)) if earlier else entry


def _extended(ledger: Ledger[HuddleSeason], more: Iterable[Iterable[Entry]]) -> Ledger[HuddleSeason]:
    """Append lines with one replay in all, where `Ledger.adding` would take two for each line."""
    lines, last_id, start = list(ledger.lines), len(ledger.entries), ledger.setup.time
    for entries in more:
        if numbered := tuple(replace(entry, id=nth) for nth, entry in enumerate(entries, last_id + 1)):
            time = start and (datetime.fromisoformat(start) + _BETWEEN_LINES * len(lines)).isoformat()
            lines.append(Line(time, numbered))
            last_id += len(numbered)
    return Ledger(HUDDLE, ledger.setup, lines)
