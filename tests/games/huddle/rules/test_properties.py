"""What holds in every season, whatever its format and however it was corrected."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, permutations, product
from pathlib import Path

import pytest

import huddle as api
from huddle.app.league import League
from huddle.games.huddle.deck.cards import POSITIONS, SLOTS
from huddle.games.huddle.rules.entries import Carryover, Pick, Tokens, Waiver
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.lineup import Hand, Modifier, best_lineup, open_spots
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.league.ledger import Ledger
from huddle.league.stage import FINAL
from support.random_seasons import random_ledger, small_deck

SEEDS = range(40)
corrected = cache(random_ledger)


@pytest.mark.parametrize("seed", SEEDS)
def test_tokens_add_up(seed):
    """The table's tokens, counted a second way: trades cancel out, and the rest comes from the bank."""
    season = random_ledger(seed, corrections=False).season
    if season.phase == "draft":
        spent = sum(entry.price for entry in season.entries if isinstance(entry, Pick))
        assert sum(map(season.balance, season.names)) == 20 * len(season.names) - spent
        return
    rules, length, entries = season.rules, season.setup.length, season.entries
    weeks = (length.weeks or length.first_to) + (rules.final_week_token and len(season.names) > 3)
    expected = 0
    for seat in season.names:
        picks = [entry for entry in entries if isinstance(entry, Pick) and entry.manager == seat]
        carried = sum(e.tokens for e in entries if isinstance(e, Carryover) and e.manager == seat)
        spots = brute_force_open_spots([season.cards[pick.card] for pick in picks], rules)
        expected += max(0, weeks + (20 - sum(pick.price for pick in picks) - spots if picks else carried))
        expected += len(season.schedule) - (length.weeks or length.first_to)
    forfeits = sum(len(match.forfeits) for match in season.matches if match.week != FINAL and match.decided)
    expected += rules.consolation * (sum(row.record.losses for row in season.standings) - forfeits)
    expected += sum(entry.amount for entry in entries if isinstance(entry, Tokens))
    expected -= sum(entry.price for entry in entries if isinstance(entry, Waiver))
    expected += sum(hit.tokens for hit in season.hits.values())
    assert sum(map(season.balance, season.names)) == expected
    assert min(map(season.balance, season.names)) >= 0
    assert all(problem.warning for problem in season.problems)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_in_two_places(seed):
    season = corrected(seed).season
    for number, week in season.weeks.items():
        held = [card.id for hand in week.hands.values() for card in hand.cards]
        places = Counter([*held, *week.free_agents])
        assert set(places.values()) <= {1}
        for seat in season.names:
            if lineup := season.lineup(number, seat):
                fielded = sorted(roll.card.id for roll in lineup.rolls if roll.card)
                assert fielded == sorted(card.id for card in week.hands[seat].cards)


@pytest.mark.parametrize("seed", SEEDS[:15])
def test_undo_restores_every_earlier_season(seed):
    whole = ledger = corrected(seed)
    for kept in reversed(range(len(whole.lines))):
        ledger = ledger.adding([ledger.undoing()], "").after
        assert ledger.season == Ledger(HUDDLE, whole.setup, whole.lines[:kept]).season
    assert ledger.last_line() is None


@pytest.mark.parametrize("seed", SEEDS)
def test_a_journal_reads_back_as_written_and_every_report_shows_it(seed, night):
    season = corrected(seed).season
    League.create(Path("league.jsonl"), corrected(seed))
    assert list(night.records.items()) == [
        (season.names[row.manager], row.record[:2]) for row in season.standings
    ]
    assert night.column("tokens") == {name: season.balance(seat) for seat, name in season.names.items()}
    assert len(api.tables("league.jsonl")["Standings"]) == len(season.names)


def brute_force_open_spots(cards, rules):
    best = 0
    for starters in product(*([None, *(c for c in cards if rules.allows(s, c.position))] for s in SLOTS)):
        used = [card for card in starters if card]
        if len(set(used)) == len(used):
            best = max(best, len(used) + min(2, len(cards) - len(used)))
    return 9 - best


