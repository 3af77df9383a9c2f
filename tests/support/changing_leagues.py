"""Random leagues of either game and any size, with ties, games put off, and people who come and go."""

import contextlib
import random
from pathlib import Path

from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.games.actions import ActionContext, CancelGame, HandOver, JoinLeague, LeaveLeague, PostponeGame
from huddle.league import parse
from huddle.league.entries import Forfeit, Score, Setup
from huddle.league.ledger import Ledger
from huddle.league.stage import Length

NAMES = ("Ana", "007", "=Aces", "A*", "Zoë", "R&B", "Gil", "Hal", "Ivy", "Jo", "Kit", "Lu")


def empty_league(game, sides, length, **rules):
    game = game_named(game)
    deck, _ = game.deck("none" if game.rules.name == "huddle" else None)
    rules = {**game.rules.default_rules, **rules}
    setup = Setup(game=game.rules.name, managers=NAMES[:sides], length=length, rules=rules, deck=deck)
    return Ledger(game.rules, setup)


def adding(ledger, entries):
    return ledger.adding(entries, "2030-01-01T20:00:00+00:00").after


def doing(ledger, action):
    """The ledger after an action, or as it was where that is refused."""
    with contextlib.suppress(HuddleError):
        entries = action.entries(ActionContext(ledger, Path("league.jsonl")))
        return adding(ledger, entries) if entries else ledger
    return ledger


def changing_league(seed):
    """Two in three are Huddle. Scores are close, so that ties are common. One in four stops part way."""
    rng = random.Random(seed)
    sides = rng.choice([2, 3, 4, 4, 5, 6, 6, 7, 12])
    semifinals = sides > 3 and rng.random() < 0.5
    rules = {"semifinals": semifinals, "third_place": semifinals and rng.random() < 0.6}
    rules["leaver"] = rng.choice(["bye", "forfeit"])
    length = Length(weeks=rng.randint(2, 6))
    if seed % 3:
        length = Length(first_to=rng.randint(2, 3)) if sides < 4 and rng.random() < 0.5 else length
        rules |= {
            "final_ties": rng.choice(["bench", "bench", "three-way", "points"]),
            "consolation": seed % 4,
        }
    else:
        rules["tiebreak"] = rng.choice(["wfdf", "wfdf", "overall"])
    ledger = empty_league("huddle" if seed % 3 else "huck", sides, length, **rules)
    return played(ledger, rng, rng.randint(0, 12) if rng.random() < 0.25 else 500, changes=rng.random() < 0.5)


def played(ledger, rng, steps=500, changes=False):
    """After so many more matchups or rounds of a roll-off."""
    for _ in range(steps):
        season = ledger.season
        if changes and rng.random() < 0.15:
            who = season.names[rng.choice(season.active)]
            new = f"New {len(ledger.entries)}"
            options = [
                PostponeGame(who),
                CancelGame(who),
                JoinLeague(new),
                LeaveLeague(who),
                HandOver(who, new),
            ]
            ledger = doing(ledger, rng.choice(options))
        elif season.due:
            due = season.due[0]
            rolls = {seat: (rng.randint(1, 3),) for seat in due.contest.waiting}
            ledger = adding(ledger, parse.rolloffs(season, rolls, due.week))
        elif waiting := [match for match in season.matches if not match.complete]:
            ledger = adding(ledger, _results(ledger, min(waiting, key=lambda match: match.postponed), rng))
        else:
            break
    return ledger


def _results(ledger, match, rng):
    if rng.random() < 0.05:
        return [Forfeit(week=match.week, manager=rng.choice([s for s in match.sides if match.awaits(s)]))]
    seats = [seat for seat in match.sides if match.awaits(seat)]
    points = [rng.randint(9, 12) for _ in seats]
    if ledger.game.name == "huck":
        points = rng.sample([7, rng.randint(4, 6)], 2)
    return [Score(week=match.week, manager=s, points=p) for s, p in zip(seats, points, strict=True)]
