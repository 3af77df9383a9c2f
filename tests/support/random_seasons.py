"""Random legal seasons of every format, for property tests."""

import random
from functools import cache

import msgspec

from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.deck.load import load_deck
from huddle.games.huddle.rules.entries import (
    Carryover,
    Claim,
    Lineup,
    News,
    Offer,
    Pick,
    Stack,
    Tokens,
    Trade,
    Waiver,
)
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.league import parse
from huddle.league.entries import Forfeit, Matchups, Rename, Score, Setup
from huddle.league.ledger import Ledger
from huddle.league.problems import Refused
from huddle.league.stage import FINAL, Length

NAMES = ("Ana", "No", "=Aces", "007", "A/B: [x]", "Zoë")
TEAMS = 11  # few enough for stacks to be common, and enough for six full rosters


@cache
def small_deck():
    deck = load_deck().deck
    codes = {team.code for team in deck.teams[:TEAMS]}
    return msgspec.structs.replace(
        deck,
        teams=deck.teams[:TEAMS],
        players=tuple(card for card in deck.players if card.team in codes),
        news=tuple(card for card in deck.news if not card.team or card.team in codes),
    )


def random_ledger(seed, corrections=True):
    """A ledger that commands could have made. One in four stops part way."""
    return _Table(seed).play(corrections)


class _Table:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        managers = 2 + seed % 5
        first_to = managers < 4 and rng.random() < 0.5
        rules = {
            **HUDDLE.default_rules,
            "final_ties": rng.choice(["bench", "three-way", "points"]),
            "flex": rng.choice([("RB", "WR", "TE"), SLOTS[:-1]]),
            "max_stacks": rng.choice([1, 3, 3]),
            "consolation": rng.choice([0, 1, 1, 2]),
            "final_week_token": rng.random() < 0.2,
        }
        setup = Setup(
            game="huddle",
            managers=NAMES[:managers],
            length=Length(first_to=rng.randint(1, 3)) if first_to else Length(weeks=rng.randint(1, 6)),
            rules=rules,
            deck=msgspec.to_builtins(small_deck()),
        )
        self.ledger = Ledger(HUDDLE, setup)

    @property
    def season(self):
        return self.ledger.season

    def offer(self, *entries):
        """Record what the rules allow, with any choice that they ask for."""
        try:
            self.ledger = self.ledger.adding(entries, "2030-01-01T20:00:00+00:00").after
        except Refused as refusal:
            problem = refusal.problems[0][1]
            if problem.lacks and len(entries) == 1:
                self.offer(
                    msgspec.structs.replace(
                        entries[0], **{problem.lacks: self.rng.choice([*problem.choices])}
                    )
                )

    def maybe(self, chance):
        return self.rng.random() < chance

    def play(self, corrections):
        self.draft()
        for _ in range(self.rng.randint(0, 3) if self.maybe(0.25) else 200):
            if self.season.due:
                due = self.season.due[0]
                rolls = {seat: (self.rng.randint(1, 3),) for seat in due.contest.waiting}
                self.offer(*parse.rolloffs(self.season, rolls, due.week))
            elif week := parse.open_week(self.season):
                self.week(week)
            else:
                break
        if corrections:
            self.correct()
        return self.ledger

    def draft(self):
        cards = list(self.season.cards)
        self.rng.shuffle(cards)
        for seat in self.season.names:
            if self.maybe(0.75):
                size = self.rng.choice([4, 8, 9, 9])
                self.offer(
                    *(Pick(manager=seat, card=cards.pop(), price=self.rng.randint(1, 2)) for _ in range(size))
                )
        for seat in set(self.season.names) - self.season.with_roster:
            if self.maybe(0.5):
                self.offer(Carryover(manager=seat, tokens=self.rng.randint(0, 5)))

    def week(self, week):
        rng, seats = self.rng, list(self.season.names)
        if len(seats) > 3 and week != FINAL and self.maybe(0.15):
            self.offer(Matchups(week=week, boxes=(tuple(rng.sample(seats, 2)),)))
        for card in rng.sample(self.season.deck.news, 3):
            self.offer(News(week=week, card=card.id, manager=None if card.team else rng.choice(seats)))
        for _ in range(3):
            self.move(week, *rng.sample(seats, 2))
        matches = self.season.matches_in(week)
        self.offer(
            *(self.result(week, seat) for match in matches for seat in match.sides if match.awaits(seat))
        )

    def move(self, week, seat, other):
        rng, season = self.rng, self.season
        own, theirs = ([card.id for card in season.rosters[holder]] for holder in (seat, other))
        mine = rng.choice(own or [""])
        options = [
            Waiver(
                week=week,
                manager=seat,
                add=rng.choice(list(season.cards)),
                price=rng.randint(1, 3),
                drop=mine,
            ),
            Tokens(week=week, manager=seat, amount=rng.choice([-2, 1]), note=rng.choice(["", "No", "=1+1"])),
            *(Claim(week=week, manager=seat, add=card.id) for card in season.free_agents(week)),
        ]
        if own and theirs:
            offers = (Offer(seat, (mine,), rng.randint(0, 1)), Offer(other, (rng.choice(theirs),)))
            slot = rng.choice(["FLEX", season.cards[mine].position])
            options += [
                Trade(week=week, offers=offers),
                Lineup(week=week, manager=seat, slots={slot: rng.choice([mine, mine, "empty", "auto"])}),
                Stack(week=week, manager=seat, cards=(mine,)),
            ]
        self.offer(rng.choice(options))

    def result(self, week, seat):
        if self.maybe(0.04):
            return Forfeit(week=week, manager=seat)
        if self.maybe(0.3):
            parts = {slot: self.rng.randint(1, 2) for slot in SLOTS}
            return Score(week=week, manager=seat, points=sum(parts.values()), parts=parts)
        return Score(week=week, manager=seat, points=self.rng.randint(9, 13))

    def correct(self):
        rng = self.rng
        if self.maybe(0.3):
            self.offer(Rename(manager=1, name="R&B"))
        if (scores := list(self.season.scores())) and self.maybe(0.6):
            self.offer(self.result(*rng.choice(scores)))
        if self.ledger.in_force and self.maybe(0.4):
            self.offer(self.ledger.voiding([rng.choice(self.ledger.in_force).id]))
