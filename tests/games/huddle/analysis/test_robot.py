"""The robot manager: what its card says is what the simulator plays."""

import re

import pytest

from huddle.games.huddle.balance.robot import EASY, HARD, drop_for, news_pick, upgrade
from huddle.games.huddle.deck.cards import Effect, Player
from huddle.games.huddle.rules.houserules import HuddleRules
from support.paper import read
from support.scored_tables import SIX, play_season, setup

RULES = HuddleRules()


def cards(typed, team="A"):
    """`QB4 K2` is a four-star quarterback and a two-star kicker."""
    return [
        Player(id=f"{team}{nth}-{card}", name=card, team=team, position=card[:-1], stars=int(card[-1]))
        for nth, card in enumerate(typed.split())
    ]


@pytest.mark.parametrize(
    ("on_sale", "held", "tokens", "bids"),
    [
        ("K5 QB4 RB4", "", 20, {"K5": 6, "QB4": 4}),  # a tie goes to the earlier position
        ("QB5 RB3 WR3", "QB2", 20, {"RB3": 2}),  # its QB slot is full, and three stars get no second bid
        ("QB5 QB4 K1", "", 20, {"QB5": 6}),
        ("K5 QB4", "", 12, {"K5": 4, "QB4": 1}),  # it keeps a token for each open spot
        ("QB5 RB2", "QB1 RB1 WR1 TE1 D/ST1 K1 RB1", 9, {"QB5": 6}),  # the bench
        ("QB5", "QB1 RB1 WR1 TE1 D/ST1 RB1 QB1 QB1", 9, {}),  # the last spot is a kicker's
    ],
)
def test_the_draft(on_sale, held, tokens, bids):
    made = HARD.draft_bids(cards(on_sale, "B"), cards(held), tokens, 6, RULES)
    assert {card.name: price for card, price in made.items()} == bids


def test_the_week():
    held = cards("QB4 RB2 WR3 TE3 D/ST1 K2 RB2 WR2 QB3")
    better = upgrade(cards("QB5 RB4 K2", "B"), held, RULES)
    assert (better.name, drop_for(better, held)) == ("RB4", "A1-RB2")
    assert upgrade(cards("QB4 K2", "B"), held, RULES) is None
    effects = (Effect(dice=1), Effect(injury=True), Effect(who="opponent", dice=-1))
    assert [news_pick(effect, held).name for effect in effects] == ["QB4", "D/ST1", "QB4"]


@pytest.mark.parametrize("budget", [20, 40])
def test_every_price_that_it_pays_is_on_its_card(huddle, budget):
    huddle(f"print robot --rule draft_tokens={budget}")
    (page,) = read("output/robot.pdf")
    for robot, side in zip((EASY, HARD), page.text.split("HARD ROBOT"), strict=True):
        table = {
            row: set(map(int, bids.split()))
            for row, bids in re.findall(r"(\d stars|Fewer|Waivers)((?: \d+){3})", side)
        }
        seats = dict.fromkeys((1, 2, 3), robot)
        season = play_season(setup(SIX[:4], weeks=3, draft_tokens=budget), 1, robots=seats).season
        assert season.champion and not season.problems
        for seat in seats:
            first = next(entry for entry in season.entries if entry.kind == "pick" and entry.manager == seat)
            assert first.price in table.get(f"{season.cards[first.card].stars} stars", table["Fewer"])
        waivers = {
            entry.price for entry in season.entries if entry.kind == "waiver" and entry.manager in seats
        }
        assert waivers & table["Waivers"] and max(waivers) <= max(table["Waivers"])


def test_it_fills_its_roster_and_gives_a_sensible_manager_a_game(huddle):
    easy, hard = (
        huddle(f"deck balance --managers 2 --seasons 100 --robot {side} --json").json["robot"]
        for side in ("easy", "hard")
    )
    assert min(easy["full_rosters"], hard["full_rosters"]) >= 0.95
    assert 0.35 <= easy["chance"] < hard["chance"] <= 0.5