def brute_force_dice(hand, rules):
    """Every legal lineup, bench and placing of stack dice, with the rule for dice written out anew."""

    def dice(slot, card, stacked):
        hits = [m for m in hand.news if m.team == card.team or m.card == card.id or m.slot == slot]
        return (
            0
            if any(m.out for m in hits)
            else max(0, card.stars + sum(m.dice for m in hits) + (card in stacked))
        )

    barred = {m.team for m in hand.news if m.no_stacks}
    teams = [[c for c in hand.cards if c.team == team] for team in {c.team for c in hand.cards} - barred]
    stacks = [] if "" in barred else [cards for cards in teams if len(cards) > 1]
    placings = [
        p for some in combinations(stacks, min(rules.max_stacks, len(stacks))) for p in product(*some)
    ]
    options = [
        [next((c for c in hand.cards if c.id == hand.pinned[slot]), None)]
        if slot in hand.pinned
        else [None, *(c for c in hand.cards if rules.allows(slot, c.position))]
        for slot in SLOTS
    ]
    best = (0, 0)
    for starters in product(*options):
        used = {slot: card for slot, card in zip(SLOTS, starters, strict=True) if card}
        if len(set(used.values())) == len(used):
            rest = [card for card in hand.cards if card not in used.values()]
            for stacked in placings:
                total = sum(dice(slot, card, stacked) for slot, card in used.items())
                if total >= best[0]:
                    best = max(best, (total, sum(sorted(dice("bench", c, stacked) for c in rest)[-2:])))
    return best


@pytest.mark.parametrize("seed", range(120))
def test_the_automatic_lineup_equals_a_brute_force_best(seed):
    rng = random.Random(seed)
    cards = tuple(rng.sample(small_deck().players[:30], rng.randint(1, 9)))
    news = []
    for _ in range(rng.randint(0, 4)):
        where = rng.choice(
            [{"team": rng.choice(cards).team}, {"card": rng.choice(cards).id}, {"slot": rng.choice(SLOTS)}]
        )
        news.append(Modifier("N", **where, dice=rng.choice([-3, -2, -1, 1, 2]), out=rng.random() < 0.2))
    if rng.random() < 0.15:
        news.append(Modifier("N", team=rng.choice(["", cards[0].team]), no_stacks=True))
    pinned = rng.choice([{}, {}, {cards[0].position: cards[0].id}, {"FLEX": ""}])
    rules = HuddleRules(
        flex=rng.choice([("RB", "WR", "TE"), POSITIONS]), max_stacks=rng.choice([0, 1, 2, 3, 3])
    )
    hand = Hand(cards, tuple(news), pinned)

    lineup = best_lineup(hand, rules)
    assert (lineup.dice, lineup.bench_dice) == brute_force_dice(hand, rules)
    assert open_spots(cards, rules) == brute_force_open_spots(cards, rules)


@pytest.mark.parametrize(
    ("sides", "cycles"), [(4, 1), (4, 2), (5, 1), (5, 2), (6, 1), (6, 2), (6, 10), (9, 1), (16, 1)]
)
def test_all_meet_equally_often_whoever_met_first(night, sides, cycles):
    names, weeks = "ABCDEFGHIJKLMNOP"[:sides], (sides - 1 + sides % 2) * cycles

    def schedule():
        return [set(map(frozenset, week)) for week in night.status["schedule"]]

    night(f"new {' '.join(names)} --game huck --weeks {weeks}")
    for first in random.Random(sides).sample(list(permutations(names, 2)), 4):
        night(f"matchups {' '.join(first)}")
        rounds = schedule()
        assert set(first) in rounds[0]
        met = Counter(box for week in rounds for box in week)
        assert list(met.values()) == [cycles] * (sides * (sides - 1) // 2)
        for number, week in enumerate(rounds[:2], 1):
            night(f"score {' '.join('{}=7 {}=3'.format(*box) for box in week)} --week {number}")
        assert schedule() == rounds, "playing as printed must not move later weeks"
        night("undo", "undo", "undo")
