"""A Huddle season: its results from the scores alone, and its rosters, lineups, tokens and News."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from huddle.games.huddle.deck.cards import Deck, Player
from huddle.games.huddle.rules.decks import Decks
from huddle.games.huddle.rules.entries import Carryover
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.lineup import Fielded, Hand, Placing, best_lineup, field
from huddle.games.huddle.rules.news import NewsResult
from huddle.games.huddle.rules.tabletop import Credit, balance
from huddle.league.bracket import Bracket
from huddle.league.entries import Entry, Result, Setup
from huddle.league.matches import Scorebook, settle
from huddle.league.members import by_pool
from huddle.league.problems import Problem
from huddle.league.schedule import RegularSeason
from huddle.league.season import DueRolloff, Season, whole_season
from huddle.league.stage import PLAYOFF, Pairing, Stage
from huddle.league.standings import Tiebreak, points_for, records, standings, wins_among_level


class Cut(NamedTuple):
    """The seats that qualify for the bracket on record, and those `level` (tied) for the `places` left."""

    through: tuple[int, ...]
    level: tuple[int, ...] = ()
    places: int = 0


def cut_at(nets: Mapping[int, int], rules: HuddleRules, size: int) -> Cut:
    """Find who qualifies for a bracket of `size`. `nets` has wins minus losses for one pool's seats.

    With several pools, the cut covers the places that each pool is sure of, and at least its winner.
    """
    places = min(max(1, size // rules.pools), len(nets))
    last_in = sorted(nets.values(), reverse=True)[places - 1]
    above = tuple(seat for seat, net in nets.items() if net > last_in)
    level = tuple(seat for seat, net in nets.items() if net == last_in)
    if size == 2 and rules.ties_in(size) == "three-way":
        places = 3
    if size == 1 or len(above) + len(level) <= places:
        return Cut(above + level)
    return Cut(above, level, places - len(above))


def results(setup: Setup, entries: Sequence[Entry], rules: HuddleRules) -> Season:
    """Work out the standings, any roll-offs for the last qualifying places, and the bracket."""
    book = Scorebook(entries)
    regular = RegularSeason(setup, rules, entries, book)
    seats, out, target = regular.members.holders, regular.members.out, setup.length.first_to
    totals = records(seats, regular.matches)
    size = 1 if rules.in_one_box(len(seats)) else rules.bracket_size(len(seats) - len(out))

    cuts = []
    if not target and all(match.decided for match in regular.matches):
        pools = by_pool((seat for seat in seats if seat not in out), rules.pools).values()
        cuts = [cut_at({seat: totals[seat].net for seat in pool}, rules, size) for pool in pools]
    tiebreaks = [points_for(totals), wins_among_level(regular.matches)]
    rows = standings(regular, totals, tiebreaks)
    ranked = [row.manager for row in rows]
    playoffs = tuple(
        settle(sorted(cut.level, key=ranked.index), cut.places, book.rolls(PLAYOFF))
        for cut in cuts
        if cut.level and rules.final_ties != "points"
    )
    if playoffs:
        rolled = {seat for playoff in playoffs for seat in playoff.through}
        goal = Bracket(size).weeks[0].name
        won = Tiebreak(f"the roll-off for {goal}", lambda seat, _: seat in rolled, figures=False)
        rows = standings(regular, totals, [won, *tiebreaks])

    best: Pairing = ()  # who reached the target of wins, or who qualified where there is at most a final
    if target:
        best = tuple(row.manager for row in rows if row.record.wins >= target)
    elif size <= 2 and len(cuts) == 1 and not any(playoff.tied for playoff in playoffs):
        best = tuple(row.manager for row in rows[: len(cuts[0].through) + cuts[0].places])
    season = whole_season(regular, rows, size, playoffs, best)
    return replace(season, problems=(*season.problems, *_needless_rolls(season, book)))


def _needless_rolls(season: Season, book: Scorebook) -> Iterator[Problem]:
    """Yield a problem for each roll by a manager who is in no tie, or whose tie was already settled."""
    for week, rolloffs in book.rolloffs.items():
        if not (week == PLAYOFF or season.matches_in(week)):
            continue
        contests = season.playoffs if week == PLAYOFF else [m.rolloff for m in season.matches_in(week)]
        counted = {seat: rolls for contest in contests if contest for seat, rolls in contest.rolls.items()}
        where = f"for a place in {season.bracket.weeks[0].name}" if week == PLAYOFF else f"in {week.name}"
        for seat, entry in rolloffs.items():
            name = season.names[seat]
            if seat not in counted:
                yield Problem(entry.id, f"{name} is in no tie {where}, so has nothing to roll off.")
            elif entry.rolls != counted[seat]:
                yield Problem(entry.id, f"{name}'s tie {where} was settled before that last roll.")


class AsPlayed(Placing, frozen=True):
    """The lineup stored with a score. `cards` and `dice` show whether a later correction has outdated it."""

    cards: tuple[str, ...] = ()
    dice: tuple[int, int] = (0, 0)  # starters, bench

    @classmethod
    def of(cls, lineup: Fielded) -> "AsPlayed":
        cards = tuple(sorted(roll.card.id for roll in lineup.rolls if roll.card))
        placing = lineup.placing
        return cls(placing.starters, placing.bench, placing.stacked, cards, (lineup.dice, lineup.bench_dice))


class WeekOfPlay(NamedTuple):
    """The hands and free agents of one week, at the moment that its dice are rolled."""

    hands: dict[int, Hand]  # by seat; only the known cards, for a manager whose picks were not recorded
    free_agents: dict[str, int]  # the seat that dropped each card
    played: dict[int, dict[str, Any]]  # by seat: the lineup stored with the score


class HuddleSeason(Season, frozen=True, kw_only=True):
    rules: HuddleRules
    deck: Deck  # the league's newest deck
    decks: Decks
    cards: dict[str, Player]  # by id: the deck's cards with any corrections, and played cards of older decks
    with_roster: frozenset[int]  # the seats whose picks were recorded
    rosters: dict[int, tuple[Player, ...]]  # after the last entry
    injured: dict[str, Stage]  # the week in which each card was injured
    weeks: dict[Stage, WeekOfPlay]  # with the rounds of the bracket, even before they are set
    hits: dict[int, NewsResult]  # by the id of the News entry
    tokens: dict[int, list[Credit]]

    def balance(self, seat: int) -> int:
        return balance(self.tokens[seat])

    def assumed(self, seat: int) -> bool:
        """Whether a seat's balance assumes that no tokens were left from its unrecorded draft."""
        has_carryover = any(isinstance(entry, Carryover) and entry.manager == seat for entry in self.entries)
        return self.phase != "draft" and seat not in self.with_roster and not has_carryover

    def lineup(self, week: Stage, seat: int) -> Fielded | None:
        """Return a seat's lineup in a week, or None if it has no game or no recorded roster.

        A scored week keeps the lineup that it was played with, until a correction changes its cards or dice.
        """
        if seat not in self.with_roster or not self.match_of(week, seat):
            return None
        hand, stored = self.weeks[week].hands[seat], self.weeks[week].played.get(seat)
        as_played = _as_played(hand, msgspec.json.encode(stored)) if stored else None
        return as_played or best_lineup(hand, self.rules)

    def playoff_bench(self, seat: int) -> tuple[Player, ...] | None:
        """Return the bench that rolls its printed stars to qualify, or None without a recorded roster."""
        if seat not in self.with_roster:
            return None
        hand = self.weeks[Stage(len(self.schedule))].hands[seat]
        lineup = best_lineup(Hand(hand.cards, pinned=hand.pinned), self.rules)
        return tuple(roll.card for roll in lineup.bench if roll.card)

    def bench_dice(self, week: Stage, seat: int) -> int | None:
        """Count a seat's bench dice for a tie in `week` or the PLAYOFF. None if they are not known."""
        if week == PLAYOFF:
            bench = self.playoff_bench(seat)
            return None if bench is None else sum(card.stars for card in bench)
        lineup = self.lineup(week, seat)
        return lineup.bench_dice if lineup else None

    def to_roll(self, due: DueRolloff) -> tuple[int, list[int]]:
        """Return a roll-off's next round and who rolls in it. Skip the bench round if all are empty."""
        contest = due.contest
        if contest.rounds:
            return contest.rounds, contest.waiting
        with_dice = [seat for seat in contest.waiting if self.bench_dice(due.week, seat) != 0]
        if not with_dice and len(contest.waiting) == len(contest.tied):
            return 1, contest.waiting
        return 0, with_dice or contest.waiting

    def drafting(self, seat: int) -> bool:
        """Whether a manager may still pick: in the draft, or as a newcomer who has yet to play."""
        played = any(isinstance(entry, Result) and entry.manager == seat for entry in self.entries)
        return seat not in self.left and (self.phase == "draft" or (seat in self.joined and not played))

    def unheld(self) -> list[str]:
        """Return the ids of the cards that are on no roster and not injured."""
        taken = {card.id for roster in self.rosters.values() for card in roster} | self.injured.keys()
        return [card for card in self.cards if card not in taken]

    def free_agents(self, week: Stage) -> list[Player]:
        return [self.cards[card] for card in self.weeks[week].free_agents] if week in self.weeks else []

    def claim_order(self, week: Stage) -> list[list[int]]:
        """Group seats in claiming order: worst record, then fewest points. A coin flip breaks ties."""
        totals = records(self.names, (match for match in self.regular_matches if match.week < week))
        seats = self.taking_part(week)
        need = {seat: (totals[seat].net, totals[seat].points_for) for seat in seats}
        return [[seat for seat in need if need[seat] == place] for place in sorted(set(need.values()))]


@lru_cache(maxsize=1024)  # every replay calls this for every score
def _as_played(hand: Hand, stored: bytes) -> Fielded | None:
    """Decode the lineup `stored` as JSON with a score. Return None if it no longer fits the hand."""
    try:
        kept = msgspec.json.decode(stored, type=AsPlayed)
    except msgspec.ValidationError:
        return None
    lineup = field(hand, Placing(kept.starters, kept.bench, kept.stacked))
    teams = hand.paying_stacks()
    paying = {card.id for card in hand.cards if card.team in teams}
    keeps_pins = all(kept.starters.get(slot, "") == card for slot, card in hand.pinned.items())
    stacked = set(kept.stacked)
    keeps_stacks = paying.intersection(hand.chosen) <= stacked and stacked <= paying
    return lineup if keeps_pins and keeps_stacks and AsPlayed.of(lineup) == kept else None
